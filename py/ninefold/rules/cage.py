"""Killer's cages."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self, SupportsIndex

from ninefold.basics.arguments import Cell, are_ints, cell_or_name, items, native, whole
from ninefold.basics.bits import Cells
from ninefold.basics.digits import combinations, digits_of, mask_of, sum_range
from ninefold.basics.grid import Grid
from ninefold.basics.inputs import InputError
from ninefold.basics.words import capital, counted
from ninefold.constraints import Constraint, Distinct, Sum

from .rule import Rule


@dataclass(frozen=True)
class Cage(Rule):
    """Cells that never repeat a digit and, unless `sum` is None, add up to it.

    A cell may be named, as "r4c7". Only a Puzzle knows the size, so its copy of the cage has the numbers.
    """

    kind = "cage"
    title = "cages"
    group_noun = "cage"
    mistake = "sum"

    sum: int | None
    cells: Cells

    if TYPE_CHECKING:

        def __init__(self, sum: SupportsIndex | None, cells: Iterable[Cell]) -> None: ...

    def __post_init__(self) -> None:
        if self.sum is not None and type(self.sum) is not int:
            object.__setattr__(self, "sum", _total(native(self.sum)))
        cells = items(self.cells, "A cage's cells", "a list")
        if not are_ints(cells):
            cells = tuple(cell_or_name(cell, "Each of a cage's cells") for cell in cells)
        object.__setattr__(self, "cells", cells)

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        held = [digits[cell] for cell in self.cells if digits[cell]]
        return len(set(held)) == len(held) and not any(self.faults(grid, self.cells, digits))

    def constraints(self, grid: Grid) -> Iterator[Constraint]:
        yield Distinct(self.cells, self.kind, self.name(grid))
        if self.sum is not None:
            yield Sum(grid.size, self.cells, self.sum)

    def statements(self, grid: Grid) -> tuple[str, ...]:
        adding = ("The digits in a dashed cage add up to the small number in its corner.",)
        return (*adding * (self.sum is not None), "No digit repeats within a cage.")

    def check(self, grid: Grid, label: str) -> None:
        super().check(grid, label)
        name, count = f"The cage at {grid.name(min(self.cells))}", len(self.cells)
        if count > grid.size:
            raise InputError(f"{name} has {count} cells, but there are only {grid.size} different digits.")
        totals = sum_range(grid.size, count)
        if self.sum is not None and self.sum not in totals:
            reach = f"from {totals[0]} to {totals[-1]}" if len(totals) > 1 else f"only {totals[0]}"
            raise InputError(
                f"{name} cannot add up to {self.sum}: {counted(count, 'cell')} can make {reach}."
            )

    def name(self, grid: Grid) -> str:
        return f"the {'' if self.sum is None else f'{self.sum} '}cage at {grid.name(min(self.cells))}"

    def counted_down(self, size: int) -> Self:
        return self if self.sum is None else self.changed(sum=(size + 1) * len(self.cells) - self.sum)

    def faults(self, grid: Grid, cells: Cells, digits: Sequence[int]) -> Iterator[tuple[Cells, str]]:
        held = [digits[cell] for cell in cells if digits[cell]]
        if held and self.sum and (fault := _sum_fault(grid.size, held, len(cells) - len(held), self.sum)):
            yield cells, f"{capital(self.name(grid))} {fault}."


def _total(value: object) -> int:
    """A sum may come from a division, or from a table's column of floats."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return whole(value, "A cage's sum", "a whole number or None")


def _sum_fault(size: int, held: list[int], empty: int, total: int) -> str:
    so_far, used = sum(held), mask_of(held)
    needed = total - so_far
    if not empty:
        working = f": {' + '.join(map(str, held))} = {so_far}" if len(held) > 1 else ""
        return f"adds up to {so_far}, not {total}{working}" if needed else ""
    if any(not option & used for option in combinations(size, empty, needed)):
        return ""
    start = f"can no longer add up to {total}: it has {so_far} so far"
    if needed <= 0:
        return f"{start}, with {counted(empty, 'cell')} still to fill"
    rest = "its last cell" if empty == 1 else f"its other {empty} cells"
    if needed in sum_range(size, empty):
        return f"{start}, and {rest} cannot add {needed} without repeating a digit"
    free = digits_of(~used & (1 << size) - 1)
    least, most = sum(free[:empty]), sum(free[-empty:])
    return (
        f"{start}, and {rest} {f'must add at least {least}' if needed < least else f'can add at most {most}'}"
    )
