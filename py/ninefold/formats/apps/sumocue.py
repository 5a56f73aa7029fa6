"""SumoCue's one-line Killers and jigsaws."""

import re
from contextlib import suppress

from ninefold.basics.inputs import InputError, quoted
from ninefold.basics.words import counted
from ninefold.formats.outcome import Assumed, Question
from ninefold.model.puzzle import Cage, Position, Puzzle

from .shapes import groups_of

SUMOCUE = re.compile(r"SumoCueV1(D?)")
_ENTRY = re.compile(r"([=+])([0-9]{1,2})(?:J([0-8]))?")


def read_sumocue(text: str, assumed: Assumed) -> Position:
    """`=n` starts a cage with sum n, `+n` joins one, and `Jn` names a jigsaw region."""
    head = SUMOCUE.match(text)
    assert head
    entries = _ENTRY.findall(text)
    if stray := _ENTRY.sub("", text[head.end() :]):
        raise InputError(f"This SumoCue string has {quoted(stray)}, which is not part of a cell.")
    if len(entries) != 81:
        raise InputError(f"This SumoCue string has {counted(len(entries), 'cell')}, but needs 81.")
    regions = tuple(int(region) for _, _, region in entries if region) or None
    numbers = tuple(int(number) for _, number, _ in entries)
    heads = [cell for cell, entry in enumerate(entries) if entry[0] == "="]
    if len(heads) == 81:
        return Position(Puzzle(9, numbers, None, regions, bool(head[1])))

    # No description says whether an id counts cages or cells, so both are tried.
    puzzles = {}
    for answer, head_of in (
        ("ids-count-cages", dict(enumerate(heads))),
        ("ids-count-cells", {h: h for h in heads}),
    ):
        with suppress(KeyError, InputError):
            groups = groups_of([cell if cell in heads else head_of[numbers[cell]] for cell in range(81)])
            sums = [next(numbers[cell] for cell in cells if cell in heads) for cells in groups]
            cages = tuple(Cage(total, cells) for total, cells in zip(sums, groups, strict=True) if total)
            puzzles[answer] = Puzzle(9, (0,) * 81, None, regions, bool(head[1]), cages)
    chosen = [puzzles[answer] for answer in puzzles if answer in assumed] or list(puzzles.values())
    if not chosen:
        raise InputError("The cells of this SumoCue string do not join into cages that can make their sums.")
    if chosen[0] != chosen[-1]:
        raise Question("The cages of this SumoCue string can be read in two ways.", *puzzles)
    return Position(chosen[0])
