"""The arrow form of Killers, which Interactive Sudoku Solver uses."""

import re

from ninefold.basics.inputs import InputError
from ninefold.basics.words import cell_name
from ninefold.model.puzzle import Position, Puzzle

from .shapes import cages_of, check_count

_FORM = re.compile(r"[0-9A-Za-j][0-9A-Za-j<>^v`',.]{40,120}")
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


def arrow_form_in(line: str) -> str:
    """The first word that is mostly sums and arrows, if there is one. It need not be whole."""
    for word in line.split() if re.search("[<>^]", line) else ():
        bare = re.sub(r'"|\[/?code\]|</?(?:pre|code)>', "", word)
        if _FORM.fullmatch(bare) and len(re.findall("[<>^]", bare)) > 8:
            return bare
    return ""


def read_arrows(text: str) -> Position:
    """One cell of a cage holds its sum, and the others point the way there."""
    check_count("Killer string", len(text))
    heads = [_head_of(text, cell) for cell in range(81)]

    def sum_of(cells: tuple[int, ...]) -> int | None:
        """A 0 heads a cage with no sum, unless nothing points to it."""
        return _SUMS.index(text[heads[cells[0]]]) or (None if len(cells) > 1 else 0)

    return Position(Puzzle(9, (0,) * 81, cages=cages_of(heads, sum_of)))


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
