"""More groups that never repeat a digit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ninefold.basics.bits import Cells
from ninefold.basics.grid import Grid
from ninefold.basics.inputs import InputError
from ninefold.basics.words import capital
from ninefold.constraints import Distinct, House

from .diagonals import Diagonals
from .rule import Rule


@dataclass(frozen=True)
class ExtraRegion(Rule):
    kind = "extra-region"
    title = "extra regions"
    group_noun = "extra region"

    cells: Cells

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        held = [digits[cell] for cell in self.cells if digits[cell]]
        return len(set(held)) == len(held)

    def constraints(self, grid: Grid) -> Iterator[Distinct]:
        cells, name = self.cells, self.name(grid)
        noun = "diagonal" if self._diagonal(grid) else self.group_noun
        yield House(sorted(cells), noun, 1, name) if len(cells) == grid.size else Distinct(cells, noun, name)

    def statements(self, grid: Grid) -> tuple[str, ...]:
        if diagonal := self._diagonal(grid):
            return (f"{capital(diagonal)}, which is marked, also holds every digit once.",)
        return ("No digit repeats within an extra region.",)

    def check(self, grid: Grid, label: str) -> None:
        super().check(grid, label)
        self.check_room(grid, self.cells)

    def name(self, grid: Grid) -> str:
        return self._diagonal(grid) or f"the extra region at {grid.name(min(self.cells))}"

    def _diagonal(self, grid: Grid) -> str:
        """Its name, if it is one of the two long diagonals."""
        houses = Diagonals().constraints(grid)
        return next((house.name for house in houses if house.cells == tuple(sorted(self.cells))), "")


@dataclass(frozen=True)
class DisjointGroups(Rule):
    kind = "disjoint-groups"
    title = "disjoint groups"
    sees = "the cell at the same place in every other box"
    cell_fields = ()

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        held = [(self._place(grid, cell), digit) for cell, digit in enumerate(digits) if digit]
        return len(set(held)) == len(held)

    def constraints(self, grid: Grid) -> Iterator[House]:
        for place in range(grid.size):
            cells = [cell for cell in grid.cells if self._place(grid, cell) == place]
            yield House(cells, "disjoint group", place + 1, f"the disjoint group of {grid.name(cells[0])}")

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return ("Cells at the same place in their boxes never hold the same digit.",)

    def check(self, grid: Grid, label: str) -> None:
        if not grid.box:
            raise InputError(f"{label} (disjoint-groups) needs boxes, but this grid has jigsaw regions.")

    def _place(self, grid: Grid, cell: int) -> int:
        height, width = grid.box or (1, 1)
        return cell // grid.size % height * width + cell % width
