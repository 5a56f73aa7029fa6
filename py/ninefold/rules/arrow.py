"""The digits along an arrow add up to the number in its circle."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ninefold.basics.bits import Cells
from ninefold.basics.grid import Grid
from ninefold.basics.inputs import InputError
from ninefold.constraints import (
    Sum,
)

from .rule import Rule, reach

_LONGEST_PILL = 3


@dataclass(frozen=True)
class Arrow(Rule):
    kind = "arrow"
    title = "arrows"
    rating = 2.4
    cell_fields = ("circle", "cells")

    circle: Cells
    """Several cells make a pill, which is read as one number."""
    cells: Cells

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        low = high = 0
        for cell in self.circle:
            low, high = 10 * low + (digits[cell] or 1), 10 * high + (digits[cell] or grid.size)
        least, most = reach(grid, self.cells, digits)
        return least <= high and low <= most

    def constraints(self, grid: Grid) -> Iterator[Sum]:
        circle = [(cell, -(10**power)) for power, cell in enumerate(self.circle[::-1])][::-1]
        yield Sum.weighted(grid.size, circle + [(cell, 1) for cell in self.cells])

    def statements(self, grid: Grid) -> tuple[str, ...]:
        if len(self.circle) > 1:
            return ("The digits along an arrow add up to the number that the digits in its pill spell.",)
        return ("The digits along an arrow add up to the digit in its circle.",)

    def check(self, grid: Grid, label: str) -> None:
        super().check(grid, label)
        if len(self.circle) > (most := _LONGEST_PILL if grid.size <= 9 else 1):
            raise InputError(
                f"{label} (arrow) has {len(self.circle)} cells in its circle; the most is {most}."
            )
        if len(self.own_cells) == 1:
            raise InputError(f"{label} (arrow) never leaves its circle.")
