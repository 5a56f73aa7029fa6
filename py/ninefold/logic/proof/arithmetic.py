"""What cited sums and whole houses say about totals. The checker has arithmetic of its own on purpose."""

from collections import Counter
from itertools import combinations, product

from ninefold.basics.bits import CandidateSet, set_of, union
from ninefold.basics.tables import tabled
from ninefold.logic.candidates import Candidates
from ninefold.logic.step import HouseFact, RuleSum, Step, Tally
from ninefold.model.layout import Layout, RuleFact

DigitSets = int
"""Sets of digits: the set whose mask is m is at bit m, so adding a digit to all of them is one shift."""


class Equation:
    """The total that a tally leaves for its empty cells, once the cells that cancel are gone."""

    def __init__(self, candidates: Candidates, tally: Tally) -> None:
        layout = candidates.layout
        self.derived = len(tally) > 1
        self.total = 0
        counts: Counter[int] = Counter()
        for fact, times in tally:
            if isinstance(fact, RuleSum):
                self.total += times * fact.total
                counts.update({cell: times * weight for cell, weight in fact.terms})
                continue
            if isinstance(fact, RuleFact):
                total, cells = layout.clues[fact].total, layout.clues[fact].cells
            else:
                total, cells = layout.house_total, fact.house
            self.total += times * total
            counts.update(dict.fromkeys(cells, times))
        self.total -= sum(times * candidates.digits[cell] for cell, times in counts.items())
        self.cells = sorted(cell for cell, times in counts.items() if times and not candidates.digits[cell])

        # Cells that see each other are added up together, so that no total relies on a repeat among them.
        groups: list[tuple[int, list[int]]] = []
        has_rules = any(isinstance(fact, RuleSum) for fact, _ in tally)
        for cell in _crowds_first(layout, self.cells, counts) if has_rules else self.cells:
            for times, group in groups:
                if times == counts[cell] and not set_of(group) & ~layout.peer_sets[cell]:
                    group.append(cell)
                    break
            else:
                groups.append((counts[cell], [cell]))
        self._groups = [(times, _Group(layout, group)) for times, group in groups]
        self.scope = _digit_runs(layout.size).first_cell * set_of(self.cells)
        self._kept: dict[CandidateSet, CandidateSet] = {}

    def narrow(self, live: CandidateSet) -> CandidateSet:
        """The candidates less those that clash with every way to reach the total; -1 if there is none."""
        own = live & self.scope
        kept = self._kept.get(own)
        if kept is None:
            kept = self._kept[own] = self._allowed(own)
            if kept:
                self._kept[own & kept] = kept
        return live & kept if kept else -1

    def _allowed(self, own: CandidateSet) -> CandidateSet:
        """Everything but what is ruled out, or 0 if there is no way."""
        fillings = [group.fillings(own) for _, group in self._groups]
        if not self._groups:
            return 0 if self.total else -1
        if len(self._groups) == 1:  # A cage, mostly, which needs none of the adding below.
            times, group = self._groups[0]
            sets = 0 if self.total % times else fillings[0][-1] & group.totals.get(self.total // times, 0)
            return ~group.ruled_out(own, fillings[0], sets) if sets else 0
        worths = [
            {times * total: sets for total, sets in group.by_total(filling[-1])}
            for (times, group), filling in zip(self._groups, fillings, strict=True)
        ]
        # What the groups before each one can make; then, going back, what they must.
        reached = [{0}]
        for worth in worths[:-1]:
            reached.append({total + amount for total in reached[-1] for amount in worth})
        wanted, unusable = {self.total}, 0
        for (_, group), filling in zip(self._groups[::-1], fillings[::-1], strict=True):
            worth, before = worths.pop(), reached.pop()
            ways = [(total - part, part) for total in wanted for part in worth if total - part in before]
            if not ways:
                return 0
            wanted = {earlier for earlier, _ in ways}
            unusable |= group.ruled_out(own, filling, union(worth[part] for _, part in ways))
        return ~unusable


def _crowds_first(layout: Layout, cells: list[int], counts: Counter[int]) -> list[int]:
    """Cells in an order that makes large groups, since those give the closest bounds."""
    ordered: list[int] = []
    while left := [cell for cell in cells if cell not in ordered]:
        crowds = [[cell] for cell in left]
        for crowd, cell in product(crowds, left):
            if counts[cell] == counts[crowd[0]] and not set_of(crowd) & ~layout.peer_sets[cell]:
                crowd.append(cell)
        largest = max(crowds, key=len)
        ordered += largest
    return ordered


class _Group:
    """Cells that all see each other, filled in turn. Ways that have used the same digits merge."""

    def __init__(self, layout: Layout, cells: list[int]) -> None:
        self._cells, self._peer_sets = cells, layout.peer_sets
        self._runs = _digit_runs(layout.size)
        self.totals = _sets_by_total(layout.size, len(cells))

    def fillings(self, live: CandidateSet) -> list[DigitSets]:
        """What can fill no cells, then the first, the first two and so on."""
        runs, filled = self._runs, [1]
        for cell in self._cells:
            before, after = filled[-1], 0
            for _, bit, lacking in runs[live >> cell & runs.first_cell]:
                after |= (before & lacking) << bit
            filled.append(after)
        return filled

    def by_total(self, sets: DigitSets) -> list[tuple[int, DigitSets]]:
        return [(total, making) for total, every in self.totals.items() if (making := sets & every)]

    def ruled_out(self, live: CandidateSet, fillings: list[DigitSets], sets: DigitSets) -> CandidateSet:
        """The candidates that help to make none of the sets, or that see every place for a digit in all."""
        runs, unusable, wanted = self._runs, 0, sets
        for cell, before in zip(self._cells[::-1], fillings[-2::-1], strict=True):
            earlier = 0
            for run, bit, lacking in runs[live >> cell & runs.first_cell]:
                if rest := wanted >> bit & lacking & before:
                    earlier |= rest
                else:
                    unusable |= 1 << run + cell
            wanted = earlier
        usable = live & ~unusable
        for run, _, lacking in runs[runs.first_cell]:
            if not sets & lacking:
                seeing, places = -1, usable >> run
                for cell in self._cells:
                    if places >> cell & 1:
                        seeing &= self._peer_sets[cell]
                unusable |= seeing << run
        return unusable


class _DigitRuns(dict[CandidateSet, list[tuple[int, int, DigitSets]]]):
    """For each of some candidates of the first cell: its place, its digit's bit, and the sets without it."""

    def __init__(self, size: int) -> None:
        self._digits = []
        for index in range(size):
            lacking = 1
            for other in range(size):
                lacking |= lacking << (1 << other) if other != index else 0
            self._digits.append((index * size**2, 1 << index, lacking))
        self.first_cell = set_of(run for run, _, _ in self._digits)

    def __missing__(self, chosen: CandidateSet) -> list[tuple[int, int, DigitSets]]:
        self[chosen] = [each for each in self._digits if chosen >> each[0] & 1]
        return self[chosen]


_digit_runs = tabled()(_DigitRuns)


@tabled()
def _sets_by_total(size: int, count: int) -> dict[int, DigitSets]:
    """Each total that so many different digits can make, with the sets that make it."""
    sets: dict[int, DigitSets] = {}
    for digits in combinations(range(1, size + 1), count):
        sets[sum(digits)] = sets.get(sum(digits), 0) | 1 << sum(1 << digit - 1 for digit in digits)
    return sets


def equations_of(candidates: Candidates, step: Step) -> list[Equation] | None:
    """One for each cited cage and each tally; None if a tally draws on a fact that is not cited."""
    clues = candidates.layout.clues
    cages = [fact for fact in step.because if isinstance(fact, RuleFact) and clues[fact].total]
    houses = [fact for fact in step.because if isinstance(fact, HouseFact) and not fact.digit]
    for fact in (fact for tally in step.tallies for fact, _ in tally):
        if fact.fact not in step.because if isinstance(fact, RuleSum) else fact not in cages + houses:
            return None
    tallies = list(step.tallies)
    if houses and not tallies:
        tallies.append((*((house, 1) for house in houses), *((cage, -1) for cage in cages)))
    tallies += [((cage, 1),) for cage in cages]
    return [Equation(candidates, tally) for tally in tallies]
