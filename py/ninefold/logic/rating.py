"""A puzzle's difficulty on Sudoku Explainer's scale: the rating of its hardest step."""

from dataclasses import dataclass

from ninefold.basics.inputs import Json
from ninefold.basics.work import Work
from ninefold.model.puzzle import Position, Puzzle

from .candidates import Candidates
from .ladder import RATING_RUNGS, next_step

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

    def to_json(self) -> Json:
        return vars(self) | {"techniques": list(self.techniques)}


def level_of(rating: float) -> str:
    return next(level for level, (_, greatest) in LEVELS.items() if round(rating, 1) <= greatest)


def rate(puzzle: Puzzle, ceiling: float | None = None) -> Work[Rating | None]:
    """Rate a puzzle that is known to be proper. None if it needs a step above `ceiling`."""
    limit = float("inf") if ceiling is None else ceiling + 0.01
    rungs = [rung for rung in RATING_RUNGS if rung.rating < limit]
    candidates = Candidates(Position(puzzle), unique=True)
    empty = candidates.open.bit_count()
    peaks: dict[str, float] = {}
    while candidates.open:
        step = yield from next_step(candidates, rungs)
        if step is None or step.rating > limit:
            return None
        peaks[step.technique] = max(step.rating, peaks.get(step.technique, 0))
        candidates.apply(step)
        yield 1 - candidates.open.bit_count() / empty
    techniques = tuple(sorted(peaks, key=peaks.__getitem__))
    rating = round(max(peaks.values(), default=LEVELS["easy"][0]), 1)
    estimate = rating > HIGHEST_CALIBRATED or bool(puzzle.cages) or puzzle.size != 9
    return Rating(rating, level_of(rating), techniques[-1] if techniques else None, techniques, estimate)
