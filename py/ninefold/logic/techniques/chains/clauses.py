"""A position as clauses over its candidates, packed so that one sum of ints finds every single.

A *clause* is a fact with the candidates of which it needs one: those of a cell, or the places of a
digit in a house. A *state* is one int. Each clause has a field in it, with a bit for each member that
is still possible, and above the field a *guard* bit, set until the clause is met. Adding a field of
ones carries into the guard and no further, which tests all clauses at once.

The clauses of the cells come first, and a candidate's number is its bit there. A `CandidateSet`
can therefore be masked with a state. A `FactSet` has a bit for each of `ClauseTable.facts`. Above the fields,
a state has a bit for each premise that is in force. A puzzle with clues leaves gaps in the fields of its
cells, so that a candidate keeps its number as others go.
"""

from itertools import product

from ninefold.basics.bits import Candidate, CandidateSet, Digits, FactSet, Masks, bits_of
from ninefold.basics.digits import digits_of
from ninefold.basics.work import Pausing
from ninefold.constraints import House
from ninefold.constraints.watch import IMPOSSIBLE
from ninefold.logic.candidates import Candidates
from ninefold.logic.step import CellFact, Fact, HouseFact
from ninefold.logic.techniques.sums.joining import handy_joint_sums
from ninefold.model.layout import Clue, Layout, per_layout

from .numbering import number_of
from .premises import Premises
from .watches import prepare

TableState = int

BROKEN: TableState = -1
"""The state after a contradiction."""

_GAP = -1


class ClauseTable:
    def __init__(self, layout: Layout, digits: Digits, masks: Masks) -> None:
        self.layout, self.digits, self.masks = layout, digits, masks
        self.candidates: list[Candidate] = []
        """By number. The numbers of the guards, and of any gaps, are not used."""
        self.numbers: dict[Candidate, int] = {}
        self.facts: list[Fact] = []
        """Those of the clauses, in order, then those behind the premises."""
        self.members: list[CandidateSet] = []
        self.houses: list[House | None] = []
        """Each clause's house, or None for the clause of a cell."""
        self.of_digit = [0] * (layout.size + 1)
        self.clue_links: dict[tuple[int, int], Clue] = {}
        """Rivals that only a clue keeps apart. There are none but in a `linked_table`."""
        self._pack(self._list_clauses(digits, masks))
        self.premises = Premises(layout, digits, self.all_candidates, self.facts)
        self._premises_shift = len(self._owner)
        self.handy_start = self.start | self.premises.handy << self._premises_shift
        """The starting state, with the premises that hints use."""
        self.start |= self.premises.rated << self._premises_shift
        """The starting state, with the premises that ratings use."""
        self.tries_between_pauses = 8 if self.premises.all else 1 + 300_000 // (self._premises_shift + 1)

    def _list_clauses(self, digits: Digits, masks: Masks) -> list[list[int]]:
        """Each clause's field, as the numbers of its members, with `_GAP` for a bit that is not used."""
        layout, clauses = self.layout, []
        in_cell: list[list[tuple[int, int]]] = [[] for _ in masks]
        for cell, mask in enumerate(masks):
            if digits[cell]:
                continue
            first = len(self.candidates)
            for digit in digits_of(mask):
                if layout.clues:
                    self._skip_to(number_of(layout, cell, digit))
                number = self.numbers[cell, digit] = len(self.candidates)
                in_cell[cell].append((digit, number))
                self.of_digit[digit] |= 1 << number
                self.candidates.append((cell, digit))
            if layout.clues:
                self._skip_to(number_of(layout, cell, layout.size + 1))
            clauses.append(
                [
                    number if digit else _GAP
                    for number, (_, digit) in enumerate(self.candidates[first:], first)
                ]
            )
            self.candidates.append((cell, 0))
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
        if layout.clues and (cells := self.houses.count(None)) < len(clauses):
            # The numbers of any filled cells at the end are gaps too.
            clauses[cells][:0] = [_GAP] * (number_of(layout, layout.cell_count, 1) - len(self.candidates))
        return clauses

    def _skip_to(self, number: int) -> None:
        self.candidates += [(0, 0)] * (number - len(self.candidates))

    def _pack(self, clauses: list[list[int]]) -> None:
        count = len(self.candidates)
        self.clauses_of: list[list[int]] = [[] for _ in range(count)]
        self._bits = bits = [0] * count
        self._guard_of: list[int] = []
        # These three are indexed by the bit_length of a bit in the state.
        self._owner, self._field, self._clause_at = [-1], [0], [0]
        self._guards = 0
        low, gaps = 1, 0
        for clause, numbers in enumerate(clauses):
            members, bit = 0, low
            for number in numbers:
                if number == _GAP:
                    gaps |= bit
                else:
                    members |= 1 << number
                    bits[number] |= bit
                    self.clauses_of[number].append(clause)
                bit <<= 1
            self.members.append(members)
            self._guard_of.append(bit)
            self._guards |= bit
            self._owner += [*numbers, -1]
            self._field += [bit - low] * (len(numbers) + 1)
            self._clause_at += [clause] * (len(numbers) + 1)
            low = bit << 1
        self.start = low - 1 ^ gaps
        self._ones = low - 1 ^ self._guards
        self.all_candidates = self.start & self._ones & (1 << count) - 1
        """The set of all candidates."""

        # What each candidate clears from a state when it is true.
        self._clears = clears = [0] * count
        for field, cleared in zip(clauses, self._guard_of, strict=True):
            numbers = [number for number in field if number != _GAP] if gaps else field
            for number in numbers:
                cleared |= bits[number]
            for number in numbers:
                clears[number] |= cleared
        for group, digit in product(self.layout.partial_groups, range(1, self.layout.size + 1)):
            numbers = [self.numbers[cell, digit] for cell in group.cells if (cell, digit) in self.numbers]
            cleared = sum(bits[number] for number in numbers)
            for number in numbers:
                clears[number] |= cleared
        for number in range(count):
            clears[number] ^= bits[number]
        self.rivals = [cleared & self.all_candidates for cleared in clears]
        """For each candidate, the set of those that cannot be true together with it."""

    def named(self, candidate_set: CandidateSet) -> tuple[Candidate, ...]:
        return tuple(self.candidates[number] for number in bits_of(candidate_set))

    def cited(self, fact_set: FactSet) -> tuple[Fact, ...]:
        return tuple(self.facts[index] for index in bits_of(self.premises.without_implied(fact_set)))

    def fact_count(self, fact_set: FactSet) -> int:
        """How many would be cited."""
        return self.premises.without_implied(fact_set).bit_count()

    def limited_to(self, fact_set: FactSet, start: TableState) -> TableState:
        """A starting state, with no other facts in force."""
        state = self._ones
        for clause in bits_of(fact_set & (1 << len(self.members)) - 1):
            state |= self._guard_of[clause]
        return start & (state | self.premises.resting_on(fact_set) << self._premises_shift)

    def premises_in_force(self, state: TableState) -> int:
        return state >> self._premises_shift

    def with_true(self, state: TableState, number: int) -> TableState:
        return state ^ state & self._clears[number]

    def with_false(self, state: TableState, candidate_set: CandidateSet) -> TableState:
        for number in bits_of(candidate_set & state):
            state ^= self._bits[number]
        return state

    def is_complete(self, state: TableState) -> bool:
        return not state & self._guards

    def with_at_most(self, state: TableState, most: int = 1) -> int:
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

    def follow_singles(self, state: TableState, settled: TableState, placed: list[int]) -> TableState:
        """Follow singles and premises as far as they go, keeping no reasons, and add to `placed`.

        `settled` is an earlier state in which the premises had nothing more to say, or 0.
        Search has such a loop too, but one packed for the position is quicker: see the `twins` benchmark.
        """
        ones, guards, owner, field, clears = self._ones, self._guards, self._owner, self._field, self._clears
        settled_tiers = [settled, settled]
        while True:
            # As `with_at_most`, which would be too slow to call here.
            rest = state & ones
            singles = (guards - (rest & rest + ones)) & (state ^ rest)
            if not singles:
                lost = self.premises.all and self.premises.ruled_out(
                    state, settled_tiers, self.premises_in_force(state)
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

    def refutable(self, state: TableState, among: CandidateSet) -> Pausing[list[int]]:
        """Those of a set of candidates that singles lead to a contradiction, the quickest first.

        Singles must have been followed in the state already.
        """
        lengths = {}
        # What follows from a candidate that is safe is safe too.
        safe = [False] * len(self.candidates)
        for count, number in enumerate(bits_of(among & state), 1):
            if not safe[number]:
                placed: list[int] = []
                if self.follow_singles(self.with_true(state, number), state, placed) == BROKEN:
                    lengths[number] = len(placed)
                else:
                    for follower in placed:
                        safe[follower] = True
            if not count % self.tries_between_pauses:
                yield None
        return sorted(lengths, key=lengths.__getitem__)

    def in_clauses(self, guards: int) -> CandidateSet:
        """The set of the members of some clauses."""
        members = 0
        for clause in self.clauses_at(guards):
            members |= self.members[clause]
        return members

    def smallest_clause(self, number: int, state: TableState) -> int:
        """How many members are left in a candidate's smallest clause. At 2, its loss gives a digit."""
        return min((self.members[clause] & state).bit_count() for clause in self.clauses_of[number])


# The last one is kept, as one rung after another asks about the same position.
_table_of = per_layout()(ClauseTable)


def table_of(candidates: Candidates) -> ClauseTable:
    return _table_of(candidates.layout, tuple(candidates.digits), tuple(candidates.masks))


def ready_table(candidates: Candidates) -> Pausing[ClauseTable]:
    """As `table_of`, for work that may be the first to want a puzzle's joint sums, which take a while."""
    if candidates.layout.other_clues:
        for known in (yield from handy_joint_sums(candidates.layout, tuple(candidates.digits))):
            prepare(known.limit)
            yield None
    return table_of(candidates)
