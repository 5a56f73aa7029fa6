"""The techniques that suppose a candidate and reach a contradiction, from Nishio to nested chains."""

from ninefold.basics.digits import cells_of as bits_of
from ninefold.basics.digits import set_of
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps

from .arguments import Arguer, by_promise
from .net import BROKEN, Net, Pausing, net_of
from .telling import step_of
from .trail import UNLIMITED, Inference, Trail

Refutation = tuple[int, Inference]
"""A candidate, and the contradiction that it leads to."""

_FEW_CANDIDATES = 180
_BATCH_WITH_SUMS = 12
_REACH_WITH_SUMS = 96

_WEIGHTS = {1: 2, 2: 3, 3: 4}
_WEIGHT_FAR_FROM_A_DIGIT = 7

_MOST_TRIES = 40
_MOST_TRIES_WITH_SUMS = 4
_SHORT_ENOUGH = 30
_IMPATIENCE = 3
"""How many more facts count as short enough after each try."""
_WORTH = {2: 20, 3: 8, 4: 3}
"""By the size of a candidate's smallest clause: the facts that it is worth to bring a digit near."""


def find_dynamic(candidates: Candidates) -> Steps:
    """Candidates that singles and sums refute. First is the one that promises a digit for fewest facts."""
    net = net_of(candidates)
    base = net.spread(net.start, 0, [])
    if base == BROKEN:
        return
    root = _root(net, base)
    numbers = sorted(bits_of(net.alive), key=lambda number: net.smallest_clause(number, net.start))
    size = reach = len(numbers) + 1
    # Sums are slow, and a hard Killer has hundreds of candidates that could go, few of which matter.
    if net.totals.all and len(numbers) > _FEW_CANDIDATES:
        size, reach = _BATCH_WITH_SUMS, max(_REACH_WITH_SUMS, _nearest_to_a_digit(net, base).bit_count())
    for first in range(0, len(numbers), size):
        if first >= reach:
            return
        batch = set_of(numbers[first : first + size])
        if doomed := batch & ~base | set_of((yield from net.doomed(base, batch))):
            reach = UNLIMITED
            yield from _cheapest_first(root, doomed)


def find_with_sums(candidates: Candidates) -> Steps:
    """The scale knows no sums, so a Killer is rated by the chains that hints use."""
    if net_of(candidates).totals.all:
        yield from find_dynamic(candidates)


def _cheapest_first(root: Trail, doomed: int) -> Steps:
    """The first is usually all that is wanted, and is found without following the others to their ends."""
    weights = {number: _weight(root.net, number, doomed) for number in bits_of(doomed)}
    best, least = None, UNLIMITED
    for number in sorted(weights, key=weights.__getitem__):
        if contradiction := root.suppose(number).follow((least - 1) // weights[number]):
            best, least = (number, contradiction), contradiction.facts.bit_count() * weights[number]
        yield None
    if best:
        yield (yield from step_of(root.net, *best))
    others = []
    for number in weights:
        if best and number != best[0] and (contradiction := root.suppose(number).follow()):
            others.append((number, contradiction))
        yield None
    for other in sorted(others, key=lambda refutation: refutation[1].facts.bit_count()):
        yield (yield from step_of(root.net, *other))


def _weight(net: Net, number: int, doomed: int) -> int:
    """What each fact of a refutation counts for. It is less where fewer such steps will give a digit."""
    clauses = [net.members[clause] for clause in net.clauses_of[number]]
    steps = [members.bit_count() - 1 for members in clauses if (members & ~doomed).bit_count() <= 1]
    return _WEIGHTS.get(min(steps, default=UNLIMITED), _WEIGHT_FAR_FROM_A_DIGIT)


def _nearest_to_a_digit(net: Net, state: int) -> int:
    """The set of the members of the smallest clauses."""
    smallest = (net.tight(state, most) for most in range(2, net.layout.size + 1))
    return net.in_clauses(next(filter(None, smallest), 0))


def find_nested(candidates: Candidates) -> Steps:
    """One candidate refuted with side arguments, nested as deep as it takes."""
    net = net_of(candidates)
    base = net.spread(net.start, 0, [])
    if base == BROKEN or net.is_complete(base):
        return
    arguer, root = Arguer(net), _root(net, base)
    best = yield from _shallow(arguer, root, base)
    best = best or (yield from _deep(arguer, root, base))
    if best:
        yield (yield from step_of(net, *best))


def _root(net: Net, base: int) -> Trail:
    return Trail(net, net.start, settled=base if base == net.start else 0)


def _shallow(arguer: Arguer, root: Trail, base: int) -> Pausing[Refutation | None]:
    """The best argument among the likeliest, without side arguments inside side arguments."""
    net = arguer.net
    among, most_tries = net.alive, _MOST_TRIES
    if net.totals.all:
        among, most_tries = _nearest_to_a_digit(net, base), _MOST_TRIES_WITH_SUMS
    best, least = None, UNLIMITED
    for tries, number in enumerate((yield from by_promise(net, base, among))[:most_tries]):
        if least <= _SHORT_ENOUGH + tries * _IMPATIENCE or len(arguer.completed) > 1:
            break
        if any(grid >> number & 1 for grid in arguer.completed):
            continue
        worth = _WORTH.get(net.smallest_clause(number, base), 0)
        contradiction = yield from arguer.contradict(root.suppose(number), most_facts=least + worth - 1)
        if contradiction:
            best, least = (number, contradiction), contradiction.facts.bit_count() - worth
    return best


def _deep(arguer: Arguer, root: Trail, base: int) -> Pausing[Refutation | None]:
    """A refutation in the cell that matters most. A proper puzzle has one: only one candidate can survive."""
    for number in (yield from by_promise(arguer.net, base, arguer.crux(base))):
        if len(arguer.completed) > 1:
            break
        if not any(grid >> number & 1 for grid in arguer.completed) and (
            contradiction := (yield from arguer.contradict(root.suppose(number), deep=True))
        ):
            return number, contradiction
    return None
