"""Why is this wrong? The easiest path that can be found from a wrong digit to a contradiction."""

from functools import partial

from ninefold.basics.work import Pausing, Work

from .candidates import Candidates
from .step import Step
from .techniques.chains.clauses import ClauseTable, ready_table
from .techniques.chains.forcing_steps import step_of
from .techniques.chains.nested import nested_step
from .techniques.chains.nesting import Nester, effort, shortened, tidied
from .techniques.chains.supposition import Supposition
from .techniques.chains.trails import Refutation
from .techniques.chains.trimming import traced, trimmed

_SIDES_AT_ONCE = (1, 3, 12)
"""Each of these leads to another argument, and none is always the best."""


def refute(candidates: Candidates, cell: int, digit: int) -> Work[Step | None]:
    """A step that eliminates a candidate. None if it is not a candidate, or a full grid can hold it."""
    table = yield from ready_table(candidates)
    number = table.numbers.get((cell, digit))
    if number is None:
        return None
    start = table.start | table.handy_start
    if contradiction := Supposition(table, start).suppose(number).follow():
        argument = yield from trimmed(table, (yield from traced(table, number, contradiction)), start)
        return (yield from step_of(table, argument, by_cases=False))
    refutation = yield from _with_side_arguments(table, number)
    return (yield from nested_step(table, refutation)) if refutation else None


def _with_side_arguments(table: ClauseTable, number: int) -> Pausing[Refutation | None]:
    nester, found, start = Nester(table), [], table.handy_start
    for at_once in _SIDES_AT_ONCE:
        refutation = yield from nester.shallow(start, 0, number, at_once)
        if refutation is None and table.premises.have_sums:
            return (yield from nester.deep(start, 0, number))  # Too slow to find more than once.
        refutation = refutation or (yield from nester.deep(start, 0, number, at_once))
        if refutation is None:
            return None
        found.append((yield from tidied(table, refutation)))
    return (yield from shortened(table, min(found, key=partial(effort, table))))
