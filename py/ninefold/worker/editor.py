"""What the editor asks once it has a verdict."""

from ninefold.analysis.ambiguity import ambiguity
from ninefold.analysis.clues import ClueList, spare_clues
from ninefold.analysis.conflict import Mend, mends, minimal_conflict
from ninefold.analysis.verdict import Verdict, verdict_of
from ninefold.basics.digits import SYMBOLS
from ninefold.basics.inputs import Json
from ninefold.basics.words import a_digit, cell_name, counted, listing, sentence_case
from ninefold.basics.work import Work
from ninefold.model.desk import Desk
from ninefold.model.puzzle import Puzzle
from ninefold.model.puzzle_json import position_from_json

__all__ = ["advice"]


_NAMED_CLUES = 12
_MOST_CHANGES = 6


def advice(desk: Desk, puzzle: Json) -> Work[Json]:
    """`{text, cells, cages, changes}`: what to mark, and edits to offer.

    The marks are the clues that could go, the cells that are not forced, or the clues that conflict.
    An edit is `{text, digits: [[cell, digit]]}` or `{text, cage, sum}`.
    """
    parsed = position_from_json(puzzle).puzzle
    verdict = yield from verdict_of(desk, parsed)
    advise = {"proper": _on_proper, "multiple": _on_multiple, "none": _on_none}[verdict.kind]
    return {"cells": [], "cages": [], "changes": []} | (yield from advise(desk, parsed, verdict))


def _on_proper(desk: Desk, puzzle: Puzzle, verdict: Verdict) -> Work[Json]:
    spare = yield from spare_clues(puzzle, verdict.solutions[0])
    count = len(spare.cells) + len(spare.rules)
    names = _names(puzzle, spare, "the sum of ", "or")
    if count == 0:
        text = "Every clue is needed." if spare.exact else "No clue was found that could go."
    elif count == 1:
        text = f"One clue could go, and the solution would still be the only one: {names}."
    else:
        text = f"Any one of {count} clues could go, and the solution would still be the only one"
        text += f": {names}." if count <= _NAMED_CLUES else "."
    if not spare.exact:
        text += " Some clues took too long to test."
    return {"text": text} | _marks(puzzle, spare)


def _on_multiple(desk: Desk, puzzle: Puzzle, verdict: Verdict) -> Work[Json]:
    found = yield from ambiguity(puzzle, verdict.solutions)
    cell, digit = found.clue
    clue = f"{a_digit(digit)} at {cell_name(puzzle.size, cell)}"
    text = f"{'' if found.exact else 'At least '}{len(found.unforced)} cells are not forced"
    text += f", and there are {found.solutions} solutions." if found.solutions else "."
    if found.left == 1:
        text += f" {sentence_case(clue)} would settle it."
    else:
        text += " No one clue would settle it." if found.exact else " No clue was found that would settle it."
        nearest = (
            f"comes nearest, and leaves {found.left} solutions"
            if found.left
            else "rules out the most candidates"
        )
        text += f" {sentence_case(clue)} {nearest}."
    change = {"text": f"Put {clue}", "digits": [found.clue]}
    return {"text": text, "cells": found.unforced, "changes": [change]}


def _on_none(desk: Desk, puzzle: Puzzle, verdict: Verdict) -> Work[Json]:
    conflict = yield from minimal_conflict(desk, puzzle, verdict.cells)
    count = len(conflict.cells) + len(conflict.rules)
    if count == 0:
        return {"text": "No clue is to blame."}
    text = f"{counted(count, 'clue')} conflict" if count > 1 else "One clue is impossible"
    text += f": {_names(puzzle, conflict, '', 'and')}." if count <= _NAMED_CLUES else "."
    if count > 1:
        text += " At least one of them is wrong."
        if not conflict.exact:
            text += " A smaller set may conflict too."
    changes = [_change(puzzle, mend) for mend in (yield from mends(puzzle, conflict))[:_MOST_CHANGES]]
    if changes:
        text += (
            f" {'This change' if len(changes) == 1 else 'Each of these changes'} would leave one solution."
        )
    return {"text": text, "changes": changes} | _marks(puzzle, conflict)


def _change(puzzle: Puzzle, mend: Mend) -> Json:
    grid = puzzle.grid
    if not mend.digits:
        text = f"Change {puzzle.cages[mend.cage].name(grid)} to {mend.total}"
        return {"text": text, "cage": mend.cage, "sum": mend.total}
    cell, (to, digit) = mend.digits[0][0], mend.digits[-1]
    given = f"the {SYMBOLS[puzzle.givens[cell]]} at {grid.name(cell)}"
    if to != cell:
        text = f"Move {given} to {grid.name(to)}"
    else:
        text = f"Change {given} to {a_digit(digit)}" if digit else f"Remove {given}"
    return {"text": text, "digits": mend.digits}


def _marks(puzzle: Puzzle, clues: ClueList) -> Json:
    return {"cells": clues.cells, "cages": tuple(index for index in clues.rules if index < len(puzzle.cages))}


def _names(puzzle: Puzzle, clues: ClueList, before_cage: str, joiner: str) -> str:
    grid = puzzle.grid
    rules = [before_cage + cage.name(grid) for cage in puzzle.cages] + [
        rule.name(grid) for rule in puzzle.rules
    ]
    return listing([*map(grid.name, clues.cells), *(rules[index] for index in clues.rules)], joiner)
