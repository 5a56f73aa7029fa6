"""The constraints of sudoku.coach, as our JSON. Each type here has been seen in a real code."""

import re
from collections.abc import Iterator

from ninefold.basics.grid import Grid
from ninefold.basics.inputs import InputError, Json
from ninefold.formats import unsupported
from ninefold.formats.accounts import Account, Fields

from .payloads import cage_of, items, number
from .variants import fortress, line_rule, ray, with_diagonals

_SWITCHES = {"antiKnight": "anti-knight", "antiKing": "anti-king"}
_LINES = {
    "thermometer": "thermometer",
    "whisper": "whisper",
    "renban": "renban",
    "palindromeLine": "palindrome",
    "betweenLine": "between",
    "regionSumLine": "region-sum",
    "entropicLine": "entropic",
    "modularLine": "modular",
}
_JOINED = ("renban", "palindromeLine", "regionSumLine")
"""The site takes two of these that share a cell for one line."""
_DOTS = {"difference": "white-dot", "ratio": "black-dot"}
_SETS = ("odd", "even", "maximum", "minimum")
_BARE = (*_SWITCHES, "nonconsecutive", "diagonalNegative", "diagonalPositive")
_OTHERS = (
    "cage",
    "arrow",
    "pillArrow",
    "region",
    "sandwich",
    "twoCellSum",
    "greaterLess",
    "quadruple",
    "littleKiller",
)
_STYLING = re.compile(r"(?i).*(?:colour|opacity|thickness|size|rotation|offset)")


def read_constraints(data: Fields, grid: Grid, account: Account) -> tuple[list[Json], Json]:
    """The cages, and the puzzle's "diagonals" and "rules"."""
    cages: list[Json] = []
    rules: list[Json] = []
    cells_of: dict[str, list[int]] = {}
    for constraint in data.parts("givenConstraints", "constraints"):
        name = str(constraint.get("type"))
        owner = "cages" if name == "cage" else unsupported.name_of(name)
        constraint.ignore("id")
        if name not in (*_BARE, *_LINES, *_DOTS, *_SETS, *_OTHERS):
            account.lacking.append(owner)
            constraint.ignore("segments", "settings")
            continue
        settings, seen = constraint.part("settings", owner), cells_of.setdefault(name, [])
        settings.ignore(*filter(_STYLING.fullmatch, settings.filled()))
        gap = {"gap": settings.get("difference", 5)} if name == "whisper" else {}
        for segment in constraint.parts("segments", owner):
            parameters = segment.part("parameters", owner)
            if name == "littleKiller":
                rules += _little_killer(segment, parameters, grid.size)
            elif name == "sandwich":
                rules += _sandwich(parameters, grid.size)
            elif name not in _BARE:
                cells = _cells(segment, grid)
                if name in _JOINED and set(cells) & set(seen):
                    account.lacking.append(f"{_LINES[name]} lines that share a cell")
                seen += cells
                if name == "cage":
                    cages.append(cage_of(parameters.get("sum"), cells))
                elif name not in _SETS:
                    rules.append(_rule(name, cells, parameters, grid, account) | gap)
    rules += [{"kind": kind} for name, kind in _SWITCHES.items() if name in cells_of]
    rules += [{"kind": name, "cells": cells_of[name]} for name in ("odd", "even") if cells_of.get(name)]
    rules += fortress(grid, cells_of.get("maximum", []), cells_of.get("minimum", []))
    if "nonconsecutive" in cells_of:
        has_dots = cells_of.get("difference")
        rules.append({"kind": "all-given", "of": ["white-dot"]} if has_dots else {"kind": "non-consecutive"})
    if cells_of.get("entropicLine") and grid.size != 9:
        account.lacking.append("entropic lines whose classes are not thirds of the digits")
    return cages, with_diagonals(
        grid.size, "diagonalNegative" in cells_of, "diagonalPositive" in cells_of, rules
    )


def _cells(segment: Fields, grid: Grid) -> list[int]:
    cells = items(segment.get("cells"), "A clue's cells", int, "Each cell of a clue")
    if not cells or not all(cell in grid.cells for cell in cells):
        raise InputError("A clue in this sudoku.coach code is not on the grid.")
    return cells


def _rule(name: str, cells: list[int], parameters: Fields, grid: Grid, account: Account) -> Json:
    if name in _LINES:
        return line_rule(grid, _LINES[name], cells)
    if name in _DOTS:
        return {"kind": _DOTS[name], "cells": cells, "value": number(parameters.get(name), "A dot's value")}
    if name in ("arrow", "pillArrow"):
        length = 1 if name == "arrow" else 2
        return {"kind": "arrow", "circle": sorted(cells[:length]), "cells": cells[length:]}
    if name == "region":
        return {"kind": "extra-region", "cells": cells}
    if name == "greaterLess":
        return {"kind": "greater-than", "cells": cells[::-1]}
    if name == "quadruple":
        digits = [number(digit, "A quadruple's digit") for digit in str(parameters.get("digits") or "")]
        corner = [cells[0] + step for step in (0, 1, grid.size, grid.size + 1)]
        return {"kind": name, "cells": corner, "digits": digits}
    total = number(parameters.get("sum"), "The sum of two cells")
    if total not in (5, 10):
        account.lacking.append("sums of two cells other than X and V")
    return {"kind": "v" if total == 5 else "x", "cells": cells}


def _sandwich(parameters: Fields, size: int) -> Iterator[Json]:
    index = number(parameters.get("index"), "A sandwich's place") or 0
    sides = {
        "top": (-1, index, 1, 0),
        "bottom": (size, index, -1, 0),
        "left": (index, -1, 0, 1),
        "right": (index, size, 0, -1),
    }
    side, total = sides.get(str(parameters.get("side"))), number(parameters.get("value"), "A sandwich's sum")
    if total is not None:
        yield {"kind": "sandwich", "cells": ray(size, *side) if side else [], "sum": total}


def _little_killer(segment: Fields, parameters: Fields, size: int) -> Iterator[Json]:
    """It stands at [column, row], and looks along a rising or a falling diagonal."""
    places = items(segment.get("cells"), "A little killer's place", list, "A little killer's place")
    place = [part for each in places for part in items(each, "A place", int, "A column or a row")]
    slant = -1 if parameters.get("positive") else 1
    if total := number(parameters.get("value"), "A little killer's sum"):
        rays = [ray(size, place[1], place[0], way, way * slant) for way in (1, -1) if len(place) == 2]
        yield {"kind": "little-killer", "cells": max(rays, default=[]), "sum": total}
