"""JSudoku's one-line Killer strings."""

import re

from ninefold.basics.inputs import InputError, quoted
from ninefold.basics.words import cell_name
from ninefold.model.puzzle import Position, Puzzle, check_size

from .shapes import cages_of, check_count

CODE = re.compile(r"([2-4])x([2-4]):(d?):k:")


def read_jsudoku(head: re.Match[str]) -> Position:
    """Each cell's number is its cage's sum times 256, plus the cage's id."""
    size = int(head[1]) * int(head[2])
    check_size(size)
    if head[1] != head[2]:
        raise InputError("JSudoku strings are read only with square boxes.")
    fields = head.string[head.end() :].removesuffix(":").split(":")
    check_count("Killer string", len(fields), size**2)
    for cell, field in enumerate(fields):
        if not re.fullmatch(r"[0-9]{1,5}", field):
            raise InputError(
                f"This Killer string has {quoted(field)} for {cell_name(size, cell)}, not a number."
            )
    numbers = [int(field) for field in fields]
    cages = cages_of(numbers, lambda cells: numbers[cells[0]] // 256)
    return Position(Puzzle(size, (0,) * size**2, diagonals=bool(head[3]), cages=cages))
