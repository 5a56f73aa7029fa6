"""Search under every kind of rule, against the definitions and the SAT solver."""

from dataclasses import replace
from random import Random

import pytest

import ninefold
from ninefold.basics.work import finish
from ninefold.rules import kinds
from tests.support import grids, oracle
from tests.support.definitions import meets
from tests.support.engine import find_solutions
from tests.support.true_rules import KINDS, random_rule, true_rules


def test_the_oracle_knows_every_kind():
    assert {*KINDS, "cage", "diagonals"} == set(kinds())


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "entropic"])
def test_it_finds_just_the_grids_that_meet_the_rules(kind):
    blank, chance = grids.empty(4), Random(kind)
    every = finish(find_solutions(blank, 1000))
    for _ in range(3):
        shape = {"size": 4}
        rules = true_rules(shape, chance.choice(every), kind, 1, chance) or [random_rule(4, kind, chance)]
        shape["rules"] = [*rules, random_rule(4, chance.choice(["arrow", "odd", "whisper"]), chance)]
        expected = {grid for grid in every if all(meets(shape, rule, grid) for rule in shape["rules"])}
        assert set(finish(find_solutions(replace(blank, rules=shape["rules"]), 1000))) == expected, shape


@pytest.mark.parametrize("kind", KINDS)
def test_verdicts_on_mixed_rules_agree_with_the_oracle(kind):
    chance = Random(kind)
    others = chance.sample(["arrow", "region-sum", "little-killer", "palindrome", "x", "cage", "sandwich"], 2)
    puzzle = oracle.with_rules(*dict.fromkeys([kind, *others]), count=2)
    cell = chance.randrange(36)
    looser = replace(puzzle, givens=(0,) * 36, rules=puzzle.rules[:-1])
    for each in (puzzle, looser, grids.with_givens(puzzle, {cell: chance.randint(1, 6)})):
        expected, verdict = oracle.solutions(each), ninefold.solve(each).to_json()
        assert len(verdict["solutions"]) == len(expected)
        assert len(expected) == 2 or verdict["solutions"] == expected


def test_a_rule_that_no_grid_can_meet_is_named():
    verdict = ninefold.solve(grids.empty(4, rules=[{"kind": "odd", "cells": [0]}, {"kind": "anti-king"}]))
    assert verdict.message == "This puzzle has no solution. The anti-king rule cannot be met on this grid."
