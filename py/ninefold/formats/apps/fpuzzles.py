"""The f-puzzles payload, which SudokuPad opens too."""

import json
import re
from collections.abc import Iterable

from ninefold.basics.inputs import InputError, Json, quoted, typed
from ninefold.basics.words import cell_name
from ninefold.formats import unsupported
from ninefold.formats.accounts import Account, Fields
from ninefold.formats.clues import check_marks, has_one_solution
from ninefold.formats.json_text import parse_json
from ninefold.model.puzzle import Position, Puzzle, check_size

from . import lzstring
from .payloads import assemble, cage_of, labels_of, marks, number, prose_of, square, unpack
from .shapes import box_numbers, is_stray_shading, usual_boxes

_SETTINGS = ("disabledlogic", "truecandidatesoptions", "highlightConflicts", "successMessage", "id")
_INKS = ("outlineC", "fontC")
_WHITE = ("#FFFFFF", "#FFF")


def read_fpuzzles(payload: str, account: Account) -> Position:
    data = account.open(unpack(payload, parse_json), "The data in this link")
    data.ignore(*_SETTINGS)
    size = typed(data.get("size"), int, 'The "size" in this link')
    check_size(size)
    cells = [account.open(cell, "Each cell") for cell in square(data.get("grid"), size)]
    boxes = usual_boxes(size)
    regions = [cell.get("region", box) for cell, box in zip(cells, boxes, strict=True)]
    if None in regions:
        account.lacking.append("cells outside every region")
    givens, entries = _digits(cells)
    shades = [_shade(cell) for cell in cells]
    account.left_out += ["the player's colours" for cell in cells if cell.get("highlight")]
    rules, cages = _read_rules(data, size), _read_cages(data, size, account)
    diagonals = bool(data.get("diagonal-")), bool(data.get("diagonal+"))
    fields = {
        **labels_of(data),
        "centre_marks": marks(cells, "centerPencilMarks"),
        "corner_marks": marks(cells, "cornerPencilMarks"),
    }
    prose, solution = prose_of(data.get("ruleset")), data.get("solution")
    account.refuse_lacking(unsupported.named_in(prose, [rule["kind"] for rule in rules]))

    position = assemble(
        size,
        [typed(region, int, "A region") for region in regions],
        cages,
        givens=givens,
        diagonals=unsupported.check_diagonals(*diagonals),
        rules=rules,
        entries=entries,
        **fields,
    )
    if is_stray_shading(shades, position.puzzle):
        account.doubtful.append("shaded cells")
    # Setters word these rules in too many ways to list, so one solution must show that none is missing.
    if not (rules and has_one_solution(position.puzzle, solution)):
        account.doubt_of_text = unsupported.doubt_of_rules(prose, position.puzzle)
    check_marks(position, account.assumed)
    return position


def _digits(cells: list[Fields]) -> tuple[list[int], list[int]]:
    """The givens, and the entries."""
    values = [number(cell.get("value"), "A cell's value") or 0 for cell in cells]
    givens = [value if cell.get("given") else 0 for value, cell in zip(values, cells, strict=True)]
    for cell, given in zip(cells, givens, strict=True):
        # The candidates are its solver's working, and a limit on a given is stale.
        cell.ignore("candidates", *_INKS, *["givenPencilMarks"] * bool(given))
    # A full grid is the setter's answer, not a player's progress.
    return givens, [0 if all(values) else value - given for value, given in zip(values, givens, strict=True)]


def _shade(cell: Fields) -> list[object]:
    colours = [cell.get("c"), *typed(cell.get("cArray") or [], list, "A cell's colours")]
    return [colour for colour in colours if colour and str(colour).upper() not in _WHITE]


def _read_cages(data: Fields, size: int, account: Account) -> list[Json]:
    cages = []
    for cage in data.parts("killercage", "cages"):
        cage.ignore(*_INKS)
        if cage.get("unique") is False:
            account.lacking.append("cages in which digits may repeat")
        cages.append(cage_of(cage.get("value"), _cells(cage.get("cells"), size, "A cage")))
    return cages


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
        "ruleset": puzzle.rules_text or _rules_of(puzzle),
        "grid": [cells[start : start + size] for start in range(0, size**2, size)],
        "diagonal+": puzzle.diagonals,
        "diagonal-": puzzle.diagonals,
        "killercage": cages,
    } | _write_rules(puzzle)
    filled = {key: value for key, value in data.items() if value}
    return lzstring.compress(json.dumps(filled, separators=(",", ":")))


def _read_rules(data: Fields, size: int) -> list[Json]:
    rules: list[Json] = [{"kind": "anti-knight"}] if data.get("antiknight") else []
    for each in data.parts("thermometer", "thermometers"):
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
