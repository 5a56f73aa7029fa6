"""XML from outside, read as a stream within the limits."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pyexpat import ErrorString, ExpatError, ParserCreate

from ninefold.basics.inputs import MAX_LABEL, InputError, quoted

from .caps import check_nesting, check_record
from .outcome import Fault, refusal
from .source import Source

_ROOTS = ("opensudoku", "ksudoku")
_END = re.compile(f"</(?:{'|'.join(_ROOTS)})>")
_LONGEST_END = 20
_PIECE = 16_384


@dataclass
class Element:
    line: int
    name: str
    attributes: dict[str, str]
    parent: "Element | None"
    text: str = ""

    @property
    def root(self) -> "Element":
        return self.parent.root if self.parent else self


class _Document:
    def __init__(self, first_line: int) -> None:
        self.offset = first_line - 1
        self.open: list[Element] = []
        self.closed: list[Element] = []
        self.parser = ParserCreate("utf-8")
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = lambda _: self.closed.append(self.open.pop())
        self.parser.CharacterDataHandler = self._text
        self.parser.EntityDeclHandler = self._refuse_entity
        self.parser.AttlistDeclHandler = self._refuse_entity

    @property
    def line(self) -> int:
        return self.offset + self.parser.CurrentLineNumber

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        if not self.open and name not in _ROOTS:
            raise InputError(
                f"This XML file holds {quoted(name)}; only OpenSudoku's and KSudoku's can be read."
            )
        self.open.append(Element(self.line, name, attributes, self.open[-1] if self.open else None))
        check_nesting(len(self.open))

    def _text(self, text: str) -> None:
        self.open[-1].text = (self.open[-1].text + text).lstrip()[:MAX_LABEL]

    def _refuse_entity(self, *_: object) -> None:
        raise InputError("This XML file declares entities or defaults of its own, which are never expanded.")


def elements(source: Source, is_quoted: bool) -> Iterator[Element | Fault]:
    """Each element of the document that comes next, as it closes. A fault in the XML ends the input."""
    document = _Document(source.number)
    since_game = 0
    while True:
        ahead = source.peek(_PIECE)
        end = _END.search(ahead)
        is_last = bool(end) or len(ahead) < _PIECE
        # The tail waits for the next piece, since it may be the start of the closing tag.
        length = end.end() if end else len(ahead) if is_last else len(ahead) - _LONGEST_END
        since_game += length
        check_record(since_game, "XML element")
        piece = source.take(length).replace("\u00a0", " ")
        piece = re.sub(r"\n[> ]+", "\n", piece) if is_quoted else piece
        fault = None
        try:
            document.parser.Parse(piece.encode("utf-8", "replace"), is_last)
        except ExpatError as error:
            cause = ErrorString(error.code)
            fault = refusal(document.offset + error.lineno, f"This XML is damaged or cut short: {cause}.")
        except InputError as error:
            fault = Fault(document.line, error)
        if any(element.name == "game" for element in document.closed):
            since_game = 0
        yield from document.closed
        document.closed.clear()
        if fault:
            source.close()
            yield fault
        if fault or is_last:
            return
