"""Digits, masks of them, and the sums that they make."""

from collections.abc import Iterable

from .bits import Digits, Mask, Masks
from .tables import tabled

SYMBOLS = ".123456789ABCDEFG"
"""How each digit is written. Index 0 is an empty cell."""


@tabled()
def digits_of(mask: Mask) -> Digits:
    """The digits of a mask, ascending."""
    return tuple(digit for digit in range(1, mask.bit_length() + 1) if mask >> (digit - 1) & 1)


def mask_of(digits: Iterable[int]) -> Mask:
    mask = 0
    for digit in digits:
        mask |= 1 << (digit - 1)
    return mask


def write_digits(digits: Iterable[int]) -> str:
    return "".join(SYMBOLS[digit] for digit in digits)


def sum_range(size: int, count: int) -> range:
    """The totals that `count` different digits can make."""
    least = count * (count + 1) // 2
    return range(least, least + count * (size - count) + 1)


@tabled()
def combinations(size: int, count: int, total: int) -> Masks:
    """Each mask of `count` different digits, none above `size`, that add up to `total`."""
    if count > size or total not in sum_range(size, count):
        return ()
    if count == 0:
        return (0,)
    top = 1 << (size - 1)
    with_top = tuple(mask | top for mask in combinations(size - 1, count - 1, total - size))
    return with_top + combinations(size - 1, count, total)
