"""Lets Sudoku's rules decide between the readings of doubtful cells."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from ninefold.basics.bits import Digits
from ninefold.basics.work import Pausing
from ninefold.model.layout import Layout
from ninefold.model.puzzle import Puzzle
from ninefold.search import Solver

from .pixels import Array

FEWEST_GIVENS = 17

_MOST_COST = 8.0
"""The log of how much less likely than the first reading a repaired one may be."""
_MOST_CHANGES = 3
_MOST_TRIES = 150
_GUESSES = 2000


class Change(NamedTuple):
    cost: float
    cell: int
    given: int


class Referee:
    def __init__(self) -> None:
        self._solver = Solver(Layout(Puzzle(9, (0,) * 81)))

    def solutions(self, givens: list[int]) -> Pausing[list[Digits]]:
        """None, one or two."""
        work = self._solver.solutions(givens, 2, budget=_GUESSES)
        try:
            while True:
                next(work)
                yield
        except StopIteration as stop:
            return stop.value or []

    def repaired(self, givens: list[int], chances: Array) -> Pausing[list[int] | None]:
        """The likeliest other givens that have one solution. `chances` has each cell's, with 0 for none."""
        costs = np.log(chances[np.arange(81), givens, None] + 1e-9) - np.log(chances + 1e-9)
        changes = sorted(
            Change(max(0.1, float(costs[cell, given])), int(cell), int(given))
            for cell, given in zip(*np.nonzero(costs < _MOST_COST), strict=True)
            if given != givens[cell]
        )[:24]
        sets = sorted(
            (cost, each)
            for count in range(1, _MOST_CHANGES + 1)
            for each in combinations(changes, count)
            if (cost := sum(change.cost for change in each)) < _MOST_COST
        )
        tries = 0
        for _, each in sets:
            other = givens.copy()
            for _, cell, given in each:
                other[cell] = given
            if 81 - other.count(0) >= FEWEST_GIVENS and not clashes(other):
                if len((yield from self.solutions(other))) == 1:
                    return other
                if (tries := tries + 1) == _MOST_TRIES:
                    break
        return None


def clashes(digits: list[int]) -> set[int]:
    """The cells whose digit is repeated in a row, column or box."""
    first: dict[tuple[int, int], int] = {}
    found: set[int] = set()
    for cell, digit in enumerate(digits):
        for house in (cell // 9, 9 + cell % 9, 18 + cell // 27 * 3 + cell % 9 // 3) if digit else ():
            if (other := first.setdefault((house, digit), cell)) != cell:
                found |= {cell, other}
    return found
