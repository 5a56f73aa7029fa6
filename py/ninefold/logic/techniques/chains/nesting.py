"""Refutations with side arguments: suppose a candidate, and rule out others until it fails."""

from functools import partial

from ninefold.basics.bits import CandidateSet, FactSet, bits_of
from ninefold.basics.work import Pausing

from .clauses import BROKEN, ClauseTable, TableState
from .trails import Refutation, Trail, follow, trace

# Side arguments are sought among the clauses with two members left, then three: they lead on soonest.
_SIDE_CLAUSES = (2, 3)
_SIDES_COMPARED = 12
_SIDES_AT_ONCE = 3

_CELLS_COMPARED = 4
_GROWTH = 10
"""The size of an argument goes roughly as this power of the number of candidates that are left."""

_MOVES_TO_A_FACT = 5
"""Using a fact again is less work for a reader than meeting another, but it is not free."""


class Nester:
    """Argues in one table, and learns on the way which cells its contradictions turn on."""

    def __init__(self, table: ClauseTable) -> None:
        self.table = table
        self.completed: list[TableState] = []
        """The full grids that it has run into."""
        self.work = 0
        """How many assumptions it has followed, near enough."""
        self._blame = [1.0] * table.houses.count(None)
        """For the clause of each cell."""
        for index in bits_of(table.premises.handy):
            if cells := table.premises.all[index].by_cell:
                self._blame_cells(cells, 1 / len(cells) ** 2)

    def shallow(
        self, state: TableState, settled: TableState, number: int, at_once: int = _SIDES_AT_ONCE
    ) -> Pausing[Refutation | None]:
        """A refutation whose side arguments have none of their own."""
        return self._refute(state, settled, number, at_once, deep=False)

    def deep(
        self, state: TableState, settled: TableState, number: int, at_once: int = _SIDES_AT_ONCE
    ) -> Pausing[Refutation | None]:
        """A refutation that is nested as deep as it takes. None if a full grid can hold the candidate."""
        # Looking for the easiest side argument costs more than it saves, when sums make each try slow.
        at_once = 0 if self.table.premises.all else at_once
        return self._refute(state, settled, number, at_once, deep=True)

    def best_to_split(self, state: TableState, compared: int = _CELLS_COMPARED) -> Pausing[CandidateSet]:
        """The candidates of the cell whose cases leave least to do, among those with most blame for fewest.

        Looking ahead costs as much search as it saves, but halves the argument that must be told and checked.
        """
        table = self.table
        cells = [(members & state, blame) for members, blame in zip(table.members, self._blame, strict=False)]
        cells = [cell for cell in cells if cell[0].bit_count() > 1]
        cells.sort(key=lambda cell: cell[0].bit_count() ** 2 / cell[1])
        best, least, before = 0, float("inf"), (state & table.all_candidates).bit_count()
        for left, _ in cells[:compared]:
            to_do = 0.0
            for number in bits_of(left):
                after = follow(table, table.with_true(state, number), state, [])
                if after != BROKEN:
                    to_do += ((after & table.all_candidates).bit_count() / before) ** _GROWTH
                if to_do >= least:
                    break
            else:
                best, least = left, to_do
            yield None
        return best

    def _refute(
        self, state: TableState, settled: TableState, number: int, at_once: int, deep: bool
    ) -> Pausing[Refutation | None]:
        table = self.table
        trail: Trail = []
        state, cases = table.with_true(state, number), 0
        while (state := follow(table, state, settled, trail)) != BROKEN:
            self.work += 1
            yield None
            settled = state
            if table.is_complete(state):
                self.completed.append(state)
                return None
            sides = (yield from self._easy_sides(state))[:at_once] if at_once else []
            if deep and not sides:
                if (cases & state).bit_count() < 2:
                    cases = yield from self.best_to_split(state)
                case = (cases & state).bit_length() - 1
                if (side := (yield from self._refute(state, state, case, at_once, deep))) is None:
                    return None
                if not side.leans_on & state:  # It made no use of its assumption.
                    return trace(table, number, trail, False, side)
                sides = [side]
            if not sides:
                return None
            for side in sides:
                trail.append(("refuted", side.number, side, 1 << side.number, state))
                state = table.with_false(state, 1 << side.number)
        return self._learn(trace(table, number, trail, not deep))

    def _easy_sides(self, state: TableState) -> Pausing[list[Refutation]]:
        """Side arguments that singles and premises decide, those with the fewest facts first."""
        table, tried = self.table, 0
        for most in _SIDE_CLAUSES:
            among = table.in_clauses(table.with_at_most(state, most)) & state & ~tried
            tried |= among
            self.work += among.bit_count()
            sides = []
            for number in (yield from table.refutable(state, among))[:_SIDES_COMPARED]:
                trail: Trail = []
                # A long sum may say less of fewer candidates, so another order can miss the contradiction.
                if follow(table, table.with_true(state, number), state, trail) == BROKEN:
                    sides.append(self._learn(trace(table, number, trail, True)))
                yield None
            if sides:
                return sorted(sides, key=partial(effort, table))
        return []

    def _learn(self, refutation: Refutation) -> Refutation:
        table, contradiction = self.table, refutation.moves[0]
        if contradiction.kind == "broken premise":
            premise = table.premises.all[contradiction.source]
            self._blame_cells(premise.by_cell, 1 / len(premise.known.cells))
        elif table.houses[contradiction.source] is None:
            self._blame[contradiction.source] += 1
        self._blame_cells([1 << refutation.number], 0.3)
        return refutation

    def _blame_cells(self, cells: list[CandidateSet], amount: float) -> None:
        for cell in cells:
            self._blame[self.table.clauses_of[cell.bit_length() - 1][0]] += amount


def effort(table: ClauseTable, refutation: Refutation) -> float:
    return table.fact_count(refutation.facts) + refutation.length / _MOVES_TO_A_FACT


def tidied(table: ClauseTable, refutation: Refutation) -> Pausing[Refutation]:
    """Argues again from the same facts alone, for as long as that is less effort."""
    while (again := (yield from _easier(table, refutation, refutation.facts))) is not refutation:
        refutation = again
    return refutation


def shortened(table: ClauseTable, refutation: Refutation) -> Pausing[Refutation]:
    """Tries to do without each fact in turn."""
    for index in bits_of(table.premises.without_implied(refutation.facts)):
        if refutation.facts >> index & 1:
            refutation = yield from _easier(table, refutation, refutation.facts ^ 1 << index)
    return refutation


def _easier(table: ClauseTable, refutation: Refutation, facts: FactSet) -> Pausing[Refutation]:
    """A refutation from these facts, if one is found that is less effort; or else the same."""
    again = yield from Nester(table).shallow(table.limited_to(facts, table.handy_start), 0, refutation.number)
    return again if again and effort(table, again) < effort(table, refutation) else refutation
