"""The rule of 45 with any clues that have sums, and such clues added to each other."""

from collections.abc import Sequence
from itertools import chain

from ninefold.basics.bits import Digits, Masks
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps
from ninefold.logic.step import Step
from ninefold.logic.techniques.sums import conclusions
from ninefold.logic.techniques.sums.bounds import extreme_of
from ninefold.logic.techniques.sums.crowds import crowds
from ninefold.logic.techniques.sums.joining import joiner_of
from ninefold.logic.techniques.sums.pointing import pointing_offers
from ninefold.logic.techniques.sums.reading import Reading, read
from ninefold.logic.techniques.sums.rule_sums import JointSum
from ninefold.logic.techniques.sums.speech import Speech
from ninefold.logic.techniques.sums.teller import Offer, Teller, cheapest_first
from ninefold.logic.techniques.sums.trimming import trimming_offers
from ninefold.logic.techniques.sums.wording import added
from ninefold.logic.voice import Voice

_MOST_TOLD_AS_A_CAGE = 5


def with_houses(candidates: Candidates, rating: float, reach: int) -> Steps:
    sums = yield from joiner_of(candidates.layout, tuple(candidates.digits)).with_areas(reach)
    yield from _steps(candidates, sums, "rule-of-45", rating)


def without_houses(candidates: Candidates, rating: float) -> Steps:
    sums = yield from joiner_of(candidates.layout, tuple(candidates.digits)).crowded()
    yield from _steps(candidates, sums, "clue-total", rating)


def _steps(candidates: Candidates, sums: Sequence[JointSum], technique: str, rating: float) -> Steps:
    teller, plain, others = Teller.of(candidates, technique, rating), [], []
    for known in sums:
        reading = read(candidates.masks, known)
        if reading and not known.is_weighted and len(known.cells) <= _MOST_TOLD_AS_A_CAGE:
            plain.append(reading)
        elif reading and reading.struck:
            others.append(Offer.of(_balanced(known, reading, technique, rating)))
        yield None
    several = [reading for reading in plain if len(reading.masks) > 1]
    yield from cheapest_first(
        chain(trimming_offers(teller, plain), pointing_offers(teller, candidates, several), others)
    )


def _balanced(known: JointSum, reading: Reading, technique: str, rating: float) -> Step:
    """A sum too large, or too heavily weighted, for its combinations to be worth telling."""
    speech, struck = Speech(Voice(known.layout)), reading.struck
    why = "Try each digit ruled out: the other cells cannot then make that true."
    for sign in (1, -1):
        tried = (tuple(1 << d - 1 if c == cell else m for c, m in zip(known.cells, reading.masks, strict=True)) for cell, d in struck)
        beyond = [each for each, masks in zip(struck, tried, strict=True) if _spare(known, masks, sign) < 0]
        if 2 * len(beyond) >= len(reading.struck):
            struck, why = tuple(beyond), _bounds(known, reading.masks, sign)
            break
    lost = tuple(sum(1 << digit - 1 for other, digit in struck if other == cell) for cell in known.cells)
    step = Step(
        technique,
        rating,
        f"{known.working(speech)} {why}",
        known.facts,
        eliminate=struck,
        look=known.look(speech.voice),
        picture=known.picture,
        tallies=known.tallies,
        sums=known.tables(speech),
    )
    return conclusions.heading(step, conclusions.of_cells(reading, speech, lost))


def _ends(known: JointSum, masks: Masks, sign: int) -> list[tuple[int, Digits]]:
    """Each group's weight, and the digits with which it makes the sum least; or with a sign of -1, most."""
    mask_at = dict(zip(known.cells, masks, strict=True))
    return [
        (weight, extreme_of(known.layout.size, tuple(mask_at[cell] for cell in cells), weight * sign < 0))
        for weight, cells in crowds(known.layout, known.weights)
    ]


def _spare(known: JointSum, masks: Masks, sign: int) -> int:
    ends = _ends(known, masks, sign)
    fits = all(digits for _, digits in ends)
    return sign * (known.total - sum(weight * sum(digits) for weight, digits in ends)) if fits else -1


def _bounds(known: JointSum, masks: Masks, sign: int) -> str:
    ends, spare, sides = _ends(known, masks, sign), _spare(known, masks, sign), []
    for side in (1, -1) if known.minus else (1,):
        own = [(abs(weight), digits) for weight, digits in ends if weight * side > 0]
        terms = [added(digits) if weight == 1 else added(f"{weight}\u00d7{d}" for d in digits) for weight, digits in own]
        total = sum(weight * sum(digits) for weight, digits in own)
        working = f"{' + '.join(terms)} = " * (terms != [str(total)])
        name = "that total" if not known.minus else f"the side with {known.layout.cell_names[known.cells[0 if side > 0 else -1]]}"
        sides.append(f"{name} is at {'least' if side == sign else 'most'} {working}{total}")
    room = f"only {spare}" if spare else "nothing"
    return f"But {', and '.join(sides)}. That leaves {room} to spare, and each digit ruled out would take more."
