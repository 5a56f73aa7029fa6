"""The choice of the fewest arguments that rule candidates out of a sum, and those that read its list."""

from collections.abc import Iterator, Sequence
from functools import partial

from ninefold.basics.bits import Family, Mask, Masks, cells_of, union
from ninefold.basics.digits import digits_of
from ninefold.basics.words import sentence, some, values
from ninefold.constraints.families import avoiding, lacking

from .bounds import bounds
from .reading import Reading
from .speech import Argument, Speech, Told
from .trials import trials
from .ways import MOST_LISTED, MOST_SPOKEN, Ban, each_way


def arguments_for(reading: Reading, wanted: Masks, ban: Ban) -> list[Argument]:
    """A few that between them take `wanted` from the cells. The first takes most for its length."""
    if not any(wanted):
        return []
    ready = list(_from_lists(reading, ban)) if reading.sum.limit.distinct else []
    if not ban.family:
        ready += bounds(reading)
    lists = {0: 0} | {each.family: _list_length(reading, each.family) for each in ready if each.family}
    offered = [*ready, *trials(reading, wanted, ban)]
    alone = [[each] for each in offered if _covers(each.lost, wanted)]
    chosen: list[Argument] = []
    left = wanted
    while any(left):
        # Once there is a list, another argument from it comes cheap.
        share = 0.25 if ban.family or any(each.family for each in chosen) else 1
        worth = [_count(each.lost, left) / (each.length + share * lists[each.family]) for each in offered]
        chosen.append(offered[worth.index(max(worth))])
        left = tuple([mask & ~lost for mask, lost in zip(left, chosen[-1].lost, strict=True)])
        offered = [*ready, *trials(reading, left, ban)]
    for each in chosen[:-1]:
        others = [other for other in chosen if other is not each]
        if _covers(lost_by(others), wanted):
            chosen = others
    return min((*alone, chosen), key=lambda each: length_of(reading, each) + 4 * len(each))


def lost_by(arguments: Sequence[Argument]) -> Masks:
    return tuple(map(union, zip(*(each.lost for each in arguments), strict=True)))


def length_of(reading: Reading, arguments: Sequence[Argument]) -> int:
    lists = [_list_length(reading, each.family) for each in arguments if each.family]
    return sum(each.length for each in arguments) + max(lists, default=0)


def listed_for(reading: Reading, arguments: Sequence[Argument], ban: Ban) -> Family:
    """The shortest list that any of the arguments needs. It serves the others too."""
    if ban.family:
        return reading.family
    return min((each.family for each in arguments if each.family), key=int.bit_count, default=0)


def families(reading: Reading) -> list[Family]:
    """The combinations by arithmetic alone, then those whose digits have a place, then those that fit."""
    every = reading.arithmetic
    return list(dict.fromkeys((every, every & reading.available, reading.family)))


def _count(lost: Masks, wanted: Masks) -> int:
    return sum([(mask & want).bit_count() for mask, want in zip(lost, wanted, strict=True)])


def _covers(lost: Masks, wanted: Masks) -> bool:
    return not any(want & ~mask for mask, want in zip(lost, wanted, strict=True))


def _list_length(reading: Reading, family: Family) -> int:
    every = reading.arithmetic
    misfits = reading.available & every & ~family
    return 6 + 2 * family.bit_count() + 7 * (family != every) + 3 * misfits.bit_count()


def _from_lists(reading: Reading, ban: Ban) -> Iterator[Argument]:
    size, masks, fit = reading.size, reading.masks, reading.family
    for family in [fit] if ban.family else families(reading):
        left = family & ~ban.family
        if left.bit_count() > MOST_LISTED and family != fit:
            continue
        used = sum(1 << (digit - 1) for digit in range(1, size + 1) if left & ~lacking(size)[digit])
        unused = tuple([mask & ~used for mask in masks])
        spoken = left.bit_count() <= MOST_SPOKEN
        yield Argument(
            unused, 0 if spoken else 10, None if spoken else partial(_tell_unused, union(unused)), family
        )
        # In a pair, it is plainer to say what each digit would need beside it.
        for place, mask in enumerate(masks) if len(masks) > 2 or left.bit_count() == 1 else ():
            others = union(masks[:place] + masks[place + 1 :])
            own = mask & used & ~others
            if own and not avoiding(size, left, own):
                fewest = next((1 << (d - 1) for d in digits_of(own) if not left & lacking(size)[d]), own)
                yield only_place(reading, place, fewest, family)
            if spoken and len(masks) > 2:
                shared = union(way & mask for way in cells_of(left) if (way & mask).bit_count() > 1)
                if taken := mask & used & others & ~shared:
                    lost = tuple([each & taken * (other != place) for other, each in enumerate(masks)])
                    yield Argument(lost, 16, partial(_tell_taken, reading, place, taken), family)


def only_place(reading: Reading, place: int, digits: Mask, family: Family) -> Argument:
    """Every combination has one of some digits, which no other cell can take."""
    lost = reading.only(place, reading.masks[place] & ~digits)
    return Argument(
        lost, 8 + digits.bit_count(), partial(_tell_only_place, reading, place, digits), family, place
    )


def _tell_unused(digits: Mask, _: Speech) -> Told:
    return Told(f"No combination that fits has {some(digits)}.")


def _tell_only_place(reading: Reading, place: int, digits: Mask, speech: Speech) -> Told:
    cells, cell = reading.sum.cells, speech.cell(reading.sum.cells[place])
    absent = tuple((other, digit) for digit in digits_of(digits) for other in cells if other != cells[place])
    if speech.listed.bit_count() == 1:
        return Told(
            f"Only {cell} can take the {values(digits & (speech.listed.bit_length() - 1), 'and')}.",
            (),
            absent,
        )
    return Told(
        sentence(f"{each_way(speech.listed)} has {some(digits)}, which only {cell} can take"), (), absent
    )


def _tell_taken(reading: Reading, place: int, digits: Mask, speech: Speech) -> Told:
    cell, read = speech.cell(reading.sum.cells[place]), 1 << reading.sum.cells[place]
    if speech.listed.bit_count() == 1 == digits.bit_count() and digits & (speech.listed.bit_length() - 1):
        return Told(f"Of those digits, {cell} can only take the {values(digits)}.", read=read)
    return Told(
        f"Any {values(digits)} must go in {cell}, as nothing else in its combination fits there.", read=read
    )
