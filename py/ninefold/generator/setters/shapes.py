"""Cell sets as shapes on the page."""

from ninefold.basics.bits import CellSet, cells_of
from ninefold.basics.grid import Grid
from ninefold.basics.tables import tabled


def beside(size: int, shape: CellSet) -> CellSet:
    """The cells outside a shape that share a side with it."""
    sides, around = _sides(size), 0
    for cell in cells_of(shape):
        around |= sides[cell]
    return around & ~shape


def is_connected(size: int, shape: CellSet) -> bool:
    reached = edge = shape & -shape
    while edge:
        edge = beside(size, edge) & shape & ~reached
        reached |= edge
    return reached == shape


def perimeter(size: int, shape: CellSet) -> int:
    sides = _sides(size)
    return sum(4 - (sides[cell] & shape).bit_count() for cell in cells_of(shape))


def half_turn(size: int, shape: CellSet) -> CellSet:
    """Where a shape lands when the grid is turned upside down."""
    return int(f"{shape:0{size * size}b}"[::-1], 2)


@tabled(8)
def _sides(size: int) -> tuple[int, ...]:
    sides = [0] * size**2
    for cell, other in Grid(size, None).edges:
        sides[cell] |= 1 << other
        sides[other] |= 1 << cell
    return tuple(sides)
