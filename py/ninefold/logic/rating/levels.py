"""A puzzle's difficulty on Sudoku Explainer's scale: the rating of its hardest step."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ninefold.basics.inputs import Json
from ninefold.basics.work import Work
from ninefold.logic.candidates import Candidates
from ninefold.logic.ladder import RATING_RUNGS, next_step
from ninefold.logic.rung import Rung
from ninefold.logic.step import Step
from ninefold.model.layout import Layout
from ninefold.model.puzzle import Position, Puzzle

LEVELS = {
    "easy": (1.0, 1.4),
    "medium": (1.5, 2.4),
    "hard": (2.5, 3.9),
    "expert": (4.0, 6.1),
    "master": (6.2, 7.9),
    "extreme": (8.0, float("inf")),
}
"""The least and greatest rating of each level."""

HIGHEST_CALIBRATED = 9.3


@dataclass(frozen=True)
class Rating:
    rating: float
    level: str
    hardest: str | None
    """None for a full grid, which takes no step."""
    techniques: tuple[str, ...]
    """The techniques that the solution takes, the simplest first."""
    estimate: bool
    """Whether the puzzle lies outside what the scale was made for."""

    def __repr__(self) -> str:
        return f"<Rating {self.rating} {self.level}, hardest {self.hardest}>"

    def __str__(self) -> str:
        from ninefold.display.results import tell_rating

        return tell_rating(self)

    def to_json(self) -> Json:
        return vars(self) | {"techniques": list(self.techniques)}


def level_of(rating: float) -> str:
    return next(level for level, (_, greatest) in LEVELS.items() if round(rating, 1) <= greatest)


Walk = list[tuple[Candidates, Step]]
"""Steps, each with the position before it."""


def walk(candidates: Candidates, rungs: Iterable[Rung], ceiling: float = float("inf")) -> Work[Walk]:
    """Apply the simplest step, unchecked, until the grid is full or none is left within the ceiling."""
    taken: Walk = []
    yield from _take_steps(candidates, rungs, ceiling, lambda step: taken.append((candidates.copy(), step)))
    return taken


def _take_steps(
    candidates: Candidates, rungs: Iterable[Rung], ceiling: float, note: Callable[[Step], None]
) -> Work[None]:
    limit, empty = ceiling + 0.01, candidates.open.bit_count()
    rungs = [rung for rung in rungs if rung.rating < limit]
    while candidates.open and (step := (yield from next_step(candidates, rungs))) and step.rating < limit:
        note(step)
        candidates.apply(step)
        yield 1 - candidates.open.bit_count() / empty


def rate(layout: Layout, puzzle: Puzzle, ceiling: float = float("inf")) -> Work[Rating | None]:
    """Rate a puzzle that is known to be proper. None if it needs a step above `ceiling`."""
    candidates = Candidates(Position(puzzle), True, layout)
    peaks: dict[str, float] = {}

    def note(step: Step) -> None:
        peaks[step.technique] = max(step.rating, peaks.get(step.technique, 0))

    # A `Walk` of a 16x16 would take megabytes.
    yield from _take_steps(candidates, RATING_RUNGS, ceiling, note)
    if candidates.open:
        return None
    techniques = tuple(sorted(peaks, key=peaks.__getitem__))
    rating = round(max(peaks.values(), default=LEVELS["easy"][0]), 1)
    estimate = rating > HIGHEST_CALIBRATED or bool(layout.partial_groups or layout.clues) or layout.size != 9
    return Rating(rating, level_of(rating), techniques[-1] if techniques else None, techniques, estimate)
