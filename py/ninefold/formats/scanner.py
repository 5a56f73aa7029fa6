"""Sorting the lines of a text.

A line is a whole puzzle, or a row of a grid, or prose. Rows gather into a block until something ends it.
Prose is passed over, except in a batch of one-line puzzles, where it is a bad line.
"""

import re
from collections.abc import Iterable, Iterator

from ninefold.basics.inputs import MAX_LABEL, InputError, label, typed
from ninefold.basics.words import listing
from ninefold.formats.apps import codes, files, qqwing
from ninefold.formats.apps.trailers import Trailer
from ninefold.formats.text import lines, lists
from ninefold.formats.text.batches import Batch
from ninefold.formats.text.blocks import Block
from ninefold.formats.text.grids import as_row
from ninefold.formats.text.rows import has_content
from ninefold.formats.text.sequels import Addition

from . import unsupported
from .caps import OverLimit, check_idle
from .cleaning import plain, unquoted, without_markup
from .json_text import parse_json
from .outcome import Assumed, Fault, Found, Line, Outcome, amended, any_found, attempt, refusal
from .source import Source

_Item = Outcome | Addition

_OBJECT = re.compile(
    r"""(?:[\s\[,>`]|\[code\])* (?=\{\s*(?:["\u201c'}A-Za-z]|$))  # After punctuation, any key will do.
    | [^{#]* (?=\{\s*"(?:size|givens|title)"\s*:)                 # After words, it takes a key of ours,
    | [^{#]* (?<=:\s) (?=\{\n)                                    # or a colon and a brace that end the line.
    | [^{]*? (?:ipuz\(|gameData\s*=)\s* (?=\{)                    # Two programs wrap theirs in a script.
    """,
    re.VERBOSE,
)
"""Matches up to the first brace of a JSON object."""
_JSON_KEY = re.compile(r"""["'](?:givens|entries|cells)["']\s*:""")
_XML = re.compile(r"[\s>]*(?=<\?xml|<opensudoku|<ksudoku|<!DOCTYPE (?:open|k)sudoku)")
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


class Scanner:
    def __init__(self, source: Source, assumed: Assumed) -> None:
        self.source, self.assumed = source, assumed
        self.block, self.batch, self.trailer = Block(assumed), Batch(), Trailer()
        self.author = self.note = ""
        """What the lines since the last puzzle have said about the next."""
        self.last_prose: Line | None = None
        self.has_found = False

    def outcomes(self) -> Iterator[_Item]:
        try:
            for outcome in self._all():
                yield self._labelled(outcome) if isinstance(outcome, Found) else outcome
        except InputError as error:
            yield Fault(self.source.number if isinstance(error, OverLimit) else 0, error)

    def _all(self) -> Iterator[_Item]:
        source = self.source
        number, taken = source.number, source.taken
        while start := source.peek_line():
            for outcome in self._next(start):
                if isinstance(outcome, Found):
                    number, taken = source.number, source.taken
                yield outcome
            check_idle(source.number - number, source.taken - taken)
        yield from self._end_grid()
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

    def _next(self, start: str) -> Iterator[_Item]:
        source = self.source
        if "<" in start and (head := _XML.match(start)):
            yield from self._end_grid()
            source.take(head.end())
            yield from files.outcomes_in_xml(source, ">" in head[0], self.assumed)
        elif ("{" in start or "[" in start or "(" in start) and (head := self._bracket(start)):
            yield from self._bracketed(head)
        elif all(lines.CANDIDATE_ROW.fullmatch(source.peek_line(82 * row)) for row in range(9)):
            yield from self._line(Line(source.number, source.take(82 * 9).replace("\n", "")))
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

    def _bracketed(self, head: re.Match[str]) -> Iterator[_Item]:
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
            yield from self._records(_read_json(text, self.assumed))
            if not text.text.endswith("\n") and not source.peek_line().strip(" \t\n,;)]`"):
                source.line()
        elif _JSON_KEY.search(text.text):
            yield from self._records(_read_json_list(text, self.assumed))
        else:
            idle = 0
            for row in lists.rows_of(text):
                outcomes = list(self._line(row))
                idle = 0 if any_found(outcomes) else idle + 1
                check_idle(idle, 0)
                yield from outcomes

    def _line(self, line: Line) -> Iterator[_Item]:
        number, raw = line
        if lines.CLASSIC.fullmatch(raw):
            yield from self._records([Found(number, lines.read_classic(raw), form="line")])
            return
        text = unquoted(plain(raw))
        if self.trailer.takes(text):
            return
        yield from self.trailer.end()
        if self.trailer.is_start(without_markup(text)):
            yield from self._end_grid()
            if (additions := self.trailer.start(Line(number, without_markup(text)))) is not None:
                yield from additions
                return
        if mentioned := unsupported.mentioned_in(text):
            names = listing(mentioned)
            self.note = f"The text mentions {names}, but only the grid was read, as a classic puzzle."
        is_comment = _COMMENT.match(text) and not _ONLY_LIKE_A_COMMENT.match(text)
        if qqwing.REMARK.fullmatch(text):
            yield from self._end_grid()
        elif is_comment or (self.has_found and _SOLUTION.match(text)):
            if author := _AUTHOR.match(unquoted(raw)):
                yield from self._end_grid()
                self.author = label(author[1].strip()[:MAX_LABEL], "author")
        elif text and (records := self._puzzles_on(Line(number, text))):
            yield from self._records(records)
        else:
            yield from self._row_or_prose(Line(number, without_markup(text)))

    def _row_or_prose(self, line: Line) -> Iterator[_Item]:
        number, text = line
        if not text.strip() and text.count("\t") < 3:
            yield from self._drawn(self.block.add_blank(line))
            yield from self.batch.end()
        elif (row := as_row(text)) is not None:
            if has_content(row):
                self.batch.add_stray(line)
            yield from self._drawn(self.block.add_row(Line(number, row)))
        else:
            yield from self._end_grid()
            self.batch.add_stray(line)
            self.last_prose, self.trailer.follows_grid = line, False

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
        outcomes = [attempt(number, lines.read_cells, cells, self.assumed) for cells in found]
        return [each._replace(form="line") if isinstance(each, Found) else each for each in outcomes]

    def _records(self, records: list[Outcome]) -> Iterator[_Item]:
        """Puzzles that stand alone, after whatever was waiting before them."""
        yield from self._end_grid()
        self.trailer.follows_grid = False
        yield from self.batch.add_puzzle()
        yield from records

    def _end_grid(self) -> Iterator[_Item]:
        yield from self.trailer.end()
        yield from self._drawn(self.block.end())

    def _drawn(self, outcomes: Iterable[Outcome]) -> Iterator[_Item]:
        """Grids, whose rows have turned out not to be stray lines."""
        for outcome in outcomes:
            self.batch.clear()
            self.trailer.follows_grid = True
            yield outcome

    def _labelled(self, found: Found) -> Found:
        """The puzzle, with what the lines before it said about it."""
        if self.author and not found.position.puzzle.author:
            found = found._replace(position=amended(found.position, author=self.author))
        if self.note:
            found = noted(found, self.note)
        self.author, self.note, self.has_found = "", "", True
        return found


def noted(found: Found, note: str) -> Found:
    """A rule that the text mentions is no news if the puzzle came with rules or a title of its own."""
    puzzle = found.position.puzzle
    is_plain = not (puzzle.all_rules or puzzle.regions or puzzle.title)
    return found._replace(note=found.note or note) if is_plain else found


def _read_json_list(line: Line, assumed: Assumed) -> list[Outcome]:
    try:
        items = typed(parse_json(line.text), list, "A list of puzzles")
    except InputError as error:
        return [Fault(line.number, error)]
    return [outcome for item in items for outcome in files.outcomes_in_json(line.number, item, assumed)]


def _read_json(line: Line, assumed: Assumed) -> list[Outcome]:
    # A word processor or a reply may have changed its quotation marks, spaces or margin.
    try:
        try:
            data = parse_json(line.text)
        except InputError:
            data = parse_json("\n".join(unquoted(text) for text in plain(line.text).split("\n")))
    except InputError as error:
        return [Fault(line.number, error)]
    return files.outcomes_in_json(line.number, data, assumed)
