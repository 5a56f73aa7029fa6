"""How cells, digits and lists are put into sentences."""

from collections.abc import Iterable

from .digits import SYMBOLS, digits_of


def cell_name(size: int, cell: int) -> str:
    return f"r{cell // size + 1}c{cell % size + 1}"


def listing(items: Iterable[object], joiner: str = "and") -> str:
    """Items as prose: "a", "a and b", "a, b and c"."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"


def cell_names(size: int, cells: Iterable[int], joiner: str = "and") -> str:
    return listing((cell_name(size, cell) for cell in cells), joiner)


def digit_names(mask: int, joiner: str = "and") -> str:
    return listing((SYMBOLS[digit] for digit in digits_of(mask)), joiner)


def a_digit(digit: int) -> str:
    """A digit with its article: "a 5", "an 8"."""
    symbol = SYMBOLS[digit]
    return f"{'an' if symbol in '8AEF' else 'a'} {symbol}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]
