"""Cuts an argument down to the inferences and facts that its contradiction needs."""

from heapq import heappop, heappush
from typing import NamedTuple

from ninefold.basics.digits import cells_of as bits_of

from .arguments import Arguer
from .net import BROKEN, Net, Pausing
from .totals import IMPOSSIBLE, Total
from .trail import Causes, Inference, Trail


class Argument(NamedTuple):
    number: int
    """The candidate that is assumed, and so refuted."""
    contradiction: Inference
    needs: dict[Inference, int]
    """Each inference behind it, the latest first, with the set that it is needed to rule out."""
    facts: int

    @property
    def depth(self) -> int:
        return max(inference.scope.depth for inference in self.needs)


def trimmed(net: Net, number: int, contradiction: Inference) -> Pausing[Argument]:
    """Argues again from the same facts alone, for as long as that leaves some out."""
    argument = yield from _traced(net, number, contradiction)
    while (depth := argument.depth) <= 2:
        facts = argument.facts if depth == 2 else (yield from _indispensable(net, number, argument.facts))
        again = yield from Arguer(net).contradict(Trail(net, net.limited_to(facts)).suppose(number))
        if again is None or (shorter := (yield from _traced(net, number, again))).facts == argument.facts:
            break
        argument = shorter
    return argument


def _indispensable(net: Net, number: int, facts: int) -> Pausing[int]:
    for index in bits_of(facts):
        if net.spread(net.with_true(net.limited_to(facts ^ 1 << index), number), 0, []) == BROKEN:
            facts ^= 1 << index
        if net.totals.all:
            yield None
    return facts


def _traced(net: Net, number: int, contradiction: Inference) -> Pausing[Argument]:
    """Works backwards. Only then is it known what a sum is needed for, and so which causes it can spare."""
    needs, facts = {}, 0
    wanted = {contradiction: 0}
    waiting = [(0, contradiction)]
    while waiting:
        inference = heappop(waiting)[1]
        needs[inference] = lost = wanted.pop(inference)
        if inference.is_sum:
            total = net.totals.all[inference.source]
            inference.causes = _needed_causes(total, inference.causes, lost or IMPOSSIBLE)
            facts |= total.facts
        elif inference.kind in ("single", "empty clause"):
            facts |= 1 << inference.source
        for cause, blamed in inference.causes:
            if cause not in wanted:
                heappush(waiting, (-cause.serial, cause))
            wanted[cause] = wanted.get(cause, 0) | blamed
        if not len(needs) % net.spreads_between_pauses:
            yield None
    return Argument(number, contradiction, needs, facts)


def _needed_causes(total: Total, causes: Causes, lost: int) -> Causes:
    """Leave out the causes, costliest first, without which a sum still rules out as much."""
    left = total.members
    for _, blamed in causes:
        left ^= blamed
    needed = []
    for cause, blamed in sorted(causes, key=lambda entry: -entry[0].facts.bit_count()):
        if total.ruled_out(left | blamed) & lost == lost:
            left |= blamed
        else:
            needed.append((cause, blamed))
    return needed
