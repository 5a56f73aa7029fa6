"""What a sum's own cells cannot be. One step says it all, so that its facts are cited only once."""

from collections.abc import Iterable, Iterator
from functools import partial

from ninefold.basics.bits import Masks, cells_of, set_of, union
from ninefold.basics.digits import digits_of
from ninefold.basics.words import valued, words_for
from ninefold.logic.step import Step
from ninefold.model.layout import Layout, per_layout

from . import conclusions
from .arguments import arguments_for, length_of, listed_for, lost_by
from .known import KnownSum
from .reading import Reading
from .speech import Argument, Told
from .summaries import summary
from .teller import MOST_WORDS, Offer, Teller
from .ways import NO_BAN, Ban

_MOST_ARGUMENTS = 2


def trimming_offers(teller: Teller, readings: Iterable[Reading]) -> Iterator[Offer]:
    for reading in readings:
        known, masks, kept = reading.sum, reading.masks, reading.kept
        if kept != masks or len(masks) == 1:
            steps = partial(_trimming, known.layout, teller, known, masks, kept)
            yield Offer(
                bool(reading.settled), teller.facts(known), sum(map(int.bit_count, reading.lost)), steps
            )


# The search for a hint meets the same cage with the same candidates again and again.
@per_layout(512)
def _trimming(_: Layout, teller: Teller, known: KnownSum, masks: Masks, kept: Masks) -> list[Step]:
    reading = teller.shortest(Reading(known, masks, kept))
    settled = [n for n, keep in enumerate(reading.kept) if keep.bit_count() == 1 and keep != reading.masks[n]]
    if settled or len(masks) == 1:
        ways = [(_to_settle(reading, place), place) for place in settled or [0]]
        ways.sort(key=lambda way: length_of(reading, way[0]))
        return [placing(teller, reading, place, arguments) for arguments, place in ways]
    return [narrowing(teller, reading, reading.lost, NO_BAN)]


def _reasons(reading: Reading, wanted: Masks, ban: Ban) -> list[Argument]:
    """The arguments that remove `wanted`; or, if they would be too long to read, one in their place."""
    arguments = arguments_for(reading, wanted, ban)
    length = _length(reading, arguments, ban) + reading.sum.length_in_words(True)
    if len(arguments) > _MOST_ARGUMENTS or (len(arguments) > 1 and length > MOST_WORDS):
        return [summary(reading, wanted, ban)]
    return arguments


def _length(reading: Reading, arguments: list[Argument], ban: Ban) -> int:
    """About how many words the conclusion and the arguments take."""
    conclusion = sum(3 + min(words_for(lost), 4) for lost in set(lost_by(arguments)) if lost)
    return conclusion + length_of(reading, arguments) + ban.length


def narrowing(teller: Teller, reading: Reading, wanted: Masks, ban: Ban) -> Step:
    """The step that removes `wanted`, and whatever else its arguments do."""
    arguments = _reasons(reading, wanted, ban)
    known, lost = reading.sum, lost_by(arguments)
    kept = tuple([mask & ~gone for mask, gone in zip(reading.masks, lost, strict=True)])
    after = Reading(known, reading.masks, kept)
    struck = after.struck
    speech = teller.speech(known, set_of(cell for cell, _ in struck), listed_for(reading, arguments, ban))
    conclusion = conclusions.of_whole(reading, speech, lost, speech.listed & ~ban.family)
    step = teller.step(
        reading, speech._replace(named=bool(conclusion)), arguments, ban, _length(reading, arguments, ban)
    )
    step = step._replace(eliminate=struck, picture=step.picture._replace(on=after.shown()))
    return step._replace(conclusion=conclusion or conclusions.of_cells(reading, speech, lost))


def _to_settle(reading: Reading, place: int) -> list[Argument]:
    wanted = tuple([lost * (other == place) for other, lost in enumerate(reading.lost)])
    return _reasons(reading, wanted, NO_BAN) if len(wanted) > 1 else []


def placing(teller: Teller, reading: Reading, place: int, arguments: list[Argument] | None = None) -> Step:
    """The step that fills a cell which the sum leaves with one digit."""
    arguments = _to_settle(reading, place) if arguments is None else arguments
    known, mask = reading.sum, reading.masks[place]
    cell, digit = known.cells[place], reading.kept[place].bit_length()
    speech = teller.speech(known, 1 << cell, listed_for(reading, arguments, NO_BAN))
    if not arguments or any(each.keeps == place for each in arguments):
        closing = Told("")
    elif any(each.tell for each in arguments):
        closing = Told(f"Only the {valued(digit)} is left.", read=1 << cell)
    else:
        absent = tuple((cell, other) for other in digits_of(union(cells_of(speech.listed)) & ~mask))
        closing = Told(f"Of those digits, {speech.cell(cell)} can only take the {valued(digit)}.", (), absent)
    step = teller.step(reading, speech, arguments, NO_BAN, 10 + length_of(reading, arguments), closing)
    return step._replace(
        place=((cell, digit),),
        conclusion=conclusions.of_digit(speech, digit),
        picture=step.picture._replace(on=reading.shown() if arguments else ()),
    )
