"""Limits: constraints that rule candidates out of their own cells. A rule may bring one of its own."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from ninefold.basics.bits import Cells, CellSet, Mask, Masks, union
from ninefold.basics.digits import digits_of, mask_of


class Limit(ABC):
    cells: Cells
    """No cell comes twice."""

    @abstractmethod
    def narrow(self, masks: Masks) -> Masks | None:
        """Its cells' masks, less digits that cannot help to meet it. None if nothing can.

        It may keep too much, except when every mask is one digit.
        """

    def required(self, masks: Masks) -> Mask:
        """Digits that one or other of its cells must hold, given masks that are already narrowed."""
        return 0

    def among(self, peer_sets: Sequence[CellSet]) -> "Limit":
        """The same limit, free to use the fact that peers differ."""
        return self


class Allowed(Limit):
    """One cell keeps to some digits."""

    def __init__(self, cell: int, mask: Mask) -> None:
        self.cells, self.mask = (cell,), mask

    def narrow(self, masks: Masks) -> Masks | None:
        return (masks[0] & self.mask,) if masks[0] & self.mask else None


class Pair(Limit):
    """The digits of two cells, in order, pass a test."""

    def __init__(self, size: int, cells: tuple[int, int], test: Callable[[int, int], bool]) -> None:
        digits = range(1, size + 1)
        self.cells = cells
        self._partners = {first: mask_of(each for each in digits if test(first, each)) for first in digits}

    def narrow(self, masks: Masks) -> Masks | None:
        first = second = 0
        for digit in digits_of(masks[0]):
            if partners := self._partners[digit] & masks[1]:
                first |= 1 << (digit - 1)
                second |= partners
        return (first, second) if first else None


class Together(Limit):
    """The limits of one rule, applied in turn until none has more to say."""

    def __init__(self, cells: Cells, parts: Sequence[Limit]) -> None:
        self.cells = cells
        self._parts = [(part, [cells.index(cell) for cell in part.cells]) for part in parts]

    def narrow(self, masks: Masks) -> Masks | None:
        kept, before = list(masks), None
        while kept != before:
            before = kept[:]
            # There and back, so that one round carries news from either end of a line to the other.
            for part, places in self._parts + self._parts[-2::-1]:
                narrowed = part.narrow(tuple([kept[place] for place in places]))
                if narrowed is None:
                    return None
                for place, mask in zip(places, narrowed, strict=True):
                    kept[place] = mask
        return tuple(kept)

    def required(self, masks: Masks) -> Mask:
        return union(part.required(tuple([masks[each] for each in places])) for part, places in self._parts)
