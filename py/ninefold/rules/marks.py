"""A mark on the edge between two cells: a dot, an X, a V or a greater-than sign."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import ClassVar

from ninefold.basics.bits import Cells
from ninefold.basics.grid import Grid
from ninefold.basics.inputs import InputError
from ninefold.basics.words import cell_names, clauses, counted, listing, spelt, valued, values
from ninefold.constraints import Limit, Pair, Sum

from .partners import beside, broken, partnered, why_beside
from .phrases import bounded, differing
from .rule import Faults, Rule, entered, filled
from .scene import LEAST, MOST, Idea, Ideas, Scene, beyond


@dataclass(frozen=True)
class Mark(Rule):
    rating = 1.3

    cells: Cells

    @abstractmethod
    def passes(self, first: int, second: int) -> bool:
        """Whether two digits may stand on either side."""

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        first, second = (digits[cell] for cell in self.cells)
        return not (first and second) or self.passes(first, second)

    def constraints(self, grid: Grid) -> Iterator[Limit]:
        yield Pair(grid.size, (self.cells[0], self.cells[1]), self.passes)

    def check(self, grid: Grid, label: str) -> None:
        super().check(grid, label)
        if len(self.cells) != 2:
            raise InputError(f"{label} ({self.kind}) has {counted(len(self.cells), 'cell')}, but needs 2.")
        if not grid.touch(*self.cells):
            between = cell_names(grid.size, self.cells)
            raise InputError(f"{label} ({self.kind}) is between {between}, which do not share an edge.")

    def name(self, grid: Grid) -> str:
        return f"the {self.noun} between {cell_names(grid.size, sorted(self.cells))}"

    def ideas(self, scene: Scene) -> Ideas:
        size = scene.grid.size
        if scene.bare and (idea := scene.leaving(dict.fromkeys(self.cells, partnered(size, self.passes)))):
            pairs = [self.written(*two) for two in combinations(range(1, size + 1), 2) if self.passes(*two)]
            why = f"The two can only be {listing(pairs, 'or')}, so neither is {values(idea.lost)}."
            yield idea.because(self.opening(scene), why)
        for source, other in (self.cells, self.cells[::-1]):
            if idea := beside(scene, self.passes, source, [other]):
                yield idea.because(self.opening(scene), why_beside(idea, self.passes))

    def written(self, low: int, high: int) -> str:
        return f"{low} with {high}"

    def clash(self, first: int, second: int) -> str:
        """What is wrong with two digits that do not pass."""
        return "are not such a pair"

    def faults(self, grid: Grid, cells: Cells, digits: Sequence[int]) -> Faults:
        found = broken(grid, digits, [(cells[0], cells[1])], self.passes, self.clash)
        return (self.fault(grid, *each) for each in found)


@dataclass(frozen=True)
class Dot(Mark):
    usual: ClassVar[int]

    value: int | None = None
    """The number written on it, if it is not the usual one."""

    def __post_init__(self) -> None:
        if self.value == self.usual:
            object.__setattr__(self, "value", None)

    def check(self, grid: Grid, label: str) -> None:
        super().check(grid, label)
        most = grid.size + self.usual - 2
        if self.value is not None and not self.usual <= self.value <= most:
            raise InputError(f"{label} ({self.kind}) has the value {self.value}, not {self.usual} to {most}.")


class WhiteDot(Dot):
    kind, title, noun, usual = "white-dot", "white dots", "white dot", 1

    def passes(self, first: int, second: int) -> bool:
        return abs(first - second) == (self.value or self.usual)

    def statements(self, grid: Grid) -> tuple[str, ...]:
        if self.value:
            return ("Digits on either side of a numbered white dot differ by its number.",)
        return ("Digits on either side of a white dot differ by 1.",)

    def demand(self, grid: Grid, name: str, must: str = "") -> str:
        return f"the digits beside {name} {must}differ by {self.value or self.usual}"

    def clash(self, first: int, second: int) -> str:
        return differing(first, second)

    def misreadings(self, grid: Grid) -> dict[Rule, str]:
        return {} if self.value else {BlackDot(self.cells): f"Change {self.name(grid)} to black"}


class BlackDot(Dot):
    kind, title, noun, usual = "black-dot", "black dots", "black dot", 2

    def passes(self, first: int, second: int) -> bool:
        return max(first, second) == min(first, second) * (self.value or self.usual)

    def statements(self, grid: Grid) -> tuple[str, ...]:
        if self.value:
            return ("On either side of a numbered black dot, one digit is that many times the other.",)
        return ("On either side of a black dot, one digit is twice the other.",)

    def demand(self, grid: Grid, name: str, must: str = "") -> str:
        times = f"{spelt(self.value)} times" if self.value else "twice"
        return f"one digit beside {name} {'must be' if must else 'is'} {times} the other"

    def misreadings(self, grid: Grid) -> dict[Rule, str]:
        return {} if self.value else {WhiteDot(self.cells): f"Change {self.name(grid)} to white"}


class Numeral(Mark):
    total: ClassVar[int]

    def passes(self, first: int, second: int) -> bool:
        return first + second == self.total

    def constraints(self, grid: Grid) -> Iterator[Limit]:
        yield Sum(grid.size, self.cells, self.total)

    def demand(self, grid: Grid, name: str, must: str = "") -> str:
        return f"the digits beside {name} {must}add up to {self.total}"

    def written(self, low: int, high: int) -> str:
        return f"{low}+{high}"

    def clash(self, first: int, second: int) -> str:
        return f"add up to {first + second}"


class X(Numeral):
    kind, title, noun, total = "x", "X marks", "X", 10

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return ("Digits on either side of an X add up to 10.",)

    def misreadings(self, grid: Grid) -> dict[Rule, str]:
        return {V(self.cells): f"Change {self.name(grid)} to a V"}


class V(Numeral):
    kind, title, noun, total = "v", "V marks", "V", 5

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return ("Digits on either side of a V add up to 5.",)

    def misreadings(self, grid: Grid) -> dict[Rule, str]:
        return {X(self.cells): f"Change {self.name(grid)} to an X"}


class GreaterThan(Mark):
    kind, title, noun = "greater-than", "greater-than signs", "sign"

    def passes(self, first: int, second: int) -> bool:
        return first > second

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return ("A sign between two cells points at the smaller digit.",)

    def demand(self, grid: Grid, name: str, must: str = "") -> str:
        return f"{name} {'must point' if must else 'points'} at the smaller digit"

    def claim(self, grid: Grid, cells: Cells) -> str:
        return f"the sign makes {grid.name(cells[0])} greater than {grid.name(cells[1])}"

    def misreadings(self, grid: Grid) -> dict[Rule, str]:
        return {self.changed(cells=self.cells[::-1]): f"Turn {self.name(grid)} round"}

    def ideas(self, scene: Scene) -> Ideas:
        (larger, smaller), top = self.cells, scene.grid.size
        floor, ceiling = scene.end(smaller, LEAST) + 1, scene.end(larger, MOST) - 1
        keep = {larger: beyond(floor, LEAST), smaller: beyond(ceiling, MOST)}
        if scene.bare and (idea := scene.leaving(keep, self.cells)):
            ends = {larger: "the lowest digit, 1", smaller: f"the highest digit, {valued(top)}"}
            nots = [f"{idea.call(cell)} cannot be {ends[cell]}" for cell in idea.marked]
            yield idea.because(self._shown(idea), f"So {clauses(nots)}.")
        for cell, source, end, bound in ((larger, smaller, LEAST, floor), (smaller, larger, MOST, ceiling)):
            if idea := scene.leaving({cell: keep[cell]}, [source]):
                follows = f"As {idea.state(source, end)}, {idea.are(cell)} {bounded(top, bound, end)}."
                yield idea.because(self._shown(idea), follows)

    def _shown(self, idea: Idea) -> str:
        return f"The sign shows that {idea.are(self.cells[0])} greater than {idea.call(self.cells[1])}."

    def faults(self, grid: Grid, cells: Cells, digits: Sequence[int]) -> Faults:
        larger, smaller = cells
        if (digits[larger] or grid.size) > (digits[smaller] or 1):
            return
        if digits[larger] and digits[smaller]:
            why = f"{entered(grid, digits, smaller)} is not less than {entered(grid, digits, larger)}"
        else:
            way = "less" if digits[larger] else "greater"
            why = f"no digit is {way} than {entered(grid, digits, *filled(cells, digits))}"
        yield self.fault(grid, filled(cells, digits), why)
