"""ipuz, an open JSON format for many kinds of puzzle."""

import re

from ninefold.basics.digits import SYMBOLS
from ninefold.basics.grid import diagonals_of
from ninefold.basics.inputs import InputError, Json, quoted, typed
from ninefold.formats import unsupported
from ninefold.formats.accounts import Account, Fields
from ninefold.model.puzzle import BOXES, Position, check_size

from .payloads import assemble, cage_of, items, labels_of, run_of, square
from .shapes import regions_and_rules

_CREDITS = ("copyright", "publisher", "publication", "url", "uniqueid", "editor", "date", "origin")
_HARMLESS = ("version", "difficulty", "explanation", "annotation", "solution", "checksum", "volatile")
_LOOKS = ("displaycharset", "showoperators", "cageborder", "styles", "block")
_KIND = re.compile(r"https?://(?:www\.)?ipuz\.org/(.*?)/?(?:#[0-9]+)?")
_X, _JIGSAW, _KILLER = "sudoku/diagonalsudoku", "sudoku/jigsawsudoku", "sudoku/killersudoku"


def is_ipuz(data: Json) -> bool:
    return "ipuz.org" in f"{data.get('version')} {data.get('kind')}"


def read_ipuz(data: Json, account: Account) -> Position:
    file = account.open(data, "The file", is_strict=False)
    file.ignore(*_CREDITS, *_HARMLESS, *_LOOKS)
    kinds = _kinds(file, account)
    size = len(typed(file.get("puzzle"), list, '"puzzle"'))
    check_size(size)
    if file.get("dimensions") not in (None, {"width": size, "height": size}):
        raise InputError(f'The "dimensions" of this file are not those of its {size}x{size} grid.')
    zones, cages = file.parts("zones", "zones"), file.parts("cages", "cages")
    groups = _groups(zones + cages, size)
    if any(cage.get("operator") not in (None, "+") for cage in cages):
        account.lacking.append("cages that subtract, multiply or divide")
    account.refuse_lacking()
    has_boxes = typed(file.get("boxes", True), bool, '"boxes"') and size in BOXES and _JIGSAW not in kinds
    cross = [list(cells) for cells in diagonals_of(size) if _X in kinds]
    regions, rules = regions_and_rules(size, groups[: len(zones)] + cross, has_boxes)
    if _KILLER in kinds and not cages:
        raise InputError("This file says that it is a Killer, but it has no cages.")
    account.doubt_of_text = unsupported.doubt_of_names(f"{file.get('intro')} {file.get('notes')}")

    alphabet = _Alphabet(file, size)
    givens = [alphabet.digit(_given(cell, account)) for cell in square(file.get("puzzle"), size)]
    saved = square(file.get("saved"), size) if file.get("saved") else [None] * size**2
    guesses = [None if given else guess for given, guess in zip(givens, saved, strict=True)]
    return assemble(
        size,
        regions,
        [cage_of(cage.get("value"), cells) for cage, cells in zip(cages, groups[len(zones) :], strict=True)],
        **labels_of(file),
        givens=givens,
        **rules,
        entries=[0 if isinstance(guess, list) else alphabet.digit(guess) for guess in guesses],
        centre_marks=",".join(
            run_of(list(map(alphabet.digit, guess))) if isinstance(guess, list) else "" for guess in guesses
        ),
    )


class _Alphabet:
    """The symbols of a file's digits, and of its empty cell."""

    def __init__(self, file: Fields, size: int) -> None:
        self.empty = file.get("empty", 0)
        symbols = typed(file.get("charset") or SYMBOLS[1 : size + 1], str, '"charset"')
        self.digits = {str(digit): digit for digit in range(1, size + 1)}
        self.digits |= {symbol: digit for digit, symbol in enumerate(symbols, 1)}

    def digit(self, value: object) -> int:
        if value in (None, "", self.empty):
            return 0
        if str(value) not in (*self.digits, str(self.empty)):
            raise InputError(f"A cell of this file holds {quoted(value)}, which is not one of its digits.")
        return self.digits.get(str(value), 0)


def _kinds(file: Fields, account: Account) -> list[str]:
    addresses = items(file.get("kind"), '"kind"', str, 'Each item of "kind"')
    kinds = [match[1] if (match := _KIND.fullmatch(address)) else address for address in addresses]
    if not any(kind.partition("/")[0] == "sudoku" for kind in kinds):
        raise InputError(f"This ipuz file holds {quoted(', '.join(kinds))}, not a Sudoku.")
    others = [kind for kind in kinds if kind not in ("sudoku", _X, _JIGSAW, _KILLER)]
    account.lacking += [unsupported.name_of(kind.removeprefix("sudoku/")) for kind in others]
    return kinds


def _given(cell: object, account: Account) -> object:
    """A cell is its value alone, or an object that may also have a style."""
    if not isinstance(cell, dict):
        return cell
    fields = account.open(cell, "A cell", "cells", is_strict=False)
    if fields.get("style"):
        account.doubtful.append("shaded or marked cells")
    return fields.get("given")


def _groups(specs: list[Fields], size: int) -> list[list[int]]:
    """The cells of each zone or cage. A place is [column, row], from 1, though some programs count from 0."""
    groups = [_places(spec, size) for spec in specs]
    first = min([1, *(part for places in groups for place in places for part in place)])
    if any(max(place) - first >= size for places in groups for place in places):
        unsupported.refuse(["a cage or region outside the grid"])
    return [[(row - first) * size + column - first for column, row in places] for places in groups]


def _places(spec: Fields, size: int) -> list[list[int]]:
    spec.ignore("style")
    places = [
        items(place, "A cell", int, "Its column or row")
        for place in items(spec.get("cells", []), '"cells"', list, "A cell")
    ]
    rect = items(spec.get("rect", []), '"rect"', int, 'Each item of "rect"')
    is_sound = len(rect) in (0, 4) and all(len(place) == 2 for place in places)
    if not is_sound or not all(0 <= part <= size for place in [rect, *places] for part in place):
        unsupported.refuse(["a cage or region outside the grid"])
    if rect:
        left, top, right, bottom = rect
        places += [[column, row] for row in range(top, bottom + 1) for column in range(left, right + 1)]
    return places
