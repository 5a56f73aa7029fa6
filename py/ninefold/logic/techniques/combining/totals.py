"""The rule of 45 with any clues that have sums, and such clues added to each other."""

from collections.abc import Sequence
from itertools import chain

from ninefold.basics.bits import Digits, Masks
from ninefold.basics.digits import digits_of, mask_of
from ninefold.basics.words import added
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps
from ninefold.logic.step import Step
from ninefold.logic.techniques.sums import conclusions
from ninefold.logic.techniques.sums.bounds import extreme_of
from ninefold.logic.techniques.sums.joining import joiner_of
from ninefold.logic.techniques.sums.pointing import pointing_offers
from ninefold.logic.techniques.sums.reading import Reading, read
from ninefold.logic.techniques.sums.rule_sums import JointSum
from ninefold.logic.techniques.sums.speech import Speech
from ninefold.logic.techniques.sums.teller import Offer, Teller, cheapest_first
from ninefold.logic.techniques.sums.trimming import trimming_offers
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
        elif reading and reading.struck and (step := _balanced(known, reading, technique, rating)):
            others.append(Offer.of(step))
        yield None
    several = [reading for reading in plain if len(reading.masks) > 1]
    yield from cheapest_first(
        chain(trimming_offers(teller, plain), pointing_offers(teller, candidates, several), others)
    )


def _balanced(known: JointSum, reading: Reading, technique: str, rating: float) -> Step | None:
    """A sum too large, or too heavily weighted, for its combinations to be worth telling."""
    speech = Speech(Voice(known.layout))
    lost, sign = max(
        ((_beyond(known, reading, sign), sign) for sign in (1, -1)), key=lambda each: any(each[0])
    )
    if any(lost):
        why = _bounds(known, reading.masks, sign)
        is_bare = _ends(known, reading.masks, sign) == _ends(known, reading.bare.masks, sign)
    elif len(known.cells) <= _MOST_TOLD_AS_A_CAGE:
        lost, why = reading.lost, "Try each digit ruled out: the other cells cannot then make that true."
        is_bare = False
    else:
        return None
    return Step(
        technique,
        rating,
        f"{known.working(speech)} {why}",
        known.facts,
        eliminate=tuple(
            (cell, d) for cell, mask in zip(known.cells, lost, strict=True) for d in digits_of(mask)
        ),
        look=known.look(speech.voice),
        picture=known.picture._replace(pencilled=() if is_bare else known.cells),
        tallies=known.tallies,
        sums=known.tables(speech),
        conclusion=conclusions.of_cells(reading, speech, lost),
    )


def _beyond(known: JointSum, reading: Reading, sign: int) -> Masks:
    """Each cell's digits that take more than there is to spare."""
    masks = reading.masks
    return tuple(
        mask_of(
            d for d in digits_of(lost) if _spare(known, (*masks[:n], 1 << d - 1, *masks[n + 1 :]), sign) < 0
        )
        for n, lost in enumerate(reading.lost)
    )


def _ends(known: JointSum, masks: Masks, sign: int) -> list[tuple[int, Digits]]:
    """Each group's weight, and the digits with which it makes the sum least; or with a sign of -1, most."""
    mask_at = dict(zip(known.cells, masks, strict=True))
    return [
        (weight, extreme_of(known.layout.size, tuple(mask_at[cell] for cell in cells), weight * sign < 0))
        for cells, weight in known.limit.groups
    ]


def _spare(known: JointSum, masks: Masks, sign: int) -> int:
    ends = _ends(known, masks, sign)
    # Cells that cannot be filled at all are a subset's business, whatever the total.
    fits = all(digits for _, digits in ends)
    return sign * (known.total - sum(weight * sum(digits) for weight, digits in ends)) if fits else 0


def _bounds(known: JointSum, masks: Masks, sign: int) -> str:
    ends, spare = _ends(known, masks, sign), _spare(known, masks, sign)
    first = 1 if known.total >= 0 else -1  # A difference is told with its larger side first.
    names = {first: "the first side", -first: "the second"} if known.minus else {1: "that total"}
    sides = [
        f"{name} is at {'least' if side == sign else 'most'} {_working(ends, side)}"
        for side, name in names.items()
    ]
    room = f"only {spare}" if spare else "nothing"
    return (
        f"With no repeat among cells that see each other, {', and '.join(sides)}. "
        f"That leaves {room} to spare, and each digit ruled out would take more."
    )


def _working(ends: list[tuple[int, Digits]], side: int) -> str:
    """Such as "1+2+3 + 1 = 7", for the groups that are added, or for those taken away."""
    own = [(abs(weight), digits) for weight, digits in ends if weight * side > 0]
    terms = [added(digits) if times == 1 else f"{times}\u00d7{sum(digits)}" for times, digits in own]
    total = sum(times * sum(digits) for times, digits in own)
    return f"{' + '.join(terms)} = {total}" if terms != [str(total)] else str(total)
