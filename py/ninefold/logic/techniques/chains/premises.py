"""What a chain may lean on beside its clauses: the clues, and the smaller sums that the rule of 45 adds."""

from ninefold.basics.bits import CandidateSet, Digits, FactSet, bits_of, set_of
from ninefold.basics.words import cell_names
from ninefold.basics.work import finish
from ninefold.constraints import Sum
from ninefold.constraints.watch import IMPOSSIBLE, Watch
from ninefold.logic.step import CellFact, Fact, HouseFact, Picture, Tally
from ninefold.logic.techniques.sums.derived import sums_in
from ninefold.logic.techniques.sums.joining import handy_joint_sums
from ninefold.logic.techniques.sums.known import KnownSum
from ninefold.logic.techniques.sums.rule_sums import JointSum
from ninefold.model.layout import Clue, Layout, RuleFact

from .extremes import extreme_sums
from .numbering import number_of
from .watches import watches_of

_MOST_IN_DIFFERENCE = 3
_MOST_HANDY_CELLS = 4


class KnownClue:
    """A clue that is no cage, with as much of a `KnownSum` as a chain needs."""

    is_derived, reason = False, ""
    tallies: tuple[Tally, ...] = ()

    def __init__(self, layout: Layout, clue: Clue) -> None:
        self.limit, self.cells = clue.limit, clue.cells
        self.place = clue.name + f" (at {cell_names(layout.size, clue.cells)})" * bool(clue.fact.cells)
        self.facts: tuple[Fact, ...] = (clue.fact,)
        self.claim = clue.rule.claim(layout.grid, clue.cells)
        self.picture = Picture(areas=(clue.cells,))


class Premise:
    def __init__(
        self, index: int, known: KnownSum | KnownClue, watch: Watch, present: CandidateSet, facts: FactSet
    ) -> None:
        self.index, self.known, self.facts = index, known, facts
        self.ruled_out = watch.ruled_out
        self.members = watch.members & present
        self.is_slow = isinstance(known.limit, Sum) and not known.limit.distinct
        self.by_cell: list[CandidateSet] = []
        """The members, cell by cell."""


class Premises:
    """Those of one position. A set of them has a bit for each."""

    def __init__(self, layout: Layout, digits: Digits, present: CandidateSet, facts: list[Fact]) -> None:
        """Adds the facts behind them to `facts`, which has those of the clauses."""
        known: list[KnownSum | KnownClue] = []
        if layout.cages:
            sums = sums_in(layout, digits)
            known += sums.cages
            known += [
                each for each in sums.derived() if not each.minus or len(each.cells) <= _MOST_IN_DIFFERENCE
            ]
        self.have_sums = bool(known)
        """A Killer has scores, which makes it slow to follow, and unlike anything on the rating scale."""
        known += [
            KnownClue(layout, c) for c in layout.other_clues if not all(digits[cell] for cell in c.cells)
        ]
        if layout.other_clues:
            known += finish(handy_joint_sums(layout, digits))
        self.rated = (1 << len(known)) - 1
        """The set of those that ratings use."""
        extreme = extreme_sums(layout, digits) if layout.cages else []
        known += extreme
        watches = watches_of(layout).on([each.limit for each in known], digits) if known else []
        places: dict[Fact, int] = {}
        self.all: list[Premise] = []
        for index, (each, watch) in enumerate(zip(known, watches, strict=True)):
            cited = sum(1 << places.setdefault(fact, len(facts) + len(places)) for fact in each.facts)
            premise = Premise(index, each, watch, present, cited)
            cells = (present & layout.all_digits << number_of(layout, cell, 1) for cell in each.cells)
            premise.by_cell = [cell for cell in cells if cell]
            self.all.append(premise)
        self.handy = set_of(
            each.index
            for each in self.all
            if not each.is_slow
            or len(each.known.cells) <= _MOST_HANDY_CELLS
            or each.known in extreme
            or isinstance(each.known, KnownClue | JointSum)
        )
        """The set of those that hints use. Other long sums are slow to work out, and seldom tell anything."""
        self._tiers: dict[int, tuple[list[Premise], list[Premise]]] = {}
        self._clause_count = len(facts)
        clauses = {fact: 1 << index for index, fact in enumerate(facts)} if places else {}
        self._implied = [sum(clauses.get(part, 0) for part in _parts(layout, fact)) for fact in places]
        facts += places

    def without_implied(self, fact_set: FactSet) -> FactSet:
        """Leaves out the clauses that a cage, a clue or a whole house among the facts says already."""
        for index in bits_of(fact_set >> self._clause_count):
            fact_set &= ~self._implied[index]
        return fact_set

    def in_tiers(self, in_force: int) -> tuple[list[Premise], list[Premise]]:
        """A set of premises, as the quick and the slow."""
        if in_force not in self._tiers:
            chosen = [self.all[index] for index in bits_of(in_force)]
            self._tiers[in_force] = [p for p in chosen if not p.is_slow], [p for p in chosen if p.is_slow]
        return self._tiers[in_force]

    def resting_on(self, fact_set: FactSet) -> int:
        return sum(1 << each.index for each in self.all if each.facts & fact_set == each.facts)

    def touched(self, state: CandidateSet, settled: CandidateSet, in_force: int) -> list[Premise]:
        """Those in force whose cells differ between two states."""
        changed = state ^ settled
        return [each for each in self.all if each.members & changed and in_force >> each.index & 1]

    def ruled_out(self, state: CandidateSet, settled: list[CandidateSet], in_force: int) -> CandidateSet:
        """What the quick ones rule out, or else the slow. `settled` has the state that each last saw."""
        for index, tier in enumerate(self.in_tiers(in_force)):
            lost, changed = 0, state ^ settled[index]
            settled[index] = state
            for premise in tier:
                if premise.members & changed:
                    lost |= premise.ruled_out(state)
                    if lost == IMPOSSIBLE:
                        return lost
            if lost & state:
                return lost & state
        return 0


def _parts(layout: Layout, fact: Fact) -> list[Fact]:
    """A clue says that each of its cells is filled, and a whole house that it has each digit."""
    if isinstance(fact, RuleFact):
        return [CellFact(cell) for cell in layout.clues[fact].cells]
    if isinstance(fact, HouseFact):
        return [HouseFact(fact.house, digit) for digit in range(1, layout.size + 1)]
    return []
