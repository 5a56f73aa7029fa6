"""A window on a stream of text. It reads no further ahead than it must, so a pipe is answered as it goes."""

import re
from collections.abc import Iterable
from io import IncrementalNewlineDecoder

from .caps import MAX_NESTING, check_nesting, check_record
from .outcome import Line

_TOKEN = re.compile(r'"[^"\\\n]*(?:\\.[^"\\\n]*){0,2000}"?|[\[\]{}()\n]')
"""A string, so that brackets inside it do not count; a bracket; or a line end."""
_NEXT_PUZZLE = re.compile(r'\s*(?:\{.*"(?:size|givens)"|[0-9.]{81}|https?:|#[pg]=)')


class Source:
    def __init__(self, chunks: Iterable[str]) -> None:
        self._chunks = iter(chunks)
        self._newlines = IncrementalNewlineDecoder(None, translate=True)
        self._buffer = ""
        self._place = 0
        self._ended = False
        self.number = 1
        """The number of the line that comes next."""
        self.taken = 0
        """How many characters have been passed."""

    def peek(self, length: int) -> str:
        """The text that comes next, across lines."""
        while len(self._buffer) - self._place < length and self._fill():
            pass
        return self._buffer[self._place : self._place + length]

    def peek_line(self, offset: int = 0, length: int = 200) -> str:
        """The first part of the line that starts `offset` characters ahead, with its line end."""
        while True:
            start = self._place + offset
            end = self._buffer.find("\n", start, start + length) + 1
            if end or len(self._buffer) >= start + length or not self._fill():
                return self._buffer[start : end or start + length]

    def take(self, length: int) -> str:
        text = self._buffer[self._place : self._place + length]
        self._place += len(text)
        self.taken += len(text)
        self.number += text.count("\n")
        return text

    def line(self) -> Line:
        while (end := self._buffer.find("\n", self._place)) < 0:
            check_record(len(self._buffer) - self._place, "line")
            if not self._fill():
                end = len(self._buffer)
                break
        check_record(end - self._place, "line")
        return Line(self.number, self.take(end + 1 - self._place).removesuffix("\n"))

    def bracketed(self) -> Line:
        """From the bracket that comes next to the one that closes it, or to where it is plainly cut off."""
        depth = length = 0
        while True:
            token = _TOKEN.search(self._buffer, self._place + length)
            if token is None or (token[0][0] == '"' and token.end() >= len(self._buffer) - 1):
                check_record(len(self._buffer) - self._place, "list or object")
                if self._fill():
                    continue
            length = (token.end() if token else len(self._buffer)) - self._place
            check_record(length, "list or object")
            if token is None or (token[0] == "\n" and self._is_cut_off(length)):
                break
            depth += (token[0] in "[{(") - (token[0] in "]})")
            if depth <= 0:
                break
            if depth > MAX_NESTING:
                self.line()
                check_nesting(depth)
        return Line(self.number, self.take(length))

    def close(self) -> None:
        """Give up on the rest."""
        self._buffer, self._place, self._ended = "", 0, True

    def _is_cut_off(self, length: int) -> bool:
        """Whether the next line starts another puzzle, so that one bad line does not swallow the rest."""
        return bool(_NEXT_PUZZLE.match(self.peek_line(length, 2000)))

    def _fill(self) -> bool:
        if self._ended:
            return False
        chunk = next(self._chunks, None)
        self._ended = chunk is None
        text = self._newlines.decode(chunk or "", final=self._ended).replace("\ufeff", "")
        if text:
            self._buffer, self._place = self._buffer[self._place :] + text, 0
        return bool(text) or not self._ended
