"""The daily puzzles. They rest on a fixed pool, not on the generator or the rating, so they never change."""

import datetime
from contextlib import suppress

from ninefold.basics.digits import SYMBOLS
from ninefold.basics.inputs import InputError
from ninefold.basics.words import listing
from ninefold.generator.chance import Chance
from ninefold.generator.symmetry import disguise
from ninefold.model.puzzle import Puzzle

from .killer import daily_killer
from .pool import POOL


def daily_puzzle(date: str, level: str) -> Puzzle:
    """The classic 9x9 of a level for a date, written as 2031-12-25; or, for "killer", that day's Killer."""
    if level == "killer":
        return daily_killer(_read_date(date))
    if level not in POOL:
        raise InputError(f'There is no level "{level}": levels are {listing(POOL)}.')
    when = _read_date(date)
    month_key = (when.year * 100 + when.month) * 10 + list(POOL).index(level)
    # Each month deals from the whole pool, so no two of its days share a puzzle's logic.
    line = Chance(month_key).shuffled(POOL[level].split())[when.day - 1]
    return disguise(Puzzle(9, tuple(map(SYMBOLS.index, line))), Chance(month_key * 100 + when.day))


def _read_date(date: str) -> datetime.date:
    with suppress(ValueError):
        when = datetime.date.fromisoformat(date)
        if when.isoformat() == date:  # ISO 8601 also allows 20311225 and 2031-W52-4.
            return when
    raise InputError(f'"{date}" is not a date: write it as 2031-12-25.')
