"""Compact jigsaw regions, made by letting regular ones trade cells."""

from ninefold.basics.bits import CellSet, Digits, cells_of, set_of
from ninefold.basics.grid import Grid
from ninefold.basics.work import Work
from ninefold.generator.chance import Chance
from ninefold.model.puzzle import BOXES

from .shapes import beside, is_connected, perimeter

TRADES_PER_CELL = 12

LONGEST_BORDER = {4: 10, 5: 12, 6: 14, 7: 14, 8: 16, 9: 16, 12: 20, 16: 24}
"""A region's greatest perimeter, by size. More would allow long thin arms."""


def draw_regions(size: int, chance: Chance, solution: Digits | None = None) -> Work[tuple[int, ...] | None]:
    """A region number for each cell, or None when the regions came out straggling or too regular.

    Given a `solution` of the boxed grid, only cells with equal digits are traded, so it stays a solution.
    """
    regular = _shapes_of(Grid(size, BOXES.get(size)))
    shapes = regular[:]
    for trade in range(TRADES_PER_CELL * size**2):
        if trade % 50 == 0:
            yield None
        _trade(size, shapes, chance, solution)
    straggling = any(perimeter(size, shape) > LONGEST_BORDER[size] for shape in shapes)
    lines = _shapes_of(Grid(size, (1, size))) + _shapes_of(Grid(size, (size, 1)))
    if straggling or any(shape in lines for shape in shapes):
        return None
    if sum(shape in regular for shape in shapes) > size // 3:
        return None
    shapes.sort(key=lambda shape: shape & -shape)
    numbers = {cell: number for number, shape in enumerate(shapes) for cell in cells_of(shape)}
    return tuple(numbers[cell] for cell in range(size**2))


def _shapes_of(grid: Grid) -> list[CellSet]:
    return [set_of(cell for cell in grid.cells if grid.region_of(cell) == each) for each in range(grid.size)]


def _trade(size: int, shapes: list[CellSet], chance: Chance, solution: Digits | None) -> None:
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
