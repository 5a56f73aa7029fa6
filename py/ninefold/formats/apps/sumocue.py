"""SumoCue's one-line Killers and jigsaws."""

import re
from contextlib import suppress

from ninefold.basics.inputs import InputError, quoted
from ninefold.formats.outcome import Assumed, Question
from ninefold.model.puzzle import Position, Puzzle

from .shapes import cages_of, check_count

CODE = re.compile(r"SumoCueV1(D?)")
_ENTRY = re.compile(r"([=+])([0-9]{1,2})(?:J([0-8]))?")


def read_sumocue(head: re.Match[str], assumed: Assumed) -> Position:
    """`=n` starts a cage with sum n, `+n` joins one, and `Jn` names a jigsaw region."""
    text = head.string[head.end() :]
    entries = _ENTRY.findall(text)
    if stray := _ENTRY.sub("", text):
        raise InputError(f"This SumoCue string has {quoted(stray)}, which is not part of a cell.")
    check_count("SumoCue string", len(entries))
    regions = tuple(int(region) for _, _, region in entries if region) or None
    numbers = tuple(int(number) for _, number, _ in entries)
    heads = [cell for cell, entry in enumerate(entries) if entry[0] == "="]
    if len(heads) == 81:
        return Position(Puzzle(9, numbers, None, regions, bool(head[1])))

    # No description says whether an id counts cages or cells, so both are tried.
    readings = {"ids-count-cages": dict(enumerate(heads)), "ids-count-cells": {cell: cell for cell in heads}}
    sums = [numbers[cell] if cell in heads else 0 for cell in range(81)]
    puzzles = {}
    for answer, head_of in readings.items():
        with suppress(KeyError, InputError):
            labels = [cell if cell in heads else head_of[numbers[cell]] for cell in range(81)]
            cages = cages_of(labels, lambda cells: max(sums[cell] for cell in cells))
            puzzles[answer] = Puzzle(9, (0,) * 81, None, regions, bool(head[1]), cages)
    chosen = [puzzles[answer] for answer in puzzles if answer in assumed] or list(puzzles.values())
    if not chosen:
        raise InputError("The cells of this SumoCue string do not join into cages that can make their sums.")
    if chosen[0] != chosen[-1]:
        raise Question("The cages of this SumoCue string can be read in two ways.", *puzzles)
    return Position(chosen[0])
