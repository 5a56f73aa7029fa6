"""From one written token for each cell to a position: blanks, alphabets, entries and candidates."""

import csv
import re
from collections import Counter
from math import isqrt

from ninefold.basics.digits import SYMBOLS, mask_of
from ninefold.basics.inputs import InputError, quoted
from ninefold.basics.words import cell_name
from ninefold.formats.outcome import Assumed, Question
from ninefold.model.puzzle import Position, Puzzle

BLANKS = frozenset([*".0*_-?xX", "", "00", "..", "--", "__"])
CELL = re.compile(r"\+[1-9A-G]|.")
"""One cell of a run that has no separators."""

_ALPHABETS = {"a-is-10": SYMBOLS[1:], "a-is-1": "ABCDEFGHIJKLMNOP", "0-is-1": "0123456789ABCDEF"}
_ENTRY = re.compile(r"[u+]([0-9A-P])")
_FLOAT = re.compile(r"[0-9]{1,2}\.0+|(?:[0-9](?:\.0+)?[eE]\+00|1(?:\.[0-6]0*)?[eE]\+01)")
"""A digit as NumPy and pandas save one."""
_NUMBER = re.compile(r"0?[1-9]|1[0-6]")


def fields_of(line: str, separator: str) -> list[str]:
    """The fields of a line. Quotes group nothing, since a spreadsheet may put one pair round a whole row."""
    [fields] = csv.reader([line[: csv.field_size_limit()]], delimiter=separator, quoting=csv.QUOTE_NONE)
    return [field.strip(" \"'") for field in fields or [""]]


def position_of(tokens: list[str], assumed: Assumed, box: tuple[int, int] | None = None) -> Position:
    """`+5` or `u5` is a player's digit; several digits, or one in braces, are candidates."""
    size = isqrt(len(tokens))
    tokens = [f"{float(token):.0f}" if token[2:] and _FLOAT.fullmatch(token) else token for token in tokens]
    blanks = _blanks(tokens, size)
    filled = [token for token in tokens if token not in blanks]
    if size > 9 and all(_NUMBER.fullmatch(token) for token in filled):
        values = {str(digit): digit for digit in range(1, size + 1)}
    else:
        values = {symbol: digit for digit, symbol in enumerate(_alphabet(tokens, size, assumed), 1)}
    values |= {f"0{digit}": digit for digit in range(1, min(size, 9) + 1)}
    _check_one_blank(tokens, blanks - values.keys(), size)

    runs = sum(token not in values and len(token) > 1 and not _ENTRY.fullmatch(token) for token in filled)
    has_marks = runs > len(tokens) - len(filled)
    givens, entries, marks = ([0] * len(tokens) for _ in range(3))
    for cell, token in enumerate(tokens):
        if token.upper() in values:
            givens[cell] = values[token.upper()]
        elif token in blanks or token == "{}":
            continue
        elif (entry := _ENTRY.fullmatch(token)) and entry[1] in values:
            entries[cell] = values[entry[1]]
        elif has_marks and (digits := _run(token, values, size)):
            if len(digits) == 1 and not token.startswith("{"):
                givens[cell] = digits[0]
            else:
                marks[cell] = mask_of(digits)
        else:
            place = cell_name(size, cell)
            raise InputError(f"{place} holds {quoted(token)}, which is not a digit of a {size}x{size} grid.")
    return Position(Puzzle(size, tuple(givens), box), tuple(entries), (), tuple(marks))


def _blanks(tokens: list[str], size: int) -> frozenset[str]:
    """The usual blanks, or else the one odd character that fills much of the grid."""
    commonest, count = Counter(tokens).most_common(1)[0]
    is_odd = len(commonest) == 1 and not commonest.isdigit() and count > 2 * size
    return BLANKS | {commonest} if is_odd else BLANKS


def _check_one_blank(tokens: list[str], blanks: frozenset[str], size: int) -> None:
    """A second kind of blank is more likely a slip for a digit."""
    kinds = ["." if token in ("0", "") else token.lower() for token in tokens]
    counts = Counter(kind for kind, token in zip(kinds, tokens, strict=True) if token in blanks)
    if len(counts) > 1:
        cell = kinds.index(counts.most_common()[-1][0])
        raise InputError(
            f"{cell_name(size, cell)} holds {quoted(tokens[cell])}, which is neither a digit nor the blank"
            " that the rest of the grid uses."
        )


def _alphabet(tokens: list[str], size: int, assumed: Assumed) -> str:
    symbols = {symbol for token in tokens for symbol in token.upper()}
    letters = {symbol for symbol in symbols if "A" <= symbol <= "P"}
    if size <= 9 or not letters:
        return SYMBOLS[1 : size + 1]
    if not symbols & set("123456789"):
        options = ["a-is-1", "a-is-10"]
    elif 0 < tokens.count("0") <= size:
        options = ["0-is-1", "a-is-10"]
    else:
        options = ["a-is-10"]
    fitting = [name for name in options if letters <= set(_ALPHABETS[name][:size])] or options[:1]
    chosen = [name for name in fitting if name in assumed] or fitting
    if len(chosen) > 1:
        raise Question(f"The digits of this {size}x{size} grid can be read in two ways.", *chosen)
    return _ALPHABETS[chosen[0]][:size]


def _run(token: str, values: dict[str, int], size: int) -> list[int]:
    """The digits of a run of candidates, without the markers of a forum post; none if it is not one."""
    symbols = re.sub(r"[^0-9.]" if size <= 9 else r"[^0-9A-Z.]", "", token.upper())
    if len(set(symbols)) < len(symbols) or any(symbol not in values for symbol in symbols):
        return []
    return [values[symbol] for symbol in symbols]
