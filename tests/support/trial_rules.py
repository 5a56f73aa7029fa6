"""Kinds that the product does not have. Each uses a constraint in a way that none of its own kinds does."""

from dataclasses import dataclass
from itertools import product

from ninefold.basics.digits import digits_of, mask_of
from ninefold.constraints import Allowed, Distinct, House, Limit, Pair, Sum
from ninefold.rules import Rule


class Trial(Rule):
    title = "trial rules"
    rating = 2.0

    def statements(self, grid):
        return (f"This is the {self.kind} rule.",)


@dataclass(frozen=True)
class Odd(Trial):
    kind = "trial-odd"
    cells: tuple[int, ...]

    def holds(self, grid, digits):
        return all(digits[cell] % 2 for cell in self.cells if digits[cell])

    def constraints(self, grid):
        return (Allowed(cell, mask_of(range(1, grid.size + 1, 2))) for cell in self.cells)


@dataclass(frozen=True)
class Arrow(Trial):
    """A sum with weights, which may overlap another."""

    kind = "trial-arrow"
    cell_fields = ("circle", "cells")
    circle: tuple[int, ...]
    cells: tuple[int, ...]

    def holds(self, grid, digits):
        number = sum(digits[cell] * 10**place for place, cell in enumerate(self.circle[::-1]))
        return not all(digits[cell] for cell in self.own_cells) or number == sum(
            digits[c] for c in self.cells
        )

    def constraints(self, grid):
        weights = {cell: self.cells.count(cell) for cell in self.own_cells}
        for place, cell in enumerate(self.circle[::-1]):
            weights[cell] -= 10**place
        yield Sum(grid.size, tuple(weights), 0, list(weights.values()))


@dataclass(frozen=True)
class Region(Trial):
    kind = "trial-region"
    rating = None
    cells: tuple[int, ...]

    def holds(self, grid, digits):
        held = [digits[cell] for cell in self.own_cells if digits[cell]]
        return len(set(held)) == len(held)

    def constraints(self, grid):
        cells, name = self.own_cells, self.name(grid)
        yield House(cells, "window", 1, name) if len(cells) == grid.size else Distinct(cells, "window", name)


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
class Skyscraper(Trial):
    """It narrows in a way of its own."""

    kind = "trial-skyscraper"
    cells: tuple[int, ...]
    count: int

    def holds(self, grid, digits):
        heights = [digits[cell] for cell in self.own_cells]
        return not all(heights) or visible(heights) == self.count

    def constraints(self, grid):
        yield Visible(self.own_cells, self.count)


class Visible(Limit):
    def __init__(self, cells, count):
        self.cells, self.count = cells, count

    def narrow(self, masks):
        ways = [way for way in product(*map(digits_of, masks)) if visible(way) == self.count]
        return tuple(map(mask_of, zip(*ways, strict=True))) or None


def visible(heights):
    return sum(height > max(heights[:place], default=0) for place, height in enumerate(heights))


TRIALS = {kind.kind: kind for kind in (Odd, Arrow, Region, Overlap, NotDouble, Skyscraper)}
