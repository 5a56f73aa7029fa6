"""Whether a puzzle has one solution, several or none, in words."""

from dataclasses import dataclass, replace
from typing import Literal

from ninefold.basics.bits import Cells, Digits
from ninefold.basics.digits import SYMBOLS, write_digits
from ninefold.basics.inputs import Json
from ninefold.basics.words import cell_name, cell_names, counted
from ninefold.basics.work import Work
from ninefold.model.desk import Desk
from ninefold.model.layout import Layout
from ninefold.model.puzzle import Puzzle
from ninefold.search import Solver
from ninefold.search.spreads import spreads_rule_out

from .clash import GLANCE, IMPOSSIBLE_REGIONS, clashing_rules, find_clash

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

    def __repr__(self) -> str:
        return f"<Verdict {self.kind}, {counted(len(self.solutions), 'solution')}>"

    def __str__(self) -> str:
        from ninefold.display.results import tell_verdict

        return tell_verdict(self)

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
    if puzzle.regions or puzzle.rules:
        # A search that stalls is most often on the groups, which are far quicker to fill alone.
        glance = GLANCE if budget is None else min(GLANCE, budget)
        found = yield from solver.solutions(puzzle.givens, 2, budget=glance)
        if not found:
            limited = {clue.rule for clue in layout.clues.values()}
            bare = replace(
                puzzle, cages=(), rules=tuple(each for each in puzzle.rules if each not in limited)
            )
            fillings = yield from _fill_groups(desk.layout(bare), budget if found is None else GLANCE)
            if fillings == []:
                reason = IMPOSSIBLE_REGIONS
                if bare.rules:
                    _, reason = yield from clashing_rules(replace(bare, givens=(0,) * layout.cell_count))
                return Verdict("none", (), f"{_NO_SOLUTION} {reason}")
            if fillings and not puzzle.cages and not limited:
                found = _renamed_to_fit(fillings[0], puzzle) or found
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


def _renamed_to_fit(filling: Digits, puzzle: Puzzle) -> list[Digits]:
    """Two solutions, if renaming its digits gives the givens and leaves two digits free to swap."""
    pairs = {(old, given) for old, given in zip(filling, puzzle.givens, strict=True) if given}
    names, digits = dict(pairs), range(1, puzzle.size + 1)
    free = [digit for digit in digits if digit not in names.values()]
    if len(free) < 2 or not len(pairs) == len(names) == puzzle.size - len(free):
        return []
    unnamed = [digit for digit in digits if digit not in names]
    renamings = [
        names | dict(zip(unnamed, order, strict=True)) for order in (free, [free[1], free[0], *free[2:]])
    ]
    return [tuple(renaming[digit] for digit in filling) for renaming in renamings]


def _fill_groups(bare: Layout, budget: int | None) -> Work[list[Digits] | None]:
    """Any filling of a layout with no clues. It does not care which digit is which, so row 1 is fixed."""
    size = bare.size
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
    message = "This puzzle has more than one solution, as happens when a clue is mistyped or missed. "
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
