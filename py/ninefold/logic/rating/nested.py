"""The chains that rate a puzzle which the scale's own cannot finish.

A rating follows from the very argument that is found, so this search must stay as it is. Hints have one of
their own, which finds far smaller arguments: see the `twins` benchmark.
"""

from ninefold.basics.work import Pausing
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps
from ninefold.logic.techniques.chains.clauses import BROKEN, ClauseTable, TableState, table_of
from ninefold.logic.techniques.chains.forcing import unnested_steps
from ninefold.logic.techniques.chains.forcing_steps import step_of
from ninefold.logic.techniques.chains.nested import find_nested
from ninefold.logic.techniques.chains.promise import likeliest_first, nearest_to_a_digit
from ninefold.logic.techniques.chains.supposition import UNLIMITED, Inference, Supposition
from ninefold.logic.techniques.chains.trimming import Argument, traced, trimmed

from .refuter import Refuter

Refuted = tuple[int, Inference]
"""A candidate, and the contradiction that it leads to."""

_MOST_TRIES = 40
_MOST_TRIES_WITH_SUMS = 4
_SHORT_ENOUGH = 30
_IMPATIENCE = 3
"""How many more facts count as short enough after each try."""
_WORTH = {2: 20, 3: 8, 4: 3}
"""By the size of a candidate's smallest clause: the facts that it is worth to bring a digit near."""


def rate_with_clues(candidates: Candidates) -> Steps:
    """The scale knows no clues, so where its own chains are not enough, those with premises are rated."""
    table = table_of(candidates)
    if table.premises.all:
        yield from unnested_steps(table, table.start)


def rate_nested(candidates: Candidates) -> Steps:
    """One candidate refuted with side arguments, nested as deep as it takes."""
    if candidates.layout.other_clues:  # No scale has these, so the quicker search will do.
        yield from find_nested(candidates)
        return
    table = table_of(candidates)
    base = table.follow_singles(table.start, 0, [])
    if base == BROKEN or table.is_complete(base):
        return
    refuter, root = (
        Refuter(table),
        Supposition(table, table.start, settled=base if base == table.start else 0),
    )
    best = yield from _shallow(refuter, root, base)
    best = best or (yield from _deep(refuter, root, base))
    if best:
        yield (yield from step_of(table, (yield from _trimmed(table, *best))))


def _shallow(refuter: Refuter, root: Supposition, base: TableState) -> Pausing[Refuted | None]:
    """The best argument among the likeliest, without side arguments inside side arguments."""
    table = refuter.table
    among, most_tries = table.all_candidates, _MOST_TRIES
    if table.premises.have_sums:
        among, most_tries = nearest_to_a_digit(table, base), _MOST_TRIES_WITH_SUMS
    best, least = None, UNLIMITED
    for tries, number in enumerate((yield from likeliest_first(table, base, among))[:most_tries]):
        if least <= _SHORT_ENOUGH + tries * _IMPATIENCE or len(refuter.completed) > 1:
            break
        if any(grid >> number & 1 for grid in refuter.completed):
            continue
        worth = _WORTH.get(table.smallest_clause(number, base), 0)
        contradiction = yield from refuter.contradict(root.suppose(number), most_facts=least + worth - 1)
        if contradiction:
            best, least = (number, contradiction), contradiction.facts.bit_count() - worth
    return best


def _deep(refuter: Refuter, root: Supposition, base: TableState) -> Pausing[Refuted | None]:
    """A refutation in the cell that matters most. A proper puzzle has one: only one candidate can survive."""
    for number in (yield from likeliest_first(refuter.table, base, refuter.most_blamed_cell(base))):
        if len(refuter.completed) > 1:
            break
        if not any(grid >> number & 1 for grid in refuter.completed) and (
            contradiction := (yield from refuter.contradict(root.suppose(number), deep=True))
        ):
            return number, contradiction
    return None


def _trimmed(table: ClauseTable, number: int, contradiction: Inference) -> Pausing[Argument]:
    """Argues again from the same facts alone, for as long as that leaves some out."""
    argument = yield from traced(table, number, contradiction)
    while argument.depth == 2:
        within = Supposition(table, table.limited_to(argument.facts, table.start))
        again = yield from Refuter(table).contradict(within.suppose(number))
        if again is None or (shorter := (yield from traced(table, number, again))).facts == argument.facts:
            break
        argument = shorter
    return (yield from trimmed(table, argument, table.start)) if argument.depth == 1 else argument
