"""BUG, the bivalue universal grave: a deadly pattern that takes in every empty cell."""

from collections.abc import Iterator
from itertools import combinations, product
from math import prod

from ninefold.basics.bits import cells_of
from ninefold.basics.digits import digits_of, mask_of
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps

from .deadly import Pattern, deadly_step, escapes
from .parts import cells_with

MOST_CELLS_WITH_EXTRAS = 8
MOST_TRIES = 256


def bugs(candidates: Candidates) -> Steps:
    found = []
    for pattern in _graves(candidates):
        for escape in escapes(candidates, pattern, hidden_sets=False):
            rating = 5.6 if escape.type == 1 else 5.7 + escape.effort / 10
            found.append((rating, escape.type, pattern, escape))
    for rating, _, pattern, escape in sorted(found, key=lambda each: each[:2]):
        yield deadly_step(candidates, "bug", rating, pattern, escape)


def _graves(candidates: Candidates) -> Iterator[Pattern]:
    """Each way to keep two candidates a cell so that every group has each digit twice or never."""
    layout, masks, spots = candidates.layout, candidates.masks, candidates.spots
    roof = cells_of(candidates.open & ~cells_with(candidates, 2))
    if (
        not candidates.unique
        or candidates.open & ~layout.swappable
        or not 0 < len(roof) <= MOST_CELLS_WITH_EXTRAS
    ):
        return
    choices = [_pairs_to_keep(candidates, cell) for cell in roof]
    if prod(map(len, choices)) > MOST_TRIES:
        return
    for pairs in product(*choices):
        kept = spots[:]
        for cell, pair in zip(roof, pairs, strict=True):
            for digit in digits_of(masks[cell] ^ pair):
                kept[digit] ^= 1 << cell
        if all(
            (places & g.cell_set).bit_count() in (0, 2) for places in kept if places for g in layout.groups
        ):
            yield {cell: masks[cell] for cell in cells_of(candidates.open)} | dict(
                zip(roof, pairs, strict=True)
            )


def _pairs_to_keep(candidates: Candidates, cell: int) -> list[int]:
    """A digit with only two places in one of the cell's houses cannot be an extra."""
    digits, houses = digits_of(candidates.masks[cell]), candidates.layout.houses_of[cell]
    needed = mask_of(
        d for d in digits if any((candidates.spots[d] & h.cell_set).bit_count() < 3 for h in houses)
    )
    return [pair for pair in map(mask_of, combinations(digits, 2)) if not needed & ~pair]
