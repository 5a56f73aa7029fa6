"""Digits are heights, and a clue counts those that no nearer one hides."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ninefold.basics.bits import Cells, Family, Masks
from ninefold.basics.digits import digits_of
from ninefold.basics.grid import Grid
from ninefold.constraints import (
    Limit,
)
from ninefold.constraints.families import lacking

from .outside import OutsideClue


@dataclass(frozen=True)
class Skyscraper(OutsideClue):
    kind = "skyscraper"
    title = "skyscrapers"
    rating = 3.0

    count: int

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        line = [digits[cell] for cell in self.cells]
        spare = [digit for digit in range(1, grid.size + 1) if digit not in line]
        views = {(0, 0)}
        for digit in line:
            heights = [digit] if digit else spare
            views = {(max(top, each), seen + (each > top)) for top, seen in views for each in heights}
        return (grid.size, self.count) in views

    def constraints(self, grid: Grid) -> Iterator[Limit]:
        yield Skyline(self.cells, self.count)

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return ("A skyscraper clue counts the digits that are higher than all those nearer to it.",)

    def check(self, grid: Grid, label: str) -> None:
        super().check(grid, label)
        self.check_number(label, self.count, 1, grid.size)


class Skyline(Limit):
    """So many of a house's digits are in view from its first cell."""

    def __init__(self, cells: Cells, count: int) -> None:
        self.cells, self.count = cells, count

    def narrow(self, masks: Masks) -> Masks | None:
        """For each number in view, follow the sets of digits that can fill the first cells; then go back."""
        without, counts = lacking(len(masks)), range(self.count + 1)
        layers: list[list[Family]] = [[1] + [0] * (self.count + 1)]
        for mask in masks:
            before, after = layers[-1], [0] * (self.count + 2)
            for digit in digits_of(mask):
                bit = 1 << digit - 1
                for seen in counts:
                    if family := before[seen] & without[digit]:
                        lower = family & (1 << bit) - 1
                        after[seen + 1] |= lower << bit
                        after[seen] |= (family ^ lower) << bit
            layers.append(after)
        wanted = [family * (seen == self.count) for seen, family in enumerate(layers.pop())]
        kept = []
        for mask in reversed(masks):
            before, earlier, keep = layers.pop(), [0] * (self.count + 2), 0
            for digit in digits_of(mask):
                bit = 1 << digit - 1
                lower = (1 << bit) - 1
                for seen in counts:
                    leading_on = wanted[seen + 1] >> bit & lower | wanted[seen] >> bit & ~lower
                    if used := before[seen] & without[digit] & leading_on:
                        earlier[seen] |= used
                        keep |= bit
            kept.append(keep)
            wanted = earlier
        return tuple(reversed(kept)) if kept[0] else None
