"""Sets of combinations, held as plain ints.

Adding a digit to every member of a `Family` is one shift, so all ways to fill a cage are followed at once.
"""

from collections.abc import Iterable

from ninefold.basics.bits import Family, Mask, Masks, bits_of, set_of
from ninefold.basics.digits import combinations, digits_of, sum_range
from ninefold.basics.tables import tabled


def members(family: Family) -> list[Mask]:
    """The masks of a family, in the order that players list them: 1+9 before 2+8."""
    return sorted(bits_of(family), key=digits_of)


@tabled()
def lacking(size: int) -> tuple[Family, ...]:
    """For each digit, the family of all masks without it."""
    families = [0]
    for digit in range(1, size + 1):
        run = 1 << (digit - 1)
        family, period = (1 << run) - 1, 2 * run
        while period < 1 << size:
            family |= family << period
            period *= 2
        families.append(family)
    return tuple(families)


@tabled(512)
def making(size: int, count: int, total: int) -> Family:
    """The family of `count` different digits that add up to `total`."""
    return set_of(combinations(size, count, total))


def avoiding(size: int, family: Family, mask: Mask) -> Family:
    """The members that have no digit of the mask."""
    without = lacking(size)
    for digit in digits_of(mask):
        family &= without[digit]
    return family


def shared_digits(size: int, family: Family) -> Mask:
    """The digits that every member has."""
    without = lacking(size)
    return sum(1 << (digit - 1) for digit in range(1, size + 1) if not family & without[digit])


def fillings(size: int, masks: Iterable[Mask]) -> list[Family]:
    """For no cells, then the first, the first two and so on: the sets of different digits that fill them."""
    without = lacking(size)
    families = [1]
    for mask in masks:
        before, after = families[-1], 0
        for digit in digits_of(mask):
            after |= (before & without[digit]) << (1 << (digit - 1))
        families.append(after)
    return families


@tabled(2048)
def totals(size: int, masks: Masks) -> tuple[int, ...]:
    """What different digits in these cells can add up to."""
    filled, count = fillings(size, masks)[-1], len(masks)
    return tuple(total for total in sum_range(size, count) if filled & making(size, count, total))


def supported(size: int, masks: Masks, family: Family) -> Masks | None:
    """Each cell's candidates that help to fill the cells with some member, or None if no member fits."""
    without = lacking(size)
    before = fillings(size, masks)
    wanted = before.pop() & family
    if not wanted:
        return None
    kept = []
    for mask in reversed(masks):
        reached, earlier, keep = before.pop(), 0, 0
        for digit in digits_of(mask):
            bit = 1 << (digit - 1)
            if rest := wanted >> bit & without[digit] & reached:
                earlier |= rest
                keep |= bit
        kept.append(keep)
        wanted = earlier
    return tuple(reversed(kept))
