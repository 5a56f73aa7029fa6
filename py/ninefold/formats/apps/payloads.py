"""Other programs' JSON: unpacking it, checking its values, and making a position of it."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from ninefold.basics.digits import SYMBOLS
from ninefold.basics.inputs import InputError, Json, quoted, typed
from ninefold.formats.accounts import Fields
from ninefold.model.puzzle import Position
from ninefold.model.puzzle_json import position_from_json

from . import lzstring
from .shapes import box_numbers, groups_of

_MESSAGES = ("msgcorrect", "msgincorrect", "msgvalid", "msginvalid", "msgunknown")
HARMLESS_NOTES = (
    "id",
    "source",
    "date",
    "solution",
    "customstyle",
    "bgimageopacity",
    "bgimagetarget",
    *_MESSAGES,
)
"""What SudokuPad may keep beside a puzzle that is no rule."""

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


def assemble(size: int, regions: list[int] | None, cages: list[Json], **fields: object) -> Position:
    """The position, checked as our own JSON is: `fields` are its other keys. No regions means usual boxes."""
    data: Json = {"size": size, "regions": regions}
    for height in range(2, size // 2 + 1):
        if regions and size % height == 0 and groups_of(regions) == groups_of(box_numbers(size, height)):
            data = {"size": size, "box": [height, size // height]}
    data["cages"] = sorted(cages, key=lambda cage: cage["cells"])
    return position_from_json(data | fields)


def labels_of(fields: Fields) -> dict[str, str]:
    """The title and the author. Some programs turn one that is all digits into a number."""
    return {key: prose_of(fields.get(key)) for key in ("title", "author")}


def prose_of(value: object) -> str:
    """Text that may be missing, or a list of paragraphs."""
    return "\n".join(map(str, value)) if isinstance(value, list) else str(value or "")


def cage_of(total: object, cells: Iterable[int]) -> Json:
    return {"sum": number(total, "A cage's sum") or None, "cells": sorted(cells)}


def items(value: object, name: str, kind: type, each: str) -> list[Any]:
    """A list whose items are all of one JSON type. The two names are for the message."""
    return [typed(item, kind, each) for item in typed(value, list, name)]


def square(rows: object, size: int) -> list[Any]:
    """The cells of a list of rows."""
    grid = items(rows, "The grid", list, "Each row")
    if any(len(line) != size for line in [grid, *grid]):
        raise InputError(f"The grid is not {size} by {size}.")
    return [cell for row in grid for cell in row]


def number(value: object, name: str) -> int | None:
    """A number that may be written as text, or left out."""
    if value is None or value == "":
        return None
    if not re.fullmatch(r"[0-9]{1,4}", str(value).strip()):
        raise InputError(f"{name} is {quoted(value)}, not a number, so it may be a rule that Ninefold lacks.")
    return int(str(value))


def marks(cells: list[Fields], key: str) -> str:
    """The list of digits that each cell has under this key, as our JSON writes marks."""
    return ",".join(run_of(cell.get(key)) for cell in cells)


def run_of(listed: object) -> str:
    """One cell's list of digits, as our JSON writes marks."""
    digits = [number(digit, "A pencil mark") or 0 for digit in typed(listed or [], list, "Pencil marks")]
    return "".join(SYMBOLS[digit] if digit < len(SYMBOLS) else "?" for digit in digits)
