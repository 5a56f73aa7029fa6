"""The digits between a line's lowest and highest add up to its clue."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Self

from ninefold.basics.bits import Cells
from ninefold.basics.digits import SYMBOLS, mask_of
from ninefold.basics.grid import Grid
from ninefold.basics.words import valued
from ninefold.constraints import Case, Cases, Limit, Sum

from .crusts import Crusts, spans_of
from .outside import OutsideClue, can_total, spare_digits
from .rule import Faults, entered, filled, repeats
from .scene import Ideas, Scene
from .totals import unreachable


@dataclass(frozen=True)
class Sandwich(OutsideClue):
    kind = "sandwich"
    title = "sandwiches"
    noun = "sandwich"
    rating = 1.4

    sum: int

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        line = [digits[cell] for cell in self.cells]
        crusts = [place for place, digit in enumerate(line) if digit in (1, grid.size)]
        free = [place for place, digit in enumerate(line) if not digit]
        spare = spare_digits(grid.size, [*line, 1, grid.size])
        for more in combinations(free, 2 - len(crusts)) if len(crusts) <= 2 else ():
            start, end = sorted([*crusts, *more])
            if can_total(line[start + 1 : end], spare, self.sum):
                return True
        return False

    def constraints(self, grid: Grid) -> Iterator[Limit]:
        size, cells = grid.size, self.cells
        crust, cases = mask_of((1, size)), []
        for span in spans_of(cells, self.sum):
            allowed = dict.fromkeys(cells, ~crust) | dict.fromkeys(span.crusts, crust)
            sums = (Sum(size, *side) for side in span.sides if side[0])
            cases.append(Case(allowed, [Sum(size, span.crusts, size + 1), *sums]))
        yield Cases(cells, cases)

    def statements(self, grid: Grid) -> tuple[str, ...]:
        top = SYMBOLS[grid.size]
        return (f"A sandwich clue is the total of the digits between the 1 and the {top} in its line.",)

    def check(self, grid: Grid, label: str) -> None:
        super().check(grid, label)
        self.check_number(label, 0, sum(range(2, grid.size)))

    def place(self, grid: Grid) -> str:
        return f"in {self.line(grid)}"

    def demand(self, grid: Grid, name: str, must: str = "") -> str:
        crusts = f"1 and {valued(grid.size)}"
        if not self.sum:
            return f"{name} {'must put' if must else 'puts'} the {crusts} side by side"
        return f"{name} {'must total' if must else 'totals'} {self.sum} in the cells between its {crusts}"

    def moved(self, targets: Mapping[int, int]) -> Self:
        """It reads the same from either end, and is looked for above or on the left."""
        return self.changed(cells=tuple(sorted(targets[cell] for cell in self.cells)))

    def ideas(self, scene: Scene) -> Ideas:
        return Crusts(scene, self.sum, self.opening(scene)).ideas()

    def listings(self, scene: Scene) -> Ideas:
        return Crusts(scene, self.sum, self.opening(scene)).listings()

    def faults(self, grid: Grid, cells: Cells, digits: Sequence[int]) -> Faults:
        ends = [place for place, cell in enumerate(cells) if digits[cell] in (1, grid.size)]
        if repeats(cells, digits):
            return
        if len(ends) < 2:
            yield from super().faults(grid, cells, digits)
            return
        crusts, inside = (cells[ends[0]], cells[ends[1]]), cells[ends[0] + 1 : ends[1]]
        if bool(inside) != bool(self.sum):
            why = f"{entered(grid, digits, *crusts)} are {'apart' if inside else 'side by side'}"
            yield self.fault(grid, crusts, why)
        elif inside and (why := unreachable(Scene.of_digits(grid, cells, digits), inside, [self.sum])):
            marked = filled(crusts + inside + self.culprits(grid, cells, digits), digits)
            yield self.fault(grid, marked, f"the cell{'s' * (len(inside) > 1)} between them {why}")
