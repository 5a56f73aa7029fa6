"""What reading gives: puzzles, faults, and questions where the input could mean two things."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, Literal, NamedTuple, ParamSpec

from ninefold.basics.inputs import InputError
from ninefold.model.puzzle import Position

ANSWERS = {
    "a-is-10": "Digits run 1 to 9, then A is 10, and 0 is a blank",
    "a-is-1": "Letters are the digits, and A is 1",
    "0-is-1": "Digits run from 0: 0 is 1, and A is 11",
    "ids-count-cages": "Its numbers count cages",
    "ids-count-cells": "Its numbers count cells",
    "no-other-rules": "It adds no rule",
    "player-marks": "The candidates are only a player's marks",
    "separate-grids": "Each grid is a puzzle of its own",
}
"""Each answer that a question can have, by the name that `--assume` takes."""

Assumed = frozenset[str]
"""The answers given so far."""


class Question(InputError):
    """Input that reads only once a person has chosen one of `answers`."""

    def __init__(self, message: str, *answers: str) -> None:
        super().__init__(message)
        self.answers = answers


class Line(NamedTuple):
    number: int
    text: str


class Doubt(NamedTuple):
    """A question that need not be asked of a puzzle with one solution."""

    question: Question
    solution: object
    """The one that came with the puzzle, if any did."""


class Found(NamedTuple):
    line: int
    position: Position
    note: str = ""
    """A doubt that the person should hear, though the puzzle was read."""
    form: Literal["line", "grid", ""] = ""
    """The form of plain text that it had, if any. What comes next may then belong to it."""
    has_sequel: bool = False
    doubt: Doubt | None = None
    """Set until `doubts.settled` has had its say."""


class Fault(NamedTuple):
    line: int
    """0 when the fault is of the whole input."""
    error: InputError

    @property
    def message(self) -> str:
        return f"Line {self.line}: {self.error}" if self.line else str(self.error)


Outcome = Found | Fault

_P = ParamSpec("_P")


def attempt(line: int, read: Callable[_P, Position], *args: _P.args, **kwargs: _P.kwargs) -> Outcome:
    try:
        return Found(line, read(*args, **kwargs))
    except InputError as error:
        return Fault(line, error)


def refusal(line: int, message: str) -> Fault:
    return Fault(line, InputError(message))


def any_found(outcomes: Iterable[object]) -> bool:
    return any(isinstance(outcome, Found) for outcome in outcomes)


def amended(position: Position, **fields: Any) -> Position:
    """The position with these fields of its puzzle changed."""
    return replace(position, puzzle=replace(position.puzzle, **fields))
