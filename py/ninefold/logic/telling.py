"""Puts each step's conclusion first."""

from collections.abc import Iterable
from typing import NamedTuple

from ninefold.basics.bits import set_of
from ninefold.basics.digits import SYMBOLS, mask_of
from ninefold.basics.words import capital, cell_name, counted, digit_names, listing, ruled_out

from .step import Step
from .voice import Voice

PLAIN_BELOW = 4.0
"""From this rating on, even a beginner's steps name their cells."""

MOST_IN_CONCLUSION = 25
MOST_IN_REASON = 52
"""Words. With a conclusion before them, that is about as much as a phone shows."""


def tell(voice: Voice, step: Step) -> Step:
    """A step as it is shown. Once only, and last, since pruning changes what a step concludes."""
    conclusion, rest = (step.conclusion, "") if step.conclusion else _from_digits(voice, step)
    return step._replace(conclusion=conclusion, text=f"{conclusion} {step.text}{rest}")


def conclusion_of(voice: Voice, step: Step) -> str:
    return _from_digits(voice, step)[0]


def _from_digits(voice: Voice, step: Step) -> tuple[str, str]:
    """The conclusion, and for eliminations that are too many for it, a sentence that names them."""
    size, plain = voice.layout.size, voice.plain and step.rating < PLAIN_BELOW
    if plain and len(step.place) == 1:
        return f"The marked cell is {SYMBOLS[step.place[0][1]]}.", ""
    if step.place:
        return f"{listing(f'{cell_name(size, cell)} is {SYMBOLS[digit]}' for cell, digit in step.place)}.", ""
    cell_set, mask = set_of(cell for cell, _ in step.eliminate), mask_of(d for _, d in step.eliminate)
    if plain and len(step.eliminate) == cell_set.bit_count() * mask.bit_count():
        return f"{capital(voice.marked(cell_set))} cannot be {digit_names(mask, 'or')}.", ""
    if plain:
        return "The crossed-out digits can go.", ""
    named = ruled_out(size, step.eliminate)
    if len(named.split()) <= MOST_IN_CONCLUSION:
        return f"{named}.", ""
    return (
        f"{len(step.eliminate)} candidates can go from {counted(cell_set.bit_count(), 'cell')}.",
        f" So {named}.",
    )


class Reason(NamedTuple):
    text: str
    in_full: bool = False


def whole_or(sentences: Iterable[str], summary: str, most: int = MOST_IN_REASON) -> Reason:
    """A chain's argument in full where that is short. Cutting links out would leave gaps."""
    whole = " ".join(sentences)
    return Reason(whole, True) if len(whole.split()) <= most else Reason(summary)
