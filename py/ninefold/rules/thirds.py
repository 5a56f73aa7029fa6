"""Lines on which any three cells in a row hold one digit of each of three classes."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

from ninefold.basics.bits import Cells, Mask
from ninefold.basics.digits import SYMBOLS, digits_of, mask_of
from ninefold.basics.grid import Grid
from ninefold.basics.inputs import InputError
from ninefold.basics.words import listing
from ninefold.constraints import (
    Case,
    Cases,
    Limit,
)

from .rule import Rule


@dataclass(frozen=True)
class ThirdsLine(Rule):
    rating = 2.6

    cells: Cells

    @abstractmethod
    def third(self, size: int, digit: int) -> int:
        """Which class a digit is in: 0, 1 or 2."""

    def thirds(self, size: int) -> list[Mask]:
        return [mask_of(d for d in range(1, size + 1) if self.third(size, d) == third) for third in range(3)]

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        # Cells one or two apart differ in class, so the classes repeat every three cells.
        filled = [(place, digits[cell]) for place, cell in enumerate(self.cells) if digits[cell]]
        matches = {(place % 3, self.third(grid.size, digit)) for place, digit in filled}
        return len(matches) == len(dict(matches)) == len({third for _, third in matches})

    def constraints(self, grid: Grid) -> Iterator[Limit]:
        cases = []
        for order in permutations(self.thirds(grid.size)):
            allowed = dict.fromkeys(self.cells, -1)
            for place, cell in enumerate(self.cells):
                allowed[cell] &= order[place % 3]
            cases.append(Case(allowed))
        yield Cases(self.own_cells, cases)

    def statements(self, grid: Grid) -> tuple[str, ...]:
        sets = listing("".join(SYMBOLS[d] for d in digits_of(mask)) for mask in self.thirds(grid.size))
        return (f"On {self.kind} lines, any three cells in a row hold one digit from each of {sets}.",)


class Entropic(ThirdsLine):
    kind, title = "entropic", "entropic lines"

    def third(self, size: int, digit: int) -> int:
        return (digit - 1) * 3 // size

    def check(self, grid: Grid, label: str) -> None:
        super().check(grid, label)
        if grid.size % 3:
            raise InputError(f"{label} (entropic) needs equal thirds, which {grid.size} digits do not make.")


class Modular(ThirdsLine):
    kind, title = "modular", "modular lines"

    def third(self, size: int, digit: int) -> int:
        return (digit - 1) % 3
