"""Whether a puzzle has one solution, several or none, in words."""

from dataclasses import dataclass, replace
from typing import Literal

from ninefold.basics.digits import SYMBOLS, write_digits
from ninefold.basics.inputs import Json
from ninefold.basics.words import cell_name, cell_names, counted
from ninefold.basics.work import Work
from ninefold.model.layout import layout_of
from ninefold.model.puzzle import Puzzle
from ninefold.search import Grid, Solver
from ninefold.search.spreads import spreads_rule_out

from .clash import GLANCE, IMPOSSIBLE_REGIONS, find_clash

FEWEST_CLUES = 17
"""Below this, no classic 9x9 has just one solution."""

_REMEMBERED = 16
_NAMED_CELLS = 8
_NO_SOLUTION = "This puzzle has no solution."


@dataclass(frozen=True)
class Verdict:
    kind: Literal["proper", "multiple", "none", "unknown"]
    solutions: tuple[Grid, ...]
    message: str
    cells: tuple[int, ...] = ()
    """Where two solutions differ, or the givens that clash."""

    def to_json(self) -> Json:
        return {
            "verdict": self.kind,
            "solutions": [write_digits(grid) for grid in self.solutions],
            "message": self.message,
            "cells": list(self.cells),
        }


_recent: dict[Puzzle, Verdict] = {}
_under_way: dict[Puzzle, Work[Verdict]] = {}


def verdict_of(puzzle: Puzzle, budget: int | None = None) -> Work[Verdict]:
    """The verdict, which is "unknown" only if it takes more than `budget` guesses."""
    verdict = _recent.pop(puzzle, None)
    if verdict is None:
        verdict = yield from (_share(puzzle) if budget is None else _judge(puzzle, budget))
    if verdict.kind != "unknown":
        _recent[puzzle] = verdict
        if len(_recent) > _REMEMBERED:
            del _recent[next(iter(_recent))]
    return verdict


def _share(puzzle: Puzzle) -> Work[Verdict]:
    """All who ask about one puzzle advance one search, so a check or hint need not begin a long one again."""
    while puzzle not in _recent:
        if puzzle not in _under_way:
            _under_way.clear()
            _under_way[puzzle] = _judge(puzzle, None)
        work = _under_way[puzzle]
        try:
            while True:
                yield next(work)
        except StopIteration as stop:
            _under_way.pop(puzzle, None)
            if isinstance(stop.value, Verdict):  # Otherwise another asker saw it end.
                return stop.value
    return _recent[puzzle]


def _judge(puzzle: Puzzle, budget: int | None) -> Work[Verdict]:
    solver = Solver(puzzle)
    found = None
    if puzzle.regions:
        # A search that stalls is most often on impossible regions, which are far quicker to test alone.
        glance = GLANCE if budget is None else min(GLANCE, budget)
        found = yield from solver.solutions(puzzle.givens, 2, budget=glance)
        if not found:
            fillings = yield from _fill_houses(puzzle, budget if found is None else GLANCE)
            if fillings == []:
                return Verdict("none", (), f"{_NO_SOLUTION} {IMPOSSIBLE_REGIONS}")
            if fillings and not puzzle.cages and not any(puzzle.givens):
                found = [fillings[0], tuple({1: 2, 2: 1}.get(digit, digit) for digit in fillings[0])]
    if found is None:
        found = yield from solver.solutions(puzzle.givens, 2, budget=budget)
    if found is None:
        return Verdict("unknown", (), "It is not known yet whether this puzzle has exactly one solution.")
    if not found:
        cells, reason = yield from find_clash(puzzle, solver)
        return Verdict("none", (), f"{_NO_SOLUTION} {reason}", cells)
    if len(found) == 1:
        return Verdict("proper", (found[0],), "This puzzle has exactly one solution.")
    return _ambiguous(puzzle, *found)


def _fill_houses(puzzle: Puzzle, budget: int | None) -> Work[list[Grid] | None]:
    """Any filling of the houses, with no regard to clues. Digits can be renamed, so row 1 is fixed."""
    size, bare = puzzle.size, replace(puzzle, cages=())
    solver, first_row = Solver(bare), (*range(1, size + 1), *[0] * (size * size - size))
    found = yield from solver.solutions(first_row, 1, budget=GLANCE)
    if found is not None:
        return found
    if (yield from spreads_rule_out(layout_of(bare))):
        return []
    return (yield from solver.solutions(first_row, 1, budget=budget))


def _ambiguous(puzzle: Puzzle, first: Grid, second: Grid) -> Verdict:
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
