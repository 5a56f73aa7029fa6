"""A house can have some digit only inside one cage, so the cage must hold it, and just there."""

from collections.abc import Iterator

from ninefold.basics.bits import CellSet, cells_of
from ninefold.basics.words import a_valued, sentence, valued
from ninefold.constraints import Distinct, House
from ninefold.constraints.families import lacking, supported
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps
from ninefold.logic.step import HouseFact, Picture, Step

from .cages import cage_readings
from .reading import Reading
from .teller import Offer, Teller, cheapest_first
from .trimming import narrowing
from .ways import Ban


def claiming(candidates: Candidates, rating: float, told: bool) -> Steps:
    steps = _claims(candidates, Teller.of(candidates, "cage-claiming", rating), told)
    return cheapest_first(map(Offer.of, steps)) if told else steps


def _claims(candidates: Candidates, teller: Teller, told: bool) -> Iterator[Step]:
    layout = candidates.layout
    readings = {each.sum.cell_set: each for each in cage_readings(candidates)}
    for house in layout.houses:
        for digit in range(1, layout.size + 1):
            spots = candidates.spots[digit] & house.cell_set
            for cage in layout.partial_groups_of[spots.bit_length() - 1] if spots.bit_count() > 1 else ():
                if cage.kind != "cage" or spots & ~cage.cell_set:
                    continue
                if outside := candidates.spots[digit] & cage.cell_set & ~spots:
                    yield _not_twice(teller, house, digit, cage, spots, outside)
                elif reading := readings.get(cage.cell_set & candidates.open):
                    yield from _claimed(teller, house, digit, spots, reading, told)


def _not_twice(
    teller: Teller, house: House, digit: int, cage: Distinct, spots: CellSet, outside: CellSet
) -> Step:
    voice = teller.voice
    return Step(
        teller.technique,
        teller.rating,
        f"In {voice.group(house)}, every place for {a_valued(digit)} is inside {voice.group(cage)}, "
        "and a cage never repeats a digit.",
        (HouseFact(house.cells, digit),),
        eliminate=tuple((cell, digit) for cell in cells_of(outside)),
        look=f"Where can {a_valued(digit)} go in {voice.group(house)}?",
        picture=Picture((house.cells,), (cage.cells,), on=tuple((cell, digit) for cell in cells_of(spots))),
        conclusion=sentence(f"{voice.marked(outside)} cannot be {valued(digit)}"),
    )


def _claimed(
    teller: Teller, house: House, digit: int, spots: CellSet, reading: Reading, told: bool
) -> list[Step]:
    """What a sum loses by having all of a house's places for a digit."""
    known, size, fact = reading.sum, reading.size, HouseFact(house.cells, digit)
    without = reading.family & lacking(size)[digit]
    kept = supported(size, reading.masks, reading.family & ~without) if without else None
    if kept is None or kept == reading.kept:
        return []
    after = Reading(known, reading.masks, kept)
    if not told:
        return [Step(teller.technique, teller.rating, "", (fact, *known.facts), eliminate=after.struck)]
    name = house.name if known.is_derived else teller.voice.group(house)
    inside = "in those cells" if known.is_derived else "inside the cage"
    ban = Ban(without, f"no {valued(digit)}", f"{name} can only have its {valued(digit)} {inside}", 14)
    on = tuple((cell, digit) for cell in cells_of(spots))
    step = narrowing(teller, after, Reading(known, reading.kept, kept).lost, ban)
    return [
        step._replace(
            because=tuple(dict.fromkeys((fact, *step.because))),
            look=f"Where can {a_valued(digit)} go in {name}?",
            picture=step.picture._replace(areas=(house.cells,), covers=step.picture.areas, on=on),
        )
    ]
