"""The digits along an arrow add up to the number in its circle."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ninefold.basics.bits import Cells
from ninefold.basics.digits import digits_of, mask_of
from ninefold.basics.grid import Grid
from ninefold.basics.inputs import InputError
from ninefold.constraints import Sum

from .adding import Target, listed, making
from .phrases import amounts
from .rule import Faults, Rule, filled, reach
from .scene import LEAST, MOST, Idea, Ideas, Scene
from .totals import adding, extreme, reachable, unreachable

_LONGEST_PILL = 3


@dataclass(frozen=True)
class Arrow(Rule):
    kind = "arrow"
    title = "arrows"
    rating = 1.4
    cell_fields = ("circle", "cells")

    circle: Cells
    """Several cells make a pill, which is read as one number."""
    cells: Cells

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        low = high = 0
        for cell in self.circle:
            low, high = 10 * low + (digits[cell] or 1), 10 * high + (digits[cell] or grid.size)
        least, most = reach(grid, self.cells, digits)
        return least <= high and low <= most

    def constraints(self, grid: Grid) -> Iterator[Sum]:
        circle = [(cell, -(10**power)) for power, cell in enumerate(self.circle[::-1])][::-1]
        yield Sum.weighted(grid.size, circle + [(cell, 1) for cell in self.cells])

    def statements(self, grid: Grid) -> tuple[str, ...]:
        if len(self.circle) > 1:
            return ("The digits along an arrow add up to the number that the digits in its pill spell.",)
        return ("The digits along an arrow add up to the digit in its circle.",)

    def check(self, grid: Grid, label: str) -> None:
        if self.circle and not self.cells:
            raise InputError(f"{label} (arrow) has no line yet.")
        super().check(grid, label)
        if len(self.circle) > (most := _LONGEST_PILL if grid.size <= 9 else 1):
            raise InputError(
                f"{label} (arrow) has {len(self.circle)} cells in its circle; the most is {most}."
            )
        if len(self.own_cells) == 1:
            raise InputError(f"{label} (arrow) never leaves its circle.")

    @property
    def _head(self) -> str:
        return "pill" if len(self.circle) > 1 else "circle"

    def demand(self, grid: Grid, name: str, must: str = "") -> str:
        return f"the digits along {name} {must}add up to its {self._head}"

    def _numbers(self, scene: Scene) -> list[int]:
        """Those that the circle could spell, ascending."""
        numbers = [0]
        for cell in self.circle:
            numbers = [10 * number + digit for number in numbers for digit in digits_of(scene.masks[cell])]
        return numbers

    def _target(self, scene: Scene) -> Target:
        numbers, demand = self._numbers(scene), self.demand(scene.grid, scene.name)
        return Target(numbers, lambda _, end: f"{demand}, which is {amounts(numbers, end)}.", self.circle)

    def ideas(self, scene: Scene) -> Ideas:
        least, most = (sum(extreme(scene, self.cells, end)) for end in (LEAST, MOST))
        numbers = self._numbers(scene)
        fitting = [number for number in numbers if least <= number <= most]
        if idea := self._spelling(scene, fitting):
            ends = [LEAST, MOST]
            if len(self.circle) == 1:  # Give only the bounds that rule something out.
                lost = digits_of(idea.lost)
                ends = [LEAST] * (lost[0] < least) + [MOST] * (lost[-1] > most)
            yield self._told(idea, adding(scene, self.cells, *ends), fitting)
        yield from making(scene, self.cells, self._target(scene))
        made = reachable(scene, self.cells)
        if idea := self._spelling(scene, fitting := [number for number in numbers if number in made]):
            yield self._told(
                idea, f"can only {'make' if self.cells[1:] else 'be'} {amounts(made)}{scene.left}", fitting
            )

    def _spelling(self, scene: Scene, numbers: Sequence[int]) -> Idea | None:
        places = enumerate(self.circle[::-1])
        base = 10 if len(self.circle) > 1 else scene.grid.size + 1
        keep = {cell: mask_of(number // base**place % base for number in numbers) for place, cell in places}
        return scene.leaving(keep, self.cells)

    def _told(self, idea: Idea, adds: str, numbers: Sequence[int]) -> Idea:
        shaft = "They" if len(self.cells) > 1 else f"Its one cell, {idea.scene.grid.name(self.cells[0])},"
        reading = amounts(numbers) if len(numbers) < 4 else f"from {numbers[0]} to {numbers[-1]}"
        spelling = f"So the pill is {reading}." * (len(self.circle) > 1)
        return idea.reading(*self.own_cells).because(self.opening(idea.scene), f"{shaft} {adds}.", spelling)

    def listings(self, scene: Scene) -> Ideas:
        return listed(scene, self.cells, self._target(scene))

    def faults(self, grid: Grid, cells: Cells, digits: Sequence[int]) -> Faults:
        if not (held := filled(cells, digits)):
            return
        scene = Scene.of_digits(grid, cells, digits)
        numbers = self._numbers(scene)
        if why := unreachable(scene, self.cells, numbers):
            end = None
            if sum(extreme(scene, self.cells, LEAST)) > numbers[MOST]:
                end = MOST
            elif sum(extreme(scene, self.cells, MOST)) < numbers[LEAST]:
                end = LEAST
            shaft = "they" if len(self.cells) > 1 else grid.name(self.cells[0])
            yield self.fault(grid, held, f"the {self._head} is {amounts(numbers, end)} and {shaft} {why}")
