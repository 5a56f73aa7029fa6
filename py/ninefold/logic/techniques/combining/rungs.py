"""The techniques that combine clues. The scale has none of them, so their ratings are estimates."""

from collections.abc import Callable
from functools import partial

from ninefold.logic.rung import ANY_CLUE, Rung, Steps

from . import claiming, clashes, pointing, subsets, totals


def _rung(rating: float, name: str, find: Callable[..., Steps], **options: object) -> Rung:
    return Rung(rating, partial(find, rating=rating, **options), (name,), needs=ANY_CLUE)


COMBINING_RUNGS = (
    _rung(3.0, "clue-pointing", pointing.pointing),
    _rung(3.3, "clue-claiming", claiming.claiming, several=False),
    _rung(3.5, "clue-clash", clashes.repeats),
    _rung(3.6, "rule-of-45", totals.with_houses, reach=0),
    _rung(3.7, "clue-subset", subsets.subsets, counts=range(2, 3)),
    _rung(3.9, "clue-claiming", claiming.claiming, several=True),
    _rung(4.0, "clue-clash", clashes.clashes),
    _rung(4.6, "clue-subset", subsets.subsets, counts=range(3, subsets.MOST_DIGITS + 1)),
    _rung(4.8, "rule-of-45", totals.with_houses, reach=1),
    _rung(5.0, "clue-total", totals.without_houses),
    _rung(6.0, "rule-of-45", totals.with_houses, reach=2),
)
