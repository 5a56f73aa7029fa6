"""What holds between neighbours where nothing is marked."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from typing import Self

from ninefold.basics.bits import Cells
from ninefold.basics.digits import digits_of
from ninefold.basics.grid import Grid
from ninefold.basics.inputs import InputError, quoted
from ninefold.basics.words import cell_names, listing, some
from ninefold.constraints import Limit, pairs

from .marks import BlackDot, Mark, V, WhiteDot, X
from .partners import beside
from .rule import Faults, Rule, entered, filled
from .scene import Idea, Ideas, Scene

_MARKS: dict[str, Mark] = {kind.kind: kind(()) for kind in (WhiteDot, BlackDot, X, V)}
_NEVER = {
    "white-dot": "differ by 1",
    "black-dot": "hold a digit and its double",
    "x": "add up to 10",
    "v": "add up to 5",
}


class NeighbourRule(Rule):
    cell_fields = ()
    rating = 1.4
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

    @abstractmethod
    def offence(self, idea: Idea) -> str:
        """What the digits that an idea rules out would do beside its cell."""

    def ideas(self, scene: Scene) -> Ideas:
        """The scene is one cell with its neighbours, or any two neighbours."""
        for source in scene.cells:
            others = [cell for cell in scene.cells if scene.grid.touch(source, cell)]
            if idea := beside(scene, self.passes, source, others):
                repeat = "repeat it or " * bool(idea.lost & scene.masks[source])
                lead = idea.state(source) + (
                    ", and" if scene.masks[source].bit_count() == 1 else ". Whichever it is,"
                )
                why = f"{lead} {some(idea.lost)} next to it would {repeat}{self.offence(idea)}."
                yield idea.because(self.premise(idea), why)

    def premise(self, idea: Idea) -> str:
        return self.statements(idea.scene.grid)[0]

    @abstractmethod
    def breach(self, named: str, first: int, second: int) -> str:
        """The sentence for two neighbours that do not pass."""

    def faults(self, grid: Grid, cells: Cells, digits: Sequence[int]) -> Faults:
        for edge in combinations(sorted(filled(cells, digits)), 2):
            first, second = digits[edge[0]], digits[edge[1]]
            unmarked = grid.touch(*edge) and edge not in self._marked
            if unmarked and first != second and not self.passes(first, second):
                yield edge, self.breach(entered(grid, digits, *edge), first, second)


@dataclass(frozen=True)
class NonConsecutive(NeighbourRule):
    kind = "non-consecutive"
    title = "the non-consecutive rule"

    def passes(self, first: int, second: int) -> bool:
        return abs(first - second) != 1

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return ("Two cells that share an edge never hold digits that differ by 1.",)

    def claim(self, grid: Grid, cells: Cells) -> str:
        return f"the neighbours {cell_names(grid.size, cells)} cannot differ by 1"

    def offence(self, idea: Idea) -> str:
        return "differ from it by 1"

    def breach(self, named: str, first: int, second: int) -> str:
        return f"Cells that share an edge must not differ by 1, but {named} do."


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
        never = listing((_NEVER[kind] for kind in self._kinds), "or")
        return (f"All {self._titles} are given: two neighbours without one never {never}.",)

    @property
    def _kinds(self) -> list[str]:
        return [kind for kind in _MARKS if kind in self.of]

    @property
    def _titles(self) -> str:
        return listing(_MARKS[kind].title for kind in self._kinds)

    def name(self, grid: Grid) -> str:
        return f"the rule that all {self._titles} are given"

    @property
    def short_name(self) -> str:
        return f"the lack of a {'mark' if 'x' in self.of or 'v' in self.of else 'dot'}"

    def claim(self, grid: Grid, cells: Cells) -> str:
        marks = listing((_MARKS[kind].noun for kind in self._kinds), "or")
        return f"{cell_names(grid.size, cells)} have no {marks} between them"

    def premise(self, idea: Idea) -> str:
        others = idea.call(*idea.marked, joiner="or")
        return (
            f"All {self._titles} are given, and there is none between {idea.call(*idea.shaded)} and {others}."
        )

    def offence(self, idea: Idea) -> str:
        held = digits_of(idea.scene.masks[idea.shaded[0]])
        return f"need {self._needed(product(held, digits_of(idea.lost)))}"

    def _needed(self, pairs: Iterable[tuple[int, int]]) -> str:
        """The marks that these pairs of digits call for."""
        needed = {kind for a, b in pairs for kind in self.of if a != b and _MARKS[kind].passes(a, b)}
        return listing(
            (f"{'an' if kind == 'x' else 'a'} {_MARKS[kind].noun}" for kind in _MARKS if kind in needed), "or"
        )

    def breach(self, named: str, first: int, second: int) -> str:
        needed = self._needed([(first, second)])
        return f"All {self._titles} are given, but {named} would need {needed} between them."

    def check(self, grid: Grid, label: str) -> None:
        kinds = listing(map(quoted, _MARKS), "or")
        if not self.of:
            raise InputError(f'{label} (all-given) has nothing in "of", which takes {kinds}.')
        if strange := [kind for kind in self.of if kind not in _MARKS]:
            raise InputError(f'{label} (all-given) has {quoted(strange[0])} in "of", which takes {kinds}.')
