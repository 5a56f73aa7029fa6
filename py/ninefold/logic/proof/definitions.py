"""What a cited rule allows, found by trying digits against its definition and not its constraints."""

from collections.abc import Sequence
from itertools import product

from ninefold.basics.bits import CandidateSet, bits_of, union
from ninefold.basics.digits import digits_of
from ninefold.basics.work import Pausing
from ninefold.logic.candidates import Candidates
from ninefold.logic.step import RuleSum, sums_of
from ninefold.model.layout import Clue, Layout, RuleFact, per_layout

from .arithmetic import Equation
from .packing import first_cell, rivals

_MOST_TRIES = 400
"""For one way. Beyond this it rules nothing out, and leaves the checker to split cases."""
_TRIES_PER_PAUSE = 16
_MOST_FILLINGS = 50_000

_NO_WAY, _UNSURE = -1, -2


class Definition:
    """A *way* is a candidate for each of the rule's empty cells, which together meet it."""

    def __init__(self, candidates: Candidates, clue: Clue) -> None:
        self._layout = layout = candidates.layout
        self._clue = clue
        self.cells = [cell for cell in clue.cells if not candidates.digits[cell]]
        self.equations = [Equation(candidates, ((each, 1),)) for each in sums_of(layout, clue.fact)]
        self._digits = _own_digits(candidates, clue)
        self._slots = {cell: first_cell(layout.size) << cell for cell in self.cells}
        self._scope = union(self._slots.values())
        self._near = self._scope | first_cell(layout.size) * union(layout.peer_sets[c] for c in self.cells)
        self._failures = dict.fromkeys(self.cells, 1)
        self._ways: list[tuple[CandidateSet, CandidateSet]] = []
        """Those found so far, each with its rivals."""
        self._lost: dict[CandidateSet, CandidateSet] = {}
        self._tries = 0

    def can_be_met(self, live: CandidateSet) -> Pausing[bool]:
        return any(not way & ~live for way, _ in self._ways) or (yield from self._seek(live)) != _NO_WAY

    def ruled_out(self, live: CandidateSet, among: CandidateSet) -> Pausing[CandidateSet]:
        """Those of some candidates, in its cells or in sight of them, that would leave it no way."""
        live &= self._scope | self._near & among
        if live not in self._lost:
            doubted, lost = live, 0
            for way, against in self._ways:
                if not way & ~live:
                    doubted &= against
            while doubted:
                candidate = doubted & -doubted
                doubted ^= candidate
                way = yield from self._seek(live & ~lost & ~rivals(self._layout, candidate))
                if way == _NO_WAY:
                    lost |= candidate
                elif way != _UNSURE:
                    doubted &= self._ways[-1][1]
            self._lost[live] = lost
        return self._lost[live]

    def _seek(self, live: CandidateSet) -> Pausing[CandidateSet]:
        self._tries = 0
        way = yield from self._fill(live & self._scope, self.cells, self._digits[:])
        if way >= 0:
            self._ways.append((way, union(rivals(self._layout, 1 << index) for index in bits_of(way))))
        return way

    def _fill(self, live: CandidateSet, cells: list[int], digits: list[int]) -> Pausing[CandidateSet]:
        """Fills the cell with the fewest options for its failures, and then the rest."""
        layout, slots = self._layout, self._slots
        self._tries += 1
        if self._tries > _MOST_TRIES:
            return _UNSURE
        if not self._tries % _TRIES_PER_PAUSE:
            yield None
        if not self._clue.rule.holds(layout.grid, digits):
            return _NO_WAY
        if not cells:
            return live
        if (live := (yield from self._narrowed(live, cells))) < 0:
            return _NO_WAY
        cell = min(cells, key=lambda cell: ((live & slots[cell]).bit_count() - 1) / self._failures[cell])
        others = [other for other in cells if other != cell]
        for index in bits_of(live & slots[cell]):
            digits[cell] = index // layout.cell_count + 1
            if (
                way := (yield from self._fill(live & ~rivals(layout, 1 << index), others, digits))
            ) != _NO_WAY:
                return way
        digits[cell] = 0
        self._failures[cell] += 1
        return _NO_WAY

    def _narrowed(self, live: CandidateSet, cells: list[int]) -> Pausing[CandidateSet]:
        """By its sums; or, if it has none, less whatever clashes with every option of some cell."""
        for equation in self.equations:
            if (live := equation.narrow(live)) < 0:
                return live
        clashes, before = _clashes(self._layout, self._clue.fact), -1
        while live != before and not self.equations and cells[1:]:
            before = live
            for cell in cells:
                common = live
                for index in bits_of(live & self._slots[cell]):
                    if live & ~clashes.tried.get(index, 0):
                        clashes.learn(index, live)
                        yield None
                    if not (common := common & clashes.found[index]):
                        break
                if not (live := live ^ common):
                    self._failures[cell] += 1
                    return -1
        return live


class _Clashes:
    """For each candidate, those that cannot stand with it, even while the rule's other cells are empty."""

    def __init__(self, layout: Layout, fact: RuleFact) -> None:
        self._layout, self._rule = layout, layout.clues[fact].rule
        self.tried: dict[int, CandidateSet] = {}
        self.found: dict[int, CandidateSet] = {}

    def learn(self, index: int, among: CandidateSet) -> None:
        layout, tried = self._layout, self.tried.get(index, 0)
        found = self.found.get(index) or rivals(layout, 1 << index)
        digits = [0] * layout.cell_count
        digits[index % layout.cell_count] = index // layout.cell_count + 1
        for other in bits_of(among & ~tried & ~found & ~(1 << index)):
            if self.tried.get(other, 0) >> index & 1:
                found |= (self.found[other] >> index & 1) << other
                continue
            digit, cell = divmod(other, layout.cell_count)
            digits[cell] = digit + 1
            found |= (not self._rule.holds(layout.grid, digits)) << other
            digits[cell] = 0
        self.tried[index], self.found[index] = tried | among, found


_clashes = per_layout(512)(_Clashes)


def follows(candidates: Candidates, claimed: RuleSum) -> bool:
    """Whether a rule always has a sum, or has it now: a sandwich does once its crusts are placed."""
    layout, clue = candidates.layout, candidates.layout.clues[claimed.fact]
    if claimed in sums_of(layout, claimed.fact):
        return True
    digits = _own_digits(candidates, clue)
    empty = [cell for cell, _ in claimed.terms if not digits[cell]]
    if any(cell not in clue.cells for cell, _ in claimed.terms):
        return False
    fillings: Sequence[tuple[int, ...]] = [()]
    for count, cell in enumerate(empty):
        seen = [place for place in range(count) if layout.peer_sets[cell] >> empty[place] & 1]
        fillings = [
            (*filling, digit)
            for filling, digit in product(fillings, digits_of(candidates.masks[cell]))
            if all(filling[place] != digit for place in seen)
        ]
        if len(fillings) > _MOST_FILLINGS:
            return False
    for filling in fillings:
        for cell, digit in zip(empty, filling, strict=True):
            digits[cell] = digit
        total = sum(weight * digits[cell] for cell, weight in claimed.terms)
        if total != claimed.total and clue.rule.holds(layout.grid, digits):
            return False
    return True


def _own_digits(candidates: Candidates, clue: Clue) -> list[int]:
    return [digit * (clue.cell_set >> cell & 1) for cell, digit in enumerate(candidates.digits)]
