"""No two equal digits a chess knight's move apart."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ninefold.basics.grid import Grid
from ninefold.constraints import Distinct

from .rule import Rule

_DOWNWARD_MOVES = ((1, -2), (1, 2), (2, -1), (2, 1))


@dataclass(frozen=True)
class AntiKnight(Rule):
    kind = "anti-knight"
    title = "the anti-knight rule"
    sees = "every cell a knight's move away"
    cell_fields = ()

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        filled = [(*divmod(cell, grid.size), digit) for cell, digit in enumerate(digits) if digit]
        return not any(
            digit == other and abs((row - other_row) * (column - other_column)) == 2
            for row, column, digit in filled
            for other_row, other_column, other in filled
        )

    def constraints(self, grid: Grid) -> Iterator[Distinct]:
        for cell in grid.cells:
            for move in _DOWNWARD_MOVES:
                if (other := grid.step(cell, *move)) is not None:
                    yield Distinct((cell, other), apart="a knight's move apart")

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return (
            "Two cells a chess knight's move apart (two one way, one the other) never hold the same digit.",
        )
