"""Digits rise from the bulb. A thermometer that forks is one rule for each branch."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from operator import lt
from typing import Self

from ninefold.basics.bits import Cells, Mask
from ninefold.basics.digits import digits_of
from ninefold.basics.grid import Grid
from ninefold.basics.words import listing, valued
from ninefold.constraints import Constraint, Distinct, Pair

from .phrases import bounded, cell_count, ordinal
from .rule import Fault, Faults, Rule, entered
from .scene import BOUNDS, LEAST, MOST, Idea, Ideas, Scene, beyond

Push = dict[int, int]
"""Some cells in a row, each with its bound. The first sets off the others."""


def _losing(scene: Scene, end: int, push: Push) -> list[int]:
    return [cell for cell, digit in push.items() if scene.live.get(cell, 0) & ~beyond(digit, end)]


def _as_far_as_it_tells(scene: Scene, end: int, push: Push) -> Push:
    """Up to the last cell that loses a candidate."""
    return dict([*push.items()][: [*push].index(_losing(scene, end, push)[-1]) + 1])


@dataclass(frozen=True)
class Thermometer(Rule):
    kind = group_noun = "thermometer"
    title = "thermometers"
    rating = 1.3

    cells: Cells
    """From the bulb to the tip."""

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        return not self._too_close(grid, digits)

    def constraints(self, grid: Grid) -> Iterator[Constraint]:
        yield Distinct(self.cells, self.kind, self.name(grid))
        yield from (Pair(grid.size, pair, lt) for pair in pairwise(self.cells))

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return ("Along a thermometer, digits rise from the bulb to the tip.",)

    def check(self, grid: Grid, label: str) -> None:
        super().check(grid, label)
        self.check_room(grid, self.cells)

    def demand(self, grid: Grid, name: str, must: str = "") -> str:
        return f"digits {must}rise along {name}"

    def misreadings(self, grid: Grid) -> dict[Rule, str]:
        return {self.changed(cells=self.cells[::-1]): f"Turn {self.name(grid)} round"}

    def counted_down(self, size: int) -> Self:
        return self.changed(cells=self.cells[::-1])

    def ideas(self, scene: Scene) -> Ideas:
        """One idea has both bounds of the cells between two digits. With candidates, each push is its own."""
        together: dict[object, list[tuple[int, Push]]] = {}
        for end in (LEAST, MOST):
            for push in self._pushes(scene, end):
                before = self.cells[: self.cells.index([*push][-1])]
                key = (end, *push) if scene.pencilled else len(before) - len(scene.empty(before))
                if scene.leaving({cell: beyond(digit, end) for cell, digit in push.items()}):
                    together.setdefault(key, []).append((end, push))
        for pushes in together.values():
            keep: dict[int, Mask] = {}
            for end, push in pushes:
                keep |= {cell: keep.get(cell, -1) & beyond(digit, end) for cell, digit in push.items()}
            sources = [next(iter(push)) for _, push in pushes]
            if idea := scene.leaving(
                keep, (cell for cell in sources if scene.pencilled or scene.digits[cell])
            ):
                told = [(end, _as_far_as_it_tells(scene, end, push)) for end, push in pushes]
                # A bound leaps where a cell lacks the next digit.
                leaps = [b for _, push in told for a, b in pairwise(push) if abs(push[b] - push[a]) > 1]
                reasons = (self._pushed(idea, *each) for each in told)
                yield idea.reading(*sources, *leaps).because(self.opening(scene), *reasons)

    def _pushes(self, scene: Scene, end: int) -> list[Push]:
        """Going up from the bulb, or down from the tip, each cell whose bound moves those beyond it."""
        order, last, pushes = 1 if end == LEAST else -1, 0, list[Push]()
        for cell in self.cells[::order]:
            options = digits_of(scene.masks[cell])[::order]
            bound = next(digit for digit in options if not last or (digit - last) * order > 0)
            # The cell after a digit has lost that digit already, but it is still the digit that pushes.
            follows = last and not scene.digits[cell] and bound == last + order
            if bound == options[0] and not (follows and scene.digits[next(iter(pushes[-1]))]):
                pushes.append({})
            pushes[-1][cell] = last = bound
        return pushes

    def _pushed(self, idea: Idea, end: int, push: Push) -> str:
        (source, start), *pushed = push.items()
        losing = _losing(idea.scene, end, dict(pushed))
        skips = abs(pushed[-1][1] - start) > len(pushed)
        if len(losing) == 1 and not skips:
            cells, pushed = f"{self._place(losing[0])} is", pushed[-1:]
        else:
            side = "after" if end == LEAST else "before"
            cells = f"the cell {side} it is" if len(pushed) == 1 else f"the cells {side} it are"
        bounds = bounded(idea.scene.grid.size, pushed[0][1], end)
        if len(pushed) > 3 and not skips:
            bounds = f"{BOUNDS[end]} {valued(pushed[0][1])}, {valued(pushed[1][1])} and so on"
        elif len(pushed) > 1:
            bounds = f"{BOUNDS[end]} {listing(valued(digit) for _, digit in pushed)} in turn"
        start_at = f"{self._place(source)} is {idea.holding(source, end)}"
        return f"As {start_at}, {cells} {bounds}{',' * skips}{idea.scene.left * skips}."

    def _place(self, cell: int) -> str:
        ends = {self.cells[-1]: "the tip", self.cells[0]: "the bulb"}
        return ends.get(cell) or f"the {ordinal(self.cells.index(cell) + 1)} cell"

    def faults(self, grid: Grid, cells: Cells, digits: Sequence[int]) -> Faults:
        return (self._fault(grid, digits, *places) for places in self._too_close(grid, digits))

    def _fault(self, grid: Grid, digits: Sequence[int], low: int, high: int) -> Fault:
        cells = tuple(self.cells[place] for place in (low, high) if 0 <= place < len(self.cells))
        named, between = entered(grid, digits, *cells), cell_count(high - low - 1)
        if low < 0:
            why = f"{named} is too low to have {between} before it"
        elif high == len(self.cells):
            why = f"{named} is too high to have {between} after it"
        elif digits[cells[0]] >= digits[cells[1]]:
            why = f"{entered(grid, digits, cells[1])} comes after {entered(grid, digits, cells[0])}"
        else:
            why = f"{named} leave too few digits for the {between} between them"
        return self.fault(grid, cells, why)

    def _too_close(self, grid: Grid, digits: Sequence[int]) -> list[tuple[int, int]]:
        """Pairs of places whose digits leave too little room; or else, a place and one beyond an end."""
        filled = [(place, digits[cell]) for place, cell in enumerate(self.cells) if digits[cell]]
        for marks in (filled, [(-1, 0), *filled, (len(self.cells), grid.size + 1)]):
            if close := [(low, high) for (low, a), (high, b) in pairwise(marks) if b - a < high - low]:
                return close
        return []
