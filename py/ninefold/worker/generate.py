"""New puzzles for the page."""

from ninefold.basics.inputs import Json
from ninefold.basics.work import Work
from ninefold.generator import make_puzzle
from ninefold.generator.chance import Chance
from ninefold.generator.daily.calendar import daily_puzzle
from ninefold.generator.symmetry import disguise
from ninefold.model.desk import Desk
from ninefold.model.puzzle_json import position_from_json

__all__ = ["daily", "disguised", "make"]


def make(
    desk: Desk, variant: str, size: int, seed: int, level: str | None = None, technique: str | None = None
) -> Work[Json]:
    return (yield from make_puzzle(desk, variant, size, level, technique, seed)).to_json()


def disguised(desk: Desk, puzzle: Json, seed: int) -> Json:
    """The same logic in a grid that looks new."""
    return disguise(position_from_json(puzzle).puzzle, Chance(seed)).to_json()


def daily(desk: Desk, date: str, level: str) -> Json:
    return daily_puzzle(date, level).to_json()
