"""Random full grids."""

from collections.abc import Sequence

from ninefold.basics.bits import Digits, Mask
from ninefold.basics.digits import digits_of
from ninefold.basics.work import Work
from ninefold.generator.chance import Chance
from ninefold.model.layout import Layout
from ninefold.search.cover import cover_of
from ninefold.search.singles import singles_of

GUESSES_PER_CELL = 3
"""A fill that goes badly is quicker begun again than mended."""


def fill_grid(layout: Layout, chance: Chance, masks: Sequence[Mask] = ()) -> Work[Digits | None]:
    """A full grid that repeats nothing in any group, within `masks`. None when none turned up soon."""
    cover = cover_of(layout, False)
    settle, stack = singles_of(cover), [cover.start((), masks)]
    for guess in range(GUESSES_PER_CELL * layout.cell_count):
        if not stack:
            break
        if guess % 16 == 0:
            yield None
        state, open_fields, _, culprits = settle(*stack.pop(), 0)
        if culprits is not None:
            continue
        masks = cover.masks(state)
        if not open_fields:
            return tuple(mask.bit_length() for mask in masks)
        counts = [mask.bit_count() for mask in masks]
        cell = counts.index(min(count for count in counts if count > 1))
        for digit in chance.shuffled(digits_of(masks[cell])):
            stack.append(cover.placed(state, open_fields, cover.place_of(cell, digit)))
    return None
