"""The first digit of a line says how many digits add up to its clue."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ninefold.basics.bits import Cells
from ninefold.basics.digits import digits_of, mask_of, sum_range
from ninefold.basics.grid import Grid
from ninefold.basics.words import MINUS, a_valued, some, values
from ninefold.constraints import Case, Cases, Limit, Sum

from .adding import Target, by_cases, listed, making
from .failing import supposing, why_not
from .outside import OutsideClue, can_total, spare_digits
from .phrases import cell_count
from .rule import Faults, filled, repeats
from .scene import BOUNDS, LEAST, MOST, Ideas, Scene
from .totals import extreme, unreachable, verb, working


@dataclass(frozen=True)
class XSum(OutsideClue):
    kind = "x-sum"
    title = "X-sums"
    noun = "X-sum"
    rating = 1.4

    sum: int

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        line = [digits[cell] for cell in self.cells]
        spare = spare_digits(grid.size, line)
        for count in line[:1] if line[0] else digits_of(spare):
            if can_total(line[1:count], spare & ~(1 << count - 1), self.sum - count):
                return True
        return False

    def constraints(self, grid: Grid) -> Iterator[Limit]:
        size, cells = grid.size, self.cells
        cases = []
        for count in range(1, size + 1):
            if self.sum in sum_range(size, count):
                sides = ((cells[:count], self.sum), (cells[count:], sum(range(size + 1)) - self.sum))
                allowed = dict.fromkeys(cells, ~mask_of([count])) | {cells[0]: mask_of([count])}
                cases.append(Case(allowed, [Sum(size, *side) for side in sides if side[0]]))
        yield Cases(cells, cases)

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return ("An X-sum clue is the total of the X digits nearest to it, where X is the nearest digit.",)

    def check(self, grid: Grid, label: str) -> None:
        super().check(grid, label)
        self.check_number(label, 1, sum(range(grid.size + 1)))

    def demand(self, grid: Grid, name: str, must: str = "") -> str:
        return f"the first digit of {name} says how many cells {must}add up to {self.sum}"

    def claim(self, grid: Grid, cells: Cells) -> str:
        return f"{self.name(grid)} adds up as many cells as its first digit says"

    def _supposing(self, scene: Scene, count: int) -> Scene:
        """With this digit first."""
        return supposing(scene, self.cells[0], count)

    def _sides(self, scene: Scene, count: int) -> list[tuple[Cells, Target]]:
        whole = sum(range(scene.grid.size + 1))
        adds = f"{_first(count)} {verb(self.cells[:count])} {self.sum}"
        lead = f"{scene.name} starts with {a_valued(count)}, so {adds}."
        rest = f"{lead} The rest of the line makes {whole} {MINUS} {self.sum} = {whole - self.sum}."
        return [
            (self.cells[:count], Target.fixed(self.sum, lead)),
            (self.cells[count:], Target.fixed(whole - self.sum, rest)),
        ]

    def ideas(self, scene: Scene) -> Ideas:
        first = self.cells[0]
        if count := scene.digits[first]:
            for side in self._sides(scene, count):
                yield from making(scene, *side)
            return
        keep, reasons = -1, {}
        for end, sign, pick in ((MOST, -1, max), (LEAST, 1, min)):
            reached = {
                count: extreme(self._supposing(scene, count), self.cells[:count], end)
                for count in digits_of(scene.live.get(first, 0))
            }
            if failing := {count: way for count, way in reached.items() if (sum(way) - self.sum) * sign > 0}:
                way = pick(failing.values(), key=sum)
                total = f"{BOUNDS[end]} {working(way)}{scene.left}" if way[1:] else "just 1"
                reasons[end] = f"With {some(mask_of(failing))} first, the total is {total}."
                keep &= ~mask_of(failing)
        if idea := scene.leaving({first: keep}):
            counted = self.cells[1 : idea.lost.bit_length()]
            yield idea.reading(*counted).because(self.opening(scene), *reasons.values())

    def listings(self, scene: Scene) -> Ideas:
        first = self.cells[0]
        if count := scene.digits[first]:
            for side in self._sides(scene, count):
                yield from listed(scene, *side, in_house=True)
            return
        if idea := scene.leaving({first: scene.kept[first]}):
            yield idea.because(
                self.opening(scene), *(self._not_first(scene, d) for d in digits_of(idea.lost))
            )
            return
        counts = digits_of(scene.masks[first])
        cases = [
            (f"With {a_valued(count)} first", self._supposing(scene, count), self.cells[:count])
            for count in counts
        ]
        yield from by_cases(
            scene, f"{self.opening(scene)} That digit is {values(scene.masks[first])}.", cases, self.sum
        )

    def _not_first(self, scene: Scene, count: int) -> str:
        why = why_not(self._supposing(scene, count), self.cells[:count], self.sum)
        why = why or f"each way to make {self.sum} leaves digits that the rest of the line cannot take"
        return f"With {a_valued(count)} first, {why}."

    def faults(self, grid: Grid, cells: Cells, digits: Sequence[int]) -> Faults:
        if repeats(cells, digits):
            return
        if not (count := digits[cells[0]]):
            yield from super().faults(grid, cells, digits)
        elif why := unreachable(Scene.of_digits(grid, cells, digits), cells[:count], [self.sum]):
            yield self.fault(
                grid,
                filled(cells[:count] + self.culprits(grid, cells, digits), digits),
                f"{_first(count)} {why}",
            )


def _first(count: int) -> str:
    return f"the first {cell_count(count)}" if count > 1 else "the first cell"
