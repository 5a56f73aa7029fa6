"""A puzzle's clues, which are its givens and its cages, and the questions that leave some out."""

from dataclasses import replace
from typing import NamedTuple, TypeVar

from ninefold.basics.work import Work
from ninefold.model.puzzle import Cage, Puzzle
from ninefold.search import Grid, Solver

T = TypeVar("T")


class Clues(NamedTuple):
    cells: tuple[int, ...]
    cages: tuple[int, ...]
    exact: bool
    """False when some question about a clue ran out of budget, and was answered on the safe side."""


def patience(puzzle: Puzzle) -> int:
    """The guesses allowed for one of the many questions behind a piece of advice."""
    return 2000 if puzzle.cages or puzzle.size > 9 else 50_000


def quietly(work: Work[T]) -> Work[T]:
    """One question among many, whose own progress would make that of the whole jump about."""
    try:
        while True:
            next(work)
            yield None
    except StopIteration as stop:
        result: T = stop.value
        return result


def given_cells(puzzle: Puzzle) -> list[int]:
    return [cell for cell, digit in enumerate(puzzle.givens) if digit]


def with_given(puzzle: Puzzle, cell: int, digit: int) -> Grid:
    """The givens, with one of them changed."""
    return (*puzzle.givens[:cell], digit, *puzzle.givens[cell + 1 :])


def with_sum(puzzle: Puzzle, index: int, total: int | None) -> Puzzle:
    cage = Cage(total, puzzle.cages[index].cells)
    return replace(puzzle, cages=(*puzzle.cages[:index], cage, *puzzle.cages[index + 1 :]))


def spare_clues(puzzle: Puzzle, solution: Grid) -> Work[Clues]:
    """The givens, and the cage sums, any one of which a proper puzzle could lose and stay proper."""
    solver, budget = Solver(puzzle), patience(puzzle)
    cells = given_cells(puzzle)
    cages = [index for index, cage in enumerate(puzzle.cages) if cage.sum is not None]
    rivals: list[Grid | None] = []
    for cell in cells:
        rivals.append(
            (yield from quietly(solver.rival(with_given(puzzle, cell, 0), solution, [cell], budget)))
        )
        yield len(rivals) / (len(cells) + len(cages))
    for index in cages:
        looser = Solver(with_sum(puzzle, index, None))
        rivals.append((yield from quietly(looser.rival(puzzle.givens, solution, None, budget))))
        yield len(rivals) / (len(cells) + len(cages))
    return Clues(
        tuple(cell for cell, rival in zip(cells, rivals, strict=False) if rival == ()),
        tuple(index for index, rival in zip(cages, rivals[len(cells) :], strict=True) if rival == ()),
        None not in rivals,
    )
