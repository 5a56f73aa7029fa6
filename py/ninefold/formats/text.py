"""From bytes to plain text: encodings, and the marks that editors, forums and chat apps leave."""

import codecs
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import chain

from ninefold.basics.inputs import InputError

from .limits import check_bytes

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_NOT_TEXT = {
    "This is a picture, and Ninefold reads only text. Type the puzzle in instead.": (
        b"\x89PNG",
        b"\xff\xd8\xff",
        b"GIF8",
        b"RIFF",
    ),
    "This is a PDF, and Ninefold reads only text. Copy the puzzle from it, or type it in.": (b"%PDF",),
    "This is a zip file or an office document. Unpack it, or save it as text or CSV.": (b"PK\x03\x04",),
    "This is a compressed file. Unpack it first.": (b"\x1f\x8b", b"BZh9", b"\xfd7zX"),
    "This is rich text. Save it as plain text.": (b"{\\rt",),
}

_LONGEST_MENDED = 50_000
"""Normalising can make text 18 times as long."""

_INVISIBLE = "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad\ufe0f\u20e3\x1a"
_DIRECTION_MARKS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_LOOK_ALIKES = {
    "": _INVISIBLE + _DIRECTION_MARKS,
    ".": "\u00b7\u2022\u2219\u22c5\u30fb\u3002\u25cb\u25e6\u25a1\u25a2\u25ab\u25fb\u2610\u2b1c\u3007",
    "x": "\u00d7",
    "-": "\u2010\u2012\u2013\u2014\u2015\u2212\u2500\u2501\u2504\u2505\u2508\u2509\u254c\u254d\u2550",
    "|": "\u00a6\u2016\u2502\u2503\u2506\u2507\u250a\u250b\u254e\u254f\u2551",
    '"': "\u201c\u201d\u201e\u00ab\u00bb",
    "'": "\u2018\u2019",
}
_PLAIN = dict.fromkeys(range(0x2500, 0x2580), "+") | {
    ord(letter): plain for plain, letters in _LOOK_ALIKES.items() for letter in letters
}
_ENTITIES = {"&nbsp;": " ", "&gt;": ">", "&lt;": "<", "&quot;": '"', "&amp;": "&"}
_QUOTING = re.compile(r"(?: {0,8}>){1,20} ?(?![<^>])")
_MARKUP = re.compile(
    r"\[/?(?:code|quote|url|colou?r|size|font|pre|tt|spoiler|[biu])(?:[= ][^\]]{0,200})?\]"
    r"|</?(?:pre|code|br|div|span|tt|blockquote|[bp])(?: [^<>]{0,200})?/?>|^ *(?:```|~~~)[a-z]*$|`",
    re.IGNORECASE,
)


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    """A file from an older Windows program is in its code page, which no byte-order mark announces."""
    assert isinstance(error, UnicodeDecodeError)
    return bytes(error.object[error.start : error.end]).decode("cp1252", "replace"), error.end


codecs.register_error("ninefold-windows", _as_windows)


def decode(chunks: Iterable[bytes]) -> Iterator[str]:
    """Text from bytes, a piece at a time."""
    rest = iter(chunks)
    head = b""
    while len(head) < 4 and (chunk := next(rest, b"")):
        head += chunk
    encoding = _encoding_of(head)
    decoder = codecs.getincrementaldecoder(encoding)("ninefold-windows" if encoding == "utf-8" else "replace")
    total = 0
    for chunk in chain([head], rest):
        text = decoder.decode(chunk)
        if not total and text[:1000].count("\0") > 1:
            raise InputError("This is not a text file.")
        total += len(chunk)
        check_bytes(total)
        yield text
    yield decoder.decode(b"", final=True)


def _encoding_of(head: bytes) -> str:
    for message, signatures in _NOT_TEXT.items():
        if head.startswith(signatures):
            raise InputError(message)
    for mark, encoding in _BYTE_ORDER_MARKS:
        if head.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows itself by a zero in every other byte.
    even, odd = head[0:400:2].count(0), head[1:400:2].count(0)
    if abs(even - odd) > min(len(head), 400) // 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def plain(text: str) -> str:
    """The text with ASCII for every kind of space, digit, dot, dash, bar and quotation mark."""
    if text.isascii() or len(text) > _LONGEST_MENDED:
        return text.replace("\x1a", "")
    text = unicodedata.normalize("NFKC", text).translate(_PLAIN)
    return re.sub(r"(?![0-9])\d", lambda digit: str(int(digit[0])), text)


def unquoted(line: str) -> str:
    """The line without a reply's `>` marks, or the entities of a web page."""
    if "&" in line:
        for entity, letter in _ENTITIES.items():
            line = line.replace(entity, letter)
    quoting = _QUOTING.match(line)
    return line[quoting.end() :] if quoting else line


def without_markup(line: str) -> str:
    """The line without the tags and fences that forums and chat apps put round code."""
    return _MARKUP.sub("", line)


def unescape_url(text: str) -> str:
    """Undo percent-encoding, even when it was applied twice. A plus sign stays a plus sign."""
    return re.sub(r"%(?:25){0,3}([0-7][0-9A-Fa-f])", lambda match: chr(int(match[1], 16)), text)
