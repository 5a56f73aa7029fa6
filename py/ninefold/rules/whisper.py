"""Neighbours on a line are far apart."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

from ninefold.basics.bits import Cells
from ninefold.basics.digits import digits_of, mask_of
from ninefold.basics.grid import Grid
from ninefold.basics.inputs import InputError
from ninefold.basics.words import a_valued, clauses, listing, some, values
from ninefold.constraints import Limit, pairs

from .partners import beside, broken, partnered, partners, why_beside
from .phrases import differing, ranged
from .rule import Faults, Rule, entered
from .scene import LEAST, MOST, Ideas, Scene, beyond


@dataclass(frozen=True)
class Whisper(Rule):
    kind = "whisper"
    title = "whisper lines"
    noun = "whisper line"
    rating = 1.3

    cells: Cells
    gap: int

    def passes(self, first: int, second: int) -> bool:
        return abs(first - second) >= self.gap

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        return all(self.passes(a, b) for a, b in pairwise(digits[cell] for cell in self.cells) if a and b)

    def constraints(self, grid: Grid) -> Iterator[Limit]:
        return pairs(grid.size, pairwise(self.cells), self.passes)

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return (f"Neighbours on a whisper line differ by at least {self.gap}.",)

    def check(self, grid: Grid, label: str) -> None:
        super().check(grid, label)
        if not 0 < self.gap < grid.size:
            raise InputError(f"{label} (whisper) has a gap of {self.gap}, not 1 to {grid.size - 1}.")

    def demand(self, grid: Grid, name: str, must: str = "") -> str:
        return f"neighbours on {name} {must}differ by at least {self.gap}"

    def counted_down(self, size: int) -> Self:
        return self

    def ideas(self, scene: Scene) -> Ideas:
        usable = partnered(scene.grid.size, self.passes)
        if len(self.cells) > 1 and (idea := scene.leaving(dict.fromkeys(scene.cells, usable))):
            why = (
                f"No digit is that far from {values(idea.lost)}, so {some(idea.lost)} cannot be on the line."
            )
            yield idea.because(self.opening(scene), why)
        for cell in scene.cells:
            if idea := beside(scene, self.passes, cell, self._neighbours(cell)):
                yield idea.because(self.opening(scene), why_beside(idea, self.passes))
        yield from self._alternation(scene)

    def _neighbours(self, cell: int) -> list[int]:
        return sorted({other for link in pairwise(self.cells) if cell in link for other in link} - {cell})

    def _alternation(self, scene: Scene) -> Ideas:
        """If no two low digits are far enough apart, nor any two high ones, one cell settles them all."""
        size = scene.grid.size
        low, high = beyond(size - self.gap, MOST), beyond(self.gap + 1, LEAST) & (1 << size) - 1
        for start, source in enumerate(self.cells if not low & high else ()):
            for words, sides in ((("low", "high"), (low, high)), (("high", "low"), (high, low))):
                keep = {cell: sides[(place - start) % 2] for place, cell in enumerate(self.cells)}
                if not scene.masks[source] & ~sides[0] and (idea := scene.leaving(keep, [source])):
                    groups = [[cell for cell in idea.marked if keep[cell] == side] for side in sides]
                    follows = [
                        f"{idea.are(*cells)} {word}"
                        for cells, word in zip(groups, words, strict=True)
                        if cells
                    ]
                    yield idea.because(
                        f"{self.demand(scene.grid, scene.name)}, so they are low ({ranged(size, low)})"
                        f" and high ({ranged(size, high)}) by turns.",
                        f"As {idea.are(source)} {words[0]}, {listing(follows)}.",
                    )
                    return

    def tricks(self, scene: Scene) -> Ideas:
        """A digit with one partner cannot lie between two cells that see each other."""
        size = scene.grid.size
        flanked = [
            (before, cell, after)
            for before, cell, after in zip(self.cells, self.cells[1:], self.cells[2:], strict=False)
            if scene.sees(before, after)
        ]
        choices = {digit: partners(size, self.passes, 1 << digit - 1) for digit in range(1, size + 1)}
        fussy = mask_of(digit for digit, mask in choices.items() if mask.bit_count() == 1)
        if idea := scene.leaving({cell: ~fussy for _, cell, _ in flanked}):
            needs = [f"{a_valued(d)} can only be next to {some(choices[d])}" for d in digits_of(idea.lost)]
            each = "each of these cells" if len(idea.marked) > 1 else idea.call(*idea.marked)
            yield idea.reading().because(
                f"{self.demand(scene.grid, scene.name)}, so {clauses(needs)}.",
                f"The cells on either side of {each} see each other, so they cannot both be that digit.",
            )
        for before, cell, after in flanked:
            offered = scene.masks[before] | scene.masks[after]
            keep = mask_of(digit for digit, mask in choices.items() if (mask & offered).bit_count() != 1)
            if idea := scene.leaving({cell: keep}, (before, after)):
                yield idea.because(
                    self.opening(scene),
                    f"{idea.call(before, after)} see each other, so they need two different digits.",
                    f"With {idea.supposed}, only one of their candidates is far enough from it.",
                )

    def faults(self, grid: Grid, cells: Cells, digits: Sequence[int]) -> Faults:
        found = broken(grid, digits, pairwise(self.cells), self.passes, differing)
        faults = [self.fault(grid, *each) for each in found]
        yield from faults
        if faults or grid.size > 2 * self.gap:
            return
        held = [(place, cell) for place, cell in enumerate(self.cells) if digits[cell]]
        for (start, cell), (end, other) in pairwise(held):
            if (
                cell != other
                and ((digits[cell] > self.gap) != (digits[other] > self.gap)) != (end - start) % 2
            ):
                why = f"{entered(grid, digits, cell, other)} do not fit that"
                yield (
                    (cell, other),
                    f"Digits must be low and high by turns along {self.name(grid)}, but {why}.",
                )
