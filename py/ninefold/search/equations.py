"""The sums that a Killer's cells must make: its cages, and what the rule of 45 adds to them."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from ninefold.basics.digits import cells_of
from ninefold.model.layout import Layout

_FEW_CELLS = 4
_FEW_MIXED_CELLS = 3
_NEAR_LIMIT = 3


class Equation(NamedTuple):
    """The cells of `plus` add up to `total` more than those of `minus`. Both are cell sets."""

    plus: int
    minus: int
    total: int


def equations(layout: Layout) -> list[Equation]:
    """Each cage's sum, then the innies and outies that rule out enough to be worth their upkeep."""
    pairs = zip(layout.cage_sets, layout.cages, strict=True)
    cages = [Equation(cells, 0, cage.sum) for cells, cage in pairs if cage.sum is not None]
    if not cages:
        return []
    derived = dict.fromkeys(
        each for area in _areas(layout) for each in _innies_and_outies(layout, area, cages)
    )
    return list(dict.fromkeys(cages + [each for each in derived if _is_useful(layout, each)]))


def all_differ(layout: Layout, cell_set: int) -> bool:
    """Whether some cells all see each other."""
    return all(cell_set & ~layout.peer_sets[cell] == 1 << cell for cell in cells_of(cell_set))


def _areas(layout: Layout) -> list[int]:
    """Unions of houses that do not overlap: runs of rows or columns, pairs of boxes, and all but those."""
    areas = [house.cell_set for house in layout.houses]
    for lines in (layout.rows, layout.columns):
        for first in range(layout.size):
            area = 0
            for line in lines[first:]:
                area |= line.cell_set
                areas.append(area)
    areas += [first.cell_set | second.cell_set for first, second in combinations(layout.boxes, 2)]
    everything = (1 << layout.cell_count) - 1
    return list(dict.fromkeys(areas + [everything ^ area for area in areas]))


def _innies_and_outies(layout: Layout, area: int, cages: list[Equation]) -> Iterator[Equation]:
    """An area's total less its cages: as innies, as the smaller part of each crossing cage, and as outies."""
    innies, total = area, area.bit_count() // layout.size * layout.house_total
    crossing = []
    for cage in cages:
        if cage.plus & area == cage.plus:
            innies ^= cage.plus
            total -= cage.total
        elif cage.plus & area:
            crossing.append(cage)
    yield Equation(innies, 0, total)
    mostly_inside = [cage for cage in crossing if 2 * (cage.plus & area).bit_count() > cage.plus.bit_count()]
    for taken in (mostly_inside, crossing):
        cells = sum(cage.plus for cage in taken)
        plus, minus, rest = innies & ~cells, cells & ~area, total - sum(cage.total for cage in taken)
        yield Equation(plus, minus, rest) if plus else Equation(minus, 0, -rest)


def _is_useful(layout: Layout, equation: Equation) -> bool:
    plus, minus, total = equation
    count = (plus | minus).bit_count()
    if count == 0:
        return total != 0
    if count <= (_FEW_MIXED_CELLS if minus else _FEW_CELLS):
        return True
    if count >= layout.size or layout.size > 9:  # Large grids have too many ways to make a long sum.
        return False
    if not minus and all_differ(layout, plus):
        return True
    plus_least, minus_least = _least(layout, plus), _least(layout, minus)
    plus_most = plus.bit_count() * (layout.size + 1) - plus_least
    minus_most = minus.bit_count() * (layout.size + 1) - minus_least
    return min(total - (plus_least - minus_most), plus_most - minus_least - total) <= _NEAR_LIMIT


def _least(layout: Layout, cell_set: int) -> int:
    """A floor on some cells' total, from splitting them into groups that cannot repeat a digit."""
    least = 0
    while cell_set:
        joinable, digit = cell_set, 0
        while joinable:
            cell = joinable.bit_length() - 1
            cell_set ^= 1 << cell
            joinable &= layout.peer_sets[cell]
            digit += 1
            least += digit
    return least
