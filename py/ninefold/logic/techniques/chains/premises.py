"""What a chain may lean on beside its clauses: the clues, and the smaller sums that the rule of 45 adds."""

from collections.abc import Callable

from ninefold.basics.bits import CandidateSet, Digits, FactSet
from ninefold.constraints import Sum
from ninefold.constraints.watch import IMPOSSIBLE, PackedCell, Watch
from ninefold.logic.step import Fact, Picture, Tally
from ninefold.logic.techniques.sums.derived import sums_in
from ninefold.logic.techniques.sums.known import KnownSum
from ninefold.model.layout import Clue, Layout

_MOST_IN_DIFFERENCE = 3


class KnownClue:
    """A clue that is no cage, with as much of a `KnownSum` as a chain needs."""

    is_derived, reason = False, ""
    tallies: tuple[Tally, ...] = ()

    def __init__(self, layout: Layout, clue: Clue) -> None:
        self.limit, self.cells, self.place = clue.limit, clue.cells, clue.name
        self.facts: tuple[Fact, ...] = (clue.fact,)
        self.claim = clue.rule.claim(layout.grid, clue.cells)
        self.picture = Picture(areas=(clue.cells,))


class Premise(Watch):
    def __init__(
        self, index: int, known: KnownSum | KnownClue, cells: list[PackedCell], facts: FactSet
    ) -> None:
        super().__init__(known.limit, cells)
        self.index, self.known, self.facts = index, known, facts


class Premises:
    """Those of one position. A set of them has a bit for each."""

    def __init__(
        self, layout: Layout, digits: Digits, pack: Callable[[int], PackedCell], facts: list[Fact]
    ) -> None:
        """Adds the facts behind them to `facts`."""
        known: list[KnownSum | KnownClue] = []
        if layout.cages:
            sums = sums_in(layout, digits)
            known += sums.cages
            known += [
                each for each in sums.derived() if not each.minus or len(each.cells) <= _MOST_IN_DIFFERENCE
            ]
        self.have_sums = bool(known)
        """A Killer has hundreds, which makes it slow to follow, and unlike anything on the rating scale."""
        known += [
            KnownClue(layout, c) for c in layout.other_clues if not all(digits[cell] for cell in c.cells)
        ]
        cells = list(map(pack, range(layout.cell_count))) if known else []
        places: dict[Fact, int] = {}
        self.all: list[Premise] = []
        self._tiers: tuple[list[Premise], list[Premise]] = ([], [])
        for index, each in enumerate(known):
            cited = sum(1 << places.setdefault(fact, len(facts) + len(places)) for fact in each.facts)
            self.all.append(Premise(index, each, cells, cited))
            self._tiers[isinstance(each.limit, Sum) and not each.limit.distinct].append(self.all[-1])
        facts += places

    def resting_on(self, fact_set: FactSet) -> int:
        return sum(1 << each.index for each in self.all if each.facts & fact_set == each.facts)

    def touched(self, state: CandidateSet, settled: CandidateSet, in_force: int) -> list[Premise]:
        """Those in force whose cells differ between two states."""
        changed = state ^ settled
        return [each for each in self.all if each.members & changed and in_force >> each.index & 1]

    def ruled_out(self, state: CandidateSet, settled: list[CandidateSet], in_force: int) -> CandidateSet:
        """What the quick ones rule out, or else the slow. `settled` has the state that each last saw."""
        for index, tier in enumerate(self._tiers):
            lost, changed = 0, state ^ settled[index]
            settled[index] = state
            for premise in tier:
                if premise.members & changed and in_force >> premise.index & 1:
                    lost |= premise.ruled_out(state)
                    if lost == IMPOSSIBLE:
                        return lost
            if lost & state:
                return lost & state
        return 0
