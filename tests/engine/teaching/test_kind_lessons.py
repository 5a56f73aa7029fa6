"""The live example in the lesson on each kind of rule."""

from dataclasses import replace

import pytest

import ninefold
from ninefold.basics.work import finish
from ninefold.formats.link import write_link
from ninefold.worker import learn
from tests.support.engine import DESK
from tests.support.lessons import CHAPTERS, example_of


@pytest.mark.parametrize("chapter", [each for each in CHAPTERS if "puzzle" in each], ids=lambda c: c["title"])
def test_each_example_is_a_step_that_needs_its_rule(chapter):
    puzzle = example_of(chapter["kinds"][0])
    for technique in chapter.get("examples", chapter["kinds"]):
        step = finish(learn.exercise(DESK, technique, write_link(ninefold.Position(puzzle)), plain=True))[
            "step"
        ]
        cited = {puzzle.rules[fact["rule"]].kind for fact in step["because"] if "rule" in fact}
        if technique == "hidden-single":
            without = ninefold.hint(replace(puzzle, rules=()), technique=technique).steps
            assert step["place"] and step["place"] not in [each.to_json()["place"] for each in without]
        else:
            assert cited and cited <= set(chapter["kinds"])
