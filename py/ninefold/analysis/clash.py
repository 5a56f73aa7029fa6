"""Why a puzzle has no solution: which clues clash, and where."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ninefold.basics.bits import Cells, Digits, set_of, union
from ninefold.basics.digits import digits_of
from ninefold.basics.words import a_digit, capital, cell_names, counted, listing
from ninefold.basics.work import Work
from ninefold.model.areas import Area
from ninefold.model.layout import Layout
from ninefold.model.puzzle import Puzzle
from ninefold.search import Solver
from ninefold.search.singles import DeadEnd, dead_end

from .broken_rules import faults
from .clues import loosened, rule_clues
from .conflict import minimal_conflict

IMPOSSIBLE_REGIONS = "Its regions cannot be filled, whatever the clues: change their shapes."

GLANCE = 1000
"""Guesses that are enough for nearly any puzzle without clues, and take a few milliseconds."""

_NAMED_FAULTS = 3
_NAMED_CELLS = 12
_NAMED_RULES = 8


class Clash(NamedTuple):
    cells: Cells
    reason: str


def find_clash(layout: Layout, puzzle: Puzzle, solver: Solver) -> Work[Clash]:
    """The plainest account of a puzzle that is known to have no solution."""
    givens = puzzle.givens
    if broken := faults(layout, givens):
        texts = [fault.text for fault in broken[:_NAMED_FAULTS]]
        if len(broken) > _NAMED_FAULTS:
            texts.append(f"The givens break {counted(len(broken) - _NAMED_FAULTS, 'more rule')}.")
        return Clash(tuple(sorted({cell for fault in broken for cell in fault.cells})), " ".join(texts))
    if total := next(_wrong_totals(layout), None):
        return total
    shut_out = min(_shut_out(layout, givens), key=lambda clash: len(clash.cells), default=None)
    if puzzle.rules or (puzzle.cages and not shut_out):
        return (yield from clashing_rules(puzzle, shut_out.cells if shut_out else ()))
    if shut_out:
        return shut_out
    needed = yield from _needed_givens(layout, givens, solver)
    if not (cells := tuple(cell for cell, digit in enumerate(needed) if digit)):
        return Clash((), IMPOSSIBLE_REGIONS)
    return Clash(cells, f"{_the_givens(puzzle.size, cells)} cannot all be right: {_outcome(layout, needed)}.")


def clashing_rules(puzzle: Puzzle, suspects: Cells = ()) -> Work[Clash]:
    cells, indices, _ = yield from minimal_conflict(puzzle, suspects, hurried=True)
    rules = [rule for index, rule in enumerate(rule_clues(puzzle)) if index in indices]
    names = [rule.name(puzzle.grid) for rule in rules]
    if len(names) > _NAMED_RULES + 1:
        names[_NAMED_RULES:] = [f"{len(names) - _NAMED_RULES} more rules"]
    if not cells and not rules:
        return Clash((), IMPOSSIBLE_REGIONS)
    if not cells:
        together = {1: "be met on this grid", 2: "both be met"}.get(len(rules), "all be met at once")
        return Clash((), capital(f"{listing(names)} cannot {together}."))
    givens = [digit * (cell in cells) for cell, digit in enumerate(puzzle.givens)]
    against = f"cannot stand with {listing(names)}" if rules else "cannot all be right"
    outcome = _outcome(Layout(loosened(puzzle, rules)), givens)
    return Clash(cells, f"{_the_givens(puzzle.size, cells)} {against}: {outcome}.")


def _wrong_totals(layout: Layout) -> Iterator[Clash]:
    """A house, or the whole grid, that is filled exactly by cages with another total."""
    areas = [(house.name, house.cell_set, house.cells) for house in layout.houses]
    for name, cell_set, cells in (*areas, ("the grid", layout.all_cells, ())):
        area = Area(layout, cell_set)
        innies, _, short = area.balance()
        if short and not innies:
            total, right = area.total - short, area.total
            yield Clash(cells, f"The cages that fill {name} add up to {total}, but its digits make {right}.")


def _shut_out(layout: Layout, givens: Sequence[int]) -> Iterator[Clash]:
    """Givens that, with no other step, leave a cell without a digit or a digit without a place."""
    for end in _dead_ends(layout, givens):
        cells, digits = (
            ((end,), digits_of(layout.all_digits)) if isinstance(end, int) else (end[0].cells, end[1:])
        )
        blockers = {cell for cell in cells if givens[cell]}
        for digit in digits:
            unseen = set_of(cell for cell in cells if not givens[cell])
            holders = [cell for cell, given in enumerate(givens) if given == digit]
            while unseen:
                holder = max(holders, key=lambda cell: (layout.peer_sets[cell] & unseen).bit_count())
                blockers.add(holder)
                unseen &= ~layout.peer_sets[holder]
        named = tuple(sorted(blockers))
        yield Clash(named, f"{_the_givens(layout.size, named)} leave {_lack(layout, end)}.")


def _dead_ends(layout: Layout, digits: Sequence[int]) -> Iterator[DeadEnd]:
    masks = layout.open_digits(digits)
    yield from (cell for cell, mask in enumerate(masks) if not mask and not digits[cell])
    for house in layout.houses:
        present = union(1 << (digits[cell] - 1) if digits[cell] else masks[cell] for cell in house.cells)
        yield from ((house, digit) for digit in digits_of(layout.all_digits & ~present))


def _lack(layout: Layout, end: DeadEnd) -> str:
    if isinstance(end, int):
        return f"no digit for {layout.cell_names[end]}"
    return f"no place for {a_digit(end[1])} in {end[0].name}"


def _needed_givens(layout: Layout, all_givens: Digits, solver: Solver) -> Work[list[int]]:
    """Givens that still clash. A clash that shows without guessing is kept so, for a person to follow."""
    givens = list(all_givens)
    budget = GLANCE // 10 if layout.size > 9 else GLANCE
    if solver.candidates(givens) is None:
        budget = 0
    for cell, digit in enumerate(all_givens):
        if digit:
            givens[cell] = 0
            if (yield from solver.solutions(givens, 1, budget=budget)) != []:
                givens[cell] = digit
            yield None
    return givens


def _outcome(layout: Layout, givens: Sequence[int]) -> str:
    if (end := dead_end(layout, givens)) is None:
        return "every way of filling in the rest breaks a rule"
    return f"filling in what they force leaves {_lack(layout, end)}"


def _the_givens(size: int, cells: Sequence[int]) -> str:
    if len(cells) > _NAMED_CELLS:
        return f"{len(cells)} of its givens"
    return f"The given{'s' * (len(cells) > 1)} at {cell_names(size, cells)}"
