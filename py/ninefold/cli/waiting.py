"""Slow answers: a line of progress on a terminal, and the limit that `--timeout` sets."""

import sys
from collections.abc import Callable
from time import monotonic
from typing import Self, TypeVar

from ninefold.basics.inputs import Json

from .console import complain, say

_PATIENCE_SECONDS = 0.5
_REDRAW_SECONDS = 0.2

_T = TypeVar("_T")


class _OutOfTime(Exception):
    pass


class Waiter:
    """Waits for one answer after another, and keeps its line of progress out of the way of all else."""

    def __init__(self, timeout: float | None, is_shown: bool = True) -> None:
        self._timeout = timeout
        self._is_shown = is_shown and bool(sys.stderr and sys.stderr.isatty())
        self._count = self._width = self._percent = 0
        self._gap, self._started = "", monotonic()
        self._next_draw = self._started + _PATIENCE_SECONDS

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._clear()

    def wait_for(self, answer: Callable[[], _T]) -> _T | None:
        """The answer, or None if time runs out."""
        if self._timeout is None and not self._is_shown:
            return answer()
        from ninefold.public.working import watched

        self._count, self._started, self._percent = self._count + 1, monotonic(), 0
        self._draw()
        try:
            with watched(self._pause):
                return answer()
        except _OutOfTime:
            return None

    def say(self, text: str) -> None:
        """A blank line follows an answer of several lines, if another comes."""
        if self._is_shown and sys.stdout.isatty():
            self._clear()
        say(self._gap + text)
        self._gap = "\n" if "\n" in text else ""

    def complain(self, message: str) -> None:
        self._clear()
        complain(message)

    @property
    def apology(self) -> str:
        return f"No answer was found within the time limit of {self._timeout:g} s."

    @property
    def apology_json(self) -> Json:
        return {"timeout": True, "message": self.apology}

    def _clear(self) -> None:
        if self._width:
            self._write("")
        self._next_draw = monotonic() + _PATIENCE_SECONDS

    def _pause(self, fraction: float | None) -> None:
        if self._timeout is not None and monotonic() - self._started > self._timeout:
            raise _OutOfTime
        self._percent = self._percent if fraction is None else int(fraction * 100)
        self._draw()

    def _draw(self) -> None:
        if self._is_shown and (now := monotonic()) >= self._next_draw:
            self._next_draw = now + _REDRAW_SECONDS
            done = f", {self._percent}%" if self._percent else ""
            self._write(f"Working on puzzle {self._count:,}: {now - self._started:.0f} s{done}")

    def _write(self, text: str) -> None:
        print(f"\r{text.ljust(self._width)}", end="" if text else "\r", file=sys.stderr, flush=True)
        self._width = len(text)
