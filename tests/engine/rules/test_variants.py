"""Anti-knight and thermometers, alone and with other rules, against a SAT solver."""

import json
from dataclasses import replace
from random import Random
from urllib.parse import unquote

import pytest

import ninefold
from ninefold import Cage, InputError, Position, Puzzle
from ninefold.analysis.verdict import verdict_of
from ninefold.basics.digits import write_digits
from ninefold.basics.work import finish
from ninefold.formats.apps import lzstring
from ninefold.formats.link import write_link
from ninefold.formats.writers import write
from ninefold.generator.chance import Chance
from ninefold.generator.symmetry import disguise
from ninefold.logic.available import instances
from ninefold.logic.candidates import Candidates
from ninefold.logic.step import CellFact, Step
from ninefold.model.desk import Desk
from ninefold.model.layout import RuleFact
from ninefold.model.puzzle_json import position_from_json
from ninefold.teaching import coach
from ninefold.worker import editor, learn, play
from ninefold.worker.steps import shown_steps
from tests.support import corpus, grids, oracle
from tests.support.engine import DESK, is_proved
from tests.support.lessons import example_of

KNIGHT = {"kind": "anti-knight"}
VARIANTS = [
    ("knight", 6),
    ("knight", 9),
    ("thermo", 6),
    ("thermo", 9),
    ("thermo-knight", 6),
    ("killer-thermo", 6),
]


def thermometer(*cells):
    return {"kind": "thermometer", "cells": list(cells)}


def played(rule, entries):
    return Position(grids.empty(rules=[rule]), tuple(entries.get(cell, 0) for cell in range(81)))


@pytest.mark.parametrize(("variant", "size"), VARIANTS)
def test_verdicts_agree_with_sat(variant, size):
    chance, puzzle, seen = Random(size), oracle.sample(variant, size), set()
    for changes in range(12):
        changed = {chance.randrange(size**2): chance.randint(0, size) for _ in range(changes % 3)}
        each = grids.with_givens(puzzle, changed)
        verdict, expected = ninefold.solve(each), oracle.solutions(each)
        assert verdict.kind == ["none", "proper", "multiple"][len(expected)]
        assert len(expected) != 1 or write_digits(verdict.solutions[0]) == expected[0]
        seen.add(verdict.kind)
    assert {"none", "proper"} <= seen


@pytest.mark.parametrize(("variant", "size"), VARIANTS)
def test_sat_proves_every_step_from_its_facts(variant, size):
    for seed in range(3 if size < 9 else 1):
        puzzle = oracle.sample(variant, size, seed)
        explanation, candidates = ninefold.explain(puzzle), Candidates(Position(puzzle))
        for step in explanation.steps:
            assert oracle.proves(candidates, step), step.text
            candidates.apply(step)
        assert [write_digits(candidates.digits)] == oracle.solutions(puzzle)
        assert ninefold.rate(puzzle).estimate


@pytest.mark.parametrize(("variant", "size"), [("thermo", 6), ("knight", 6)])
def test_a_wrong_digit_is_refuted_through_the_rules(variant, size):
    puzzle = oracle.sample(variant, size)
    solution, masks, told = ninefold.solve(puzzle).solutions[0], Candidates(Position(puzzle)).masks, 0
    for cell in [cell for cell, mask in enumerate(masks) if mask.bit_length() > solution[cell]][:8]:
        entries = tuple(masks[cell].bit_length() * (each == cell) for each in range(size**2))
        start, answer = finish(coach.why_wrong(DESK, Position(puzzle, entries), cell))
        assert answer.steps or "must rise" in answer.message
        assert all(oracle.proves(Candidates(start), step) for step in answer.steps)
        told += len(answer.steps)
    assert told


def test_rising_must_be_cited_but_not_repeating_need_not():
    candidates = Candidates(played(thermometer(0, 40), {}))
    step = Step("thermometer", 1.4, "", (RuleFact("rule", 0),), eliminate=((0, 9),))
    assert is_proved(candidates, step)
    assert not is_proved(candidates, step._replace(eliminate=((0, 8),)))
    assert not is_proved(candidates, step._replace(because=(CellFact(0), CellFact(40))))
    assert not is_proved(candidates, step._replace(because=(RuleFact("rule", 1),)))
    assert 40 in candidates.layout.peers[0]


@pytest.mark.parametrize("rules", [[], [thermometer(0, 9)], [thermometer(12, 13)], [KNIGHT]])
def test_no_rectangle_is_used_across_a_rule_that_a_swap_could_break(rules):
    removed = [(cell, digit) for cell in (0, 3, 9) for digit in range(3, 10)]
    plain = Candidates(Position(grids.empty(), removed=removed), unique=True)
    step = finish(instances(plain, "unique-rectangle"))[0]
    ruled = Candidates(Position(grids.empty(rules=rules), removed=removed), unique=True)
    assert is_proved(ruled, step) == (not rules)
    assert bool(finish(instances(ruled, "unique-rectangle"))) == (not rules)


@pytest.mark.parametrize(
    ("entries", "cells", "why"),
    [
        ({0: 5, 2: 3}, (0, 2), "the 3 at r1c3 comes after the 5 at r1c1"),
        (
            {0: 3, 2: 4},
            (0, 2),
            "the 3 at r1c1 and the 4 at r1c3 leave too few digits for the one cell between them",
        ),
        ({2: 2}, (2,), "the 2 at r1c3 is too low to have two cells before it"),
        ({1: 8}, (1,), "the 8 at r1c2 is too high to have two cells after it"),
    ],
)
def test_a_broken_thermometer_says_where(entries, cells, why):
    [mistake] = ninefold.check(played(thermometer(0, 1, 2, 3), entries)).mistakes
    text = f"Digits must rise along the thermometer from r1c1 to r1c4, but {why}."
    assert (mistake.kind, mistake.cells, mistake.text) == ("rule", cells, text)


def test_each_break_in_a_thermometer_is_marked():
    mistakes = ninefold.check(played(thermometer(*range(6)), {0: 3, 1: 2, 4: 8, 5: 7})).mistakes
    assert [each.cells for each in mistakes if each.kind == "rule"] == [(0, 1), (4, 5)]


@pytest.mark.parametrize("givens", [{}, {0: 5}, {0: 5, 1: 3, 9: 7}])
def test_a_nearly_empty_grid_under_tight_rules_needs_few_guesses(givens):
    puzzle = grids.with_givens(grids.empty(diagonals=True, rules=[KNIGHT]), givens)
    verdict = finish(verdict_of(Desk(), puzzle, budget=20_000))
    assert verdict.kind == "multiple" and len(set(verdict.solutions)) == 2
    assert all(ninefold.check(Position(puzzle, each)).complete for each in verdict.solutions)


def test_the_editors_advice_counts_rules_among_the_clues():
    def advice(puzzle):
        return finish(editor.advice(DESK, puzzle.to_json()))["text"]

    assert advice(grids.grid("1...", rules=[thermometer(1, 0), thermometer(8, 9)])).startswith(
        "2 clues conflict: r1c1 and the thermometer from r1c2 to r1c1."
    )
    spare = grids.grid("1234 3412 2143 432.", rules=[thermometer(0, 1)])
    assert advice(spare).startswith("Any one of 16 clues could go")


def test_a_knights_move_is_a_repeat():
    [mistake] = ninefold.check(played(KNIGHT, {2: 5, 13: 5})).mistakes
    assert (mistake.kind, mistake.text) == (
        "repeat",
        "5 appears twice a knight's move apart: at r1c3 and r2c5.",
    )


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        ("anti-knight", "By the anti-knight rule, a digit also blocks every cell a knight's move away."),
        ("anti-king", "By the anti-king rule,"),
        ("disjoint-groups", "By the disjoint"),
        ("extra-region", "A digit also blocks the rest of its extra region."),
    ],
)
def test_a_single_names_the_rule_that_it_needs(kind, words):
    link = write_link(Position(example_of(kind)))
    step = finish(learn.exercise(DESK, "hidden-single", link, plain=True))["step"]
    assert step["why"].count(words) == step["text"].count(words) == 1


def test_the_page_is_told_the_rules_and_the_candidates():
    position = played(thermometer(0, 1, 2), {1: 4}).to_json()
    position["rules"].append(KNIGHT)
    layout = play.layout(DESK, position)
    [shown] = shown_steps(DESK, position_from_json(position), [Step("", 1, "", ())])
    assert shown["sees"] == (
        "A cell sees the rest of its row, column, box and thermometer, and every cell a knight's move away."
    )
    assert layout["rules"][1] == "Along a thermometer, digits rise from the bulb to the tip."
    assert 13 in layout["peers"][2]
    assert play.candidates(DESK, position)["candidates"][:3] == ["123", "", "56789"]


def test_a_jigsaws_digits_are_not_renamed_under_a_thermometer():
    regions = tuple(cell // 4 for cell in range(16))
    puzzle = grids.empty(4, regions=regions, rules=[thermometer(3, 2, 1, 0)])
    assert [grid[:4] for grid in ninefold.solve(puzzle).solutions] == [(4, 3, 2, 1)] * 2
    verdict = ninefold.solve(replace(puzzle, rules=[thermometer(0, 1), thermometer(1, 0)]))
    assert verdict.message.endswith("to r1c2 and the thermometer from r1c2 to r1c1 cannot both be met.")


def test_few_givens_are_no_fault_under_a_rule():
    assert "17" not in ninefold.solve(grids.empty(rules=[KNIGHT])).message


@pytest.mark.parametrize("variant", ["thermo-knight", "killer-thermo"])
def test_a_disguise_keeps_the_rules_true(variant):
    puzzle = oracle.sample(variant, 6)
    guises = {disguise(puzzle, Chance(seed)) for seed in range(8)}
    assert len(guises) > 1
    assert all(len(oracle.solutions(guise)) == 1 for guise in guises)


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ({"kind": "fog"}, 'does not support: "fog"'),
        ({"cells": [0]}, '"kind" of rule 1 must be text'),
        ("anti-knight", "Rule 1 must be an object"),
        ({"kind": "thermometer"}, 'has no "cells"'),
        (thermometer(), r"Rule 1 \(thermometer\) has no cells"),
        (thermometer(0, 16), "has cell 16, but cells run from 0 to 15"),
        (thermometer(0, -1), "below 0"),
        (thermometer(0, "1"), "must be a whole number"),
        (thermometer(0, 1, 0), "passes through r1c1 twice"),
        (thermometer(*range(5)), "has 5 cells, but there are only 4"),
        (thermometer(0, 1) | {"slow": True}, '"slow", which may be a rule'),
        (KNIGHT | {"cells": [0]}, '"cells", which may be a rule'),
        (Cage(3, (0, 1)), 'belongs under "cages"'),
    ],
)
def test_a_bad_rule_is_refused_with_its_cause(rule, cause):
    with pytest.raises(InputError, match=cause):
        Puzzle(4, (0,) * 16, rules=[rule])


@pytest.mark.parametrize("form", ["line", "grid", "candidates", "sudokuwiki"])
def test_a_form_that_cannot_hold_a_rule_refuses_it_by_name(form):
    for rule, name in ((KNIGHT, "anti-knight"), (thermometer(0, 1), "thermometers")):
        with pytest.raises(InputError, match=name):
            write(played(rule, {}), form)


@pytest.mark.parametrize("form", ["json", "link", "sudokupad"])
def test_the_other_forms_read_back(form):
    position = Position(oracle.sample("thermo-knight", 6))
    assert ninefold.read(write(position, form)) == [position]


def test_a_setters_words_are_asked_about_unless_the_rules_read_give_the_one_solution():
    puzzle = oracle.sample("thermo", 6)
    site, _, payload = write(Position(puzzle), "sudokupad").partition("fpuzzles")
    data = json.loads(lzstring.decompress(unquote(payload))) | {"ruleset": "Thermos climb, as they say."}

    def read(**changes):
        return ninefold.read(f"{site}fpuzzles{lzstring.compress(json.dumps(data | changes))}")

    solution = ninefold.solve(puzzle).solutions[0]
    assert read() == read(solution=solution) == [Position(replace(puzzle, rules_text=data["ruleset"]))]
    for changes in ({"solution": solution[::-1]}, {"thermometer": data["thermometer"][:1]}):
        with pytest.raises(InputError, match="may add a rule"):
            read(**changes)


@corpus.needs_shared
def test_published_puzzles_have_their_published_solution():
    published = map(json.loads, (corpus.SHARED / "rules/published.jsonl").read_text().splitlines())
    ours = [p for p in published if {"thermometer", "anti-knight"} >= {r["kind"] for r in p["rules"]}]
    assert len(ours) >= 15
    for puzzle in ours:
        assert ninefold.solve(json.dumps(puzzle)).to_json()["solutions"] == [puzzle["solution"]]


def test_a_repeat_in_a_house_is_not_also_told_as_a_chess_move():
    position = Position(grids.empty(rules=[{"kind": "anti-knight"}]), (3,) + (0,) * 10 + (3,) + (0,) * 69)
    assert [each.text for each in ninefold.check(position).mistakes] == [
        "3 appears twice in box 1: at r1c1 and r2c3."
    ]
