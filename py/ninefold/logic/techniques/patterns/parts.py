"""Small pieces that the named patterns are built from."""

from collections.abc import Sequence
from typing import TypeVar

from ninefold.basics.bits import Candidate, CellSet, Mask, cells_of
from ninefold.basics.digits import SYMBOLS, digits_of
from ninefold.basics.words import listing
from ninefold.constraints import Distinct, House
from ninefold.logic.candidates import Candidates
from ninefold.logic.voice import Voice
from ninefold.model.layout import Layout

Key = TypeVar("Key")

_PLURALS = {"row": "rows", "column": "columns", "box": "boxes"}


def confined(options: Sequence[tuple[Key, int]], count: int, room: int) -> list[tuple[tuple[Key, ...], int]]:
    """Each choice of `count` options whose bits, together, number at most `room`: its keys and those bits.

    Cells confined to digits are a naked subset, digits to cells a hidden one, and rows to columns a fish.
    """
    total = len(options)
    partial: list[tuple[tuple[Key, ...], int, int]] = [((), 0, 0)]
    for still_needed in range(count - 1, -1, -1):
        longer = []
        for keys, union, start in partial:
            for index in range(start, total - still_needed):
                key, bits = options[index]
                if (union | bits).bit_count() <= room:
                    longer.append(((*keys, key), union | bits, index + 1))
        if not longer:
            return []
        partial = longer
    return [(keys, union) for keys, union, _ in partial]


def places_holding(layout: Layout, cell_set: CellSet) -> list[Distinct]:
    """The groups that hold the whole of a cell set, and make a place."""
    return [group for group in layout.groups_holding(cell_set) if not group.apart]


def cells_with(candidates: Candidates, count: int) -> CellSet:
    """The cell set of the cells that have exactly `count` candidates."""
    at_least = [candidates.open] + [0] * (count + 1)
    levels = range(count + 1, 0, -1)
    for spots in candidates.spots:
        for level in levels:
            at_least[level] |= at_least[level - 1] & spots
    return at_least[count] & ~at_least[count + 1]


def digit_in(digit: int, cell_set: CellSet) -> tuple[Candidate, ...]:
    return tuple([(cell, digit) for cell in cells_of(cell_set)])


def candidates_in(candidates: Candidates, cell_set: CellSet, mask: Mask = -1) -> tuple[Candidate, ...]:
    """The candidates of some cells, or only those that are in `mask`."""
    masks = candidates.masks
    return tuple([(cell, digit) for cell in cells_of(cell_set) for digit in digits_of(masks[cell] & mask)])


def named(layout: Layout, cell_set: CellSet, joiner: str = "and") -> str:
    """A cell set in prose."""
    return listing([layout.cell_names[cell] for cell in cells_of(cell_set)], joiner)


def house_names(houses: Sequence[House]) -> str:
    """Such as "rows 2 and 7", or "row 2 and box 4"."""
    kind = houses[0].kind
    if len(houses) > 1 and kind in _PLURALS and all(house.kind == kind for house in houses):
        return f"{_PLURALS[kind]} {listing([house.number for house in houses])}"
    return listing([house.name for house in houses])


def seen_by(layout: Layout, targets: CellSet, holders: str) -> str:
    """Such as "r1c2 sees both"."""
    if targets.bit_count() > 3:
        return f"each cell that loses it sees {holders}"
    return f"{named(layout, targets)} {'see' if targets & (targets - 1) else 'sees'} {holders}"


def sights_into(candidates: Candidates, digit: int, cell_set: CellSet) -> tuple[tuple[int, int], ...]:
    """Lines from a few placed copies of a digit, one to each cell of a set that they keep it out of."""
    peer_sets, digits = candidates.layout.peer_sets, candidates.digits
    ranked, cell = [], -1
    for _ in range(digits.count(digit)):
        cell = digits.index(digit, cell + 1)
        if seen := peer_sets[cell] & cell_set:
            ranked.append((-seen.bit_count(), cell))
    sights = []
    for _, cell in sorted(ranked):
        sights += [(cell, blocked) for blocked in cells_of(peer_sets[cell] & cell_set)]
        cell_set &= ~peer_sets[cell]
    return tuple(sights)


def blocking(voice: Voice, digit: int, blockers: CellSet) -> str:
    """Such as "the 1s in r3c8 and r6c3 block"."""
    symbol, verb = (
        (f"{SYMBOLS[digit]}s", "block") if blockers & (blockers - 1) else (SYMBOLS[digit], "blocks")
    )
    if voice.plain:
        return f"the shaded {symbol} {verb}"
    return f"the {symbol} in {named(voice.layout, blockers)} {verb}"


def both_or_all(cell_set: CellSet) -> str:
    return "both" if cell_set.bit_count() == 2 else "them all"
