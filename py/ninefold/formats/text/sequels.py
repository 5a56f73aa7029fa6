"""What follows a puzzle and belongs to it: its solution, a grid of progress, a section or a move."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from ninefold.basics.inputs import InputError
from ninefold.formats.accounts import Account, accounted
from ninefold.formats.doubts import check_marks
from ninefold.formats.outcome import Assumed, Fault, Found, Outcome, refusal
from ninefold.model.layout import Layout
from ninefold.model.puzzle import Position

_NO_GRID = "This section adds to a grid of rows, but none comes before it."


class Addition(NamedTuple):
    """Lines that add to the grid before them."""

    line: int
    add: Callable[[Position, Account], Position]


def joined(items: Iterable[Outcome | Addition], assumed: Assumed) -> Iterator[Outcome]:
    """Each puzzle with its sequels. Only a grid waits for them, so that a pipe of lines is not held up."""
    joins = "separate-grids" not in assumed
    held: Found | None = None
    last: Outcome | None = None
    for item in items:
        if isinstance(item, Addition):
            if not held and isinstance(last, Fault):
                continue
            last = _with(held, item, assumed) if held else refusal(item.line, _NO_GRID)
            held = last if isinstance(last, Found) else None
            if not held:
                yield last
            continue
        if joins and held and isinstance(item, Found) and item.form == "grid" and _continues(held, item):
            held = _continued(held, item)
            continue
        if held:
            yield _checked(held, assumed)
        held = item if isinstance(item, Found) and item.form == "grid" else None
        if not held and not (joins and _solves(item, last)):
            yield _checked(item, assumed)
        last = item
    if held:
        yield _checked(held, assumed)


def _checked(outcome: Outcome, assumed: Assumed) -> Outcome:
    """Plain text does not say whose its marks are, unless they came after the givens."""
    if isinstance(outcome, Found) and outcome.form and not outcome.has_sequel:
        try:
            check_marks(outcome.position, assumed)
        except InputError as error:
            return Fault(outcome.line, error)
    return outcome


def _with(found: Found, addition: Addition, assumed: Assumed) -> Outcome:
    outcome = accounted(addition.line, addition.add, found.position, assumed)
    if isinstance(outcome, Fault):
        return outcome
    note = f"{found.note} {outcome.note}".strip()
    return found._replace(position=outcome.position, note=note, has_sequel=True)


def _solves(second: Outcome, first: Outcome | None) -> bool:
    """Whether one line is the solution of the line before."""
    if not (isinstance(first, Found) and isinstance(second, Found) and first.form == second.form == "line"):
        return False
    puzzle = second.position.puzzle
    if 0 in puzzle.givens or not _continues(first, second):
        return False
    return all(
        len({puzzle.givens[cell] for cell in house.cells}) == puzzle.size for house in Layout(puzzle).houses
    )


def _continues(first: Found, second: Found) -> bool:
    before, after = first.position, second.position
    size = before.puzzle.size
    return (
        before.puzzle.box == after.puzzle.box
        and sum(map(bool, before.digits)) >= 2 * size - 1
        and not any(before.centre_marks)
        and (before.digits != after.digits or any(after.centre_marks))
        and all(digit in (0, later) for digit, later in zip(before.digits, after.digits, strict=True))
    )


def _continued(first: Found, second: Found) -> Found:
    """Simple Sudoku copies givens, progress and candidates together."""
    before, after = first.position, second.position
    if all(after.digits):
        return first._replace(
            note=f"The full grid at line {second.line} was taken for its solution, and left out."
        )
    entries = tuple(digit - given for digit, given in zip(after.digits, before.puzzle.givens, strict=True))
    position = replace(before, entries=entries, centre_marks=after.centre_marks)
    note = f"The grid at line {second.line} was read as progress on this one."
    return first._replace(position=position, note="" if any(after.centre_marks) else note, has_sequel=True)
