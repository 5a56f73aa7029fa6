"""A diagonal adds up to the number that points along it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ninefold.basics.grid import Grid
from ninefold.constraints import (
    Sum,
)

from .outside import OutsideClue
from .rule import reach


@dataclass(frozen=True)
class LittleKiller(OutsideClue):
    kind = "little-killer"
    title = "little killers"
    rating = 2.6
    slants = True

    sum: int

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        least, most = reach(grid, self.cells, digits)
        return least <= self.sum <= most

    def constraints(self, grid: Grid) -> Iterator[Sum]:
        yield Sum(grid.size, self.cells, self.sum)

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return ("A number with a small arrow is the total of the diagonal that it points along.",)

    def check(self, grid: Grid, label: str) -> None:
        super().check(grid, label)
        self.check_number(label, self.sum, len(self.cells), len(self.cells) * grid.size)
