"""What holds between neighbours where nothing is marked."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from ninefold.basics.grid import Grid
from ninefold.basics.inputs import InputError, quoted
from ninefold.basics.words import listing
from ninefold.constraints import (
    Limit,
    pairs,
)

from .marks import BlackDot, Mark, V, WhiteDot, X
from .rule import Rule

_MARKS: dict[str, Mark] = {kind.kind: kind(()) for kind in (WhiteDot, BlackDot, X, V)}


class NeighbourRule(Rule):
    cell_fields = ()
    rating = 2.0
    _marked: frozenset[tuple[int, ...]] = frozenset()

    @abstractmethod
    def passes(self, first: int, second: int) -> bool:
        """Whether two digits may be neighbours."""

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        return all(
            self.passes(digit, digits[other]) or (cell, other) in self._marked
            for cell, digit in enumerate(digits)
            if digit
            for other in (grid.step(cell, 0, 1), grid.step(cell, 1, 0))
            if other and digits[other]
        )

    def constraints(self, grid: Grid) -> Iterator[Limit]:
        return pairs(grid.size, (edge for edge in grid.edges if edge not in self._marked), self.passes)


@dataclass(frozen=True)
class NonConsecutive(NeighbourRule):
    kind = "non-consecutive"
    title = "the non-consecutive rule"

    def passes(self, first: int, second: int) -> bool:
        return abs(first - second) != 1

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return ("Two cells that share an edge never hold digits that differ by 1.",)


@dataclass(frozen=True)
class AllGiven(NeighbourRule):
    kind = "all-given"
    title = "the rule that all marks are given"

    of: tuple[str, ...]

    def passes(self, first: int, second: int) -> bool:
        return not any(_MARKS[kind].passes(first, second) for kind in self.of)

    def among(self, rules: Sequence[Rule]) -> Self:
        told = type(self)(self.of)
        marked = frozenset(tuple(sorted(rule.own_cells)) for rule in rules if rule.kind in self.of)
        object.__setattr__(told, "_marked", marked)
        return told

    def statements(self, grid: Grid) -> tuple[str, ...]:
        marks = listing(_MARKS[kind].title for kind in self.of)
        return (f"All possible {marks} are given: neighbours without one could not have one.",)

    def check(self, grid: Grid, label: str) -> None:
        if strange := [kind for kind in self.of or ("",) if kind not in _MARKS]:
            kinds = listing(map(quoted, _MARKS), "or")
            raise InputError(f'{label} (all-given) has {quoted(strange[0])} in "of", which takes {kinds}.')
