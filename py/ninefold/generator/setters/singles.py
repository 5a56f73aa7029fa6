"""How far singles get, found quickly by knowing the solution.

Digging asks this hundreds of times for each puzzle. It only steers: the rating has the last word.
"""

from ninefold.basics.digits import cells_of
from ninefold.model.layout import Layout


def left_by_singles(
    layout: Layout, solution: tuple[int, ...], clues: int, wanted: int = -1, easy: bool = False
) -> int:
    """The cells of `wanted` that singles cannot fill from the cell set `clues`.

    With `easy`, only the last cell of a house and hidden singles in boxes count.
    """
    peer_sets, houses_of = layout.peer_sets, layout.houses_of
    empty = ~clues & (1 << layout.cell_count) - 1
    barred = [clues] * (layout.size + 1)
    for cell in cells_of(clues):
        barred[solution[cell]] |= peer_sets[cell]
    before = 0
    while empty & wanted and empty != before:
        before = empty
        crowded = -1 if easy else _with_several_candidates(barred)
        for cell in cells_of(empty & wanted) + cells_of(empty & ~wanted):
            bit, digit = 1 << cell, solution[cell]
            if crowded & bit:
                spots = empty & ~barred[digit]
                for house in houses_of[cell]:
                    if spots & house.cell_set == bit:
                        break
                    if easy:  # The box comes first. In the other houses, only the last cell counts.
                        spots = empty
                else:
                    continue
            empty ^= bit
            barred[digit] |= peer_sets[cell]
            if not empty & wanted:
                return 0
    return empty & wanted


def _with_several_candidates(barred: list[int]) -> int:
    once = twice = 0
    for cell_set in barred[1:]:
        twice |= once & ~cell_set
        once |= ~cell_set
    return twice
