"""Long work is a generator that pauses often, so that it can be overtaken or cancelled."""

from collections.abc import Callable, Generator
from typing import Generic, TypeVar

T = TypeVar("T")

Work = Generator[float | None, None, T]
"""Yields every few milliseconds (the fraction done, or None when unknown) and returns a T."""

Pausing = Generator[None, None, T]
"""Work that cannot tell how far it has got."""


def finish(work: Work[T]) -> T:
    """Run work to its end."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result


def quietly(work: Work[T]) -> Work[T]:
    """One question among many, whose own progress would make that of the whole jump about."""
    try:
        while True:
            next(work)
            yield None
    except StopIteration as stop:
        result: T = stop.value
        return result


class Shared(Generic[T]):
    """Work that all who wait for it advance together, so that none need begin a long search again."""

    def __init__(self, begin: Callable[[], Work[T]]) -> None:
        self._begin, self._work = begin, begin()
        self.answer: list[T] = []
        """Empty until it is known."""

    def wait(self) -> Work[T]:
        while not self.answer:
            try:
                progress = next(self._work)
            except StopIteration as stop:
                self.answer.append(stop.value)
            except BaseException:
                self._work = self._begin()  # Ctrl-C ends a generator for good, but the caller may ask again.
                raise
            else:
                yield progress
        return self.answer[0]
