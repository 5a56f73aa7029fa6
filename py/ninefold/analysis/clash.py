"""Why a puzzle has no solution: which givens clash, and where."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ninefold.basics.digits import cells_of, digits_of, set_of
from ninefold.basics.words import a_digit, cell_names, counted
from ninefold.basics.work import Work
from ninefold.model.layout import Layout, layout_of
from ninefold.model.puzzle import Puzzle
from ninefold.search import Solver

from .broken_rules import broken_sums, open_digits, repeats

IMPOSSIBLE_REGIONS = "Its regions cannot be filled, whatever the clues: change their shapes."

GLANCE = 1000
"""Guesses that are enough for nearly any puzzle without cages, and take a few milliseconds."""

_NAMED_FAULTS = 3
_NAMED_CELLS = 12


class Clash(NamedTuple):
    cells: tuple[int, ...]
    reason: str


def find_clash(puzzle: Puzzle, solver: Solver) -> Work[Clash]:
    """The plainest account of a puzzle that is known to have no solution."""
    layout, givens = layout_of(puzzle), puzzle.givens
    if faults := [*repeats(layout, givens), *broken_sums(layout, givens)]:
        texts = [fault.text for fault in faults[:_NAMED_FAULTS]]
        if len(faults) > _NAMED_FAULTS:
            texts.append(f"The givens break {counted(len(faults) - _NAMED_FAULTS, 'more rule')}.")
        return Clash(tuple(sorted({cell for fault in faults for cell in fault.cells})), " ".join(texts))
    if total := next(_wrong_totals(layout), None):
        return total
    if shut_out := min(_shut_out(layout, givens), key=lambda clash: len(clash.cells), default=None):
        return shut_out
    needed = yield from _needed_givens(puzzle, solver)
    cells = tuple(cell for cell, digit in enumerate(needed) if digit)
    if not cells:
        return Clash((), "Its cages cannot all be filled at once." if puzzle.cages else IMPOSSIBLE_REGIONS)
    against = "cannot stand with the cages" if puzzle.cages else "cannot all be right"
    return Clash(cells, f"{_the_givens(puzzle.size, cells)} {against}: {_outcome(layout, needed)}.")


def _wrong_totals(layout: Layout) -> Iterator[Clash]:
    """A house, or the whole grid, that is filled exactly by cages with another total."""
    areas = [(house.name, house.cell_set) for house in layout.houses]
    for name, area in (*areas, ("the grid", (1 << layout.cell_count) - 1)):
        pairs = zip(layout.cage_sets, layout.cages, strict=True)
        inside = [(cells, cage.sum) for cells, cage in pairs if cage.sum and cells & area == cells]
        total, right = sum(each for _, each in inside), area.bit_count() // layout.size * layout.house_total
        if sum(cells for cells, _ in inside) == area and total != right:
            cells = tuple(cells_of(area)) if area.bit_count() == layout.size else ()
            yield Clash(cells, f"The cages that fill {name} add up to {total}, but its digits make {right}.")


def _shut_out(layout: Layout, givens: Sequence[int]) -> Iterator[Clash]:
    """Givens that, with no other step, leave a cell without a digit or a digit without a place."""
    for cells, digits, outcome in _dead_ends(layout, givens, open_digits(layout, givens)):
        blockers = {cell for cell in cells if givens[cell]}
        for digit in digits:
            unseen = set_of(cell for cell in cells if not givens[cell])
            holders = [cell for cell, given in enumerate(givens) if given == digit]
            while unseen:
                holder = max(holders, key=lambda cell: (layout.peer_sets[cell] & unseen).bit_count())
                blockers.add(holder)
                unseen &= ~layout.peer_sets[holder]
        named = tuple(sorted(blockers))
        yield Clash(named, f"{_the_givens(layout.size, named)} leave {outcome}.")


def _dead_ends(
    layout: Layout, digits: Sequence[int], masks: Sequence[int]
) -> Iterator[tuple[tuple[int, ...], tuple[int, ...], str]]:
    """Some cells and digits that have to meet but cannot, with words for it."""
    for cell, mask in enumerate(masks):
        if not mask and not digits[cell]:
            yield (cell,), digits_of(layout.all_digits), f"no digit for {layout.cell_names[cell]}"
    for house in layout.houses:
        present = 0
        for cell in house.cells:
            present |= 1 << (digits[cell] - 1) if digits[cell] else masks[cell]
        for digit in digits_of(layout.all_digits & ~present):
            yield house.cells, (digit,), f"no place for {a_digit(digit)} in {house.name}"


def _needed_givens(puzzle: Puzzle, solver: Solver) -> Work[list[int]]:
    """Givens that still clash. A clash that shows without guessing is kept so, for a person to follow."""
    givens = list(puzzle.givens)
    budget = (
        0
        if solver.candidates(givens) is None
        else GLANCE // 10
        if puzzle.cages or puzzle.size > 9
        else GLANCE
    )
    for cell, digit in enumerate(puzzle.givens):
        if digit:
            givens[cell] = 0
            if (yield from solver.solutions(givens, 1, budget=budget)) != []:
                givens[cell] = digit
            yield None
    return givens


def _outcome(layout: Layout, givens: Sequence[int]) -> str:
    """Where filling in singles comes to grief, if it does."""
    digits = list(givens)
    while True:
        masks = open_digits(layout, digits)
        for _, _, outcome in _dead_ends(layout, digits, masks):
            return f"filling in what they force leaves {outcome}"
        singles = list(_singles(layout, masks))
        if not singles:
            return "every way of filling in the rest breaks a rule"
        for cell, digit in singles:
            if not digits[cell] and all(digits[peer] != digit for peer in layout.peers[cell]):
                digits[cell] = digit


def _singles(layout: Layout, masks: Sequence[int]) -> Iterator[tuple[int, int]]:
    for cell, mask in enumerate(masks):
        if mask.bit_count() == 1:
            yield cell, mask.bit_length()
    for house in layout.houses:
        once = twice = 0
        for cell in house.cells:
            twice |= once & masks[cell]
            once |= masks[cell]
        for cell in house.cells:
            if alone := masks[cell] & ~twice:
                yield cell, alone.bit_length()


def _the_givens(size: int, cells: Sequence[int]) -> str:
    if len(cells) > _NAMED_CELLS:
        return f"{len(cells)} of its givens"
    return f"The given{'s' * (len(cells) > 1)} at {cell_names(size, cells)}"
