"""The f-puzzles payload, which SudokuPad opens too."""

import json
import re
from collections.abc import Iterable
from functools import partial

from ninefold.basics.inputs import InputError, Json, quoted, typed
from ninefold.basics.words import cell_name
from ninefold.basics.work import finish
from ninefold.formats import unsupported
from ninefold.formats.json_text import parse_json
from ninefold.formats.outcome import Assumed
from ninefold.model.layout import Layout
from ninefold.model.puzzle import Position, Puzzle, check_size

from . import lzstring
from .payloads import assemble, cage_of, items, marks, number, square, unpack
from .shapes import box_numbers, usual_boxes

_KNOWN = ("size", "grid", "title", "author", "ruleset", "solution", "diagonal+", "diagonal-", "killercage")
_RULES = ("antiknight", "thermometer")
_SETTINGS = ("disabledlogic", "truecandidatesoptions", "highlightConflicts", "successMessage", "id")
_CELL_KEYS = ("value", "given", "region", "centerPencilMarks", "cornerPencilMarks", "candidates")
_COLOURS = ("c", "cArray", "highlight", "outlineC", "fontC")
_MOST_GUESSES = 1000


def read_fpuzzles(payload: str, assumed: Assumed) -> Position:
    data = unpack(payload, parse_json)
    size = typed(data.get("size"), int, 'The "size" in this link')
    check_size(size)
    cells = [typed(cell, dict, "Each cell") for cell in square(data.get("grid"), size)]
    cages = items(data.get("killercage") or [], '"killercage"', dict, "Each cage")
    lacking = unsupported.other_keys(data, _KNOWN + _RULES + _SETTINGS)
    lacking += [name for cell in cells for name in unsupported.other_keys(cell, _CELL_KEYS + _COLOURS)]
    if any(cell.get("region", 0) is None for cell in cells):
        lacking.append("cells outside every region")
    diagonals = bool(data.get("diagonal-")), bool(data.get("diagonal+"))
    rules = _read_rules(data, size)
    kinds = [rule["kind"] for rule in rules]
    check_rules = partial(
        unsupported.check_rules, lacking, data.get("ruleset"), assumed, bool(cages), any(diagonals), kinds
    )
    if lacking or not rules:
        check_rules()

    boxes = usual_boxes(size)
    regions = [typed(cell.get("region", boxes[at]), int, "A region") for at, cell in enumerate(cells)]
    values = [number(cell.get("value"), "A cell's value") or 0 for cell in cells]
    givens = [value if cell.get("given") else 0 for value, cell in zip(values, cells, strict=True)]
    # A full grid is the setter's answer, not a player's progress.
    entries = [0 if all(values) else value - given for value, given in zip(values, givens, strict=True)]
    has_diagonals = unsupported.check_diagonals(*diagonals)
    position = assemble(
        size,
        regions,
        [cage_of(cage.get("value"), _cells(cage.get("cells"), size, "A cage")) for cage in cages],
        data,
        givens=givens,
        diagonals=has_diagonals,
        rules=rules,
        entries=entries,
        centre_marks=marks(cells, "centerPencilMarks"),
        corner_marks=marks(cells, "cornerPencilMarks"),
    )
    # Setters word these rules in too many ways to list, so one solution must show that none is missing.
    if rules and not _has_one_solution(position.puzzle, data.get("solution")):
        check_rules()
    return position


def _has_one_solution(puzzle: Puzzle, stated: object) -> bool:
    from ninefold.search import Solver

    found = finish(Solver(Layout(puzzle)).solutions(puzzle.givens, budget=_MOST_GUESSES)) or []
    return len(found) == 1 and (not stated or stated in (list(found[0]), list(map(str, found[0]))))


def write_fpuzzles(puzzle: Puzzle) -> str:
    size = puzzle.size
    usual = usual_boxes(size)
    labels = box_numbers(size, puzzle.box[0]) if puzzle.box else list(puzzle.regions or ())
    names = sorted(set(labels))
    cells = [
        ({"value": given, "given": True} if given else {})
        | ({} if names.index(label) == box else {"region": names.index(label)})
        for given, label, box in zip(puzzle.givens, labels, usual, strict=True)
    ]
    cages = [
        {"cells": _names(size, sorted(cage.cells))} | ({"value": str(cage.sum)} if cage.sum else {})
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
    } | _write_rules(puzzle)
    filled = {key: value for key, value in data.items() if value}
    return lzstring.compress(json.dumps(filled, separators=(",", ":")))


def _read_rules(data: Json, size: int) -> list[Json]:
    rules: list[Json] = [{"kind": "anti-knight"}] if data.get("antiknight") else []
    for each in items(data.get("thermometer") or [], '"thermometer"', dict, "Each thermometer"):
        if others := unsupported.other_keys(each, ("lines",)):
            unsupported.refuse([f"thermometers with {name}" for name in others])
        for line in typed(each.get("lines"), list, "A thermometer's lines"):
            rules.append({"kind": "thermometer", "cells": _cells(line, size, "A thermometer")})
    return rules


def _write_rules(puzzle: Puzzle) -> Json:
    data: Json = {}
    for rule in puzzle.rules:
        if rule.kind == "anti-knight":
            data["antiknight"] = True
        elif rule.kind == "thermometer":
            data.setdefault("thermometer", []).append({"lines": [_names(puzzle.size, rule.own_cells)]})
        else:
            raise InputError(f"A SudokuPad link cannot hold {rule.title}.")
    return data


def _names(size: int, cells: Iterable[int]) -> list[str]:
    return [cell_name(size, cell).upper() for cell in cells]


def _cells(names: object, size: int, owner: str) -> list[int]:
    cells = []
    for name in typed(names, list, f"{owner}'s cells"):
        place = re.fullmatch(r"[Rr]([1-9][0-9]?)[Cc]([1-9][0-9]?)", str(name))
        if place is None or max(int(place[1]), int(place[2])) > size:
            raise InputError(f"{owner} has the cell {quoted(name)}, which is not on the grid.")
        cells.append((int(place[1]) - 1) * size + int(place[2]) - 1)
    return cells


def _rules_of(puzzle: Puzzle) -> str:
    area = "box" if puzzle.box else "region"
    sentences = [f"Place 1 to {puzzle.size} once in each row, column and {area}."]
    if puzzle.diagonals:
        sentences.append("Digits do not repeat on the two marked diagonals.")
    if puzzle.cages:
        sentences.append("Digits in a cage do not repeat, and add up to its total, if given.")
    sentences += dict.fromkeys(text for rule in puzzle.rules for text in rule.statements(puzzle.grid))
    return " ".join(sentences)
