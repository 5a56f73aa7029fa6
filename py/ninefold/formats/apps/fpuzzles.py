"""The f-puzzles payload, which SudokuPad opens too."""

import json
import re
from collections.abc import Callable
from typing import Any

from ninefold.basics.digits import SYMBOLS
from ninefold.basics.inputs import InputError, Json, quoted, typed
from ninefold.formats import unsupported
from ninefold.formats.json_text import parse_json
from ninefold.formats.outcome import Assumed
from ninefold.model.puzzle import Position, Puzzle, check_size
from ninefold.model.puzzle_json import position_from_json

from . import lzstring
from .shapes import box_numbers, shape_of, usual_height

_KNOWN = ("size", "grid", "title", "author", "ruleset", "solution", "diagonal+", "diagonal-", "killercage")
_SETTINGS = ("disabledlogic", "truecandidatesoptions", "highlightConflicts", "successMessage", "id")
_CELL_KEYS = ("value", "given", "region", "centerPencilMarks", "cornerPencilMarks", "candidates")
_COLOURS = ("c", "cArray", "highlight", "outlineC", "fontC")
_MOST_REPAIRS = 60
_LONGEST_REPAIRED = 6000


def unpack(payload: str, parse: Callable[[str], Any]) -> Json:
    """The data of an lz-string payload, even if a server has collapsed a doubled slash in it."""
    packed = re.split(r"[^0-9A-Za-z+/]", payload.replace(" ", "+"), maxsplit=1)[0]
    slashes = [match.start() for match in re.finditer("/", packed)] if len(packed) < _LONGEST_REPAIRED else []
    first_fault = None
    for place in [None, *slashes[:_MOST_REPAIRS]]:
        text = lzstring.decompress(packed if place is None else f"{packed[:place]}/{packed[place:]}")
        try:
            if text:
                data: Json = typed(parse(text), dict, "The data in this link")
                return data
        except InputError as error:
            first_fault = error if place is None else first_fault
    cause = f" {first_fault}" if first_fault else ""
    raise InputError(f"This link was cut short or is damaged, so it cannot be unpacked.{cause}")


def read_fpuzzles(payload: str, assumed: Assumed) -> Position:
    data = unpack(payload, parse_json)
    size = typed(data.get("size"), int, 'The "size" in this link')
    check_size(size)
    cells = [typed(cell, dict, "Each cell") for cell in square(data.get("grid"), size)]
    cages = [
        typed(cage, dict, "Each cage") for cage in typed(data.get("killercage") or [], list, '"killercage"')
    ]
    lacking = unsupported.other_keys(data, _KNOWN + _SETTINGS)
    lacking += [name for cell in cells for name in unsupported.other_keys(cell, _CELL_KEYS + _COLOURS)]
    if any(cell.get("region", 0) is None for cell in cells):
        lacking.append("cells outside every region")
    diagonals = bool(data.get("diagonal-")), bool(data.get("diagonal+"))
    unsupported.check_rules(
        lacking, str(data.get("ruleset") or ""), {"cages": cages, "diagonals": any(diagonals)}, assumed
    )

    boxes = box_numbers(size, usual_height(size))
    regions = [
        typed(cell.get("region", box), int, "A region") for cell, box in zip(cells, boxes, strict=True)
    ]
    values = [number(cell.get("value"), "A cell's value") or 0 for cell in cells]
    givens = [value if cell.get("given") else 0 for value, cell in zip(values, cells, strict=True)]
    # A full grid is the setter's answer, not a player's progress.
    entries = [0 if all(values) else value - given for value, given in zip(values, givens, strict=True)]
    return position_from_json(
        shape_of(size, regions)
        | {
            "size": size,
            "givens": givens,
            "diagonals": unsupported.check_diagonals(*diagonals),
            "cages": sorted((_cage(cage, size) for cage in cages), key=lambda cage: cage["cells"]),
            "title": data.get("title"),
            "author": data.get("author"),
            "entries": entries,
            "centre_marks": ",".join(marks(cell.get("centerPencilMarks")) for cell in cells),
            "corner_marks": ",".join(marks(cell.get("cornerPencilMarks")) for cell in cells),
        }
    )


def write_fpuzzles(puzzle: Puzzle) -> str:
    size = puzzle.size
    usual = box_numbers(size, usual_height(size))
    labels = box_numbers(size, puzzle.box[0]) if puzzle.box else list(puzzle.regions or ())
    names = sorted(set(labels))
    cells = [
        ({"value": given, "given": True} if given else {})
        | ({} if names.index(label) == box else {"region": names.index(label)})
        for given, label, box in zip(puzzle.givens, labels, usual, strict=True)
    ]
    cages = [
        {"cells": [f"R{cell // size + 1}C{cell % size + 1}" for cell in sorted(cage.cells)]}
        | ({"value": str(cage.sum)} if cage.sum else {})
        for cage in puzzle.cages
    ]
    data = {
        "size": size,
        "title": puzzle.title,
        "author": puzzle.author,
        "ruleset": _rules_of(puzzle),
        "grid": [cells[start : start + size] for start in range(0, size**2, size)],
        "diagonal+": puzzle.diagonals,
        "diagonal-": puzzle.diagonals,
        "killercage": cages,
    }
    return lzstring.compress(
        json.dumps({key: value for key, value in data.items() if value}, separators=(",", ":"))
    )


def square(rows: object, size: int) -> list[Any]:
    """The cells of a list of rows."""
    grid = [typed(row, list, "Each row") for row in typed(rows, list, "The grid")]
    if any(len(line) != size for line in [grid, *grid]):
        raise InputError(f"The grid in this link is not {size} by {size}.")
    return [cell for row in grid for cell in row]


def number(value: object, name: str) -> int | None:
    """A number that may be written as text, or left out."""
    if value is None or value == "":
        return None
    if not re.fullmatch(r"[0-9]{1,4}", str(value).strip()):
        raise InputError(f"{name} is {quoted(value)}, not a number, so it may be a rule that Ninefold lacks.")
    return int(str(value))


def marks(digits: object) -> str:
    numbers = [number(digit, "A pencil mark") or 0 for digit in typed(digits or [], list, "Pencil marks")]
    return "".join(SYMBOLS[digit] if digit < len(SYMBOLS) else "?" for digit in numbers)


def _cage(cage: Json, size: int) -> Json:
    cells = []
    for name in typed(cage.get("cells"), list, "A cage's cells"):
        place = re.fullmatch(r"[Rr]([1-9][0-9]?)[Cc]([1-9][0-9]?)", str(name))
        if place is None or max(int(place[1]), int(place[2])) > size:
            raise InputError(f"A cage has the cell {quoted(name)}, which is not on the grid.")
        cells.append((int(place[1]) - 1) * size + int(place[2]) - 1)
    return {"sum": number(cage.get("value"), "A cage's sum") or None, "cells": sorted(cells)}


def _rules_of(puzzle: Puzzle) -> str:
    sentences = [
        f"Place 1 to {puzzle.size} once in each row, column and {'box' if puzzle.box else 'region'}."
    ]
    if puzzle.diagonals:
        sentences.append("Digits do not repeat on the two marked diagonals.")
    if puzzle.cages:
        sentences.append("Digits in a cage do not repeat, and add up to its total, if given.")
    return " ".join(sentences)
