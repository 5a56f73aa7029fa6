"""A limit that can be met in several ways, such as each place for a sandwich's crusts."""

from collections.abc import Iterable, Mapping, Sequence
from operator import and_, or_
from typing import NamedTuple

from ninefold.basics.bits import Cells, CellSet, Mask, Masks, union

from .limits import Limit, narrow_in_turn, placed_among, required_by


class Case(NamedTuple):
    allowed: Mapping[int, Mask]
    """The digits that it keeps some cells to."""
    parts: Sequence[Limit] = ()


class Cases(Limit):
    """At least one of the cases holds."""

    def __init__(self, cells: Cells, cases: Iterable[Case]) -> None:
        self.cells, self.cases = cells, tuple(cases)
        self._plans = [
            (tuple([allowed.get(cell, -1) for cell in cells]), placed_among(cells, parts))
            for allowed, parts in self.cases
        ]

    def among(self, peer_sets: Sequence[CellSet]) -> "Cases":
        told = (Case(allowed, [part.among(peer_sets) for part in parts]) for allowed, parts in self.cases)
        return Cases(self.cells, told)

    def within(self, index: int, masks: Masks) -> Masks | None:
        """What one case leaves of the masks, or None if it cannot hold."""
        allowed, parts = self._plans[index]
        kept = list(map(and_, masks, allowed))
        return tuple(kept) if 0 not in kept and narrow_in_turn(parts, kept) else None

    def narrow(self, masks: Masks) -> Masks | None:
        kept = None
        for index in range(len(self.cases)):
            if left := self.within(index, masks):
                kept = tuple(map(or_, kept, left)) if kept else left
                if kept == masks:
                    break
        return kept

    def required(self, masks: Masks) -> Mask:
        shared = union(masks)
        for index, (_, parts) in enumerate(self._plans):
            if shared and (left := self.within(index, masks)):
                shared &= required_by(parts, left) | union(mask for mask in left if not mask & (mask - 1))
        return shared
