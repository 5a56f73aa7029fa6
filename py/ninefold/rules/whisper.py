"""Neighbours on a line are far apart."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from ninefold.basics.bits import Cells
from ninefold.basics.grid import Grid
from ninefold.basics.inputs import InputError
from ninefold.constraints import (
    Limit,
    pairs,
)

from .rule import Rule


@dataclass(frozen=True)
class Whisper(Rule):
    kind = "whisper"
    title = "whisper lines"
    rating = 2.0

    cells: Cells
    gap: int

    def passes(self, first: int, second: int) -> bool:
        return abs(first - second) >= self.gap

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        return all(self.passes(a, b) for a, b in pairwise(digits[cell] for cell in self.cells) if a and b)

    def constraints(self, grid: Grid) -> Iterator[Limit]:
        return pairs(grid.size, pairwise(self.cells), self.passes)

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return (f"Neighbours on a whisper line differ by at least {self.gap}.",)

    def check(self, grid: Grid, label: str) -> None:
        super().check(grid, label)
        if not 0 < self.gap < grid.size:
            raise InputError(f"{label} (whisper) has a gap of {self.gap}, not 1 to {grid.size - 1}.")
