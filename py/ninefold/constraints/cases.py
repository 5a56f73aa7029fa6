"""A limit that can be met in several ways, such as each place for a sandwich's crusts."""

from collections.abc import Iterable, Mapping, Sequence
from operator import and_, or_
from typing import NamedTuple

from ninefold.basics.bits import Cells, CellSet, Mask, Masks, union

from .limits import Limit


class Case(NamedTuple):
    allowed: Mapping[int, Mask]
    """The digits that it keeps some cells to."""
    parts: Sequence[Limit] = ()


class Cases(Limit):
    """At least one of the cases holds."""

    def __init__(self, cells: Cells, cases: Iterable[Case]) -> None:
        self.cells, self.cases = cells, tuple(cases)
        self._plans = [
            (
                tuple([allowed.get(cell, -1) for cell in cells]),
                [(part, [cells.index(cell) for cell in part.cells]) for part in parts],
            )
            for allowed, parts in self.cases
        ]

    def among(self, peer_sets: Sequence[CellSet]) -> "Cases":
        told = (Case(allowed, [part.among(peer_sets) for part in parts]) for allowed, parts in self.cases)
        return Cases(self.cells, told)

    def within(self, index: int, masks: Masks) -> Masks | None:
        """What one case leaves of the masks, or None if it cannot hold."""
        allowed, parts = self._plans[index]
        kept = list(map(and_, masks, allowed))
        if 0 in kept:
            return None
        for part, places in parts:
            narrowed = part.narrow(tuple([kept[place] for place in places]))
            if narrowed is None:
                return None
            for place, mask in zip(places, narrowed, strict=True):
                kept[place] = mask
        return tuple(kept)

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
                needed = union(
                    part.required(tuple([left[each] for each in places])) for part, places in parts
                )
                shared &= needed | union(mask for mask in left if not mask & (mask - 1))
        return shared
