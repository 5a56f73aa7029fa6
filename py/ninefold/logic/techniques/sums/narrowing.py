"""Which candidates can take part in a sum, and which digits it cannot do without."""

from functools import lru_cache
from typing import NamedTuple

from ninefold.basics.digits import digits_of

from .families import fillings, making, shared_digits, supported, totals

Masks = tuple[int, ...]

_MOST_CELLS_TO_LIST = 4


class Shape(NamedTuple):
    """All that matters about the cells of a sum, wherever they lie. Cells are named by their place in it."""

    size: int
    signs: tuple[int, ...]
    sees: tuple[int, ...]
    """For each cell, the set of those that it sees."""


@lru_cache(maxsize=8192)
def narrow_distinct(size: int, total: int, masks: Masks) -> Masks | None:
    """The candidates that help different digits to make the total, or None if it cannot be made."""
    return supported(size, masks, making(size, len(masks), total))


def fitting(size: int, total: int, masks: Masks) -> int:
    """The family of combinations that make the total and fit the candidates."""
    return fillings(size, masks)[-1] & making(size, len(masks), total)


@lru_cache(maxsize=4096)
def required(size: int, total: int, masks: Masks) -> int:
    """The digits that are in every combination that fits."""
    return shared_digits(size, fitting(size, total, masks))


@lru_cache(maxsize=4096)
def narrow(shape: Shape, total: int, masks: Masks) -> Masks | None:
    """As `narrow_distinct`, for cells that may be subtracted and need not all see each other."""
    groups, linked = _groups(shape)
    kept = _narrow_groups(shape, groups, total, masks)
    if kept and linked and len(masks) <= _MOST_CELLS_TO_LIST:
        return _narrow_by_listing(shape, total, kept)
    return kept


@lru_cache(maxsize=512)
def _groups(shape: Shape) -> tuple[tuple[tuple[int, ...], ...], bool]:
    """The cells in groups of one sign that all see each other, and whether any two groups do too."""
    left = list(range(len(shape.signs)))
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
        if seen >> place & 1 and shape.signs[place] == shape.signs[seed]:
            group.append(place)
            seen &= shape.sees[place]
    return tuple(group)


def _narrow_groups(
    shape: Shape, groups: tuple[tuple[int, ...], ...], total: int, masks: Masks
) -> Masks | None:
    """Treat each group as a cage whose total must suit the others'."""
    size = shape.size
    parts = [(shape.signs[group[0]], tuple([masks[place] for place in group])) for group in groups]
    # Running totals are sets of bits. They start high enough that subtracting never goes below bit 0.
    zero = size * len(masks)
    running = [1 << zero]
    for sign, part in parts:
        reached = 0
        for amount in totals(size, part):
            reached |= running[-1] << amount if sign > 0 else running[-1] >> amount
        running.append(reached)
    wanted = running.pop() & 1 << (zero + total) if zero + total >= 0 else 0
    if not wanted:
        return None
    kept = list(masks)
    for group, (sign, part) in zip(reversed(groups), reversed(parts), strict=True):
        reached, earlier, family = running.pop(), 0, 0
        for amount in totals(size, part):
            if rest := (wanted >> amount if sign > 0 else wanted << amount) & reached:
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
    mask, sign = masks[place], shape.signs[place]
    for other, bit in chosen:
        if shape.sees[place] >> other & 1:
            mask &= ~bit
    if len(chosen) == len(order) - 1:
        bit = mask & 1 << (total * sign - 1) if total * sign > 0 else 0
        return [*chosen, (place, bit)] if bit else None
    for digit in digits_of(mask):
        if way := _one_way(shape, order, total - sign * digit, masks, [*chosen, (place, 1 << (digit - 1))]):
            return way
    return None
