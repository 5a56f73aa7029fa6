"""For a puzzle with no solution: a minimal set of clues that conflict."""

from collections.abc import Sequence
from functools import lru_cache

from ninefold.basics.work import Work, quietly
from ninefold.model.layout import Layout
from ninefold.model.puzzle import Puzzle
from ninefold.search import Solver

from .clues import ClueList, given_cells, loosened, patience, rule_clues


def minimal_conflict(puzzle: Puzzle, suspects: Sequence[int] = (), hurried: bool = False) -> Work[ClueList]:
    """Clues that have no solution together, but have one as soon as any of them is left out.

    Clues at the `suspects` are dropped last, so that the set agrees with the verdict's where it can.
    When `hurried`, it makes only the cheapest pass, and may keep clues that are not needed.
    """
    rules, cells = rule_clues(puzzle), puzzle.grid.cells

    @lru_cache(2)
    def solver(indices: tuple[int, ...]) -> Solver:
        return Solver(Layout(loosened(puzzle, (rules[index] for index in indices))))

    def parted(clues: list[int]) -> tuple[tuple[int, ...], tuple[int, ...]]:
        given = sorted(clue for clue in clues if clue in cells)
        return tuple(given), tuple(sorted(clue - len(cells) for clue in clues if clue not in cells))

    # A given goes by its cell, and a rule by its index, counted on from the last cell.
    places = {cell: (cell,) for cell in given_cells(puzzle)} | {
        clue: rule.own_cells or suspects for clue, rule in enumerate(rules, len(cells))
    }
    kept = sorted(places, key=lambda clue: any(cell in suspects for cell in places[clue]))
    undecided = kept[:]
    # Cheap proofs go first: they keep the conflict one that a person can follow, and the dear ones few.
    budgets = [0, patience(puzzle) // 40, patience(puzzle)]
    if solver(tuple(range(len(rules)))).candidates(puzzle.givens):
        del budgets[0]
    for budget in budgets[: 1 if hurried else None]:
        # Most clues have no part in it, so the first pass drops them by halves.
        batches = [undecided[:]] if budget == budgets[0] else [[clue] for clue in undecided[::-1]]
        while undecided and batches:
            batch = batches.pop()
            rest = [clue for clue in kept if clue not in batch]
            given, indices = parted(rest)
            givens = [digit * (cell in given) for cell, digit in enumerate(puzzle.givens)]
            found = yield from quietly(solver(indices).solutions(givens, 1, budget=budget))
            if found == []:
                kept = rest
            if found != [] and (half := len(batch) // 2):
                batches += batch[half:], batch[:half]
            elif found is not None:
                undecided = [clue for clue in undecided if clue not in batch]
            yield 1 - len(undecided) / len(places)
    return ClueList(*parted(kept), not undecided)
