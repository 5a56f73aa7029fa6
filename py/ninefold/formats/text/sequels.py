"""Grids that continue the one before: Simple Sudoku copies givens, progress and candidates together."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ninefold.formats.outcome import Found, Outcome


def joined(outcomes: Iterable[Outcome]) -> Iterator[Outcome]:
    """The same outcomes, with each drawn grid that only adds to the last one taken as progress on it."""
    held: Found | None = None
    for outcome in outcomes:
        if held and isinstance(outcome, Found) and outcome.is_drawn and _continues(held, outcome):
            held = _continued(held, outcome)
            continue
        if held:
            yield held
        held = outcome if isinstance(outcome, Found) and outcome.is_drawn else None
        if not held:
            yield outcome
    if held:
        yield held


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
    before, after = first.position, second.position
    if all(after.digits):
        return first._replace(
            note=f"The full grid at line {second.line} was taken for its solution, and left out."
        )
    entries = tuple(digit - given for digit, given in zip(after.digits, before.puzzle.givens, strict=True))
    position = replace(before, entries=entries, centre_marks=after.centre_marks)
    note = f"The grid at line {second.line} was read as progress on this one."
    return first._replace(position=position, note="" if any(after.centre_marks) else note)
