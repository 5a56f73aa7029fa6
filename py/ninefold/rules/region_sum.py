"""Box borders cut a line into runs with equal sums."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, groupby

from ninefold.basics.bits import Cells
from ninefold.basics.grid import Grid
from ninefold.constraints import (
    Case,
    Cases,
    Limit,
    Sum,
)

from .rule import Rule, reach


@dataclass(frozen=True)
class RegionSum(Rule):
    kind = "region-sum"
    title = "region-sum lines"
    rating = 2.8

    cells: Cells

    def runs(self, grid: Grid) -> list[Cells]:
        return [tuple(run) for _, run in groupby(self.cells, grid.region_of)]

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        reaches = [reach(grid, run, digits) for run in self.runs(grid)]
        return max(least for least, _ in reaches) <= min(most for _, most in reaches)

    def constraints(self, grid: Grid) -> Iterator[Limit]:
        runs = sorted(self.runs(grid), key=len)
        if len(runs) > 1:
            totals = range(len(runs[-1]), len(runs[0]) * grid.size + 1)
            cases = (Case({}, [_adding(grid, run, total) for run in runs]) for total in totals)
            yield Cases(self.own_cells, cases)

    def sums(self, grid: Grid) -> Iterator[Sum]:
        for run, other in combinations(self.runs(grid), 2):
            yield Sum.weighted(grid.size, [(cell, 1) for cell in run] + [(cell, -1) for cell in other])

    def statements(self, grid: Grid) -> tuple[str, ...]:
        borders = "Box" if grid.box else "Region"
        return (f"{borders} borders cut a region-sum line into parts that all add up to the same total.",)


def _adding(grid: Grid, run: Cells, total: int) -> Sum:
    return Sum.weighted(grid.size, ((cell, 1) for cell in run), total)
