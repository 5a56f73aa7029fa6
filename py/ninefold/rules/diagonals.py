"""Sudoku X."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ninefold.basics.grid import Grid, diagonals_of
from ninefold.constraints import House

from .rule import Rule


@dataclass(frozen=True)
class Diagonals(Rule):
    kind = title = "diagonals"
    group_noun = "diagonal"
    cell_fields = ()

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        size = grid.size
        falling = [digits[row * size + row] for row in range(size)]
        rising = [digits[row * size + size - 1 - row] for row in range(size)]
        return all(line.count(digit) == 1 for line in (falling, rising) for digit in line if digit)

    def constraints(self, grid: Grid) -> Iterator[House]:
        falling, rising = diagonals_of(grid.size)
        yield House(falling, "diagonal", 1, "the falling diagonal")
        yield House(rising, "diagonal", 2, "the rising diagonal")

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return ("Each of the two marked diagonals also holds every digit once.",)

    def name(self, grid: Grid) -> str:
        return "the rule for the diagonals"
