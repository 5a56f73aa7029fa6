"""What one cage shows: its last cell, its combinations, and the digits that it must hold."""

from ninefold.basics.bits import Digits, Masks, cells_of
from ninefold.basics.digits import SYMBOLS
from ninefold.basics.words import a_digit, cell_names
from ninefold.constraints import Distinct, House
from ninefold.constraints.families import lacking, members, supported
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps
from ninefold.logic.step import HouseFact, Picture, Step
from ninefold.model.layout import Layout, per_layout

from .derived import sums_in
from .reading import Reading, read
from .steps import pointing_steps, trimming_steps
from .wording import choices

_CLAIMING = 2.8


def cage_readings(candidates: Candidates) -> list[Reading]:
    """Each cage with two or more empty cells."""
    return _readings(candidates.layout, tuple(candidates.digits), tuple(candidates.masks))


# A dozen rungs in turn ask about the same position.
@per_layout()
def _readings(layout: Layout, digits: Digits, masks: Masks) -> list[Reading]:
    readings = (read(masks, cage) for cage in sums_in(layout, digits).cages if len(cage.cells) > 1)
    return [reading for reading in readings if reading]


def last_cell(candidates: Candidates) -> Steps:
    cages = sums_in(candidates.layout, candidates.digits).cages
    readings = (read(candidates.masks, cage) for cage in cages if len(cage.cells) == 1)
    return trimming_steps(filter(None, readings), "cage-last-cell", 1.1)


def combination(candidates: Candidates, rating: float) -> Steps:
    readings = [
        reading
        for reading in cage_readings(candidates)
        if reading.kept != reading.masks and _combination_rating(reading) == rating
    ]
    return trimming_steps(readings, "cage-combination", rating)


def _combination_rating(reading: Reading) -> float:
    cells, ways = len(reading.masks), reading.available.bit_count()
    if _is_plain(reading):
        return 1.3
    if cells <= 3 or ways <= 3:
        return 1.8 if cells == 2 or ways == 1 else 2.2
    return 2.7 if cells == 4 else 3.5


def _is_plain(reading: Reading) -> bool:
    """Whether a beginner sees it at a glance: the total has one combination, or a pair has two left."""
    if len(reading.masks) == 2:
        return reading.family.bit_count() <= 2
    return reading.arithmetic.bit_count() == 1


def pointing(candidates: Candidates, rating: float) -> Steps:
    readings = [
        reading
        for reading in cage_readings(candidates)
        if reading.sum.limit.required(reading.masks) and _pointing_rating(reading) == rating
    ]
    return pointing_steps(candidates, readings, "cage-pointing", rating)


def _pointing_rating(reading: Reading) -> float:
    ways = reading.family.bit_count()
    if ways == 1:
        return 1.4 if _is_plain(reading) else 1.8
    return 2.4 if ways <= 3 else 2.7


def claiming(candidates: Candidates) -> Steps:
    """A house can have some digit only inside one cage, so the cage must hold it, and just there."""
    layout = candidates.layout
    readings = {each.sum.cell_set: each for each in cage_readings(candidates)}
    for house in layout.houses:
        for digit in range(1, layout.size + 1):
            spots = candidates.spots[digit] & house.cell_set
            for cage in layout.partial_groups_of[spots.bit_length() - 1] if spots.bit_count() > 1 else ():
                if cage.kind == "cage" and not spots & ~cage.cell_set:
                    reading = readings.get(cage.cell_set & candidates.open)
                    if step := _claim(candidates, house, digit, cage, reading):
                        yield step


def _claim(
    candidates: Candidates, house: House, digit: int, cage: Distinct, reading: Reading | None
) -> Step | None:
    size, bit = candidates.layout.size, 1 << (digit - 1)
    spots = candidates.spots[digit] & house.cell_set
    outside = cells_of(candidates.spots[digit] & cage.cell_set & ~spots)
    step = Step(
        "cage-claiming",
        _CLAIMING,
        f"In {house.name}, {a_digit(digit)} fits only in {cell_names(size, cells_of(spots), 'or')}, "
        f"inside {cage.name}.",
        (HouseFact(house.cells, digit),),
        eliminate=tuple((cell, digit) for cell in outside),
        look=f"Look at where {a_digit(digit)} can go in {house.name}.",
        picture=Picture(
            areas=(house.cells,),
            covers=(cage.cells,),
            on=tuple((cell, digit) for cell in cells_of(spots)),
        ),
    )
    if outside:
        others = cell_names(size, outside)
        return step._replace(
            text=f"{step.text} A cage never repeats a digit, so {others} cannot be {SYMBOLS[digit]}."
        )
    if reading is None or reading.sum.limit.required(reading.masks) & bit:
        return None
    family = reading.family & ~lacking(size)[digit]
    kept = supported(size, reading.masks, family)
    if kept is None or kept == reading.kept:
        return None
    claimed = Reading(reading.sum, reading.masks, kept)
    known = reading.sum
    subject = "it" if known.is_given else "they"
    sentences = (
        f"{step.text} So the cage must hold {a_digit(digit)}.",
        known.reason,
        f"With {a_digit(digit)}, {subject} can only be {choices(members(family))}.",
        f"So {claimed.losses()}.",
    )
    text = " ".join(filter(None, sentences))
    return step._replace(text=text, because=step.because + known.facts, eliminate=claimed.struck)
