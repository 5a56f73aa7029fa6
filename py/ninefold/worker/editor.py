"""What the editor asks once it has a verdict."""

from random import Random
from time import perf_counter

from ninefold.analysis.ambiguity import Ambiguity, ambiguity
from ninefold.analysis.clues import ClueList, patience, rule_clues, spare_clues, with_rule
from ninefold.analysis.conflict import minimal_conflict
from ninefold.analysis.mends import Mend, Mends, mends, prime_suspect, settling_mends
from ninefold.analysis.possible import Survey
from ninefold.analysis.settling import settling_givens
from ninefold.analysis.verdict import Verdict, verdict_of
from ninefold.basics.digits import SYMBOLS, write_digits
from ninefold.basics.grid import Grid
from ninefold.basics.inputs import InputError, Json
from ninefold.basics.words import a_digit, capital, cell_names, counted, listing
from ninefold.basics.work import Work
from ninefold.model.desk import Desk
from ninefold.model.puzzle import Puzzle
from ninefold.model.puzzle_json import position_from_json
from ninefold.rules import Cage, Rule, rule_from_json
from ninefold.search import Solver

__all__ = ["advice", "malformed", "possible", "settle"]

_ROUND_SECONDS = 0.2
_KIND_WORDS = {"white-dot": "white", "black-dot": "black", "x": "an X", "v": "a V"}
_NAMED_CLUES = 12
_MOST_ADDITIONS = 8
"""Any of dozens of clues may settle a puzzle. This many covers every digit of the likeliest cell."""


def advice(desk: Desk, puzzle: Json) -> Work[Json]:
    """`{text, cells, rules, changes, offer, suspects}`: what to mark, and edits to offer, likeliest first.

    The marks are the clues that could go, the cells that are not forced, or the clues that conflict.
    An edit is `{text, digits: [[cell, digit]]}` or `{text, puzzle}`. Where each leaves one solution,
    `offer` introduces them, and `suspects` has the cells that were probably copied wrongly, if any stand out.
    """
    parsed = position_from_json(puzzle).puzzle
    verdict = yield from verdict_of(desk, parsed)
    advise = {"proper": _on_proper, "multiple": _on_multiple, "none": _on_none}[verdict.kind]
    nothing: Json = {"cells": [], "rules": [], "changes": [], "offer": "", "suspects": []}
    return nothing | (yield from advise(desk, parsed, verdict))


def malformed(desk: Desk, puzzle: Json) -> list[Json]:
    """`{rule, text}` for each of `rules` that has no meaning, named by its place and not by its number."""
    grid, found = Grid(puzzle["size"], puzzle.get("box"), puzzle.get("regions")), []
    for data in puzzle.get("rules", ()):
        cells = data.get("circle") or data.get("cells")
        label = f"The clue at {grid.name(cells[0])}" if cells else "A rule"
        try:
            rule_from_json(data, label).check(grid, label)
        except InputError as error:
            found.append({"rule": data, "text": str(error)})
    return found


def possible(desk: Desk, puzzle: Json, survey: Json | None = None) -> Work[Json]:
    """A `Survey`, a little further on than the last. Ask again with it until no digit is open."""
    parsed = position_from_json(puzzle).puzzle
    solver, nothing = Solver(desk.layout(parsed)), [0] * len(parsed.givens)
    if survey:
        known = Survey(**survey)
    else:
        verdict = yield from verdict_of(desk, parsed)
        masks = solver.candidates(parsed.givens) if verdict.kind == "multiple" else None
        known = Survey(nothing[:], masks or nothing)
        known.note(verdict.solutions)
        if masks:
            yield from known.note_images(solver, parsed.size, verdict.solutions[0])
    deadline = perf_counter() + _ROUND_SECONDS
    while any(known.open) and perf_counter() < deadline:
        yield from known.ask(solver, parsed.size)
        yield None
    return vars(known)


def settle(desk: Desk, puzzle: Json, orbits: list[list[int]], seed: int) -> Work[str]:
    """Givens that leave one solution, for a puzzle that has several. See `settling_givens`."""
    parsed, rng = position_from_json(puzzle).puzzle, Random(seed)
    solver = Solver(desk.layout(parsed))
    grids = yield from solver.solutions(parsed.givens, 1, budget=patience(parsed), rng=rng)
    if not (found := grids or (yield from verdict_of(desk, parsed)).solutions):
        raise InputError("No givens can settle a puzzle that has no solution.")
    return write_digits((yield from settling_givens(solver, parsed.givens, found[0], orbits, rng)))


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


def _on_none(desk: Desk, puzzle: Puzzle, verdict: Verdict) -> Work[Json]:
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
    if new.own_cells != old.own_cells:
        return f"Turn {old.name(grid)} round"
    data = new.to_json()
    meant = data.get("sum", data.get("count", _KIND_WORDS.get(new.kind, new.kind)))
    return f"Change {old.name(grid)} to {meant}"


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
