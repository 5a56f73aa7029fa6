"""For a puzzle that may have been copied wrongly: the single slips that would explain it, likeliest first.

A mend must leave one solution. It is as likely as its slip is easy to make, and as the puzzle that it
gives looks like a published one. The weights are estimates, which `python build.py bench mends` tries out.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ninefold.basics.bits import Candidate, Cells, Digits, Mask
from ninefold.basics.digits import digits_of
from ninefold.basics.grid import symmetries
from ninefold.basics.inputs import InputError
from ninefold.basics.work import Work, quietly
from ninefold.model.layout import Layout
from ninefold.model.puzzle import Puzzle
from ninefold.rules import Cage, Rule
from ninefold.search import Solver

from .clues import ClueList, given_cells, loosened, patience, rule_clues, with_given, with_rule


class Mend(NamedTuple):
    """One slip put right: new digits for one or two cells (0 empties one), or else a change of rule."""

    digits: tuple[Candidate, ...] = ()
    clue: int = 0
    rule: Rule | None = None
    """What stands in the place of that rule clue, if anything."""

    @property
    def cells(self) -> Cells:
        return tuple(cell for cell, _ in self.digits)


Mends = dict[Mend, float]
"""Each mend with its weight, the likeliest first."""

# How easily each slip is made, beside that of typing one particular wrong digit.
_MISREAD = 2.5
_NEXT_KEY = 2.0
_ALONG_THE_ROW = 3.0
_INTO_THE_NEXT_ROW = 0.7
_SWAPPED = 1.0
_STRAY = 1.0
_MISSED = 0.25
"""Clues are often missed, but any of dozens would settle most puzzles, so one alone says little."""

_SYMMETRIC = 500.0
"""What each given without an opposite number counts against a pattern, up to `_ASYMMETRIC` of them."""
_ASYMMETRIC = 3
_EASY = 3.0
"""Most published puzzles yield to singles."""

_LOOK_ALIKE = {(1, 7), (2, 7), (3, 5), (3, 8), (4, 9), (5, 6), (6, 8), (6, 9), (8, 9)}

_MOST_GRIDS = 30
"""A puzzle that has more solutions than this without a rule is not searched for that rule's mends."""


def mends(puzzle: Puzzle, conflict: ClueList) -> Work[Mends]:
    """For a puzzle with no solution. Any single slip is in a clue of every conflict."""
    budget = patience(puzzle) // 4
    found = yield from _mended_givens(puzzle, conflict.cells, budget)
    rules = rule_clues(puzzle)
    for index in conflict.rules:
        old = rules[index]
        shell = [Cage(None, old.cells)] if isinstance(old, Cage) else []
        solver = Solver(Layout(loosened(puzzle, rules[:index] + shell + rules[index + 1 :])))
        grids = yield from quietly(solver.solutions(puzzle.givens, _MOST_GRIDS + 1, budget=budget))
        for rule, ease in _misdrawn(puzzle, old) if grids and len(grids) <= _MOST_GRIDS else ():
            if any(rule is None or rule.holds(puzzle.grid, grid) for grid in grids or ()):
                solver = Solver(Layout(with_rule(puzzle, index, rule)))
                if (yield from _sole_solution(solver, puzzle.givens, budget)):
                    found[Mend(clue=index, rule=rule)] = ease * _looks(puzzle.size, puzzle.givens)
        yield None
    return _likeliest_first(found)


def settling_mends(puzzle: Puzzle, settling: Sequence[Candidate]) -> Work[Mends]:
    """For a puzzle with several solutions, given the clues that would each settle it."""
    # Every given is a suspect, and a grid half typed in comes here after each digit, so each try is short.
    found = yield from _mended_givens(puzzle, given_cells(puzzle), patience(puzzle) // 100)
    solver = Solver(Layout(puzzle))
    for clue in settling:
        found[Mend((clue,))] = _MISSED * _plausibility(puzzle.size, solver, with_given(puzzle, *clue))
        yield None
    return _likeliest_first(found)


def prime_suspect(found: Mends) -> Cells:
    """The cells that the likeliest mend changes, if it is more likely than not that the slip is there."""
    cells, weight = max(_by_cells(found).items(), key=lambda item: item[1])
    return cells if 2 * weight > sum(found.values()) else ()


def _by_cells(found: Mends) -> dict[Cells, float]:
    weights: dict[Cells, float] = {}
    for mend, weight in found.items():
        weights[mend.cells] = weights.get(mend.cells, 0) + weight
    return weights


def _likeliest_first(found: Mends) -> Mends:
    """Whoever has the original can read the digit there, so the likeliest place leads, with all its mends."""
    places = _by_cells(found)
    order = sorted(found, key=lambda mend: (-places[mend.cells], mend.cells, -found[mend]))
    return {mend: found[mend] for mend in order}


def _mended_givens(puzzle: Puzzle, suspects: Sequence[int], budget: int) -> Work[Mends]:
    solver = Solver(Layout(puzzle))
    found, tried = {}, set()
    for done, cell in enumerate(suspects):
        masks = solver.candidates(with_given(puzzle, cell, 0))
        for mend, ease in (*_swaps(puzzle, cell), *(_slips(puzzle, cell, masks) if masks else ())):
            changes = dict(mend.digits)
            givens = tuple(changes.get(each, digit) for each, digit in enumerate(puzzle.givens))
            if mend not in tried and (yield from _sole_solution(solver, givens, budget)):
                found[mend] = ease * _plausibility(puzzle.size, solver, givens)
            tried.add(mend)
        yield done / len(suspects)
    return found


def _slips(puzzle: Puzzle, cell: int, masks: list[Mask]) -> Iterator[tuple[Mend, float]]:
    """What a given may have been meant as: another digit, the same digit in the next cell, or nothing."""
    size, given = puzzle.size, puzzle.givens[cell]
    for digit in digits_of(masks[cell]):
        if digit != given:
            yield Mend(((cell, digit),)), _digit_slip(given, digit)
    along = [(each, _ALONG_THE_ROW) for each in (cell - 1, cell + 1) if each // size == cell // size]
    across = [(each, _INTO_THE_NEXT_ROW) for each in (cell - size, cell + size) if 0 <= each < size * size]
    for beside, ease in along + across:
        if not puzzle.givens[beside] and given in digits_of(masks[beside]):
            yield Mend(((cell, 0), (beside, given))), ease
    yield Mend(((cell, 0),)), _STRAY


def _swaps(puzzle: Puzzle, cell: int) -> Iterator[tuple[Mend, float]]:
    """Two givens side by side may have been typed in the wrong order."""
    for left in (cell - 1, cell):
        if left // puzzle.size == (left + 1) // puzzle.size:
            first, second = puzzle.givens[left : left + 2]
            if first and second and first != second:
                yield Mend(((left, second), (left + 1, first))), _SWAPPED


def _misdrawn(puzzle: Puzzle, rule: Rule) -> Iterator[tuple[Rule | None, float]]:
    """What a rule may have been meant as: nothing, another number, or one of its own misreadings."""
    options: list[tuple[Rule, float]] = []
    if not isinstance(rule, Cage):
        yield None, _STRAY
    if hasattr(rule, field := rule.number_field):
        typed, numbers = getattr(rule, field) or 0, range(puzzle.size**2 + 1)
        options += ((rule.changed(**{field: meant}), _sum_slip(typed, meant)) for meant in numbers)
    options += ((other, _MISREAD) for other in rule.misreadings(puzzle.grid))
    for option, ease in options:
        with suppress(InputError):
            option.check(puzzle.grid, "")
            yield option, ease


def _digit_slip(typed: int, meant: int) -> float:
    """A number pad has keys that differ by 1 side by side, and those that differ by 3 one above the other."""
    low, high = sorted((typed, meant))
    if (low, high) in _LOOK_ALIKE:
        return _MISREAD
    return _NEXT_KEY if high - low in (1, 3) else 1.0


def _sum_slip(typed: int, meant: int) -> float:
    """A sum is seldom wrong in both of its figures, unless they are swapped."""
    wrong = [(a, b) for a, b in zip(divmod(typed, 10), divmod(meant, 10), strict=True) if a != b]
    if len(wrong) == 1:
        return _digit_slip(*wrong[0])
    return _SWAPPED if str(typed) == str(meant)[::-1] else 0.1


def _plausibility(size: int, solver: Solver, givens: Digits) -> float:
    easy = all(mask.bit_count() == 1 for mask in solver.candidates(givens) or ())
    return _looks(size, givens) * (_EASY if easy else 1.0)


def _looks(size: int, givens: Digits) -> float:
    """Most published patterns of givens are the same turned half round, or in a mirror."""
    ways, cells = symmetries(size), [cell for cell, digit in enumerate(givens) if digit]
    images = (
        ways.half_turn,
        ways.left_and_right,
        ways.top_and_bottom,
        ways.rows_and_columns,
        ways.first_and_last,
    )
    return _SYMMETRIC ** -min(_ASYMMETRIC, *(sum(not givens[image[c]] for c in cells) for image in images))


def _sole_solution(solver: Solver, givens: Digits, budget: int) -> Work[Digits | None]:
    yield None
    grids = yield from quietly(solver.solutions(givens, 2, budget=budget))
    return grids[0] if grids and len(grids) == 1 else None
