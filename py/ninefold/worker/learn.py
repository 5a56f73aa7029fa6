"""Examples and practice for the lessons."""

from dataclasses import replace

from ninefold.basics.inputs import InputError, Json
from ninefold.basics.work import Work
from ninefold.formats.link import read_link
from ninefold.logic.candidates import Candidates
from ninefold.logic.outline import SINGLE_NAMES
from ninefold.model.desk import Desk
from ninefold.model.puzzle import Position
from ninefold.model.puzzle_json import position_from_json
from ninefold.teaching import practice

from .steps import shown_steps

__all__ = ["exercise", "mark"]

UNMARKED = (*SINGLE_NAMES, "cage-last-cell")
"""Candidates on the board would give these away."""

WIDE_OPEN = 7


def exercise(
    desk: Desk, technique: str, link: str, seed: int | None = None, plain: bool = False
) -> Work[Json]:
    """A position with its candidates as centre marks, and the technique's step there. A seed varies it."""
    position = read_link(link)
    if position is None:
        raise InputError("The link holds no position.")
    if seed is not None:
        position = practice.vary(position, seed)
    step = yield from practice.example(desk, position, technique, plain)
    if technique not in UNMARKED or position.removed:
        position = replace(position, centre_marks=_marks(desk, position))
    return {"position": position.to_json(), "step": shown_steps(desk, position, [step], plain)[0]}


def mark(
    desk: Desk, position: Json, technique: str, cell: int, digit: int, place: bool, plain: bool = False
) -> Work[Json]:
    """What to say of an answer and, only when it is right, the step behind it."""
    start = position_from_json(position)
    text, step = yield from practice.mark(desk, start, technique, cell, digit, place, plain)
    return {"text": text, "step": None if step is None else shown_steps(desk, start, [step], plain)[0]}


def _marks(desk: Desk, position: Position) -> tuple[int, ...]:
    """Each cell's candidates. As Killer players do, it leaves wide-open cells unmarked."""
    masks, plain = (
        Candidates.on(desk, position).masks,
        Candidates.on(desk, replace(position, removed=())).masks,
    )
    caged = bool(position.puzzle.cages)
    return tuple(
        0 if caged and mask == seen and mask.bit_count() >= WIDE_OPEN else mask
        for mask, seen in zip(masks, plain, strict=True)
    )
