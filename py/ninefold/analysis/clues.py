"""A puzzle's clues, which are its givens, cages and rules, and the questions that leave some out."""

from dataclasses import replace
from typing import NamedTuple

from ninefold.basics.bits import Cells, Digits
from ninefold.basics.work import Work, quietly
from ninefold.model.layout import Layout
from ninefold.model.puzzle import Puzzle
from ninefold.rules import Cage
from ninefold.search import Solver


class ClueList(NamedTuple):
    """Some givens, by cell, and some rules, by their place among the cages followed by `rules`."""

    cells: Cells
    rules: tuple[int, ...]
    exact: bool
    """False when some question about a clue ran out of budget, and was answered on the safe side."""


def patience(puzzle: Puzzle) -> int:
    """The guesses allowed for one of the many questions behind a piece of advice."""
    return 2000 if puzzle.cages or puzzle.rules or puzzle.size > 9 else 50_000


def given_cells(puzzle: Puzzle) -> list[int]:
    return [cell for cell, digit in enumerate(puzzle.givens) if digit]


def with_given(puzzle: Puzzle, cell: int, digit: int) -> Digits:
    """The givens, with one of them changed."""
    return (*puzzle.givens[:cell], digit, *puzzle.givens[cell + 1 :])


def with_sum(puzzle: Puzzle, index: int, total: int | None) -> Puzzle:
    cage = Cage(total, puzzle.cages[index].cells)
    return replace(puzzle, cages=(*puzzle.cages[:index], cage, *puzzle.cages[index + 1 :]))


def spare_clues(puzzle: Puzzle, solution: Digits) -> Work[ClueList]:
    """The givens, cage sums and rules, any one of which a proper puzzle could lose and stay proper."""
    solver, budget = Solver(Layout(puzzle)), patience(puzzle)
    cells = given_cells(puzzle)
    looser = {index: with_sum(puzzle, index, None) for index, cage in enumerate(puzzle.cages) if cage.sum}
    for index in range(len(puzzle.rules)):
        looser[len(puzzle.cages) + index] = replace(
            puzzle, rules=puzzle.rules[:index] + puzzle.rules[index + 1 :]
        )
    rivals: list[Digits | None] = []
    for cell in cells:
        rivals.append(
            (yield from quietly(solver.rival(with_given(puzzle, cell, 0), solution, [cell], budget)))
        )
        yield len(rivals) / (len(cells) + len(looser))
    for each in looser.values():
        rivals.append((yield from quietly(Solver(Layout(each)).rival(puzzle.givens, solution, None, budget))))
        yield len(rivals) / (len(cells) + len(looser))
    return ClueList(
        tuple(cell for cell, rival in zip(cells, rivals, strict=False) if rival == ()),
        tuple(index for index, rival in zip(looser, rivals[len(cells) :], strict=True) if rival == ()),
        None not in rivals,
    )
