"""Cells that hold only odd digits, or only even ones."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from ninefold.basics.bits import Cells
from ninefold.basics.digits import mask_of
from ninefold.basics.grid import Grid
from ninefold.constraints import (
    Allowed,
)

from .rule import Rule


@dataclass(frozen=True)
class Parity(Rule):
    rating = 1.1
    remainder: ClassVar[int]
    shape: ClassVar[str]

    cells: Cells

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        return all(digits[cell] % 2 == self.remainder for cell in self.cells if digits[cell])

    def constraints(self, grid: Grid) -> Iterator[Allowed]:
        mask = mask_of(range(2 - self.remainder, grid.size + 1, 2))
        return (Allowed(cell, mask) for cell in self.own_cells)

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return (f"A cell with a grey {self.shape} holds an {self.kind} digit.",)


class Odd(Parity):
    kind, title, remainder, shape = "odd", "odd cells", 1, "circle"


class Even(Parity):
    kind, title, remainder, shape = "even", "even cells", 0, "square"
