"""A line holds a run of digits, in any order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import and_

from ninefold.basics.bits import Cells, Mask, set_of, union
from ninefold.basics.digits import digits_of, mask_of
from ninefold.basics.grid import Grid
from ninefold.basics.words import a_valued, listing, some, spelt, valued, values
from ninefold.constraints import Combination, Constraint, Distinct
from ninefold.constraints.families import fillings

from .needs import pointing
from .phrases import spanning
from .rule import Faults, Rule, entered, filled
from .scene import Ideas, Scene


@dataclass(frozen=True)
class Renban(Rule):
    kind = "renban"
    title = "renban lines"
    noun = group_noun = "renban line"
    rating = 1.4

    cells: Cells
    """A cell that the line crosses twice counts once."""

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        cells = self.own_cells
        held = [digits[cell] for cell in cells if digits[cell]]
        return not held or (len(set(held)) == len(held) and max(held) - min(held) < len(cells))

    def constraints(self, grid: Grid) -> Iterator[Constraint]:
        cells = self.own_cells
        yield Distinct(cells, self.group_noun, self.name(grid))
        yield Combination(grid.size, cells, set_of(self._runs(grid)))

    def _runs(self, grid: Grid) -> list[Mask]:
        count = len(self.own_cells)
        return [(1 << count) - 1 << low for low in range(grid.size - count + 1)]

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return ("A renban line holds a run of consecutive digits, in any order and with no repeat.",)

    def check(self, grid: Grid, label: str) -> None:
        super().check(grid, label)
        self.check_room(grid, self.own_cells)

    def demand(self, grid: Grid, name: str, must: str = "") -> str:
        count = spelt(len(self.own_cells))
        return f"{name} {'must hold' if must else 'holds'} a run of {count} consecutive digits"

    @staticmethod
    def closed(grid: Grid, loop: list[int]) -> list[int]:
        return loop

    def ideas(self, scene: Scene) -> Ideas:
        runs, opening = self._runs(scene.grid), self.opening(scene)
        held = mask_of(digit for digit in scene.digits.values() if digit)
        with_held = [run for run in runs if not held & ~run]
        if idea := scene.leaving(dict.fromkeys(scene.cells, union(with_held)), scene.places(held)):
            yield idea.because(
                opening, f"To include the {values(held, 'and')}, the run must be {_spans(with_held)}."
            )
        for source in scene.empty(scene.cells):
            near = union(run for run in runs if run & scene.masks[source])
            if idea := scene.leaving(dict.fromkeys(scene.cells, near), [source]):
                apart = f"So no digit on it is more than {len(scene.cells) - 1} away from that."
                yield idea.because(opening, f"{idea.state(source)}.", apart)
        for cell in scene.empty(scene.cells) if len(scene.cells) > 1 else ():
            others = union(scene.masks[other] for other in scene.cells if other != cell)
            if idea := scene.leaving({cell: others << 1 | others >> 1}):
                needed = (idea.lost << 1 | idea.lost >> 1) & (1 << scene.grid.size) - 1
                why = f"{idea.supposed} would need {some(needed)} on the line, which no other cell can be."
                yield idea.because(opening, why)
        fitting, why = self._fitting(scene)
        if idea := scene.leaving(dict.fromkeys(scene.cells, union(fitting))):
            yield idea.because(opening, why)
        for digit in digits_of(reduce(and_, fitting) & ~held):
            only, *more = scene.places(1 << digit - 1)
            if not more and (idea := scene.leaving({only: 1 << digit - 1})):
                place = f"On the line, only {idea.call(only)} can be {valued(digit)}."
                yield idea.because(opening, self._why_needed(scene, 1 << digit - 1), place)

    def _fitting(self, scene: Scene) -> tuple[list[Mask], str]:
        """The runs that its cells can hold, and a sentence that says why there are no others."""
        size, runs, masks = scene.grid.size, self._runs(scene.grid), [*scene.masks.values()]
        family, offered = fillings(size, masks)[-1], union(masks)
        fitting = [run for run in runs if family >> run & 1]
        held = mask_of(digit for digit in scene.digits.values() if digit)
        with_held = [run for run in runs if not held & ~run]
        if fitting == with_held:
            if not held:
                return fitting, ""
            start = f"To include the {values(held, 'and')},"
        elif fitting == [run for run in with_held if not run & ~offered]:
            including = f" and it includes the {values(held, 'and')}," * bool(held)
            start = f"None of its cells can be {values(union(with_held) & ~offered)},{including} so"
        else:
            start = "With the candidates left,"
        return fitting, f"{start} the run must be {_spans(fitting)}."

    def _why_needed(self, scene: Scene, digits: Mask) -> str:
        if not digits & ~reduce(and_, self._runs(scene.grid)):
            return f"Every such run has {listing(map(a_valued, digits_of(digits)))}."
        fitting, why = self._fitting(scene)
        return why + f" Each of those has the {values(digits, 'and')}." * (len(fitting) > 1)

    def tricks(self, scene: Scene) -> Ideas:
        for idea, why in pointing(scene, reduce(and_, self._fitting(scene)[0])):
            yield idea.because(self.opening(scene), self._why_needed(scene, idea.lost), why)

    def listings(self, scene: Scene) -> Ideas:
        for idea in scene.cell_by_cell(scene.kept):
            why = f"With {idea.supposed}, the other cells' candidates could not make up the rest of a run."
            yield idea.because(self.opening(scene), self._fitting(scene)[1], why)

    def faults(self, grid: Grid, cells: Cells, digits: Sequence[int]) -> Faults:
        held = sorted(filled(cells, digits), key=digits.__getitem__)
        if held and digits[held[-1]] - digits[held[0]] >= len(cells):
            yield self.fault(
                grid, (held[0], held[-1]), f"{entered(grid, digits, held[0], held[-1])} are too far apart"
            )


def _spans(runs: Sequence[Mask]) -> str:
    return listing(map(spanning, runs), "or")
