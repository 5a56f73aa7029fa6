"""From what the cells look like to givens and entries, with each doubt that is left."""

from itertools import islice
from typing import NamedTuple

import numpy as np

from ninefold.basics.bits import Digits
from ninefold.basics.work import Pausing

from .cells import Cells
from .network import chance
from .pixels import Array, quantile
from .repair import Referee, clashes
from .roles import ways_to_part

_SURE_OF_PRINT = 0.9
_SURE_OF_PEN = 0.97
_SURE_OF_ROLE = 2.5
"""Two chances and some log odds, below which a cell is doubtful."""

_MOST_WAYS = 5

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


class _Attempt(NamedTuple):
    odds: Array
    """Of each cell's being an entry."""
    givens: list[int]
    solutions: list[Digits]


def transcribe(cells: Cells) -> Pausing[Transcript]:
    referee = Referee()
    chances = _without_marks(cells)
    seen = chances.argmax(1)
    attempts = []
    for odds in islice(ways_to_part(cells, seen), _MOST_WAYS):
        attempts.append((yield from _attempt(referee, chances, odds)))
        if len(attempts[-1].solutions) == 1:
            break
    odds, givens, solutions = attempts[-1 if len(attempts[-1].solutions) == 1 else 0]
    is_given = np.array(givens) > 0
    # A digit that the rules have struck from the givens is an entry, unless it was never there.
    entries = seen * ~is_given * ((odds >= 0) | (chance(odds) > chances[:, 0]))
    is_pen = (entries > 0) & (not cells.is_screenshot)
    is_doubtful = cells.is_cut_off | (chances.max(1) < np.where(is_pen, _SURE_OF_PEN, _SURE_OF_PRINT))
    is_doubtful |= (seen > 0) & ((abs(odds) < _SURE_OF_ROLE) | ((odds < 0) != (attempts[0].odds < 0)))
    if len(solutions) == 1:
        right = np.array(solutions[0])
        # A wrong entry that is plainly written is the player's own, and stays.
        is_unclear = (entries > 0) & (entries != right) & (is_pen | (chances.max(1) < _SURE_OF_PRINT))
        is_doubtful |= is_unclear
        is_misread = is_unclear & (chances[np.arange(81), right] * _PLAYERS_ODDS > chances.max(1))
        entries = np.where(is_misread, right, entries)
        if is_pen.sum() <= 2:  # On a page with no other writing, a wrong and unclear digit is a stain.
            entries[is_pen & (entries != right) & (chances.max(1) < _SURE_OF_PEN)] = 0
    elif not solutions:
        is_doubtful[list(clashes(givens))] = True
    is_doubtful[[cell for cell in clashes((entries + givens).tolist()) if is_pen[cell]]] = True
    is_repaired = (seen * (odds < 0) != givens) | (entries + givens != seen)
    doubtful, repaired = (np.nonzero(mask)[0].tolist() for mask in (is_doubtful | is_repaired, is_repaired))
    clear = int(((seen > 0) & ~is_doubtful).sum())
    return Transcript(givens, entries.tolist(), doubtful, repaired, len(solutions), clear)


def _attempt(referee: Referee, chances: Array, odds: Array) -> Pausing[_Attempt]:
    givens = (chances.argmax(1) * (odds < 0)).tolist()
    solutions = yield from referee.solutions(givens)
    if len(solutions) != 1:
        as_given = chances * chance(-odds)[:, None]
        as_given[:, 0] = 1 - as_given[:, 1:].sum(1).clip(0, 1)
        if other := (yield from referee.repaired(givens, as_given)):
            givens, solutions = other, (yield from referee.solutions(other))
    return _Attempt(odds, givens, solutions)


def _without_marks(cells: Cells) -> Array:
    """A lone pencil mark in the middle of a cell differs from a digit only in being smaller."""
    chances, height = cells.sight.digits, cells.sight.height
    is_digit = chances[:, 0] < 0.5
    if not is_digit.any():
        return chances
    is_print = is_digit & (cells.sight.pen < 0)
    usual = quantile(height[is_print if is_print.any() else is_digit], 0.7)
    is_full_size = chance((height / usual - 0.7) / 0.03)
    chances = chances * is_full_size[:, None]
    chances[:, 0] += 1 - is_full_size
    return chances
