"""What a sum takes from other cells: a digit that it must hold is lost to each that sees all its places."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from ninefold.basics.bits import CellSet, Family, Mask, Masks, cells_of, union
from ninefold.basics.digits import digits_of
from ninefold.basics.words import listing, sentence, some, values
from ninefold.constraints import House
from ninefold.constraints.families import shared_digits
from ninefold.logic.candidates import Candidates
from ninefold.logic.step import Step
from ninefold.logic.voice import Voice
from ninefold.model.layout import Layout, per_layout

from . import conclusions
from .arguments import arguments_for, families, length_of, listed_for, only_place
from .known import KnownSum
from .reading import Reading, spots_of
from .speech import Argument, Speech, Told
from .teller import Offer, Teller
from .trimming import placing
from .ways import MOST_LISTED, NO_BAN, Ban, each_way

Targets = tuple[tuple[int, CellSet], ...]
"""Digits, each with the cells that lose it."""


class _Reach(NamedTuple):
    """Some digits that are lost to the rest of the same houses or, if there are none, to the same cells."""

    digits: Mask
    houses: tuple[House, ...]
    cell_set: CellSet


def pointing_offers(
    teller: Teller, candidates: Candidates, readings: Iterable[Reading]
) -> Iterator[Offer | None]:
    for reading in readings:
        if needed := reading.sum.limit.required(reading.masks):
            yield pointing_by(teller, candidates, reading, needed, NO_BAN)


def pointing_by(
    teller: Teller, candidates: Candidates, reading: Reading, needed: Mask, ban: Ban
) -> Offer | None:
    """What follows from a sum's having to hold some digits."""
    known, layout, plain, further = reading.sum, candidates.layout, [], []
    about = layout, teller, known, reading.masks, reading.kept
    for digit in digits_of(needed):
        bit = 1 << (digit - 1)
        spots = spots_of(known.cells, reading.kept, bit)
        if spots.bit_count() > 1:
            if seeing := layout.seen_by_all(spots, candidates.spots[digit] & ~known.cell_set):
                further.append((digit, seeing))
                if seeing := layout.seen_by_all(spots_of(known.cells, reading.masks, bit), seeing):
                    plain.append((digit, seeing))
        elif not ban.family:
            # Where only the lack of other digits puts it in its cell, that is a naked single.
            alone = spots == spots_of(known.cells, reading.masks, bit)
            if alone or candidates.masks[spots.bit_length() - 1] != bit:
                return Offer(True, teller.facts(known), 0, partial(_only_place, *about, digit))
    # Cells that see only the places that the sum leaves take a second argument, so they wait.
    if not (targets := plain or further):
        return None
    removes = sum(cell_set.bit_count() for _, cell_set in targets)
    return Offer(False, teller.facts(known), removes, partial(_pointing, *about, tuple(targets), ban))


@per_layout(128)
def _only_place(
    _: Layout, teller: Teller, known: KnownSum, masks: Masks, kept: Masks, digit: int
) -> list[Step]:
    reading, bit = teller.shortest(Reading(known, masks, kept)), 1 << (digit - 1)
    place = reading.kept.index(bit)
    if spots_of(known.cells, masks, bit).bit_count() == 1:
        return [placing(teller, reading, place, [only_place(reading, place, bit, _needing(reading, bit))])]
    return [placing(teller, reading, place)]


@per_layout(512)
def _pointing(
    _: Layout, teller: Teller, known: KnownSum, masks: Masks, kept: Masks, targets: Targets, ban: Ban
) -> list[Step]:
    reading = teller.shortest(Reading(known, masks, kept))
    return [_step(teller, reading, _reaches(reading, targets), dict(targets), ban)]


def _reaches(reading: Reading, targets: Targets) -> list[_Reach]:
    layout, cells = reading.sum.layout, reading.sum.cells
    plain = all(
        layout.seen_by_all(spots_of(cells, reading.masks, 1 << (d - 1)), lose) == lose for d, lose in targets
    )
    places = partial(spots_of, cells, reading.masks if plain else reading.kept)
    lost: dict[House | CellSet, Mask] = {}
    for digit, left in targets:
        bit = 1 << (digit - 1)
        spots = places(bit)
        holding = [h for h in layout.houses_of[spots.bit_length() - 1] if not spots & ~h.cell_set]
        for house in sorted(holding, key=lambda house: -(house.cell_set & left).bit_count()):
            if left & house.cell_set:
                lost[house] = lost.get(house, 0) | bit
                left &= ~house.cell_set
        if left:
            lost[left] = lost.get(left, 0) | bit
    digits, marked = union(lost.values()), union(cell_set for _, cell_set in targets)
    spots = places(digits)
    houses = tuple(place for place in lost if isinstance(place, House) and not spots & ~place.cell_set)
    if len(houses) == len(lost):
        return [_Reach(digits, houses, union(house.cell_set for house in houses))]
    if layout.seen_by_all(spots, marked) == marked:
        return [_Reach(digits, (), marked)]
    houses_losing: dict[Mask, list[House]] = {}
    for place, digits in lost.items():
        if isinstance(place, House):
            houses_losing.setdefault(digits, []).append(place)
    reaches = [
        _Reach(digits, tuple(houses), union(h.cell_set for h in houses))
        for digits, houses in houses_losing.items()
    ]
    return reaches + [_Reach(digits, (), place) for place, digits in lost.items() if isinstance(place, int)]


def _step(
    teller: Teller, reading: Reading, reaches: list[_Reach], targets: dict[int, CellSet], ban: Ban
) -> Step:
    known, layout = reading.sum, reading.sum.layout
    struck = {
        (cell, d)
        for each in reaches
        for d in digits_of(each.digits)
        for cell in cells_of(targets[d] & each.cell_set)
    }
    digits, marked = union(each.digits for each in reaches), union(1 << cell for cell, _ in struck)
    # A candidate that lies outside a house, or that a target does not see, must first be ruled out.
    strays = [0] * len(known.cells)
    for each in reaches:
        inside = layout.all_cells if each.houses else layout.seen_by_all(each.cell_set)
        for house in each.houses:
            inside &= house.cell_set
        for place, cell in enumerate(known.cells):
            strays[place] |= 0 if inside >> cell & 1 else reading.masks[place] & each.digits
    arguments = arguments_for(reading, tuple(strays), ban)
    the_list = Argument((), 0, None, _needing(reading, digits))
    listed = listed_for(reading, [*arguments, the_list], ban)
    speech = teller.speech(known, marked, listed)
    # The picture has room for one more house, beside a cage.
    voice = Voice(layout) if known.is_derived or ban.family else speech.voice
    subject = "every combination" if any(each.tell for each in arguments) else each_way(listed & ~ban.family)
    closing = _held(reading, speech._replace(listed=listed & ~ban.family), voice, reaches, subject)
    length = 14 + 10 * len(reaches) + length_of(reading, [*arguments, the_list])
    step = teller.step(reading, speech, arguments, ban, length, Told(sentence(closing)))
    houses = dict.fromkeys(house.cells for each in reaches for house in each.houses)
    parts = [
        (each.digits, each.houses, each.cell_set & union(targets[digit] for digit in digits_of(each.digits)))
        for each in reaches
    ]
    picture = step.picture._replace(on=reading.shown(digits), covers=step.picture.covers or tuple(houses))
    conclusion = conclusions.of_targets(speech, parts)
    return step._replace(eliminate=tuple(sorted(struck)), picture=picture, conclusion=conclusion)


def _needing(reading: Reading, digits: Mask) -> Family:
    """The list that takes least explaining, of those in which every combination has the digits."""
    for family in families(reading):
        if family.bit_count() <= MOST_LISTED and not digits & ~shared_digits(reading.size, family):
            return family
    return reading.family


def _held(reading: Reading, speech: Speech, voice: Voice, reaches: list[_Reach], subject: str) -> str:
    """Why the digits that a sum must hold are lost to the marked cells."""
    digits, houses = union(each.digits for each in reaches), reaches[0].houses
    needs, them = f"{subject} has {some(digits, 'and')}", "it" if digits.bit_count() == 1 else "them"
    if len(reaches) > 2:
        return f"{needs}, so a cell that sees every place for such a digit loses it"
    if len(reaches) == 2:
        first, second = (_where(speech, Voice(voice.layout), each, values(each.digits)) for each in reaches)
        return f"{needs}: {first}, and {second}"
    if not houses or any(reading.sum.cell_set & ~house.cell_set for house in houses):
        return f"{needs}, and {_where(speech, voice, reaches[0], them)}"
    places = listing(map(voice.group, houses))
    if speech.listed.bit_count() == 1:
        return f"that uses up the {values(digits, 'and')} of {places}"
    return f"{needs}, and {speech.every(reading.sum.cell_set)} are in {places}"


def _where(speech: Speech, voice: Voice, reach: _Reach, digits: str) -> str:
    if reach.houses:
        return f"every place for {digits} is in {listing(map(voice.group, reach.houses))}"
    sees = "sees" if reach.cell_set.bit_count() == 1 else "see"
    return f"{speech.cells(reach.cell_set)} {sees} every place for {digits}"
