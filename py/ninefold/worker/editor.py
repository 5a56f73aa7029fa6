"""What the editor asks once it has a verdict."""

from random import Random
from time import perf_counter

from ninefold.analysis.advice import advice_on
from ninefold.analysis.clues import patience
from ninefold.analysis.possible import Survey
from ninefold.analysis.settling import settling_givens
from ninefold.analysis.verdict import verdict_of
from ninefold.basics.digits import write_digits
from ninefold.basics.grid import Grid
from ninefold.basics.inputs import InputError, Json
from ninefold.basics.work import Work
from ninefold.model.desk import Desk
from ninefold.model.puzzle_json import position_from_json
from ninefold.rules import rule_from_json
from ninefold.search import Solver

__all__ = ["advice", "malformed", "possible", "settle"]

_ROUND_SECONDS = 0.2


def advice(desk: Desk, puzzle: Json) -> Work[Json]:
    """What to mark, and which edits to offer. See `advice_on`."""
    return (yield from advice_on(desk, position_from_json(puzzle).puzzle))


def malformed(desk: Desk, puzzle: Json) -> list[Json]:
    """`{rule, text}` for each of `rules` that has no meaning, named by its place and not by its number."""
    grid, found = Grid(puzzle["size"], puzzle.get("box"), puzzle.get("regions")), []
    for data in puzzle.get("rules", ()):
        cells = data.get("circle") or data.get("cells")
        label = f"The clue at {grid.name(cells[0])}" if cells else "A rule"
        try:
            rule_from_json(data, label).check(grid, label)
        except InputError as error:
            found.append({"rule": data, "text": str(error)})
    return found


def possible(desk: Desk, puzzle: Json, survey: Json | None = None) -> Work[Json]:
    """A `Survey`, a little further on than the last. Ask again with it until no digit is open."""
    parsed = position_from_json(puzzle).puzzle
    solver, nothing = Solver(desk.layout(parsed)), [0] * len(parsed.givens)
    if survey:
        known = Survey(**survey)
    else:
        verdict = yield from verdict_of(desk, parsed)
        masks = solver.candidates(parsed.givens) if verdict.kind == "multiple" else None
        known = Survey(nothing[:], masks or nothing)
        known.note(verdict.solutions)
        if masks:
            yield from known.note_images(solver, parsed.size, verdict.solutions[0])
    deadline = perf_counter() + _ROUND_SECONDS
    while any(known.open) and perf_counter() < deadline:
        yield from known.ask(solver, parsed.size)
        yield None
    return vars(known)


def settle(desk: Desk, puzzle: Json, orbits: list[list[int]], seed: int) -> Work[str]:
    """Givens that leave one solution, for a puzzle that has several. See `settling_givens`."""
    parsed, rng = position_from_json(puzzle).puzzle, Random(seed)
    solver = Solver(desk.layout(parsed))
    grids = yield from solver.solutions(parsed.givens, 1, budget=patience(parsed), rng=rng)
    if not (found := grids or (yield from verdict_of(desk, parsed)).solutions):
        raise InputError("No givens can settle a puzzle that has no solution.")
    return write_digits((yield from settling_givens(solver, parsed.givens, found[0], orbits, rng)))
