"""A quick proof that a jigsaw's regions cannot be filled, where guessing would take minutes.

A *spread* is a set of cells that one digit could have: one in each house. A filled grid is some spreads that
cover each cell once. So if every spread through one cell passes through a second, the same spread covers
both, and no spread through the second alone can be used.
"""

from ninefold.basics.work import Work
from ninefold.model.layout import Layout

_LARGEST = 9
_PAUSE_EVERY = 2000


def spreads_rule_out(layout: Layout) -> Work[bool]:
    """Whether this leaves a cell in no spread. False proves nothing, and large grids are not tried."""
    if layout.size > _LARGEST:
        return False
    through = yield from _spreads_through(layout)
    while all(through):
        unusable = 0
        for first in through:
            for second in through:
                if first & second == first:
                    unusable |= second ^ first
            yield None
        if not unusable:
            return False
        through = [spreads & ~unusable for spreads in through]
    return True


def _spreads_through(layout: Layout) -> Work[list[int]]:
    """For each cell, the spreads through it, a bit each."""
    through = [0] * layout.cell_count
    count = steps = 0
    rows = [row.cells for row in layout.rows]

    def extend(row: int, seen: int) -> Work[None]:
        nonlocal count, steps
        if row == len(rows):
            count += 1
            return
        for cell in rows[row]:
            if not seen >> cell & 1:
                first = count
                yield from extend(row + 1, seen | layout.peer_sets[cell])
                if count > first:
                    through[cell] |= ((1 << (count - first)) - 1) << first
                steps += 1
                if steps % _PAUSE_EVERY == 0:
                    yield None

    yield from extend(0, 0)
    return through
