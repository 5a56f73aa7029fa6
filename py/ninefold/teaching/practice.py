"""Exercises in one technique: a position in a new guise, and the marking of an answer."""

from dataclasses import replace
from typing import NamedTuple

from ninefold.analysis.verdict import verdict_of
from ninefold.basics.digits import SYMBOLS
from ninefold.basics.inputs import InputError
from ninefold.basics.words import capital
from ninefold.basics.work import Work
from ninefold.generator.chance import Chance
from ninefold.generator.symmetry import disguise
from ninefold.logic.candidates import Candidates
from ninefold.logic.ladder import HINT_RUNGS, check_technique, next_proved
from ninefold.logic.rung import Rung
from ninefold.logic.step import Step
from ninefold.logic.telling import tell
from ninefold.model.desk import Desk
from ninefold.model.puzzle import Position

from .supposing import SUPPOSING, refute_by


class Marking(NamedTuple):
    text: str
    step: Step | None = None
    """The instance that a right answer belongs to."""


def vary(position: Position, seed: int) -> Position:
    """The same position turned, shuffled and relabelled."""
    puzzle, cells = position.puzzle, range(position.puzzle.size**2)

    def moved(grid: tuple[int, ...]) -> tuple[int, ...]:
        return disguise(replace(puzzle, givens=grid), Chance(seed)).givens

    removed: list[tuple[int, int]] = []
    for digit in range(1, puzzle.size + 1):
        struck = {cell for cell, other in position.removed if other == digit}
        layer = moved(tuple(digit if cell in struck else 0 for cell in cells))
        removed += [(cell, label) for cell, label in enumerate(layer) if label]
    return Position(disguise(puzzle, Chance(seed)), moved(position.entries), tuple(sorted(removed)))


def example(desk: Desk, position: Position, technique: str, plain: bool = False) -> Work[Step]:
    """The simplest instance of a technique."""
    candidates, _ = yield from _solved(desk, position, plain)
    found = yield from next_proved(candidates, _rungs(technique), lambda step: step.technique == technique)
    if found is None:
        raise InputError(f"This position has no {technique}.")
    return tell(candidates.voice, found[1])


def mark(
    desk: Desk, position: Position, technique: str, cell: int, digit: int, place: bool, plain: bool = False
) -> Work[Marking]:
    """Judge the claim that a technique places a digit in a cell, or else rules it out."""
    rungs, size = _rungs(technique), position.puzzle.size
    if not (0 <= cell < size**2 and 1 <= digit <= size):
        raise InputError(f"Digit {digit} in cell {cell} is not on a {size}x{size} grid.")
    candidates, solution = yield from _solved(desk, position, plain)
    name, symbol = candidates.layout.cell_names[cell], SYMBOLS[digit]
    if candidates.digits[cell]:
        return Marking(f"There is already a digit in {name}. Choose an empty cell.")
    if not candidates.spots[digit] >> cell & 1:
        return Marking(_why_impossible(candidates, cell, digit))
    if (solution[cell] == digit) != place:
        wrong = f"{name} is not {symbol}" if place else f"{symbol} cannot be ruled out of {name}"
        return Marking(f"Not quite: {wrong}. Look again.")

    def concludes(step: Step) -> bool:
        return step.technique == technique and (cell, digit) in (step.place if place else step.eliminate)

    claim = f"{name} {'is' if place else 'cannot be'} {symbol}"
    if technique in SUPPOSING and not place:
        step = yield from refute_by(candidates, technique, cell, digit)
    else:
        found = yield from next_proved(candidates, rungs, concludes)
        step = found[1] if found else None
    if step is None:
        return Marking(f"It is true that {claim}, but this technique does not show it. Look again.")
    return Marking(f"Right: {claim}.", tell(candidates.voice, step))


def _why_impossible(candidates: Candidates, cell: int, digit: int) -> str:
    layout, symbol = candidates.layout, SYMBOLS[digit]
    for peer in layout.peers[cell]:
        if candidates.digits[peer] == digit:
            group, where = layout.groups_holding(1 << cell | 1 << peer)[0], layout.cell_names[peer]
            if group.apart:
                return f"{layout.cell_names[cell]} and the {symbol} in {where} are {group.apart}."
            return f"{capital(group.name)} already has its {symbol}, in {where}."
    return f"An earlier step ruled {symbol} out of {layout.cell_names[cell]}."


def _rungs(technique: str) -> list[Rung]:
    check_technique(technique)
    return [rung for rung in HINT_RUNGS if technique in rung.names]


def _solved(desk: Desk, position: Position, plain: bool) -> Work[tuple[Candidates, tuple[int, ...]]]:
    verdict = yield from verdict_of(desk, position.puzzle)
    if verdict.kind != "proper":
        raise InputError("Practice needs a puzzle with exactly one solution.")
    return Candidates.on(desk, position, unique=True, plain=plain), verdict.solutions[0]
