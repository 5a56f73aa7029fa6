"""Watches for clues made of parts. A supposition changes few parts, and the rest keep their answers."""

from collections.abc import Sequence

from ninefold.basics.bits import CandidateSet, union
from ninefold.basics.digits import digits_of
from ninefold.constraints import Limit, Sum
from ninefold.constraints.families import making, shared_digits, supported, totals
from ninefold.constraints.watch import IMPOSSIBLE, PackedCell, Watch

_MOST_UNDECIDED = 3


class AllWatch(Watch):
    """Every part holds. It also uses that a cell with one digit left keeps that from its peers."""

    def __init__(self, limit: Limit, cells: Sequence[PackedCell], parts: Sequence[Watch]) -> None:
        super().__init__(limit, cells)
        self.parts = parts
        empty = [cell for cell in self._cells if cell.ones]
        self._spares = sum([cell.ones + 1 << cell.shift for cell in empty])
        self._rivals = {cell.shift + digit: cell.rivals[digit] for cell in empty for digit in cell.rivals}

    def work_out(self, left: CandidateSet) -> CandidateSet:
        return self.follow(left, self.parts)

    def follow(self, left: CandidateSet, parts: Sequence[Watch]) -> CandidateSet:
        ones, spares, lost, done = self.members, self._spares, 0, 0
        while True:
            # Adding ones to a cell's candidates carries into its spare bit, unless it has none.
            if spares & ~(raised := left + ones):
                return IMPOSSIBLE
            singles = spares & ~((left & raised) + ones) & ~done
            done |= singles
            while singles:
                spare = 1 << singles.bit_length() - 1
                lost |= self._rivals[(left & spare - 1).bit_length()]
                singles ^= spare
            if not left & lost:
                for part in parts:
                    lost |= part.ruled_out(left & ~lost)
                    if lost == IMPOSSIBLE:
                        return lost
                if not left & lost:
                    return lost
            left &= ~lost


class AnyWatch(AllWatch):
    """At least one case holds. Each has the candidates that it bars, and its parts."""

    def __init__(
        self, limit: Limit, cells: Sequence[PackedCell], cases: Sequence[tuple[CandidateSet, Sequence[Watch]]]
    ) -> None:
        super().__init__(limit, cells, ())
        self._cases = cases

    def work_out(self, left: CandidateSet) -> CandidateSet:
        lost = IMPOSSIBLE
        for barred, parts in self._cases:
            if not (lost := lost & (barred | self.follow(left & ~barred, parts))):
                break
        return lost


class BoundsWatch(Watch):
    """A long sum, by the least and most of each group of its cells that have one weight and all differ."""

    def __init__(self, limit: Sum, cells: Sequence[PackedCell]) -> None:
        super().__init__(limit, cells)
        self._total = limit.total
        self._groups = [
            _Group(limit.size, weight, [cells[cell] for cell in own]) for own, weight in limit.groups
        ]

    def work_out(self, left: CandidateSet) -> CandidateSet:
        nearly_full = left.bit_count() <= len(self._cells) + _MOST_UNDECIDED
        return self._by_bounds(left) | (super().work_out(left) if nearly_full else 0)

    def _by_bounds(self, left: CandidateSet) -> CandidateSet:
        ends = [group.ends(left & group.members) for group in self._groups]
        above = self._total - sum([least for least, _ in ends])
        below = sum([most for _, most in ends]) - self._total
        if above < 0 or below < 0:
            return IMPOSSIBLE
        return union(
            group.ruled_out(left & group.members, max(least, most - below), min(most, least + above))
            for group, (least, most) in zip(self._groups, ends, strict=True)
            if most - least > min(above, below)
        )


class _Group:
    _MOST_REMEMBERED = 500
    _UNFILLABLE = (10**9, -(10**9))

    def __init__(self, size: int, weight: int, cells: list[PackedCell]) -> None:
        self._size, self._weight, self._cells = size, weight, cells
        self.members = sum(cell.ones << cell.shift for cell in cells)
        self._ends: dict[CandidateSet, tuple[int, int]] = {}
        self._lost: dict[tuple[CandidateSet, int, int], CandidateSet] = {}

    def _masks(self, left: CandidateSet) -> tuple[int, ...]:
        return tuple([left >> cell.shift & cell.ones for cell in self._cells])

    def ends(self, left: CandidateSet) -> tuple[int, int]:
        if left not in self._ends:
            if len(self._ends) > self._MOST_REMEMBERED:
                self._ends.clear()
            amounts = [self._weight * total for total in totals(self._size, self._masks(left))]
            self._ends[left] = (min(amounts), max(amounts)) if amounts else self._UNFILLABLE
        return self._ends[left]

    def ruled_out(self, left: CandidateSet, least: int, most: int) -> CandidateSet:
        if (left, least, most) not in self._lost:
            if len(self._lost) > self._MOST_REMEMBERED:
                self._lost.clear()
            self._lost[left, least, most] = self._work_out(self._masks(left), least, most)
        return self._lost[left, least, most]

    def _work_out(self, masks: tuple[int, ...], least: int, most: int) -> CandidateSet:
        size = self._size
        amounts = [total for total in totals(size, masks) if least <= self._weight * total <= most]
        family = union(making(size, len(masks), total) for total in amounts)
        if not (kept := supported(size, masks, family)):
            return IMPOSSIBLE
        lost = sum(
            [(mask ^ keep) << cell.shift for cell, mask, keep in zip(self._cells, masks, kept, strict=True)]
        )
        for digit in digits_of(shared_digits(size, family)):
            seeing = -1
            for cell, keep in zip(self._cells, kept, strict=True):
                if keep >> digit - 1 & 1:
                    seeing &= cell.rivals[digit]
            lost |= seeing
        return lost
