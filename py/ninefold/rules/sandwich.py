"""The digits between a line's lowest and highest add up to its clue."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from ninefold.basics.digits import SYMBOLS, mask_of, sum_range
from ninefold.basics.grid import Grid
from ninefold.constraints import (
    Case,
    Cases,
    Limit,
    Sum,
)

from .outside import OutsideClue


@dataclass(frozen=True)
class Sandwich(OutsideClue):
    kind = "sandwich"
    title = "sandwiches"
    rating = 3.0

    sum: int

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        line = [digits[cell] for cell in self.cells]
        crusts = {place for place, digit in enumerate(line) if digit in (1, grid.size)}
        free = [place for place, digit in enumerate(line) if not digit]
        spare = [digit for digit in range(2, grid.size) if digit not in line]
        for more in combinations(free, 2 - len(crusts)) if len(crusts) <= 2 else ():
            start, end = sorted([*crusts, *more])
            filling = line[start + 1 : end]
            empty, needed = filling.count(0), self.sum - sum(filling)
            if sum(spare[:empty]) <= needed <= sum(spare[::-1][:empty]):
                return True
        return False

    def constraints(self, grid: Grid) -> Iterator[Limit]:
        size, cells = grid.size, self.cells
        crust, rest = mask_of((1, size)), sum(range(2, size)) - self.sum
        cases = []
        for start, end in combinations(range(size), 2):
            inside, outside = cells[start + 1 : end], cells[:start] + cells[end + 1 :]
            sides = ((inside, self.sum), (outside, rest))
            if all(total - len(side) in sum_range(size - 2, len(side)) for side, total in sides):
                allowed = dict.fromkeys(cells, ~crust) | dict.fromkeys((cells[start], cells[end]), crust)
                crusts = Sum(size, (cells[start], cells[end]), size + 1)
                cases.append(Case(allowed, [crusts, *(Sum(size, *side) for side in sides if side[0])]))
        yield Cases(cells, cases)

    def statements(self, grid: Grid) -> tuple[str, ...]:
        top = SYMBOLS[grid.size]
        return (f"A sandwich clue is the total of the digits between the 1 and the {top} in its line.",)

    def check(self, grid: Grid, label: str) -> None:
        super().check(grid, label)
        self.check_number(label, self.sum, 0, sum(range(2, grid.size)))
