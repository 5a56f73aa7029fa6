"""Telling from a puzzle's solutions whether some of its clues were left behind."""

from ninefold.basics.digits import SYMBOLS
from ninefold.basics.inputs import InputError
from ninefold.basics.work import Work, finish, quietly
from ninefold.model.desk import Desk
from ninefold.model.layout import Layout
from ninefold.model.puzzle import Position

from .outcome import Assumed, Fault, Found, Outcome, Question

_GUESSES_FOR_MARKS = 1000
_GUESSES_FOR_TEXT = 20_000
_BLANKS = ("", "0", ".", "?", "NONE")
_SUKAKU = "a pencil-mark puzzle (Sukaku), whose candidates are its clues. Ninefold does not support those."


def settled(desk: Desk, outcome: Outcome) -> Work[Outcome]:
    """A puzzle in doubt becomes a question, unless it has one solution, which is the link's own if any is.

    Setters word their rules in too many ways to list, but one solution shows that none is missing.
    """
    if not (isinstance(outcome, Found) and outcome.doubt):
        return outcome
    from ninefold.analysis.verdict import verdict_of

    verdict = yield from quietly(verdict_of(desk, outcome.position.puzzle, _GUESSES_FOR_TEXT))
    if verdict.kind == "proper" and _agrees(outcome.doubt.solution, verdict.solutions[0]):
        return outcome._replace(doubt=None)
    return Fault(outcome.line, outcome.doubt.question)


def _agrees(stated: object, solution: tuple[int, ...]) -> bool:
    """A link's solution is a list or a string, and may have blanks."""
    if isinstance(stated, str):
        stated = stated.split(",") if "," in stated else list(stated)
    symbols = [str(each).strip().upper() for each in stated] if isinstance(stated, list) else []
    if all(symbol in _BLANKS for symbol in symbols):
        return True
    return len(symbols) == len(solution) and all(
        symbol in (str(digit), SYMBOLS[digit], *_BLANKS)
        for symbol, digit in zip(symbols, solution, strict=True)
    )


def check_marks(position: Position, assumed: Assumed) -> None:
    """For a form that does not say whose its marks are: stop if the givens need them to fix a solution."""
    puzzle = position.puzzle
    if not any(position.centre_marks) or any(position.entries) or "player-marks" in assumed:
        return
    cells = zip(puzzle.givens, position.centre_marks, Layout(puzzle).open_digits(puzzle.givens), strict=True)
    if not any(marks and not given and possible & ~marks for given, marks, possible in cells):
        return
    if not any(puzzle.givens) and not puzzle.all_rules:
        raise InputError(f"This is {_SUKAKU}")
    from ninefold.analysis.verdict import verdict_of

    if finish(verdict_of(Desk(), puzzle, _GUESSES_FOR_MARKS)).kind == "multiple":
        raise Question(f"The givens have several solutions, so this may be {_SUKAKU}", "player-marks")
