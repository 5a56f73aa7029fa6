"""Each kind of rule's lesson, whose puzzle gives the tests an example of it."""

import json

from ninefold.model.puzzle_json import position_from_json
from tests.support.corpus import ROOT

CHAPTERS = json.loads((ROOT / "static/features/learn/rules.json").read_text(encoding="utf-8"))


def lesson_of(kind):
    chapters = [chapter for chapter in CHAPTERS if kind in chapter.get("kinds", ())]
    assert len(chapters) == 1, f'One chapter of rules.json needs "{kind}" among its "kinds".'
    return chapters[0]


def example_of(kind):
    chapter = lesson_of(kind)
    shown = [chapter["puzzle"]] if "puzzle" in chapter else [each["position"] for each in chapter["figures"]]
    puzzles = [position_from_json(each).puzzle for each in shown]
    examples = [puzzle for puzzle in puzzles if any(rule.kind == kind for rule in puzzle.all_rules)]
    assert examples, f"The lesson on {kind} needs a puzzle with it."
    return examples[0]
