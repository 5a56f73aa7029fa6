"""Lines as a person would draw them: gently bent, clear of each other, and in symmetry."""

from itertools import pairwise

from ninefold.basics.bits import Cells, CellSet, set_of
from ninefold.basics.grid import Grid, symmetries
from ninefold.generator.chance import Chance

from .shapes import beside

Image = dict[int, int]
"""Where a turn or a flip sends each cell."""

_COMPASS = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))


def patterns(size: int) -> list[list[list[Image]]]:
    """Half turns, quarter turns, mirrors and diagonal mirrors. Each image is paired with its opposite."""
    ways, last = symmetries(size), size * size - 1
    half, *others = (
        [dict(enumerate(image)), {cell: last - to for cell, to in enumerate(image)}]
        for image in (ways.still, ways.quarter_turn, ways.left_and_right, ways.rows_and_columns)
    )
    return [[half], *([half, pair] for pair in others)]


def stroke(grid: Grid, length: int, slants: bool, taken: CellSet, chance: Chance) -> Cells:
    """A line through free cells that bends only one way, and never touches itself. () if it is blocked."""
    line = [chance.choice([cell for cell in grid.cells if not taken >> cell & 1])]
    heading = chance.below(8) if slants else 2 * chance.below(4)
    bend = chance.choice((-2, -1, 1, 2) if slants else (-2, 2))
    while len(line) < length:
        cell = grid.step(line[-1], *_COMPASS[heading % 8])
        if cell is None or (taken | set_of(line) | beside(grid.size, set_of(line[:-1]))) >> cell & 1:
            return ()
        line.append(cell)
        heading += bend * (chance.below(5) < 2)
    return tuple(line)


def have_room(size: int, lines: list[Cells]) -> bool:
    """Whether no two lines meet or cross, and each has a third of the cells beside it free."""
    taken = set_of(cell for line in lines for cell in line)
    # Two slanting steps that cross have the same midpoint.
    midpoints = [(a // size + b // size, a % size + b % size) for line in lines for a, b in pairwise(line)]
    rims = (beside(size, set_of(line)) for line in lines)
    return (
        taken.bit_count() == sum(map(len, lines))
        and len(set(midpoints)) == len(midpoints)
        and all(3 * (rim & ~taken).bit_count() >= rim.bit_count() for rim in rims)
    )
