"""Saying which puzzle of a batch an answer belongs to. A puzzle on its own needs no label."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from queue import Empty, SimpleQueue
from threading import Thread
from typing import NamedTuple

from ninefold.basics.inputs import Json, quoted
from ninefold.formats.outcome import Found, Outcome

_PATIENCE_SECONDS = 0.5


class Label(NamedTuple):
    puzzle: int
    """From 1. A bad line takes a number too."""
    line: int
    title: str

    @classmethod
    def of(cls, number: int, outcome: Outcome) -> "Label":
        return cls(number, outcome.line, outcome.position.puzzle.title if isinstance(outcome, Found) else "")

    def __str__(self) -> str:
        parts = [self.puzzle, self.line and f"line {self.line}", self.title and quoted(self.title, 80)]
        return f"Puzzle {', '.join(map(str, filter(None, parts)))}"

    def to_json(self) -> Json:
        return {key: value for key, value in self._asdict().items() if value}


def looked_ahead(outcomes: Iterator[Outcome], is_live: bool) -> tuple[bool, Iterator[Outcome]]:
    """Whether they are a batch, and the same outcomes.

    Whoever writes to a live stream may be waiting for the first answer. If it stays open, it is a batch.
    """
    first = next(outcomes)
    if not is_live:
        second = next(outcomes, None)
        return second is not None, chain([first], [second] if second else [], outcomes)
    arrivals: SimpleQueue[Outcome | Exception | None] = SimpleQueue()

    def read_second() -> None:
        try:
            arrivals.put(next(outcomes, None))
        except Exception as error:
            arrivals.put(error)

    def the_rest() -> Iterator[Outcome]:
        if isinstance(second := arrivals.get(), Exception):
            raise second
        yield from chain([second] if second else [], outcomes)

    Thread(target=read_second, daemon=True).start()
    with suppress(Empty):
        if (arrived := arrivals.get(timeout=_PATIENCE_SECONDS)) is None:
            return False, iter([first])
        arrivals.put(arrived)
    return True, chain([first], the_rest())
