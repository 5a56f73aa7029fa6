"""Cages and regions from the labels and walls that other programs use."""

from collections.abc import Callable, Hashable, Iterable, Sequence

from ninefold.basics.inputs import InputError
from ninefold.basics.words import cell_name, counted
from ninefold.model.puzzle import BOXES
from ninefold.rules import Cage


def check_count(subject: str, count: int, needed: int = 81) -> None:
    if count != needed:
        raise InputError(f"This {subject} has {counted(count, 'cell')}, but needs {needed}.")


def groups_of(labels: Sequence[Hashable]) -> list[tuple[int, ...]]:
    """The cells of each label, in order of their first cell."""
    groups: dict[Hashable, list[int]] = {}
    for cell, label in enumerate(labels):
        groups.setdefault(label, []).append(cell)
    return [tuple(cells) for cells in groups.values()]


def neighbours(size: int) -> list[tuple[int, int]]:
    """Each pair of cells that share an edge: side by side row by row, then up and down column by column."""
    across = [(cell, cell + 1) for cell in range(size**2) if (cell + 1) % size]
    down = [(cell, cell + size) for column in range(size) for cell in range(column, size**2 - size, size)]
    return across + down


def connected(size: int, joined: Iterable[tuple[int, int]]) -> list[int]:
    """A label for each cell, shared by those that joined neighbours connect. Labels count from 0."""
    labels = list(range(size**2))
    for first, second in joined:
        kept, dropped = sorted((labels[first], labels[second]))
        labels = [kept if label == dropped else label for label in labels]
    ranks = {label: rank for rank, label in enumerate(dict.fromkeys(labels))}
    return [ranks[label] for label in labels]


def patches(size: int, colours: Sequence[object]) -> list[int]:
    """A label for each cell, shared by those of one colour that touch."""
    return connected(size, (pair for pair in neighbours(size) if colours[pair[0]] == colours[pair[1]]))


def cages_of(labels: Sequence[int], sum_of: Callable[[tuple[int, ...]], int | None]) -> tuple[Cage, ...]:
    """A cage for the cells of each label. A sum of 0 means that they are in no cage."""
    return tuple(Cage(total, cells) for cells in groups_of(labels) if (total := sum_of(cells)) != 0)


def cages_with_sums(size: int, labels: Sequence[int], sums: Sequence[int]) -> tuple[Cage, ...]:
    """Cages whose sum is written in one of their cells, with 0 in the rest."""

    def sum_of(cells: tuple[int, ...]) -> int:
        totals = [sums[cell] for cell in cells if sums[cell]]
        if len(totals) != 1:
            fault = "more than one sum" if totals else "no sum"
            raise InputError(f"The cage at {cell_name(size, cells[0])} has {fault}.")
        return totals[0]

    return cages_of(labels, sum_of)


def box_numbers(size: int, height: int) -> list[int]:
    """The box of each cell, where boxes are this high."""
    return [cell // size // height * height + cell % size // (size // height) for cell in range(size**2)]


def usual_boxes(size: int) -> list[int]:
    """The box of each cell that other programs assume: its row, in a size that has no boxes."""
    return box_numbers(size, BOXES[size][0] if size in BOXES else 1)
