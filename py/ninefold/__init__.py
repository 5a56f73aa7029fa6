"""Ninefold: a Sudoku engine that explains every step, with a proof.

The names in `__all__` are the public API. Every module beneath is private, and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .basics.inputs import InputError
from .model.puzzle import Position, Puzzle
from .rules import Cage

if TYPE_CHECKING:
    from .analysis.broken_rules import Mistake
    from .analysis.verdict import Verdict
    from .logic.rating.levels import Rating
    from .logic.step import Step
    from .public import Report, candidates, check, convert, explain, generate, hint, rate, read, solve
    from .teaching.coach import Explanation, Hint
else:

    def __getattr__(name: str) -> object:
        # On first use, so that the page's first answer does not wait for the whole engine.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(".logic.step" if name == "Step" else ".public", __name__), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__version__ = "1.1.0"

__all__ = [
    "Cage",
    "Explanation",
    "Hint",
    "InputError",
    "Mistake",
    "Position",
    "Puzzle",
    "Rating",
    "Report",
    "Step",
    "Verdict",
    "candidates",
    "check",
    "convert",
    "explain",
    "generate",
    "hint",
    "rate",
    "read",
    "solve",
]
