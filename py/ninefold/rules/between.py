"""The digits on a line lie between those in its two circles."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ninefold.basics.bits import Cells, CellSet, Mask, Masks
from ninefold.basics.digits import digits_of, mask_of
from ninefold.basics.grid import Grid
from ninefold.basics.inputs import InputError
from ninefold.basics.words import clauses, listing, spelt, valued, values
from ninefold.constraints import Limit

from .phrases import ranged
from .rule import Faults, Rule, entered, filled
from .scene import LEAST, MOST, Ideas, Scene, beyond


@dataclass(frozen=True)
class Between(Rule):
    kind = "between"
    title = "between lines"
    noun = "between line"
    rating = 1.4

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

    def demand(self, grid: Grid, name: str, must: str = "") -> str:
        return f"the digits on {name} {must}lie between those in its two circles"

    def ideas(self, scene: Scene) -> Ideas:
        first, *inner, last = self.cells
        size, opening, ends = scene.grid.size, self.opening(scene), (first, last)
        least, *_, most = digits_of(scene.masks[first] | scene.masks[last])
        inside = mask_of(range(least + 1, most))
        if idea := scene.leaving(dict.fromkeys(inner, inside), ends):
            circles = (
                "Neither circle is below {} or above {}" if scene.empty(ends) else "The circles are {} and {}"
            )
            circles = circles.format(valued(least), valued(most))
            why = f"{circles}, so each digit on the line is {values(inside)}."
            if scene.empty(ends) and (least, most) == (1, size):
                why = f"So no digit on the line is the lowest, 1, or the highest, {valued(size)}."
            yield idea.because(opening, why)
        # One circle is below the cell with the lowest ceiling, and one is above that with the highest floor.
        under = min(inner, key=lambda cell: (scene.end(cell, MOST), not scene.digits[cell]))
        over = max(inner, key=lambda cell: (scene.end(cell, LEAST), bool(scene.digits[cell])))
        low, high = beyond(scene.end(under, MOST) - 1, MOST), beyond(scene.end(over, LEAST) + 1, LEAST)
        if idea := scene.leaving(dict.fromkeys(ends, low | high), (under, over)):
            states = listing(dict.fromkeys((idea.state(under, MOST), idea.state(over, LEAST))))
            why = f"As {states}, one circle is {ranged(size, low)}, and the other is {ranged(size, high)}."
            yield idea.because(opening, why)
        for circle, other in (ends, ends[::-1]):
            for end, witness, side in ((LEAST, under, low), (MOST, over, high)):
                if not scene.masks[circle] & side:
                    yield from self._facing(scene, circle, other, end, witness, side)
        room = Straddle((first, last, *inner)).among(scene.peer_sets).room
        for circle, other in (ends, ends[::-1]):
            far = beyond(scene.end(circle, MOST) - room - 1, MOST) | beyond(
                scene.end(circle, LEAST) + room + 1, LEAST
            )
            if idea := scene.leaving({other: far}, [circle]):
                need = f"{spelt(room)} different digits" if room > 1 else "a digit"
                is_free = scene.masks[circle].bit_count() == size
                given = f"Whatever {idea.are(circle)}" if is_free else f"As {idea.state(circle)}"
                yield idea.because(
                    opening,
                    f"The line needs {need}, so the circles differ by at least {room + 1}.",
                    f"{given}, {idea.supposed} would be too close to it.",
                )

    def _facing(self, scene: Scene, circle: int, other: int, end: int, witness: int, side: Mask) -> Ideas:
        """`circle` cannot be the one at this end of the range, because of `witness`; so `other` is."""
        inside = beyond(scene.end(circle, ~end) + (-1 if end == LEAST else 1), ~end)
        inside &= beyond(scene.end(other, end) + (1 if end == LEAST else -1), end)
        if idea := scene.leaving(dict.fromkeys(self.cells[1:-1], inside) | {other: side}, (circle, witness)):
            size, follows = scene.grid.size, []
            if other in idea.keep:
                follows.append(f"the other circle is {ranged(size, side)}")
            if idea.marked != (other,):
                follows.append(f"each digit on the line is {values(inside & (1 << size) - 1)}")
            yield idea.reading(circle, witness, other).because(
                self.opening(scene),
                f"As {idea.state(circle, end)} and {idea.state(witness, ~end)},"
                f" {idea.call(circle)} is the {'higher' if end == LEAST else 'lower'} circle.",
                f"So {clauses(follows)}.",
            )

    def listings(self, scene: Scene) -> Ideas:
        for idea in scene.cell_by_cell(scene.kept):
            if idea.marked[0] in (self.cells[0], self.cells[-1]):
                why = "no candidate of the other circle leaves room for all the line's cells between them"
            else:
                why = "no two candidates of the circles leave room for both it and the other cells"
            yield idea.because(self.opening(scene), f"With {idea.supposed}, {why}.")

    def faults(self, grid: Grid, cells: Cells, digits: Sequence[int]) -> Faults:
        ends, inner = filled((self.cells[0], self.cells[-1]), digits), filled(self.cells[1:-1], digits)
        circles = entered(grid, digits, *ends)
        if len(ends) == 2:
            low, high = sorted(digits[cell] for cell in ends)
            if high - low < 2:
                yield self.fault(grid, ends, f"no digit lies between {circles}")
            for cell in (cell for cell in inner if high - low > 1 and not low < digits[cell] < high):
                yield self.fault(
                    grid, (cell, *ends), f"{entered(grid, digits, cell)} is not between {circles}"
                )
        elif extremes := [cell for cell in inner if digits[cell] in (1, grid.size)]:
            for cell in extremes:
                side = "below" if digits[cell] == 1 else "above"
                yield self.fault(grid, (cell,), f"no circle can be {side} {entered(grid, digits, cell)}")
        elif not self.holds(grid, digits):
            outer = filled((min(inner, key=digits.__getitem__), max(inner, key=digits.__getitem__)), digits)
            why = f"{circles} is not beyond {entered(grid, digits, *outer)}"
            yield self.fault(grid, (*ends, *outer), why)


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
