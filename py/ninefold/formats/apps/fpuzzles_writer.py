"""A puzzle as f-puzzles data, for SudokuPad to draw."""

import json
from collections.abc import Iterator
from dataclasses import replace

from ninefold.basics.grid import diagonals_of
from ninefold.basics.inputs import InputError, Json
from ninefold.model.puzzle import Puzzle

from . import lzstring
from .fpuzzles_keys import DOTS, KINDS, LINES, OUTSIDE, OWN, SLANTS, SWITCHES, name_at, names_of
from .fpuzzles_rules import unmarked_rules
from .payloads import assemble
from .shapes import box_numbers, usual_boxes
from .variants import line_rule

_KEYS = {kind: key for key, kind in KINDS.items()} | {"x": "xv", "v": "xv"}
_UNMARKED = ("non-consecutive", "all-given")

_PENS = {
    "whisper": ("Green", "#60C060"),
    "renban": ("Purple", "#C060C0"),
    "region-sum": ("Blue", "#2ECBFF"),
    "entropic": ("Peach", "#FFCCAA"),
    "modular": ("Teal", "#33BBAA"),
}
"""SudokuPad knows nothing of these kinds, so each comes with a drawn twin. So do those below."""
_OTHER_WHISPERS = (("Orange", "#FF9A00"), ("Red", "#E05050"), ("Yellow", "#E8D020"), ("Brown", "#A07040"))
_FRAMES = {"x-sum": ("Circled numbers", "\u25ef"), "skyscraper": ("Boxed numbers", "\u25af")}
_ANGLES = {(0, 1): 0, (1, 0): 90, (0, -1): 180, (-1, 0): 270}


def write_fpuzzles(puzzle: Puzzle) -> str:
    size = puzzle.size
    labels = box_numbers(size, puzzle.box[0]) if puzzle.box else list(puzzle.regions or ())
    names = sorted(set(labels))
    cells = [
        ({"value": given, "given": True} if given else {})
        | ({} if names.index(label) == box else {"region": names.index(label)})
        for given, label, box in zip(puzzle.givens, labels, usual_boxes(size), strict=True)
    ]
    cages = [
        {"cells": names_of(size, sorted(cage.cells))} | ({"value": str(cage.sum)} if cage.sum else {})
        for cage in puzzle.cages
    ]
    # Regions that are boxes read back as boxes, so the words must call them that.
    shape = assemble(size, labels, [], givens=[0] * size**2).puzzle
    puzzle = replace(puzzle, box=shape.box, regions=shape.regions)
    # The setter's words may leave a rule out, or give its line another colour.
    ours = rules_in_words(puzzle) if puzzle.rules or not puzzle.rules_text else ""
    data = {
        "size": size,
        "title": puzzle.title,
        "author": puzzle.author,
        "ruleset": "\n\n".join(filter(None, [puzzle.rules_text, ours])),
        "grid": [cells[start : start + size] for start in range(0, size**2, size)],
        "diagonal+": puzzle.diagonals,
        "diagonal-": puzzle.diagonals,
        "killercage": cages,
    } | _write_rules(puzzle)
    filled = {key: value for key, value in data.items() if value}
    return lzstring.compress(json.dumps(filled, separators=(",", ":")))


def rules_in_words(puzzle: Puzzle) -> str:
    """The same text however the rules are ordered, so that the reader can tell it from a setter's own."""
    area = "box" if puzzle.box else "region"
    sentences = [f"Place 1 to {puzzle.size} once in each row, column and {area}."]
    if puzzle.diagonals:
        sentences.append("Digits do not repeat on the two marked diagonals.")
    if puzzle.cages:
        sentences.append("Digits in a cage do not repeat, and add up to its total, if given.")
    others = set()
    for rule in puzzle.rules:
        pen, frame = _pen(puzzle, rule.to_json()), _FRAMES.get(rule.kind)
        look = f"{pen[0]} lines: " if pen else f"{frame[0]}: " if frame else ""
        others.add(look + " ".join(rule.statements(puzzle.grid)))
    return "\n".join([" ".join(sentences), *sorted(others)])


def _write_rules(puzzle: Puzzle) -> Json:
    rules = [rule.to_json() for rule in puzzle.rules]
    data = _switches(puzzle, rules)
    for rule, each in zip(rules, puzzle.rules, strict=True):
        for key, clue in (*_clues(puzzle, rule, each.title), *_twins(puzzle, rule)):
            if clue is True:
                data[key] = True
            else:
                data.setdefault(key, []).append(clue)
    return data


def _switches(puzzle: Puzzle, rules: list[Json]) -> Json:
    """The rules about unmarked neighbours: f-puzzles' own switches, if those would mean just the same."""
    wanted = [rule for rule in rules if rule["kind"] in _UNMARKED]
    given = {kind for rule in wanted for kind in rule.get("of", ["white-dot"])}
    negative = [key for key, kind in (("ratio", "black-dot"), ("xv", "x")) if kind in given]
    meant, lacking = unmarked_rules(puzzle.size, rules, "white-dot" in given, negative)
    if lacking or len(meant) != len(wanted) or any(rule not in wanted for rule in meant):
        return {OWN: wanted}
    return {"nonconsecutive": "white-dot" in given, "negative": negative}


def _clues(puzzle: Puzzle, rule: Json, title: str) -> Iterator[tuple[str, object]]:
    """Each key that the rule goes under, with what goes there."""
    size, kind, cells = puzzle.size, rule["kind"], rule.get("cells", [])
    key, names = _KEYS.get(kind, OWN), names_of(size, cells)
    value = next(
        ({"value": str(rule[each])} for each in ("value", "gap", "sum", "count") if each in rule), {}
    )
    if kind in _UNMARKED:
        return
    if key in SWITCHES:
        yield key, True
    elif key in LINES:
        path = _path(rule)
        is_exact = path[1:] and line_rule(puzzle.grid, kind, path)["cells"] == cells
        yield (key, {"lines": [names_of(size, path)]} | value) if is_exact else (OWN, rule)
    elif key in OUTSIDE:
        name, way = _outside_place(puzzle, rule)
        slant = [{"cells": names, "direction": each} for each in SLANTS if SLANTS[each] == way]
        yield key, {"cell": name} | (slant[0] if slant else {}) | value
    elif key in DOTS or key == "xv":
        yield key, {"cells": names} | (value if key in DOTS else {"value": kind.upper()})
    elif key in ("odd", "even"):
        yield from ((key, {"cell": name}) for name in names)
    elif key == "arrow" and cells[0] not in rule["circle"]:
        start = min(rule["circle"], key=lambda cell: sum(map(abs, puzzle.grid.offset(cell, cells[0]))))
        yield key, {"lines": [names_of(size, [start, *cells])], "cells": names_of(size, rule["circle"])}
    elif key == "quadruple":
        yield key, {"cells": names, "values": rule["digits"]}
    elif key == "extraregion":
        regions = [each.own_cells for each in puzzle.rules if each.kind == kind]
        drawn = [(name, line) for name, line in zip("-+", diagonals_of(size), strict=True) if line in regions]
        is_diagonal = len(drawn) == 1 and drawn[0][1] == tuple(cells) and not puzzle.diagonals
        yield (f"diagonal{drawn[0][0]}", True) if is_diagonal else (key, {"cells": names})
    elif kind == "greater-than":
        yield OWN, rule
    else:
        raise InputError(f"A SudokuPad link cannot hold {title}{' like these' * (key != OWN)}.")


def _twins(puzzle: Puzzle, rule: Json) -> Iterator[tuple[str, object]]:
    size, kind = puzzle.size, rule["kind"]
    mark = {"fromConstraint": kind}
    text = {"fontC": "#000000", "size": 0.7} | mark
    if pen := _pen(puzzle, rule):
        yield "line", {"lines": [names_of(size, _path(rule))], "outlineC": pen[1], "width": 0.3} | mark
    elif kind in _FRAMES:
        text |= {"cells": [_outside_place(puzzle, rule)[0]]}
        yield "text", text | {"value": _FRAMES[kind][1], "size": 1.2}
        yield "text", text | {"value": str(rule.get("sum") or rule["count"])}
    elif kind == "greater-than":
        angle = _ANGLES[puzzle.grid.offset(*rule["cells"])]
        yield "text", text | {"cells": names_of(size, rule["cells"]), "value": ">", "angle": angle}


def _pen(puzzle: Puzzle, rule: Json) -> tuple[str, str] | None:
    """A line's colour, in a word and as ink. Whispers with an unusual gap have one for each gap."""
    usual = (puzzle.size + 1) // 2
    if rule.get("gap", usual) == usual:
        return _PENS.get(rule["kind"])
    gaps = sorted({each.to_json().get("gap", usual) for each in puzzle.rules} - {usual})
    if len(gaps) > len(_OTHER_WHISPERS):
        raise InputError("A SudokuPad link cannot hold whisper lines with so many different gaps.")
    return _OTHER_WHISPERS[gaps.index(rule["gap"])]


def _path(rule: Json) -> list[int]:
    """The cells that a line is drawn through."""
    cells: list[int] = rule["cells"]
    is_closed = rule["kind"] in ("entropic", "modular") and len(cells) > 3 and cells[:2] == cells[-2:]
    return cells[:-1] if is_closed else cells


def _outside_place(puzzle: Puzzle, rule: Json) -> tuple[str, tuple[int, int]]:
    """Where a clue stands, and which way it looks."""
    cells = rule["cells"]
    row, column = divmod(cells[0], puzzle.size)
    # A diagonal of one cell cuts across a corner.
    down, across = puzzle.grid.offset(*cells[:2]) if cells[1:] else (-1 if row else 1, 1 if column else -1)
    return name_at(row - down, column - across), (down, across)
