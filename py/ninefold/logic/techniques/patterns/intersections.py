"""Pointing and claiming: a house needs a digit, and some cell outside it sees every place for that digit."""

from collections.abc import Iterator, Sequence

from ninefold.basics.bits import CellSet
from ninefold.basics.digits import SYMBOLS
from ninefold.basics.words import a_digit, capital
from ninefold.constraints import House
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps
from ninefold.logic.step import HouseFact, Picture, Step

from .parts import digit_in, named, places_holding, seen_by, sights_into


def pointing(candidates: Candidates) -> Steps:
    for house, digit, targets in _locked(candidates, candidates.layout.boxes):
        yield _step(candidates, "pointing", 2.6, house, digit, targets)


def claiming(candidates: Candidates) -> Steps:
    layout = candidates.layout
    for house, digit, targets in _locked(candidates, layout.houses[layout.size :]):
        yield _step(candidates, "claiming", 2.8, house, digit, targets)


def direct_pointing(candidates: Candidates) -> Steps:
    return _direct(candidates, "pointing", 1.7, candidates.layout.boxes)


def direct_claiming(candidates: Candidates) -> Steps:
    layout = candidates.layout
    return _direct(candidates, "claiming", 1.9, layout.houses[layout.size :])


def _locked(candidates: Candidates, houses: Sequence[House]) -> Iterator[tuple[House, int, int]]:
    """Each house and digit, with the cells that see all of its two or more places there."""
    layout = candidates.layout
    peer_sets = layout.peer_sets
    for digit, spots in enumerate(candidates.spots):
        if not spots:
            continue
        for house in houses:
            places = spots & house.cell_set
            if places.bit_count() < 2:
                continue
            # The first and last places alone dismiss nearly every house.
            targets = (spots ^ places) & peer_sets[places.bit_length() - 1]
            targets &= peer_sets[(places & -places).bit_length() - 1]
            if targets and (targets := layout.seen_by_all(places, targets)):
                yield house, digit, targets


def _direct(candidates: Candidates, technique: str, rating: float, houses: Sequence[House]) -> Steps:
    """Those that leave the digit one place in another house of the same kind, which is filled at once."""
    for house, digit, targets in _locked(candidates, houses):
        for other in houses:
            if not (other.cell_set & targets and other.kind == house.kind):
                continue
            left = candidates.spots[digit] & other.cell_set & ~targets
            if left.bit_count() == 1:
                step = _step(candidates, technique, rating, house, digit, targets & other.cell_set)
                yield step._replace(
                    text=f"{step.text} That leaves {named(candidates.layout, left)} as the only place for "
                    f"{a_digit(digit)} in {other.name}.",
                    because=(*step.because, HouseFact(other.cells, digit)),
                    place=digit_in(digit, left),
                    eliminate=(),
                )


def _step(
    candidates: Candidates, technique: str, rating: float, house: House, digit: int, targets: CellSet
) -> Step:
    layout, voice, symbol = candidates.layout, candidates.voice, SYMBOLS[digit]
    places, place = candidates.spots[digit] & house.cell_set, voice.group(house)
    shared = places_holding(layout, places | targets)[:1]
    sights = sights_into(candidates, digit, candidates.open & house.cell_set & ~places)
    choices = "on the solid circles" if voice.plain else f"in {named(layout, places, 'or')}"
    text = f"{capital(place)} needs {a_digit(digit)}, and it fits only {choices}. "
    if shared:
        text += (
            f"Whichever it is, it is in {voice.group(shared[0])}, which leaves no {symbol} "
            f"for the rest of that {shared[0].kind}."
        )
    else:
        text += f"Whichever it is, {seen_by(layout, targets, 'it')}."
    return Step(
        technique,
        rating,
        text,
        (HouseFact(house.cells, digit),),
        eliminate=digit_in(digit, targets),
        look=f"Look at where {a_digit(digit)} can go in {place}.",
        picture=Picture(
            areas=(house.cells,),
            covers=tuple(group.cells for group in shared),
            cells=tuple(dict.fromkeys(blocker for blocker, _ in sights)),
            on=digit_in(digit, places),
            sights=sights,
        ),
    )
