"""For the kinds whose cells must hold certain digits."""

from collections.abc import Iterator
from functools import reduce
from operator import and_

from ninefold.basics.bits import Cells, Mask, cells_of
from ninefold.basics.digits import digits_of, mask_of
from ninefold.basics.words import values

from .scene import Idea, Scene


def pointing(scene: Scene, needed: Mask) -> Iterator[tuple[Idea, str]]:
    """A cell that sees every place for a needed digit loses it. Each idea comes with its last sentence."""
    by_places: dict[Cells, Mask] = {}
    for digit in digits_of(needed & ~mask_of(digit for digit in scene.digits.values() if digit)):
        places = scene.places(1 << digit - 1)
        by_places[places] = by_places.get(places, 0) | 1 << digit - 1
    for places, digits in by_places.items():
        seeing = cells_of(reduce(and_, (scene.peer_sets[cell] for cell in places)))
        if len(places) > 1 and (idea := scene.leaving(dict.fromkeys(seeing, ~digits), places)):
            where = f"The {values(idea.lost, 'and')} must be in {idea.call(*places, joiner='or')}"
            see = idea.losers() + (" see" if len(idea.marked) > 1 else " sees")
            them = "both" if len(places) == 2 else "all of those"
            yield (
                idea.reading(*scene.cells),
                f"{where}, and {see} {them}.",
            )
