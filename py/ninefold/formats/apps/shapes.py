"""Cages and regions from the labels and walls that other programs use."""

from collections.abc import Callable, Hashable, Iterable, Sequence

from ninefold.basics.grid import Grid, diagonals_of
from ninefold.basics.inputs import InputError, Json
from ninefold.basics.words import cell_name, counted
from ninefold.formats.unsupported import NO_BOXES, refuse
from ninefold.model.puzzle import BOXES, Puzzle
from ninefold.rules import Cage

from .variants import with_diagonals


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


def cages_with_sums(
    size: int, labels: Sequence[int], sums: Sequence[int], has_gaps: bool = False
) -> tuple[Cage, ...]:
    """Cages whose sum is written in one of their cells, with 0 in the rest. A gap is one cell with no sum."""

    def sum_of(cells: tuple[int, ...]) -> int:
        totals = [sums[cell] for cell in cells if sums[cell]]
        if has_gaps and len(cells) == 1:
            return sums[cells[0]]
        if len(totals) != 1:
            fault = "more than one sum" if totals else "no sum"
            raise InputError(f"The cage at {cell_name(size, cells[0])} has {fault}.")
        return totals[0]

    return cages_of(labels, sum_of)


def regions_of(groups: Sequence[Sequence[int]], cell_count: int) -> list[int]:
    """The region of each cell, from the cells of each region."""
    if not groups:
        refuse([NO_BOXES])
    owners = sorted((cell, index) for index, cells in enumerate(groups) for cell in cells)
    if [cell for cell, _ in owners] != list(range(cell_count)):
        refuse(["regions that overlap or leave cells out"])
    return [index for _, index in owners]


def regions_and_rules(size: int, groups: list[list[int]], has_boxes: bool) -> tuple[list[int] | None, Json]:
    """From groups that hold no repeat: any regions in place of boxes, and the "diagonals" and "rules"."""
    falling, rising = diagonals_of(size)
    lines = [*groups_of([cell // size for cell in range(size**2)]), *groups_of(list(range(size)) * size)]
    usual = [*lines, falling, rising, *(groups_of(usual_boxes(size)) if has_boxes else ())]
    found = sorted({tuple(sorted(cells)) for cells in groups})
    others = [cells for cells in found if cells not in usual]
    if len(others) > size and not has_boxes:
        refuse(["extra regions that cannot be told from the jigsaw's own"])
    extra = [{"kind": "extra-region", "cells": list(cells)} for cells in others if has_boxes]
    rules = with_diagonals(size, falling in found, rising in found, extra)
    return None if has_boxes else regions_of(others, size**2), rules


def is_stray_shading(shades: Sequence[object], puzzle: Puzzle) -> bool:
    """Whether some cells have a shade that does more than pick out the regions, or one kind of clue."""
    shaded = {cell for cell, shade in enumerate(shades) if shade}
    regions = groups_of([puzzle.grid.region_of(cell) for cell in puzzle.grid.cells])
    cross = [sum(diagonals_of(puzzle.size), ())] if puzzle.diagonals else []
    kinds = {rule.kind for rule in puzzle.rules}
    clues = [[rule.own_cells for rule in puzzle.rules if rule.kind == kind] for kind in kinds]
    return bool(shaded) and not any(
        shaded == {cell for cells in parts for cell in cells}
        and all(shades[cell] == shades[cells[0]] for cells in parts for cell in cells)
        for parts in ([cage.cells for cage in puzzle.cages], cross, regions, *clues)
    )


def box_numbers(size: int, height: int) -> list[int]:
    """The box of each cell, where boxes are this high."""
    return list(map(Grid(size, (height, size // height)).region_of, range(size**2)))


def usual_boxes(size: int) -> list[int]:
    """The box of each cell that other programs assume: its row, in a size that has no boxes."""
    return box_numbers(size, BOXES[size][0] if size in BOXES else 1)
