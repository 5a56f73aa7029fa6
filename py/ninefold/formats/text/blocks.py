"""Finding where one drawn grid ends and the next begins."""

from collections.abc import Iterator

from ninefold.formats.outcome import Assumed, Fault, Line, Outcome, any_found

from .grids import explain_block, read_block
from .rows import has_content

_LONGEST_BLOCK = 400
_GRID_LINES = range(4, 44)
"""How many lines one grid may take, with its borders."""


class Block:
    """Rows, borders and blank lines that have not yet made a grid."""

    def __init__(self, assumed: Assumed) -> None:
        self._assumed = assumed
        self._lines: list[Line] = []
        self._paragraph = 0
        """Where the lines since the last blank one start."""
        self.doubt: Fault | None = None
        """What was wrong with the last lines that were too unlike a grid to complain of."""

    def add_row(self, line: Line) -> Iterator[Outcome]:
        self._lines.append(line)
        if len(self._lines) >= _LONGEST_BLOCK:
            yield from self._drain()

    def add_blank(self, line: Line) -> Iterator[Outcome]:
        """A blank line ends a grid only if the grid is whole: some have blank lines inside."""
        yield from self._end_paragraph()
        if self._lines and self._lines[-1].text.strip():
            self._lines.append(line)
            self._paragraph = len(self._lines)

    def end(self) -> Iterator[Outcome]:
        if self._paragraph:
            yield from self._end_paragraph()
        lines, self._lines, self._paragraph = self._lines, [], 0
        if not any(has_content(text) or "." in text for _, text in lines):
            return
        if outcomes := read_block(lines, self._assumed):
            yield from outcomes
            return
        fault, is_meant = explain_block(lines)
        if is_meant:
            yield fault
        elif any(has_content(text) for _, text in lines):
            self.doubt = fault

    def _end_paragraph(self) -> Iterator[Outcome]:
        if outcomes := self._whole(self._lines[self._paragraph :]):
            self._lines, self._paragraph = self._lines[: self._paragraph], 0
            yield from self.end()
            yield from outcomes

    def _drain(self) -> Iterator[Outcome]:
        """Take grids off the front of a long block, so that it never grows. Most are as long as the last."""
        length = 0
        while len(self._lines) > _GRID_LINES.stop:
            tries = ((each, self._whole(self._lines[:each])) for each in (length, *_GRID_LINES))
            length, outcomes = next((each for each in tries if each[1]), (0, []))
            if not outcomes:
                yield from self.end()
            self._lines, self._paragraph = self._lines[length:], max(0, self._paragraph - length)
            yield from outcomes

    def _whole(self, lines: list[Line]) -> list[Outcome]:
        outcomes = read_block(lines, self._assumed) if len(lines) >= _GRID_LINES.start else []
        return outcomes if any_found(outcomes) else []
