"""What the board asks while a game is played. The first answers need no solver, so it loads late."""

from collections.abc import Sequence

from ninefold.analysis.broken_rules import Mistake, broken_rules, clues_broken_by, faults, is_complete
from ninefold.basics.bits import Mask
from ninefold.basics.digits import SYMBOLS, digits_of, write_digits
from ninefold.basics.inputs import Json
from ninefold.basics.work import Work
from ninefold.model.desk import Desk
from ninefold.model.layout import Layout
from ninefold.model.puzzle import Position, Puzzle
from ninefold.model.puzzle_json import position_from_json

__all__ = ["candidates", "check", "conflicts", "layout", "singles", "verdict"]


def layout(desk: Desk, puzzle: Json) -> Json:
    parsed = position_from_json(puzzle).puzzle
    compiled, rules = desk.layout(parsed), _statements(parsed)
    return {
        "houses": [
            {"kind": house.kind, "name": house.name, "cells": house.cells} for house in compiled.houses
        ],
        "peers": compiled.peers,
        "rules": rules,
        "stated": [[rules.index(text) for text in rule.statements(parsed.grid)] for rule in parsed.all_rules],
    }


def conflicts(desk: Desk, position: Json) -> Json:
    """Each mistake also has `rules`, the clues to mark with its cells."""
    parsed = position_from_json(position)
    compiled = desk.layout(parsed.puzzle)
    mistakes = broken_rules(compiled, parsed)
    report = _report(desk, parsed, mistakes)
    for mistake, rules in zip(report["mistakes"], clues_broken_by(compiled, parsed, mistakes), strict=True):
        mistake["rules"] = rules
    return report


def check(desk: Desk, position: Json) -> Work[Json]:
    from ninefold.analysis.mistakes import find_mistakes

    parsed = position_from_json(position)
    return _report(desk, parsed, (yield from find_mistakes(desk, parsed)))


def verdict(desk: Desk, puzzle: Json, budget: int | None = None) -> Work[Json]:
    from ninefold.analysis.verdict import verdict_of

    return (yield from verdict_of(desk, position_from_json(puzzle).puzzle, budget)).to_json()


def candidates(desk: Desk, position: Json) -> Json:
    parsed = position_from_json(position)
    masks = _open_masks(desk.layout(parsed.puzzle), parsed.digits)
    return {"candidates": [write_digits(digits_of(mask)) for mask in masks]}


def singles(desk: Desk, position: Json) -> Work[Json]:
    """The digits that finish the grid, if singles alone find them, and whether it is time to offer them.

    Where the whole puzzle is singles they are its point, so the offer waits for the last few cells.
    """
    parsed = position_from_json(position)
    compiled = desk.layout(parsed.puzzle)
    finished = yield from _finished_by_singles(compiled, parsed.digits)
    place = [[cell, digit] for cell, digit in enumerate(finished) if not parsed.digits[cell]]
    early = len(place) > compiled.size and (yield from _finished_by_singles(compiled, parsed.puzzle.givens))
    return {"place": place, "due": len(place) > 1 and not early}


def _open_masks(compiled: Layout, digits: Sequence[int]) -> list[Mask]:
    """For each empty cell, the digits that no peer holds, and that each clue allows beside its own digits."""
    masks = compiled.open_digits(digits)
    for clue in compiled.clues.values():
        shown = tuple(1 << digits[cell] >> 1 or compiled.all_digits for cell in clue.cells)
        # A broken clue rules nothing out.
        for cell, mask in zip(clue.cells, clue.limit.narrow(shown) or shown, strict=True):
            masks[cell] &= mask
    return masks


def _finished_by_singles(compiled: Layout, digits: Sequence[int]) -> Work[Sequence[int]]:
    """The full grid, if singles among the notes that we would fill in lead to one. Otherwise nothing."""
    from ninefold.search.cover import cover_of
    from ninefold.search.singles import singles_of

    cover = cover_of(compiled, False)
    while not all(digits):
        yield None
        notes = _open_masks(compiled, digits)
        masks = [compiled.all_digits if digit else mask for digit, mask in zip(digits, notes, strict=True)]
        state = singles_of(cover)(*cover.start(digits, masks), 0)[0]
        further = [mask.bit_length() if mask.bit_count() == 1 else 0 for mask in cover.masks(state)]
        if further.count(0) >= digits.count(0):
            return ()
        digits = further
    return () if faults(compiled, digits) else digits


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
