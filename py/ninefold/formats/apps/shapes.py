"""Cages and regions from the labels and walls that other programs use."""

from collections.abc import Callable, Hashable, Sequence

from ninefold.basics.inputs import InputError
from ninefold.basics.words import cell_name
from ninefold.model.puzzle import Cage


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


def connected(size: int, joined: Callable[[tuple[int, int]], bool]) -> list[int]:
    """A label for each cell, shared by those that joined neighbours connect. Labels count from 0."""
    labels = list(range(size**2))
    for first, second in filter(joined, neighbours(size)):
        kept, dropped = sorted((labels[first], labels[second]))
        labels = [kept if label == dropped else label for label in labels]
    ranks = {label: rank for rank, label in enumerate(dict.fromkeys(labels))}
    return [ranks[label] for label in labels]


def cages_with_sums(size: int, labels: Sequence[int], sums: Sequence[int]) -> tuple[Cage, ...]:
    """Cages whose sum is written in one of their cells, with 0 in the rest."""
    cages = []
    for cells in groups_of(labels):
        totals = [sums[cell] for cell in cells if sums[cell]]
        if len(totals) != 1:
            fault = "more than one sum" if totals else "no sum"
            raise InputError(f"The cage at {cell_name(size, cells[0])} has {fault}.")
        cages.append(Cage(totals[0], cells))
    return tuple(cages)


def box_numbers(size: int, height: int) -> list[int]:
    """The box of each cell, where boxes are this high."""
    return [cell // size // height * height + cell % size // (size // height) for cell in range(size**2)]


def shape_of(size: int, regions: list[int]) -> dict[str, list[int]]:
    """The "box" of our JSON if the regions are boxes, or else its "regions"."""
    for height in range(2, size // 2 + 1):
        if size % height == 0 and groups_of(regions) == groups_of(box_numbers(size, height)):
            return {"box": [height, size // height]}
    return {"regions": regions}


def usual_height(size: int) -> int:
    """The height of the boxes that other programs assume; 1 for a size that has none."""
    return max(height for height in range(1, size + 1) if size % height == 0 and height**2 <= size)
