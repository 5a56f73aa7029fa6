"""OpenSudoku's XML files, read as a stream."""

import re
from collections.abc import Iterator
from pyexpat import ErrorString, ExpatError, ParserCreate

from ninefold.basics.digits import mask_of
from ninefold.basics.inputs import MAX_LABEL, InputError, quoted
from ninefold.basics.words import cell_name
from ninefold.formats.cleaning import plain
from ninefold.formats.limits import check_nesting, check_record
from ninefold.formats.outcome import Fault, Outcome, amended, attempt, refusal
from ninefold.formats.source import Source
from ninefold.formats.text.lines import read_nine_by_nine
from ninefold.model.puzzle import Position, Puzzle

_END = "</opensudoku>"
_PIECE = 16_384
_CELL = re.compile(r"([0-9])\|(-|[0-9]{1,3}|[1-9][1-9,]{0,20})\|\|?([01])(?:\||$)")


class _Document:
    def __init__(self, first_line: int) -> None:
        self.offset = first_line - 1
        self.outcomes: list[Outcome] = []
        self.path: list[str] = []
        self.labels = {"name": "", "author": ""}
        self.since_element = 0
        self.parser = ParserCreate("utf-8")
        self.parser.StartElementHandler = self._open
        self.parser.EndElementHandler = lambda _: self.path.pop()
        self.parser.CharacterDataHandler = self._text
        self.parser.EntityDeclHandler = self._refuse_entity
        self.parser.AttlistDeclHandler = self._refuse_entity

    def _open(self, name: str, attributes: dict[str, str]) -> None:
        if not self.path and name != "opensudoku":
            raise InputError(f"This XML file holds {quoted(name)}; only OpenSudoku's can be read.")
        self.path.append(name)
        check_nesting(len(self.path))
        if name == "folder":
            self.labels["name"] = attributes.get("name", "")[:MAX_LABEL]
        elif name == "game":
            self.since_element = 0
            line = self.offset + self.parser.CurrentLineNumber
            self.outcomes.append(attempt(line, self._game, attributes.get("data", "")))

    def _text(self, text: str) -> None:
        if len(self.path) == 2 and self.path[1] in self.labels:
            self.labels[self.path[1]] = (self.labels[self.path[1]] + text)[:MAX_LABEL]

    def _refuse_entity(self, *_: object) -> None:
        raise InputError("This XML file declares entities or defaults of its own, which are never expanded.")

    def _game(self, data: str) -> Position:
        text = plain(data).strip()
        position = _read_saved(text) if "|" in text else read_nine_by_nine(text)
        return amended(position, title=self.labels["name"].strip(), author=self.labels["author"].strip())


def read_xml(source: Source, is_quoted: bool) -> Iterator[Outcome]:
    """Each game of the document that comes next. A fault in the XML itself ends the input."""
    document = _Document(source.number)
    while True:
        ahead = source.peek(_PIECE)
        before, end, _ = ahead.partition(_END)
        is_last = bool(end) or len(ahead) < _PIECE
        # The tail waits for the next piece, since it may be the start of the closing tag.
        length = len(before + end) if is_last else len(ahead) - len(_END)
        document.since_element += length
        check_record(document.since_element, "XML element")
        piece = source.take(length).replace("\u00a0", " ")
        piece = re.sub(r"\n[> ]+", "\n", piece) if is_quoted else piece
        fault = None
        try:
            document.parser.Parse(piece.encode("utf-8", "replace"), is_last)
        except ExpatError as error:
            cause = ErrorString(error.code)
            fault = refusal(document.offset + error.lineno, f"This XML is damaged or cut short: {cause}.")
        except InputError as error:
            fault = Fault(document.offset + document.parser.CurrentLineNumber, error)
        yield from document.outcomes
        document.outcomes.clear()
        if fault:
            source.close()
            yield fault
        if fault or is_last:
            return


def _read_saved(data: str) -> Position:
    """`value|notes|editable|` for each cell. Notes are a list in data version 1, and a mask after that."""
    head = re.match(r"version: ([0-9]{1,3})\s*", data)
    version, place = (int(head[1]), head.end()) if head else (1, 0)
    if not 1 <= version <= 3:
        raise InputError(
            f"This game is saved in OpenSudoku's data version {version}; only 1 to 3 can be read."
        )
    givens, entries, marks = [], [], []
    for cell in range(81):
        match = _CELL.match(data, place)
        if match is None or (version > 1 and "," in match[2]):
            raise InputError(f"This saved game is damaged at {cell_name(9, cell)}.")
        value, notes, editable = int(match[1]), match[2].strip("-"), match[3] == "1"
        givens.append(0 if editable else value)
        entries.append(value if editable else 0)
        marks.append(int(notes or 0) if version > 1 else mask_of(map(int, re.findall("[1-9]", notes))))
        place = match.end()
    if data[place:].strip():
        raise InputError("This saved game has more than 81 cells.")
    return Position(Puzzle(9, tuple(givens)), tuple(entries), (), tuple(marks))
