"""From a position and a step to the next position."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ninefold.basics.arguments import items, numbers, wrong
from ninefold.basics.bits import Mask
from ninefold.basics.digits import SYMBOLS
from ninefold.basics.inputs import InputError
from ninefold.basics.words import ruled_out

from .layout import Layout
from .puzzle import Position, checked_candidates


def after(position: Position, step: Any) -> Position:
    """The step must fit, but need not be the next of its path: it is not proved again."""
    data = step.to_json() if hasattr(step, "eliminate") else step
    if not (isinstance(data, Mapping) and (data.get("place") or data.get("eliminate"))):
        raise wrong("step", "one Step, such as hint(position).steps[0], or its JSON", step)
    layout = Layout(position.puzzle)
    place = checked_candidates(layout.size, data.get("place", ()), "step's placed")
    eliminate = checked_candidates(layout.size, data.get("eliminate", ()), "step's eliminated")
    _check_facts(layout, items(data.get("because", ()), "The step's facts", "a list"))

    masks, digits = layout.candidates(position), list(position.digits)
    if not place and not any(masks[cell] >> (digit - 1) & 1 for cell, digit in eliminate):
        raise _misfit(f"it is known already that {ruled_out(layout.size, eliminate)}")
    struck = [0] * layout.cell_count
    for cell, digit in eliminate:
        struck[cell] |= 1 << (digit - 1)
        if digits[cell] == digit or (masks[cell] and not masks[cell] & ~struck[cell]):
            raise _misfit(f"it would leave no digit for {layout.cell_names[cell]}")
    entries = list(position.entries)
    for cell, digit in place:
        if digits[cell]:
            raise _misfit(f"{layout.cell_names[cell]} holds {SYMBOLS[digits[cell]]} already")
        if not (masks[cell] & ~struck[cell]) >> (digit - 1) & 1:
            raise _misfit(f"{SYMBOLS[digit]} is not a candidate in {layout.cell_names[cell]}")
        entries[cell] = digits[cell] = digit
        struck[cell] = layout.all_digits
        for peer in layout.peers[cell]:
            struck[peer] |= 1 << (digit - 1)
    return replace(
        position,
        entries=tuple(entries),
        removed=tuple(dict.fromkeys(position.removed + eliminate)),
        centre_marks=_without(position.centre_marks, struck),
        corner_marks=_without(position.corner_marks, struck),
    )


def _check_facts(layout: Layout, facts: Sequence[Any]) -> None:
    """A step from a grid of another shape, or with other rules, gives itself away by what it cites."""
    houses = [sorted(house.cells) for house in layout.houses]
    clues = [(fact.key, fact.number) for fact in layout.clues]
    for fact in facts:
        if not isinstance(fact, Mapping):
            raise wrong("Each of the step's facts", "a dict", fact)
        if "house" in fact and sorted(numbers(fact["house"], "step's house")) not in houses:
            raise _misfit("it cites a house that this puzzle lacks")
        for key in ("cage", "rule"):
            if key in fact and (key, fact[key]) not in clues:
                raise _misfit(f"it cites a {key} that this puzzle lacks")


def _without(marks: Sequence[Mask], struck: Sequence[Mask]) -> tuple[Mask, ...]:
    return tuple(mask & ~gone for mask, gone in zip(marks, struck, strict=True))


def _misfit(reason: str) -> InputError:
    return InputError(f"The step does not fit this position: {reason}.")
