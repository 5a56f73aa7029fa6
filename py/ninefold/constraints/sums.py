"""Sums: which candidates can take part in one, and which digits it cannot do without."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from ninefold.basics.bits import Cells, CellSet, Family, Mask, Masks
from ninefold.basics.digits import digits_of
from ninefold.basics.tables import tabled

from .families import fillings, making, shared_digits, supported, totals
from .limits import Limit

_MOST_CELLS_TO_LIST = 4


class Shape(NamedTuple):
    """All that matters about the cells of a sum, wherever they lie. Cells are named by their place in it."""

    size: int
    weights: tuple[int, ...]
    sees: tuple[int, ...]
    """For each cell, the set of those that it sees."""


class Sum(Limit):
    """Some cells make `total`, each counted once or by its weight, which is not 0. Sums may overlap."""

    def __init__(
        self,
        size: int,
        cells: Cells,
        total: int,
        weights: Sequence[int] = (),
        peer_sets: Sequence[CellSet] = (),
    ) -> None:
        self.size, self.cells, self.total = size, cells, total
        self.weights = tuple(weights) or (1,) * len(cells)
        self.peer_sets = peer_sets or [0] * size**2
        self.distinct = self.weights.count(1) == len(cells) and all_differ(self.peer_sets, cells)
        """Whether the cells act as a cage: each is counted once, and all see each other."""

    @classmethod
    def weighted(cls, size: int, terms: Iterable[tuple[int, int]]) -> "Sum":
        """Cells with their weights, which come to 0. A cell may come more than once."""
        weights: dict[int, int] = {}
        for cell, weight in terms:
            weights[cell] = weights.get(cell, 0) + weight
        cells = tuple(cell for cell in weights if weights[cell])
        return cls(size, cells, 0, [weights[cell] for cell in cells])

    def among(self, peer_sets: Sequence[CellSet]) -> "Sum":
        return Sum(self.size, self.cells, self.total, self.weights, peer_sets)

    @cached_property
    def _shape(self) -> Shape:
        sees = tuple(
            sum((self.peer_sets[cell] >> other & 1) << place for place, other in enumerate(self.cells))
            for cell in self.cells
        )
        return Shape(self.size, self.weights, sees)

    @property
    def groups(self) -> list[tuple[Cells, int]]:
        """Its cells, parted into those that all see each other and share a weight; each with that weight."""
        groups, _ = _groups(self._shape)
        return [(tuple(self.cells[place] for place in group), self.weights[group[0]]) for group in groups]

    def narrow(self, masks: Masks) -> Masks | None:
        if self.distinct:
            return narrow_distinct(self.size, self.total, masks)
        return narrow(self._shape, self.total, masks)

    def required(self, masks: Masks) -> Mask:
        """Only a distinct sum has combinations, and so digits that are in all of them."""
        return required(self.size, self.total, masks) if self.distinct else 0


def all_differ(peer_sets: Sequence[CellSet], cells: Iterable[int]) -> bool:
    seen_so_far = -1
    for cell in cells:
        if not seen_so_far >> cell & 1:
            return False
        seen_so_far &= peer_sets[cell]
    return True


@tabled(8192)
def narrow_distinct(size: int, total: int, masks: Masks) -> Masks | None:
    """The candidates that help different digits to make the total, or None if it cannot be made."""
    return supported(size, masks, making(size, len(masks), total))


def fitting(size: int, total: int, masks: Masks) -> Family:
    """The family of combinations that make the total and fit the candidates."""
    return fillings(size, masks)[-1] & making(size, len(masks), total)


@tabled(4096)
def required(size: int, total: int, masks: Masks) -> Mask:
    """The digits that are in every combination that fits."""
    return shared_digits(size, fitting(size, total, masks))


@tabled(4096)
def narrow(shape: Shape, total: int, masks: Masks) -> Masks | None:
    """As `narrow_distinct`, for cells that may have weights and need not all see each other."""
    groups, linked = _groups(shape)
    kept = _narrow_groups(shape, groups, total, masks)
    if kept and linked and len(masks) <= _MOST_CELLS_TO_LIST:
        return _narrow_by_listing(shape, total, kept)
    return kept


@tabled(512)
def _groups(shape: Shape) -> tuple[tuple[tuple[int, ...], ...], bool]:
    """The cells in groups of one weight that all see each other, and whether any two groups do too."""
    left = list(range(len(shape.weights)))
    groups = []
    while left:
        group = max((_group_around(shape, seed, left) for seed in left), key=len)
        groups.append(group)
        left = [place for place in left if place not in group]
    within = sum(len(group) * (len(group) - 1) for group in groups)
    return tuple(groups), within < sum(seen.bit_count() for seen in shape.sees)


def _group_around(shape: Shape, seed: int, places: list[int]) -> tuple[int, ...]:
    group, seen = [seed], shape.sees[seed]
    for place in places:
        if seen >> place & 1 and shape.weights[place] == shape.weights[seed]:
            group.append(place)
            seen &= shape.sees[place]
    return tuple(group)


def _narrow_groups(
    shape: Shape, groups: tuple[tuple[int, ...], ...], total: int, masks: Masks
) -> Masks | None:
    """Treat each group as a cage whose total must suit the others'."""
    size = shape.size
    parts = [(shape.weights[group[0]], tuple([masks[place] for place in group])) for group in groups]
    # Running totals are sets of bits. They start high enough that subtracting never goes below bit 0.
    zero = size * sum(map(abs, shape.weights))
    running = [1 << zero]
    for weight, part in parts:
        reached = 0
        for amount in totals(size, part):
            reached |= running[-1] << weight * amount if weight > 0 else running[-1] >> -weight * amount
        running.append(reached)
    wanted = running.pop() & 1 << (zero + total) if abs(total) <= zero else 0
    if not wanted:
        return None
    kept = list(masks)
    for group, (weight, part) in zip(reversed(groups), reversed(parts), strict=True):
        reached, earlier, family = running.pop(), 0, 0
        for amount in totals(size, part):
            if rest := (wanted >> weight * amount if weight > 0 else wanted << -weight * amount) & reached:
                earlier |= rest
                family |= making(size, len(part), amount)
        wanted = earlier
        for place, mask in zip(group, supported(size, part, family) or (), strict=True):
            kept[place] = mask
    return tuple(kept)


def _narrow_by_listing(shape: Shape, total: int, masks: Masks) -> Masks | None:
    """Look for one way to make the total with each candidate that no way found so far has used."""
    used = [0] * len(masks)
    for place, mask in enumerate(masks):
        for digit in digits_of(mask & ~used[place]):
            trial = (*masks[:place], 1 << (digit - 1), *masks[place + 1 :])
            order = sorted(range(len(masks)), key=[each.bit_count() for each in trial].__getitem__)
            for other, bit in _one_way(shape, order, total, trial, []) or ():
                used[other] |= bit
    return tuple(used) if used[0] else None


def _one_way(
    shape: Shape, order: list[int], total: int, masks: Masks, chosen: list[tuple[int, int]]
) -> list[tuple[int, int]] | None:
    place = order[len(chosen)]
    mask, weight = masks[place], shape.weights[place]
    for other, bit in chosen:
        if shape.sees[place] >> other & 1:
            mask &= ~bit
    if len(chosen) == len(order) - 1:
        last, remainder = divmod(total, weight)
        bit = mask & 1 << (last - 1) if last > 0 and not remainder else 0
        return [*chosen, (place, bit)] if bit else None
    for digit in digits_of(mask):
        if way := _one_way(shape, order, total - weight * digit, masks, [*chosen, (place, 1 << (digit - 1))]):
            return way
    return None
