"""One argument in place of several, for a step that would otherwise be too long to read."""

from functools import partial

from ninefold.basics.bits import Digits, Masks
from ninefold.basics.digits import digits_of
from ninefold.basics.words import added, listing, valued
from ninefold.logic.step import Way, Ways

from .bounds import out_of_reach, reach_of
from .reading import Reading
from .speech import Argument, Speech, Told
from .trials import partner_of
from .ways import MOST_LISTED, MOST_SPOKEN, Ban


def summary(reading: Reading, wanted: Masks, ban: Ban) -> Argument:
    if ban.family:
        return _saying(reading, wanted, "Try each digit ruled out: none of those combinations then fits.")
    for small in (True, False):
        if not any(want & ~lost for want, lost in zip(wanted, out_of_reach(reading, small), strict=True)):
            return _saying(reading, wanted, _too_far(reading, small))
    if len(wanted) == 2:
        return Argument(wanted, 14, partial(_tell_partners, reading, wanted))
    if not reading.sum.minus and 0 < len(ways := reading.fillings()) <= MOST_SPOKEN:
        return Argument(wanted, 8 + len(ways), partial(_tell_fillings, reading, ways))
    aim = "that difference" if reading.sum.minus else "the rest"
    return _saying(reading, wanted, f"Try each digit ruled out: the other cells cannot then make {aim}.")


def _saying(reading: Reading, wanted: Masks, text: str) -> Argument:
    return Argument(wanted, 15, lambda _: Told(text, read=reading.sum.cell_set))


def _too_far(reading: Reading, small: bool) -> str:
    known = reading.sum
    if known.minus and len(known.cells) == 2:
        high, low = (0, 1) if small else (1, 0)
        names = [known.layout.cell_names[cell] for cell in known.cells]
        most, least = digits_of(reading.masks[high])[-1], digits_of(reading.masks[low])[0]
        return f"But {names[high]} is at most {valued(most)}, and {names[low]} is at least {valued(least)}."
    if known.minus:
        sides = " and ".join(reach_of(reading, side) for side in (known.plus, known.minus))
        return f"But {sides}, so those are out of reach."
    fault, end = ("low", "highest") if small else ("high", "lowest")
    return f"Each digit ruled out is too {fault}, even with the other cells at their {end}."


def _tell_partners(reading: Reading, wanted: Masks, _: Speech) -> Told:
    known, absent = reading.sum, []
    struck: dict[Digits, str] = {}
    for place, digits in enumerate(wanted):
        other = known.cells[1 - place]
        for digit in digits_of(digits):
            if 0 < (partner := partner_of(reading, place, digit)) <= reading.size:
                why = "a repeat"
                if not reading.masks[1 - place] >> (partner - 1) & 1:
                    why = f"{known.layout.cell_names[other]} cannot be {valued(partner)}"
                    absent.append((other, partner))
                struck[(partner, digit) if place else (digit, partner)] = why
    ways = sorted([*struck, *reading.fillings()])
    shown = () if known.minus or len(ways) > MOST_LISTED else (in_order(reading, ways, struck),)
    return Told(
        "Each digit ruled out would need a partner that the other cell cannot have.", shown, tuple(absent)
    )


def _tell_fillings(reading: Reading, ways: list[Digits], _: Speech) -> Told:
    text = f"In reading order, the candidates allow only {listing(map(added, ways), 'or')}."
    return Told(text, (in_order(reading, ways),), read=reading.sum.cell_set)


def in_order(reading: Reading, ways: list[Digits], struck: dict[Digits, str] | None = None) -> Ways:
    """A list that says which cell takes which digit."""
    known = reading.sum
    names = " + ".join(known.layout.cell_names[cell] for cell in known.cells)
    listed = tuple(Way(way, struck.get(way, "") if struck else "") for way in ways)
    return Ways(f"{names}, in that order, making {known.total}", known.cells, listed)
