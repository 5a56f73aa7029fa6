"""Results with an item for each cell. They are a tuple and a list that also know cells by name."""

from collections.abc import Iterable
from dataclasses import replace
from math import isqrt
from typing import Any, Self

from ninefold.basics.arguments import cell_on_grid
from ninefold.basics.digits import write_digits
from ninefold.basics.inputs import quoted
from ninefold.model.puzzle import Position, Puzzle


def _index(key: Any, length: int) -> Any:
    return cell_on_grid(key, isqrt(length)) if isinstance(key, str) else key


class CandidateGrid(list[set[int]]):
    def __getitem__(self, key: Any) -> Any:
        return super().__getitem__(_index(key, len(self)))


class Solution(tuple[int, ...]):
    """It remembers its puzzle, to draw the boxes. `dataclasses.asdict` makes a copy that has none."""

    _puzzle: Puzzle | None

    def __new__(cls, digits: Iterable[int], puzzle: Puzzle | None = None) -> Self:
        solution = super().__new__(cls, digits)
        solution._puzzle = puzzle
        return solution

    def __getitem__(self, key: Any) -> Any:
        return super().__getitem__(_index(key, len(self)))

    def __repr__(self) -> str:
        return f"<Solution {quoted(write_digits(self), 81)}>"

    def __str__(self) -> str:
        from ninefold.display.grids import draw_digits

        return draw_digits(self._puzzle, self) if self._puzzle else super().__repr__()

    def _repr_svg_(self) -> str | None:
        if self._puzzle is None:
            return None
        entries = [digit - given for digit, given in zip(self, self._puzzle.givens, strict=True)]
        return Position(self._puzzle, entries)._repr_svg_()


def filled_in(solution: Solution) -> Puzzle:
    """Its puzzle, with every cell given."""
    puzzle, digits = solution._puzzle, tuple(solution)
    return replace(puzzle, givens=digits) if puzzle else Puzzle(isqrt(len(digits)), digits)


def write_solution(solution: Solution, form: str) -> str:
    """A full grid needs no rules, so a form that cannot hold them takes the digits alone."""
    from ninefold.formats.writers import draw_grid, write

    if form == "line":
        return write_digits(solution)
    if form in ("grid", "candidates"):
        return draw_grid(filled_in(solution), list(write_digits(solution)))
    return write(Position(filled_in(solution)), form)
