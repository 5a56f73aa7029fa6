"""From a request to a puzzle: lay out a grid, fill it, and steer its clues or cages to the goal."""

from collections.abc import Callable
from functools import partial

from ninefold.basics.bits import CellSet, Digits
from ninefold.basics.digits import SYMBOLS
from ninefold.basics.inputs import InputError
from ninefold.basics.work import Work
from ninefold.logic.rating.levels import LEVELS
from ninefold.model.desk import Desk
from ninefold.model.puzzle import Puzzle

from .chance import Chance
from .goals import grade_level, grade_technique
from .head_starts import HEAD_STARTS
from .kinds import Kind, choose_kind, implied_level
from .setters.cages import CageSetter
from .setters.designs import DESIGNS
from .setters.givens import LARGE, ClueSetter
from .setters.grids import fill_grid
from .setters.plans import Plan, chosen, plan_for
from .setters.regions import draw_regions
from .setters.rules import RuleSetter
from .steering import Grade, Setter, steer
from .symmetry import disguise

GRIDS = 2000
"""How many full grids to try before giving up."""

GRADES = 12_000
"""How many small puzzles to grade before giving up. Large ones, and those with cages or rules, get fewer."""

DRAFTS = 1000
"""How many puzzles with rules to begin before giving up."""

ROUNDS = 30
"""How many neighbours to try on each grid. A technique is a longer climb, and gets three times as many."""


def make_puzzle(
    desk: Desk,
    variant: str = "classic",
    size: int = 9,
    level: str | None = None,
    technique: str | None = None,
    seed: int = 0,
    symmetric: bool = True,
) -> Work[Puzzle]:
    """A proper puzzle of a level (easy unless said), or one whose explanation needs a technique.

    Raises InputError when there can be no such puzzle, or when a bounded search finds none.
    """
    kind = choose_kind(variant, size, level, technique)
    chance = Chance(seed)
    wanted = f"needs {technique}" if technique else f"is {kind.level}"
    failure = InputError(f"We found no {kind.grid_name} puzzle that {wanted}. Another seed may find one.")
    grades_left = GRADES * 64 // max(size, 8) ** 2 // (8 if kind.caged else 200 if variant in DESIGNS else 1)

    def goal(watch: CellSet, puzzle: Puzzle) -> Work[Grade]:
        nonlocal grades_left
        grades_left -= 1
        if grades_left < 0:
            raise failure
        if technique:
            return grade_technique(desk.layout(puzzle), technique, level, watch, puzzle)
        return grade_level(desk.layout(puzzle), kind.level, puzzle)

    if technique in HEAD_STARTS and (variant, size) == ("classic", 9):
        for line in chance.shuffled(HEAD_STARTS[technique]):
            start = disguise(Puzzle(9, tuple(map(SYMBOLS.index, line))), chance)
            if (yield from goal(0, start)).met:
                return start
    search = _search_with_rules if variant in DESIGNS else _search
    puzzle = yield from search(desk, kind, technique, goal, chance, symmetric)
    if puzzle is None:
        raise failure
    return puzzle


def _search(
    desk: Desk,
    kind: Kind,
    technique: str | None,
    goal: Callable[[CellSet, Puzzle], Work[Grade]],
    chance: Chance,
    symmetric: bool,
) -> Work[Puzzle | None]:
    variant, size, _ = kind
    depth = max(kind.level, implied_level(technique), key=LEVELS.__getitem__)
    # Some levels of the smallest grids have no symmetric puzzles, so in the end symmetry gives way.
    symmetric_grids = 0 if not symmetric else GRIDS if variant == "classic" or size > 6 else 12
    for tried in range(GRIDS):
        blank, solution, plan = yield from _lay_out(desk, kind, technique, chance)
        if solution is None:
            continue
        setter = _setter(
            desk, kind._replace(level=depth), blank, solution, plan, chance, tried < symmetric_grids
        )
        rounds, easings = ROUNDS * (3 if technique else 1), size * (3 if kind.caged else 1)
        if puzzle := (yield from steer(setter, partial(goal, chosen(plan.watch, solution)), rounds, easings)):
            return puzzle
    return None


def _search_with_rules(
    desk: Desk,
    kind: Kind,
    technique: str | None,
    goal: Callable[[CellSet, Puzzle], Work[Grade]],
    chance: Chance,
    symmetric: bool,
) -> Work[Puzzle | None]:
    """These are solved at their level as they are set, so they need no steering."""
    for _ in range(DRAFTS):
        puzzle = yield from RuleSetter(desk, kind, chance, symmetric).draft()
        if puzzle and (yield from goal(0, puzzle)).met:
            return puzzle
    return None


def _lay_out(
    desk: Desk, kind: Kind, technique: str | None, chance: Chance
) -> Work[tuple[Puzzle, Digits | None, Plan]]:
    size, empty = kind.size, (0,) * kind.size**2
    if kind.variant != "jigsaw":
        blank = Puzzle(size, empty, diagonals=kind.variant.endswith("x"))
    elif size < LARGE:
        regions = None
        while regions is None:
            regions = yield from draw_regions(size, chance)
        blank = Puzzle(size, empty, regions=regions)
    else:
        # Large regions are too hard to fill, so they are drawn around a solution.
        blank = Puzzle(size, empty)
        solution = yield from fill_grid(desk.layout(blank), chance)
        regions = solution and (yield from draw_regions(size, chance, solution))
        return Puzzle(size, empty, regions=regions), regions and solution, Plan()
    plan = Plan() if kind.caged else plan_for(technique, desk.layout(blank), chance)
    return blank, (yield from fill_grid(desk.layout(blank), chance, plan.masks)), plan


def _setter(
    desk: Desk, kind: Kind, blank: Puzzle, solution: Digits, plan: Plan, chance: Chance, symmetric: bool
) -> Setter:
    if kind.caged:
        return CageSetter(desk, blank, solution, kind.level, chance, symmetric)
    keep, omit = chosen(plan.keep, solution), chosen(plan.omit, solution)
    # A built pattern has no twin, so it breaks the symmetry.
    return ClueSetter(
        desk.layout(blank), blank, solution, kind.level, chance, symmetric and not keep, keep, omit
    )
