"""The checker: a step is proved when its facts leave no way for a conclusion to be false.

It knows no technique. Beside the cited facts it uses only the candidates as they stand, one digit at most
in a cell, and no repeat among peers.
"""

from collections.abc import Iterable, Iterator

from ninefold.basics.bits import Candidate, CandidateSet, set_of, union
from ninefold.basics.work import Work
from ninefold.logic.candidates import Candidates
from ninefold.logic.step import CellFact, Fact, RuleSum, SideCase, Step, Tally
from ninefold.model.layout import Layout, RuleFact

from .arithmetic import Equation, equations_of
from .counting import Room
from .definitions import Definition, follows
from .packing import candidate_set, first_cell, rivals

# A whole house is mostly cited for its total alone, so its cells are the last place to look.
BACKGROUND = 0.001

COUNTED = range(8, 26)
"""For this many cells, and no other facts, counting is tried first. It is needless below, and slow above."""


def prove(candidates: Candidates, step: Step, budget: float = float("inf")) -> Work[bool]:
    """Whether the step follows from its facts. It counts as unproved after `budget` case splits."""
    layout = candidates.layout
    conclusions = step.place + step.eliminate
    if not conclusions or not all(_is_candidate(candidates, *each) for each in conclusions):
        return False
    if not all(_is_fact(layout, fact) for fact in step.because):
        return False
    if step.deadly and not _is_deadly(candidates, step.deadly):
        return False
    if layout.other_clues:
        step = step._replace(tallies=tuple(each for each in step.tallies if _is_sound(candidates, each)))
    equations = equations_of(candidates, step)
    if equations is None:
        return False
    cases = _Cases(candidates, step, equations, budget)
    live = live_set(candidates)
    # A candidate with its rivals gone is as good as placed: nothing that is left can clash with it.
    opposites = [live & ~candidate_set(layout, [each]) for each in step.place]
    opposites += [live & ~rivals(layout, candidate_set(layout, [each])) for each in step.eliminate]
    cells = set_of(fact.cell for fact in step.because if isinstance(fact, CellFact)) & candidates.open
    if cells.bit_count() == len(step.because) and len(step.because) in COUNTED:
        room = Room(layout, cells)
        opposites = [opposite for opposite in opposites if not room.is_short(opposite)]
    for opposite in opposites:
        if (yield from cases.can_hold(opposite, list(cases.weights), step.cases)):
            return False
    return True


def live_set(candidates: Candidates) -> CandidateSet:
    live = 0
    for spots in candidates.spots[:0:-1]:
        live = live << candidates.layout.cell_count | spots
    return live


def scope(layout: Layout, fact: Fact) -> CandidateSet:
    """Every candidate that a fact speaks of."""
    if isinstance(fact, CellFact):
        return first_cell(layout.size) << fact.cell
    if isinstance(fact, RuleFact):
        return first_cell(layout.size) * layout.clues[fact].cell_set
    if fact.digit:
        return set_of(fact.house) << (fact.digit - 1) * layout.cell_count
    return first_cell(layout.size) * set_of(fact.house)


class _Cases:
    """A search for any way to meet the facts. Each *clause* is a set of candidates, one of which holds."""

    def __init__(self, candidates: Candidates, step: Step, equations: list[Equation], budget: float) -> None:
        self.layout = layout = candidates.layout
        self.equations = equations[:]
        self.definitions: list[Definition] = []
        self.budget = budget
        self.weights: dict[CandidateSet, float] = {}
        """Each clause, and how often it has failed: splitting on those first keeps the search small."""
        for fact in step.because:
            if isinstance(fact, CellFact):
                self._require_cells(candidates, [fact.cell], 1)
            elif isinstance(fact, RuleFact):
                self._require_cells(candidates, layout.clues[fact].cells, 0.1)
                if not layout.clues[fact].total:
                    self.definitions.append(Definition(candidates, layout.clues[fact]))
                    self.equations += self.definitions[-1].equations
            else:
                placed = [candidates.digits[cell] for cell in fact.house]
                for digit in [fact.digit] if fact.digit else range(1, layout.size + 1):
                    if digit not in placed:
                        clause = scope(layout, fact._replace(digit=digit))
                        self._require(clause, 1 if fact.digit else BACKGROUND)
                if not fact.digit:
                    self._require_cells(candidates, fact.house, BACKGROUND)
        for equation in equations:
            self._require_cells(candidates, equation.cells, 1 if equation.derived else 0.1)
        if step.deadly:
            cells = first_cell(layout.size) * set_of(cell for cell, _ in step.deadly)
            self._require(cells & ~candidate_set(layout, step.deadly), 1)

    def _require(self, clause: CandidateSet, weight: float) -> None:
        self.weights[clause] = max(weight, self.weights.get(clause, 0))

    def _require_cells(self, candidates: Candidates, cells: Iterable[int], weight: float) -> None:
        for cell in cells:
            if not candidates.digits[cell]:
                self._require(first_cell(self.layout.size) << cell, weight)

    def can_hold(
        self, live: CandidateSet, clauses: list[CandidateSet], advice: tuple[SideCase, ...] = ()
    ) -> Work[bool]:
        """Splits on each case that is advised, and then as it sees fit. Bad advice only wastes its time."""
        advised = iter(advice)
        while True:
            live, clauses = self._follow(live, clauses)
            while (
                self.definitions and live >= 0 and (lost := (yield from self._against_rules(live, clauses)))
            ):
                live, clauses = (-1, []) if lost < 0 else self._follow(live ^ lost, clauses)
            if live < 0:
                return False
            self.budget -= 1
            if not clauses or self.budget < 0:
                return True
            yield None
            choice, inner = self._next_case(live, clauses, advised)
            if (yield from self.can_hold(live & ~rivals(self.layout, choice), clauses, inner)):
                return True
            live ^= choice

    def _against_rules(self, live: CandidateSet, clauses: list[CandidateSet]) -> Work[CandidateSet]:
        """What one of the cited rules takes from the candidates that matter; -1 if one cannot be met."""
        for definition in self.definitions:
            if not (yield from definition.can_be_met(live)):
                self._blame(definition.cells)
                return -1
        among = union(clauses)
        for definition in self.definitions:
            if lost := (yield from definition.ruled_out(live, among)):
                return lost
        yield None
        return 0

    def _blame(self, cells: list[int]) -> None:
        for cell in cells:
            self.weights[first_cell(self.layout.size) << cell] += 1

    def _next_case(
        self, live: CandidateSet, clauses: list[CandidateSet], advised: Iterator[SideCase]
    ) -> tuple[CandidateSet, tuple[SideCase, ...]]:
        for cell, digit, inner in advised:
            if choice := live & candidate_set(self.layout, [(cell, digit)]):
                return choice, inner
        weights = self.weights
        options = live & min(clauses, key=lambda clause: ((clause & live).bit_count() - 1) / weights[clause])
        return options & -options, ()

    def _follow(
        self, live: CandidateSet, clauses: list[CandidateSet]
    ) -> tuple[CandidateSet, list[CandidateSet]]:
        """Take all that is forced, by the checker's own singles. Gives what is left, -1 on a failure."""
        while True:
            while tight := [clause for clause in clauses if (clause & live).bit_count() < 2]:
                clauses = clauses[:]
                for clause in tight:
                    if not clause & live:
                        self.weights[clause] += 1
                        return -1, []
                    live &= ~rivals(self.layout, clause & live)
                    clauses.remove(clause)
            before = live
            for equation in self.equations:
                if (live := equation.narrow(live)) < 0:
                    self._blame(equation.cells)
                    return -1, []
            if live == before:
                return live, clauses


def _is_candidate(candidates: Candidates, cell: int, digit: int) -> bool:
    return 0 < digit <= candidates.layout.size and cell >= 0 and bool(candidates.spots[digit] >> cell & 1)


def _is_fact(layout: Layout, fact: Fact) -> bool:
    if isinstance(fact, CellFact):
        return 0 <= fact.cell < layout.cell_count
    if isinstance(fact, RuleFact):
        return fact in layout.clues
    houses = layout.houses_of[fact.house[0]] if fact.house and 0 <= fact.house[0] < layout.cell_count else ()
    return 0 <= fact.digit <= layout.size and any(house.cells == fact.house for house in houses)


def _is_sound(candidates: Candidates, tally: Tally) -> bool:
    sums = [each for each, _ in tally if isinstance(each, RuleSum)]
    return all(each.fact in candidates.layout.clues and follows(candidates, each) for each in sums)


def _is_deadly(candidates: Candidates, deadly: tuple[Candidate, ...]) -> bool:
    """Whether a solution that kept to these digits would stay one with every cell's two digits swapped.

    It would if each group has each digit in none or two of the cells, so that it holds the same digits either
    way, and no other rule touches them. A proper puzzle has no second solution, so one of the cells must hold
    something else.
    """
    layout = candidates.layout
    pairs = set(deadly)
    cells = [cell for cell, _ in pairs]
    if not candidates.unique or any(cells.count(cell) != 2 or candidates.digits[cell] for cell in cells):
        return False
    if set_of(cells) & ~layout.swappable:
        return False
    for digit in {digit for _, digit in pairs}:
        spots = set_of(cell for cell, other in pairs if other == digit)
        if any((group.cell_set & spots).bit_count() not in (0, 2) for group in layout.groups):
            return False
    return True
