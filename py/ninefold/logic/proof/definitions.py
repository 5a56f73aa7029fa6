"""What a cited rule allows, found by trying digits against its definition and not its constraints."""

from itertools import count

from ninefold.basics.bits import CandidateSet, set_of
from ninefold.logic.candidates import Candidates
from ninefold.model.layout import Clue

_MOST_TRIES = 3000
"""For one way. Beyond this it rules nothing out, and leaves the checker to split cases, which can pause."""


class Definition:
    def __init__(self, candidates: Candidates, clue: Clue) -> None:
        self._layout, self._rule = candidates.layout, clue.rule
        self._every_digit = range(1, candidates.layout.size + 1)
        self.cells = [cell for cell in clue.cells if not candidates.digits[cell]]
        self._digits = [digit * (clue.cell_set >> cell & 1) for cell, digit in enumerate(candidates.digits)]
        self._scope = set_of(self._bit(cell, digit) for cell in self.cells for digit in self._every_digit)
        self._usable: dict[CandidateSet, CandidateSet] = {}

    def narrow(self, live: CandidateSet) -> CandidateSet:
        """The candidates without those that no way to meet the rule uses; -1 if there is no way."""
        own = live & self._scope
        if own not in self._usable:
            self._usable[own] = self._ways(own)
        return -1 if self._usable[own] < 0 else live ^ own | self._usable[own]

    def _ways(self, live: CandidateSet) -> CandidateSet:
        """Look for one way with each candidate that no way found so far has used."""
        options = {c: [d for d in self._every_digit if live >> self._bit(c, d) & 1] for c in self.cells}
        turns = sorted(options.items(), key=lambda turn: len(turn[1]))
        used = self._one_way(live, turns)
        for cell, digits in turns if used >= 0 else ():
            others = [turn for turn in turns if turn[0] != cell]
            for digit in digits:
                if not used >> self._bit(cell, digit) & 1:
                    used |= max(0, self._one_way(live, [(cell, [digit]), *others]))
        return used

    def _one_way(self, live: CandidateSet, turns: list[tuple[int, list[int]]]) -> CandidateSet:
        """The candidates of one way; -1 if there is none, and all of them if that is too hard to tell."""
        digits, peers, tries = self._digits[:], self._layout.peers, count()

        def fill(turn: int) -> CandidateSet:
            if next(tries) > _MOST_TRIES:
                return live
            if not self._rule.holds(self._layout.grid, digits):
                return -1
            if turn == len(turns):
                return 0
            cell, options = turns[turn]
            for digit in set(options) - {digits[peer] for peer in peers[cell]}:
                digits[cell] = digit
                if (way := fill(turn + 1)) >= 0:
                    return way | 1 << self._bit(cell, digit)
            digits[cell] = 0
            return -1

        return fill(0)

    def _bit(self, cell: int, digit: int) -> int:
        return (digit - 1) * self._layout.cell_count + cell
