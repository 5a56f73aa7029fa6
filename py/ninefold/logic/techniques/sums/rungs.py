"""The Killer techniques. The scale has no Killers, so their ratings are estimates, and fix their order."""

from collections.abc import Callable
from functools import partial

from ninefold.logic.rung import Rung, Steps

from . import cage_clashes, cages, rule_of_45


def _graded(name: str, find: Callable[..., Steps], *ratings: float) -> list[Rung]:
    """A rung for each rating that a technique gives to its instances."""
    return [Rung(rating, partial(find, rating=rating), (name,)) for rating in ratings]


_RULE_OF_45 = (1.4, 2.0, 2.2, 2.7, 3.0, 3.3, 3.9, 4.2, 4.8, 5.4, 6.0)

_RUNGS = (
    Rung(1.1, cages.last_cell, ("cage-last-cell",)),
    *_graded("rule-of-45", rule_of_45.innies_and_outies, *_RULE_OF_45),
    *_graded("cage-combination", cages.combination, 1.3, 1.8, 2.2, 2.7, 3.5),
    *_graded("cage-pointing", cages.pointing, 1.4, 1.8, 2.4, 2.7),
    Rung(2.8, cages.claiming, ("cage-claiming",)),
    Rung(3.1, cage_clashes.clash, ("cage-clash",)),
    Rung(4.0, cage_clashes.killer_pair, ("killer-pair",)),
    *_graded("innie-outie-difference", rule_of_45.difference, 3.5, 4.4, 5.6, 6.0),
    *_graded("split-cage", rule_of_45.split_cage, 4.6, 5.8),
)

CAGE_RUNGS = tuple(rung._replace(needs="cage") for rung in sorted(_RUNGS, key=lambda rung: rung.rating))
