"""The bare grid: what a rule may need to know about where its cells lie."""

from typing import NamedTuple

from .bits import Cells
from .tables import tabled
from .words import cell_name


class Grid(NamedTuple):
    size: int
    box: tuple[int, int] | None
    """Height and width; None for a jigsaw."""
    regions: tuple[int, ...] | None = None

    @property
    def cells(self) -> range:
        return range(self.size**2)

    def name(self, cell: int) -> str:
        return cell_name(self.size, cell)

    def region_of(self, cell: int) -> int:
        """A number that only the cells of one box or region share."""
        if self.regions:
            return self.regions[cell]
        height, width = self.box or (1, self.size)
        return cell // self.size // height * height + cell % self.size // width

    @property
    def edges(self) -> list[tuple[int, int]]:
        """Each two cells that share an edge, in reading order."""
        size = self.size
        across = [(cell, cell + 1) for cell in self.cells if (cell + 1) % size]
        return sorted(across + [(cell, cell + size) for cell in self.cells[:-size]])

    def offset(self, start: int, end: int) -> tuple[int, int]:
        """How far down, and how far across, one cell is from another."""
        return end // self.size - start // self.size, end % self.size - start % self.size

    def touch(self, cell: int, other: int) -> bool:
        """Whether two cells share an edge."""
        return sum(map(abs, self.offset(cell, other))) == 1

    def step(self, cell: int, down: int, across: int) -> int | None:
        """The cell so far from another, or None if that is off the grid."""
        row, column = cell // self.size + down, cell % self.size + across
        return row * self.size + column if 0 <= row < self.size and 0 <= column < self.size else None


def diagonals_of(size: int) -> tuple[Cells, Cells]:
    """The falling one, and the rising one."""
    return tuple(range(0, size**2, size + 1)), tuple(range(size - 1, size**2 - 1, size - 1))


class Symmetries(NamedTuple):
    """Where each turn or flip sends each cell. A flip is named by what it swaps."""

    rows_and_columns: Cells
    quarter_turn: Cells
    left_and_right: Cells
    half_turn: Cells
    first_and_last: Cells
    quarter_turn_back: Cells
    top_and_bottom: Cells
    still: Cells


@tabled(8)
def symmetries(size: int) -> Symmetries:
    rows, images = [tuple(range(start, start + size)) for start in range(0, size**2, size)], []
    for turn in range(8):
        rows = rows[::-1] if turn % 2 else list(zip(*rows, strict=True))
        images.append(sum(rows, ()))
    return Symmetries(*images)
