"""The arrow form of Killers, which Interactive Sudoku Solver uses."""

import re

from ninefold.basics.inputs import InputError
from ninefold.basics.words import cell_name, counted
from ninefold.model.puzzle import Cage, Position, Puzzle

from .shapes import groups_of

_SUMS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij"
_ARROWS = {
    "<": (0, -1),
    ">": (0, 1),
    "^": (-1, 0),
    "v": (1, 0),
    "`": (-1, -1),
    "'": (-1, 1),
    ",": (1, -1),
    ".": (1, 1),
}


def is_arrow_form(word: str) -> bool:
    return (
        bool(re.fullmatch(r"[0-9A-Za-j][0-9A-Za-j<>^v`',.]{40,120}", word))
        and len(re.findall("[<>^]", word)) > 8
    )


def read_arrows(text: str) -> Position:
    """One cell of a cage holds its sum, and the others point the way there."""
    if len(text) != 81:
        raise InputError(f"This Killer string has {counted(len(text), 'cell')}, but needs 81.")
    heads = [_head_of(text, cell) for cell in range(81)]
    cages = (Cage(_SUMS.index(text[heads[cells[0]]]) or None, cells) for cells in groups_of(heads))
    return Position(
        Puzzle(9, (0,) * 81, cages=tuple(cage for cage in cages if cage.sum or len(cage.cells) > 1))
    )


def _head_of(text: str, start: int) -> int:
    row, column = divmod(start, 9)
    for _ in range(81):
        if text[row * 9 + column] not in _ARROWS:
            return row * 9 + column
        down, right = _ARROWS[text[row * 9 + column]]
        row, column = row + down, column + right
        if not (0 <= row < 9 and 0 <= column < 9):
            break
    raise InputError(f"The arrows from {cell_name(9, start)} lead to no sum.")
