"""Lines on which any three cells in a row hold one digit of each of three classes."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, permutations, product
from typing import ClassVar

from ninefold.basics.bits import Cells, Mask, union
from ninefold.basics.digits import digits_of, mask_of, write_digits
from ninefold.basics.grid import Grid
from ninefold.basics.inputs import InputError
from ninefold.basics.words import listing, sentence, values
from ninefold.constraints import Case, Cases, Limit

from .phrases import spanning
from .rule import Faults, Rule, entered
from .scene import Ideas, Scene


@dataclass(frozen=True)
class ThirdsLine(Rule):
    rating = 1.4
    any_one: ClassVar[str]

    cells: Cells

    @abstractmethod
    def third(self, size: int, digit: int) -> int:
        """Which class a digit is in: 0, 1 or 2."""

    def thirds(self, size: int) -> list[Mask]:
        return [mask_of(d for d in range(1, size + 1) if self.third(size, d) == third) for third in range(3)]

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        # Cells one or two apart differ in class, so the classes repeat every three cells.
        filled = [(place, digits[cell]) for place, cell in enumerate(self.cells) if digits[cell]]
        matches = {(place % 3, self.third(grid.size, digit)) for place, digit in filled}
        return len(matches) == len(dict(matches)) == len({third for _, third in matches})

    def constraints(self, grid: Grid) -> Iterator[Limit]:
        cases = []
        for order in permutations(self.thirds(grid.size)):
            allowed = dict.fromkeys(self.cells, -1)
            for place, cell in enumerate(self.cells):
                allowed[cell] &= order[place % 3]
            cases.append(Case(allowed))
        yield Cases(self.own_cells, cases)

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return (sentence(self.demand(grid, self.any_one)),)

    def demand(self, grid: Grid, name: str, must: str = "") -> str:
        return f"any three successive cells on {name} {must}hold {self._one_of_each(grid.size)}"

    @abstractmethod
    def _one_of_each(self, size: int) -> str: ...

    def _called(self, grid: Grid, third: int) -> str:
        """What a cell with a digit of this class is said to be."""
        return values(self.thirds(grid.size)[third])

    @staticmethod
    def closed(grid: Grid, loop: list[int]) -> list[int]:
        """Two cells come again, so that each three in a row round the loop are on the line."""
        return loop + loop[:2]

    def ideas(self, scene: Scene) -> Ideas:
        thirds, opening = self.thirds(scene.grid.size), self.opening(scene)
        called = [self._called(scene.grid, third) for third in range(3)]
        for place, source in enumerate(self.cells):
            open_to = [bool(third & scene.masks[source]) for third in thirds]
            own = union(compress(thirds, open_to))
            alike = dict.fromkeys(self.cells[place % 3 :: 3], own)
            if own in thirds:
                if idea := scene.leaving(dict.fromkeys(self.cells, ~own) | alike, [source]):
                    rest = (
                        "so is every third cell from it, and no other cell is"
                        if len(alike) > 1
                        else "no other cell on the line is"
                    )
                    yield idea.because(opening, f"As {idea.are(source)} {called[thirds.index(own)]}, {rest}.")
            elif idea := scene.leaving(alike, [source]):
                lacking, others = called[open_to.index(False)], idea.call(*idea.marked, joiner="or")
                why = f"As {idea.call(source)} cannot be {lacking}, neither can {others}."
                yield idea.because(opening, "So the pattern repeats every three cells.", why)
        for start, third in product(range(len(self.cells) - 2), range(3)):
            trio = self.cells[start : start + 3]
            places = [cell for cell in trio if scene.masks[cell] & thirds[third]]
            if len(places) == 1 and (idea := scene.leaving({places[0]: thirds[third]}, trio)):
                why = f"{idea.call(*idea.shaded)} cannot be {called[third]}, so {idea.call(*places)} must be."
                yield idea.reading(*idea.shaded).because(opening, why)

    def faults(self, grid: Grid, cells: Cells, digits: Sequence[int]) -> Faults:
        """Each digit is set against the nearest before it that it clashes with."""
        held = [
            (place, cell, self.third(grid.size, digits[cell]))
            for place, cell in enumerate(self.cells)
            if digits[cell]
        ]
        for index, (place, cell, third) in enumerate(held):
            for start, other, its in held[:index][::-1]:
                if (its == third) != ((place - start) % 3 == 0):
                    why = "are from the same set"
                    if place - start > 2:
                        why = "do not fit a pattern that repeats every three cells"
                    why = f"{entered(grid, digits, other, cell)} {why}"
                    yield self.fault(grid, (other, cell), why)
                    break


class Entropic(ThirdsLine):
    kind, title, noun, any_one = "entropic", "entropic lines", "entropic line", "an entropic line"

    def third(self, size: int, digit: int) -> int:
        return (digit - 1) * 3 // size

    def _called(self, grid: Grid, third: int) -> str:
        return f"a {('low', 'middle', 'high')[third]} digit"

    def _one_of_each(self, size: int) -> str:
        return "one low digit ({}), one middle ({}) and one high ({})".format(
            *map(spanning, self.thirds(size))
        )

    def check(self, grid: Grid, label: str) -> None:
        super().check(grid, label)
        if grid.size % 3:
            raise InputError(f"{label} (entropic) needs equal thirds, which {grid.size} digits do not make.")


class Modular(ThirdsLine):
    kind, title, noun, any_one = "modular", "modular lines", "modular line", "a modular line"

    def third(self, size: int, digit: int) -> int:
        return (digit - 1) % 3

    def _one_of_each(self, size: int) -> str:
        sets = ("/".join(write_digits(digits_of(third))) for third in self.thirds(size))
        return f"one digit from each of {listing(sets)}"
