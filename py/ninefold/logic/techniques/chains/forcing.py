"""The techniques that suppose a candidate and follow it straight to a contradiction, as Nishio does."""

from ninefold.basics.bits import CandidateSet, bits_of, set_of
from ninefold.basics.work import Pausing
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps
from ninefold.logic.step import Step

from .clauses import BROKEN, ClauseTable, TableState, ready_table
from .forcing_steps import step_of
from .promise import nearest_to_a_digit
from .supposition import UNLIMITED, Inference, Supposition
from .trimming import traced, trimmed

_FEW_CANDIDATES = 180
_BATCH_WITH_SUMS = 12
_REACH_WITH_SUMS = 96
_BATCH_WITH_CLUES = 40
_SHORT = 9
"""Facts."""

_WEIGHTS = {1: 2, 2: 3, 3: 4}
_WEIGHT_FAR_FROM_A_DIGIT = 7


def find_dynamic(candidates: Candidates) -> Steps:
    """Candidates that singles and premises refute. The first promises a digit for the fewest facts."""
    table = yield from ready_table(candidates)
    yield from unnested_steps(table, table.handy_start)


def unnested_steps(table: ClauseTable, start: TableState) -> Steps:
    """Those that the premises in force in `start` allow."""
    base = table.follow_singles(start, 0, [])
    if base == BROKEN:
        return
    root = Supposition(table, start, settled=base if base == start else 0)
    numbers = sorted(
        bits_of(table.all_candidates), key=lambda number: table.smallest_clause(number, table.start)
    )
    if table.layout.other_clues:
        yield from _short_ones_first(root, base, numbers)
        return
    size = reach = len(numbers) + 1
    # Sums are slow, and a hard Killer has hundreds of candidates that could go, few of which matter.
    if table.premises.have_sums and len(numbers) > _FEW_CANDIDATES:
        size, reach = _BATCH_WITH_SUMS, max(_REACH_WITH_SUMS, nearest_to_a_digit(table, base).bit_count())
    for first in range(0, len(numbers), size):
        if first >= reach:
            return
        batch = set_of(numbers[first : first + size])
        if refutable := batch & ~base | set_of((yield from table.refutable(base, batch))):
            reach = UNLIMITED
            yield from _cheapest_first(root, refutable)


def _short_ones_first(root: Supposition, base: TableState, numbers: list[int]) -> Steps:
    """Clues are slow too, so a short chain is taken as soon as it is met. A long one waits for the rest."""
    refutable = 0
    for first in range(0, len(numbers), _BATCH_WITH_CLUES):
        batch = set_of(numbers[first : first + _BATCH_WITH_CLUES])
        found = batch & ~base | set_of((yield from root.table.refutable(base, batch)))
        if best := (yield from _cheapest(root, found, _SHORT)):
            yield (yield from _step(root, *best))
            found ^= 1 << best[0]
        refutable |= found
    yield from _cheapest_first(root, refutable)


def _cheapest(
    root: Supposition, refutable: CandidateSet, most_facts: int = UNLIMITED
) -> Pausing[tuple[int, Inference] | None]:
    weights = {number: _weight(root.table, number, refutable) for number in bits_of(refutable)}
    best, least = None, UNLIMITED
    for number in sorted(weights, key=weights.__getitem__):
        if contradiction := root.suppose(number).follow(min(most_facts, (least - 1) // weights[number])):
            best, least = (number, contradiction), contradiction.facts.bit_count() * weights[number]
        yield None
    return best


def _cheapest_first(root: Supposition, refutable: CandidateSet) -> Steps:
    """The first is usually all that is wanted, and is found without following the others to their ends."""
    if best := (yield from _cheapest(root, refutable)):
        yield (yield from _step(root, *best))
    others = []
    for number in bits_of(refutable):
        if best and number != best[0] and (contradiction := root.suppose(number).follow()):
            others.append((number, contradiction))
        yield None
    for other in sorted(others, key=lambda refutation: refutation[1].facts.bit_count()):
        yield (yield from _step(root, *other))


def _weight(table: ClauseTable, number: int, refutable: CandidateSet) -> int:
    """What each fact of a refutation counts for. It is less where fewer such steps will give a digit."""
    clauses = [table.members[clause] for clause in table.clauses_of[number]]
    steps = [members.bit_count() - 1 for members in clauses if (members & ~refutable).bit_count() <= 1]
    return _WEIGHTS.get(min(steps, default=UNLIMITED), _WEIGHT_FAR_FROM_A_DIGIT)


def _step(root: Supposition, number: int, contradiction: Inference) -> Pausing[Step]:
    table = root.table
    argument = yield from traced(table, number, contradiction)
    return (yield from step_of(table, (yield from trimmed(table, argument, root.state))))
