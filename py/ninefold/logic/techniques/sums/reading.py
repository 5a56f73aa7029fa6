"""One sum read against the candidates: what it allows."""

from collections.abc import Sequence
from itertools import combinations, product
from math import prod
from operator import mul

from ninefold.basics.bits import (
    Candidate,
    Cells,
    CellSet,
    Digits,
    Family,
    Mask,
    Masks,
    cells_of,
    set_of,
    union,
)
from ninefold.basics.digits import digits_of, mask_of
from ninefold.constraints.families import avoiding, making
from ninefold.constraints.sums import fitting
from ninefold.logic.candidates import Candidates

from .known import CageSum, KnownSum

_MOST_FILLINGS_TRIED = 300


def spots_of(cells: Cells, masks: Masks, digits: Mask) -> CellSet:
    """The cell set of those cells that could take one of the digits."""
    return set_of(cell for cell, mask in zip(cells, masks, strict=True) if mask & digits)


def pointed_at(candidates: Candidates, spots: CellSet, digit: int) -> tuple[Candidate, ...]:
    """The candidates that go if one of these cells must hold the digit."""
    targets = candidates.layout.seen_by_all(spots) & candidates.spots[digit]
    return tuple((cell, digit) for cell in cells_of(targets))


_MOST_SHOWN = 4


class Reading:
    """`masks` are the candidates of a sum's cells, and `kept` are those that can help to make its total."""

    __slots__ = ("kept", "masks", "size", "sum")

    def __init__(self, known: KnownSum, masks: Masks, kept: Masks) -> None:
        self.sum = known
        self.size = known.layout.size
        self.masks = masks
        self.kept = kept

    @property
    def family(self) -> Family:
        """The combinations that fit."""
        return fitting(self.size, self.sum.total, self.masks)

    @property
    def arithmetic(self) -> Family:
        """The combinations that make the total without repeating a digit that is already in the cage."""
        known = self.sum
        family = making(self.size, len(known.cells), known.total)
        if isinstance(known, CageSum):
            return avoiding(self.size, family, mask_of(known.held))
        return family

    @property
    def available(self) -> Family:
        """The combinations whose digits are each a candidate somewhere in the cells."""
        family = making(self.size, len(self.masks), self.sum.total)
        return avoiding(self.size, family, self.sum.layout.all_digits & ~union(self.masks))

    @property
    def bare(self) -> "Reading":
        """As if its cells could hold any digit."""
        masks = (self.sum.layout.all_digits,) * len(self.masks)
        return Reading(self.sum, masks, masks)

    def only(self, place: int, digits: Mask) -> Masks:
        """Masks that are empty but for one cell's."""
        return (0,) * place + (digits,) + (0,) * (len(self.masks) - place - 1)

    @property
    def lost(self) -> Masks:
        return tuple([mask & ~keep for mask, keep in zip(self.masks, self.kept, strict=True)])

    @property
    def struck(self) -> tuple[Candidate, ...]:
        return tuple(
            (cell, digit)
            for cell, mask, keep in zip(self.sum.cells, self.masks, self.kept, strict=True)
            for digit in digits_of(mask & ~keep)
        )

    @property
    def settled(self) -> Candidate | None:
        """The first cell that the sum leaves with one digit. A cell that had only one is a naked single."""
        for cell, mask, keep in zip(self.sum.cells, self.masks, self.kept, strict=True):
            if keep.bit_count() == 1 and (keep != mask or len(self.masks) == 1):
                return cell, keep.bit_length()
        return None

    def fillings(self) -> list[Digits]:
        """Every way to fill the cells, in their order. None if there are too many candidates to try."""
        known, cells = self.sum, self.sum.cells
        if prod(map(int.bit_count, self.kept)) > _MOST_FILLINGS_TRIED:
            return []
        peer_sets, weights = known.layout.peer_sets, known.limit.weights
        peers = [(a, b) for a, b in combinations(range(len(cells)), 2) if peer_sets[cells[a]] >> cells[b] & 1]
        ways = [
            way for way in product(*map(digits_of, self.kept)) if sum(map(mul, way, weights)) == known.total
        ]
        return [way for way in ways if all(way[a] != way[b] for a, b in peers)]

    def shown(self, digits: Mask = -1) -> tuple[Candidate, ...]:
        """The kept candidates among some digits, for the picture. A wide-open cell's would be a blot."""
        pairs = zip(self.sum.cells, self.kept, strict=True)
        legible = [(cell, keep) for cell, keep in pairs if digits > 0 or keep.bit_count() <= _MOST_SHOWN]
        return tuple((cell, digit) for cell, keep in legible for digit in digits_of(keep & digits))


def read(all_masks: Sequence[Mask], known: KnownSum) -> Reading | None:
    """None when the total cannot be made: the position is then broken, and there is nothing to deduce."""
    masks = tuple([all_masks[cell] for cell in known.cells])
    kept = known.limit.narrow(masks)
    return Reading(known, masks, kept) if kept else None
