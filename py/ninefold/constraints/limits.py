"""Limits: constraints that rule candidates out of their own cells. A rule may bring one of its own."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence

from ninefold.basics.bits import Cells, CellSet, Family, Mask, Masks, union
from ninefold.basics.digits import digits_of, mask_of
from ninefold.basics.tables import tabled

from .families import fillings, shared_digits, supported

Test = Callable[[int, int], bool]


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
    """The digits of two cells, in order, pass a test. With `differ`, they are not the same."""

    def __init__(self, size: int, cells: tuple[int, int], test: Test, differ: bool = False) -> None:
        self.size, self.cells, self.test = size, cells, test
        self._partners = _partners(size, test, differ)

    def among(self, peer_sets: Sequence[CellSet]) -> "Pair":
        first, second = self.cells
        return Pair(self.size, (first, second), self.test, bool(peer_sets[first] >> second & 1))

    def narrow(self, masks: Masks) -> Masks | None:
        first = second = 0
        for digit in digits_of(masks[0]):
            if partners := self._partners[digit] & masks[1]:
                first |= 1 << (digit - 1)
                second |= partners
        return (first, second) if first else None

    def required(self, masks: Masks) -> Mask:
        shared = -1
        for digit in digits_of(masks[0]):
            partners = self._partners[digit] & masks[1]
            shared &= 1 << (digit - 1) | (0 if partners & (partners - 1) else partners)
        return shared


@tabled(64)
def _partners(size: int, test: Test, differ: bool) -> list[Mask]:
    digits = range(1, size + 1)
    passing = (mask_of(b for b in digits if test(a, b) and not (differ and a == b)) for a in digits)
    return [0, *passing]


def pairs(size: int, cells: Iterable[tuple[int, int]], test: Test) -> Iterator[Limit]:
    """A limit for each two cells. A line that comes back on itself may pair a cell with itself."""
    for first, second in dict.fromkeys(cells):
        if first == second:
            yield Allowed(first, mask_of(digit for digit in range(1, size + 1) if test(digit, digit)))
        else:
            yield Pair(size, (first, second), test)


class Combination(Limit):
    """Cells that all differ hold, in any order, one of a family of sets of digits."""

    def __init__(self, size: int, cells: Cells, family: Family) -> None:
        self.size, self.cells, self.family = size, cells, family

    def narrow(self, masks: Masks) -> Masks | None:
        return supported(self.size, masks, self.family)

    def required(self, masks: Masks) -> Mask:
        return shared_digits(self.size, fillings(self.size, masks)[-1] & self.family)


Placed = list[tuple[Limit, list[int]]]
"""Limits, each with the places of its cells among those of a larger one."""


def placed_among(cells: Cells, parts: Iterable[Limit]) -> Placed:
    return [(part, [cells.index(cell) for cell in part.cells]) for part in parts]


def narrow_in_turn(parts: Placed, kept: list[Mask]) -> bool:
    """Narrows the masks in place, and says whether every part can be met."""
    for part, places in parts:
        narrowed = part.narrow(tuple([kept[place] for place in places]))
        if narrowed is None:
            return False
        for place, mask in zip(places, narrowed, strict=True):
            kept[place] = mask
    return True


def required_by(parts: Placed, masks: Masks) -> Mask:
    return union(part.required(tuple([masks[place] for place in places])) for part, places in parts)


class Together(Limit):
    """The limits of one rule, applied in turn until none has more to say."""

    def __init__(self, cells: Cells, parts: Sequence[Limit]) -> None:
        self.cells, self.parts = cells, parts
        self._parts = placed_among(cells, parts)

    def narrow(self, masks: Masks) -> Masks | None:
        kept, before = list(masks), None
        while kept != before:
            before = kept[:]
            # There and back, so that one round carries news from either end of a line to the other.
            if not narrow_in_turn(self._parts + self._parts[-2::-1], kept):
                return None
        return tuple(kept)

    def required(self, masks: Masks) -> Mask:
        return required_by(self._parts, masks)
