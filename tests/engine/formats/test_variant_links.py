"""Variant rules in other programs' links, both ways."""

import json
import random
from dataclasses import replace
from urllib.parse import unquote

import pytest

import ninefold
from ninefold.basics.inputs import MAX_RULES_TEXT
from ninefold.cli.showing import show
from ninefold.formats import doubts
from ninefold.formats.apps import lzstring
from ninefold.formats.outcome import Question
from ninefold.formats.reader import read_all
from ninefold.formats.writers import left_out, write
from ninefold.model.desk import Desk
from ninefold.model.puzzle import Position
from ninefold.rules import kinds
from ninefold.worker import formats as page
from tests.support import grids, oracle
from tests.support.grids import rule
from tests.support.readings import PAD, coach, fpuzzles, read, refusal
from tests.support.true_rules import random_rule

SWITCHES = ("anti-knight", "anti-king", "disjoint-groups", "non-consecutive")
CLUES = sorted(kinds().keys() - {*SWITCHES, "cage", "diagonals", "all-given"})
SQUARE = ["R1C2", "R1C3", "R2C3", "R2C2", "R1C2"]
PAIR = ["R1C1", "R1C2"]


def given(*marks):
    return rule("all-given", of=list(marks))


WHITE, BLACK = rule("white-dot", 0, 1), rule("black-dot", 4, 5)
DOTS = {"difference": [{"cells": PAIR}], "ratio": [{"cells": ["R2C1", "R2C2"]}]}


def data_of(puzzle):
    return json.loads(lzstring.decompress(unquote(write(Position(puzzle), "sudokupad").split("fpuzzles")[1])))


def rules_of(puzzle):
    return sorted(json.dumps(each.to_json()) for each in puzzle.all_rules)


@pytest.mark.parametrize(
    ("keys", "rules"),
    [
        ({"antiking": True, "disjointgroups": True}, [rule("anti-king"), rule("disjoint-groups")]),
        ({"diagonal+": True}, [rule("extra-region", 3, 6, 9, 12)]),
        ({"nonconsecutive": True}, [rule("non-consecutive")]),
        ({"difference": [{"cells": PAIR}], "nonconsecutive": True}, [WHITE, given("white-dot")]),
        (
            DOTS | {"nonconsecutive": True, "negative": ["ratio"]},
            [WHITE, BLACK, given("white-dot", "black-dot")],
        ),
        ({"xv": [{"cells": PAIR, "value": "V"}], "negative": ["xv"]}, [rule("v", 0, 1), given("x", "v")]),
        ({"ratio": [{"cells": PAIR, "value": "3"}]}, [rule("black-dot", 0, 1, value=3)]),
        ({"whispers": [{"lines": [SQUARE]}]}, [rule("whisper", 1, 2, 6, 5, 1, gap=2)]),
        ({"renban": [{"lines": [SQUARE]}]}, [rule("renban", 1, 2, 6, 5)]),
        ({"modularline": [{"lines": [SQUARE]}]}, [rule("modular", 1, 2, 6, 5, 1, 2)]),
        ({"regionsumline": [{"lines": [SQUARE]}]}, [rule("region-sum", 2, 6, 5, 1)]),
        (
            {"arrow": [{"cells": PAIR, "lines": [["R1C2", "R2C2"], ["R1C1", "R1C2", "R1C3"], ["R1C1"]]}]},
            [rule("arrow", 5, circle=[0, 1]), rule("arrow", 2, circle=[0, 1])],
        ),
        (
            {
                "sandwichsum": [
                    {"cell": "R5C1", "value": "0"},
                    {"cell": "R0C2", "value": ""},
                    {"cell": "R0C3"},
                ]
            },
            [rule("sandwich", 12, 8, 4, 0, sum=0)],
        ),
        ({"skyscraper": [{"cell": "R1C5", "value": "2"}]}, [rule("skyscraper", 3, 2, 1, 0, count=2)]),
        (
            {"littlekillersum": [{"cell": "R0C3", "direction": "DL", "value": "5"}]},
            [rule("little-killer", 1, 4, sum=5)],
        ),
        (
            {"maximum": [{"cell": "R1C1"}, {"cell": "R1C2"}], "minimum": [{"cell": "R2C1"}]},
            [rule("greater-than", *cells) for cells in ((0, 4), (1, 2), (1, 5), (5, 4), (8, 4))],
        ),
        ({"grid": [[{"givenPencilMarks": [4, 2]}, {}, {}, {}], *[[{}] * 4] * 3]}, [rule("even", 0)]),
        (
            {"renban": [{"lines": [PAIR]}], "line": [{"lines": [PAIR], "isNewConstraint": True}]},
            [rule("renban", 0, 1)],
        ),
    ],
)
def test_f_puzzles_rules_mean_what_they_do_there(keys, rules):
    [found] = read_all(fpuzzles(**keys))
    assert (found.position.to_json()["rules"], found.note) == (rules, "")


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (DOTS | {"nonconsecutive": True}, "except where the other colour is"),
        (DOTS | {"negative": ["ratio"]}, "except where the other colour is"),
        ({"ratio": [{"cells": PAIR, "value": "3"}], "negative": ["ratio"]}, "numbered black dots"),
        ({"negative": ["quadruple"]}, 'negative constraint "quadruple"'),
        ({"xsum": [{"cell": "R0C1", "value": "?"}]}, 'x-sum clue is "?"'),
        ({"sandwichsum": [{"cell": "R2C2", "value": "2"}]}, "does not point into the grid"),
        ({"arrow": [{"cells": ["R3C3"], "lines": [PAIR]}]}, "start outside their circles"),
        ({"difference": [{"cells": ["R1C1", "R2C2"]}]}, "do not share an edge"),
        ({"cage": [{"cells": ["R1C1"], "value": "FOW"}]}, "fog of war"),
    ],
)
def test_what_our_kinds_cannot_say_exactly_is_refused(keys, cause):
    assert cause in read(fpuzzles(**keys), "no-other-rules")[0]


@pytest.mark.parametrize("size", [6, 9, 12])
def test_every_kind_comes_back_from_each_form_that_holds_it(size):
    chance = random.Random(size)
    for _ in range(4):
        rules = [random_rule(size, kind, chance) for kind in CLUES] + [*map(rule, SWITCHES)]
        puzzle = grids.empty(size, rules=rules)
        for text in (
            write(Position(puzzle), "link"),
            write(Position(puzzle), "sudokupad"),
            show(Position(puzzle)),
        ):
            [back] = ninefold.read(text)
            assert (rules_of(back.puzzle), back.puzzle.rules_text) == (rules_of(puzzle), "")


@pytest.mark.parametrize(
    "rules",
    [
        [WHITE, BLACK, given("white-dot")],
        [WHITE, BLACK, given("white-dot"), given("black-dot")],
        [BLACK, rule("non-consecutive")],
        [given("x")],
        [given("white-dot")],
        [rule("region-sum", 1, 2, 6, 5, 1)],
        [rule("thermometer", 3)],
        [rule("extra-region", 0, 5, 10, 15)],
        [rule("extra-region", 0, 5, 10, 15), rule("extra-region", 3, 6, 9, 12)],
        *([rule("little-killer", corner, sum=2)] for corner in (0, 3, 12, 15)),
    ],
)
def test_rules_that_f_puzzles_would_take_another_way_come_back_as_they_were(rules):
    puzzle = grids.empty(4, rules=rules)
    assert rules_of(ninefold.read(write(Position(puzzle), "sudokupad"))[0].puzzle) == rules_of(puzzle)


def test_what_sudokupad_does_not_know_is_drawn_for_it_and_told_in_words():
    lines = [rule("whisper", 0, 1, gap=2), rule("whisper", 2, 3, gap=3)]
    others = [rule("greater-than", 8, 4), rule("x-sum", 0, 1, 2, 3, sum=6), rule("anti-king")]
    puzzle = grids.empty(4, rules=lines + others, rules_text="Good luck!")
    data = data_of(puzzle)
    assert len({line["outlineC"] for line in data["line"]}) == 2
    assert [(each["cells"], each["value"], each.get("angle")) for each in data["text"]] == [
        (["R3C1", "R2C1"], ">", 270),
        (["R1C0"], "\u25ef", None),
        (["R1C0"], "6", None),
    ]
    assert all(
        text in data["ruleset"] for text in ("Good luck!", "Green lines", "Orange lines", *puzzle.statements)
    )
    assert read(write(Position(puzzle), "sudokupad"), "no-other-rules")[0]["rules_text"] == "Good luck!"


@pytest.fixture
def proper():
    return oracle.with_rules("renban", "arrow")


def test_a_setters_text_is_asked_about_unless_there_is_one_solution_and_it_is_the_links_own(
    proper, monkeypatch
):
    data = data_of(proper) | {"ruleset": "Purple runs,\nand no fog."}
    digits = ninefold.solve(proper).solutions[0]
    for solution in (None, digits, "".join(map(str, digits)), [0] * 36, [".", *digits[1:]]):
        assert read(fpuzzles(**data, solution=solution))[0]["rules_text"] == data["ruleset"]
    for changes in ({"solution": digits[::-1]}, {"arrow": [], "grid": [[{}] * 6] * 6}):
        assert isinstance(next(read_all(fpuzzles(**data | changes))).error, Question)
    monkeypatch.setattr(doubts, "_GUESSES_FOR_TEXT", 0)
    assert "fog of war" in refusal(fpuzzles(**data | {"grid": [[{}] * 6] * 6}))


def test_the_page_can_pause_while_the_solutions_are_counted():
    work = page.read(
        Desk(), fpuzzles(**data_of(grids.empty(9, rules=[rule("anti-king")])) | {"ruleset": "Mystery"})
    )
    assert next(work) is None


def test_a_drawing_is_never_dropped_in_silence(proper):
    data = data_of(proper)
    stray = {"lines": [["R1C1", "R6C6"]]}
    for line in (stray, stray | {"fromConstraint": "Nabner"}):
        assert "drawn lines" in str(next(read_all(fpuzzles(**data | {"line": [line]}))).error)
    [found] = read_all(fpuzzles(**data | {"line": data["renban"]}))
    assert found.note == "The puzzle was read without drawn lines over its clues."
    assert "drawn lines" in refusal(fpuzzles(renban=[{"lines": [PAIR]}], line=[{"lines": [PAIR]}]))


def test_a_rules_text_is_kept_whole_or_its_loss_is_told(proper):
    position = Position(replace(proper, rules_text="One\n\n\u00e9\x1b[2J\u2028" + "1" * 81))
    for text in (
        write(position, "json"),
        write(position, "link"),
        write(position, "sudokupad"),
        show(position),
    ):
        assert [each.puzzle.rules_text for each in ninefold.read(text)] == [position.puzzle.rules_text]
    assert "\x1b" not in show(position)
    assert "the rules text" in left_out(position, "grid")
    long = "a " * MAX_RULES_TEXT
    assert "limit is 4,000" in refusal(json.dumps(proper.to_json() | {"rules_text": long}))
    assert "the end of its rules text" in next(read_all(fpuzzles(ruleset=long))).note


def constraint(name, cells=None, settings=None, **parameters):
    segments = [] if cells is None else [{"cells": cells, "parameters": parameters}]
    return {"id": 1, "type": name, "segments": segments, "settings": settings or {}}


@pytest.mark.parametrize(
    ("constraints", "rules"),
    [
        (
            [constraint("whisper", [0, 1], {"difference": 3, "colour": "#aaa"})],
            [rule("whisper", 0, 1, gap=3)],
        ),
        ([constraint("greaterLess", [0, 1])], [rule("greater-than", 1, 0)]),
        ([constraint("twoCellSum", [0, 1], sum=5)], [rule("v", 0, 1)]),
        ([constraint("pillArrow", [1, 0, 4, 5])], [rule("arrow", 4, 5, circle=[0, 1])]),
        ([constraint("quadruple", [1], digits="22")], [rule("quadruple", 1, 2, 5, 6, digits=[2, 2])]),
        ([constraint("minimum", [0])], [rule("greater-than", 1, 0), rule("greater-than", 4, 0)]),
        ([constraint("sandwich", [], side="right", index=1, value=0)], [rule("sandwich", 7, 6, 5, 4, sum=0)]),
        (
            [constraint("littleKiller", [[4, 1]], positive=True, value=5)],
            [rule("little-killer", 11, 14, sum=5)],
        ),
        (
            [constraint("difference", [0, 1], difference=1), constraint("nonconsecutive")],
            [WHITE, given("white-dot")],
        ),
        ([constraint("odd", [2]), constraint("antiKing")], [rule("anti-king"), rule("odd", 2)]),
    ],
)
def test_sudoku_coach_constraints_are_read(constraints, rules):
    assert read(coach(json.dumps({"gridSize": 4, "givenConstraints": constraints})))[0]["rules"] == rules


def test_sudoku_coach_constraints_that_we_cannot_say_are_refused():
    for constraints, cause in (
        ([constraint("twoCellSum", [0, 1], sum=7)], "other than X and V"),
        ([constraint("renban", [0, 1]), constraint("renban", [1, 2])], "share a cell"),
        ([constraint("ratio", [0, 1], {"negativeConstraint": True})], "negativeConstraint"),
    ):
        assert cause in refusal(coach(json.dumps({"gridSize": 4, "givenConstraints": constraints})))


def test_a_drawing_for_sudokupad_keeps_its_one_diagonal_and_its_chess_rule():
    boxes = [
        [[row + down, column + across] for down in (0, 1) for across in (0, 1)]
        for row in (0, 2)
        for column in (0, 2)
    ]
    data = {"cells": [[{}] * 4] * 4, "regions": boxes, "lines": [{"wayPoints": [[0, 0], [4, 4]]}]}
    link = PAD + "scl" + lzstring.compress(json.dumps(data | {"metadata": {"antiknight": True}}))
    assert read(link)[0]["rules"] == [rule("anti-knight"), rule("extra-region", 0, 5, 10, 15)]
