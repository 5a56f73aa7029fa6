"""Each kind of rule's lesson, whose pictures give the tests an example of it."""

import json

from ninefold.model.puzzle_json import position_from_json
from tests.support.corpus import ROOT

CHAPTERS = json.loads((ROOT / "static/features/learn/rules.json").read_text(encoding="utf-8"))


def lesson_of(kind):
    chapters = [chapter for chapter in CHAPTERS if kind in chapter.get("kinds", ())]
    assert len(chapters) == 1, f'One chapter of rules.json needs "{kind}" among its "kinds".'
    return chapters[0]


def example_of(kind):
    puzzles = [position_from_json(figure["position"]).puzzle for figure in lesson_of(kind)["figures"]]
    examples = [puzzle for puzzle in puzzles if any(rule.kind == kind for rule in puzzle.all_rules)]
    assert examples, f"The lesson on {kind} needs a picture of it."
    return examples[0]
