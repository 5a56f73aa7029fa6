"""What every kind of rule must have. tests/browser/test_every_kind.py goes on to its drawing."""

from dataclasses import replace

import pytest

import ninefold
from ninefold.analysis.clues import rule_clues
from ninefold.formats.writers import FORMS, write
from ninefold.generator.chance import Chance
from ninefold.generator.symmetry import disguise
from ninefold.rules import kinds
from tests.support.lessons import example_of, lesson_of

pytestmark = pytest.mark.parametrize("kind", kinds())


def test_it_has_words_and_a_lesson(kind):
    puzzle = example_of(kind)
    assert kinds()[kind].title and lesson_of(kind)["text"]
    assert all(rule.statements(puzzle.grid) for rule in puzzle.all_rules)


def test_it_is_solved_checked_and_explained(kind):
    puzzle = example_of(kind)
    [solution] = ninefold.solve(puzzle).solutions
    assert all(rule.holds(puzzle.grid, solution) for rule in puzzle.all_rules)
    assert ninefold.check(ninefold.Position(puzzle, solution)).complete
    assert ninefold.explain(puzzle).solved


def test_some_grid_breaks_it_and_is_told_so(kind):
    blank = replace(example_of(kind), givens=(0,) * example_of(kind).size ** 2)
    grids = (ninefold.solve(ninefold.generate(size=blank.size, seed=seed)).solutions[0] for seed in range(20))
    broken = next(each for each in grids if not all(rule.holds(blank.grid, each) for rule in blank.all_rules))
    mistakes = ninefold.check(ninefold.Position(blank, broken)).mistakes
    assert mistakes[0].kind in ("repeat", "sum", "rule") and mistakes[0].cells


@pytest.mark.parametrize("form", FORMS)
def test_each_form_keeps_it_or_refuses(kind, form):
    position = ninefold.Position(example_of(kind))
    try:
        text = write(position, form)
    except ninefold.InputError as error:
        assert form not in ("json", "link") and "cannot hold" in str(error)
    else:
        assert ninefold.read(text) == [position]


def test_a_disguise_keeps_it_proper(kind):
    for seed in range(4):
        assert ninefold.solve(disguise(example_of(kind), Chance(seed))).kind == "proper"


def test_a_misreading_can_be_misread_back(kind):
    puzzle = example_of(kind)
    for clue in rule_clues(puzzle):
        assert all(clue in other.misreadings(puzzle.grid) for other in clue.misreadings(puzzle.grid))
