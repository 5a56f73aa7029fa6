"""Long work is a generator that pauses often, so that it can be overtaken or cancelled."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Work = Generator[float | None, None, T]
"""Yields every few milliseconds (the fraction done, or None when unknown) and returns a T."""


def finish(work: Work[T]) -> T:
    """Run work to its end."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result
