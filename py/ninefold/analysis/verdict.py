"""Whether a puzzle has one solution, several or none, in words."""

from dataclasses import dataclass, replace
from typing import Literal

from ninefold.basics.bits import Cells, Digits
from ninefold.basics.digits import SYMBOLS, write_digits
from ninefold.basics.inputs import Json
from ninefold.basics.words import cell_name, cell_names, counted
from ninefold.basics.work import Work
from ninefold.model.desk import Desk
from ninefold.model.puzzle import Puzzle
from ninefold.search import Solver
from ninefold.search.spreads import spreads_rule_out

from .clash import GLANCE, IMPOSSIBLE_REGIONS, find_clash

FEWEST_CLUES = 17
"""Below this, no classic 9x9 has just one solution."""

_NAMED_CELLS = 8
_NO_SOLUTION = "This puzzle has no solution."


@dataclass(frozen=True)
class Verdict:
    kind: Literal["proper", "multiple", "none", "unknown"]
    solutions: tuple[Digits, ...]
    message: str
    cells: Cells = ()
    """Where two solutions differ, or the givens that clash."""

    def to_json(self) -> Json:
        return {
            "verdict": self.kind,
            "solutions": [write_digits(grid) for grid in self.solutions],
            "message": self.message,
            "cells": list(self.cells),
        }


def verdict_of(desk: Desk, puzzle: Puzzle, budget: int | None = None) -> Work[Verdict]:
    """The verdict, which is "unknown" only if it takes more than `budget` guesses."""
    shared = desk.shared(_judge, puzzle)
    if budget is not None and not shared.answer:
        verdict = yield from _judge(desk, puzzle, budget)
        if verdict.kind == "unknown":
            return verdict
        shared.answer.append(verdict)
    return (yield from shared.wait())


def _judge(desk: Desk, puzzle: Puzzle, budget: int | None = None) -> Work[Verdict]:
    layout = desk.layout(puzzle)
    solver = Solver(layout)
    found = None
    if puzzle.regions:
        # A search that stalls is most often on impossible regions, which are far quicker to test alone.
        glance = GLANCE if budget is None else min(GLANCE, budget)
        found = yield from solver.solutions(puzzle.givens, 2, budget=glance)
        if not found:
            fillings = yield from _fill_houses(desk, puzzle, budget if found is None else GLANCE)
            if fillings == []:
                return Verdict("none", (), f"{_NO_SOLUTION} {IMPOSSIBLE_REGIONS}")
            if fillings and not (puzzle.cages or puzzle.rules or any(puzzle.givens)):
                found = [fillings[0], tuple({1: 2, 2: 1}.get(digit, digit) for digit in fillings[0])]
    if found is None:
        found = yield from solver.solutions(puzzle.givens, 2, budget=budget)
    if found is None:
        return Verdict("unknown", (), "It is not known yet whether this puzzle has exactly one solution.")
    if not found:
        cells, reason = yield from find_clash(layout, puzzle, solver)
        return Verdict("none", (), f"{_NO_SOLUTION} {reason}", cells)
    if len(found) == 1:
        return Verdict("proper", (found[0],), "This puzzle has exactly one solution.")
    return _ambiguous(puzzle, *found)


def _fill_houses(desk: Desk, puzzle: Puzzle, budget: int | None) -> Work[list[Digits] | None]:
    """Any filling of the houses alone. They do not care which digit is which, so row 1 is fixed."""
    size, bare = puzzle.size, desk.layout(replace(puzzle, cages=(), rules=()))
    solver, first_row = Solver(bare), (*range(1, size + 1), *[0] * (size * size - size))
    found = yield from solver.solutions(first_row, 1, budget=GLANCE)
    if found is not None:
        return found
    if (yield from spreads_rule_out(bare)):
        return []
    return (yield from solver.solutions(first_row, 1, budget=budget))


def _ambiguous(puzzle: Puzzle, first: Digits, second: Digits) -> Verdict:
    size = puzzle.size
    cells = tuple(cell for cell in range(size * size) if first[cell] != second[cell])
    message = "This puzzle has more than one solution. "
    if len(cells) <= _NAMED_CELLS:
        message += f"Two of them differ only at {cell_names(size, cells)}."
    else:
        either = " or ".join(SYMBOLS[digit] for digit in sorted((first[cells[0]], second[cells[0]])))
        message += f"Two of them differ in {len(cells)} cells: {cell_name(size, cells[0])} can be {either}."
    return Verdict("multiple", (first, second), message + _too_few_clues(puzzle), cells)


def _too_few_clues(puzzle: Puzzle) -> str:
    clues = sum(map(bool, puzzle.givens))
    if not puzzle.is_classic or clues >= FEWEST_CLUES:
        return ""
    return (
        f" It has {counted(clues, 'clue') if clues else 'no clues'}, and a classic 9x9 needs at least"
        f" {FEWEST_CLUES}: an exhaustive computer search has shown that fewer never fix a single solution."
    )
