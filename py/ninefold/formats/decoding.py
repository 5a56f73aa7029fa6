"""From bytes to text, in whichever encoding they were saved."""

import codecs
import json
from collections.abc import Iterable, Iterator
from itertools import chain

from ninefold.basics.inputs import InputError

from .caps import check_bytes
from .pictures import is_picture

_NOT_TEXT = {
    "This is a PDF. Take a screenshot of the puzzle, or type it in.": (b"%PDF",),
    "This is a zip file or an office document. Unpack it, or save it as text or CSV.": (b"PK\x03\x04",),
    "This is a compressed file. Unpack it first.": (b"\x1f\x8b", b"BZh9", b"\xfd7zX"),
    "This is rich text. Save it as plain text.": (b"{\\rt",),
}


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    """A file from an older Windows program is in its code page, which no byte-order mark announces."""
    assert isinstance(error, UnicodeDecodeError)
    return bytes(error.object[error.start : error.end]).decode("cp1252", "replace"), error.end


codecs.register_error("ninefold-windows", _as_windows)


def head_of(chunks: Iterator[bytes]) -> bytes:
    """Enough of the start to tell what it is."""
    head = b""
    while len(head) < 4 and (chunk := next(chunks, b"")):
        head += chunk
    return head


def decode(chunks: Iterable[bytes]) -> Iterator[str]:
    """Text from bytes, a piece at a time."""
    rest = iter(chunks)
    head = head_of(rest)
    if is_picture(head):
        raise InputError("This is a picture, but text was expected.")
    if head[4:].startswith((b"ftyphei", b"ftypmif")):
        raise InputError("This is a HEIC picture, which cannot be read here. Save it as a JPEG or a PNG.")
    for message, signatures in _NOT_TEXT.items():
        if head.startswith(signatures):
            raise InputError(message)
    encoding = _encoding_of(head)
    decoder = codecs.getincrementaldecoder(encoding)("ninefold-windows" if "utf-8" in encoding else "replace")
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
    if (encoding := json.detect_encoding(head)) in ("utf-8-sig", "utf-16", "utf-32"):
        return encoding
    # With no mark the library goes by the first character, so a border or a Chinese title would mislead it.
    even, odd = head[0:400:2].count(0), head[1:400:2].count(0)
    if abs(even - odd) > min(len(head), 400) // 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"
