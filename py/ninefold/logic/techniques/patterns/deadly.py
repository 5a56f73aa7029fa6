"""What follows from a deadly pattern: cells whose digits could all be swapped, giving a second solution.

A proper puzzle has no second solution, so one of those cells holds an *extra*: a candidate outside its pair.
Rectangles, loops and BUG are different patterns with the same four ways to use that, known as types 1 to 4.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ninefold.basics.bits import Candidate, CellSet, Mask, cells_of, set_of
from ninefold.basics.digits import SYMBOLS, digits_of, mask_of
from ninefold.basics.words import capital, digit_names
from ninefold.constraints import House
from ninefold.logic.candidates import Candidates
from ninefold.logic.step import CellFact, Fact, HouseFact, Picture, Step

from .parts import both_or_all, candidates_in, confined, digit_in, named, places_holding, seen_by

Pattern = dict[int, int]
"""Each cell, and the mask of its two swappable digits."""

LARGEST_SET = 4


class Escape(NamedTuple):
    """One conclusion from "one of the extras is true"."""

    type: int
    effort: int
    """Tenths that the set of a type 3 adds to the rating."""
    text: str
    eliminate: tuple[Candidate, ...]
    because: tuple[Fact, ...] = ()
    areas: tuple[tuple[int, ...], ...] = ()
    helpers: tuple[Candidate, ...] = ()
    """Candidates outside the pattern that take part."""


def escapes(candidates: Candidates, pattern: Pattern, hidden_sets: bool) -> Iterator[Escape]:
    layout, masks = candidates.layout, candidates.masks
    roof = extras = 0
    for cell, pair in pattern.items():
        if masks[cell] != pair:
            roof |= 1 << cell
            extras |= masks[cell] & ~pair
    if roof.bit_count() == 1:
        cell = roof.bit_length() - 1
        yield Escape(
            1,
            0,
            f"Only {layout.cell_names[cell]} can break that pattern, by being {digit_names(extras, 'or')}.",
            candidates_in(candidates, roof, pattern[cell]),
        )
        return
    if extras.bit_count() == 1:
        digit = extras.bit_length()
        if targets := candidates.spots[digit] & layout.seen_by_all(roof):
            yield Escape(
                2,
                0,
                f"So {named(layout, roof, 'or')} is {SYMBOLS[digit]}, "
                f"and {seen_by(layout, targets, both_or_all(roof))}.",
                digit_in(digit, targets),
            )
    elif roof:
        yield from _naked_sets(candidates, roof, extras)
    if roof.bit_count() == 2:
        first, second = cells_of(roof)
        for house in layout.houses_of[first]:
            if house.cell_set >> second & 1:
                yield from _locked_digit(candidates, pattern, roof, house)
                if hidden_sets:
                    yield from _hidden_sets(candidates, roof, pattern[first], house)


def _naked_sets(candidates: Candidates, roof: CellSet, extras: Mask) -> Iterator[Escape]:
    """The cells with extras act as one cell that holds only those, and join a naked subset."""
    layout, masks = candidates.layout, candidates.masks
    for group in places_holding(layout, roof):
        options = [
            (cell, masks[cell] | extras) for cell in cells_of(group.cell_set & candidates.open & ~roof)
        ]
        for count in range(extras.bit_count() - 1, min(len(options), LARGEST_SET + 1)):
            for partners, mask in confined(options, count, count + 1):
                others = set_of(partners)
                if struck := candidates_in(candidates, layout.seen_by_all(roof | others), mask):
                    yield Escape(
                        3,
                        count,
                        f"So {named(layout, roof, 'or')} is {digit_names(extras, 'or')}. With "
                        f"{named(layout, others)}, that cell uses up {digit_names(mask)} in {group.name}.",
                        struck,
                        tuple(CellFact(cell) for cell in partners),
                        (group.cells,),
                        candidates_in(candidates, others),
                    )


def _hidden_sets(candidates: Candidates, roof: CellSet, pair: Mask, house: House) -> Iterator[Escape]:
    """The two cells can take only one of the pair, so they act as one cell of a hidden subset."""
    layout, spots = candidates.layout, candidates.spots
    rest = house.cell_set & ~roof
    first, second = digits_of(pair)
    needed = (spots[first] | spots[second]) & rest
    options = [
        (digit, places & rest | needed)
        for digit, places in enumerate(spots)
        if places & rest and not places & roof
    ]
    for count in range(max(needed.bit_count() - 1, 0), LARGEST_SET - 1):
        for digits, cell_set in confined(options, count, count + 1) if count else [((), needed)]:
            mask = pair | mask_of(digits)
            if struck := candidates_in(candidates, cell_set, ~mask):
                yield Escape(
                    3,
                    count + 1,
                    f"So {named(layout, roof)} can take only one of them. But {house.name} needs "
                    f"{digit_names(mask)}, and the rest of those just fill {named(layout, cell_set)}.",
                    struck,
                    tuple(HouseFact(house.cells, digit) for digit in digits_of(mask)),
                    (house.cells,),
                    candidates_in(candidates, cell_set, mask),
                )


def _locked_digit(candidates: Candidates, pattern: Pattern, roof: CellSet, house: House) -> Iterator[Escape]:
    """One of the two cells must take a digit of the pair, so the other must take an extra."""
    layout = candidates.layout
    first, second = cells_of(roof)
    for digit in digits_of(pattern[first] & pattern[second]):
        if candidates.spots[digit] & house.cell_set == roof:
            others = ~(1 << (digit - 1))
            struck = tuple((cell, (pattern[cell] & others).bit_length()) for cell in (first, second))
            yield Escape(
                4,
                0,
                f"{capital(house.name)} has its {SYMBOLS[digit]} in {named(layout, roof, 'or')}, "
                "so only the other of the two is left to break that pattern.",
                struck,
                (HouseFact(house.cells, digit),),
                (house.cells,),
            )


def deadly_step(
    candidates: Candidates, technique: str, rating: float, pattern: Pattern, escape: Escape
) -> Step:
    layout, masks, cells = candidates.layout, candidates.masks, sorted(pattern)
    deadly = tuple((cell, digit) for cell in cells for digit in digits_of(pattern[cell]))
    extras = tuple((cell, digit) for cell in cells for digit in digits_of(masks[cell] & ~pattern[cell]))
    if technique == "bug":
        cells = [cell for cell in cells if masks[cell] != pattern[cell]]
        without = " and ".join(
            f"the {digit_names(masks[cell] & ~pattern[cell])} in {layout.cell_names[cell]}" for cell in cells
        )
        look = "Nearly every empty cell has just two candidates. Look at those that have more."
        danger = (
            f"Without {without}, every empty cell would have two candidates, and each digit two places "
            "wherever it is missing. Swapping every cell to its other candidate would give a second solution."
        )
    else:
        pair = digit_names(pattern[cells[0]])
        look = f"Look for {len(cells)} cells in which {pair} could swap places."
        danger = (
            f"If {named(layout, set_of(cells))} held only {pair}, "
            "swapping those would give a second solution."
        )
    return Step(
        technique,
        round(rating, 1),
        f"{danger} {escape.text}",
        tuple(dict.fromkeys([*map(CellFact, cells), *escape.because])),
        eliminate=escape.eliminate,
        look=look,
        picture=Picture(
            areas=escape.areas,
            cells=tuple(cells),
            on=tuple(each for each in deadly if each[0] in cells and each not in escape.eliminate),
            off=extras + escape.helpers,
        ),
        deadly=deadly,
    )
