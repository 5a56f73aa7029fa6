"""The lessons, their positions and the marking of practice."""

import json
import re

import pytest

from ninefold.analysis.mistakes import find_mistakes
from ninefold.basics.inputs import InputError
from ninefold.basics.work import finish
from ninefold.formats.link import read_link
from ninefold.logic.candidates import Candidates
from ninefold.logic.ladder import HINT_RUNGS, TECHNIQUES, next_proved
from ninefold.model.puzzle_json import position_from_json
from ninefold.teaching.practice import vary
from ninefold.worker import learn
from tests.support import corpus
from tests.support.engine import DESK, find_solutions


def load(name):
    return json.loads((corpus.ROOT / f"static/features/learn/{name}.json").read_text(encoding="utf-8"))


POSITIONS = load("positions")
LESSONS = {name: lesson for stage in load("lessons") for name, lesson in stage["lessons"].items()}
IN_CHAPTERS = {kind for chapter in load("rules") for kind in chapter.get("kinds", ())}
PATTERNS = {name for rung in HINT_RUNGS if not rung.needs for name in rung.names}
PRACTISED = [name for name in TECHNIQUES if name in PATTERNS or name not in IN_CHAPTERS]
"""A step by one rule is taught with that rule."""


def mark(exercise, cell, digit):
    step = exercise["step"]
    return finish(learn.mark(DESK, exercise["position"], step["technique"], cell, digit, bool(step["place"])))


def test_every_technique_has_one_lesson():
    lessons = [(name, lesson) for group in load("lessons") for name, lesson in group["lessons"].items()]
    assert sorted(name for name, _ in lessons) == sorted(PRACTISED)
    assert all(lesson["gist"] and lesson["idea"] and lesson["find"] for _, lesson in lessons)
    assert {stage["track"] for stage in load("lessons")} <= {"classic", "killer", "rare", "variants"}


def numbers_in(text):
    """Digits and totals, but not the numbers in the names of cells and houses."""
    unnamed = re.sub(r"(?i)r\d+c\d+|(?:row|column|box)(?:e?s)? \d+(?:(?:, | and )\d+)*", "", text)
    return {int(number) for number in re.findall(r"\d+", unnamed)}


@pytest.mark.parametrize("name", [name for name in LESSONS if numbers_in(" ".join(LESSONS[name]["idea"]))])
def test_a_lessons_words_use_the_digits_in_its_picture(name):
    step = finish(learn.exercise(DESK, name, POSITIONS[name][0]))["step"]
    picture, concluded = step["picture"], {digit for _, digit in step["place"] + step["eliminate"]}
    drawn = {digit for _, digit in picture.get("on", []) + picture.get("off", [])}
    totals = {abs(term["amount"]) for table in step.get("sums", []) for term in table}
    said = numbers_in(" ".join(LESSONS[name]["idea"]))
    assert said <= concluded | drawn | totals | numbers_in(step["text"])
    ruled_out = re.findall(r"(\d) can be ruled out|cannot be (\d)[.,]", " ".join(LESSONS[name]["idea"]))
    assert {int(first or second) for first, second in ruled_out} <= concluded | drawn


@pytest.mark.parametrize("name", PRACTISED)
def test_each_position_has_its_technique_as_the_next_step(name):
    assert POSITIONS[name]
    for link in POSITIONS[name]:
        _, step = finish(next_proved(Candidates(read_link(link), unique=True), HINT_RUNGS))
        assert step.technique == name, f"Run `python build.py exercises {name}`."


@pytest.mark.parametrize("name", PRACTISED)
def test_a_varied_position_can_be_answered(name):
    exercise = finish(learn.exercise(DESK, name, POSITIONS[name][-1], seed=len(name)))
    step = exercise["step"]
    assert step["technique"] == name and step["look"]
    assert not finish(find_mistakes(DESK, position_from_json(exercise["position"])))
    reply = mark(exercise, *(step["place"] or step["eliminate"])[-1])
    assert reply["text"].startswith("Right") and reply["step"]["before"] == step["before"]


def test_varying_changes_the_look_and_keeps_the_candidates():
    position = read_link(POSITIONS["aic"][0])
    varied = [vary(position, seed) for seed in range(5)]
    assert len({each.digits for each in varied}) == 5
    counts = sorted(mask.bit_count() for mask in Candidates(position).masks)
    assert all(sorted(mask.bit_count() for mask in Candidates(each).masks) == counts for each in varied)


def test_candidates_are_shown_unless_they_give_the_answer_away():
    assert "centre_marks" in finish(learn.exercise(DESK, "x-wing", POSITIONS["x-wing"][0]))["position"]
    assert (
        "centre_marks"
        not in finish(learn.exercise(DESK, "naked-single", POSITIONS["naked-single"][0]))["position"]
    )


def test_a_killer_leaves_only_its_wide_open_cells_unmarked():
    exercise = finish(learn.exercise(DESK, "rule-of-45", POSITIONS["rule-of-45"][0]))
    marks = position_from_json(exercise["position"]).centre_marks
    hidden = [
        mask for mask, shown in zip(exercise["step"]["before"]["masks"], marks, strict=True) if mask != shown
    ]
    assert hidden and min(mask.bit_count() for mask in hidden) >= learn.WIDE_OPEN


def test_every_wrong_answer_is_told_why():
    exercise = finish(learn.exercise(DESK, "x-wing", POSITIONS["x-wing"][0]))
    solution = finish(find_solutions(position_from_json(exercise["position"]).puzzle))[0]
    before, right = exercise["step"]["before"], []
    for cell, (placed, mask) in enumerate(zip(before["digits"], before["masks"], strict=True)):
        for digit in range(1, 10):
            reply = mark(exercise, cell, digit)
            if reply["step"]:
                assert [cell, digit] in reply["step"]["eliminate"] and digit != solution[cell]
                right.append([cell, digit])
            elif placed:
                assert "already a digit" in reply["text"]
            elif not mask >> (digit - 1) & 1:
                assert "already has its" in reply["text"] or "earlier step" in reply["text"]
            else:
                assert ("Not quite" if digit == solution[cell] else "does not show it") in reply["text"]
    assert all(each in right for each in exercise["step"]["eliminate"])


@pytest.mark.parametrize(
    ("technique", "link", "cause"),
    [
        ("guess", POSITIONS["x-wing"][0], "no technique .*guess"),
        ("bug", POSITIONS["hidden-single"][0], "has no bug"),
        ("bug", "#", "no position"),
        ("bug", "#p=" + "." * 81, "exactly one solution"),
    ],
)
def test_bad_requests_name_their_cause(technique, link, cause):
    with pytest.raises(InputError, match=cause):
        finish(learn.exercise(DESK, technique, link))


def test_the_pictured_boards_show_what_they_say():
    for figure in [figure for chapter in load("rules") for figure in chapter["figures"]]:
        position = position_from_json(figure["position"])
        solutions = finish(find_solutions(position.puzzle, limit=3))
        assert len(solutions) == figure.get("solutions", 1), figure["caption"]
        assert bool(finish(find_mistakes(DESK, position))) == ("mistakes" in figure), figure["caption"]
        assert all(solutions[0][cell] == digit for cell, digit in figure.get("place", []))
