"""Search's own narrowing of a sum with weights or repeats, such as an arrow's.

It reasons as `Sum` does, but remembers each group's answers, which come up more often than the sum's.
"""

from collections.abc import Sequence

from ninefold.basics.bits import CandidateSet, Cells, bits_of, union
from ninefold.constraints import Combination, Sum
from ninefold.constraints.families import making, totals
from ninefold.constraints.watch import IMPOSSIBLE, PackedCell, Watch

from .quick_sums import Judge

_MOST_REMEMBERED = 20_000


class _Group:
    """Cells of one weight that all see each other. Its amounts count up from the least that it could add."""

    def __init__(self, size: int, cells: Cells, weight: int, packed: Sequence[PackedCell]) -> None:
        self._size, self._count, self._weight = size, len(cells), weight
        self.least = min(0, weight * size * len(cells))
        self._limit = Combination(size, cells, 0)
        self._watch = Watch(self._limit, packed)
        self.members = self._watch.members
        self.amounts: dict[CandidateSet, list[int]] = {}
        self.losses: dict[tuple[CandidateSet, int], CandidateSet] = {}

    def find_amounts(self, own: CandidateSet) -> list[int]:
        if len(self.amounts) + len(self.losses) > _MOST_REMEMBERED:
            self.amounts.clear()
            self.losses.clear()
        reach = totals(self._size, self._watch.masks(own))
        amounts = self.amounts[own] = [total * self._weight - self.least for total in reach]
        return amounts

    def find_losses(self, own: CandidateSet, amounts: int) -> CandidateSet:
        wanted = ((amount + self.least) // self._weight for amount in bits_of(amounts))
        self._limit.family = union(making(self._size, self._count, total) for total in wanted)
        lost = self.losses[own, amounts] = self._watch.work_out(own)
        return lost


def grouped_judge(limit: Sum, packed: Sequence[PackedCell]) -> Judge:
    groups = [_Group(limit.size, cells, weight, packed) for cells, weight in limit.groups]
    total = limit.total - sum(group.least for group in groups)
    target = 1 << total if total >= 0 else 0

    def judge(state: CandidateSet) -> CandidateSet:
        # Running totals are sets of bits: follow them forwards, then back.
        reached, steps = 1, []
        for group in groups:
            own = state & group.members
            amounts = group.amounts.get(own) or group.find_amounts(own)
            steps.append((group, own, amounts, reached))
            before, reached = reached, 0
            for amount in amounts:
                reached |= before << amount
        if not reached & target:
            return IMPOSSIBLE
        wanted, lost = target, 0
        for group, own, amounts, before in reversed(steps):
            after, wanted, kept = wanted, 0, 0
            for amount in amounts:
                if way := after >> amount & before:
                    wanted |= way
                    kept |= 1 << amount
            if kept.bit_count() < len(amounts):
                losses = group.losses.get((own, kept))
                lost |= group.find_losses(own, kept) if losses is None else losses
        return lost

    return judge
