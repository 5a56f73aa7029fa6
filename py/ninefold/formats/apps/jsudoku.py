"""JSudoku's one-line Killer strings."""

import re

from ninefold.basics.inputs import InputError, quoted
from ninefold.basics.words import cell_name, counted
from ninefold.model.puzzle import Cage, Position, Puzzle, check_size

from .shapes import groups_of

JSUDOKU = re.compile(r"([2-4])x([2-4]):(d?):k:")


def read_jsudoku(text: str) -> Position:
    """Each cell's number is its cage's sum times 256, plus the cage's id."""
    head = JSUDOKU.match(text)
    assert head
    size = int(head[1]) * int(head[2])
    check_size(size)
    if head[1] != head[2]:
        raise InputError("JSudoku strings are read only with square boxes.")
    fields = text[head.end() :].removesuffix(":").split(":")
    if len(fields) != size**2:
        raise InputError(f"This Killer string has {counted(len(fields), 'cell')}, but needs {size**2}.")
    for cell, field in enumerate(fields):
        if not re.fullmatch(r"[0-9]{1,5}", field):
            raise InputError(
                f"This Killer string has {quoted(field)} for {cell_name(size, cell)}, not a number."
            )
    numbers = [int(field) for field in fields]
    cages = tuple(
        Cage(numbers[cells[0]] >> 8, cells) for cells in groups_of(numbers) if numbers[cells[0]] >> 8
    )
    return Position(Puzzle(size, (0,) * size**2, diagonals=bool(head[3]), cages=cages))
