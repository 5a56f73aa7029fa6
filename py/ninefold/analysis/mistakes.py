"""What is wrong with a position. No text here gives away a right digit."""

from collections.abc import Sequence

from ninefold.basics.bits import Mask
from ninefold.basics.digits import SYMBOLS, mask_of
from ninefold.basics.words import cell_name, cell_names, digit_names
from ninefold.basics.work import Work
from ninefold.model.desk import Desk
from ninefold.model.puzzle import Position, Puzzle
from ninefold.search import Solver

from .broken_rules import Mistake, broken_rules
from .verdict import verdict_of


def find_mistakes(desk: Desk, position: Position) -> Work[list[Mistake]]:
    """Broken rules, then digits that no solution has. Only a wrong sum may name the same digit twice."""
    puzzle = position.puzzle
    mistakes = broken_rules(desk.layout(puzzle), position)
    entered = {
        cell: digit for cell, digit in enumerate(position.entries) if digit and not puzzle.givens[cell]
    }
    if not entered or (not mistakes and all(position.digits)):
        return mistakes
    named = {cell for mistake in mistakes if mistake.kind in ("repeat", "rule") for cell in mistake.cells}
    claims = {cell: mask_of([digit]) for cell, digit in entered.items() if cell not in named}
    wrong = yield from _false_claims(desk, puzzle, claims)
    for cell in wrong:
        text = (
            f"The {SYMBOLS[entered[cell]]} at {cell_name(puzzle.size, cell)} is wrong. It repeats nothing,"
            " but the puzzle cannot be finished with it there."
        )
        mistakes.append(Mistake("wrong", (cell,), text))
    if not mistakes and (cells := (yield from _clashing_claims(desk, puzzle, claims))):
        text = (
            f"The digits at {cell_names(puzzle.size, cells)} cannot stand together. Each is in one of this"
            " puzzle's solutions, but no solution has them all."
        )
        mistakes.append(Mistake("wrong", cells, text))
    return mistakes


def wrong_entries(desk: Desk, position: Position) -> Work[list[int]]:
    """The cells whose entry no solution has. Of two digits that clash, one may well be right."""
    claims = {cell: mask_of([digit]) for cell, digit in enumerate(position.entries) if digit}
    return _false_claims(desk, position.puzzle, claims)


def marks_lacking_truth(desk: Desk, position: Position) -> Work[list[Mistake]]:
    """Empty cells whose centre marks, or whose candidates not yet removed, fit no solution."""
    puzzle, digits = position.puzzle, position.digits
    marked = {cell: marks for cell, marks in enumerate(position.centre_marks) if marks and not digits[cell]}
    left: dict[int, Mask] = {}
    for cell, digit in position.removed:
        if not digits[cell]:
            left[cell] = left.get(cell, (1 << puzzle.size) - 1) & ~mask_of([digit])
    texts = {}
    for cell in (yield from _false_claims(desk, puzzle, left)):
        texts[cell] = f"The digit that belongs at {cell_name(puzzle.size, cell)} has been ruled out there."
    for cell in (yield from _false_claims(desk, puzzle, marked)):
        texts[cell] = (
            f"The centre marks at {cell_name(puzzle.size, cell)} ({digit_names(marked[cell])})"
            " leave out the digit that belongs there."
        )
    return [Mistake("marks", (cell,), text) for cell, text in sorted(texts.items())]


def _false_claims(desk: Desk, puzzle: Puzzle, claims: dict[int, Mask]) -> Work[list[int]]:
    """The cells whose claim, a mask, no solution meets. With no solution at all, nobody is to blame."""
    if not claims:
        return []
    verdict = yield from verdict_of(desk, puzzle)
    doubted = _unmet(claims, verdict.solutions)
    if verdict.kind != "multiple":
        return list(doubted) if verdict.solutions else []
    solver = Solver(desk.layout(puzzle))
    if not doubted or (yield from _meeting(solver, puzzle, doubted)):
        return []
    false = []
    while doubted:
        cell = next(iter(doubted))
        found = yield from _meeting(solver, puzzle, {cell: doubted.pop(cell)})
        doubted = _unmet(doubted, found)
        if not found:
            false.append(cell)
    return false


def _clashing_claims(desk: Desk, puzzle: Puzzle, claims: dict[int, Mask]) -> Work[tuple[int, ...]]:
    """A minimal set of cells whose claims no one solution meets, if there is such a set."""
    if (yield from verdict_of(desk, puzzle)).kind != "multiple":
        return ()
    solver = Solver(desk.layout(puzzle))
    if (yield from _meeting(solver, puzzle, claims)):
        return ()
    for cell in list(claims):
        others = {other: mask for other, mask in claims.items() if other != cell}
        if not (yield from _meeting(solver, puzzle, others)):
            claims = others
    return tuple(claims)


def _unmet(claims: dict[int, Mask], grids: Sequence[Sequence[int]]) -> dict[int, Mask]:
    return {cell: mask for cell, mask in claims.items() if not mask & mask_of(grid[cell] for grid in grids)}


def _meeting(solver: Solver, puzzle: Puzzle, claims: dict[int, Mask]) -> Work[Sequence[Sequence[int]]]:
    masks = [claims.get(cell, (1 << puzzle.size) - 1) for cell in range(puzzle.size**2)]
    return (yield from solver.solutions(puzzle.givens, 1, masks)) or []
