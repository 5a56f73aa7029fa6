"""A grid as a program holds it: rows or a flat list, of numbers or of text."""

import re
from collections.abc import Sequence
from math import isnan, isqrt
from typing import Any

from ninefold.basics.arguments import flattened, native, whole, wrong
from ninefold.basics.inputs import InputError
from ninefold.basics.words import capital, cell_name, counted
from ninefold.model.puzzle import Puzzle

_BLANKS = ("", ".", "_", "-", "*", "?")


def read_rows(rows: tuple[Any, ...], name: str) -> Puzzle | str:
    """The puzzle, or else text for the reader, which knows what to ask about letters and layouts."""
    if not rows:
        raise InputError(f"{capital(name)} is empty.")
    if all(isinstance(row, str) for row in rows) and any(len(row.strip()) > 2 for row in rows):
        lines = [row.rstrip("\r\n") for row in rows]
        if not _are_bare_rows(lines):
            return "\n".join(lines)
        rows = tuple(map(list, lines))
    cells = flattened(rows, name)
    size = _size_of(cells, name)
    if size > 9 and any(isinstance(cell, str) and re.fullmatch("[A-Za-z]", cell) for cell in cells):
        words = ["." if _is_blank(cell) else str(cell) for cell in map(native, cells)]
        return "\n".join(" ".join(words[start : start + size]) for start in range(0, size**2, size))
    return Puzzle(size, digits_in(cells, name))


def digits_in(cells: Sequence[object], name: str) -> list[int]:
    size = _size_of(cells, name)
    wanted = f"a digit from 1 to {size}, or 0 if it is empty"
    digits = []
    for cell, value in enumerate(map(native, cells)):
        if _is_blank(value):
            value = 0
        elif (isinstance(value, float) and value.is_integer()) or (
            isinstance(value, str) and re.fullmatch(r"\s*[0-9]{1,2}\s*", value)
        ):
            value = int(value)
        place = f"Cell {cell_name(size, cell)} of {name}"
        digits.append(whole(value, place, wanted))
        if not 0 <= digits[-1] <= size:
            raise wrong(place, wanted, digits[-1])
    return digits


def _are_bare_rows(lines: Sequence[str]) -> bool:
    """Whether each letter is a cell, so that a slip can be named by its row."""
    return all(re.fullmatch("[0-9.]{1,11}", line) for line in lines) or (
        len(lines) <= 9 and all(re.fullmatch(f"[0-9. ]{{{len(lines)}}}", line) for line in lines)
    )


def _size_of(cells: Sequence[object], name: str) -> int:
    size = isqrt(len(cells))
    if size**2 != len(cells):
        raise InputError(f"{capital(name)} has {counted(len(cells), 'cell')}, which make no square grid.")
    return size


def _is_blank(value: object) -> bool:
    """A table's empty cell arrives as None or NaN."""
    if isinstance(value, str):
        return value.strip() in _BLANKS
    return value is None or (isinstance(value, float) and isnan(value))
