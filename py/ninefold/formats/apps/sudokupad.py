"""SudokuPad's own payloads. They describe a drawing, so anything drawn that we cannot name is refused."""

import json
import re
from collections.abc import Iterator
from typing import Any

from ninefold.basics.inputs import MAX_LABEL, Json, label, quoted, typed
from ninefold.formats import unsupported
from ninefold.formats.accounts import Account, Fields
from ninefold.formats.doubts import check_marks
from ninefold.formats.json_text import parse_json
from ninefold.model.puzzle import Position, Puzzle, check_size

from .fpuzzles import read_fpuzzles
from .fpuzzles_keys import SWITCHES
from .fpuzzles_writer import write_fpuzzles
from .payloads import HARMLESS_NOTES, assemble, cage_of, labels_of, marks, number, prose_of, square, unpack
from .shapes import regions_of
from .sudoku_exchange import unpack_digits
from .variants import WINDOKU, with_diagonals

_PAYLOAD = re.compile(r"(fpuzzles|fpuz|scl|ctc)(.{20,})|(scf)(.{14,})")
_OPTION = re.compile(r"([ta])((?:\*\*|[^*])*)|[^*]")
"""A title or an author, in which a star is doubled; or one letter for a rule."""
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
    "t": "title",
    "vd": "videos",
    "c": "color",
    "c1": "borderColor",
    "c2": "backgroundColor",
    "th": "thickness",
    "fs": "fontSize",
}
_INKS = (
    "color",
    "borderColor",
    "textColor",
    "fontC",
    "outlineC",
    "fontSize",
    "thickness",
    "opacity",
    "target",
)
_DISPLAY = (
    "conflictchecker",
    "checkpencilmarks",
    "dashedgrid",
    "nogrid",
    "digitoutlines",
    "arrowsabovelines",
)
_JSON_TOKEN = re.compile(r'[\[\]{}:,]|".*|-?[0-9][0-9.e+-]*|true|false|null', re.DOTALL)
_SHORTHAND = re.compile(r"""'(?:[^'\\]|\\.)*'?|"(?:[^"\\]|\\.)*"?|[\[\]{}:,]|[^\s\[\]{}:,'"]+""")


def read_sudokupad(puzzle_id: str, account: Account) -> Position:
    match = _PAYLOAD.match(puzzle_id)
    if match is None:
        unsupported.refuse_short("SudokuPad")
    kind, payload = filter(None, match.groups())
    if kind in ("fpuzzles", "fpuz"):
        return read_fpuzzles(payload, account)
    if kind == "scf":
        return _read_packed(payload, account)
    return _read_drawing(account.open(_lengthened(unpack(payload, _parse)), "The data"), account)


def write_sudokupad(puzzle: Puzzle) -> str:
    # Servers collapse a doubled slash.
    return "https://sudokupad.app/fpuzzles" + write_fpuzzles(puzzle).replace("//", "%2F%2F")


def _read_packed(payload: str, account: Account) -> Position:
    """Digits as Sudoku Exchange packs them, then any options, which a star may set apart."""
    givens, options = unpack_digits(payload)
    if "*" not in options:
        options = re.split(r"[^0-9A-Za-z]", options)[0]
    letters, labels = [], {"t": "", "a": ""}
    for option in _OPTION.finditer(options):
        if option[1]:
            labels[option[1]] = label(option[2].replace("**", "*")[:MAX_LABEL], "title")
        elif option[0] != "/":
            letters.append(option[0])
    account.lacking += [f"the option {quoted(letter)}" for letter in letters if letter not in "xw"]
    fields = {"diagonals": "x" in letters, "rules": WINDOKU if "w" in letters else []}
    return assemble(9, None, [], givens=list(givens), title=labels["t"], author=labels["a"], **fields)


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


def _lengthened(value: Any) -> Any:
    """The same data, with its keys in full at every depth."""
    if isinstance(value, dict):
        return {_LONG_KEYS.get(key, key): _lengthened(item) for key, item in value.items()}
    return list(map(_lengthened, value)) if isinstance(value, list) else value


def _cells(places: object, size: int) -> Iterator[int]:
    for place in typed(places, list, "A list of cells"):
        is_pair = len(typed(place, list, "A cell")) == 2
        if not (is_pair and all(type(part) is int and 0 <= part < size for part in place)):
            unsupported.refuse(["a cage or region outside the grid"])
        yield place[0] * size + place[1]


def _read_drawing(data: Fields, account: Account) -> Position:
    data.ignore("id", "cellSize", "source", "videos")
    account.open(data.get("settings") or {}, "The settings", "settings", is_strict=False).ignore(*_DISPLAY)
    rows = typed(data.get("cells") or [], list, '"cells" in this link')
    size, regions = len(rows), typed(data.get("regions") or [], list, '"regions" in this link')
    all_cages = data.parts("cages", "cages")
    notes = _notes(data, [cage for cage in all_cages if not cage.get("cells")], account)
    cages = [_cage(cage, account) for cage in all_cages if cage.get("cells")]
    lines = [_diagonal(line, size) for line in typed(data.get("lines") or [], list, '"lines"') if line]
    account.lacking += ["drawn lines"] * (None in lines)
    prose = prose_of(notes.get("rules"))
    kinds = [kind for key, kind in SWITCHES.items() if notes.get(key) not in (None, False, "", "false")]
    account.refuse_lacking(unsupported.named_in(prose, kinds))

    check_size(size)
    cells = [account.open(cell or {}, "Each cell") for cell in square(rows, size)]
    position = assemble(
        size,
        regions_of([list(_cells(places, size)) for places in regions], size**2),
        [cage_of(total, _cells(places, size)) for total, places in cages],
        **labels_of(notes),
        givens=[number(cell.get("value"), "A given") or 0 for cell in cells],
        **with_diagonals(size, "falling" in lines, "rising" in lines, [{"kind": kind} for kind in kinds]),
        centre_marks=marks(cells, "centremarks"),
        corner_marks=marks(cells, "pencilMarks"),
    )
    check_marks(position, account.assumed)
    return account.with_text(position, prose, notes.get("solution"))


def _notes(data: Fields, cages: list[Fields], account: Account) -> Fields:
    """The title, author and rules, from the metadata or from cages that have no cells."""
    notes: Json = {key: data.get(key) for key in ("title", "author", "rules")}
    for key in ("metaData", "metadata"):
        notes |= typed(data.get(key) or {}, dict, "The metadata")
    for cage in cages:
        cage.ignore("unique", "hidden", "style", *_INKS)
        key, colon, text = str(cage.get("value", "")).partition(":")
        if colon:
            notes[key] = f"{prose_of(notes.get(key))}\n{text}".strip()
    fields = account.open(notes, "The metadata", is_strict=False)
    fields.ignore(*HARMLESS_NOTES)
    # Setters add notes of their own, so only those that are plainly rules are refused unasked.
    rules = [key for key in fields.filled() if unsupported.is_rule(key) and key not in SWITCHES]
    account.lacking += map(unsupported.name_of, rules)
    return fields


def _cage(cage: Fields, account: Account) -> tuple[object, object]:
    """Its sum, and its cells."""
    cage.ignore(*_INKS)
    style, kind = (str(cage.get(key) or "killer") for key in ("style", "type"))
    is_hidden, total = cage.get("hidden"), cage.get("value")
    if cage.get("unique") is False:
        account.lacking.append("cages in which digits may repeat")
    elif {style, kind} != {"killer"} or is_hidden:
        account.lacking.append("hidden or decorative cages")
    if cage.get("sum") and str(cage.get("sum")) != str(total).strip():
        account.doubtful.append("a cage whose sum is not the one shown")
    return total, cage.get("cells")


def _diagonal(line: object, size: int) -> str | None:
    """Which diagonal a line is, if it runs from corner to corner and is no more than that."""
    fields = typed(line, dict, "Each line")
    if any(
        value for key, value in fields.items() if key not in ("wayPoints", *_INKS) and "stroke" not in key
    ):
        return None
    for name, ends in (("falling", [[0, 0], [size, size]]), ("rising", [[0, size], [size, 0]])):
        if fields.get("wayPoints") in (ends, ends[::-1]):
            return name
    return None
