"""A line holds a run of digits, in any order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ninefold.basics.bits import Cells, set_of
from ninefold.basics.grid import Grid
from ninefold.constraints import (
    Combination,
    Constraint,
    Distinct,
)

from .rule import Rule


@dataclass(frozen=True)
class Renban(Rule):
    kind = "renban"
    title = "renban lines"
    group_noun = "renban line"
    rating = 2.4

    cells: Cells
    """A cell that the line crosses twice counts once."""

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        cells = self.own_cells
        held = [digits[cell] for cell in cells if digits[cell]]
        return not held or (len(set(held)) == len(held) and max(held) - min(held) < len(cells))

    def constraints(self, grid: Grid) -> Iterator[Constraint]:
        cells = self.own_cells
        runs = ((1 << len(cells)) - 1 << low for low in range(grid.size - len(cells) + 1))
        yield Distinct(cells, self.group_noun, self.name(grid))
        yield Combination(grid.size, cells, set_of(runs))

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return ("A renban line holds a run of consecutive digits, in any order and with no repeat.",)

    def check(self, grid: Grid, label: str) -> None:
        super().check(grid, label)
        Renban(self.own_cells).check_room(grid)
