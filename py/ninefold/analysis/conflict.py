"""For a puzzle with no solution: a minimal set of clues that conflict, and the slips that explain it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ninefold.basics.bits import Digits, Mask
from ninefold.basics.digits import digits_of
from ninefold.basics.work import Work, quietly
from ninefold.model.desk import Desk
from ninefold.model.layout import Layout
from ninefold.model.puzzle import Puzzle
from ninefold.search import Solver

from .broken_rules import faults
from .clues import ClueList, given_cells, patience, with_given, with_sum


class Mend(NamedTuple):
    """One slip put right: new digits for one or two cells (0 empties one), or else a new sum for a cage."""

    digits: tuple[tuple[int, int], ...] = ()
    cage: int = 0
    total: int = 0


def minimal_conflict(desk: Desk, puzzle: Puzzle, suspects: Sequence[int] = ()) -> Work[ClueList]:
    """Clues that have no solution together, but have one as soon as any of them is left out.

    The givens among `suspects` are dropped last, so that the set agrees with the verdict's where it can.
    """
    layout = desk.layout(puzzle)
    plain = next(iter(faults(layout, puzzle.givens)), None)
    first = plain.cells if plain else suspects
    # A cage or a rule goes by its index, counted on from the last cell.
    kept = sorted(given_cells(puzzle), key=lambda cell: cell in first)
    kept += range(layout.cell_count, layout.cell_count + len(puzzle.cages) + len(puzzle.rules))
    undecided, whole = kept[:], len(kept)
    # Cheap proofs go first: they keep the conflict one that a person can follow, and the dear ones few.
    for budget in (0, patience(puzzle) // 10, patience(puzzle)):
        for clue in undecided[:]:
            part = _only(puzzle, [other for other in kept if other != clue])
            found = yield from quietly(Solver(desk.layout(part)).solutions(part.givens, 1, budget=budget))
            if found is not None:
                undecided.remove(clue)
            if found == []:
                kept.remove(clue)
            yield 1 - len(undecided) / whole
    cells = tuple(sorted(clue for clue in kept if clue < layout.cell_count))
    return ClueList(cells, tuple(clue - layout.cell_count for clue in kept[len(cells) :]), not undecided)


def _only(puzzle: Puzzle, clues: Sequence[int]) -> Puzzle:
    chosen, first_rule = set(clues), len(puzzle.givens) + len(puzzle.cages)
    return replace(
        puzzle,
        givens=tuple(digit if cell in chosen else 0 for cell, digit in enumerate(puzzle.givens)),
        cages=tuple(cage for clue, cage in enumerate(puzzle.cages, len(puzzle.givens)) if clue in chosen),
        rules=tuple(rule for clue, rule in enumerate(puzzle.rules, first_rule) if clue in chosen),
    )


def mends(puzzle: Puzzle, conflict: ClueList) -> Work[list[Mend]]:
    """Single slips whose mending makes the puzzle proper. Any such slip is in a clue of every conflict."""
    solver, budget = Solver(Layout(puzzle)), patience(puzzle) // 4
    found = []
    for cell in conflict.cells:
        without = with_given(puzzle, cell, 0)
        if (yield from _sole_solution(solver, without, budget)):
            found.append(Mend(((cell, 0),)))
            continue
        for digits in _slips(puzzle, cell, solver.candidates(without)):
            givens = tuple(dict(digits).get(each, digit) for each, digit in enumerate(puzzle.givens))
            if (yield from _sole_solution(solver, givens, budget)):
                found.append(Mend(digits))
    for index in (index for index in conflict.rules if index < len(puzzle.cages)):
        grid = yield from _sole_solution(Solver(Layout(with_sum(puzzle, index, None))), puzzle.givens, budget)
        if grid:
            found.append(Mend(cage=index, total=sum(grid[cell] for cell in puzzle.cages[index].cells)))
    return found


def _slips(puzzle: Puzzle, cell: int, masks: list[Mask] | None) -> Iterator[tuple[tuple[int, int], ...]]:
    """What a given may have been meant as: the same digit one cell along its row, or another digit."""
    if masks is None:
        return
    size, given = puzzle.size, puzzle.givens[cell]
    for beside in (cell - 1, cell + 1):
        if beside // size == cell // size and not puzzle.givens[beside] and given in digits_of(masks[beside]):
            yield (cell, 0), (beside, given)
    for digit in digits_of(masks[cell]):
        yield ((cell, digit),)


def _sole_solution(solver: Solver, givens: Digits, budget: int) -> Work[Digits | None]:
    yield None
    grids = yield from quietly(solver.solutions(givens, 2, budget=budget))
    return grids[0] if grids and len(grids) == 1 else None
