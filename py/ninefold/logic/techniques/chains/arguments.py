"""Arguments by contradiction: suppose a candidate, and rule out others by side arguments until it fails."""

from ninefold.basics.digits import cells_of as bits_of

from .net import BROKEN, Net, Pausing
from .trail import UNLIMITED, Inference, Trail

# Side arguments are sought among the clauses with two members left, then three: they lead on soonest.
_SIDE_CLAUSES = (2, 3)
_SIDES_AT_ONCE = 3

_NEARNESS = {2: 30, 3: 15, 4: 3}
"""By the size of a candidate's smallest clause: what it is worth that its loss brings a digit near."""


class Arguer:
    """Argues in one net, and learns on the way which cells its contradictions turn on."""

    def __init__(self, net: Net) -> None:
        self.net = net
        self.completed: list[int] = []
        """The full grids that it has run into, as states."""
        self._blame = [1.0] * net.layout.cell_count

    def contradict(
        self, trail: Trail, deep: bool = False, most_facts: int = UNLIMITED
    ) -> Pausing[Inference | None]:
        """Follow a trail to a contradiction, with side arguments that singles and sums decide.

        When `deep`, these have side arguments of their own, and the only other ending is a full grid.
        """
        too_costly = 0
        while (contradiction := trail.follow(most_facts)) is None:
            yield None
            if self.net.is_complete(trail.state):
                self.completed.append(trail.state)
                return None
            if doomed := (yield from self._doomed(trail.state, too_costly)):
                for number in doomed:
                    if contradiction := trail.suppose(number).follow(most_facts):
                        self._learn(number, contradiction)
                        trail.offer_refuted(number, contradiction)
                    else:
                        too_costly |= 1 << number
                    yield None
            elif deep:
                number = (yield from by_promise(self.net, trail.state, self.crux(trail.state)))[0]
                contradiction = yield from self.contradict(trail.suppose(number), deep)
                if contradiction is None:
                    return None
                self._learn(number, contradiction)
                trail.offer_refuted(number, contradiction)
            else:
                return None
        return contradiction

    def crux(self, state: int) -> int:
        """The candidates of the open cell that has most blame for the fewest of them."""
        net = self.net
        cells = [
            members & state for members, house in zip(net.members, net.houses, strict=False) if not house
        ]
        return min(
            (left for left in cells if left & (left - 1)),
            key=lambda left: left.bit_count() / self._blame[net.candidates[left.bit_length() - 1][0]],
            default=0,
        )

    def _doomed(self, state: int, skip: int) -> Pausing[list[int]]:
        net = self.net
        for most in _SIDE_CLAUSES:
            among = net.in_clauses(net.tight(state, most)) & ~skip
            skip |= among
            if doomed := (yield from net.doomed(state, among)):
                return doomed[:_SIDES_AT_ONCE]
        return []

    def _learn(self, number: int, contradiction: Inference) -> None:
        net = self.net
        if contradiction.is_sum:
            cells = list(net.totals.all[contradiction.source].sum.cells)
        else:
            cells = [cell for cell, _ in net.named(net.members[contradiction.source])]
        for cell in cells:
            self._blame[cell] += 1 / len(cells)
        self._blame[net.candidates[number][0]] += 0.5


def by_promise(net: Net, state: int, among: int) -> Pausing[list[int]]:
    """Some candidates, starting with those whose refutation is likely to be short and to lead to a digit.

    The more clauses an assumption cuts down to two members, the shorter its refutation tends to be.
    """
    promises = {}
    for count, number in enumerate(bits_of(among & state), 1):
        if net.rivals[number] & state:
            outcome = net.spread(net.with_true(state, number), state, [])
            pairs = UNLIMITED if outcome == BROKEN else net.tight(outcome, 2).bit_count()
            promises[number] = pairs + _NEARNESS.get(net.smallest_clause(number, state), 0)
        if not count % net.spreads_between_pauses:
            yield None
    return sorted(promises, key=promises.__getitem__, reverse=True)
