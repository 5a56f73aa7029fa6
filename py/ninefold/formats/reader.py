"""The one way in: any text, to the puzzles in it, as a stream.

A line is a whole puzzle, or a row of a grid, or prose. Rows gather into a block until something ends it.
Prose is passed over, except in a batch of one-line puzzles, where it is a bad line.
"""

import re
from collections.abc import Iterable, Iterator
from warnings import warn

from ninefold.basics.inputs import MAX_LABEL, InputError, label, typed
from ninefold.basics.words import listing
from ninefold.formats.apps import codes
from ninefold.formats.text import lines, lists
from ninefold.formats.text.batches import Batch
from ninefold.formats.text.blocks import Block
from ninefold.formats.text.grids import as_row
from ninefold.formats.text.rows import has_content
from ninefold.formats.text.sequels import joined
from ninefold.model.puzzle import Position
from ninefold.model.puzzle_json import position_from_json

from . import unsupported
from .cleaning import plain, unquoted, without_markup
from .decoding import decode
from .json_text import parse_json
from .limits import MAX_PUZZLES, OverLimit, check_bytes, check_idle
from .outcome import Assumed, Fault, Found, Line, Outcome, amended, any_found, attempt, refusal
from .source import Source

_CHUNK = 65_536

_OBJECT = re.compile(
    r"""(?:[\s\[,>`]|\[code\])* (?=\{\s*(?:["\u201c'}A-Za-z]|$))  # After punctuation, any key will do.
    | [^{#]* (?=\{\s*"(?:size|givens|title)"\s*:)                 # After words, it takes a key of ours,
    | [^{#]* (?<=:\s) (?=\{\n)                                    # or a colon and a brace that end the line.
    """,
    re.VERBOSE,
)
"""Matches up to the first brace of a JSON object."""
_JSON_KEY = re.compile(r"""["'](?:givens|entries|cells)["']\s*:""")
_XML = re.compile(r"[\s>]*(?=<\?xml|<opensudoku|<!DOCTYPE opensudoku)")
_COMMENT = re.compile(r"\s*(?:#|//|%)")
_ONLY_LIKE_A_COMMENT = re.compile(
    r"""\s*(?: \#[pg]=           # One of our links,
    | %23                        # or one whose hash is percent-encoded.
    | \#N/A                      # A spreadsheet's missing value,
    | \#[A-Z/0]+[!?][,;\t]       # or its error, such as #DIV/0!, in the first field.
    | \#[0-9]+\s+[0-9|]          # The number of a puzzle or a row, before its cells.
    )""",
    re.VERBOSE,
)
_AUTHOR = re.compile(r"\s*#A([^a-z].*)")
"""The one comment of an .sdk file that is kept."""
_SOLUTION = re.compile(r"\W*(?:solution|answer)\W+[1-9]{81}\W*$", re.IGNORECASE)


def read_text(text: str | bytes, assumed: Assumed = frozenset()) -> list[Position]:
    """Every position in the text. Raises InputError at the first fault, and warns of each doubt."""
    positions = []
    for outcome in read_all(text, assumed):
        if isinstance(outcome, Fault):
            raise InputError(outcome.message)
        if outcome.note:
            warn(outcome.note, stacklevel=3)
        positions.append(outcome.position)
    return positions


def read_all(text: str | bytes, assumed: Assumed = frozenset()) -> Iterator[Outcome]:
    check_bytes(len(text))
    starts = range(0, len(text), _CHUNK)
    if isinstance(text, str):
        return read_stream((text[start : start + _CHUNK] for start in starts), assumed)
    return read_stream(decode(text[start : start + _CHUNK] for start in starts), assumed)


def read_stream(chunks: Iterable[str], assumed: Assumed = frozenset()) -> Iterator[Outcome]:
    """Each puzzle or fault, in order. There is always at least one."""
    scanner = _Scanner(Source(chunks), assumed)
    count = 0
    outcomes = scanner.outcomes() if "separate-grids" in assumed else joined(scanner.outcomes())
    for count, outcome in enumerate(outcomes, 1):
        if count > MAX_PUZZLES:
            yield Fault(outcome.line, OverLimit(f"There are too many puzzles: the limit is {MAX_PUZZLES:,}."))
            return
        yield outcome
    if not count:
        yield scanner.why_nothing()


class _Scanner:
    def __init__(self, source: Source, assumed: Assumed) -> None:
        self.source, self.assumed = source, assumed
        self.block, self.batch = Block(assumed), Batch()
        self.author = self.note = ""
        """What the lines since the last puzzle have said about the next."""
        self.last_prose: Line | None = None
        self.has_found = False

    def outcomes(self) -> Iterator[Outcome]:
        try:
            for outcome in self._all():
                yield self._labelled(outcome) if isinstance(outcome, Found) else outcome
        except InputError as error:
            yield Fault(self.source.number if isinstance(error, OverLimit) else 0, error)

    def _all(self) -> Iterator[Outcome]:
        source = self.source
        number, taken = source.number, source.taken
        while start := source.peek_line():
            for outcome in self._next(start):
                if isinstance(outcome, Found):
                    number, taken = source.number, source.taken
                yield outcome
            check_idle(source.number - number, source.taken - taken)
        yield from self._drawn(self.block.end())
        yield from self.batch.end()

    def why_nothing(self) -> Fault:
        if self.block.doubt:
            return self.block.doubt
        if self.last_prose is None:
            return refusal(0, "No puzzle was found: the input is empty, or has only comments.")
        if "://" in self.last_prose.text:
            return refusal(
                self.last_prose.number, "No puzzle was found: this is not a link that can be read."
            )
        return refusal(0, "No puzzle was found: expected a grid, a line of 81 cells, a link or JSON.")

    def _next(self, start: str) -> Iterator[Outcome]:
        source = self.source
        if "<" in start and (head := _XML.match(start)):
            from ninefold.formats.apps.opensudoku import read_xml

            yield from self._drawn(self.block.end())
            source.take(head.end())
            yield from read_xml(source, is_quoted=">" in head[0])
        elif ("{" in start or "[" in start or "(" in start) and (head := self._bracket(start)):
            yield from self._bracketed(head)
        else:
            number, text = source.line()
            for part in text.splitlines() or [""]:
                yield from self._line(Line(number, part))

    def _bracket(self, start: str) -> re.Match[str] | None:
        """The text before a JSON object or a nested list that opens on this line."""
        if start.strip() in ("[", "{"):
            following = self.source.peek_line(len(start)).strip()
            if "[" in start and _OBJECT.match(following):
                return None  # The objects of a list are read one by one, so that it can be any length.
            if following.startswith("{"):
                return lists.START.match(start)
        return _OBJECT.match(start) or lists.START.match(start)

    def _bracketed(self, head: re.Match[str]) -> Iterator[Outcome]:
        source = self.source
        source.take(head.end())
        number = source.number
        try:
            text = source.bracketed()
        except OverLimit:
            raise
        except InputError as error:
            yield from self._records([Fault(number, error)])
            return
        if head.re is _OBJECT:
            yield from self._records([attempt(number, _read_json, text.text)])
            if not text.text.endswith("\n") and not source.peek_line().strip(" \t\n,]`"):
                source.line()
        elif _JSON_KEY.search(text.text):
            yield from self._records(_read_json_list(text))
        else:
            idle = 0
            for row in lists.rows_of(text):
                outcomes = list(self._line(row))
                idle = 0 if any_found(outcomes) else idle + 1
                check_idle(idle, 0)
                yield from outcomes

    def _line(self, line: Line) -> Iterator[Outcome]:
        number, raw = line
        if lines.CLASSIC.fullmatch(raw):
            yield from self._records([Found(number, lines.read_classic(raw))])
            return
        text = unquoted(plain(raw))
        if mentioned := unsupported.mentioned_in(text):
            names = listing(mentioned)
            self.note = f"The text mentions {names}, but only the grid was read, as a classic puzzle."
        is_comment = _COMMENT.match(text) and not _ONLY_LIKE_A_COMMENT.match(text)
        if is_comment or (self.has_found and _SOLUTION.match(text)):
            if author := _AUTHOR.match(unquoted(raw)):
                yield from self._drawn(self.block.end())
                self.author = label(author[1].strip()[:MAX_LABEL], "author")
        elif text and (records := self._puzzles_on(Line(number, text))):
            yield from self._records(records)
        else:
            yield from self._row_or_prose(Line(number, without_markup(text)))

    def _row_or_prose(self, line: Line) -> Iterator[Outcome]:
        number, text = line
        if not text.strip() and text.count("\t") < 3:
            yield from self._drawn(self.block.add_blank(line))
            yield from self.batch.end()
        elif (row := as_row(text)) is not None:
            if has_content(row):
                self.batch.add_stray(line)
            yield from self._drawn(self.block.add_row(Line(number, row)))
        else:
            yield from self._drawn(self.block.end())
            self.batch.add_stray(line)
            self.last_prose = line

    def _puzzles_on(self, line: Line) -> list[Outcome]:
        number, text = line
        if _JSON_KEY.search(text):
            return [refusal(number, "This is part of a puzzle's JSON, but its start is missing.")]
        outcomes = list(codes.outcomes_in(line, self.assumed))
        if outcomes or "://" in text:
            return outcomes
        try:
            found = lines.puzzles_in(without_markup(text))
        except InputError as error:
            return [Fault(number, error)]
        return [attempt(number, lines.read_cells, cells, self.assumed) for cells in found]

    def _records(self, records: list[Outcome]) -> Iterator[Outcome]:
        """Puzzles that stand alone, after whatever was waiting before them."""
        yield from self._drawn(self.block.end())
        yield from self.batch.add_puzzle()
        yield from records

    def _drawn(self, outcomes: Iterable[Outcome]) -> Iterator[Outcome]:
        """Grids, whose rows have turned out not to be stray lines."""
        for outcome in outcomes:
            self.batch.clear()
            yield outcome

    def _labelled(self, found: Found) -> Found:
        """The puzzle, with what the lines before it said about it."""
        if self.author and not found.position.puzzle.author:
            found = found._replace(position=amended(found.position, author=self.author))
        puzzle = found.position.puzzle
        if self.note and not (puzzle.all_rules or puzzle.regions or puzzle.title):
            found = found._replace(note=found.note or self.note)
        self.author, self.note, self.has_found = "", "", True
        return found


def _read_json_list(line: Line) -> list[Outcome]:
    try:
        items = typed(parse_json(line.text), list, "A list of puzzles")
    except InputError as error:
        return [Fault(line.number, error)]
    return [attempt(line.number, position_from_json, item) for item in items]


def _read_json(text: str) -> Position:
    try:
        data = parse_json(text)
    except InputError:
        # A word processor or a reply may have changed its quotation marks, spaces or margin.
        data = parse_json("\n".join(unquoted(line) for line in plain(text).split("\n")))
    return position_from_json(data)
