"""Our rules, from the ways in which several other programs give them."""

from collections.abc import Sequence

from ninefold.basics.grid import Grid, diagonals_of
from ninefold.basics.inputs import Json
from ninefold.rules import kinds

WINDOKU = [
    {"kind": "extra-region", "cells": [corner + 9 * row + column for row in range(3) for column in range(3)]}
    for corner in (10, 14, 46, 50)
]


def with_diagonals(size: int, falling: object, rising: object, rules: Sequence[Json]) -> Json:
    """A puzzle's "diagonals" and "rules". One diagonal alone is an extra region."""
    if bool(falling) != bool(rising):
        rules = [*rules, {"kind": "extra-region", "cells": list(diagonals_of(size)[bool(rising)])}]
    return {"diagonals": bool(falling and rising), "rules": list(rules)}


def line_rule(grid: Grid, kind: str, cells: list[int]) -> Json:
    """A closed line is drawn back to its first cell, which each kind takes in its own way."""
    if len(cells) > 2 and cells[0] == cells[-1]:
        cells = kinds()[kind].closed(grid, cells[:-1])
    return {"kind": kind, "cells": cells}


def ray(size: int, row: int, column: int, down: int, across: int) -> list[int]:
    """The cells that a clue looks along, from its place just outside the grid. None if it is elsewhere."""
    places = [(row + down * count, column + across * count) for count in range(size + 1)]
    inside = [place for place in places if 0 <= min(place) <= max(place) < size]
    return [row * size + column for row, column in inside] if inside[:1] == places[1:2] else []


def fortress(grid: Grid, highest: Sequence[int], lowest: Sequence[int]) -> list[Json]:
    """A maximum cell exceeds each neighbour that is not one too, and a minimum cell does the reverse."""
    return [
        {"kind": "greater-than", "cells": [first, second]}
        for edge in grid.edges
        for first, second in (edge, edge[::-1])
        if (first in highest and second not in highest) or (second in lowest and first not in lowest)
    ]
