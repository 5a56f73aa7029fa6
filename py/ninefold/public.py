"""The functions of the public API. Each takes a Puzzle, a Position, or text that `read` understands."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import local

from .analysis.broken_rules import Mistake, is_complete
from .analysis.mistakes import find_mistakes
from .analysis.verdict import Verdict, verdict_of
from .basics.inputs import InputError, Json
from .basics.work import T, Work, finish
from .logic.rating.levels import Rating
from .model.desk import Desk
from .model.puzzle import Position, Puzzle
from .teaching import coach
from .teaching.coach import Explanation, Hint

Source = Puzzle | Position | str | bytes


class _DeskOfEachThread(Desk, local):
    """A desk holds searches that are under way, which two threads cannot share."""

    watch: Callable[[float | None], None] | None = None


_desk = _DeskOfEachThread()


@dataclass(frozen=True)
class Report:
    complete: bool
    mistakes: tuple[Mistake, ...]

    def to_json(self) -> Json:
        return {"complete": self.complete, "mistakes": [mistake.to_json() for mistake in self.mistakes]}


def read(text: str | bytes, *, assume: Iterable[str] = ()) -> list[Position]:
    """Every puzzle in the text, with any progress. The format is recognised from the text itself.

    Text that reads two ways is refused until `assume` holds the answer; a lesser doubt is a warning.
    Bytes may also be a photo or a screenshot, whose doubtful cells are named in a warning.
    """
    from .formats.reader import read_text

    return read_text(text, frozenset(assume))


def solve(source: Source) -> Verdict:
    """Whether the puzzle has one solution, several or none. A player's progress plays no part."""
    return _finish(verdict_of(_desk, _position(source).puzzle))


def check(source: Source) -> Report:
    """Whether the position is solved, and its mistakes."""
    position = _position(source)
    return Report(
        is_complete(_desk.layout(position.puzzle), position), tuple(_finish(find_mistakes(_desk, position)))
    )


def hint(source: Source, *, technique: str | None = None) -> Hint:
    """The proved steps up to the next digit, or every instance of one technique."""
    return _finish(coach.hint(_desk, _position(source), technique))


def explain(source: Source, *, cell: int | None = None, uniqueness: bool = True) -> Explanation:
    """The proved steps to the end, or those that one cell needs.

    Without `uniqueness`, no step assumes that there is one solution.
    """
    return _finish(coach.explain(_desk, _position(source), cell, uniqueness))


def rate(source: Source) -> Rating | None:
    """The puzzle's difficulty; None unless it is proper."""
    return _finish(coach.rate(_desk, _position(source).puzzle))


def generate(
    variant: str = "classic",
    size: int = 9,
    level: str | None = None,
    *,
    technique: str | None = None,
    seed: int | None = None,
    symmetric: bool = True,
) -> Puzzle:
    """A new proper puzzle: easy, unless a level or a technique says otherwise."""
    from .generator import make_puzzle

    if seed is None:
        seed = int.from_bytes(os.urandom(8))
    return _finish(make_puzzle(_desk, variant, size, level, technique, seed, symmetric))


@contextmanager
def watched(watch: Callable[[float | None], None]) -> Iterator[None]:
    """For the command line: this thread's work tells `watch` its progress, and stops if that raises."""
    _desk.watch = watch
    try:
        yield
    finally:
        _desk.watch = None


def _finish(work: Work[T]) -> T:
    if _desk.watch is None:
        return finish(work)
    try:
        while True:
            _desk.watch(next(work))
    except StopIteration as stop:
        result: T = stop.value
        return result


def _position(source: Source) -> Position:
    if isinstance(source, Puzzle):
        return Position(source)
    if isinstance(source, Position):
        return source
    positions = read(source)
    if len(positions) != 1:
        raise InputError(
            f"The text holds {len(positions)} puzzles, but one is needed. Use read() for a list."
        )
    return positions[0]
