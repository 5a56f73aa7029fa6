"""Verdicts, and what they say."""

from dataclasses import replace
from random import Random

import pytest

from ninefold.analysis.verdict import verdict_of
from ninefold.basics.work import finish
from ninefold.rules import Cage
from ninefold.search.spreads import spreads_rule_out
from tests.support import grids, oracle
from tests.support.engine import DESK, find_solutions, layout_of

NONE = "This puzzle has no solution. "


def judge(puzzle, budget=None):
    return finish(verdict_of(DESK, puzzle, budget))


def test_a_proper_puzzle():
    assert judge(grids.grid("12.. ..1. 2..3 .3..")).to_json() == {
        "verdict": "proper",
        "solutions": ["1234341221434321"],
        "message": "This puzzle has exactly one solution.",
        "cells": [],
    }


def test_several_solutions_come_with_the_cells_where_two_differ():
    verdict = judge(grids.grid("..34 3412 ..43 4321"))
    assert (verdict.kind, verdict.cells) == ("multiple", (0, 1, 8, 9))
    assert {solution[0] for solution in verdict.solutions} == {1, 2}
    assert verdict.message.endswith("Two of them differ only at r1c1, r1c2, r3c1 and r3c2.")


def test_only_a_classic_9x9_is_told_about_17_clues():
    assert "It has 3 clues, and a classic 9x9 needs at least 17" in judge(grids.grid("123......")).message
    for other in (
        grids.empty(6),
        grids.empty(diagonals=True),
        grids.empty(cages=(Cage(3, (0, 1)),)),
        grids.grid("123456789 45678912."),
    ):
        assert judge(other).kind == "multiple"
        assert "17" not in judge(other).message


@pytest.mark.parametrize(
    ("puzzle", "cells", "reason"),
    [
        (grids.grid("5.......5"), (0, 8), "5 appears twice in row 1: at r1c1 and r1c9."),
        (
            grids.grid(".123456.. ......... ......... 7........ 8........ 9........"),
            (1, 2, 3, 4, 5, 6, 27, 36, 45),
            "The givens at r1c2, r1c3, r1c4, r1c5, r1c6, r1c7, r4c1, r5c1 and r6c1 leave no digit for r1c1.",
        ),
        (
            grids.grid("..2. 1... .... ...1"),
            (2, 4, 15),
            "The givens at r1c3, r2c1 and r4c4 leave no place for a 1 in box 2.",
        ),
        (
            grids.empty(4, cages=(Cage(3, (0, 1)), Cage(6, (2, 3)))),
            (0, 1, 2, 3),
            "The cages that fill row 1 add up to 9, but its digits make 10.",
        ),
        (
            grids.empty(cages=(Cage(3, (0, 1)), Cage(4, (2, 3)))),
            (),
            "The 3 cage at r1c1 and the 4 cage at r1c3 cannot both be met.",
        ),
        (
            grids.grid("..1......", cages=(Cage(3, (0, 1)),)),
            (2,),
            "The given at r1c3 cannot stand with the 3 cage at r1c1:"
            " every way of filling in the rest breaks a rule.",
        ),
        (
            grids.grid("1...", regions=(0, 0, 1, 1, 0, 2, 1, 1, 2, 0, 3, 3, 2, 2, 3, 3)),
            (),
            "Its regions cannot be filled, whatever the clues: change their shapes.",
        ),
    ],
)
def test_no_solution_is_explained(puzzle, cells, reason):
    verdict = judge(puzzle)
    assert (verdict.kind, verdict.solutions) == ("none", ())
    assert (verdict.cells, verdict.message) == (cells, NONE + reason)


def test_the_givens_that_are_blamed_really_clash():
    chance = Random(4)
    puzzles = [grids.sprinkled(grids.empty(), 28, chance) for _ in range(30)]
    puzzles += [grids.sprinkled(grids.hidden_contradiction(chance), 4, chance) for _ in range(5)]
    verdicts = [(puzzle, judge(puzzle)) for puzzle in puzzles if judge(puzzle).kind == "none"]
    assert len(verdicts) > 15
    for puzzle, verdict in verdicts:
        blamed = grids.with_givens(grids.empty(), {cell: puzzle.givens[cell] for cell in verdict.cells})
        assert oracle.solutions(blamed) == []


def test_impossible_regions_are_found_in_few_guesses():
    chance = Random(2)
    puzzles = [grids.empty(7, regions=grids.scattered_regions(7, 25, chance)) for _ in range(25)]
    assert {judge(puzzle, 20_000).kind for puzzle in puzzles} == {"none", "multiple"}


def test_spreads_rule_out_only_regions_that_cannot_be_filled():
    chance, ruled_out = Random(3), 0
    for _ in range(40):
        puzzle = grids.grid("123456", regions=grids.scattered_regions(6, chance.randint(2, 20), chance))
        if finish(spreads_rule_out(layout_of(puzzle))):
            assert oracle.solutions(puzzle) == []
            ruled_out += 1
    assert 5 < ruled_out < 40


def test_out_of_budget_is_not_known_yet_and_is_not_remembered():
    puzzle = grids.grid("..7......")
    assert judge(puzzle, 2).to_json()["verdict"] == "unknown"
    assert "not known yet" in judge(puzzle, 2).message
    assert judge(puzzle).kind == "multiple"


def test_askers_share_one_search_and_one_may_give_up():
    puzzle = replace(grids.empty(16), title="shared")
    pauses = len(list(find_solutions(puzzle)))
    first, second, third = verdict_of(DESK, puzzle), verdict_of(DESK, puzzle), verdict_of(DESK, puzzle)
    for work in (first, first, second):
        next(work)
    first.close()
    assert len(list(third)) == pauses - 3
    assert finish(second).kind == "multiple"
