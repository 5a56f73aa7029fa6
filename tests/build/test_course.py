"""The whole puzzle that each lesson ships with."""

import json

import pytest

from ninefold.formats.link import read_link
from ninefold.model.desk import Desk
from sitebuild import course
from tests.support import oracle

LINKS = json.loads(course.PUZZLES.read_text(encoding="utf-8"))
LESSONS = course.lessons()


def test_every_lesson_has_a_puzzle_unless_it_says_not():
    assert list(LINKS) == list(LESSONS)


@pytest.mark.parametrize("name", LESSONS)
def test_a_puzzle_needs_its_technique_and_nothing_harder(name):
    puzzle = read_link(LINKS[name]).puzzle
    assert len(oracle.solutions(puzzle)) == 1
    assert course.fits(Desk(), puzzle, LESSONS[name]), f"Run `python build.py course {name}`."


@pytest.mark.parametrize(
    ("name", "other"),
    [("x-wing", "pointing"), ("x-wing", "swordfish"), ("xy-chain", "aic"), ("cage-clash", "rule-of-45")],
)
def test_an_easier_or_a_harder_puzzle_does_not_fit(name, other):
    assert not course.fits(Desk(), read_link(LINKS[other]).puzzle, LESSONS[name])


def test_the_command_is_seeded_and_replaces_only_what_does_not_fit(tmp_path):
    path = tmp_path / "course.json"
    path.write_text(json.dumps({"full-house": LINKS["pointing"], "x-wing": LINKS["x-wing"]}))
    course.main(["full-house", "x-wing"], path)
    assert json.loads(path.read_text()) == {name: LINKS[name] for name in ("full-house", "x-wing")}
