"""The total of any cells, where adding and subtracting houses, cages and filled cells gives it.

Most such totals are no small set of innies or outies, so `Area` would miss them: see the `twins` benchmark.
"""

from collections.abc import Iterable, Sequence
from math import gcd
from typing import NamedTuple

from ninefold.basics.work import Work
from ninefold.model.layout import Layout

_Row = dict[int, int]
"""An equation that comes to zero: how many times it counts each empty cell, and two more terms."""

_CONSTANT = -1
_SOUGHT = -2


class Total(NamedTuple):
    amount: int
    by_houses: bool
    """Whether it took the rule of 45, and not just cages and filled cells."""


def total_of(layout: Layout, digits: Sequence[int], cells: Iterable[int]) -> Work[Total | None]:
    """What the cells must add up to, or None if the totals of houses and cages do not settle it."""
    sought = _row(digits, cells, 0) | {_SOUGHT: -1}
    cages = [(cage.cells, cage.total) for cage in layout.cages]
    houses = [(house.cells, layout.house_total) for house in layout.houses]
    pivots: list[tuple[int, _Row]] = []
    for by_houses, groups in ((False, cages), (True, houses)):
        for group, total in groups:
            row = _reduced(_row(digits, group, total), pivots)
            if (cell := max(row, default=_CONSTANT)) >= 0:
                pivots.append((cell, row))
            yield None
        sought = _reduced(sought, pivots)
        if max(sought) < 0:
            amount, remainder = divmod(sought.get(_CONSTANT, 0), -sought[_SOUGHT])
            return None if remainder else Total(amount, by_houses)
    return None


def _row(digits: Sequence[int], cells: Iterable[int], total: int) -> _Row:
    row = {_CONSTANT: -total}
    for cell in cells:
        if digits[cell]:
            row[_CONSTANT] += digits[cell]
        else:
            row[cell] = 1
    return row


def _reduced(row: _Row, pivots: list[tuple[int, _Row]]) -> _Row:
    """Gaussian elimination in whole numbers: the row with every pivot's cell cancelled out of it."""
    for cell, pivot in pivots:
        if times := row.get(cell):
            mixed = {term: count * pivot[cell] for term, count in row.items()}
            for term, count in pivot.items():
                mixed[term] = mixed.get(term, 0) - count * times
            common = gcd(*mixed.values())
            row = {term: count // common for term, count in mixed.items() if count}
    return row
