"""Undoing the marks that editors, web pages, forums and chat apps leave on text."""

import re
import unicodedata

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
_ENTITY = re.compile(r"&(?:nbsp|gt|lt|quot|amp);")
"""Only these: given a whole line, html.unescape would eat a link's `&para=` and rewrite titles."""
_QUOTING = re.compile(r"(?: {0,8}>){1,20} ?(?![<^>])")
_MARKUP = re.compile(
    r"\[/?(?:code|quote|url|colou?r|size|font|pre|tt|spoiler|[biu])(?:[= ][^\]]{0,200})?\]"
    r"|</?(?:pre|code|br|div|span|tt|blockquote|[bp])(?: [^<>]{0,200})?/?>|^ *(?:```|~~~)[a-z]*$|`",
    re.IGNORECASE,
)


def plain(text: str) -> str:
    """The text with ASCII for every kind of space, digit, dot, dash, bar and quotation mark."""
    if text.isascii() or len(text) > _LONGEST_MENDED:
        return text.replace("\x1a", "")
    text = unicodedata.normalize("NFKC", text).translate(_PLAIN)
    return re.sub(r"(?![0-9])\d", lambda digit: str(int(digit[0])), text)


def unquoted(line: str) -> str:
    """The line without a reply's `>` marks, or the entities of a web page."""
    if "&" in line:
        from html import unescape  # Its table is slow to load.

        line = _ENTITY.sub(lambda entity: plain(unescape(entity[0])), line)
    quoting = _QUOTING.match(line)
    return line[quoting.end() :] if quoting else line


def without_markup(line: str) -> str:
    """The line without the tags and fences that forums and chat apps put round code."""
    return _MARKUP.sub("", line)


def unescape_url(text: str) -> str:
    """Undo percent-encoding, even when it was applied twice. A plus sign stays a plus sign."""
    return re.sub(r"%(?:25){0,3}([0-7][0-9A-Fa-f])", lambda match: chr(int(match[1], 16)), text)
