"""The lines of HoDoKu's library."""

import re
from dataclasses import replace

from ninefold.basics.inputs import InputError, quoted
from ninefold.formats.text.lines import read_cells
from ninefold.model.puzzle import Position

START = re.compile(r"(?<![0-9a-z:]):[0-9]{4}(?:-[0-9a-z]+)*:")


def read_hodoku(line: str) -> Position:
    """A line of HoDoKu's library: `:technique:digits:grid:removed:...`."""
    fields = [*line.split(":"), "", ""]
    position = read_cells(fields[3])
    removed = []
    for triple in fields[4].split():
        if not re.fullmatch(r"[1-9]{3}", triple):
            raise InputError(f"The removed candidate {quoted(triple)} is not a digit, a row and a column.")
        digit, row, column = map(int, triple)
        removed.append(((row - 1) * 9 + column - 1, digit))
    return replace(position, removed=tuple(dict.fromkeys(removed)))
