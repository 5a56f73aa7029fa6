"""What the board asks while a game is played. The first answers need no solver, so it loads late."""

from ninefold.analysis.broken_rules import broken_rules, cage_digits, is_complete, open_digits
from ninefold.basics.digits import SYMBOLS, digits_of, write_digits
from ninefold.basics.inputs import Json
from ninefold.basics.work import Work
from ninefold.model.layout import layout_of
from ninefold.model.puzzle import Puzzle
from ninefold.model.puzzle_json import position_from_json

__all__ = ["candidates", "check", "conflicts", "layout", "verdict"]


def layout(puzzle: Json) -> Json:
    parsed = position_from_json(puzzle).puzzle
    compiled = layout_of(parsed)
    return {
        "houses": [
            {"kind": house.kind, "name": house.name, "cells": house.cells} for house in compiled.houses
        ],
        "peers": compiled.peers,
        "rules": _rules(parsed),
    }


def conflicts(position: Json) -> Json:
    parsed = position_from_json(position)
    return {"complete": is_complete(parsed), "mistakes": [each.to_json() for each in broken_rules(parsed)]}


def check(position: Json) -> Work[Json]:
    from ninefold.analysis.mistakes import find_mistakes

    parsed = position_from_json(position)
    mistakes = yield from find_mistakes(parsed)
    return {"complete": is_complete(parsed), "mistakes": [each.to_json() for each in mistakes]}


def verdict(puzzle: Json, budget: int | None = None) -> Work[Json]:
    from ninefold.analysis.verdict import verdict_of

    return (yield from verdict_of(position_from_json(puzzle).puzzle, budget)).to_json()


def candidates(position: Json) -> Json:
    """For each empty cell, the digits that none of its peers holds, and that its cage's sum allows."""
    parsed = position_from_json(position)
    board = layout_of(parsed.puzzle), parsed.digits
    pairs = zip(open_digits(*board), cage_digits(*board), strict=True)
    return {"candidates": [write_digits(digits_of(by_peers & by_sum)) for by_peers, by_sum in pairs]}


def _rules(puzzle: Puzzle) -> list[str]:
    size = puzzle.size
    span = f"1 to {size}" if size <= 9 else f"1 to 9 and A to {SYMBOLS[size]}"
    area = "outlined region" if puzzle.box is None else f"{puzzle.box[0]}x{puzzle.box[1]} box"
    rules = [f"Fill the grid so that every row, column and {area} holds each of {span} once."]
    if size > 9:
        rules.append(f"The letters A to {SYMBOLS[size]} stand for 10 to {size}.")
    if puzzle.diagonals:
        rules.append("Each of the two marked diagonals also holds every digit once.")
    if any(cage.sum is not None for cage in puzzle.cages):
        rules.append("The digits in a dashed cage add up to the small number in its corner.")
    if puzzle.cages:
        rules.append("No digit repeats within a cage.")
    if any(puzzle.givens):
        rules.append("The given digits cannot be changed.")
    return rules
