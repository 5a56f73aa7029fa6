"""Hints, explanations and ratings for the page."""

from dataclasses import replace

from ninefold.analysis.mistakes import wrong_entries
from ninefold.basics.inputs import Json
from ninefold.basics.work import Work
from ninefold.model.desk import Desk
from ninefold.model.puzzle import Position
from ninefold.model.puzzle_json import position_from_json
from ninefold.teaching import coach

from .steps import shown_steps

__all__ = ["explain", "forced", "hint", "rate", "why_cell", "why_wrong"]


def hint(desk: Desk, position: Json) -> Work[Json]:
    start = position_from_json(position)
    return (yield from _reply(desk, start, (yield from coach.hint(desk, start))))


def explain(desk: Desk, position: Json) -> Work[Json]:
    start = position_from_json(position)
    return (yield from _reply(desk, start, (yield from coach.explain(desk, start, tidy=True))))


def why_cell(desk: Desk, position: Json, cell: int) -> Work[Json]:
    """The deductions behind a cell. Any digit that the player has there is set aside first."""
    start = position_from_json(position)
    start = replace(start, entries=(*start.entries[:cell], 0, *start.entries[cell + 1 :]))
    return (yield from _reply(desk, start, (yield from coach.explain(desk, start, cell))))


def why_wrong(desk: Desk, position: Json, cell: int) -> Work[Json]:
    return (yield from _reply(desk, *(yield from coach.why_wrong(desk, position_from_json(position), cell))))


def forced(desk: Desk, position: Json, cell: int, digit: int) -> Work[Json]:
    return {"forced": (yield from coach.is_forced(desk, position_from_json(position), cell, digit))}


def rate(desk: Desk, puzzle: Json) -> Work[Json | None]:
    rating = yield from coach.rate(desk, position_from_json(puzzle).puzzle)
    return None if rating is None else rating.to_json()


def _reply(desk: Desk, start: Position, answer: coach.Hint | coach.Explanation) -> Work[Json]:
    slips = (yield from wrong_entries(desk, start)) if answer.mistakes else []
    return replace(answer, steps=()).to_json() | {
        "steps": shown_steps(desk, start, answer.steps),
        "slips": slips,
    }
