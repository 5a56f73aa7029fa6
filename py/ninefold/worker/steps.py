"""Steps as the page shows them."""

from collections.abc import Iterable

from ninefold.basics.bits import set_of
from ninefold.basics.inputs import Json
from ninefold.basics.words import cell_names, listing
from ninefold.constraints import Distinct
from ninefold.logic.candidates import Candidates
from ninefold.logic.step import Step
from ninefold.logic.techniques.sums.speech import titles
from ninefold.logic.telling import PLAIN_BELOW, conclusion_of
from ninefold.logic.voice import Voice
from ninefold.model.desk import Desk
from ninefold.model.layout import Layout
from ninefold.model.puzzle import Position, Puzzle


def shown_steps(desk: Desk, position: Position, steps: Iterable[Step], plain: bool = False) -> list[Json]:
    """A path from a position, each step with the candidates that those before it leave."""
    candidates, shown = Candidates.on(desk, position, plain=plain), []
    for step in steps:
        shown.append(shown_step(candidates, step))
        candidates.apply(step)
    return shown


def shown_step(candidates: Candidates, step: Step) -> Json:
    """`named` and `pictured` put into words what a plain step only points at."""
    layout, points = candidates.layout, candidates.voice.plain and step.rating < PLAIN_BELOW
    told = step.to_json()
    for sentence in _reaches(candidates.puzzle, layout, step):
        told |= {key: f"{told[key]} {sentence}" for key in ("text", "why")}
    return told | {
        "before": {"digits": candidates.digits[:], "masks": candidates.masks[:]},
        "title": titles(layout).get(step.technique),
        "sees": _sees(candidates.puzzle),
        "named": conclusion_of(Voice(layout), step) if points else step.conclusion,
        "pictured": _pictured(layout, step) if points else "",
    }


def _reaches(puzzle: Puzzle, layout: Layout, step: Step) -> Iterable[str]:
    """The rules by which a pictured digit blocks a cell that is not in its row, column or box."""
    usual = layout.houses[: 3 * layout.size]
    sights = [set_of(sight) for sight in step.picture.sights]
    further = [pair for pair in sights if all(pair & ~house.cell_set for house in usual)]
    return dict.fromkeys(
        f"By {rule.name(layout.grid)}, a digit also blocks {rule.sees}."
        if rule.sees
        else f"A digit also blocks the rest of its {rule.group_noun}."
        for rule in puzzle.rules
        if further and (rule.sees or rule.group_noun)
        for group in rule.constraints(layout.grid)
        if isinstance(group, Distinct) and any(not pair & ~group.cell_set for pair in further)
    )


def _pictured(layout: Layout, step: Step) -> str:
    picture = step.picture
    outlined = {set_of(area) for area in (*picture.areas, *picture.covers)}
    names = [group.name for group in layout.groups if group.cell_set in outlined]
    sentences = [f"Outlined: {listing(names)}."] if names else []
    if picture.cells:
        sentences.append(f"Shaded: {cell_names(layout.size, picture.cells)}.")
    return " ".join(sentences)


def _sees(puzzle: Puzzle) -> str:
    places = ["row", "column", "box" if puzzle.box else "region"]
    places += dict.fromkeys(rule.group_noun for rule in puzzle.all_rules if rule.group_noun)
    further = "".join(dict.fromkeys(f", and {rule.sees}" for rule in puzzle.rules if rule.sees))
    return f"A cell sees the rest of its {listing(places)}{further}."
