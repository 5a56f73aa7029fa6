"""A limit at work on candidates that are packed in one int, as both search and chains hold them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ninefold.basics.bits import CandidateSet, Mask, Masks
from ninefold.basics.digits import digits_of

from .limits import Limit

IMPOSSIBLE: CandidateSet = -1
"""What a limit rules out when it cannot be met: everything."""

_MOST_REMEMBERED = 1500


class PackedCell(NamedTuple):
    """Where a cell's candidates lie: a run of bits, the lowest digit first."""

    shift: int
    ones: int
    masks: Sequence[Mask] | Mapping[int, Mask]
    """The digits that each value of the run stands for."""
    bits: dict[int, CandidateSet]
    rivals: dict[int, CandidateSet]
    """For each digit, the candidates that go if the cell takes it."""


class Watch:
    def __init__(self, limit: Limit, cells: Sequence[PackedCell]) -> None:
        self.limit = limit
        self._cells = [cells[cell] for cell in limit.cells]
        self.members: CandidateSet = sum([cell.ones << cell.shift for cell in self._cells])
        self._answers: dict[CandidateSet, CandidateSet] = {}

    def ruled_out(self, state: CandidateSet) -> CandidateSet:
        """Some of them may be gone already."""
        left = state & self.members
        answer = self._answers.get(left)
        if answer is None:
            if len(self._answers) > _MOST_REMEMBERED:
                self._answers.clear()
            answer = self._answers[left] = self.work_out(left)
        return answer

    def masks(self, state: CandidateSet) -> Masks:
        return tuple([masks[state >> shift & ones] for shift, ones, masks, _, _ in self._cells])

    def work_out(self, left: CandidateSet) -> CandidateSet:
        masks = self.masks(left)
        kept = self.limit.narrow(masks)
        if kept is None:
            return IMPOSSIBLE
        lost = 0
        if kept != masks:
            for cell, before, after in zip(self._cells, masks, kept, strict=True):
                for digit in digits_of(before ^ after):
                    lost |= cell.bits[digit]
        # A digit that the limit cannot do without is lost to all that see its every place.
        for digit in digits_of(self.limit.required(kept)):
            seeing = -1
            for cell, mask in zip(self._cells, kept, strict=True):
                if mask >> (digit - 1) & 1:
                    seeing &= cell.rivals[digit]
            lost |= seeing
        return lost
