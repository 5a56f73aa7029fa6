"""The search for a puzzle that meets a goal: make what is too easy harder, and what is too hard easier."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from ninefold.basics.bits import CellSet
from ninefold.basics.work import Work
from ninefold.model.puzzle import Puzzle


class Setter(Protocol):
    """Makes proper puzzles that share one solution. None is a try that came to nothing."""

    def draft(self) -> Work[Puzzle | None]: ...

    def vary(self, puzzle: Puzzle) -> Work[Puzzle | None]: ...

    def ease(self, puzzle: Puzzle, stuck: CellSet) -> Work[Puzzle | None]: ...


class Grade(NamedTuple):
    met: bool
    score: float = 0
    """Higher is nearer to the goal."""
    stuck: CellSet = 0
    """For a puzzle that is too hard: the cells still empty when the goal's techniques ran out."""


Goal = Callable[[Puzzle], Work[Grade]]


def steer(setter: Setter, goal: Goal, rounds: int, easings: int) -> Work[Puzzle | None]:
    """Climb from a draft through its neighbours. Equal scores are accepted, to cross level ground."""
    best, best_score = (yield from setter.draft()), 0.0
    puzzle = best
    for _ in range(rounds):
        if best is None:
            break
        if puzzle is not None:
            puzzle, grade = yield from _grade_and_ease(setter, goal, puzzle, easings)
            if grade.met:
                return puzzle
            if grade.score >= best_score:
                best, best_score = puzzle, grade.score
        puzzle = yield from setter.vary(best)
    return None


def _grade_and_ease(setter: Setter, goal: Goal, puzzle: Puzzle, easings: int) -> Work[tuple[Puzzle, Grade]]:
    """While a puzzle is too hard, keep each change that lets logic get further without overshooting."""
    grade = yield from goal(puzzle)
    for _ in range(easings):
        if grade.met or not grade.stuck:
            break
        eased = yield from setter.ease(puzzle, grade.stuck)
        if eased is not None:
            new = yield from goal(eased)
            if new.met or (new.score >= grade.score and new.stuck.bit_count() <= grade.stuck.bit_count()):
                puzzle, grade = eased, new
    return puzzle, grade
