"""What the clues outside the grid have in common."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import ClassVar

from ninefold.basics.bits import Cells, Mask
from ninefold.basics.digits import mask_of
from ninefold.basics.grid import Grid
from ninefold.basics.inputs import InputError
from ninefold.basics.tables import tabled

from .rule import Rule


@dataclass(frozen=True)
class OutsideClue(Rule):
    slants: ClassVar[bool] = False

    cells: Cells
    """From the clue inwards, to the far edge."""

    def check(self, grid: Grid, label: str) -> None:
        super().check(grid, label)
        ways = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]
        rays = (_ray(grid, self.cells[0], *way) for way in ways if all(way) == self.slants)
        if self.cells not in rays:
            line = "diagonal" if self.slants else "row or column"
            raise InputError(
                f"{label} ({self.kind}) needs the cells of a whole {line}, from the clue inwards."
            )

    def name(self, grid: Grid) -> str:
        return f"the {self.number} {self.noun} {self.place(grid)}"

    @property
    def number(self) -> int:
        """As it is written outside the grid."""
        number: int = getattr(self, fields(self)[-1].name)
        return number

    def place(self, grid: Grid) -> str:
        """Such as "above column 3"."""
        down, across = grid.offset(*self.cells[:2])
        side = ("above" if down > 0 else "below") if down else ("left of" if across > 0 else "right of")
        return f"{side} {self.line(grid)}"

    def line(self, grid: Grid) -> str:
        row, column = divmod(self.cells[0], grid.size)
        return f"column {column + 1}" if grid.offset(*self.cells[:2])[0] else f"row {row + 1}"

    def check_number(self, label: str, least: int, most: int) -> None:
        if not least <= self.number <= most:
            raise InputError(
                f"{label} ({self.kind}) is {self.number}, but can only be from {least} to {most}."
            )


def spare_digits(size: int, line: Sequence[int]) -> Mask:
    """Those that a row or column still lacks."""
    return (1 << size) - 1 & ~mask_of(filter(None, line))


def can_total(part: Sequence[int], spare: Mask, total: int) -> bool:
    """Whether some digits make a total once each 0 among them takes a different spare digit."""
    needed = total - sum(part)
    return needed >= 0 and bool(_totals(spare, part.count(0)) >> needed & 1)


@tabled(8192)
def _totals(digits: Mask, count: int) -> int:
    """The set of totals that so many of these digits can make."""
    if not count or not digits:
        return int(not count)
    top = digits.bit_length()
    lower = digits ^ 1 << top - 1
    return _totals(lower, count) | _totals(lower, count - 1) << top


def _ray(grid: Grid, first: int, down: int, across: int) -> Cells:
    """The cells from one edge of the grid to another; none if `first` is not where that starts."""
    if grid.step(first, -down, -across) is not None:
        return ()
    steps = (grid.step(first, down * count, across * count) for count in range(grid.size))
    return tuple(cell for cell in steps if cell is not None)
