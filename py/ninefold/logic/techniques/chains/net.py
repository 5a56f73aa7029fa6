"""A position as clauses over its candidates, packed so that one sum of ints finds every single.

A *clause* is a fact with the candidates of which it needs one: those of a cell, or the places of a
digit in a house. A *state* is one int. Each clause has a field in it, with a bit for each member that
is still possible, and above the field a *guard* bit, set until the clause is met. Adding a field of
ones carries into the guard and no further, which tests all clauses at once.

The clauses of the cells come first, and a candidate's number is its bit there. A *set* of candidates
is therefore an int that can be masked with a state. A set of facts has a bit for each of `Net.facts`.
"""

from collections.abc import Generator
from typing import TypeVar

from ninefold.basics.digits import cells_of as bits_of
from ninefold.basics.digits import digits_of
from ninefold.logic.candidates import Candidates
from ninefold.logic.step import Candidate, CellFact, Fact, HouseFact
from ninefold.model.layout import House

from .totals import IMPOSSIBLE, Totals

T = TypeVar("T")

Pausing = Generator[None, None, T]
"""Work that cannot tell how far it has got."""

BROKEN = -1
"""The state after a contradiction."""


class Net:
    def __init__(self, candidates: Candidates) -> None:
        self.layout = layout = candidates.layout
        self.position = candidates.copy()
        self.candidates: list[Candidate] = []
        """By number. The numbers of the guards are not used."""
        self.numbers: dict[Candidate, int] = {}
        self.facts: list[Fact] = []
        """Those of the clauses, in order, then those behind the sums."""
        self.members: list[int] = []
        self.houses: list[House | None] = []
        """Each clause's house, or None for the clause of a cell."""
        self.of_digit = [0] * (layout.size + 1)
        self._pack(self._list_clauses(candidates.digits, candidates.masks))
        self.totals = Totals(candidates, self.numbers, self.rivals, self.facts)
        self._totals_shift = self.start.bit_length()
        self.start |= (1 << len(self.totals.all)) - 1 << self._totals_shift
        self.spreads_between_pauses = 8 if self.totals.all else 1 + 300_000 // (self._totals_shift + 1)

    def _list_clauses(self, digits: list[int], masks: list[int]) -> list[list[int]]:
        clauses = []
        in_cell: list[list[tuple[int, int]]] = [[] for _ in masks]
        for cell, mask in enumerate(masks):
            if digits[cell]:
                continue
            for digit in digits_of(mask):
                number = self.numbers[cell, digit] = len(self.candidates)
                in_cell[cell].append((digit, number))
                self.of_digit[digit] |= 1 << number
                self.candidates.append((cell, digit))
            self.candidates.append((cell, 0))
            clauses.append([number for _, number in in_cell[cell]])
            self.facts.append(CellFact(cell))
            self.houses.append(None)
        for house in self.layout.houses:
            places: list[list[int]] = [[] for _ in self.of_digit]
            for cell in house.cells:
                for digit, number in in_cell[cell]:
                    places[digit].append(number)
            placed = [digits[cell] for cell in house.cells]
            for digit in range(1, len(places)):
                if digit not in placed:
                    clauses.append(places[digit])
                    self.facts.append(HouseFact(house.cells, digit))
                    self.houses.append(house)
        return clauses

    def _pack(self, clauses: list[list[int]]) -> None:
        count = len(self.candidates)
        self.clauses_of: list[list[int]] = [[] for _ in range(count)]
        self._bits = bits = [0] * count
        self._guard_of: list[int] = []
        # These three are indexed by the bit_length of a bit in the state.
        self._owner, self._field, self._clause_at = [-1], [0], [0]
        self._guards = 0
        low = 1
        for clause, numbers in enumerate(clauses):
            members, bit = 0, low
            for number in numbers:
                members |= 1 << number
                bits[number] |= bit
                bit <<= 1
                self.clauses_of[number].append(clause)
            self.members.append(members)
            self._guard_of.append(bit)
            self._guards |= bit
            self._owner += [*numbers, -1]
            self._field += [bit - low] * (len(numbers) + 1)
            self._clause_at += [clause] * (len(numbers) + 1)
            low = bit << 1
        self.start = low - 1
        self._ones = self.start ^ self._guards
        self.alive = self._ones & (1 << count) - 1
        """The set of all candidates."""

        # What each candidate clears from a state when it is true.
        self._clears = clears = [0] * count
        for numbers, cleared in zip(clauses, self._guard_of, strict=True):
            for number in numbers:
                cleared |= bits[number]
            for number in numbers:
                clears[number] |= cleared
        for numbers in self._cage_groups():
            cleared = sum(bits[number] for number in numbers)
            for number in numbers:
                clears[number] |= cleared
        for number in range(count):
            clears[number] ^= bits[number]
        self.rivals = [cleared & self.alive for cleared in clears]
        """For each candidate, the set of those that cannot be true together with it."""

    def _cage_groups(self) -> list[list[int]]:
        return [
            [self.numbers[cell, digit] for cell in cage.cells if (cell, digit) in self.numbers]
            for cage in self.layout.cages
            for digit in range(1, self.layout.size + 1)
        ]

    def named(self, candidate_set: int) -> tuple[Candidate, ...]:
        return tuple(self.candidates[number] for number in bits_of(candidate_set))

    def cited(self, fact_set: int) -> tuple[Fact, ...]:
        return tuple(self.facts[index] for index in bits_of(fact_set))

    def limited_to(self, fact_set: int) -> int:
        """The starting state, with no other facts in force."""
        state = self._ones
        for clause in bits_of(fact_set & (1 << len(self.members)) - 1):
            state |= self._guard_of[clause]
        return state | self.totals.resting_on(fact_set) << self._totals_shift

    def totals_in_force(self, state: int) -> int:
        return state >> self._totals_shift

    def with_true(self, state: int, number: int) -> int:
        return state ^ state & self._clears[number]

    def with_false(self, state: int, candidate_set: int) -> int:
        for number in bits_of(candidate_set & state):
            state ^= self._bits[number]
        return state

    def is_complete(self, state: int) -> bool:
        return not state & self._guards

    def tight(self, state: int, most: int = 1) -> int:
        """The guards of the unmet clauses that have at most so many members left."""
        rest = state & self._ones
        for _ in range(most):
            rest &= rest + self._ones
        return (self._guards - rest) & state & self._guards

    def clauses_at(self, guards: int) -> list[int]:
        clauses = []
        while guards:
            clause = self._clause_at[guards.bit_length()]
            guards ^= self._guard_of[clause]
            clauses.append(clause)
        return clauses

    def spread(self, state: int, settled: int, placed: list[int]) -> int:
        """Follow singles and sums as far as they go, keeping no reasons, and add to `placed`.

        `settled` is an earlier state in which the sums had nothing more to say, or 0.
        """
        ones, guards, owner, field, clears = self._ones, self._guards, self._owner, self._field, self._clears
        settled_tiers = [settled, settled]
        while True:
            # As `tight`, which would be too slow to call here.
            rest = state & ones
            singles = (guards - (rest & rest + ones)) & (state ^ rest)
            if not singles:
                lost = self.totals.all and self.totals.ruled_out(
                    state, settled_tiers, self.totals_in_force(state)
                )
                if not lost:
                    return state
                if lost == IMPOSSIBLE:
                    return BROKEN
                state = self.with_false(state, lost)
            while singles:
                number = owner[(state & field[singles.bit_length()]).bit_length()]
                if number < 0:
                    return BROKEN
                placed.append(number)
                state ^= state & clears[number]
                singles &= state

    def doomed(self, state: int, among: int) -> Pausing[list[int]]:
        """Those of a set of candidates that spread to a contradiction, the quickest first.

        The state must have been spread already.
        """
        lengths = {}
        # What follows from a candidate that is safe is safe too.
        safe = [False] * len(self.candidates)
        for count, number in enumerate(bits_of(among & state), 1):
            if not safe[number]:
                placed: list[int] = []
                if self.spread(self.with_true(state, number), state, placed) == BROKEN:
                    lengths[number] = len(placed)
                else:
                    for follower in placed:
                        safe[follower] = True
            if not count % self.spreads_between_pauses:
                yield None
        return sorted(lengths, key=lengths.__getitem__)

    def in_clauses(self, guards: int) -> int:
        """The set of the members of some clauses."""
        members = 0
        for clause in self.clauses_at(guards):
            members |= self.members[clause]
        return members

    def smallest_clause(self, number: int, state: int) -> int:
        """How many members are left in a candidate's smallest clause. At 2, its loss gives a digit."""
        return min((self.members[clause] & state).bit_count() for clause in self.clauses_of[number])


_latest: list[Net] = []


def net_of(candidates: Candidates) -> Net:
    """The last net is kept, as one rung after another asks about the same position."""
    for net in _latest:
        kept = net.position
        if kept.layout is candidates.layout and (kept.masks, kept.digits) == (
            candidates.masks,
            candidates.digits,
        ):
            return net
    _latest[:] = [Net(candidates)]
    return _latest[0]
