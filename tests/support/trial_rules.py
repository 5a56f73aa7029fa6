"""Kinds that the product does not have. They bring no words or ideas of their own."""

from dataclasses import dataclass
from itertools import pairwise
from operator import le

from ninefold.constraints import Distinct, Pair, Sum
from ninefold.rules import Rule


class Trial(Rule):
    title = "trial rules"
    rating = 2.0

    def statements(self, grid):
        return (f"This is the {self.kind} rule.",)


@dataclass(frozen=True)
class Overlap(Trial):
    """A cage that other cages may cross."""

    kind = "trial-overlap"
    cells: tuple[int, ...]
    sum: int

    def holds(self, grid, digits):
        held = [digits[cell] for cell in self.own_cells]
        return not all(held) or (len(set(held)) == len(held) and sum(held) == self.sum)

    def constraints(self, grid):
        yield Distinct(self.own_cells, "area", self.name(grid))
        yield Sum(grid.size, self.own_cells, self.sum)


@dataclass(frozen=True)
class NotDouble(Trial):
    """It covers the grid: no digit has its double to its right."""

    kind = "trial-not-double"
    cell_fields = ()

    def holds(self, grid, digits):
        return not any(
            digits[left] and 2 * digits[left] == digits[right] for left, right in self._pairs(grid)
        )

    def constraints(self, grid):
        return (Pair(grid.size, pair, lambda left, right: 2 * left != right) for pair in self._pairs(grid))

    def _pairs(self, grid):
        return [(cell, cell + 1) for cell in grid.cells if (cell + 1) % grid.size]


@dataclass(frozen=True)
class Unhelpful(Trial):
    """Its digits rise, but its definition waits until every cell is filled."""

    kind = "trial-unhelpful"
    cells: tuple[int, ...]

    def holds(self, grid, digits):
        held = [digits[cell] for cell in self.cells]
        return not all(held) or held == sorted(held)

    def constraints(self, grid):
        return (Pair(grid.size, pair, le) for pair in pairwise(self.cells))


TRIALS = {kind.kind: kind for kind in (Overlap, NotDouble, Unhelpful)}
