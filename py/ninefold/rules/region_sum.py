"""Box borders cut a line into runs with equal sums."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations, groupby, permutations

from ninefold.basics.bits import Cells
from ninefold.basics.grid import Grid
from ninefold.basics.tables import tabled
from ninefold.basics.words import capital, cell_names
from ninefold.constraints import Sum

from .adding import Target, listed, making
from .phrases import amounts
from .rule import Faults, Rule, filled, reach
from .scene import LEAST, MOST, Idea, Ideas, Scene
from .totals import adding, extreme, reachable, verb


@dataclass(frozen=True)
class RegionSum(Rule):
    kind = "region-sum"
    title = "region-sum lines"
    noun = "region-sum line"
    rating = 1.6

    cells: Cells

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        reaches = [reach(grid, run, digits) for run in _runs(grid, self.cells)]
        return max(least for least, _ in reaches) <= min(most for _, most in reaches)

    def constraints(self, grid: Grid) -> Iterator[Sum]:
        for run, other in combinations(_runs(grid, self.cells), 2):
            if sorted(run) != sorted(other):
                yield Sum.weighted(grid.size, [(cell, 1) for cell in run] + [(cell, -1) for cell in other])

    def statements(self, grid: Grid) -> tuple[str, ...]:
        borders = "Box" if grid.box else "Region"
        return (f"{borders} borders cut a region-sum line into parts that all add up to the same total.",)

    def demand(self, grid: Grid, name: str, must: str = "") -> str:
        return f"the parts of {name} {must}have equal totals"

    def claim(self, grid: Grid, cells: Cells) -> str:
        return f"{self.name(grid)} has the same total in each {'box' if grid.box else 'region'}"

    @staticmethod
    def closed(grid: Grid, loop: list[int]) -> list[int]:
        """It is cut open at a border, so that no region's part is split."""
        regions = [grid.region_of(cell) for cell in loop]
        border = next((place for place in range(len(loop)) if regions[place] != regions[place - 1]), 0)
        return loop[border:] + loop[:border]

    def ideas(self, scene: Scene) -> Ideas:
        """Each run answers to each other one, the shortest first."""
        for model, run in permutations(
            sorted(_runs(scene.grid, self.cells), key=lambda run: len(scene.empty(run))), 2
        ):
            if scene.empty(run):
                yield from making(scene, run, self._like(scene, model, run))

    def _like(self, scene: Scene, model: Cells, run: Cells) -> Target:
        totals = reachable(scene, model)

        def why(idea: Idea, end: int | None) -> str:
            adds = adding(scene, model, end or LEAST)
            # The totals may stop short of the simple bound.
            if scene.empty(model) and (end is None or totals[end] != sum(extreme(scene, model, end))):
                adds = f"{verb(model)} {amounts(totals, end)}"
            follows = f"{idea.call(*run)} {verb(run)} {amounts(totals, end)}"
            if run[1:] and model[1:]:
                follows = f"{idea.call(*run)} do too"
            return f"{self.opening(scene)} {capital(idea.call(*model))} {adds}, so {follows}."

        return Target(totals, why, model, names_cells=True)

    def listings(self, scene: Scene) -> Ideas:
        runs = _runs(scene.grid, self.cells)
        totals = sorted(set.intersection(*(set(reachable(scene, run)) for run in runs)))

        def why(run: Cells, idea: Idea, _: int | None) -> str:
            part = f"{idea.call(*run)} {verb(run)} {amounts(totals)}"
            return f"{self.opening(scene)} For every part to match, {part}."

        for run in runs:
            yield from listed(
                scene, run, Target(totals, partial(why, run), names_cells=True, unshaded=self.cells)
            )

    def faults(self, grid: Grid, cells: Cells, digits: Sequence[int]) -> Faults:
        if not filled(cells, digits):
            return
        scene, runs = Scene.of_digits(grid, cells, digits), _runs(grid, self.cells)
        high = max(runs, key=lambda run: sum(extreme(scene, run, LEAST)))
        low = min(runs, key=lambda run: sum(extreme(scene, run, MOST)))
        if sum(extreme(scene, high, LEAST)) > sum(extreme(scene, low, MOST)):
            sides = [
                f"{cell_names(grid.size, run)} {adding(scene, run, end)}"
                for run, end in ((high, LEAST), (low, MOST))
            ]
            yield self.fault(
                grid, filled(high + low, digits) or filled(cells, digits), ", while ".join(sides)
            )


@tabled(256)
def _runs(grid: Grid, cells: Cells) -> list[Cells]:
    return [tuple(run) for _, run in groupby(cells, grid.region_of)]
