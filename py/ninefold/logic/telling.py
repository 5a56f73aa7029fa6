"""Puts each step's conclusion first. One that is too long closes the reason instead."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ninefold.basics.bits import Candidate, set_of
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
    whole = step.conclusion or _from_digits(voice, step)
    conclusion = _shortened(step, whole)
    rest = "" if conclusion == whole else f" So {whole[0].lower()}{whole[1:]}"
    return step._replace(conclusion=conclusion, text=f"{conclusion} {step.text}{rest}")


def conclusion_of(voice: Voice, step: Step) -> str:
    """Its conclusion as `tell` would word it from the digits."""
    return _shortened(step, _from_digits(voice, step))


def in_numbers(struck: Sequence[Candidate]) -> str:
    """The conclusion that stands in for one that is too long."""
    return f"{len(struck)} candidates can go from {counted(len({cell for cell, _ in struck}), 'cell')}."


def _shortened(step: Step, whole: str) -> str:
    return whole if step.place or len(whole.split()) <= MOST_IN_CONCLUSION else in_numbers(step.eliminate)


def _from_digits(voice: Voice, step: Step) -> str:
    size, plain = voice.layout.size, voice.plain and step.rating < PLAIN_BELOW
    if plain and len(step.place) == 1:
        return f"The marked cell is {SYMBOLS[step.place[0][1]]}."
    if step.place:
        return f"{listing(f'{cell_name(size, cell)} is {SYMBOLS[digit]}' for cell, digit in step.place)}."
    if not plain:
        return f"{ruled_out(size, step.eliminate)}."
    cell_set, mask = set_of(cell for cell, _ in step.eliminate), mask_of(d for _, d in step.eliminate)
    if len(step.eliminate) == cell_set.bit_count() * mask.bit_count():
        return f"{capital(voice.marked(cell_set))} cannot be {digit_names(mask, 'or')}."
    return "The crossed-out digits can go."


class Reason(NamedTuple):
    text: str
    in_full: bool = False


def whole_or(sentences: Iterable[str], summary: str, most: int = MOST_IN_REASON) -> Reason:
    """A chain's argument in full where that is short. Cutting links out would leave gaps."""
    whole = " ".join(sentences)
    return Reason(whole, True) if len(whole.split()) <= most else Reason(summary)
