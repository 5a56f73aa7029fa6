"""How sums and combinations are put into sentences."""

from collections.abc import Sequence

from ninefold.basics.bits import CellSet, Mask, cells_of
from ninefold.basics.digits import digits_of
from ninefold.basics.words import cell_name, cell_names, listing

MINUS = "\u2212"

_MOST_TERMS = 6


def addition(numbers: Sequence[int]) -> str:
    """Such as "3 + 15 = 18"."""
    return f"{' + '.join(map(str, numbers))} = {sum(numbers)}" if len(numbers) > 1 else str(sum(numbers))


def amount_of(digits: Sequence[int]) -> str:
    """As `addition`, but only the result when there are too many digits to read."""
    return addition(digits) if len(digits) <= _MOST_TERMS else str(sum(digits))


def equation(
    size: int, plus: CellSet, minus: CellSet, total: int, working: str = "", supposed: bool = False
) -> str:
    """A clause saying that one cell set less another makes the total. `working` leads to its magnitude."""
    be, add = ("would have to be", "would have to add") if supposed else ("is", "add")
    if not minus:
        verb = be if plus.bit_count() == 1 else f"{add} up to"
        return f"{cell_names(size, cells_of(plus))} {verb} {f'{working} = ' if working else ''}{total}"
    larger, smaller = (
        " + ".join(cell_name(size, cell) for cell in cells_of(side))
        for side in ((plus, minus) if total >= 0 else (minus, plus))
    )
    if not total:
        return f"{larger} {be} the same as {smaller}"
    return f"{larger} {be} {abs(total)} more than {smaller}" + (f" ({working})" if working else "")


def combination(mask: Mask) -> str:
    """Such as "1+2+4". These are sums, so digits above 9 are written as numbers."""
    return "+".join(map(str, digits_of(mask)))


def choices(masks: Sequence[int], joiner: str = "or") -> str:
    return listing(map(combination, masks), joiner)
