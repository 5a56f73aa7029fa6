"""The nested chain that a hint takes: which candidate to refute, and how long to seek a small argument."""

from ninefold.basics.work import Pausing
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps
from ninefold.logic.step import SideCase, Step

from .clauses import BROKEN, ClauseTable, TableState, ready_table
from .forcing_steps import step_of
from .nesting import Nester, effort, shortened, tidied
from .promise import likeliest_first, nearest_to_a_digit
from .trails import Refutation, argument_of

_EASY_ENOUGH = 44
"""An effort at which the search stops. There are nearly always easier arguments, but they lead nowhere."""
_IMPATIENCE = 0.4
"""How much more effort counts as easy enough after each try."""
_WORTH_TIDYING, _WORTH_SHORTENING = 1.6, 1.2
"""Each is slow, and seldom divides an effort by more than this."""
_MOST_WORK_WITH_CLUES = 300
_FIRST_CELLS_COMPARED = 20


def find_nested(candidates: Candidates) -> Steps:
    """One candidate refuted with side arguments, nested as deep as it takes."""
    table = yield from ready_table(candidates)
    base = table.follow_singles(table.handy_start, 0, [])
    if base == BROKEN or table.is_complete(base):
        return
    nester = Nester(table)
    if refutation := (yield from _shallow(nester, base)) or (yield from _deep(nester, base)):
        yield (yield from nested_step(table, refutation))


def nested_step(table: ClauseTable, refutation: Refutation) -> Pausing[Step]:
    step = yield from step_of(table, (yield from argument_of(table, refutation)), by_cases=False)
    return step._replace(cases=_cases(table, refutation))


def _cases(table: ClauseTable, refutation: Refutation) -> tuple[SideCase, ...]:
    sides = [move.side for move in reversed(refutation.moves) if move.side]
    return tuple(SideCase(*table.candidates[side.number], _cases(table, side)) for side in sides)


def _shallow(nester: Nester, base: TableState) -> Pausing[Refutation | None]:
    table = nester.table
    slow = bool(table.premises.all)
    among = nearest_to_a_digit(table, base) if slow else table.all_candidates
    best, least = None, float("inf")
    for tries, number in enumerate((yield from likeliest_first(table, base, among))):
        enough = _EASY_ENOUGH + tries * _IMPATIENCE
        if least <= enough or len(nester.completed) > 1 or (slow and nester.work > _MOST_WORK_WITH_CLUES):
            break
        if any(grid >> number & 1 for grid in nester.completed):
            continue
        if refutation := (yield from nester.shallow(table.handy_start, _settled(table, base), number)):
            if effort(table, refutation) < min(least, enough) * _WORTH_TIDYING:
                refutation = yield from tidied(table, refutation)
            if not table.premises.have_sums and effort(table, refutation) < enough * _WORTH_SHORTENING:
                refutation = yield from shortened(table, refutation)
            if effort(table, refutation) < least:
                best, least = refutation, effort(table, refutation)
    return best


def _deep(nester: Nester, base: TableState) -> Pausing[Refutation | None]:
    """A refutation in the cell that matters most. A proper puzzle has one: only one member can survive."""
    table = nester.table
    cell = yield from nester.best_to_split(base, _FIRST_CELLS_COMPARED)
    for number in (yield from likeliest_first(table, base, cell)):
        if len(nester.completed) > 1:
            break
        if not any(grid >> number & 1 for grid in nester.completed) and (
            refutation := (yield from nester.deep(table.handy_start, _settled(table, base), number))
        ):
            return refutation
    return None


def _settled(table: ClauseTable, base: TableState) -> TableState:
    return base if base == table.handy_start else 0
