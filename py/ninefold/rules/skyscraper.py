"""Digits are heights, and a clue counts those that no nearer one hides."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, takewhile

from ninefold.basics.bits import Cells, Family, Masks
from ninefold.basics.digits import digits_of
from ninefold.basics.grid import Grid
from ninefold.basics.wording import (
    clauses,
    sentence,
    spelt,
    valued,
)
from ninefold.basics.words import listing
from ninefold.constraints import Limit
from ninefold.constraints.families import lacking

from .adding import extreme
from .outside import OutsideClue
from .rule import Faults, filled
from .scene import LEAST, MOST, Ideas, Scene, beyond


@dataclass(frozen=True)
class Skyscraper(OutsideClue):
    kind = "skyscraper"
    title = "skyscrapers"
    noun = "skyscraper clue"
    rating = 1.4

    count: int

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        return self.count in _counts(grid.size, [digits[cell] for cell in self.cells])

    def constraints(self, grid: Grid) -> Iterator[Limit]:
        yield Skyline(self.cells, self.count)

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return ("A skyscraper clue counts the digits that are higher than all those nearer to it.",)

    def check(self, grid: Grid, label: str) -> None:
        super().check(grid, label)
        self.check_number(label, 1, grid.size)

    def demand(self, grid: Grid, name: str, must: str = "") -> str:
        digits = f"{spelt(self.count)} digit{'s' * (self.count > 1)}"
        return f"{name} {'must see' if must else 'sees'} exactly {digits}, with higher ones hiding lower ones behind them"

    def claim(self, grid: Grid, cells: Cells) -> str:
        return f"{self.name(grid)} sees exactly {spelt(self.count)} of its digits"

    def ideas(self, scene: Scene) -> Ideas:
        """Past the filled cells at the front, a digit that comes into view must leave room for enough more."""
        size, opening = scene.grid.size, self.opening(scene)
        front = [*takewhile(bool, (scene.digits[cell] for cell in self.cells))]
        seen, rest = _in_view(front), self.cells[len(front) :]
        wanted, hidden, top = self.count - len(seen), beyond(max(front, default=0), MOST), 1 << size - 1
        so_far = f"It sees the {listing(map(valued, seen))} so far." * bool(seen)
        if size in seen:
            return
        if wanted == 1 and (idea := scene.leaving({rest[0]: hidden | top})):
            why = f"The {valued(size)} is always in view, so {idea.call(rest[0])} is {'hidden or ' * bool(seen)}the {valued(size)}."
            yield idea.because(opening, so_far, why)
        limits = {cell: size - wanted + place for place, cell in enumerate(rest[: wanted - 1], 1)}
        if idea := scene.leaving({cell: hidden | beyond(limit, MOST) for cell, limit in limits.items()}):
            bounds = listing(valued(max(limits[cell], *front, 0)) for cell in idea.marked)
            more = f"{spelt(wanted)}{' more' * bool(seen)}"
            yield idea.because(
                opening,
                so_far,
                f"To leave room for {more} to rise into view, {idea.are(*idea.marked)} at most {bounds}.",
            )
        tallest = scene.places(top)
        between = self.cells[len(front) + 1 : self.cells.index(tallest[0])]
        if wanted == 2 and between and not scene.masks[rest[0]] & hidden:
            keep = dict.fromkeys(between, beyond(scene.end(rest[0], MOST) - 1, MOST))
            floor = extreme(scene, between, LEAST)
            keep[rest[0]] = beyond(max(floor) + 1, LEAST)
            if idea := scene.leaving(keep, [rest[0], *between]):
                first, follows = idea.call(rest[0]), []
                if rest[0] in idea.keep:
                    follows.append(f"it is at least {valued(max(floor) + 1)}{scene.left}")
                if idea.marked != rest[:1]:
                    follows.append(f"they are at most {valued(scene.end(rest[0], MOST) - 1)}")
                why = f"{first} and the {valued(size)} are in view, so {first} hides the cells between them: {clauses(follows)}."
                yield idea.because(opening, so_far, why)

    def listings(self, scene: Scene) -> Ideas:
        masks = tuple(scene.masks[cell] for cell in self.cells)
        kept = {count: Skyline(self.cells, count).narrow(masks) for count in range(1, scene.grid.size + 1)}
        for idea in scene.cell_by_cell(scene.kept):
            place = self.cells.index(idea.marked[0])
            counts = [spelt(count) for count, left in kept.items() if left and left[place] & idea.lost]
            why = f"every way to fill the line from its candidates shows {listing(counts, 'or')}"
            yield idea.because(
                self.opening(scene),
                f"With {idea.supposed}, {why if counts else 'the line cannot be filled from its candidates'}.",
            )

    def faults(self, grid: Grid, cells: Cells, digits: Sequence[int]) -> Faults:
        line = [digits[cell] for cell in cells]
        if self.count in (counts := _counts(grid.size, line)) or len(filled(cells, digits)) > len(
            set(line) - {0}
        ):
            return
        if all(line):
            why = f"it sees {listing(map(valued, _in_view(line)))}"
        elif min(counts) > self.count:
            why = f"it will see at least {spelt(min(counts))}"
        else:
            why = (
                f"it can see at most {spelt(max(counts))}" if max(counts) < self.count else "it no longer can"
            )
        yield (
            filled(cells, digits),
            sentence(f"{self.name(grid)} must see exactly {spelt(self.count)} of its digits, but {why}"),
        )


def _in_view(heights: Sequence[int]) -> list[int]:
    return [*dict.fromkeys(accumulate(heights, max))]


def _counts(size: int, line: Sequence[int]) -> set[int]:
    """How many might be in view, if an empty cell may take any digit that the line lacks."""
    spare = [digit for digit in range(1, size + 1) if digit not in line]
    views = {(0, 0)}
    for digit in line:
        heights = [digit] if digit else spare
        views = {(max(top, each), seen + (each > top)) for top, seen in views for each in heights}
    return {seen for top, seen in views if top == size}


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
