"""The f-puzzles payload, which SudokuPad opens too."""

from collections.abc import Iterator

from ninefold.basics.grid import Grid
from ninefold.basics.inputs import Json, typed, whole_numbers
from ninefold.formats import unsupported
from ninefold.formats.accounts import Account, Fields
from ninefold.formats.doubts import check_marks
from ninefold.formats.json_text import parse_json
from ninefold.model.puzzle import Position, check_size

from .fpuzzles_keys import KINDS, OWN, cells_of, names_of
from .fpuzzles_rules import INKS, read_rules
from .fpuzzles_writer import rules_in_words
from .payloads import HARMLESS_NOTES, assemble, cage_of, labels_of, marks, number, prose_of, square, unpack
from .shapes import is_stray_shading, usual_boxes
from .variants import with_diagonals

_SETTINGS = ("disabledlogic", "truecandidatesoptions", "highlightConflicts", "successMessage", "id")
_WHITE = ("#FFFFFF", "#FFF")
_DRAWINGS = {
    "line": "drawn lines",
    "circle": "drawn circles",
    "rectangle": "drawn rectangles",
    "text": "text on the grid",
    "cage": "drawn cages",
}
_TWIN_MARKS = ("isNewConstraint", "fromConstraint", "fromRangskSolver")


def read_fpuzzles(payload: str, account: Account) -> Position:
    raw = unpack(payload, parse_json)
    data = account.open(raw, "The data in this link")
    data.ignore(*_SETTINGS, *_DRAWINGS)
    size = typed(data.get("size"), int, 'The "size" in this link')
    check_size(size)
    cells = [account.open(cell, "Each cell") for cell in square(data.get("grid"), size)]
    places = [cell.get("region", box) for cell, box in zip(cells, usual_boxes(size), strict=True)]
    if None in places:
        account.lacking.append("cells outside every region")
    regions = [typed(region, int, "A region") for region in places if region is not None]
    grid = Grid(size, None, tuple(usual_boxes(size) if None in places else regions))
    rules = read_rules(data, grid, account)
    givens, entries = _digits(cells)
    rules += _limits(cells, givens, size, account)
    shades = [_shade(cell) for cell in cells]
    account.left_out += ["the player's colours" for cell in cells if cell.get("highlight")]
    account.spare += ['the "parity" of some cells' for cell in cells if cell.get("parity")]
    cages = _read_cages(data, size, account)
    notes = _read_drawings(raw, size, account)
    fields = {
        **labels_of(data),
        **with_diagonals(size, data.get("diagonal-"), data.get("diagonal+"), rules),
        "centre_marks": marks(cells, "centerPencilMarks"),
        "corner_marks": marks(cells, "cornerPencilMarks"),
    }
    prose = "\n".join(filter(None, [prose_of(data.get("ruleset")), notes.get("rules")]))
    solution = data.get("solution") or notes.get("solution")
    account.refuse_lacking(unsupported.named_in(prose, [str(rule.get("kind")) for rule in rules]))

    position = assemble(size, regions, cages, givens=givens, entries=entries, **fields)
    if is_stray_shading(shades, position.puzzle):
        account.doubtful.append("shaded cells")
    check_marks(position, account.assumed)
    if prose.endswith(ours := rules_in_words(position.puzzle)):
        prose = prose.removesuffix(ours).removesuffix("\n\n")
    return account.with_text(position, prose, solution)


def _digits(cells: list[Fields]) -> tuple[list[int], list[int]]:
    """The givens, and the entries."""
    values = [number(cell.get("value"), "A cell's value") or 0 for cell in cells]
    givens = [value if cell.get("given") else 0 for value, cell in zip(values, cells, strict=True)]
    for cell in cells:
        # The candidates are its solver's working.
        cell.ignore("candidates", *INKS)
    # A full grid is the setter's answer, not a player's progress.
    return givens, [0 if all(values) else value - given for value, given in zip(values, givens, strict=True)]


def _limits(cells: list[Fields], givens: list[int], size: int, account: Account) -> list[Json]:
    """Cells that keep to their given pencil marks, where that only makes them odd or even."""
    digits = list(range(1, size + 1))
    parities: dict[str, list[int]] = {"odd": [], "even": []}
    for cell, fields in enumerate(cells):
        listed = typed(fields.get("givenPencilMarks") or [], list, "Pencil marks")
        allowed = sorted({number(digit, "A pencil mark") or 0 for digit in listed})
        # A limit on a given is stale.
        if givens[cell] or allowed in ([], digits):
            continue
        if allowed in (digits[::2], digits[1::2]):
            parities["odd" if allowed[0] == 1 else "even"].append(cell)
        else:
            account.lacking.append(unsupported.name_of("givenPencilMarks"))
    return [{"kind": kind, "cells": found} for kind, found in parities.items() if found]


def _shade(cell: Fields) -> list[object]:
    colours = [cell.get("c"), *typed(cell.get("cArray") or [], list, "A cell's colours")]
    return [colour for colour in colours if colour and str(colour).upper() not in _WHITE]


def _read_cages(data: Fields, size: int, account: Account) -> list[Json]:
    cages = []
    for cage in data.parts("killercage", "cages"):
        cage.ignore(*INKS)
        if cage.get("unique") is False:
            account.lacking.append("cages in which digits may repeat")
        cages.append(cage_of(cage.get("value"), cells_of(cage.get("cells"), size, "A cage")))
    return cages


def _read_drawings(raw: Json, size: int, account: Account) -> dict[str, str]:
    """Account for what enforces nothing, but may be the only trace of a rule. Returns the notes in cages."""
    clues = [clue for key in (*KINDS, "xv", "killercage") for clue in _listed(raw, key)]
    clues += [{"cells": names_of(size, _own_cells(rule))} for rule in _listed(raw, OWN)]
    traced = {shape for clue in clues for shape in _shapes(clue)}
    notes = {}
    for key, name in _DRAWINGS.items():
        for drawing in typed(raw.get(key) or [], list, f'"{key}"'):
            value = str(typed(drawing, dict, f'Each item of "{key}"').get("value") or "")
            heading, colon, text = value.partition(":")
            if key == "cage" and colon and heading in ("rules", *HARMLESS_NOTES):
                notes[heading] = text.strip()
            elif key == "cage" and value in ("FOW", "FOGLIGHT"):
                account.lacking.append("fog of war")
            elif key == "text" and not value.strip():
                continue
            elif not (shapes := set(_shapes(drawing))) or not shapes <= traced:
                account.doubtful.append(name)
            elif not any(map(drawing.get, _TWIN_MARKS)):
                account.spare.append(f"{name} over its clues")
    return notes


def _listed(raw: Json, key: str) -> list[Json]:
    return [each for each in raw[key] if isinstance(each, dict)] if isinstance(raw.get(key), list) else []


def _own_cells(rule: Json) -> tuple[int, ...]:
    return whole_numbers(rule.get("cells") or [], "a rule's cells")


def _shapes(clue: Json) -> Iterator[frozenset[str]]:
    """The names of the cells of each part of a clue or a drawing."""
    lines = clue.get("lines")
    for names in [*(lines if isinstance(lines, list) else ()), clue.get("cells"), [clue.get("cell")]]:
        if isinstance(names, list) and any(names):
            yield frozenset(str(name).upper() for name in names)
