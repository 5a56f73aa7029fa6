"""A diagonal adds up to the number that points along it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ninefold.basics.bits import Cells
from ninefold.basics.grid import Grid
from ninefold.constraints import Sum

from .adding import Target, listed, making
from .outside import OutsideClue
from .rule import Faults, filled, reach
from .scene import Ideas, Scene
from .totals import unreachable


@dataclass(frozen=True)
class LittleKiller(OutsideClue):
    kind = "little-killer"
    title = "little killers"
    noun = "little killer"
    rating = 1.4
    slants = True

    sum: int

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        least, most = reach(grid, self.cells, digits)
        return least <= self.sum <= most

    def constraints(self, grid: Grid) -> Iterator[Sum]:
        yield Sum(grid.size, self.cells, self.sum)

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return ("A number with a small arrow is the total of the diagonal that it points along.",)

    def check(self, grid: Grid, label: str) -> None:
        super().check(grid, label)
        self.check_number(label, len(self.cells), len(self.cells) * grid.size)

    def place(self, grid: Grid) -> str:
        first, last = grid.name(self.cells[0]), grid.name(self.cells[-1])
        return f"at {first}" if first == last else f"from {first} to {last}"

    def demand(self, grid: Grid, name: str, must: str = "") -> str:
        return f"the digits on {name} {must}add up to {self.sum}"

    def ideas(self, scene: Scene) -> Ideas:
        return making(scene, self.cells, Target.fixed(self.sum, self.opening(scene)))

    def listings(self, scene: Scene) -> Ideas:
        return listed(scene, self.cells, Target.fixed(self.sum, self.opening(scene)))

    def faults(self, grid: Grid, cells: Cells, digits: Sequence[int]) -> Faults:
        if held := filled(cells, digits):
            scene = Scene.of_digits(grid, cells, digits)
            if why := unreachable(scene, cells, [self.sum]):
                yield self.fault(grid, held, f"they {why}")
