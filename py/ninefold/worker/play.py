"""What the board asks while a game is played. The first answers need no solver, so it loads late."""

from ninefold.analysis.broken_rules import Mistake, broken_rules, is_complete
from ninefold.basics.digits import SYMBOLS, digits_of, write_digits
from ninefold.basics.inputs import Json
from ninefold.basics.work import Work
from ninefold.model.desk import Desk
from ninefold.model.puzzle import Position, Puzzle
from ninefold.model.puzzle_json import position_from_json

__all__ = ["candidates", "check", "conflicts", "layout", "verdict"]


def layout(desk: Desk, puzzle: Json) -> Json:
    parsed = position_from_json(puzzle).puzzle
    compiled = desk.layout(parsed)
    return {
        "houses": [
            {"kind": house.kind, "name": house.name, "cells": house.cells} for house in compiled.houses
        ],
        "peers": compiled.peers,
        "rules": _statements(parsed),
    }


def conflicts(desk: Desk, position: Json) -> Json:
    parsed = position_from_json(position)
    return _report(desk, parsed, broken_rules(desk.layout(parsed.puzzle), parsed))


def check(desk: Desk, position: Json) -> Work[Json]:
    from ninefold.analysis.mistakes import find_mistakes

    parsed = position_from_json(position)
    return _report(desk, parsed, (yield from find_mistakes(desk, parsed)))


def verdict(desk: Desk, puzzle: Json, budget: int | None = None) -> Work[Json]:
    from ninefold.analysis.verdict import verdict_of

    return (yield from verdict_of(desk, position_from_json(puzzle).puzzle, budget)).to_json()


def candidates(desk: Desk, position: Json) -> Json:
    """For each empty cell, the digits that no peer holds, and that each clue allows beside its own digits."""
    parsed = position_from_json(position)
    compiled, digits = desk.layout(parsed.puzzle), parsed.digits
    masks = compiled.open_digits(digits)
    for clue in compiled.clues.values():
        shown = tuple(1 << digits[cell] >> 1 or compiled.all_digits for cell in clue.cells)
        # A broken clue rules nothing out.
        for cell, mask in zip(clue.cells, clue.limit.narrow(shown) or shown, strict=True):
            masks[cell] &= mask
    return {"candidates": [write_digits(digits_of(mask)) for mask in masks]}


def _report(desk: Desk, position: Position, mistakes: list[Mistake]) -> Json:
    complete = is_complete(desk.layout(position.puzzle), position)
    return {"complete": complete, "mistakes": [each.to_json() for each in mistakes]}


def _statements(puzzle: Puzzle) -> list[str]:
    size = puzzle.size
    span = f"1 to {size}" if size <= 9 else f"1 to 9 and A to {SYMBOLS[size]}"
    area = "outlined region" if puzzle.box is None else f"{puzzle.box[0]}x{puzzle.box[1]} box"
    rules = [f"Fill the grid so that every row, column and {area} holds each of {span} once."]
    if size > 9:
        rules.append(f"The letters A to {SYMBOLS[size]} stand for 10 to {size}.")
    rules += puzzle.statements
    if any(puzzle.givens):
        rules.append("The given digits cannot be changed.")
    return rules
