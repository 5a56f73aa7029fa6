"""Words that several kinds use."""

from collections.abc import Sequence

from ninefold.basics.bits import Mask
from ninefold.basics.digits import digits_of, mask_of
from ninefold.basics.words import listing, runs_of, spelt, valued, values

from .scene import BOUNDS

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth".split()  # noqa: SIM905


def ordinal(place: int) -> str:
    return _ORDINALS[place - 1] if place <= len(_ORDINALS) else f"{place}th"


def cell_count(count: int) -> str:
    return f"{spelt(count)} cell{'s' * (count != 1)}"


def ranged(size: int, mask: Mask) -> str:
    """As `values`, but digits that run to the lowest or the highest are "at most 3" or "at least 6"."""
    digits = digits_of(mask & (1 << size) - 1)
    if len(digits) > 2 and digits[-1] - digits[0] == len(digits) - 1:
        if digits[0] == 1:
            return f"at most {valued(digits[-1])}"
        if digits[-1] == size:
            return f"at least {valued(digits[0])}"
    return values(mask_of(digits))


def spanning(run: Mask) -> str:
    """Consecutive digits, by their ends with a dash between."""
    return "\u2013".join(dict.fromkeys(valued(digits_of(run)[end]) for end in (0, -1)))


def bounded(size: int, digit: int, end: int) -> str:
    """Such as "at most 3"; but "at most 1" is just "1"."""
    return valued(digit) if digit == (size, 1)[end] else f"{BOUNDS[end]} {valued(digit)}"


def differing(first: int, second: int) -> str:
    return "are the same" if first == second else f"differ by {abs(first - second)}"


def amounts(totals: Sequence[int], end: int | None = None) -> str:
    """Ascending totals, such as "3 or 6 to 9"; or their bound at one end."""
    if end is not None and len(totals) > 1:
        return f"{BOUNDS[end]} {totals[end]}"
    parts = (run if len(run) < 4 else [f"{run[0]} to {run[-1]}"] for run in runs_of(totals))
    return listing((each for part in parts for each in part), "or")
