import copy
import dataclasses
import json
import pickle
from random import Random
from xml.etree import ElementTree

import pytest

import ninefold
from ninefold import Position, Puzzle
from ninefold.basics.digits import write_digits
from tests.support.positions import KILLER, LINE, random_position

SMALL = "1..4.4..2..3.3.1"


def test_a_grid_prints_with_its_boxes_and_says_what_it_cannot_show():
    [position] = ninefold.read({"givens": SMALL, "entries": ".2" + "." * 14, "diagonals": True})
    assert str(position).splitlines() == [
        "+-----+-----+",
        "| 1 2 | . 4 |",
        "| . 4 | . . |",
        "+-----+-----+",
        "| 2 . | . 3 |",
        "| . 3 | . 1 |",
        "+-----+-----+",
        "Not shown: diagonals.",
    ]
    assert str(position.puzzle) == str(position).replace("1 2", "1 .")
    with pytest.warns(UserWarning, match="mentions diagonals, but only the grid was read"):
        ninefold.read(str(position))
    assert ninefold.read(str(ninefold.read(LINE)[0].puzzle)) == ninefold.read(LINE)


def test_a_killer_prints_with_its_cages_and_never_loses_them_in_silence():
    killer = Puzzle(4, [0, 2] + [0] * 14, cages=[ninefold.Cage(3, [0, 1])])
    assert str(killer).splitlines()[:4] == [
        "+-----+-----+-----+-----+",
        "|3          |           |",
        "|  .     2  |  .     .  |",
        "+-----+-----+     +     +",
    ]
    with pytest.warns(UserWarning, match="mentions .*cages"):
        ninefold.read(str(killer))
    with pytest.raises(ninefold.InputError):
        ninefold.read(str(ninefold.read(KILLER)[0]))


def test_any_position_prints_every_digit_and_is_drawn_with_its_title_as_text():
    for seed in range(40):
        position = random_position(Random(seed))
        uncaged = dataclasses.replace(position, puzzle=dataclasses.replace(position.puzzle, cages=()))
        grid = str(uncaged).partition("Not shown")[0]
        assert "".join(letter for letter in grid if letter not in "+-| \n") == write_digits(position.digits)
        assert all(f"|{cage.sum or '?'} " in str(position) for cage in position.puzzle.cages)
        assert len(repr(position)) < 220 and repr(position).isprintable()
        picture = ElementTree.fromstring(position._repr_svg_())
        assert {each.tag.partition("}")[2] for each in picture} <= {"title", "rect", "path", "text"}
        digits = [each.text for each in picture if each.get("font-size") == "22"]
        assert "".join(digits) == write_digits(filter(None, position.digits))


def test_a_solution_prints_as_its_grid_and_is_still_a_tuple():
    puzzle = ninefold.generate("jigsaw", 5, seed=1)
    verdict = ninefold.solve(puzzle)
    [solution] = verdict.solutions
    plain = tuple(solution)
    assert isinstance(solution, tuple)
    assert (solution, hash(solution), json.dumps(solution)) == (plain, hash(plain), json.dumps(plain))
    assert (solution[-1], solution[:5], dataclasses.asdict(verdict)["solutions"]) == (
        plain[-1],
        plain[:5],
        (plain,),
    )
    for twin in (solution, pickle.loads(pickle.dumps(solution)), copy.deepcopy(solution)):
        assert (twin, str(twin)) == (plain, str(Puzzle(5, plain, regions=puzzle.regions)))
    assert solution._repr_svg_().count('font-size="22"') == 25
    assert ninefold.check(solution).complete


def test_results_have_short_reprs_and_print_as_words():
    [killer] = ninefold.read(KILLER)
    slip = Position(ninefold.read(SMALL)[0].puzzle, [0, 1] + [0] * 14)
    hint, report, explanation = ninefold.hint(LINE), ninefold.check(slip), ninefold.explain(LINE)
    verdict = ninefold.solve(killer)
    results = [hint, report, *report.mistakes, explanation, *explanation.steps, verdict, *verdict.solutions]
    for each in [*results, killer, killer.puzzle, ninefold.rate(LINE), ninefold.hint(slip)]:
        assert repr(each).startswith(f"<{type(each).__name__} ") and len(repr(each)) < 120
    assert str(hint) == f" 1. {hint.steps[0]}"
    assert str(hint.steps[0]).startswith("full-house (1.0): r4c2 is 9.\n    It is the last empty cell")
    assert str(report) == f"1 mistake:\n- {report.mistakes[0]}"
    assert str(verdict) == f"{verdict.message}\n{verdict.solutions[0]}"
