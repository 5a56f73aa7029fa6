"""A path of several steps at a glance: where it leads, and the one idea that it turns on."""

from collections.abc import Sequence
from typing import NamedTuple

from ninefold.basics.bits import Candidate
from ninefold.basics.inputs import Json

from .step import Step

ROUTINE_BELOW = 3.0
"""Singles, pointing and a cage's own combinations."""

SINGLE_NAMES = ("full-house", "hidden-single", "naked-single")


class Outline(NamedTuple):
    """Steps are given by their place in the path."""

    digit: Candidate
    key: int
    routine: tuple[int, ...]

    def to_json(self) -> Json:
        return {"digit": list(self.digit), "key": self.key, "routine": list(self.routine)}


def outline_of(steps: Sequence[Step]) -> Outline | None:
    """None unless the path ends in a digit. The key is the hardest idea that the player lacks."""
    if not steps or not steps[-1].place:
        return None
    fresh = [index for index, step in enumerate(steps) if not step.known]
    ideas = [index for index in fresh if steps[index].technique not in SINGLE_NAMES] or fresh
    key = max(ideas, key=lambda index: (steps[index].rating, len(steps[index].because), index))
    routine = tuple(index for index in fresh if index != key and steps[index].rating < ROUTINE_BELOW)
    return Outline(steps[-1].place[0], key, routine)
