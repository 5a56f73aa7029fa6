"""The techniques in the order that they are tried."""

from collections.abc import Callable, Iterable
from functools import partial
from heapq import merge

from ninefold.basics.inputs import InputError
from ninefold.basics.words import listing
from ninefold.basics.work import Work

from .candidates import Candidates
from .proof.checker import prove
from .rating.chains import rate_alternating, rate_dynamic, rate_forcing, rate_nishio
from .rating.nested import rate_nested, rate_with_clues
from .rung import ANY_CLUE, Rung
from .step import Step
from .techniques.chains.alternating_steps import find_alternating, find_grouped, find_shortest
from .techniques.chains.forcing import find_dynamic
from .techniques.chains.nested import find_nested
from .techniques.clues import rule_rungs
from .techniques.combining.rungs import COMBINING_RUNGS
from .techniques.patterns import (
    als,
    bug,
    colouring,
    exclusion,
    exocet_steps,
    fish,
    intersections,
    locked_sets,
    singles,
    strong_links,
    subsets,
    sue_de_coq,
    tridagon,
    unique_loops,
    wings,
)
from .techniques.patterns.colouring_steps import SHORT_MEDUSA
from .techniques.sums.rungs import CAGE_RUNGS

PLAIN_LINKS = ("skyscraper", "two-string-kite", "turbot-fish")
GROUPED_LINKS = ("turbot-fish", "empty-rectangle")
ALTERNATING = ("x-chain", "xy-chain", "aic")
UNNESTED = ("nishio", "forcing-chain", "dynamic-chain")

_RUNGS = (
    Rung(1.0, singles.full_houses, ("full-house",)),
    Rung(1.2, singles.hidden_singles_in_boxes, ("hidden-single",)),
    Rung(1.5, singles.hidden_singles_in_lines, ("hidden-single",)),
    Rung(1.7, intersections.direct_pointing, ("pointing",), hints=False),
    Rung(1.9, intersections.direct_claiming, ("claiming",), hints=False),
    Rung(2.0, partial(subsets.direct_hidden_subsets, 2), ("hidden-pair",), hints=False),
    Rung(2.3, singles.naked_singles, ("naked-single",)),
    Rung(2.5, partial(subsets.direct_hidden_subsets, 3), ("hidden-triple",), hints=False),
    Rung(2.6, intersections.pointing, ("pointing",)),
    Rung(2.8, intersections.claiming, ("claiming",)),
    Rung(3.0, partial(subsets.naked_subsets, 2), ("naked-pair",)),
    Rung(3.2, partial(fish.fish, 2), ("x-wing",)),
    Rung(3.4, partial(subsets.hidden_subsets, 2), ("hidden-pair",)),
    Rung(3.6, partial(subsets.naked_subsets, 3), ("naked-triple",)),
    Rung(3.8, partial(fish.fish, 3), ("swordfish",)),
    Rung(4.0, partial(subsets.hidden_subsets, 3), ("hidden-triple",)),
    Rung(4.0, partial(strong_links.strong_link_chains, 2, groups=False), PLAIN_LINKS),
    # The scale tries grouped links here. Hints try them later, so that a finned X-Wing gets its own name.
    Rung(4.0, strong_links.grouped_pairs, GROUPED_LINKS, hints=False),
    Rung(4.2, partial(wings.pivot_wings, 2), ("xy-wing",)),
    Rung(4.3, partial(fish.finned_fish, 2), ("finned-x-wing",), rates=False),
    Rung(4.3, strong_links.grouped_pairs, GROUPED_LINKS, rates=False),
    Rung(4.4, partial(wings.pivot_wings, 3), ("xyz-wing",)),
    Rung(4.4, wings.w_wings, ("w-wing",), rates=False),
    Rung(4.5, unique_loops.unique_loops, ("unique-rectangle", "unique-loop")),
    Rung(4.8, unique_loops.linked_rectangles, ("unique-rectangle", "hidden-rectangle"), rates=False),
    Rung(5.0, partial(subsets.naked_subsets, 4), ("naked-quad",)),
    Rung(5.1, colouring.simple_colourings, ("simple-colouring",), rates=False),
    Rung(5.2, partial(fish.fish, 4), ("jellyfish",)),
    Rung(5.4, partial(subsets.hidden_subsets, 4), ("hidden-quad",)),
    Rung(5.4, partial(fish.finned_fish, 3), ("finned-swordfish",), rates=False),
    Rung(5.4, partial(strong_links.strong_link_chains, 3), ("x-chain",)),
    Rung(5.5, partial(als.wings, 4), ("wxyz-wing",)),
    Rung(5.6, bug.bugs, ("bug",)),
    Rung(5.8, partial(fish.finned_fish, 4), ("finned-jellyfish",), rates=False),
    Rung(5.8, partial(strong_links.strong_link_chains, 4), ("x-chain",)),
    Rung(6.0, partial(colouring.medusas, most_links=SHORT_MEDUSA), ("3d-medusa",), rates=False),
    Rung(6.1, sue_de_coq.sue_de_coq, ("sue-de-coq",), rates=False),
    Rung(6.2, partial(als.wings, 5), ("als-xz",)),
    Rung(6.2, partial(exclusion.aligned_exclusions, 2), ("aligned-exclusion",)),
    Rung(6.4, partial(als.wings, 6), ("als-xz",)),  # Rated 6.6, but tried before the chains of 6.5.
    Rung(6.5, rate_alternating, ALTERNATING, hints=False),
    Rung(6.5, find_alternating, ALTERNATING, rates=False, brief=find_shortest),
    Rung(7.0, find_shortest, ALTERNATING, hints=False, needs=ANY_CLUE),
    Rung(7.0, find_grouped, ("aic",), rates=False),
    Rung(7.1, als.als_xz, ("als-xz",), rates=False),
    Rung(7.2, partial(colouring.medusas, fewest_links=SHORT_MEDUSA + 1), ("3d-medusa",), rates=False),
    Rung(7.4, tridagon.tridagons, ("tridagon",), rates=False),
    Rung(7.4, locked_sets.sk_loops, ("sk-loop",), rates=False),
    Rung(7.4, locked_sets.multi_sector_sets, ("multi-sector-locked-set",), rates=False),
    Rung(7.4, exocet_steps.junior_exocets, ("junior-exocet",), rates=False),
    Rung(7.5, partial(als.wings, 7), ("als-xz",), hints=False),
    Rung(7.5, partial(exclusion.aligned_exclusions, 3), ("aligned-exclusion",)),
    Rung(7.5, rate_nishio, ("nishio",), hints=False),
    Rung(8.0, rate_forcing, ("forcing-chain",), hints=False),
    Rung(8.5, rate_dynamic, ("dynamic-chain",), hints=False),
    Rung(7.5, rate_with_clues, UNNESTED, hints=False),
    Rung(7.5, find_dynamic, UNNESTED, rates=False),
    Rung(9.0, rate_nested, ("nested-chain",), hints=False),
    Rung(9.0, find_nested, ("nested-chain",), rates=False),
)

LADDER = tuple(merge(_RUNGS, CAGE_RUNGS, rule_rungs(), COMBINING_RUNGS, key=lambda rung: rung.rating))
HINT_RUNGS = tuple(rung for rung in LADDER if rung.hints)
RATING_RUNGS = tuple(rung for rung in LADDER if rung.rates)

TECHNIQUES: dict[str, float] = {}
"""Each technique's name and least rating, in ladder order."""
for _rung in LADDER:
    for _name in _rung.names:
        TECHNIQUES.setdefault(_name, _rung.rating)


def check_technique(name: str) -> None:
    if name not in TECHNIQUES:
        spelt = "-".join(name.lower().replace("_", " ").split())
        known = f"write {spelt}" if spelt in TECHNIQUES else f"the techniques are {listing(TECHNIQUES)}"
        raise InputError(f"There is no technique {name!r}: {known}.")


def next_step(candidates: Candidates, rungs: Iterable[Rung]) -> Work[Step | None]:
    """The simplest step on the first rung that has one, unchecked."""
    for rung in that_apply(candidates, rungs):
        for step in rung.find(candidates):
            if step is not None:
                return step
            yield None
        yield None
    return None


def next_proved(
    candidates: Candidates, rungs: Iterable[Rung], wanted: Callable[[Step], bool] | None = None
) -> Work[tuple[Rung, Step] | None]:
    """The simplest wanted step that the checker accepts, and its rung."""
    for rung in that_apply(candidates, rungs):
        for step in rung.find(candidates):
            if step is None:
                yield None
            elif (wanted is None or wanted(step)) and (yield from prove(candidates, step)):
                return rung, step
        yield None
    return None


def that_apply(candidates: Candidates, rungs: Iterable[Rung]) -> Iterable[Rung]:
    layout = candidates.layout
    kinds = layout.clue_kinds | {ANY_CLUE} if layout.other_clues else layout.clue_kinds
    return (rung for rung in rungs if not rung.needs or rung.needs in kinds)
