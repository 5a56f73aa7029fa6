"""Sudoku Exchange's links."""

import re

from ninefold.basics.inputs import InputError
from ninefold.basics.words import counted
from ninefold.formats.text.lines import read_nine_by_nine
from ninefold.model.puzzle import Position, Puzzle

_PACKED = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"


def read_exchange(code: str) -> Position:
    if re.fullmatch(r"[0-9.*_-]*", code):
        return read_nine_by_nine(code)
    givens, rest = unpack_digits(code)
    if rest:
        raise InputError("This link is damaged: it has more than 81 cells.")
    return Position(Puzzle(9, givens))


def unpack_digits(code: str) -> tuple[tuple[int, ...], str]:
    """The 81 givens, and what follows them. Each character is a digit and then up to five blanks."""
    givens: list[int] = []
    for used, letter in enumerate(code, 1):
        if letter not in _PACKED:
            break
        blanks, digit = divmod(_PACKED.index(letter), 10)
        givens += [digit] + [0] * blanks
        if len(givens) == 81:
            return tuple(givens), code[used:]
        if len(givens) > 81:
            break
    raise InputError(f"This link was cut short or is damaged: it has {counted(len(givens), 'cell')}, not 81.")
