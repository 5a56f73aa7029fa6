"""What can be asked of the generator, and plain refusals of what cannot."""

from typing import NamedTuple

from ninefold.basics.inputs import InputError
from ninefold.basics.words import listing
from ninefold.logic.ladder import HINT_RUNGS, LADDER, TECHNIQUES, check_technique
from ninefold.logic.rating.levels import LEVELS, level_of
from ninefold.logic.rung import ANY_CLUE
from ninefold.model.puzzle import BOXES, SIZES
from ninefold.rules import kinds

from .head_starts import HEAD_STARTS
from .setters.designs import DESIGNS

VARIANTS = ("classic", "x", "killer", "killer-x", "jigsaw", *DESIGNS)

_NAMES = {variant: variant for variant in VARIANTS} | {
    "x": "Sudoku X",
    "killer": "Killer",
    "killer-x": "Killer X",
}

_RULE_SIZES = (6, 8, 9)

HARDEST_POSSIBLE = {("classic", 4): "easy", ("x", 4): "medium"}
"""Known by trying every set of clues, as a test does."""

_HARDEST_MADE = {
    ("classic", 6): "master",
    ("killer", 4): "easy",
    ("killer-x", 4): "medium",
    ("jigsaw", 4): "medium",
    ("jigsaw", 5): "master",
    **{(variant, size): "expert" for variant in DESIGNS for size in _RULE_SIZES},
    **{("sandwich", size): "hard" for size in _RULE_SIZES},
    ("anti-knight", 6): "hard",
}
"""Where harder puzzles may exist, but are too rare for the search to find."""

_LEAST_SIZE = {
    "hidden-pair": 5,
    "naked-triple": 6,
    "swordfish": 6,
    "hidden-triple": 7,
    "naked-quad": 8,
    "jellyfish": 8,
    "hidden-quad": 9,
    "tridagon": 9,
}
"""Below these sizes a subset or fish leaves a simpler one beside it, and a tridagon has no room."""

_BUILT_ONLY = ("tridagon", *HEAD_STARTS)
"""These never turn up by luck, and our plan for them is drawn for the classic grid."""


class Kind(NamedTuple):
    variant: str
    size: int
    level: str

    @property
    def caged(self) -> bool:
        return self.variant.startswith("killer")

    @property
    def grid_name(self) -> str:
        return f"{self.size}x{self.size} {_NAMES[self.variant]}"


def sizes_of(variant: str) -> tuple[int, ...]:
    return SIZES if variant == "jigsaw" else _RULE_SIZES if variant in DESIGNS else tuple(BOXES)


def levels_of(variant: str, size: int) -> tuple[str, ...]:
    """The levels that we can make."""
    levels = tuple(LEVELS)
    hardest = (HARDEST_POSSIBLE | _HARDEST_MADE).get((variant, size), levels[-1])
    return levels[: levels.index(hardest) + 1]


def implied_level(technique: str | None) -> str:
    """The level at which hints first use a technique. The rating counts some earlier, in a "direct" form."""
    first = next((rung.rating for rung in HINT_RUNGS if technique in rung.names), 0)
    return level_of(max(first, TECHNIQUES[technique])) if technique else "easy"


def choose_kind(variant: str, size: int, level: str | None, technique: str | None) -> Kind:
    """The kind that a request means. Raises InputError, with the nearest offer, when it cannot be met."""
    if variant not in VARIANTS:
        raise InputError(f'There is no variant "{variant}": variants are {listing(VARIANTS)}.')
    if size not in sizes_of(variant):
        sizes = listing(sizes_of(variant))
        lack = "We make" if variant in DESIGNS else "There is"
        raise InputError(f"{lack} no {_NAMES[variant]} puzzle of size {size}: sizes are {sizes}.")
    if level is not None and level not in LEVELS:
        raise InputError(f'There is no level "{level}": levels are {listing(LEVELS)}.')
    if technique is not None:
        check_technique(technique)
    kind = Kind(variant, size, level or implied_level(technique))
    if technique:
        _check_can_need(kind, technique)
    if kind.level not in levels_of(variant, size):
        raise _out_of_reach(kind, technique if level is None else None)
    return kind


def _check_can_need(kind: Kind, technique: str) -> None:
    needs = {rung.needs for rung in LADDER if technique in rung.names}
    if needs.isdisjoint(_clues_of(kind.variant)):
        if "cage" in needs:
            raise InputError(
                f"No {kind.grid_name} puzzle can need {technique}: it needs cages. Try a Killer."
            )
        others = [variant for variant in DESIGNS if needs & _clues_of(variant)]
        if not others:
            raise InputError(f"We cannot make a puzzle with {kinds()[min(needs)].title}.")
        raise InputError(f"No {kind.grid_name} puzzle can need {technique}. Try {listing(others, 'or')}.")
    if kind.size < _LEAST_SIZE.get(technique, 0):
        nearest = min(size for size in sizes_of(kind.variant) if size >= _LEAST_SIZE[technique])
        raise InputError(f"No {kind.grid_name} puzzle can need {technique}. The nearest size is {nearest}.")
    if technique in _BUILT_ONLY and (kind.variant != "classic" or kind.size != 9):
        raise InputError(
            f"We cannot make a {kind.grid_name} puzzle that needs {technique}, though one may exist. "
            "The nearest is a 9x9 classic."
        )
    levels, least = tuple(LEVELS), level_of(TECHNIQUES[technique])
    if levels.index(kind.level) < levels.index(least):
        raise InputError(f"No {kind.level} puzzle can need {technique}. The nearest level is {least}.")


def _clues_of(variant: str) -> set[str]:
    """What it has of the things that a rung may need."""
    if variant in DESIGNS and DESIGNS[variant].kinds:
        return {"", ANY_CLUE, *DESIGNS[variant].kinds}
    return {"", "cage"} if variant.startswith("killer") else {""}


def _out_of_reach(kind: Kind, technique: str | None) -> InputError:
    wanted = f"needs {technique}" if technique else f"is {kind.level}"
    nearest = f"The nearest level is {levels_of(kind.variant, kind.size)[-1]}."
    if (kind.variant, kind.size) in HARDEST_POSSIBLE:
        return InputError(f"A {kind.grid_name} puzzle that {wanted} cannot exist. {nearest}")
    return InputError(f"We cannot make a {kind.grid_name} puzzle that {wanted}, if one exists. {nearest}")
