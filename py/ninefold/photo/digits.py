"""From what the cells look like to givens and entries, with each doubt that is left."""

from typing import NamedTuple

import numpy as np

from ninefold.basics.bits import Digits
from ninefold.basics.work import Pausing

from .cells import Cells
from .pixels import Array, quantile
from .repair import Referee, clashes
from .roles import ways_to_part

_SURE_OF_PRINT = 0.9
_SURE_OF_PEN = 0.97

_PLAYERS_ODDS = 40
"""How much likelier a player is to write the right digit than any one wrong digit."""


class Transcript(NamedTuple):
    givens: list[int]
    entries: list[int]
    doubtful: list[int]
    """The repaired cells are among them."""
    repaired: list[int]
    solutions: int
    """Of the givens, counted up to 2."""
    clear: int
    """How many digits are beyond doubt."""


def transcribe(cells: Cells) -> Pausing[Transcript]:
    referee = Referee()
    chances = _without_marks(cells)
    seen = chances.argmax(1)
    ways = list(ways_to_part(cells, seen > 0))
    odds, solutions = yield from _likeliest(referee, seen, ways)
    is_entry = (1 + np.tanh(odds / 2)) / 2
    givens = first = (seen * (odds < 0)).tolist()
    if len(solutions) != 1:
        as_given = chances * (1 - is_entry[:, None])
        as_given[:, 0] = 1 - as_given[:, 1:].sum(1).clip(0, 1)
        if other := (yield from referee.repaired(givens, as_given)):
            givens, solutions = other, (yield from referee.solutions(other))
    is_given = np.array(givens) > 0
    # A given that was struck out is an entry, if that is likelier than an empty cell.
    entries = seen * ~is_given * ((odds >= 0) | (is_entry > chances[:, 0] + chances[:, 1:].sum(1) - chances.max(1)))
    is_pen = (cells.sight.pen > 0) & (not cells.is_screenshot)
    is_doubtful = chances.max(1) < np.where(is_pen & ~is_given & (seen > 0), _SURE_OF_PEN, _SURE_OF_PRINT)
    is_doubtful |= (seen > 0) & (abs(odds) < 2.5)
    if len(solutions) == 1:
        right = np.array(solutions[0])
        is_unclear = (entries > 0) & (entries != right) & (is_pen | is_doubtful)
        is_doubtful |= is_unclear
        is_misread = is_unclear & (chances[np.arange(81), right] * _PLAYERS_ODDS > chances.max(1))
        entries = np.where(is_misread, right, entries)
    elif not solutions:
        is_doubtful[list(clashes(givens))] = True
    is_repaired = (np.array(givens) != first) | (entries + givens != seen)
    doubtful, repaired = (np.nonzero(mask)[0].tolist() for mask in (is_doubtful | is_repaired, is_repaired))
    clear = int(((seen > 0) & ~is_doubtful).sum())
    return Transcript(givens, entries.tolist(), doubtful, repaired, len(solutions), clear)


def _without_marks(cells: Cells) -> Array:
    """A lone pencil mark in the middle of a cell differs from a digit only in being smaller."""
    chances, height = cells.sight.digits, cells.sight.height
    is_digit = chances[:, 0] < 0.5
    if not is_digit.any():
        return chances
    is_print = is_digit & (cells.sight.pen < 0)
    usual = quantile(height[is_print if is_print.any() else is_digit], 0.7)
    is_full_size = (1 + np.tanh((height / usual - 0.7) / 0.06)) / 2
    chances = chances * is_full_size[:, None]
    chances[:, 0] += 1 - is_full_size
    return chances


def _likeliest(referee: Referee, seen: Array, ways: list[Array]) -> Pausing[tuple[Array, list[Digits]]]:
    """The first way whose givens have one solution, or else the first of all; with the solutions."""
    tried = []
    for odds in ways:
        tried.append((odds, (yield from referee.solutions((seen * (odds < 0)).tolist()))))
        if len(tried[-1][1]) == 1:
            return tried[-1]
    return tried[0]
