"""How digits and sums are put into sentences.

Whatever is added up is written as a number: "14+16". A digit over 9 that is named by itself has both its
letter on the board and that number: "G (16)".
"""

from collections.abc import Iterable, Sequence
from itertools import groupby

from .bits import Digits, Mask
from .digits import SYMBOLS, digits_of
from .tables import tabled
from .words import a_digit, listing, sentence_case

MINUS = "\u2212"

_COUNTS = "no one two three four five six seven eight nine ten".split()  # noqa: SIM905


def capital(words: str) -> str:
    """A cell's name keeps its small r."""
    return words if words[1].isdigit() else sentence_case(words)


def sentence(clause: str) -> str:
    return f"{capital(clause)}."


def spelt(count: int) -> str:
    """Counts are words, so that none is taken for a digit or a total."""
    return _COUNTS[count] if count < len(_COUNTS) else str(count)


def valued(digit: int) -> str:
    return f"{SYMBOLS[digit]} ({digit})" if digit > 9 else str(digit)


def a_valued(digit: int) -> str:
    return f"{a_digit(digit)} ({digit})" if digit > 9 else a_digit(digit)


def values(mask: Mask, joiner: str = "or") -> str:
    """Such as "1, 2 or 4". A long run is given by its ends: "1 or 5 to 9"."""
    return listing((" to ".join(map(valued, ends)) for ends in _runs(mask)), joiner)


def words_for(mask: Mask) -> int:
    """The length of `values`."""
    runs = _runs(mask)
    return sum(2 * len(ends) - 1 + sum(end > 9 for end in ends) for ends in runs) + (len(runs) > 1)


@tabled(1024)
def _runs(mask: Mask) -> tuple[Digits, ...]:
    """Each digit by itself, or the two ends of a run that is much shorter to say so."""
    runs: list[Digits] = []
    for _, pairs in groupby(enumerate(digits_of(mask)), key=lambda pair: pair[1] - pair[0]):
        run = [digit for _, digit in pairs]
        runs += [(run[0], run[-1])] if len(run) >= (3 if run[-1] > 9 else 5) else zip(run)
    return tuple(runs)


def some(mask: Mask, joiner: str = "or") -> str:
    """As `values`, with an article where one of the digits is meant: "an 8 or 9"."""
    first, *rest = _runs(mask)
    if (rest and joiner != "or") or len(first) > 1:
        return values(mask, joiner)
    return listing((a_valued(first[0]), *(" to ".join(map(valued, ends)) for ends in rest)), joiner)


def added(numbers: Iterable[int]) -> str:
    return "+".join(map(str, numbers))


def combination(mask: Mask) -> str:
    """Such as "1+2+4"."""
    return added(digits_of(mask))


def clauses(parts: Sequence[str]) -> str:
    return parts[0] if len(parts) == 1 else f"{', '.join(parts[:-1])}, and {parts[-1]}"
