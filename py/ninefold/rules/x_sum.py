"""The first digit of a line says how many digits add up to its clue."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ninefold.basics.digits import mask_of, sum_range
from ninefold.basics.grid import Grid
from ninefold.constraints import (
    Case,
    Cases,
    Limit,
    Sum,
)

from .outside import OutsideClue


@dataclass(frozen=True)
class XSum(OutsideClue):
    kind = "x-sum"
    title = "X-sums"
    rating = 2.8

    sum: int

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        line = [digits[cell] for cell in self.cells]
        for count in line[:1] if line[0] else range(1, grid.size + 1):
            counting = [count, *line[1:count]]
            spare = [digit for digit in range(1, grid.size + 1) if digit != count and digit not in line]
            empty, needed = counting.count(0), self.sum - sum(counting)
            if sum(spare[:empty]) <= needed <= sum(spare[::-1][:empty]):
                return True
        return False

    def constraints(self, grid: Grid) -> Iterator[Limit]:
        size, cells = grid.size, self.cells
        cases = []
        for count in range(1, size + 1):
            if self.sum in sum_range(size, count):
                sides = ((cells[:count], self.sum), (cells[count:], sum(range(size + 1)) - self.sum))
                allowed = dict.fromkeys(cells, ~mask_of([count])) | {cells[0]: mask_of([count])}
                cases.append(Case(allowed, [Sum(size, *side) for side in sides if side[0]]))
        yield Cases(cells, cases)

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return ("An X-sum clue is the total of the X digits nearest to it, where X is the nearest digit.",)

    def check(self, grid: Grid, label: str) -> None:
        super().check(grid, label)
        self.check_number(label, self.sum, 1, sum(range(grid.size + 1)))
