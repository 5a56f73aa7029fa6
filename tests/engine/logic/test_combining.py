"""Clues with houses, cells, totals and each other; and every technique on every kind of rule."""

from itertools import combinations, islice
from random import Random

import pytest

import ninefold
from ninefold.basics.work import finish
from ninefold.logic.available import instances
from ninefold.logic.candidates import Candidates
from ninefold.logic.ladder import LADDER, that_apply
from ninefold.logic.paths import is_forced
from ninefold.logic.proof.definitions import follows
from ninefold.logic.refute import refute
from ninefold.logic.step import HouseFact, RuleSum, Step, sums_of
from ninefold.logic.techniques.combining.rungs import COMBINING_RUNGS
from ninefold.model.layout import RuleFact
from ninefold.model.puzzle import Position
from ninefold.rules import rule_from_json
from tests.support import definitions, grids, oracle
from tests.support.engine import is_proved
from tests.support.grids import rule
from tests.support.true_rules import KINDS, random_rule

MIXES = [
    ("arrow", "cage"),
    ("little-killer", "x", "v"),
    ("sandwich", "cage"),
    ("renban", "whisper", "anti-king"),
    ("region-sum", "jigsaw"),
    ("palindrome", "white-dot", "diagonals"),
]


def board(*rules, only=None, entries=None):
    """A 9x9 with some cells kept to some digits."""
    removed = [(c, d) for c, digits in (only or {}).items() for d in range(1, 10) if str(d) not in digits]
    placed = tuple((entries or {}).get(cell, 0) for cell in range(81))
    return Candidates(Position(grids.empty(rules=rules), placed, removed))


def without(digit, *cells):
    return dict.fromkeys(cells, "123456789".replace(str(digit), ""))


def step_to(candidates, technique, lost):
    step = next(each for each in finish(instances(candidates, technique)) if lost in each.eliminate)
    assert oracle.proves(candidates, step)
    for fact in step.because:
        fewer = step._replace(because=tuple(each for each in step.because if each != fact), tallies=())
        assert not oracle.proves(candidates, fewer), fact
    return step


def test_a_clue_needs_a_digit():
    step = step_to(board(rule("black-dot", 0, 1), only={0: "124", 1: "124"}), "clue-pointing", (8, 2))
    assert (
        "r1c1 and r1c2 can only hold 1 and 2, or 2 and 4. That always puts a 2 in r1c1 or r1c2." in step.text
    )


def test_a_house_has_a_digit_on_a_clue():
    step = step_to(board(rule("x", 0, 1), only=without(1, *range(2, 9))), "clue-claiming", (8, 9))
    assert "If r1c1 is 1, r1c2 must be 9. If r1c2 is 1, r1c1 must be 9." in step.text


def test_a_house_has_a_digit_beside_a_cell_and_each_edge_is_cited():
    candidates = board({"kind": "non-consecutive"}, only=without(4, 0, 2, 10, 11, 18, 19, 20))
    step = step_to(candidates, "clue-claiming", (0, 5))
    assert [fact.to_json() for fact in step.because[1:]] == [{"rule": 0, "cells": [0, c]} for c in (1, 9)]


def test_a_house_has_a_digit_at_a_palindromes_twins():
    line = rule("palindrome", 10, 11, 21, 30, 39)
    step = step_to(board(line, only=without(7, 9, *range(12, 18))), "clue-claiming", (75, 7))
    assert "If r2c2 is 7, r5c4 must be 7" in step.text and "If r2c3 is 7, r4c4 must be 7" in step.text


def test_two_clues_use_up_two_digits():
    step = step_to(board(rule("v", 0, 1), rule("v", 4, 5)), "clue-subset", (8, 1))
    assert step.text.count("include at least one of them") == 2


def test_a_clue_would_empty_a_cell():
    step = step_to(board(rule("v", 0, 1), only={8: "14"}), "clue-clash", (0, 1))
    assert step.text.endswith("That leaves nothing for r1c9, which can only be 1 or 4.")


def test_a_clue_would_break_another():
    step = step_to(board(rule("v", 0, 1), rule("renban", 4, 5, 6), only={4: "123"}), "clue-clash", (0, 2))
    assert len(step.because) == 2 and step.picture.covers == ((4, 5, 6),)


def test_the_rule_of_45_counts_an_arrow_and_a_mark():
    rules = rule("x", 0, 1), rule("arrow", 3, 4, 5, circle=[11]), rule("x", 6, 7)
    step = step_to(board(*rules), "rule-of-45", (11, 6))
    assert "r1c3, r1c9 and r2c3 add up to 25" in step.text
    assert all(sum(term.amount for term in table[:-1]) == table[-1].amount for table in step.sums)


def test_arrows_that_crowd_a_box_are_added_together():
    arrows = [rule("arrow", 9 * row + 2, 9 * row + 1, circle=[9 * row + 3]) for row in range(3)]
    step = step_to(board(*arrows), "clue-total", (3, 3))
    assert "at least 1+2+3+4+5+6 = 21" in step.text and "only 3 to spare" in step.text


def test_a_sandwich_is_a_sum_once_its_crusts_are_placed():
    sandwich, filling = rule("sandwich", *range(9), sum=9), ((1, 1), (2, 1))
    placed, fact = board(sandwich, entries={0: 1, 3: 9}), RuleFact("rule", 0)
    assert follows(placed, RuleSum(fact, filling, 9))
    assert not follows(placed, RuleSum(fact, filling, 8))
    assert not follows(board(sandwich, entries={0: 1}), RuleSum(fact, filling, 9))
    crossed = board(sandwich, rule("x", 9, 10), rule("x", 18, 19), entries={0: 1, 3: 9})
    steps = finish(instances(crossed, "rule-of-45"))
    assert any("r2c3 and r3c3 add up to 15" in step.text for step in steps)
    assert all(oracle.proves(crossed, step) for step in steps)


def test_the_checker_takes_no_sum_on_trust():
    candidates, fact = board(rule("x", 0, 1)), RuleFact("rule", 0)
    false = Step(
        "rule-of-45",
        3.6,
        "",
        (fact,),
        eliminate=((0, 9),),
        tallies=(((RuleSum(fact, ((0, 1), (1, 1)), 5), 1),),),
    )
    assert not is_proved(candidates, false)
    uncited = ((sums_of(candidates.layout, fact)[0], 1),)
    assert not is_proved(
        candidates,
        false._replace(because=(HouseFact(tuple(range(9))),), eliminate=((0, 5),), tallies=(uncited,)),
    )


def test_a_chain_passes_through_a_clue():
    candidates = board(rule("greater-than", 3, 2), only={0: "18", 2: "15", 3: "27", 75: "78"})
    step = step_to(candidates, "aic", (72, 8))
    assert {"rule": 0} in [fact.to_json() for fact in step.because]
    assert [link.text for link in step.chain if link.picture.areas == ((3, 2),)]
    assert all((72, 8) not in each.eliminate for each in finish(instances(candidates, "xy-chain")))


def positions(puzzle):
    """Each position of its explanation with the step taken there."""
    candidates, explanation = Candidates(Position(puzzle), unique=True), ninefold.explain(puzzle)
    assert explanation.solved
    for step in explanation.steps:
        yield candidates.copy(), step
        candidates.apply(step)


@pytest.mark.parametrize("kinds", [(kind,) for kind in KINDS] + MIXES, ids="+".join)
def test_sat_proves_the_steps_taken_and_those_of_every_other_rung(kinds):
    puzzle = oracle.with_rules(*kinds)
    solution, path = ninefold.solve(puzzle).solutions[0], list(positions(puzzle))
    for candidates, step in path:
        assert not step.because[1:] or oracle.proves(candidates, step), step.text
    candidates, _ = max(path, key=lambda each: each[1].rating)
    for rung in that_apply(candidates, LADDER):
        for step in islice(filter(None, rung.find(candidates)), 2 if rung in COMBINING_RUNGS else 1):
            assert all(solution[cell] == digit for cell, digit in step.place), step
            assert all(solution[cell] != digit for cell, digit in step.eliminate), step
            if (rung.hints and step.chain) or rung in COMBINING_RUNGS:
                assert is_proved(candidates, step) and oracle.proves(candidates, step), step.text


@pytest.mark.parametrize("kind", KINDS)
def test_a_rectangle_is_deadly_only_where_swapping_it_breaks_no_rule(kind):
    puzzle = oracle.with_rules(kind)
    grid, data = ninefold.solve(puzzle).solutions[0], oracle.as_json(puzzle)
    blank = Candidates(Position(grids.empty(6, rules=puzzle.rules)), unique=True)
    for (top, bottom), (left, right) in (
        (a, b) for a in combinations(range(0, 36, 6), 2) for b in combinations(range(6), 2)
    ):
        cells = (top + left, top + right, bottom + right, bottom + left)
        pair = {grid[cell] for cell in cells}
        if len(pair) == 2:
            candidates = blank.copy()
            for cell in cells[1:]:
                for digit in set(range(1, 7)) - pair:
                    candidates.eliminate(cell, digit)
            swapped = [sum(pair) - digit if cell in cells else digit for cell, digit in enumerate(grid)]
            if finish(instances(candidates, "unique-rectangle")):
                assert all(definitions.meets(data, each, swapped) for each in data["rules"])


@pytest.mark.parametrize("kinds", MIXES, ids="+".join)
def test_every_kind_of_help_works_on_a_mix(kinds):
    puzzle = oracle.with_rules(*kinds)
    start, solution = Position(puzzle), ninefold.solve(puzzle).solutions[0]
    candidates, steps = Candidates(start), ninefold.hint(puzzle).steps
    for step in steps:
        assert oracle.proves(candidates, step), step.text
        candidates.apply(step)
    [(cell, digit)] = steps[-1].place
    assert ninefold.rate(puzzle).estimate
    assert finish(is_forced(Candidates(start, True), cell, digit, max(step.rating for step in steps)))
    assert ninefold.explain(puzzle, cell=cell).steps[-1].place == ((cell, digit),)
    candidates = Candidates(start)
    for wrong in {1, 6} - {solution[cell]}:
        if step := finish(refute(candidates, cell, wrong)):
            assert is_proved(candidates, step) and oracle.proves(candidates, step), step.text


@pytest.mark.parametrize("kind", ["arrow", "little-killer", "palindrome", "region-sum", "v", "x"])
def test_the_sums_that_the_checker_takes_from_a_rule_hold_wherever_it_does(kind):
    chance, checked = Random(kind), 0
    for _ in range(400):
        data = random_rule(6, kind, chance)
        grid = [chance.randint(1, 6) for _ in range(36)]
        if definitions.meets({"size": 6}, data, grid):
            for each in rule_from_json(data, "It").sums(grids.empty(6).grid):
                assert (
                    sum(w * grid[cell] for cell, w in zip(each.cells, each.weights, strict=True))
                    == each.total
                )
                checked += 1
    assert checked
