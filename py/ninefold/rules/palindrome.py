"""A line reads the same both ways."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import eq

from ninefold.basics.bits import Cells
from ninefold.basics.grid import Grid
from ninefold.basics.words import some, values
from ninefold.constraints import Limit, Sum, pairs

from .rule import Faults, Rule, entered
from .scene import Ideas, Scene


@dataclass(frozen=True)
class Palindrome(Rule):
    kind = "palindrome"
    title = "palindromes"
    rating = 1.3

    cells: Cells

    @property
    def twins(self) -> list[tuple[int, int]]:
        """The cells that mirror each other."""
        return [(cell, self.cells[~place]) for place, cell in enumerate(self.cells[: len(self.cells) // 2])]

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        return all(digits[cell] == digits[twin] for cell, twin in self.twins if digits[cell] and digits[twin])

    def constraints(self, grid: Grid) -> Iterator[Limit]:
        return pairs(grid.size, self.twins, eq)

    def sums(self, grid: Grid) -> Iterator[Sum]:
        return (Sum(grid.size, pair, 0, (1, -1)) for pair in self.twins if pair[0] != pair[1])

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return ("A palindrome line reads the same from either end.",)

    def demand(self, grid: Grid, name: str, must: str = "") -> str:
        return f"{name} {'must read' if must else 'reads'} the same from either end"

    def ideas(self, scene: Scene) -> Ideas:
        for pair in self.twins:
            shared = scene.masks[pair[0]] & scene.masks[pair[1]]
            if not (idea := scene.leaving(dict.fromkeys(pair, shared), pair)):
                continue
            twins = " and ".join(map(idea.call, pair)) if idea.shaded else idea.call(*pair)
            if not idea.shaded and idea.lost.bit_count() < shared.bit_count():
                why = f"{some(idea.lost)} is a candidate in only one of them."
            elif not idea.shaded:
                why = f"Their candidates have only {values(shared, 'and')} in common."
            elif shared.bit_count() <= idea.lost.bit_count() and shared == scene.masks[idea.shaded[0]]:
                why = f"{idea.state(*idea.shaded)}."
            else:
                why = f"{idea.call(*idea.shaded)} cannot be {values(idea.lost)}."
            yield idea.because(f"{self.demand(scene.grid, scene.name)}, so {twins} hold the same digit.", why)

    def faults(self, grid: Grid, cells: Cells, digits: Sequence[int]) -> Faults:
        for pair in dict.fromkeys(self.twins):
            if 0 != digits[pair[0]] != digits[pair[1]] != 0:
                yield self.fault(
                    grid, pair, " is opposite ".join(entered(grid, digits, cell) for cell in pair)
                )
