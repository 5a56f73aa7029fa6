"""The daily puzzles. They rest on a fixed pool, not on the generator or the rating, so they never change."""

from ninefold.basics.digits import SYMBOLS
from ninefold.basics.inputs import InputError
from ninefold.basics.words import listing
from ninefold.generator.chance import Chance
from ninefold.generator.symmetry import disguise
from ninefold.model.puzzle import Puzzle

from .pool import POOL


def daily_puzzle(date: str, level: str) -> Puzzle:
    """The classic 9x9 of a level for a date, written as 2031-12-25."""
    if level not in POOL:
        raise InputError(f'There is no level "{level}": levels are {listing(POOL)}.')
    year, month, day = _read_date(date)
    month_key = (year * 100 + month) * 10 + list(POOL).index(level)
    # Each month deals from the whole pool, so no two of its days share a puzzle's logic.
    line = Chance(month_key).shuffled(POOL[level].split())[day - 1]
    return disguise(Puzzle(9, tuple(map(SYMBOLS.index, line))), Chance(month_key * 100 + day))


def _read_date(date: str) -> tuple[int, int, int]:
    parts = date.split("-")
    if [len(part) for part in parts] == [4, 2, 2] and all(part.isdecimal() for part in parts):
        year, month, day = map(int, parts)
        leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
        if (
            1 <= month <= 12
            and 1 <= day <= (31, 28 + leap, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)[month - 1]
        ):
            return year, month, day
    raise InputError(f'"{date}" is not a date: write it as 2031-12-25.')
