"""Cells that hold only odd digits, or only even ones."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from ninefold.basics.bits import Cells, Mask
from ninefold.basics.digits import mask_of
from ninefold.basics.grid import Grid
from ninefold.constraints import Allowed

from .rule import Faults, Rule, entered, filled
from .scene import Ideas, Scene


@dataclass(frozen=True)
class Parity(Rule):
    rating = 1.1
    remainder: ClassVar[int]
    shape: ClassVar[str]

    cells: Cells

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        return all(digits[cell] % 2 == self.remainder for cell in self.cells if digits[cell])

    def constraints(self, grid: Grid) -> Iterator[Allowed]:
        return (Allowed(cell, self._digits(grid)) for cell in self.own_cells)

    def _digits(self, grid: Grid) -> Mask:
        return mask_of(range(2 - self.remainder, grid.size + 1, 2))

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return (f"A cell with a grey {self.shape} holds an {self.kind} digit.",)

    def name(self, grid: Grid) -> str:
        first, *more = self.own_cells
        return f"the set of grey {self.shape}s" if more else f"the grey {self.shape} at {grid.name(first)}"

    @property
    def short_name(self) -> str:
        return f"a grey {self.shape}"

    def demand(self, grid: Grid, name: str, must: str = "") -> str:
        return f"a cell with a grey {self.shape} {'must be' if must else 'is'} {self.kind}"

    def as_clues(self) -> list[Rule]:
        return [self.changed(cells=(cell,)) for cell in self.own_cells]

    def misreadings(self, grid: Grid) -> dict[Rule, str]:
        other = (Even if self.remainder else Odd)(self.cells)
        return {other: f"Change {self.name(grid)} to {other.kind}"}

    def ideas(self, scene: Scene) -> Ideas:
        if idea := scene.leaving(dict.fromkeys(scene.cells, self._digits(scene.grid))):
            have = "each have" if len(idea.marked) > 1 else "has"
            cells = idea.losers("these cells")
            yield idea.because(f"{cells} {have} a grey {self.shape}, which means an {self.kind} digit.")

    def faults(self, grid: Grid, cells: Cells, digits: Sequence[int]) -> Faults:
        for cell in filled(cells, digits):
            if digits[cell] % 2 != self.remainder:
                yield self.fault(grid, (cell,), f"{entered(grid, digits, cell)} is not")


class Odd(Parity):
    kind, title, remainder, shape = "odd", "odd cells", 1, "circle"


class Even(Parity):
    kind, title, remainder, shape = "even", "even cells", 0, "square"
