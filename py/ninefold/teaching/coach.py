"""Help for a player: mistakes come first, then reasons.

Search says whether the puzzle is proper and whether the player has slipped. Logic gets no solution.
"""

from dataclasses import dataclass, replace

from ninefold.analysis.broken_rules import Mistake, broken_rules
from ninefold.analysis.mistakes import find_mistakes, marks_lacking_truth
from ninefold.analysis.verdict import verdict_of
from ninefold.basics.bits import Candidate, Masks
from ninefold.basics.digits import SYMBOLS, digits_of
from ninefold.basics.inputs import InputError, Json, quoted
from ninefold.basics.words import cell_name, counted
from ninefold.basics.work import Work
from ninefold.logic import paths
from ninefold.logic.available import available, instances
from ninefold.logic.candidates import Candidates
from ninefold.logic.ladder import HINT_RUNGS, TECHNIQUES, check_technique, next_proved
from ninefold.logic.proof.checker import prove
from ninefold.logic.rating import levels
from ninefold.logic.refute import refute
from ninefold.logic.step import Step
from ninefold.logic.telling import PLAIN_BELOW, tell
from ninefold.model.desk import Desk
from ninefold.model.puzzle import Position, Puzzle

_GUESS_NEEDED = "This puzzle has more than one solution, and logic cannot choose between them"


@dataclass(frozen=True)
class Hint:
    """Steps in order. With none, `message` says why, and `mistakes` holds any that are in the way."""

    steps: tuple[Step, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    message: str = ""

    def __repr__(self) -> str:
        return f"<Hint {_summary(self)}>"

    def __str__(self) -> str:
        from ninefold.display.results import tell_steps

        return tell_steps(self)

    def to_json(self) -> Json:
        return {
            "steps": [step.to_json() for step in self.steps],
            "mistakes": [mistake.to_json() for mistake in self.mistakes],
            "message": self.message,
        }


@dataclass(frozen=True)
class Explanation:
    """As a Hint, with whether the steps reach what was asked for: the whole grid, or one cell."""

    solved: bool
    steps: tuple[Step, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    message: str = ""

    def __repr__(self) -> str:
        return f"<Explanation {'solved' if self.solved else 'unsolved'}, {_summary(self)}>"

    def __str__(self) -> str:
        from ninefold.display.results import tell_steps

        return tell_steps(self)

    def to_json(self) -> Json:
        return {"solved": self.solved} | Hint(self.steps, self.mistakes, self.message).to_json()


def _summary(result: Hint | Explanation) -> str:
    ending = result.message or (result.steps[-1].conclusion if result.steps else "")
    return f"{counted(len(result.steps), 'step')}, {quoted(ending, 60)}"


def hint(
    desk: Desk, position: Position, technique: str | None = None, uniqueness: bool = True, plain: bool = False
) -> Work[Hint]:
    if technique is not None:
        check_technique(technique)
    if stop := (yield from obstacle(desk, position)):
        return stop
    if all(position.digits):
        return Hint(message="The puzzle is solved.")
    start = yield from _start(desk, position, uniqueness, plain)
    if technique is not None:
        steps = yield from instances(start, technique)
        return Hint(tuple(steps), message="" if steps else f"This position has no {technique}.")
    steps = yield from paths.hint(start, position.centre_marks)
    return Hint(tuple(steps), message="" if steps else f"No digit is forced. {_GUESS_NEEDED}.")


def choices(desk: Desk, position: Position, uniqueness: bool, plain: bool) -> Work[tuple[Position, Hint]]:
    """Every step that is open to the player, after the position that they start from.

    Steps that the centre marks already show are taken first, so the rest fit the board as it looks.
    """
    if stop := (yield from obstacle(desk, position)):
        return position, stop
    if all(position.digits):
        return position, Hint(message="The puzzle is solved.")
    candidates = yield from _start(desk, position, uniqueness, plain)
    position = replace(
        position, removed=position.removed + (yield from _catch_up(candidates, position.centre_marks))
    )
    steps = yield from available(candidates)
    return position, Hint(tuple(steps), message="" if steps else f"{_GUESS_NEEDED} from here.")


def _catch_up(candidates: Candidates, marks: Masks) -> Work[tuple[Candidate, ...]]:
    """Rule out what the marks leave out, as far as steps prove it. Marks are never just trusted."""
    struck = {
        (cell, digit)
        for cell, mask in enumerate(marks)
        if mask
        for digit in digits_of(candidates.masks[cell] & ~mask)
    }
    rungs = [rung for rung in HINT_RUNGS if rung.rating < TECHNIQUES["nishio"]]
    left = set(struck)
    while left and (
        found := (yield from next_proved(candidates, rungs, lambda step: not left.isdisjoint(step.eliminate)))
    ):
        for cell, digit in left.intersection(found[1].eliminate):
            candidates.eliminate(cell, digit)
        left.difference_update(found[1].eliminate)
    return tuple(sorted(struck - left))


def explain(
    desk: Desk,
    position: Position,
    cell: int | None = None,
    uniqueness: bool = True,
    tidy: bool = False,
    plain: bool = False,
) -> Work[Explanation]:
    size = position.puzzle.size
    if cell is not None and not 0 <= cell < size * size:
        raise InputError(f"There is no cell {cell}: cells run from 0 to {size * size - 1}.")
    if stop := (yield from obstacle(desk, replace(position, centre_marks=()))):
        return Explanation(False, (), stop.mistakes, stop.message)
    if cell is not None and position.puzzle.givens[cell]:
        return Explanation(True, message=f"{cell_name(size, cell)} is a given, so it needs no reason.")
    if cell is not None and position.entries[cell]:
        return Explanation(True, message=f"{cell_name(size, cell)} is filled already.")
    start = yield from _start(desk, position, uniqueness, plain)
    solved, steps = yield from paths.explain(start, cell, tidy)
    place = "from here" if cell is None else f"at {cell_name(size, cell)}"
    return Explanation(solved, tuple(steps), message="" if solved else f"{_GUESS_NEEDED} {place}.")


def why_wrong(desk: Desk, position: Position, cell: int, plain: bool = False) -> Work[tuple[Position, Hint]]:
    """The sound position behind a wrong digit, and a simple step or a contradiction that rules it out."""
    digit, name = position.entries[cell], cell_name(position.puzzle.size, cell)
    if not digit:
        return position, Hint(message=f"You have not entered a digit at {name}.")
    if broken := [
        mistake.text
        for mistake in broken_rules(desk.layout(position.puzzle), position)
        if cell in mistake.cells
    ]:
        return position, Hint(message=" ".join(broken))
    verdict = yield from verdict_of(desk, position.puzzle)
    if verdict.kind == "none":
        return position, Hint(message=verdict.message)
    suspect = {each for mistake in (yield from find_mistakes(desk, position)) for each in mistake.cells}
    if cell not in suspect:
        return position, Hint(message=f"Nothing is wrong with the {SYMBOLS[digit]} at {name}.")
    # The argument must not lean on another slip.
    entries = tuple(0 if each in suspect else entry for each, entry in enumerate(position.entries))
    sound = Position(position.puzzle, entries)
    candidates = Candidates.on(desk, sound, plain=plain)
    simple = [rung for rung in HINT_RUNGS if rung.rating < PLAIN_BELOW]
    if found := (yield from next_proved(candidates, simple, lambda step: (cell, digit) in step.eliminate)):
        # What the step says in general becomes part of the reason for this one digit.
        reason = f"{found[1].conclusion} {found[1].text}".lstrip()
        narrowed = found[1]._replace(eliminate=((cell, digit),), conclusion="", text=reason)
        return sound, Hint((tell(candidates.voice, narrowed),))
    step = yield from refute(candidates, cell, digit)
    if step is None or not (yield from prove(candidates, step)):
        return sound, Hint(message=f"The {SYMBOLS[digit]} at {name} is wrong only beside your other digits.")
    return sound, Hint((tell(candidates.voice, step),))


def is_forced(desk: Desk, position: Position, cell: int, digit: int) -> Work[bool]:
    """Whether techniques of the puzzle's level give this digit, from the position before it was entered."""
    rated = yield from rate(desk, position.puzzle)
    if rated is None:
        ceiling = levels.LEVELS["expert"][1]
    else:
        # The top level has no end, and every digit would pass; there the puzzle's own rating is the limit.
        ceiling = rated.rating if rated.level == "extreme" else levels.LEVELS[rated.level][1]
    return (
        yield from paths.is_forced(Candidates.on(desk, position, rated is not None), cell, digit, ceiling)
    )


def rate(desk: Desk, puzzle: Puzzle) -> Work[levels.Rating | None]:
    """The rating of a proper puzzle; None for any other."""
    return desk.shared(_rate, puzzle).wait()


def _rate(desk: Desk, puzzle: Puzzle) -> Work[levels.Rating | None]:
    if not (yield from _is_proper(desk, puzzle)):
        return None
    return (yield from levels.rate(desk.layout(puzzle), puzzle))


def _is_proper(desk: Desk, puzzle: Puzzle) -> Work[bool]:
    return (yield from verdict_of(desk, puzzle)).kind == "proper"


def _start(desk: Desk, position: Position, uniqueness: bool, plain: bool) -> Work[Candidates]:
    unique = uniqueness and (yield from _is_proper(desk, position.puzzle))
    return Candidates.on(desk, position, unique, plain)


def obstacle(desk: Desk, position: Position) -> Work[Hint | None]:
    """What must be put right before any reasoning can be trusted."""
    verdict = yield from verdict_of(desk, position.puzzle)
    if verdict.kind == "none":
        return Hint(message=verdict.message)
    mistakes = (yield from find_mistakes(desk, position)) or (yield from marks_lacking_truth(desk, position))
    return Hint((), tuple(mistakes), "There is a mistake to put right first.") if mistakes else None
