"""Trying a digit in one cell of a sum, and finding that the others cannot make the rest."""

from collections.abc import Iterator
from functools import partial

from ninefold.basics.bits import Family, Mask, Masks, union
from ninefold.basics.digits import digits_of, mask_of
from ninefold.basics.words import a_valued, added, listing, sentence, some, valued, values, words_for
from ninefold.constraints.families import avoiding, lacking, making, members
from ninefold.constraints.sums import all_differ
from ninefold.logic.step import Way, Ways

from .reading import Reading
from .speech import Argument, Speech, Told
from .ways import MOST_LISTED, Ban, misfit

_MOST_TRIED = 3
"""More digits than this are tried without a list for each."""


def trials(reading: Reading, wanted: Masks, ban: Ban) -> Iterator[Argument]:
    """For each cell, a trial of the digits that are wanted out of it. It always serves, but it is long."""
    for place, digits in enumerate(wanted):
        if digits and len(wanted) == 2 and not ban.family:
            yield from _partners(reading, place, digits)
        elif digits:
            tell = partial(_tell_trial, reading, place, digits, ban)
            yield Argument(
                reading.only(place, digits), (18 if reading.sum.minus else 14) + 5 * digits.bit_count(), tell
            )


def partner_of(reading: Reading, place: int, digit: int) -> int:
    """In a sum of two cells, what the other must be if this one has the digit."""
    beside, _, total = reading.sum.around(reading.sum.cells[place])
    return total - digit if beside else digit - total


def _partners(reading: Reading, place: int, digits: Mask) -> Iterator[Argument]:
    other = reading.masks[1 - place]
    partners = {digit: partner_of(reading, place, digit) for digit in digits_of(digits)}
    real = {digit: partner for digit, partner in partners.items() if 0 < partner <= reading.size}
    if unmatched := mask_of(digit for digit, partner in real.items() if not other >> (partner - 1) & 1):
        tell = partial(_tell_unmatched, reading, place, unmatched)
        yield Argument(reading.only(place, unmatched), 11 + 2 * words_for(unmatched), tell)
    if twice := mask_of(digit for digit, partner in real.items() if digit == partner) & other:
        yield Argument((twice, twice), 9, partial(_tell_twice, twice))
    if other == reading.kept[1 - place]:
        lost = reading.only(place, reading.lost[place])
        yield Argument(lost, 9 + 2 * words_for(other), partial(_tell_matched, reading, place), keeps=place)


def _tell_unmatched(reading: Reading, place: int, digits: Mask, speech: Speech) -> Told:
    cell, other = reading.sum.cells[place], reading.sum.cells[1 - place]
    partners = mask_of(partner_of(reading, place, digit) for digit in digits_of(digits))
    needs = f"{some(digits)} in {speech.cell(cell)} would need {some(partners)} in {speech.cell(other)}"
    if speech.sees(1 << other, partners):
        lack = f"which already sees {('one', 'both', 'them all')[min(digits.bit_count(), 3) - 1]}"
    else:
        lack = f"where {'it is' if digits.bit_count() == 1 else 'they are'} ruled out"
    return Told(sentence(f"{needs}, {lack}"), (), tuple((other, digit) for digit in digits_of(partners)))


def _tell_twice(digits: Mask, _: Speech) -> Told:
    return Told(sentence(f"{some(digits)} would need a second {values(digits)}, which would be a repeat"))


def _tell_matched(reading: Reading, place: int, speech: Speech) -> Told:
    cell, other = (speech.cell(reading.sum.cells[each]) for each in (place, 1 - place))
    theirs, own = values(reading.masks[1 - place]), values(reading.kept[place])
    return Told(
        f"As {other} can only be {theirs}, {cell} must be {own}.", read=1 << reading.sum.cells[1 - place]
    )


def _tell_trial(reading: Reading, place: int, digits: Mask, ban: Ban, speech: Speech) -> Told:
    others = reading.sum.cell_set ^ 1 << reading.sum.cells[place]
    return _trial(reading, place, digits, ban, speech)._replace(read=others)


def _trial(reading: Reading, place: int, digits: Mask, ban: Ban, speech: Speech) -> Told:
    known = reading.sum
    cell, tried = known.cells[place], digits_of(digits)
    supposing = f"With {some(digits)} in {speech.cell(cell)}"
    beside, across, total = known.around(cell)
    if across and len(tried) > 1:
        return Told(f"{supposing}, the other cells cannot make that difference.")
    if across:
        supposing = f"If {speech.cell(cell)} were {valued(tried[0])}"
        sides = (beside, across, total - tried[0]) if beside else (across, 0, tried[0] - total)
        return Told(
            f"{supposing}, then {speech.equation(*sides, supposed=True)}, which the candidates do not allow."
        )
    others = speech.others(beside)
    few = len(tried) <= _MOST_TRIED
    lists = tuple(filter(None, (_rest(reading, place, digit, ban) for digit in tried))) if few else ()
    if len(tried) == 1 and lists and len(lists[0].ways) == 1:
        [(way, why)] = lists[0].ways
        rest = added(way) if len(way) > 1 else valued(way[0])
        return Told(f"{supposing}, {others} would be {rest}, but {why}.", lists)
    if ban.family:
        return Told(f"{supposing}, none of those combinations fits.", lists)
    amounts = listing((total - digit for digit in tried), "or") if few else "the rest"
    return Told(f"{supposing}, {others} cannot make {amounts} from the candidates left.", lists)


def _rest(reading: Reading, place: int, digit: int, ban: Ban) -> Ways | None:
    """The ways in which the other cells might make the rest, each ruled out, unless they are too many."""
    known, size, bit = reading.sum, reading.size, 1 << (digit - 1)
    layout, cell = known.layout, known.cells[place]
    cells = known.cells[:place] + known.cells[place + 1 :]
    masks = tuple(
        mask & ~bit if layout.peer_sets[cell] >> other & 1 else mask
        for other, mask in zip(known.cells, reading.masks, strict=True)
        if other != cell
    )
    family: Family = 0
    if known.limit.distinct:
        pool = reading.family & ~ban.family if ban.family else reading.arithmetic
        family = (pool & ~lacking(size)[digit]) >> bit
    elif all_differ(layout.peer_sets, cells):
        family = making(size, len(cells), known.total - digit)
    label = f"With {a_valued(digit)} in {layout.cell_names[cell]}, the rest make {known.total - digit}"
    if family.bit_count() > MOST_LISTED // 2:
        family = avoiding(size, family, layout.all_digits & ~union(masks))
        label += ", with the candidates left"
    if not 0 < family.bit_count() <= MOST_LISTED // 2:
        return None
    return Ways(
        label, cells, tuple(Way(digits_of(way), misfit(layout, cells, masks, way)) for way in members(family))
    )
