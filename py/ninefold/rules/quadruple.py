"""Some digits appear in the four cells round a corner."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations

from ninefold.basics.bits import Cells
from ninefold.basics.digits import mask_of
from ninefold.basics.grid import Grid
from ninefold.basics.inputs import InputError
from ninefold.basics.words import a_valued, listing, spelt, valued, values
from ninefold.constraints import Case, Cases, Limit

from .needs import pointing
from .phrases import cell_count
from .rule import Faults, Rule, filled
from .scene import Ideas, Scene, share_a_house


@dataclass(frozen=True)
class Quadruple(Rule):
    kind = "quadruple"
    title = "quadruples"
    rating = 1.3

    cells: Cells
    digits: tuple[int, ...]

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        held = [digits[cell] for cell in self.cells]
        missing = sum(max(0, self.digits.count(digit) - held.count(digit)) for digit in set(self.digits))
        return missing <= held.count(0)

    def constraints(self, grid: Grid) -> Iterator[Limit]:
        orders = permutations(self.cells, len(self.digits))
        ways = dict.fromkeys(tuple(sorted(zip(order, self.digits, strict=True))) for order in orders)
        yield Cases(self.cells, (self._case(grid, dict(way)) for way in ways))

    def _case(self, grid: Grid, placed: dict[int, int]) -> Case:
        allowed = {cell: mask_of([placed[cell]]) if cell in placed else -1 for cell in self.cells}
        for cell, digit in placed.items():
            for other in set(self.cells) - {cell}:
                if share_a_house(grid, cell, other):
                    allowed[other] &= ~mask_of([digit])
        return Case(allowed)

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return ("The digits in a circle on a corner all appear in the four cells around it.",)

    def check(self, grid: Grid, label: str) -> None:
        super().check(grid, label)
        first = min(self.cells)
        if sorted(grid.offset(first, cell) for cell in self.cells) != [(0, 0), (0, 1), (1, 0), (1, 1)]:
            raise InputError(f"{label} (quadruple) needs the four cells around one corner.")
        if not 0 < len(self.digits) <= 4 or not all(0 < digit <= grid.size for digit in self.digits):
            raise InputError(f"{label} (quadruple) needs one to four digits, each from 1 to {grid.size}.")

    def name(self, grid: Grid) -> str:
        return f"the quadruple between {grid.name(min(self.cells))} and {grid.name(max(self.cells))}"

    def demand(self, grid: Grid, name: str, must: str = "") -> str:
        return f"the four cells round {name} {must}include {_all(self.digits)}"

    def _missing(self, held: Iterable[int]) -> list[int]:
        return sorted((Counter(self.digits) - Counter(held)).elements())

    def ideas(self, scene: Scene) -> Ideas:
        """Some of the missing digits have only as many places as they need."""
        missing, empty = self._missing(scene.digits.values()), scene.empty(scene.cells)
        if len(missing) == len(empty) and (idea := scene.leaving(dict.fromkeys(empty, mask_of(missing)))):
            room = "the one empty cell" if len(empty) == 1 else f"the {spelt(len(empty))} empty cells"
            why = (
                f"That leaves {_all(missing)} for {room}."
                if len(empty) < 4
                else "That leaves no room for others."
            )
            yield idea.because(self.opening(scene), why)
        for count in range(1, len(missing) + 1):
            for wanted in dict.fromkeys(combinations(missing, count)):
                places = scene.empty(scene.places(mask := mask_of(wanted)))
                if len(places) == count and (idea := scene.leaving(dict.fromkeys(places, mask))):
                    another = "another " * any(digit in scene.digits.values() for digit in wanted)
                    why = f"Only {idea.call(*places)} can be {another}{values(mask)}"
                    why += ", so they have no room for another digit." if count > 1 else "."
                    yield idea.reading_others().because(self.opening(scene), why)

    def tricks(self, scene: Scene) -> Ideas:
        for idea, why in pointing(scene, mask_of(self._missing(scene.digits.values()))):
            yield idea.because(self.opening(scene), why)

    def listings(self, scene: Scene) -> Ideas:
        for idea in scene.cell_by_cell(scene.kept):
            why = f"With {idea.supposed}, the other cells' candidates could not supply the rest."
            yield idea.because(self.opening(scene), why)

    def faults(self, grid: Grid, cells: Cells, digits: Sequence[int]) -> Faults:
        held = [digits[cell] for cell in cells]
        if len(missing := self._missing(held)) > held.count(0):
            spare = tuple(
                cell
                for cell in filled(cells, digits)
                if held.count(digits[cell]) > self.digits.count(digits[cell])
            )
            room = f"they have only {cell_count(held.count(0))}" if 0 in held else "they have no cell"
            yield self.fault(grid, spare, f"{room} left for {_all(missing)}")


def _all(digits: Iterable[int]) -> str:
    """Such as "a 1 and two 5s"."""
    counts = sorted(Counter(digits).items())
    return listing(
        a_valued(digit) if count == 1 else f"{spelt(count)} {valued(digit)}s" for digit, count in counts
    )
