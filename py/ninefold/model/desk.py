"""The owner of all that has been worked out about the last few puzzles."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from ninefold.basics.tables import clear_tables
from ninefold.basics.work import Shared, Work

from .layout import Layout
from .puzzle import Puzzle

T = TypeVar("T")

_MOST_LAYOUTS = 3
_MOST_ANSWERS = 16


class Desk:
    """The worker has one, as does each thread that uses the public API. Its caches go when it does."""

    def __init__(self) -> None:
        self._layouts: dict[object, Layout] = {}
        self._answers: dict[tuple[object, Puzzle], Shared[Any]] = {}

    def clear(self) -> None:
        self._layouts.clear()
        self._answers.clear()
        clear_tables()

    def layout(self, puzzle: Puzzle) -> Layout:
        key = puzzle.grid, puzzle.all_rules
        layout = self._layouts[key] = self._layouts.pop(key) if key in self._layouts else Layout(puzzle)
        if len(self._layouts) > _MOST_LAYOUTS:
            # Its tables point back to it, so they would otherwise wait for the garbage collector.
            self._layouts.pop(next(iter(self._layouts))).remembered.clear()
        return layout

    def shared(self, job: Callable[["Desk", Puzzle], Work[T]], puzzle: Puzzle) -> Shared[T]:
        """A job on a puzzle, done once for all who ask."""
        shared = self._answers.pop((job, puzzle), None)
        if shared is None:
            shared = Shared(partial(job, self, puzzle))
            # A search that was given up on another puzzle may be holding megabytes.
            for key in [key for key, each in self._answers.items() if not each.answer and key[1] != puzzle]:
                del self._answers[key]
            if len(self._answers) >= _MOST_ANSWERS:
                del self._answers[next(iter(self._answers))]
        self._answers[job, puzzle] = shared
        return shared
