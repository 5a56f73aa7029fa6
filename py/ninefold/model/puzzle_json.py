"""Reads our own JSON form of puzzles and positions."""

from math import isqrt

from ninefold.basics.digits import SYMBOLS, mask_of
from ninefold.basics.inputs import (
    MAX_RULES_TEXT,
    InputError,
    Json,
    label,
    quoted,
    refuse_other_keys,
    typed,
    whole_numbers,
)
from ninefold.basics.words import cell_name
from ninefold.rules import Cage, rule_from_json

from .puzzle import COLOURS, Position, Puzzle, check_size

PUZZLE_KEYS = (
    "size",
    "box",
    "regions",
    "givens",
    "diagonals",
    "cages",
    "rules",
    "title",
    "author",
    "rules_text",
    "solution",
)
PROGRESS_KEYS = ("entries", "removed", "centre_marks", "corner_marks", "colours")

_DIGITS = {"0": 0} | {
    form: digit for digit, symbol in enumerate(SYMBOLS) for form in (symbol, symbol.lower())
}


def position_from_json(data: object) -> Position:
    """Read a puzzle or a position. A null counts as a missing key, and a supplied solution is dropped."""
    fields = typed(data, dict, "A puzzle")
    refuse_other_keys(fields, PUZZLE_KEYS + PROGRESS_KEYS, "The puzzle")
    fields = {key: value for key, value in fields.items() if value is not None}
    puzzle = _puzzle(fields)
    size = puzzle.size
    removed = typed(fields.get("removed", []), list, '"removed"')
    return Position(
        puzzle,
        _grid(fields["entries"], size, "entries") if "entries" in fields else (),
        tuple(dict.fromkeys(_pair(pair, 'Each item of "removed"', "[cell, digit]") for pair in removed)),
        _masks(fields, "centre_marks", size, size),
        _masks(fields, "corner_marks", size, size),
        _masks(fields, "colours", size, COLOURS),
    )


def _puzzle(fields: Json) -> Puzzle:
    if not fields.keys() & {"givens", "cages", "rules"}:
        raise InputError('The puzzle has no "givens".')
    size = typed(fields["size"], int, '"size"') if "size" in fields else _implied_size(fields)
    check_size(size)
    cages = typed(fields.get("cages", []), list, '"cages"')
    rules = typed(fields.get("rules", []), list, '"rules"')
    return Puzzle(
        size,
        _grid(fields.get("givens", "." * size**2), size, "givens"),
        _pair(fields["box"], '"box"', "[height, width]") if "box" in fields else None,
        whole_numbers(fields["regions"], '"regions"') if "regions" in fields else None,
        typed(fields.get("diagonals", False), bool, '"diagonals"'),
        tuple(_cage(cage, f"Cage {number}") for number, cage in enumerate(cages, 1)),
        label(fields.get("title", ""), "title"),
        label(fields.get("author", ""), "author"),
        [rule_from_json(rule, f"Rule {number}") for number, rule in enumerate(rules, 1)],
        label(fields.get("rules_text", ""), "rules text", MAX_RULES_TEXT),
    )


def _implied_size(fields: Json) -> int:
    givens = fields.get("givens")
    if not isinstance(givens, str | list) or isqrt(len(givens)) ** 2 != len(givens):
        raise InputError('The puzzle has no "size", and its givens do not make a square grid.')
    return isqrt(len(givens))


def _pair(value: object, name: str, shape: str) -> tuple[int, int]:
    if not isinstance(value, list) or len(value) != 2 or any(type(item) is not int for item in value):
        raise InputError(f"{name} must be two whole numbers, {shape}.")
    return value[0], value[1]


def _cage(value: object, name: str) -> Cage:
    fields = typed(value, dict, name)
    refuse_other_keys(fields, ("sum", "cells"), name)
    total = fields.get("sum")
    return Cage(
        None if total is None else typed(total, int, f"The sum of {name.lower()}"),
        whole_numbers(fields.get("cells", []), f'the "cells" of {name.lower()}'),
    )


def _grid(value: object, size: int, key: str) -> tuple[int, ...]:
    if isinstance(value, list):
        return whole_numbers(value, f'"{key}"')
    text = typed(value, str, f'"{key}"')
    if len(text) != size**2 and (text or key == "givens"):
        raise InputError(f'"{key}" has {len(text)} characters, but a {size}x{size} grid needs {size**2}.')
    return tuple(_digit(symbol, range(size + 1), size, cell, key) for cell, symbol in enumerate(text))


def _masks(fields: Json, key: str, size: int, highest: int) -> tuple[int, ...]:
    if not (text := typed(fields.get(key, ""), str, f'"{key}"')):
        return ()
    runs, allowed = text.split(","), range(1, highest + 1)
    if len(runs) != size**2:
        raise InputError(f'"{key}" covers {len(runs)} cells, but a {size}x{size} grid has {size**2}.')
    return tuple(
        mask_of(_digit(symbol, allowed, size, cell, key) for symbol in run) for cell, run in enumerate(runs)
    )


def _digit(symbol: str, allowed: range, size: int, cell: int, key: str) -> int:
    digit = _DIGITS.get(symbol, -1)
    if digit not in allowed:
        place = cell_name(size, cell)
        raise InputError(
            f'"{key}" has {quoted(symbol)} in {place}, but digits run from 1 to {SYMBOLS[allowed[-1]]}.'
        )
    return digit
