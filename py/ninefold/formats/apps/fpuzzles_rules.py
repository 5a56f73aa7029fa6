"""The rules in f-puzzles data, as our JSON."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile

from ninefold.basics.grid import Grid
from ninefold.basics.inputs import InputError, Json, quoted, typed
from ninefold.formats import unsupported
from ninefold.formats.accounts import Account, Fields

from .fpuzzles_keys import DOTS, KINDS, LINES, OUTSIDE, OWN, SLANTS, SWITCHES, cells_of, place_of
from .payloads import items, number
from .variants import fortress, line_rule, ray

INKS = ("outlineC", "fontC")
_NEGATIVES = ("ratio", "xv")


def read_rules(data: Fields, grid: Grid, account: Account) -> list[Json]:
    rules: list[Json] = []
    for key in data.filled():
        if key in SWITCHES and data.get(key):
            rules.append({"kind": SWITCHES[key]})
        elif key in ("odd", "even"):
            rules.append({"kind": key, "cells": _lone_cells(data, key, grid)})
        elif key in KINDS or key == "xv":
            for clue in data.parts(key, unsupported.name_of(key)):
                clue.ignore(*INKS)
                rules += _rules_of(key, clue, grid, account)
        elif key == OWN:
            rules += items(data.get(key), f'"{key}"', dict, "Each rule")
    rules += fortress(grid, _lone_cells(data, "maximum", grid), _lone_cells(data, "minimum", grid))
    negative = items(data.get("negative") or [], '"negative"', str, 'Each item of "negative"')
    account.lacking += [f"the negative constraint {quoted(key)}" for key in negative if key not in _NEGATIVES]
    unmarked, lacking = unmarked_rules(grid.size, rules, bool(data.get("nonconsecutive")), negative)
    account.lacking += lacking
    return rules + unmarked


def unmarked_rules(
    size: int, rules: Sequence[Json], is_nonconsecutive: bool, negative: Sequence[str]
) -> tuple[list[Json], list[str]]:
    """What f-puzzles' switches say of neighbours with no mark, and the names of what we cannot say."""
    dots = [rule for rule in rules if rule.get("kind") in DOTS.values()]
    given = ["white-dot"] * is_nonconsecutive + ["black-dot"] * ("ratio" in negative)
    spared = [dot.get("cells") for dot in dots if dot["kind"] in given]
    lacking = []
    for dot in dots if given else ():
        is_black = dot["kind"] == "black-dot"
        value = number(dot.get("value"), "A dot's value") or 1 + is_black
        if is_black and value != 2 and "black-dot" in given:
            lacking.append("numbered black dots that are all given")
        # There a dot of either colour exempts its pair, which matters if two digits could meet both.
        elif (value == 2 if is_black else 2 * value <= size) and dot.get("cells") not in spared:
            lacking.append("dots of one colour that are all given, except where the other colour is")
    found: list[Json] = [{"kind": "all-given", "of": given}] if given else []
    if given == ["white-dot"] and not spared:
        found = [{"kind": "non-consecutive"}]
    return found + [{"kind": "all-given", "of": ["x", "v"]}] * ("xv" in negative), lacking


def _lone_cells(data: Fields, key: str, grid: Grid) -> list[int]:
    names = [clue.get("cell") for clue in data.parts(key, f"{key} cells")]
    return list(dict.fromkeys(cells_of(names, grid.size, f'"{key}"')))


def _rules_of(key: str, clue: Fields, grid: Grid, account: Account) -> Iterator[Json]:
    """One clue is a rule for each of its lines; or none, if it was left blank."""
    kind, size = KINDS.get(key, "XV"), grid.size
    owner = f"The {kind} clue" if key != "thermometer" else "A thermometer"
    if key in OUTSIDE:
        yield from _outside(kind, clue, size)
        return
    if key in LINES:
        gap = kind == "whisper" and (number(clue.get("value"), "A whisper's gap") or (size + 1) // 2)
        for line in _lines(clue, size, owner, account):
            yield line_rule(grid, kind, line) | ({"gap": gap} if gap else {})
        return
    cells = cells_of(clue.get("cells"), size, owner)
    if key == "arrow":
        for line in _lines(clue, size, owner, account):
            if line[0] not in cells:
                account.lacking.append("arrows that start outside their circles")
            yield {"kind": kind, "circle": cells, "cells": list(dropwhile(cells.__contains__, line))}
    elif key in DOTS:
        yield {"kind": kind, "cells": cells, "value": number(clue.get("value"), "A dot's value")}
    elif key == "extraregion":
        yield {"kind": kind, "cells": cells}
    elif key == "quadruple":
        values = typed(clue.get("values") or [], list, "A quadruple's digits")
        if values:
            yield {
                "kind": kind,
                "cells": cells,
                "digits": [number(each, "A quadruple's digit") for each in values],
            }
        else:
            account.spare.append("empty circles")
    elif (letter := str(clue.get("value") or "").lower()) in ("x", "v"):
        yield {"kind": letter, "cells": cells}
    elif letter:
        account.lacking.append(f"the mark {quoted(clue.get('value'))} between cells")


def _lines(clue: Fields, size: int, owner: str, account: Account) -> list[list[int]]:
    lines = [cells_of(line, size, owner) for line in typed(clue.get("lines") or [], list, f"{owner}'s lines")]
    lines = [line for line in lines if len(line) > 1]
    if not lines:
        account.spare.append("circles or bulbs that have no line")
    return lines


def _outside(kind: str, clue: Fields, size: int) -> Iterator[Json]:
    row, column = place_of(clue.get("cell"))
    way = (row < 0) - (row >= size), (column < 0) - (column >= size)
    if kind == "little-killer":
        # SudokuPad draws by the direction alone.
        clue.ignore("cells")
        way = SLANTS.get(str(clue.get("direction")), (0, 0))
    value = number(clue.get("value"), f"The {kind} clue")
    if value is not None:
        if not (any(way) and (cells := ray(size, row, column, *way))):
            raise InputError(f"The {kind} clue at {quoted(clue.get('cell'))} does not point into the grid.")
        yield {"kind": kind, "cells": cells, "count" if kind == "skyscraper" else "sum": value}
