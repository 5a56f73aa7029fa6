"""The law of leftovers, which gives a jigsaw more houses than it shows.

Some rows, and as many regions, hold each digit equally often. So the cells that are only in the rows hold the
same digits as those that are only in the regions, and a house with all of one lot can swap it for the other.
"""

from collections.abc import Iterator

from ninefold.basics.bits import cells_of
from ninefold.model.layout import Layout


def hidden_houses(layout: Layout) -> tuple[tuple[int, ...], ...]:
    """The houses that swaps make. Regions that can never be filled get a house with no cells."""
    shown = [house.cell_set for house in layout.houses]
    found: list[int] = []
    for first, second in _leftovers(layout):
        for house in shown:
            for lot, other in ((first, second), (second, first)):
                if lot and house & lot == lot:
                    if house & other:
                        return ((),)  # The swap would put one cell, and so its digit, in a house twice.
                    if (swapped := house ^ lot | other) not in shown and swapped not in found:
                        found.append(swapped)
    return tuple(tuple(cells_of(house)) for house in found)


def _leftovers(layout: Layout) -> Iterator[tuple[int, int]]:
    """For each run of rows or columns, how it differs from the regions that lie most within it."""
    regions = [region.cell_set for region in layout.boxes]
    for lines in (layout.rows, layout.columns):
        for first in range(layout.size):
            run = 0
            for count, line in enumerate(lines[first:], 1):
                run |= line.cell_set
                nearest = sum(sorted(regions, key=lambda region: (region & ~run).bit_count())[:count])
                yield run & ~nearest, nearest & ~run
