"""A new kind needs only its own class: these are solved, checked, explained and linked as they stand."""

from dataclasses import replace
from heapq import merge
from itertools import islice
from random import Random

import pytest

import ninefold
from ninefold.basics.work import finish
from ninefold.formats.link import read_link, write_link
from ninefold.formats.unsupported import doubt_of_names
from ninefold.generator.chance import Chance
from ninefold.generator.symmetry import disguise
from ninefold.logic import paths
from ninefold.logic.candidates import Candidates
from ninefold.logic.proof.checker import prove
from ninefold.logic.step import Step
from ninefold.logic.techniques.clues import rule_rungs
from ninefold.model.layout import RuleFact
from ninefold.rules import kinds
from tests.support import grids
from tests.support.engine import find_solutions
from tests.support.trial_rules import TRIALS, NotDouble, Overlap, Unhelpful


@pytest.fixture(autouse=True)
def as_if_they_had_files(monkeypatch):
    for name, kind in TRIALS.items():
        monkeypatch.setitem(kinds(), name, kind)
    added = [rung for rung in rule_rungs() if rung.needs in TRIALS]
    monkeypatch.setattr(paths, "HINT_RUNGS", tuple(merge(paths.HINT_RUNGS, added, key=lambda r: r.rating)))


def true_rules(solution, size, chance):
    """One or two of each kind that a solution meets."""
    grid, cells = grids.empty(size).grid, range(size**2)

    def total(cells):
        return sum(solution[cell] for cell in cells)

    makers = [
        lambda: Overlap(area := (0, *chance.sample(cells[1:], 2)), total(area)),
        lambda: Overlap(area := (0, chance.choice(cells[1:])), total(area)),
        lambda: Unhelpful(tuple(chance.sample(cells, 4))),
        NotDouble,
    ]
    made = ([make() for _ in range(60)] for make in makers)
    return [rule for tries in made for rule in [each for each in tries if each.holds(grid, solution)][:1]]


def test_search_finds_just_the_grids_that_the_definitions_accept():
    blank, chance = grids.empty(4), Random(1)
    every = finish(find_solutions(blank, 1000))
    for _ in range(40):
        rules = true_rules(chance.choice(every), 4, chance)
        rules = [*chance.sample(rules, 2), *[NotDouble()] * (chance.random() < 0.2)]
        expected = {each for each in every if all(rule.holds(blank.grid, each) for rule in rules)}
        assert set(finish(find_solutions(replace(blank, rules=rules), 1000))) == expected, rules


def proper(seed):
    chance, blank = Random(seed), grids.empty(6, rules=[NotDouble()] * (seed % 2))
    solution = chance.choice(finish(find_solutions(blank, 50)))
    puzzle = replace(blank, givens=solution, rules=true_rules(solution, 6, chance))
    for cell in chance.sample(range(36), 36):
        if len(finish(find_solutions(fewer := grids.with_givens(puzzle, {cell: 0})))) == 1:
            puzzle = fewer
    return puzzle, solution


def test_every_step_is_right_and_each_kind_has_steps_of_its_own():
    techniques, cited = set(), []
    for seed in range(8):
        puzzle, solution = proper(seed)
        explanation = ninefold.explain(puzzle)
        assert explanation.solved
        for step in explanation.steps:
            assert all(solution[cell] == digit for cell, digit in step.place), step.text
            assert all(solution[cell] != digit for cell, digit in step.eliminate), step.text
            techniques.add(step.technique)
            cited += [fact.to_json() for fact in step.because]
    assert techniques >= {Unhelpful.kind, NotDouble.kind}
    assert any(fact.keys() == {"rule", "cells"} for fact in cited)


def test_they_cross_json_links_and_disguises():
    puzzle, _ = proper(0)
    position = ninefold.Position(puzzle)
    assert read_link(write_link(position)) == position
    assert replace(puzzle, rules=puzzle.to_json()["rules"]) == puzzle
    assert ninefold.solve(disguise(puzzle, Chance(3))).kind == "proper"


def test_a_broken_one_is_a_mistake_in_the_cells_that_break_it():
    position = ninefold.Position(grids.empty(4, rules=[NotDouble()]), (0,) * 5 + (2, 4) + (0,) * 9)
    [mistake] = ninefold.check(position).mistakes
    text = "The digits must meet the trial-not-double rule, "
    text += "but that cannot be done with the 2 at r2c2 and the 4 at r2c3."
    assert mistake.to_json() == {"kind": "rule", "cells": [5, 6], "text": text}


def test_the_checker_can_be_paused_in_a_definition_that_prunes_nothing():
    candidates = Candidates(ninefold.Position(grids.empty(rules=[Unhelpful(tuple(range(9)))])))
    step = Step(Unhelpful.kind, 2.0, "", (RuleFact("rule", 0),), eliminate=((0, 9),))
    assert len(list(islice(prove(candidates, step), 5))) == 5


def test_a_rule_named_in_prose_is_not_doubted_once_its_kind_is_read(monkeypatch):
    prose = "Digits on zipper lines add up to the middle one."
    assert doubt_of_names(prose).endswith("does not support: zipper lines.")
    monkeypatch.setitem(kinds(), "zipper", Unhelpful)
    assert doubt_of_names(prose).endswith("does not support in this form: zipper lines.")
    assert not doubt_of_names(prose, ["zipper"])
