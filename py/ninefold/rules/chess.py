"""No two equal digits a chess move apart."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from ninefold.basics.grid import Grid
from ninefold.constraints import Distinct

from .rule import Rule


class ChessRule(Rule):
    cell_fields = ()
    piece: ClassVar[str]
    moves: ClassVar[tuple[tuple[int, int], ...]]
    """Those that go down the grid, and leave their column."""

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        return not any(digits[cell] and digits[cell] == digits[other] for cell, other in self._pairs(grid))

    def constraints(self, grid: Grid) -> Iterator[Distinct]:
        return (Distinct(pair, apart=f"a {self.piece}'s move apart") for pair in self._pairs(grid))

    def _pairs(self, grid: Grid) -> Iterator[tuple[int, int]]:
        for cell in grid.cells:
            for move in self.moves:
                if (other := grid.step(cell, *move)) is not None:
                    yield cell, other


@dataclass(frozen=True)
class AntiKnight(ChessRule):
    kind = "anti-knight"
    title = "the anti-knight rule"
    sees = "every cell a knight's move away"
    is_blind = True
    piece = "knight"
    moves = ((1, -2), (1, 2), (2, -1), (2, 1))

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return (
            "Two cells a chess knight's move apart (two one way, one the other) never hold the same digit.",
        )


@dataclass(frozen=True)
class AntiKing(ChessRule):
    kind = "anti-king"
    title = "the anti-king rule"
    sees = "every cell that touches it at a corner"
    piece = "king"
    moves = ((1, -1), (1, 1))

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return (
            "Two cells a chess king's move apart (touching, even at a corner) never hold the same digit.",
        )
