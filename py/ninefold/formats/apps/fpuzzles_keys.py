"""How f-puzzles names cells and kinds of rule. Its reader and its writer both go by these tables."""

import re
from collections.abc import Iterable

from ninefold.basics.inputs import InputError, quoted, typed

SWITCHES = {"antiknight": "anti-knight", "antiking": "anti-king", "disjointgroups": "disjoint-groups"}
LINES = {
    "thermometer": "thermometer",
    "palindrome": "palindrome",
    "betweenline": "between",
    "whispers": "whisper",
    "renban": "renban",
    "regionsumline": "region-sum",
    "entropicline": "entropic",
    "modularline": "modular",
}
DOTS = {"difference": "white-dot", "ratio": "black-dot"}
OUTSIDE = {
    "littlekillersum": "little-killer",
    "sandwichsum": "sandwich",
    "xsum": "x-sum",
    "skyscraper": "skyscraper",
}
OTHERS = {
    "arrow": "arrow",
    "quadruple": "quadruple",
    "extraregion": "extra-region",
    "odd": "odd",
    "even": "even",
}
KINDS = SWITCHES | LINES | DOTS | OUTSIDE | OTHERS

OWN = "ninefold"
"""Our own key, for the JSON of any rule that f-puzzles cannot say exactly. SudokuPad passes over it."""

SLANTS = {"UL": (-1, -1), "UR": (-1, 1), "DL": (1, -1), "DR": (1, 1)}


def place_of(name: object) -> tuple[int, int]:
    """The row and column, from 0, of a name such as R1C2. One that is no name is far off the grid."""
    place = re.fullmatch(r"[Rr]([0-9]{1,2})[Cc]([0-9]{1,2})", str(name))
    return (int(place[1]) - 1, int(place[2]) - 1) if place else (-9, -9)


def name_at(row: int, column: int) -> str:
    return f"R{row + 1}C{column + 1}"


def names_of(size: int, cells: Iterable[int]) -> list[str]:
    return [name_at(*divmod(cell, size)) for cell in cells]


def cells_of(names: object, size: int, owner: str) -> list[int]:
    cells = []
    for name in typed(names, list, f"{owner}'s cells"):
        row, column = place_of(name)
        if not (0 <= row < size and 0 <= column < size):
            raise InputError(f"{owner} has the cell {quoted(name)}, which is not on the grid.")
        cells.append(row * size + column)
    return cells
