"""What one clue shows by itself. The ideas and their words are the rule's, asked for stage by stage."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from ninefold.basics.bits import Digits, Masks
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Rung, Steps
from ninefold.logic.step import Step
from ninefold.logic.telling import PLAIN_BELOW
from ninefold.model.layout import Clue, Layout, per_layout
from ninefold.rules import Rule, kinds
from ninefold.rules.scene import Ideas, Scene, unpencilled

from .clue_steps import Patch, steps_of

PLACED, PENCILLED, TRICK, LISTED = 0.0, 0.6, 1.1, 1.6
"""The stages at which a rule is asked, as what each adds to its rating."""


class View(NamedTuple):
    """A patch as it stands: all that its ideas depend on, but for tricks."""

    patch: Patch
    digits: Digits
    masks: Masks
    plain: bool


def rule_rungs() -> list[Rung]:
    """A rung for each stage of each kind that has limits, under its technique's name."""
    rungs = [
        Rung(
            round(kind.rating + stage, 1), partial(_steps, name, stage), (kind.technique or name,), needs=name
        )
        for name, kind in sorted(kinds().items())
        if kind.rating
        for stage in (PLACED, PENCILLED, TRICK, LISTED)
        if stage != TRICK or kind.tricks is not Rule.tricks
    ]
    return sorted(rungs, key=lambda rung: rung.rating)


def _steps(kind: str, stage: float, candidates: Candidates) -> Steps:
    """Those that place a digit come first, then those that remove most."""
    layout, digits, steps = candidates.layout, candidates.digits, list[Step]()
    for patch in _patches(layout, kind, stage != LISTED):
        if patch.cell_set & candidates.open:
            held = tuple([digits[cell] for cell in patch.cells])
            view = View(patch, held, candidates.shown(patch.cells), candidates.voice.plain)
            steps += _tricks(candidates, view) if stage == TRICK else _own_steps(layout, view, stage)
            if stage != PLACED:
                yield None
    yield from sorted(steps, key=lambda step: (not step.place, -len(step.eliminate)))


@per_layout(64)
def _patches(layout: Layout, kind: str, gathered: bool) -> list[Patch]:
    clues = [clue for clue in layout.other_clues if clue.rule.kind == kind]
    if not gathered or kinds()[kind].cell_fields:
        return [Patch(layout, [clue]) for clue in clues]
    around: dict[tuple[int, int], list[Clue]] = {}
    for clue in clues:
        for cell in clue.cells:
            around.setdefault((clue.fact.number, cell), []).append(clue)
    return [Patch(layout, near, cell) for (_, cell), near in sorted(around.items())]


@per_layout(2048)
def _own_steps(layout: Layout, view: View, stage: float) -> list[Step]:
    """A stage offers only what those before it leave."""
    scene, rule = _scene(layout, view, stage), view.patch.rule
    if scene is None or not scene.leaving(scene.kept):
        return []
    if stage == PLACED:
        possible = _narrowed(layout, view.patch, view.masks)
        return steps_of(view.patch, stage, scene, rule.ideas) if possible else []
    earlier = _own_steps(layout, view, PLACED)
    if stage == PENCILLED:
        return steps_of(view.patch, stage, scene, rule.ideas, earlier)
    if earlier or _own_steps(layout, view, PENCILLED):
        return []
    steps = steps_of(view.patch, stage, scene, rule.listings)
    return steps or steps_of(view.patch, stage, scene, partial(_trials, rule))


def _tricks(candidates: Candidates, view: View) -> list[Step]:
    if scene := _scene(candidates.layout, view, TRICK):
        scene = scene._replace(live=dict(enumerate(candidates.masks)))
        return steps_of(view.patch, TRICK, scene, view.patch.rule.tricks)
    return []


def _trials(rule: Rule, scene: Scene) -> Ideas:
    """The last resort, so that nothing that a limit finds is lost."""
    for idea in scene.cell_by_cell(scene.kept):
        yield idea.because(
            rule.opening(scene),
            f"With {idea.supposed}, no choice from the other cells' candidates does that.",
        )


@per_layout(2048)
def _narrowed(layout: Layout, patch: Patch, masks: Masks) -> Masks | None:
    return patch.limit.narrow(masks) if all(masks) else None


@per_layout(1024)
def _unpencilled(layout: Layout, patch: Patch, digits: Digits) -> Masks:
    return tuple(
        unpencilled(layout.grid, dict(zip(patch.cells, digits, strict=True)), layout.peer_sets).values()
    )


def _scene(layout: Layout, view: View, stage: float) -> Scene | None:
    """None if the clue cannot be met, or must wait."""
    patch, digits, candidates, plain = view
    masks = _unpencilled(layout, patch, digits) if stage == PLACED else candidates
    # Words would call a cell with one candidate filled, so it is filled first.
    if stage != PLACED and any(mask.bit_count() == 1 for mask, d in zip(masks, digits, strict=True) if not d):
        return None
    if (kept := _narrowed(layout, patch, masks)) is None:
        return None
    cells, plain = patch.cells, plain and patch.rating(stage) < PLAIN_BELOW

    def by_cell(numbers: Iterable[int]) -> dict[int, int]:
        return dict(zip(cells, numbers, strict=True))

    held = by_cell(digits)
    live = {
        cell: mask for cell, mask in by_cell(candidates).items() if not held[cell] and cell != patch.centre
    }
    name = patch.rule.short_name if plain else patch.clues[0].name
    scene = Scene(layout.grid, cells, held, by_cell(masks), layout.peer_sets, live, by_cell(kept), name)
    return scene._replace(pencilled=stage != PLACED, plain=plain)
