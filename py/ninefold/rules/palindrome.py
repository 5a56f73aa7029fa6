"""A line reads the same both ways."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import eq

from ninefold.basics.bits import Cells
from ninefold.basics.grid import Grid
from ninefold.constraints import (
    Limit,
    Sum,
    pairs,
)

from .rule import Rule


@dataclass(frozen=True)
class Palindrome(Rule):
    kind = "palindrome"
    title = "palindromes"
    rating = 1.8

    cells: Cells

    @property
    def twins(self) -> list[tuple[int, int]]:
        """The cells that mirror each other."""
        return [(cell, self.cells[~place]) for place, cell in enumerate(self.cells[: len(self.cells) // 2])]

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        return all(digits[cell] == digits[twin] for cell, twin in self.twins if digits[cell] and digits[twin])

    def constraints(self, grid: Grid) -> Iterator[Limit]:
        return pairs(grid.size, self.twins, eq)

    def sums(self, grid: Grid) -> Iterator[Sum]:
        return (Sum(grid.size, pair, 0, (1, -1)) for pair in self.twins if pair[0] != pair[1])

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return ("A palindrome line reads the same from either end.",)
