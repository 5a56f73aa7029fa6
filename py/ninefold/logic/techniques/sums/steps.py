"""The two things that any sum can show: what its own cells cannot be, and what it takes from others."""

from collections.abc import Iterable, Iterator

from ninefold.basics.bits import Candidate, Mask, cells_of, union
from ninefold.basics.digits import SYMBOLS, digits_of
from ninefold.basics.words import a_digit, cell_names, digit_names, listing
from ninefold.constraints import House
from ninefold.logic.candidates import Candidates
from ninefold.logic.step import Step

from .known import CageSum, KnownSum
from .reading import Reading, pointed_at, spots_of


def look_at(known: KnownSum) -> str:
    if isinstance(known, CageSum):
        return f"Look at {known.place}."
    return f"Add up the cages in {known.place}."


def trimming_steps(readings: Iterable[Reading], technique: str, rating: float) -> Iterator[Step]:
    """A step for each sum that narrows its cells: those that place a digit, then those that remove most."""
    useful = [each for each in readings if each.kept != each.masks or len(each.masks) == 1]
    useful.sort(key=lambda each: (each.settled is None, -len(each.struck) / len(each.masks)))
    for reading in useful:
        known, settled = reading.sum, reading.settled
        yield Step(
            technique,
            rating,
            _trimming_text(reading, settled),
            known.facts,
            place=(settled,) if settled else (),
            eliminate=() if settled else reading.struck,
            look=look_at(known),
            tallies=known.tallies,
            picture=known.picture._replace(on=reading.shown() if len(known.cells) > 1 else ()),
        )


def _trimming_text(reading: Reading, settled: Candidate | None) -> str:
    known = reading.sum
    names = known.layout.cell_names
    if settled and len(known.cells) == 1:
        if known.is_given:
            return f"{names[settled[0]]} is a cage by itself, so it is {SYMBOLS[settled[1]]}."
        return known.reason + (f" That is written {SYMBOLS[settled[1]]}." if settled[1] > 9 else "")
    if settled and _is_only_place(reading, settled[1]):
        return _pointing_text(reading, 1 << (settled[1] - 1), ())
    sentences = [reading.combinations() if known.limit.distinct else known.reason]
    explained = ~union(reading.kept) if known.limit.distinct and reading.is_listed else 0
    unexplained = [
        (cell, digit)
        for cell, digit in reading.struck
        if not explained >> (digit - 1) & 1 and (not settled or cell == settled[0])
    ]
    if unexplained:
        sentences.append(reading.objection(*unexplained[0]))
    so = "Testing each candidate in that way shows that" if len(unexplained) > 1 else "So"
    if not settled:
        sentences.append(f"{so} {reading.losses()}.")
    elif unexplained:
        sentences.append(f"{so} {names[settled[0]]} is {SYMBOLS[settled[1]]}.")
    else:
        sentences.append(f"Of those digits, {names[settled[0]]} can only take {SYMBOLS[settled[1]]}.")
    return " ".join(sentences)


def _is_only_place(reading: Reading, digit: int) -> bool:
    bit = 1 << (digit - 1)
    needed = reading.sum.limit.required(reading.masks) & bit
    return bool(needed) and spots_of(reading.sum.cells, reading.masks, bit).bit_count() == 1


def pointing_steps(
    candidates: Candidates, readings: Iterable[Reading], technique: str, rating: float
) -> Iterator[Step]:
    """A step for each sum with digits that it must hold, and that other cells therefore cannot."""
    found: list[tuple[int, Reading, int, tuple[Candidate, ...]]] = []
    for reading in readings:
        known = reading.sum
        targets: dict[int, tuple[Candidate, ...]] = {}
        for digit in digits_of(known.limit.required(reading.masks)):
            spots = spots_of(known.cells, reading.kept, 1 << (digit - 1))
            if spots.bit_count() == 1:
                found.append((-known.layout.cell_count, reading, 1 << (digit - 1), ()))
                break
            if struck := pointed_at(candidates, spots, digit):
                targets[digit] = struck
        else:
            if targets:
                struck = tuple(candidate for each in targets.values() for candidate in each)
                found.append((-len(struck), reading, sum(1 << (digit - 1) for digit in targets), struck))
    for _, reading, digits, struck in sorted(found, key=lambda each: each[0]):
        known = reading.sum
        yield Step(
            technique,
            rating,
            _pointing_text(reading, digits, struck),
            known.facts,
            place=() if struck else reading.shown(digits),
            eliminate=struck,
            look=look_at(known),
            tallies=known.tallies,
            picture=known.picture._replace(on=reading.shown(digits)),
        )


def _pointing_text(reading: Reading, digits: Mask, struck: tuple[Candidate, ...]) -> str:
    known, size = reading.sum, reading.size
    spots = spots_of(known.cells, reading.kept, digits)
    # A digit may be kept out of a cell by the other candidates, and then they belong in the reason.
    plain = spots == spots_of(known.cells, reading.masks, digits)
    opening = reading.combinations(digits if plain else 0)
    needed = a_digit(digits.bit_length()) if digits.bit_count() == 1 else digit_names(digits)
    holds = f"So {'it' if known.is_given else 'these cells'} must hold {needed}"
    if not struck:
        return f"{opening} {holds}, and the only place for it is {cell_names(size, cells_of(spots))}."
    if digits.bit_count() == 1:
        holds += f", in {cell_names(size, cells_of(spots), 'or')}"
    return f"{opening} {holds}. {elsewhere(reading, struck)}"


def elsewhere(reading: Reading, struck: tuple[Candidate, ...]) -> str:
    """A sentence that removes digits from the cells that see all their places in a sum."""
    known, layout = reading.sum, reading.sum.layout
    by_place: dict[House | int, Mask] = {}
    for cell, digit in struck:
        spots = spots_of(known.cells, reading.kept, 1 << (digit - 1))
        houses = (house for house in layout.houses_of[cell] if not spots & ~house.cell_set)
        place = next(houses, cell)
        by_place[place] = by_place.get(place, 0) | 1 << (digit - 1)
    by_digits: dict[Mask, list[str]] = {}
    for place, digits in by_place.items():
        name = layout.cell_names[place] if isinstance(place, int) else f"the rest of {place.name}"
        by_digits.setdefault(digits, []).append(name)
    clauses = [f"{digit_names(digits)} from {listing(places)}" for digits, places in by_digits.items()]
    return f"That removes {'; '.join(clauses)}."
