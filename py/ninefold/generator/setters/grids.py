"""Random full grids."""

from ninefold.basics.digits import digits_of
from ninefold.basics.work import Work
from ninefold.generator.chance import Chance
from ninefold.model.layout import Layout

GUESSES_PER_CELL = 3
"""A fill that goes badly is quicker begun again than mended."""


def fill_grid(layout: Layout, chance: Chance, masks: list[int] | None = None) -> Work[tuple[int, ...] | None]:
    """A full grid within `masks`, or None when none turned up soon."""
    start = list(masks or [layout.all_digits] * layout.cell_count)
    stack = [(start, [cell for cell, mask in enumerate(start) if mask.bit_count() == 1])]
    for guess in range(GUESSES_PER_CELL * layout.cell_count):
        if not stack:
            break
        if guess % 16 == 0:
            yield None
        masks, settled = stack.pop()
        if not _follow_singles(layout, masks, settled):
            continue
        counts = [mask.bit_count() for mask in masks]
        fewest = min((count for count in counts if count > 1), default=0)
        if not fewest:
            return tuple(mask.bit_length() for mask in masks)
        cell = counts.index(fewest)
        for digit in chance.shuffled(digits_of(masks[cell])):
            stack.append(([*masks[:cell], 1 << (digit - 1), *masks[cell + 1 :]], [cell]))
    return None


def _follow_singles(layout: Layout, masks: list[int], settled: list[int]) -> bool:
    """Narrow the masks by the newly settled cells, and those that follow. False on a contradiction."""
    while settled:
        for cell in settled:
            bit = masks[cell]
            for peer in layout.peers[cell]:
                if masks[peer] & bit:
                    rest = masks[peer] = masks[peer] ^ bit
                    if not rest:
                        return False
                    if not rest & (rest - 1):
                        settled.append(peer)
        settled = []
        for house in layout.houses:
            once = twice = 0
            for cell in house.cells:
                twice |= once & masks[cell]
                once |= masks[cell]
            if once != layout.all_digits:
                return False
            for cell in house.cells:
                hidden = masks[cell] & ~twice
                if hidden & (hidden - 1):
                    return False
                if hidden and hidden != masks[cell]:
                    masks[cell] = hidden
                    settled.append(cell)
    return True
