"""Steps as the page shows them."""

from collections.abc import Iterable

from ninefold.basics.inputs import Json
from ninefold.basics.words import listing
from ninefold.logic.candidates import Candidates
from ninefold.logic.step import Step
from ninefold.model.desk import Desk
from ninefold.model.puzzle import Position, Puzzle


def shown_steps(desk: Desk, position: Position, steps: Iterable[Step]) -> list[Json]:
    """Each with the candidates that it starts from, and a sentence on what a cell sees."""
    candidates, sees, shown = Candidates.on(desk, position), _sees(position.puzzle), []
    for step in steps:
        before = {"digits": candidates.digits[:], "masks": candidates.masks[:]}
        shown.append(step.to_json() | {"before": before, "sees": sees})
        candidates.apply(step)
    return shown


def _sees(puzzle: Puzzle) -> str:
    places = ["row", "column", "box" if puzzle.box else "region"]
    places += dict.fromkeys(rule.group_noun for rule in puzzle.all_rules if rule.group_noun)
    further = "".join(dict.fromkeys(f", and {rule.sees}" for rule in puzzle.rules if rule.sees))
    return f"A cell sees the rest of its {listing(places)}{further}."
