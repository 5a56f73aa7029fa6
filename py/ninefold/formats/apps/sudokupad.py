"""SudokuPad's own payloads. They describe a drawing, so anything drawn that we cannot name is refused."""

import json
import re
from collections.abc import Iterator
from typing import Any

from ninefold.basics.inputs import Json, typed
from ninefold.formats import unsupported
from ninefold.formats.json_text import parse_json
from ninefold.formats.outcome import Assumed
from ninefold.model.puzzle import Position, Puzzle, check_size

from .fpuzzles import read_fpuzzles, write_fpuzzles
from .payloads import assemble, cage_of, marks, number, regions_of, square, unpack
from .sudoku_exchange import unpack_digits

_PAYLOAD = re.compile(r"(fpuzzles|fpuz|scl|ctc|scf)(.{20,})")
_LONG_KEYS = {
    "ce": "cells",
    "ca": "cages",
    "re": "regions",
    "v": "value",
    "l": "lines",
    "u": "underlays",
    "o": "overlays",
    "a": "arrows",
    "cs": "cellSize",
    "wp": "wayPoints",
}
_KNOWN = ("cells", "regions", "cages", "lines", "metadata", "metaData")
_SETTINGS = ("id", "cellSize", "settings", "source")
_DRAWN = {"underlays": "drawn shapes", "overlays": "drawn shapes", "arrows": "drawn arrows"}
_JSON_TOKEN = re.compile(r'[\[\]{}:,]|".*|-?[0-9][0-9.e+-]*|true|false|null', re.DOTALL)
_SHORTHAND = re.compile(r"""'(?:[^'\\]|\\.)*'?|"(?:[^"\\]|\\.)*"?|[\[\]{}:,]|[^\s\[\]{}:,'"]+""")


def read_sudokupad(puzzle_id: str, assumed: Assumed) -> Position:
    match = _PAYLOAD.match(puzzle_id)
    if match is None:
        unsupported.refuse_short("SudokuPad")
    kind, payload = match.groups()
    if kind in ("fpuzzles", "fpuz"):
        return read_fpuzzles(payload, assumed)
    return _read_packed(payload) if kind == "scf" else _read_drawing(unpack(payload, _parse), assumed)


def write_sudokupad(puzzle: Puzzle) -> str:
    # Servers collapse a doubled slash.
    return "https://sudokupad.app/fpuzzles" + write_fpuzzles(puzzle).replace("//", "%2F%2F")


def _read_packed(payload: str) -> Position:
    givens, options = unpack_digits(re.split(r"[^0-9A-Za-z]", payload)[0])
    if lacking := [
        "windoku" if each == "w" else unsupported.name_of(each) for each in options if each != "x"
    ]:
        unsupported.refuse(lacking)
    return Position(Puzzle(9, givens, diagonals="x" in options))


def _parse(text: str) -> Any:
    """JSON, or its shorthand: bare keys and colours, single quotes, t and f, and gaps for empty cells."""
    parts = [""]
    for token in _SHORTHAND.findall(text):
        if token in (",", "]") and (parts[-1] == "," or (parts[-1] == "[" and token == ",")):
            parts.append("{}")
        token = _as_json(token)
        if token != ":" and parts[-1] in ('"t"', '"f"') and parts[-2] == ":":
            parts[-1] = "true" if parts[-1] == '"t"' else "false"
        parts.append(token)
    return parse_json("".join(parts))


def _as_json(token: str) -> str:
    if token[0] == "'":
        escapes = {"\\'": "'", '"': '\\"'}
        return '"' + re.sub(r'\\.|"', lambda found: escapes.get(found[0], found[0]), token[1:-1]) + '"'
    if re.fullmatch(r"-?\.[0-9]+", token):
        return token.replace(".", "0.")
    return token if _JSON_TOKEN.fullmatch(token) else json.dumps(token)


def _fields(value: object, name: str) -> Json:
    return {_LONG_KEYS.get(key, key): item for key, item in typed(value or {}, dict, name).items()}


def _items(fields: Json, key: str) -> list[Any]:
    items: list[Any] = typed(fields.get(key) or [], list, f'"{key}" in this link')
    return items


def _cells(places: object, size: int) -> Iterator[int]:
    for place in typed(places, list, "A list of cells"):
        is_pair = len(typed(place, list, "A cell")) == 2
        if not (is_pair and all(type(part) is int and 0 <= part < size for part in place)):
            unsupported.refuse(["a cage or region outside the grid"])
        yield place[0] * size + place[1]


def _read_drawing(raw: Json, assumed: Assumed) -> Position:
    data = _fields(raw, "The data")
    size = len(_items(data, "cells"))
    all_cages = [_fields(cage, "Each cage") for cage in _items(data, "cages")]
    notes = _notes(data, all_cages)
    cages = [cage for cage in all_cages if cage.get("cells")]
    lines = [_diagonal(_fields(line, "Each line"), size) for line in _items(data, "lines") if line]

    lacking = [name for key, name in _DRAWN.items() if data.get(key)]
    lacking += unsupported.other_keys(data, (*_KNOWN, *_SETTINGS, *_DRAWN))
    lacking += ["drawn lines"] * (None in lines)
    lacking += [name for key, value in notes.items() if value for name in unsupported.named_in(key)]
    lacking += [name for cage in cages for name in _cage_faults(cage)]
    unsupported.check_rules(lacking, notes.get("rules"), assumed, bool(cages), bool(lines))

    check_size(size)
    cells = [_fields(cell, "Each cell") for cell in square(data["cells"], size)]
    sums = [cage_of(cage.get("value"), _cells(cage["cells"], size)) for cage in cages]
    if not (regions := _items(data, "regions")):
        unsupported.refuse(["a grid without boxes or regions"])
    return assemble(
        size,
        regions_of([list(_cells(places, size)) for places in regions], size**2),
        sums,
        notes,
        givens=[number(cell.get("value"), "A given") or 0 for cell in cells],
        diagonals=unsupported.check_diagonals("falling" in lines, "rising" in lines),
        centre_marks=marks(cells, "centremarks"),
        corner_marks=marks(cells, "pencilMarks"),
    )


def _notes(data: Json, cages: list[Json]) -> Json:
    """The title, author and rules, from the metadata or from cages that have no cells."""
    notes = _fields(data.get("metadata") or data.get("metaData"), "The metadata")
    for cage in cages:
        key, colon, text = str(cage.get("value", "")).partition(":")
        if colon and not cage.get("cells"):
            notes[key] = f"{notes.get(key, '')}\n{text}".strip()
    return notes


def _cage_faults(cage: Json) -> list[str]:
    if cage.get("unique") is False:
        return ["cages in which digits may repeat"]
    if cage.get("style", "killer") != "killer" or cage.get("hidden"):
        return ["hidden or decorative cages"]
    return []


def _diagonal(line: Json, size: int) -> str | None:
    """Which diagonal a line is, if it runs from corner to corner."""
    points = line.get("wayPoints")
    for name, ends in (("falling", [[0, 0], [size, size]]), ("rising", [[0, size], [size, 0]])):
        if points in (ends, ends[::-1]):
            return name
    return None
