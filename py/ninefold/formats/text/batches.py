"""Telling a bad line in a batch of one-line puzzles from the words of a post around them."""

import re
from collections.abc import Iterator

from ninefold.basics.inputs import quoted
from ninefold.formats.outcome import Fault, Line, refusal

from .grids import DATE
from .lines import wrong_length

_HEADING = re.compile(
    r"\W*(?:puzzle|grid|sudoku|game|level|no\b|easy|medium|hard|expert)|.*:\s*$", re.IGNORECASE
)


class Batch:
    """One-line puzzles with no blank line between them, and the lines among them that hold none."""

    def __init__(self) -> None:
        self._count = 0
        self._strays: list[Line] = []
        self._has_titles = False
        """Whether the last puzzle came straight after words, as then the next may too."""
        self._is_in_a_post = False

    def add_stray(self, line: Line) -> None:
        self._is_in_a_post |= not self._count
        self._strays = [*self._strays, line] if self._count else [line]

    def add_puzzle(self) -> Iterator[Fault]:
        """The bad lines since the last puzzle."""
        are_titles = len(self._strays) == 1 and (self._has_titles or not self._count)
        if self._count:
            yield from self._faults(are_titles)
        self._count, self._strays, self._has_titles = self._count + 1, [], are_titles

    def end(self) -> Iterator[Fault]:
        """The bad lines after the last puzzle. In a post, they are only its last words."""
        if self._count > 1 and not self._is_in_a_post:
            yield from self._faults(are_titles=False)
        self.clear()

    def clear(self) -> None:
        self._count, self._strays = 0, []

    def _faults(self, are_titles: bool) -> Iterator[Fault]:
        for number, text in self._strays:
            bare = text.strip()
            if _HEADING.match(bare) or DATE.fullmatch(bare):
                continue
            if re.fullmatch(r"[0-9.]{6,}", bare):
                yield refusal(number, wrong_length(len(bare)))
            elif not are_titles:
                yield refusal(number, f"{quoted(bare)} is not a puzzle.")
