"""How cells, digits, sums and lists are put into sentences.

A digit over 9 is a letter on the board, and `digit_names` and `a_digit` call it that: "G". Where its value
matters, `values`, `valued` and `a_valued` give both: "G (16)". What is added up is a number: "14+16".
"""

from collections.abc import Iterable, Sequence
from itertools import groupby

from .bits import Candidate, Digits, Mask
from .digits import SYMBOLS, digits_of
from .tables import tabled

MINUS = "\u2212"

_COUNTS = "no one two three four five six seven eight nine ten".split()  # noqa: SIM905


def listing(items: Iterable[object], joiner: str = "and") -> str:
    """Items as prose: "a", "a and b", "a, b and c"."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"


def clauses(parts: Sequence[str]) -> str:
    """As `listing`, for parts that may hold an "and" of their own: "a, and b"."""
    return parts[0] if len(parts) == 1 else f"{', '.join(parts[:-1])}, and {parts[-1]}"


def capital(words: str) -> str:
    """For the start of a sentence. A cell's name keeps its small r."""
    return words if words[1:2].isdigit() else words[:1].upper() + words[1:]


def sentence(clause: str) -> str:
    return f"{capital(clause)}."


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def spelt(count: int) -> str:
    """Counts are words, so that none is taken for a digit or a total."""
    return _COUNTS[count] if count < len(_COUNTS) else str(count)


def runs_of(numbers: Iterable[int]) -> list[list[int]]:
    """Ascending numbers, parted wherever one is skipped."""
    return [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0])]


def cell_name(size: int, cell: int) -> str:
    return f"r{cell // size + 1}c{cell % size + 1}"


def cell_names(size: int, cells: Iterable[int], joiner: str = "and") -> str:
    return listing((cell_name(size, cell) for cell in cells), joiner)


def a_digit(digit: int) -> str:
    """A digit with its article: "a 5", "an 8"."""
    symbol = SYMBOLS[digit]
    return f"{'an' if symbol in '8AEF' else 'a'} {symbol}"


def digit_names(mask: Mask, joiner: str = "and") -> str:
    return listing((SYMBOLS[digit] for digit in digits_of(mask)), joiner)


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
    for run in runs_of(digits_of(mask)):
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


def is_not(size: int, places: Sequence[Candidate]) -> str:
    """Some places for one digit, taken as false: "r1c1 is not 5", "r1c1 and r1c2 are not 5"."""
    verb = "are" if len(places) > 1 else "is"
    return f"{cell_names(size, (cell for cell, _ in places))} {verb} not {SYMBOLS[places[0][1]]}"


def ruled_out(size: int, struck: Iterable[Candidate]) -> str:
    """Such as "r1c2 cannot be 3 or 4, and r1c5 and r1c6 cannot be 3"."""
    lost: dict[int, Mask] = {}
    for cell, digit in sorted(struck):
        lost[cell] = lost.get(cell, 0) | 1 << (digit - 1)
    cells_without: dict[Mask, list[int]] = {}
    for cell, mask in lost.items():
        cells_without.setdefault(mask, []).append(cell)
    return clauses(
        [f"{cell_names(size, cells)} cannot be {digit_names(m, 'or')}" for m, cells in cells_without.items()]
    )


def losses(size: int, changes: Iterable[tuple[int, Mask, Mask]]) -> str:
    """Given cells with their masks before and after: what they lose, or what they keep if that is shorter."""
    groups: dict[tuple[str, Mask], list[int]] = {}
    for cell, mask, keep in changes:
        if lost := mask & ~keep:
            shorter = keep.bit_count() < lost.bit_count()
            groups.setdefault(("can only be", keep) if shorter else ("cannot be", lost), []).append(cell)
    return "; ".join(
        f"{cell_names(size, cells)} {verb} {digit_names(mask, 'or')}"
        for (verb, mask), cells in groups.items()
    )
