"""Compact jigsaw regions, made by letting regular ones trade cells."""

from ninefold.basics.digits import cells_of
from ninefold.basics.work import Work
from ninefold.generator.chance import Chance
from ninefold.model.layout import layout_of
from ninefold.model.puzzle import BOXES, Puzzle

from .shapes import beside, is_connected, perimeter

TRADES_PER_CELL = 12

LONGEST_BORDER = {4: 10, 5: 12, 6: 14, 7: 14, 8: 16, 9: 16, 12: 20, 16: 24}
"""A region's greatest perimeter, by size. More would allow long thin arms."""


def draw_regions(
    size: int, chance: Chance, solution: tuple[int, ...] | None = None
) -> Work[tuple[int, ...] | None]:
    """A region number for each cell, or None when the regions came out straggling or too regular.

    Given a `solution` of the boxed grid, only cells with equal digits are traded, so it stays a solution.
    """
    regular = _regular_shapes(size)
    shapes = regular[:]
    for trade in range(TRADES_PER_CELL * size**2):
        if trade % 50 == 0:
            yield None
        _trade(size, shapes, chance, solution)
    straggling = any(perimeter(size, shape) > LONGEST_BORDER[size] for shape in shapes)
    lines = [house.cell_set for house in layout_of(_with_regions(size, shapes)).houses[size:]]
    if straggling or any(shape in lines for shape in shapes):
        return None
    if sum(shape in regular for shape in shapes) > size // 3:
        return None
    return _with_regions(size, shapes).regions


def _regular_shapes(size: int) -> list[int]:
    if size in BOXES:
        return [box.cell_set for box in layout_of(Puzzle(size, (0,) * size**2)).boxes]
    return [((1 << size) - 1) << (row * size) for row in range(size)]


def _with_regions(size: int, shapes: list[int]) -> Puzzle:
    regions = [0] * size**2
    for number, shape in enumerate(sorted(shapes, key=lambda shape: shape & -shape)):
        for cell in cells_of(shape):
            regions[cell] = number
    return Puzzle(size, (0,) * size**2, regions=tuple(regions))


def _trade(size: int, shapes: list[int], chance: Chance, solution: tuple[int, ...] | None) -> None:
    """Let a region and a neighbour swap a cell each, if both stay in one compact piece."""
    first = chance.below(size)
    taken = chance.choice(cells_of(beside(size, shapes[first])))
    second = next(index for index, shape in enumerate(shapes) if shape >> taken & 1)
    offers = cells_of(shapes[first] & beside(size, shapes[second]))
    offers = [cell for cell in offers if solution is None or solution[cell] == solution[taken]]
    if not offers:
        return
    swapped = 1 << taken | 1 << chance.choice(offers)
    for shape in shapes[first], shapes[second]:
        longest = max(LONGEST_BORDER[size], perimeter(size, shape))
        if perimeter(size, shape ^ swapped) > longest or not is_connected(size, shape ^ swapped):
            return
    shapes[first] ^= swapped
    shapes[second] ^= swapped
