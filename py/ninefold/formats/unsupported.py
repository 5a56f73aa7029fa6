"""Rules that a reader lacks, recognised by their keys in other programs' data and by their names in prose."""

import re
from collections.abc import Collection
from typing import NoReturn

from ninefold.basics.inputs import InputError, quoted
from ninefold.basics.words import listing
from ninefold.model.puzzle import Puzzle
from ninefold.rules import kinds

NO_BOXES = "a grid without boxes or regions"

_NAMES = {
    "anti-knight": (r"anti[- ]?knight|knight'?s? move", "anti-knight"),
    "anti-king": (r"anti[- ]?king|king'?s? move", "anti-king"),
    "non-consecutive": (r"non[- ]?consecutive", "non-consecutive all-given"),
    "thermometers": (r"thermo(?:meter)?s?", "thermometer"),
    "arrows": (r"arrow sudoku|along an arrow", "arrow little-killer"),
    "Kropki dots": (r"kropki|(?:white|black) dots?", "white-dot black-dot"),
    "XV": (r"xv", "x v all-given"),
    "sandwich sums": (r"sandwich(?: ?sums?)?", "sandwich"),
    "little killer sums": (r"little ?killer(?:sum)?", "little-killer"),
    "whisper lines": (r"whispers?", "whisper"),
    "renban lines": (r"renban", "renban"),
    "palindromes": (r"palindromes?", "palindrome"),
    "between lines": (r"between ?lines?", "between"),
    "region sum lines": (r"region ?sum ?lines?", "region-sum"),
    "disjoint groups": (r"disjoint ?(?:groups?|sets?)", "disjoint-groups"),
    "windoku": (r"windoku|hyper ?sudoku", "extra-region"),
    "quadruples": (r"quadruples? (?:clues?|circles?)", "quadruple"),
    "extra regions": (r"extra ?regions?", "extra-region"),
    "counting circles": (r"counting circles?", "counting-circles"),
    "fog of war": (r"fog(?:ofwar|light)?", "fog"),
    "lockout lines": (r"lockout(?: ?lines?)?", "lockout"),
    "nabner lines": (r"nabner(?: ?lines?)?", "nabner"),
    "zipper lines": (r"zipper ?lines?", "zipper"),
}
"""How each is written, and the kinds that it may be. The last few are the names for kinds yet to come."""
_KEYS = {
    "arrow": "arrows",
    "difference": "Kropki dots",
    "ratio": "Kropki dots",
    "odd": "odd cells",
    "even": "even cells",
    "quadruple": "quadruples",
    "clone": "clones",
    "negative": "negative constraints",
    "bgimage": "a background picture, which may hold clues",
    "norowcol": "rows and columns in which digits may repeat",
    "givenPencilMarks": 'cells that keep to their "givenPencilMarks"',
    "latinsquare": NO_BOXES,
    "arrows": "drawn arrows",
    **dict.fromkeys(("line", "circle", "rectangle", "text", "cage", "underlays", "overlays"), "drawn shapes"),
}
_UNDRAWN = {
    "Sudoku X": r"\b(?:sudoku[ -]?x|x[ -]sudoku|diagonal sudoku)\b",
    "a jigsaw": r"\bjigsaw\b",
    "a Killer": r"(?<!little )\bkiller\b",
}
_ANY_NAME = re.compile(rf"\b(?:{'|'.join(pattern for pattern, _ in _NAMES.values())})\b", re.IGNORECASE)

_PLAIN_WORDS = """
a add adds all also an and any appear appears applies apply are area as at be bold bolded both box boxes but
by cage cages can cannot can't cell cells classic clue column columns contain contains corner dashed
diagonal diagonals digit digits do does don't dotted each empty enjoy every exactly fill following from fun
given good grid has have if in indicated inclusive into irregular is it its jigsaw killer left luck main
marked may more must no normal not number numbers of on once one only or outlined place present puzzle
region regions regular repeat repeated repeating repeats row rows rule rules shown small so standard such
sudoku sum sums than that the their there they through time to top total two up upper usual value values
where with within without written x along
"""
"""Enough to state the rules that we have. A sentence with any other word may state another."""


def named_in(text: str, read: Collection[str] = ()) -> list[str]:
    """The rules that the text names, but for the kinds that were `read`."""
    if not (words := " , ".join(_ANY_NAME.findall(text))):
        return []
    return [
        name
        for name, (pattern, ours) in _NAMES.items()
        if re.search(rf"\b(?:{pattern})\b", words, re.I) and set(ours.split()).isdisjoint(read)
    ]


def mentioned_in(line: str) -> list[str]:
    """The rules, ours too, that a line names and that a plain grid beside it could not show."""
    start = line[:500]
    if "://" in start or not re.search(r"[A-Za-z]{4}", start):
        return []
    if printed := re.fullmatch(r"Not shown: ([A-Za-z ,-]+)\.", start):  # Under a grid that Python printed.
        return [printed[1]]
    ours = [name for name, pattern in _UNDRAWN.items() if re.search(pattern, start, re.IGNORECASE)]
    return named_in(start) + ours


def refuse(rules: list[str]) -> NoReturn:
    raise InputError(f"This puzzle has {_a_lacking_rule(rules)}.")


def _a_lacking_rule(rules: list[str]) -> str:
    named = (kind for rule in _NAMES.keys() & rules for kind in _NAMES[rule][1].split())
    where = " in this form" if any(kind in kinds() for kind in named) else ""
    return f"a rule that Ninefold does not support{where}: {listing(list(dict.fromkeys(rules))[:8])}"


def refuse_short(site: str) -> NoReturn:
    raise InputError(
        f"This is a short link: it needs {site}'s server, which Ninefold never contacts."
        " Ask for the long link, which holds the puzzle itself."
    )


def is_rule(key: str) -> bool:
    return key in _KEYS or bool(named_in(key))


def name_of(key: str) -> str:
    return _KEYS.get(key) or next(iter(named_in(key)), quoted(key))


def doubt_of_names(prose: str, read: Collection[str] = ()) -> str:
    """A sentence on the rules that free text names; empty if it names none."""
    named = named_in(prose, read)
    return f"This puzzle's text names {_a_lacking_rule(named)}." if named else ""


def doubt_of_rules(prose: str, puzzle: Puzzle) -> str:
    """A sentence on what a statement of the rules may add to those of the puzzle; empty if nothing."""
    if doubt := doubt_of_names(prose, [rule.kind for rule in puzzle.rules]):
        return doubt
    vocabulary = set(_PLAIN_WORDS.split())
    if not puzzle.diagonals:
        vocabulary -= {"diagonal", "diagonals"}
    if not puzzle.cages:
        vocabulary -= {"cage", "cages", "sum", "sums", "total", "add", "adds"}
    for sentence in re.split(r"[.!\n]", prose):
        words = set(re.findall(r"[^\W\d]+(?:'[a-z]+)?", sentence.lower().replace("\u2019", "'")))
        negated = words & {"no", "not", "cannot", "can't", "don't", "without"}
        if not words <= vocabulary or (any(word.startswith("repeat") for word in words) and not negated):
            said = quoted(sentence.strip(" -+*"), 200)
            return f"This puzzle's text may add a rule that Ninefold does not support: {said}."
    return ""
