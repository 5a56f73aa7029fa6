"""What a setter is told about a puzzle, beyond its verdict, and which edits are offered."""

from ninefold.basics.digits import SYMBOLS
from ninefold.basics.grid import Grid
from ninefold.basics.inputs import Json
from ninefold.basics.words import a_digit, capital, cell_names, counted, listing
from ninefold.basics.work import Work
from ninefold.model.desk import Desk
from ninefold.model.puzzle import Puzzle
from ninefold.rules import Cage, Rule

from .ambiguity import Ambiguity, ambiguity
from .clues import ClueList, rule_clues, spare_clues, with_rule
from .conflict import minimal_conflict
from .mends import Mend, Mends, mends, prime_suspect, settling_mends
from .verdict import Verdict, verdict_of

_NAMED_CLUES = 12
_MOST_ADDITIONS = 8
"""Any of dozens of clues may settle a puzzle. This many covers every digit of the likeliest cell."""


def advice_on(desk: Desk, puzzle: Puzzle) -> Work[Json]:
    """`{text, cells, rules, changes, offer, suspects}`: what to mark, and edits to offer, likeliest first.

    The marks are the clues that could go, the cells that are not forced, or the clues that conflict.
    An edit is `{text, digits: [[cell, digit]]}` or `{text, puzzle}`. Where each leaves one solution,
    `offer` introduces them, and `suspects` has the cells that were probably copied wrongly, if any stand out.
    """
    verdict = yield from verdict_of(desk, puzzle)
    advise = {"proper": _on_proper, "multiple": _on_multiple, "none": _on_none}[verdict.kind]
    nothing: Json = {"cells": [], "rules": [], "changes": [], "offer": "", "suspects": []}
    return nothing | (yield from advise(puzzle, verdict))


def _on_proper(puzzle: Puzzle, verdict: Verdict) -> Work[Json]:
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


def _on_multiple(puzzle: Puzzle, verdict: Verdict) -> Work[Json]:
    found = yield from ambiguity(puzzle, verdict.solutions)
    mended = yield from settling_mends(puzzle, found.settling)
    text = f"{'' if found.exact else 'At least '}{len(found.unforced)} cells are not forced"
    text += f", and there are {found.solutions} solutions." if found.solutions else "."
    if not mended:
        nearest = _change(puzzle, Mend((found.clue,)))
        return {"text": f"{text} {_unsettled(puzzle, found)}", "cells": found.unforced, "changes": [nearest]}
    # To add a clue to a puzzle with a typo would keep the typo.
    if all(_adds(puzzle, mend) for mend in mended):
        text += f" {capital(_clue(puzzle, *next(iter(mended)).digits[0]))} would settle it."
    return {"text": text, "cells": found.unforced} | _offers(puzzle, mended)


def _unsettled(puzzle: Puzzle, found: Ambiguity) -> str:
    noun = "given" if puzzle.rules else "clue"
    text = f"No one {noun} would settle it." if found.exact else f"No {noun} was found that would settle it."
    clue = capital(_clue(puzzle, *found.clue))
    if found.left:
        return f"{text} {clue} comes nearest, and leaves {counted(found.left, 'solution')}."
    return f"{text} {clue} rules out the most candidates."


def _on_none(puzzle: Puzzle, verdict: Verdict) -> Work[Json]:
    conflict = yield from minimal_conflict(puzzle, verdict.cells)
    count = len(conflict.cells) + len(conflict.rules)
    if count == 0:
        return {"text": "No clue is to blame."}
    text = f"{counted(count, 'clue')} conflict" if count > 1 else "One clue is impossible"
    text += f": {_names(puzzle, conflict, '', 'and')}." if count <= _NAMED_CLUES else "."
    if count > 1:
        text += " At least one of them is wrong."
        if not conflict.exact:
            text += " A smaller set may conflict too."
    mended = yield from mends(puzzle, conflict)
    return {"text": text} | _marks(puzzle, conflict) | (_offers(puzzle, mended) if mended else {})


def _offers(puzzle: Puzzle, mended: Mends) -> Json:
    surplus = [mend for mend in mended if _adds(puzzle, mend)][_MOST_ADDITIONS:]
    changes = [_change(puzzle, mend) for mend in mended if mend not in surplus]
    suspects = prime_suspect(mended)
    names = cell_names(puzzle.size, suspects) if suspects else ""
    if not suspects:
        check = "If you copied this puzzle, compare it with the original."
    elif _adds(puzzle, next(iter(mended))):
        check = f"If you copied this puzzle, look for a missed clue at {names}."
    else:
        check = f"If you copied this puzzle, check {names} first."
    result = "This change leaves one solution:" if len(changes) == 1 else "Each change leaves one solution:"
    return {"offer": f"{check} {result}", "changes": changes, "suspects": suspects}


def _adds(puzzle: Puzzle, mend: Mend) -> bool:
    return len(mend.cells) == 1 and not puzzle.givens[mend.cells[0]]


def _clue(puzzle: Puzzle, cell: int, digit: int) -> str:
    return f"{a_digit(digit)} at {puzzle.grid.name(cell)}"


def _change(puzzle: Puzzle, mend: Mend) -> Json:
    grid = puzzle.grid
    if not mend.digits:
        text = _rule_change(grid, rule_clues(puzzle)[mend.clue], mend.rule)
        return {"text": text, "puzzle": with_rule(puzzle, mend.clue, mend.rule).to_json()}
    cell, (to, digit) = mend.digits[0][0], mend.digits[-1]
    given = f"the {SYMBOLS[puzzle.givens[cell]]} at {grid.name(cell)}"
    if _adds(puzzle, mend):
        text = f"Put {_clue(puzzle, cell, digit)}"
    elif to != cell and puzzle.givens[to]:
        text = f"Swap {given} with the {SYMBOLS[puzzle.givens[to]]} at {grid.name(to)}"
    elif to != cell:
        text = f"Move {given} to {grid.name(to)}"
    else:
        text = f"Change {given} to {a_digit(digit)}" if digit else f"Remove {given}"
    return {"text": text, "digits": mend.digits}


def _rule_change(grid: Grid, old: Rule, new: Rule | None) -> str:
    if new is None:
        return f"Remove {old.name(grid)}"
    return old.misreadings(grid).get(new) or f"Change {old.name(grid)} to {getattr(new, new.number_field)}"


def _marks(puzzle: Puzzle, clues: ClueList) -> Json:
    rules = rule_clues(puzzle)
    return {"cells": clues.cells, "rules": [rules[index].to_json() for index in clues.rules]}


def _names(puzzle: Puzzle, clues: ClueList, before_sum: str, joiner: str) -> str:
    grid = puzzle.grid
    rules = [
        (before_sum if isinstance(rule, Cage) and rule.sum else "") + rule.name(grid)
        for rule in rule_clues(puzzle)
    ]
    return listing([*map(grid.name, clues.cells), *(rules[index] for index in clues.rules)], joiner)
