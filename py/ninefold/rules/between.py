"""The digits on a line lie between those in its two circles."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ninefold.basics.bits import Cells, CellSet, Masks
from ninefold.basics.digits import digits_of
from ninefold.basics.grid import Grid
from ninefold.basics.inputs import InputError
from ninefold.constraints import (
    Limit,
)

from .rule import Rule


@dataclass(frozen=True)
class Between(Rule):
    kind = "between"
    title = "between lines"
    rating = 2.4

    cells: Cells

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        first, *inner, last = (digits[cell] for cell in self.cells)
        held = [digit for digit in inner if digit]
        if not held:
            return not (inner and first and last) or abs(first - last) > 1
        least, most, beyond = min(held), max(held), grid.size
        return any(
            (low or 1) < least and most < (high or beyond) for low, high in ((first, last), (last, first))
        )

    def constraints(self, grid: Grid) -> Iterator[Limit]:
        first, *inner, last = self.cells
        if inner:
            yield Straddle((first, last, *dict.fromkeys(inner)))

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return ("On a line between two circles, each digit is above one circle's and below the other's.",)

    def check(self, grid: Grid, label: str) -> None:
        super().check(grid, label)
        if len(self.cells) < 2 or any(self.cells.count(self.cells[end]) > 1 for end in (0, -1)):
            raise InputError(f"{label} (between) needs two ends that the rest of the line keeps clear of.")


class Straddle(Limit):
    """The first two cells lie on either side of all the others, which need `room` different digits."""

    def __init__(self, cells: Cells, room: int = 1) -> None:
        self.cells, self.room = cells, room

    def among(self, peer_sets: Sequence[CellSet]) -> "Straddle":
        inner, room = self.cells[2:], 1
        for seed in inner:
            count, seen = 0, -1
            for cell in (seed, *inner):
                if seen >> cell & 1:
                    count, seen = count + 1, seen & peer_sets[cell]
            room = max(room, count)
        return Straddle(self.cells, room)

    def narrow(self, masks: Masks) -> Masks | None:
        first = last = inside = 0
        inner = masks[2:]
        for one in digits_of(masks[0]):
            for other in digits_of(masks[1]):
                if abs(one - other) > self.room:
                    span = (1 << max(one, other) - 1) - (1 << min(one, other))
                    if all(mask & span for mask in inner):
                        first, last, inside = first | 1 << one - 1, last | 1 << other - 1, inside | span
        return (first, last, *(mask & inside for mask in inner)) if first else None
