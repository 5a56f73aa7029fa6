"""Telling one program's link or code from another's."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from ninefold.formats import link
from ninefold.formats.cleaning import unescape_url
from ninefold.formats.outcome import Assumed
from ninefold.formats.text.lines import read_nine_by_nine
from ninefold.formats.unsupported import refuse_short
from ninefold.model.puzzle import Position

from . import arrow_killer, jsudoku, solo, sudoku_coach, sudoku_exchange, sudokupad, sudokuwiki, sumocue
from .fpuzzles import read_fpuzzles

Reading = Callable[[], Position]

_URL = re.compile(
    r"(?:https?://)?(?:[a-z0-9-]{1,63}\.){0,3}?([a-z0-9-]{1,63}\.[a-z]{2,10})(/[^?#]*|(?=\?))(?:\?([^#]*))?",
    re.I,
)
_WORD = re.compile(r"""[^\s"<>\[\]()]{8,}|#[pg]=[^\s"]*""")


def readings_in(line: str, assumed: Assumed) -> Iterator[tuple[Reading, str]]:
    """A way to read each link or code on a line, with any doubt about it."""
    for word in line.split() if "<" in line or "^" in line or ">" in line else ():
        if arrow_killer.is_arrow_form(bare := re.sub(r'"|\[/?code\]|</?(?:pre|code)>', "", word)):
            yield partial(arrow_killer.read_arrows, bare), ""
            return
    # A link in Markdown or forum tags may spell its address twice.
    for word in dict.fromkeys(
        word.removeprefix("url=") for word in _WORD.findall(line) if not word.isalpha()
    ):
        text = unescape_url(word)
        if own := re.search(r"#[pg]=.*", text, re.DOTALL):
            yield partial(_read_own, own[0]), ""
        elif reading := _code(text.strip("'`*,.;!?"), assumed) or _site(text.strip("'`*"), assumed):
            yield reading, ""
        elif "://" in text and (cells := re.search(r"(?<=[=/#])[0-9.]{81}(?![0-9])", text)):
            doubt = (
                "Only the digits were read from this site's link. Any other rule of the puzzle is missing."
            )
            yield partial(read_nine_by_nine, cells[0]), doubt


def _read_own(fragment: str) -> Position:
    position = link.read_link(fragment)
    assert position
    return position


def _code(word: str, assumed: Assumed) -> Reading | None:
    if jsudoku.JSUDOKU.match(word):
        return partial(jsudoku.read_jsudoku, word)
    if sumocue.SUMOCUE.match(word):
        return partial(sumocue.read_sumocue, word, assumed)
    if solo.GAME_ID.match(word):
        return partial(solo.read_game_id, word)
    if sudoku_coach.CODE.match(word):
        return partial(sudoku_coach.read_coach, word, assumed)
    if sudokuwiki.PACKED.match(word) and len(word) > 60 and len(word) not in (144, 256):
        return partial(sudokuwiki.read_packed, word)
    if re.match(r"(?:fpuzzles|fpuz|scl|ctc)N4", word):
        return partial(sudokupad.read_sudokupad, word, assumed)
    if word.startswith("N4Ig") and len(word) > 40:
        return partial(read_fpuzzles, word, assumed)
    return None


def _site(word: str, assumed: Assumed) -> Reading | None:
    start = re.search(r"https?://", word, re.IGNORECASE)
    url = _URL.match(word, start.start() if start else 0)
    if url is None:
        return None
    host, path = url[1].lower(), url[2]
    query = {
        key: _bare(value) for key, _, value in (part.partition("=") for part in (url[3] or "").split("&"))
    }
    if host == "sudokuwiki.org" and "bd" in query:
        return partial(sudokuwiki.read_sudokuwiki, path.rpartition("/")[2], query["bd"])
    if host == "sudokuexchange.com" and "s" in query:
        return partial(sudoku_exchange.read_exchange, query["s"])
    if host == "f-puzzles.com" and "load" in query:
        return partial(read_fpuzzles, query["load"], assumed)
    if host == "f-puzzles.com" and "id" in query:
        return partial(refuse_short, "f-puzzles")
    if host == "sudoku.coach":
        return _coach_page(_bare(path).rstrip("/"), assumed)
    if host in ("sudokupad.app", "crackingthecryptic.com", "svencodes.com"):
        puzzle_id = query.get("puzzleid") or re.sub(r"^/(?:sudoku/)?", "", path)
        return partial(sudokupad.read_sudokupad, puzzle_id, assumed) if _bare(puzzle_id) else None
    if host in ("tinyurl.com", "bit.ly", "t.co", "is.gd", "git.io") and len(path) > 1:
        return partial(refuse_short, host)
    if host == "org.uk" and "/solo.html#" in word:
        return _code(_bare(word.partition("#")[2]), assumed)
    return None


def _coach_page(path: str, assumed: Assumed) -> Reading | None:
    folder, _, last = path.rpartition("/")
    if sudoku_coach.CODE.match(last):
        return partial(sudoku_coach.read_coach, last, assumed)
    if folder.endswith("/s"):
        return partial(refuse_short, "sudoku.coach")
    return partial(read_nine_by_nine, last) if re.fullmatch(r"[0-9.]{20,}", last) else None


def _bare(value: str) -> str:
    """A link's last part without the punctuation of the sentence after it. Dots may be blanks."""
    bare = re.sub(r"[^\x00-\x7f].*", "", value).rstrip(".,;:!?'")
    dotted = re.search(r"(?:^|/)[1-9.]{81}(?=[.,;:!?']*$)", value[:300])
    return value[: dotted.end()] if dotted else bare
