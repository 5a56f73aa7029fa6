"""A puzzle's clues, which are its givens, cages and rules, and the questions that leave some out."""

from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from ninefold.basics.bits import Cells, Digits
from ninefold.basics.work import Work, quietly
from ninefold.model.layout import Layout
from ninefold.model.puzzle import Puzzle
from ninefold.rules import Cage, Diagonals, Rule
from ninefold.search import Solver


class ClueList(NamedTuple):
    """Some givens, by cell, and some rules, by their place in `rule_clues`."""

    cells: Cells
    rules: tuple[int, ...]
    exact: bool
    """False when some question about a clue ran out of budget, and was answered on the safe side."""


def patience(puzzle: Puzzle) -> int:
    """The guesses allowed for one of the many questions behind a piece of advice."""
    return 2000 if puzzle.size > (6 if puzzle.cages or puzzle.rules else 9) else 50_000


def given_cells(puzzle: Puzzle) -> list[int]:
    return [cell for cell, digit in enumerate(puzzle.givens) if digit]


def with_given(puzzle: Puzzle, cell: int, digit: int) -> Digits:
    """The givens, with one of them changed."""
    return (*puzzle.givens[:cell], digit, *puzzle.givens[cell + 1 :])


def rule_clues(puzzle: Puzzle) -> list[Rule]:
    """Cages, then `rules`, then the diagonals."""
    parts = [clue for rule in puzzle.rules for clue in rule.as_clues()]
    return [*puzzle.cages, *parts, *[Diagonals()] * puzzle.diagonals]


def loosened(puzzle: Puzzle, rules: Iterable[Rule]) -> Puzzle:
    """The puzzle under only some of its rule clues, which never costs it a solution.

    Where all dots are given, the edge of a dot that is left out stays exempt. No JSON can say that, so
    the result is not for a desk, which would take it for the puzzle that simply lacks the dot.
    """
    rules, part = list(rules), copy(puzzle)
    vars(part).update(
        diagonals=Diagonals() in rules,
        cages=tuple(rule for rule in rules if isinstance(rule, Cage)),
        rules=tuple(rule for rule in rules if not isinstance(rule, Cage | Diagonals)),
    )
    return part


def with_rule(puzzle: Puzzle, index: int, rule: Rule | None) -> Puzzle:
    """The puzzle that a setter has after changing or removing one rule clue."""
    rules: list[Rule | None] = [*rule_clues(puzzle)]
    rules[index] = rule
    return replace(loosened(puzzle, filter(None, rules)))


def spare_clues(puzzle: Puzzle, solution: Digits) -> Work[ClueList]:
    """The givens, cage sums and rules, any one of which a proper puzzle could lose and keep its solution."""
    solver, budget = Solver(Layout(puzzle)), patience(puzzle)
    cells, rules = given_cells(puzzle), rule_clues(puzzle)
    rivals: list[Digits | None] = []
    for cell in cells:
        rivals.append(
            (yield from quietly(solver.rival(with_given(puzzle, cell, 0), solution, [cell], budget)))
        )
        yield len(rivals) / (len(cells) + len(rules))
    for index, rule in enumerate(rules):
        rest = Cage(None, rule.cells) if isinstance(rule, Cage) and rule.sum else None
        solver = Solver(Layout(with_rule(puzzle, index, rest)))
        if solver.candidates(solution):
            rivals.append((yield from quietly(solver.rival(puzzle.givens, solution, None, budget))))
        else:  # Where all dots are given, a missing dot is a clue too, and this one would be false.
            rivals.append(solution)
        yield len(rivals) / (len(cells) + len(rules))
    return ClueList(
        tuple(cell for cell, rival in zip(cells, rivals, strict=False) if rival == ()),
        tuple(index for index, rival in enumerate(rivals[len(cells) :]) if rival == ()),
        None not in rivals,
    )
