"""A mark on the edge between two cells: a dot, an X, a V or a greater-than sign."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from ninefold.basics.bits import Cells
from ninefold.basics.grid import Grid
from ninefold.basics.inputs import InputError
from ninefold.basics.words import cell_names, counted
from ninefold.constraints import (
    Limit,
    Pair,
    Sum,
)

from .rule import Rule


@dataclass(frozen=True)
class Mark(Rule):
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
        if sum(map(abs, grid.offset(*self.cells))) != 1:
            between = cell_names(grid.size, self.cells)
            raise InputError(f"{label} ({self.kind}) is between {between}, which do not share an edge.")


@dataclass(frozen=True)
class Dot(Mark):
    rating = 1.8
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
    kind, title, usual = "white-dot", "white dots", 1

    def passes(self, first: int, second: int) -> bool:
        return abs(first - second) == (self.value or self.usual)

    def statements(self, grid: Grid) -> tuple[str, ...]:
        if self.value:
            return ("Digits on either side of a numbered white dot differ by its number.",)
        return ("Digits on either side of a white dot differ by 1.",)


class BlackDot(Dot):
    kind, title, usual = "black-dot", "black dots", 2

    def passes(self, first: int, second: int) -> bool:
        return max(first, second) == min(first, second) * (self.value or self.usual)

    def statements(self, grid: Grid) -> tuple[str, ...]:
        if self.value:
            return ("On either side of a numbered black dot, one digit is that many times the other.",)
        return ("On either side of a black dot, one digit is twice the other.",)


class Numeral(Mark):
    rating = 1.6
    total: ClassVar[int]

    def passes(self, first: int, second: int) -> bool:
        return first + second == self.total

    def constraints(self, grid: Grid) -> Iterator[Limit]:
        yield Sum(grid.size, self.cells, self.total)


class X(Numeral):
    kind, title, total = "x", "X marks", 10

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return ("Digits on either side of an X add up to 10.",)


class V(Numeral):
    kind, title, total = "v", "V marks", 5

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return ("Digits on either side of a V add up to 5.",)


class GreaterThan(Mark):
    kind, title, rating = "greater-than", "greater-than signs", 1.4

    def passes(self, first: int, second: int) -> bool:
        return first > second

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return ("A sign between two cells points at the smaller digit.",)
