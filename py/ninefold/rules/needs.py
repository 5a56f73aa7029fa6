"""For the kinds whose cells must hold certain digits."""

from collections.abc import Iterator
from functools import reduce
from operator import and_

from ninefold.basics.bits import Cells, Mask, cells_of
from ninefold.basics.digits import digits_of, mask_of
from ninefold.basics.wording import values

from .scene import Idea, Scene


def pointing(scene: Scene, needed: Mask) -> Iterator[tuple[Mask, Idea, str]]:
    """A cell that sees every place for a needed digit loses it. Gives the digits, and the last sentence."""
    by_victims: dict[Cells, Mask] = {}
    for digit in digits_of(needed & ~mask_of(digit for digit in scene.digits.values() if digit)):
        places = scene.places(1 << digit - 1)
        seeing = cells_of(reduce(and_, (scene.peer_sets[cell] for cell in places)))
        if any(scene.live.get(cell, 0) >> digit - 1 & 1 for cell in seeing):
            by_victims[tuple(seeing)] = by_victims.get(tuple(seeing), 0) | 1 << digit - 1
    for victims, digits in by_victims.items():
        if idea := scene.leaving(dict.fromkeys(victims, ~digits), scene.places(digits)):
            see = "see" if len(idea.marked) > 1 else "sees"
            marked = "These cells" if len(idea.marked) > 3 and not scene.plain else idea.call(*idea.marked)
            yield digits, idea, f"{marked} {see} every one of its cells that can be {values(digits)}."
