"""The daily Killer. It turns its own grids, so that `disguise` stays free to treat cages differently."""

import datetime

from ninefold.model.puzzle import Puzzle
from ninefold.rules import Cage

from .killer_pool import KILLERS

_ARROWS = {"<": -1, ">": 1, "^": -9, "v": 9}
_GUISES = 16


def daily_killer(when: datetime.date) -> Puzzle:
    """Each weekday takes its puzzles in turn, and has been through every guise of each before one returns."""
    lines = KILLERS[when.weekday()].split()
    week = when.toordinal() // 7
    # Thirteen puzzles and sixteen guises share no factor, so every pairing comes up.
    line, guise = lines[week % len(lines)], week % _GUISES
    cages: dict[int, list[int]] = {}
    for cell in range(81):
        source = _turned(cell, guise)
        while line[source] in _ARROWS:
            source += _ARROWS[line[source]]
        cages.setdefault(source, []).append(cell)

    def cage(source: int, cells: list[int]) -> Cage:
        total = int(line[source], 36)
        # Half of the guises count from the other end, with 9 for 1.
        return Cage(10 * len(cells) - total if guise & 8 else total, tuple(cells))

    return Puzzle(9, (0,) * 81, cages=tuple(cage(*each) for each in cages.items()))


def _turned(cell: int, guise: int) -> int:
    row, column = divmod(cell, 9)
    row, column = 8 - row if guise & 1 else row, 8 - column if guise & 2 else column
    return column * 9 + row if guise & 4 else row * 9 + column
