"""What cited cages and whole houses say about totals. The checker has arithmetic of its own on purpose."""

from collections import Counter

from ninefold.basics.bits import CandidateSet, set_of
from ninefold.logic.candidates import Candidates
from ninefold.logic.step import HouseFact, Step, Tally
from ninefold.model.layout import RuleFact


class Equation:
    """The total that a tally leaves for its empty cells, once the cells that cancel are gone."""

    def __init__(self, candidates: Candidates, tally: Tally) -> None:
        layout = candidates.layout
        self.derived = len(tally) > 1
        self.total = 0
        counts: Counter[int] = Counter()
        for fact, times in tally:
            if isinstance(fact, RuleFact):
                total, cells = layout.clues[fact].total, layout.clues[fact].cells
            else:
                total, cells = layout.house_total, fact.house
            self.total += times * total
            counts.update(dict.fromkeys(cells, times))
        self.total -= sum(times * candidates.digits[cell] for cell, times in counts.items())
        self.cells = sorted(cell for cell, times in counts.items() if times and not candidates.digits[cell])

        # Cells that see each other are added up together, so that no total relies on a repeat among them.
        self.groups: list[tuple[int, list[int]]] = []
        for cell in self.cells:
            for times, group in self.groups:
                if times == counts[cell] and not set_of(group) & ~layout.peer_sets[cell]:
                    group.append(cell)
                    break
            else:
                self.groups.append((counts[cell], [cell]))
        self.runs = range(0, layout.size * layout.cell_count, layout.cell_count)
        self.scope = set_of(self.runs) * set_of(self.cells)
        self._unusable: dict[CandidateSet, CandidateSet] = {}

    def narrow(self, live: CandidateSet) -> CandidateSet:
        """The candidates without those that no way to reach the total uses; -1 if there is no way."""
        own = live & self.scope
        if own not in self._unusable:
            usable = self._usable(own)
            self._unusable[own] = -1 if usable is None else own ^ usable
            if usable:
                self._unusable[usable] = 0
        unusable = self._unusable[own]
        return -1 if unusable < 0 else live ^ unusable

    def _usable(self, live: CandidateSet) -> CandidateSet | None:
        """Fill the cells in turn. Ways that leave the same total and have used the same digits merge."""
        turns = []
        for times, group in self.groups:
            choices = [
                [
                    (1 << digit, times * digit, 1 << run + cell)
                    for digit, run in enumerate(self.runs, 1)
                    if live >> run + cell & 1
                ]
                for cell in group
            ]
            turns += [
                (options, index + 1 < len(group)) for index, options in enumerate(sorted(choices, key=len))
            ]
        within_reach = [{0}]
        for options, _ in turns[:0:-1]:
            within_reach.append({total + worth for total in within_reach[-1] for _, worth, _ in options})

        ways = {(0, self.total): 0}
        for options, group_goes_on in turns:
            reach = within_reach.pop()
            longer: dict[tuple[int, int], int] = {}
            for (digits, left), used in ways.items():
                for bit, worth, candidate in options:
                    if not digits & bit and left - worth in reach:
                        key = digits | bit if group_goes_on else 0, left - worth
                        longer[key] = longer.get(key, 0) | used | candidate
            ways = longer
        return ways.get((0, 0))


def equations_of(candidates: Candidates, step: Step) -> list[Equation] | None:
    """One for each cited cage and each tally; None if a tally draws on a fact that is not cited."""
    clues = candidates.layout.clues
    cages = [fact for fact in step.because if isinstance(fact, RuleFact) and clues[fact].total]
    houses = [fact for fact in step.because if isinstance(fact, HouseFact) and not fact.digit]
    if any(fact not in cages and fact not in houses for tally in step.tallies for fact, _ in tally):
        return None
    tallies = list(step.tallies)
    if houses and not tallies:
        tallies.append((*((house, 1) for house in houses), *((cage, -1) for cage in cages)))
    tallies += [((cage, 1),) for cage in cages]
    return [Equation(candidates, tally) for tally in tallies]
