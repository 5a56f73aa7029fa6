"""The functions of the public API. Each takes a puzzle in any of the forms that `read` does."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import SupportsIndex
from warnings import warn

from ninefold.analysis.broken_rules import Mistake, is_complete
from ninefold.analysis.mistakes import find_mistakes
from ninefold.analysis.verdict import Verdict, verdict_of
from ninefold.basics.arguments import Cell, cell_on_grid, flag, text, whole
from ninefold.basics.digits import digits_of
from ninefold.basics.inputs import InputError, Json, quoted
from ninefold.basics.words import counted, listing
from ninefold.display.results import tell_mistakes
from ninefold.logic.rating.levels import Rating
from ninefold.model.puzzle import Position, Puzzle
from ninefold.teaching import coach
from ninefold.teaching.coach import Explanation, Hint

from .grids import CandidateGrid, Solution, write_solution
from .sources import Source, position_in, positions_in
from .working import desk, finish


@dataclass(frozen=True)
class Report:
    complete: bool
    mistakes: tuple[Mistake, ...]

    def __repr__(self) -> str:
        state = "complete" if self.complete else "incomplete"
        return f"<Report {state}, {counted(len(self.mistakes), 'mistake')}>"

    def __str__(self) -> str:
        if self.mistakes:
            return tell_mistakes(self.mistakes)
        return "Solved, with no mistakes." if self.complete else "No mistakes so far."

    def to_json(self) -> Json:
        return {"complete": self.complete, "mistakes": [mistake.to_json() for mistake in self.mistakes]}


def read(text: Source, *, assume: Iterable[str] = ()) -> list[Position]:
    """Every puzzle in some text, bytes, rows, JSON or Path, with any progress. It recognises the format.

    Text that reads two ways is refused until `assume` holds the answer; a lesser doubt is a warning.
    Bytes or a file may also be a photo or a screenshot, whose doubtful cells are named in a warning.
    """
    return positions_in(text, assume)


def convert(source: Source, to: str) -> str:
    """The puzzle or position as json, line, grid, candidates, link, sudokupad or sudokuwiki.

    A form that cannot hold its rules is refused. One that drops a title or progress warns of that.
    """
    from ninefold.formats.writers import FORMS, left_out, write

    if text(to, '"to"') not in FORMS:
        raise InputError(f'"to" must be {listing(FORMS, "or")}, not {quoted(to)}.')
    if isinstance(source, Solution):
        return write_solution(source, to)
    position = position_in(source)
    written = write(position, to)
    if note := left_out(position, to):
        warn(note, stacklevel=2)
    return written


def candidates(source: Source) -> CandidateGrid:
    """For each cell, the digits that hints start from: those that no peer holds, less any `removed`.

    A filled cell has none. Marks play no part, and nor does a sum until a step has used it.
    """
    position = position_in(source)
    return CandidateGrid(set(digits_of(mask)) for mask in desk.layout(position.puzzle).candidates(position))


def solve(source: Source) -> Verdict:
    """Whether the puzzle has one solution, several or none. A player's progress plays no part."""
    puzzle = position_in(source).puzzle
    verdict = finish(verdict_of(desk, puzzle))
    solutions = tuple(Solution(digits, puzzle) for digits in verdict.solutions)
    return Verdict(verdict.kind, solutions, verdict.message, verdict.cells)


def check(source: Source) -> Report:
    """Whether the position is solved, and its mistakes."""
    position = position_in(source)
    return Report(
        is_complete(desk.layout(position.puzzle), position), tuple(finish(find_mistakes(desk, position)))
    )


def hint(source: Source, *, technique: str | None = None) -> Hint:
    """The proved steps up to the next digit, or every instance of one technique."""
    return finish(coach.hint(desk, position_in(source), _name(technique, "technique")))


def explain(source: Source, *, cell: Cell | None = None, uniqueness: bool = True) -> Explanation:
    """The proved steps to the end, or those that one cell, such as "r4c7", needs.

    Without `uniqueness`, no step assumes that there is one solution.
    """
    position = position_in(source)
    number = None if cell is None else cell_on_grid(cell, position.puzzle.size)
    return finish(coach.explain(desk, position, number, flag(uniqueness, "uniqueness")))


def rate(source: Source) -> Rating | None:
    """The puzzle's difficulty; None unless it is proper."""
    return finish(coach.rate(desk, position_in(source).puzzle))


def generate(
    variant: str = "classic",
    size: SupportsIndex = 9,
    level: str | None = None,
    *,
    technique: str | None = None,
    seed: SupportsIndex | None = None,
    symmetric: bool = True,
) -> Puzzle:
    """A new proper puzzle: easy, unless a level or a technique says otherwise."""
    from ninefold.generator import make_puzzle

    if seed is None:
        seed = int.from_bytes(os.urandom(8))
    return finish(
        make_puzzle(
            desk,
            text(variant, "variant"),
            whole(size, "size"),
            _name(level, "level"),
            _name(technique, "technique"),
            seed if isinstance(seed, int) else whole(seed, "seed"),
            flag(symmetric, "symmetric"),
        )
    )


def _name(value: object, argument: str) -> str | None:
    return None if value is None else text(value, argument)
