"""The small wings: two cells with two candidates each, tied by a third cell or by a house."""

from itertools import combinations

from ninefold.basics.bits import CellSet, cells_of
from ninefold.basics.digits import SYMBOLS, digits_of
from ninefold.basics.words import a_digit, capital, digit_names
from ninefold.constraints import House
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps
from ninefold.logic.step import CellFact, HouseFact, LinkArrow, Picture, Step

from .parts import both_or_all, candidates_in, cells_with, digit_in, named, seen_by


def pivot_wings(pivot_size: int, candidates: Candidates) -> Steps:
    """XY-Wings have two candidates in the pivot; XYZ-Wings have the pincers' shared digit there too."""
    masks, peer_sets = candidates.masks, candidates.layout.peer_sets
    bivalue = cells_with(candidates, 2)
    for pivot in cells_of(cells_with(candidates, pivot_size)):
        mask = masks[pivot]
        near = cells_of(bivalue & peer_sets[pivot])
        pincers = [cell for cell in near if (masks[cell] & mask).bit_count() == pivot_size - 1]
        for first, second in combinations(pincers, 2):
            shared = masks[first] & masks[second]
            if shared.bit_count() == 1 and masks[first] ^ masks[second] == mask & ~shared:
                digit = shared.bit_length()
                targets = candidates.spots[digit] & peer_sets[first] & peer_sets[second]
                if mask & shared:
                    targets &= peer_sets[pivot]
                if targets:
                    yield _pivot_step(candidates, pivot, (first, second), digit, targets)


def _pivot_step(
    candidates: Candidates, pivot: int, pincers: tuple[int, int], digit: int, targets: CellSet
) -> Step:
    layout, masks, symbol = candidates.layout, candidates.masks, SYMBOLS[digit]
    names, bit = layout.cell_names, 1 << (digit - 1)
    cell_set = 1 << pivot | 1 << pincers[0] | 1 << pincers[1]
    holders = candidates.spots[digit] & cell_set
    links = [(masks[pincer] ^ bit).bit_length() for pincer in pincers]
    cases = [
        f"{a_digit(link)} there leaves {names[pincer]} only {symbol}"
        for pincer, link in zip(pincers, links, strict=True)
    ]
    text = (
        f"{names[pivot]} is {digit_names(masks[pivot], 'or')}. {capital(cases[0])}, and "
        f"{cases[1]}. So {named(layout, holders, 'or')} is {symbol}, and "
        f"{seen_by(layout, targets, both_or_all(holders))}."
    )
    arrows = [
        LinkArrow(((pivot, link),), ((pincer, link),), False)
        for pincer, link in zip(pincers, links, strict=True)
    ]
    technique, rating = ("xyz-wing", 4.4) if masks[pivot] & bit else ("xy-wing", 4.2)
    return Step(
        technique,
        rating,
        text,
        tuple(CellFact(cell) for cell in (pivot, *pincers)),
        eliminate=digit_in(digit, targets),
        look=f"Look at {names[pivot]}, and at the cells with two candidates that it sees.",
        picture=Picture(
            cells=(pivot, *pincers),
            on=digit_in(digit, holders),
            off=candidates_in(candidates, cell_set, ~bit),
            arrows=tuple(arrows),
        ),
    )


def w_wings(candidates: Candidates) -> Steps:
    """Two cells with the same two candidates, which between them see all of a house's places for one."""
    layout, masks, spots = candidates.layout, candidates.masks, candidates.spots
    peer_sets = layout.peer_sets
    found = []
    for first, second in combinations(cells_of(cells_with(candidates, 2)), 2):
        if masks[first] != masks[second] or peer_sets[first] >> second & 1:
            continue
        pair = digits_of(masks[first])
        for link, digit in (pair, pair[::-1]):
            if targets := spots[digit] & peer_sets[first] & peer_sets[second]:
                for house in layout.houses:
                    places = spots[link] & house.cell_set
                    left = places & ~peer_sets[first]
                    if left and places & ~peer_sets[second] and not left & ~peer_sets[second]:
                        found.append((places.bit_count(), (first, second), house, link, digit, targets))
    for _, wings, house, link, digit, targets in sorted(
        found, key=lambda each: (*each[:2], each[2].kind, each[2].number)
    ):
        yield _w_step(candidates, wings, house, link, digit, targets)


def _w_step(
    candidates: Candidates, wings: tuple[int, int], house: House, link: int, digit: int, targets: CellSet
) -> Step:
    layout, symbol = candidates.layout, SYMBOLS[digit]
    cell_set, places = 1 << wings[0] | 1 << wings[1], candidates.spots[link] & house.cell_set
    near = digit_in(link, places & layout.peer_sets[wings[0]])
    far = digit_in(link, places & ~layout.peer_sets[wings[0]])
    pair = digit_names(candidates.masks[wings[0]], "or")
    return Step(
        "w-wing",
        4.4,
        f"Both {named(layout, cell_set)} are {pair}. If both were {SYMBOLS[link]}, they would block "
        f"{named(layout, places)}, the only places for {a_digit(link)} in {house.name}. "
        f"So {named(layout, cell_set, 'or')} is {symbol}, and {seen_by(layout, targets, 'both')}.",
        (CellFact(wings[0]), CellFact(wings[1]), HouseFact(house.cells, link)),
        eliminate=digit_in(digit, targets),
        look=f"Look at two cells that can only be {pair}, and at {house.name}.",
        picture=Picture(
            areas=(house.cells,),
            cells=wings,
            on=digit_in(digit, cell_set),
            off=digit_in(link, cell_set | places),
            arrows=(
                LinkArrow(((wings[0], link),), near, False),
                LinkArrow(((wings[1], link),), far, False),
            ),
        ),
    )
