"""Some digits appear in the four cells round a corner."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

from ninefold.basics.bits import Cells
from ninefold.basics.digits import mask_of
from ninefold.basics.grid import Grid
from ninefold.basics.inputs import InputError
from ninefold.constraints import (
    Case,
    Cases,
    Limit,
)

from .rule import Rule


@dataclass(frozen=True)
class Quadruple(Rule):
    kind = "quadruple"
    title = "quadruples"
    rating = 1.8

    cells: Cells
    digits: tuple[int, ...]

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        held = [digits[cell] for cell in self.cells]
        missing = sum(max(0, self.digits.count(digit) - held.count(digit)) for digit in set(self.digits))
        return missing <= held.count(0)

    def constraints(self, grid: Grid) -> Iterator[Limit]:
        orders = permutations(self.cells, len(self.digits))
        ways = dict.fromkeys(tuple(sorted(zip(order, self.digits, strict=True))) for order in orders)
        yield Cases(self.cells, (self._case(grid, dict(way)) for way in ways))

    def _case(self, grid: Grid, placed: dict[int, int]) -> Case:
        allowed = {cell: mask_of([placed[cell]]) if cell in placed else -1 for cell in self.cells}
        for cell, digit in placed.items():
            for other in set(self.cells) - {cell}:
                if 0 in grid.offset(cell, other) or grid.region_of(cell) == grid.region_of(other):
                    allowed[other] &= ~mask_of([digit])
        return Case(allowed)

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return ("Each digit in a circle on a corner appears in one of the four cells around it.",)

    def check(self, grid: Grid, label: str) -> None:
        super().check(grid, label)
        first = min(self.cells)
        if sorted(grid.offset(first, cell) for cell in self.cells) != [(0, 0), (0, 1), (1, 0), (1, 1)]:
            raise InputError(f"{label} (quadruple) needs the four cells around one corner.")
        if not 0 < len(self.digits) <= 4 or not all(0 < digit <= grid.size for digit in self.digits):
            raise InputError(f"{label} (quadruple) needs one to four digits, each from 1 to {grid.size}.")
