"""The one way in: any text or picture, to the puzzles in it, as a stream."""

from collections.abc import Iterable, Iterator
from itertools import chain

from ninefold.basics.inputs import InputError
from ninefold.basics.work import finish
from ninefold.formats.text.sequels import joined
from ninefold.model.desk import Desk

from .caps import MAX_PUZZLES, OverLimit, check_bytes
from .decoding import decode, head_of
from .doubts import settled
from .outcome import Assumed, Fault, Found, Outcome
from .pictures import is_picture, read_picture
from .scanner import Scanner, noted
from .source import Source

_CHUNK = 65_536


def read_all(text: str | bytes, assumed: Assumed = frozenset()) -> Iterator[Outcome]:
    if isinstance(text, bytes) and is_picture(text):
        return read_file(iter([text]), assumed, False)
    return all_settled(read_unsettled(text, assumed))


def read_file(chunks: Iterator[bytes], assumed: Assumed, is_live: bool) -> Iterator[Outcome]:
    """As `read_unsettled`, from the bytes of text or of a picture."""
    try:
        head = head_of(chunks)
        if is_picture(head):
            yield read_picture(chain([head], chunks))
        else:
            yield from read_stream(decode(chain([head], chunks)), assumed, is_live)
    except InputError as error:
        yield Fault(0, error)


def read_unsettled(text: str | bytes, assumed: Assumed) -> Iterator[Outcome]:
    """For a caller that must be able to pause: each outcome has yet to go through `doubts.settled`."""
    check_bytes(len(text))
    starts = range(0, len(text), _CHUNK)
    if isinstance(text, str):
        return read_stream((text[start : start + _CHUNK] for start in starts), assumed)
    return read_stream(decode(text[start : start + _CHUNK] for start in starts), assumed)


def all_settled(outcomes: Iterable[Outcome]) -> Iterator[Outcome]:
    desk = Desk()
    return (finish(settled(desk, outcome)) for outcome in outcomes)


def read_stream(
    chunks: Iterable[str], assumed: Assumed = frozenset(), is_live: bool = False
) -> Iterator[Outcome]:
    """Each puzzle or fault, in order, and unsettled. There is always at least one.

    Whoever writes to a live stream may be waiting for an answer, so its last puzzle is not held back for
    the text after it.
    """
    scanner = Scanner(Source(chunks), assumed)
    count = 0
    outcomes = joined(scanner.outcomes(), assumed)
    for count, outcome in enumerate(outcomes if is_live else _with_last_words(outcomes, scanner), 1):
        if count > MAX_PUZZLES:
            yield Fault(outcome.line, OverLimit(f"There are too many puzzles: the limit is {MAX_PUZZLES:,}."))
            return
        yield outcome
    if not count:
        yield scanner.why_nothing()


def _with_last_words(outcomes: Iterable[Outcome], scanner: Scanner) -> Iterator[Outcome]:
    """The text after the last puzzle can only speak of that one."""
    last = None
    for outcome in outcomes:
        if last:
            yield last
        last = outcome
    if last:
        yield noted(last, scanner.note) if isinstance(last, Found) else last
