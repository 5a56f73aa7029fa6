"""Mistakes in words, and the play methods that report them."""

from dataclasses import astuple
from random import Random

import pytest

from ninefold.analysis.broken_rules import Mistake
from ninefold.analysis.mistakes import find_mistakes, marks_lacking_truth
from ninefold.basics.digits import mask_of
from ninefold.basics.work import finish
from ninefold.model.puzzle import Position
from ninefold.rules import Cage
from ninefold.worker import play
from tests.support import grids
from tests.support.engine import DESK, broken_rules, find_solutions, is_complete

PROPER = grids.grid("12.. ..1. 2..3 .3..")
SOLUTION = "1234 3412 2143 4321"
TWO_WAYS = grids.grid("..34 3412 ..43 4321")


def playing(puzzle, entries, **marks):
    return Position(puzzle, grids.grid(entries).givens, **marks)


def found(position):
    return [astuple(mistake) for mistake in finish(find_mistakes(DESK, position))]


@pytest.mark.parametrize(
    ("rules", "entries", "cells", "text"),
    [
        ({}, "1..1", (0, 3), "1 appears twice in row 1: at r1c1 and r1c4."),
        ({}, "2... .... 2... 2...", (0, 8, 12), "2 appears 3 times in column 1: at r1c1, r3c1 and r4c1."),
        ({}, "33..", (0, 1), "3 appears twice in row 1 and in box 1: at r1c1 and r1c2."),
        (
            {"diagonals": True},
            "4... .... ..4.",
            (0, 10),
            "4 appears twice in the falling diagonal: at r1c1 and r3c3.",
        ),
        (
            {"cages": (Cage(None, (1, 2, 6)),)},
            ".2.. ..2.",
            (1, 6),
            "2 appears twice in the cage at r1c2: at r1c2 and r2c3.",
        ),
    ],
)
def test_a_repeat_names_its_digit_and_its_house_or_cage(rules, entries, cells, text):
    assert Mistake("repeat", cells, text) in broken_rules(playing(grids.empty(4, **rules), entries))


def test_diagonals_count_only_in_sudoku_x():
    assert is_complete(playing(grids.empty(4), SOLUTION))
    assert not is_complete(playing(grids.empty(4, diagonals=True), SOLUTION))


@pytest.mark.parametrize(
    ("total", "entries", "ending"),
    [
        (15, "123", "adds up to 6, not 15: 1 + 2 + 3 = 6."),
        (10, "91.", "it has 10 so far, with 1 cell still to fill."),
        (20, "12.", "it has 3 so far, and its last cell can add at most 9."),
        (10, "8..", "it has 8 so far, and its other 2 cells must add at least 3."),
        (10, "42.", "it has 6 so far, and its last cell cannot add 4 without repeating a digit."),
    ],
)
def test_a_cage_that_cannot_make_its_sum(total, entries, ending):
    (mistake,) = broken_rules(playing(grids.empty(cages=(Cage(total, (0, 1, 2)),)), entries.ljust(9, ".")))
    assert (mistake.kind, mistake.cells) == ("sum", (0, 1, 2))
    assert mistake.text.startswith(f"The {total} cage at r1c1 ") and mistake.text.endswith(ending)


def test_a_cage_that_can_still_make_its_sum_is_no_mistake():
    assert broken_rules(playing(grids.empty(cages=(Cage(10, (0, 1, 2)),)), "7........")) == []


def test_a_given_cannot_be_changed_but_may_be_copied():
    assert found(playing(PROPER, "4...")) == [
        ("given", (0,), "r1c1 is given as 1, and a given cannot be changed to a 4.")
    ]
    assert is_complete(playing(PROPER, SOLUTION))


def test_a_wrong_digit_breaks_no_rule_and_its_text_hides_the_right_one():
    position = playing(PROPER, "..4.")
    assert broken_rules(position) == []
    ((kind, cells, text),) = found(position)
    assert (kind, cells) == ("wrong", (2,))
    assert "The 4 at r1c3 is wrong" in text and "3" not in text.replace("r1c3", "")


def test_a_repeat_is_not_called_wrong_as_well():
    assert [kind for kind, _, _ in found(playing(PROPER, ".... .... .... 1..."))] == ["repeat"]


def test_any_completion_of_a_puzzle_with_several_solutions_wins():
    for entries in ("12.. .... 21..", "21.. .... 12.."):
        assert is_complete(playing(TWO_WAYS, entries))
        assert found(playing(TWO_WAYS, entries)) == []


def test_digits_that_are_each_possible_may_not_stand_together():
    ((kind, cells, text),) = found(playing(TWO_WAYS, "1... .... .2.."))
    assert (kind, cells) == ("wrong", (0, 9))
    assert "cannot stand together" in text


def test_with_many_solutions_a_digit_is_wrong_only_if_none_has_it():
    chance, wrong = Random(0), 0
    puzzle = grids.grid("123456 456123 2.4... ...2.. .4..1. .1....")
    solutions = finish(find_solutions(puzzle, 10_000))
    for _ in range(60):
        position = Position(puzzle, grids.sprinkled(puzzle, 6, chance).givens)
        entered = enumerate(position.entries)
        never = [
            (cell,) for cell, digit in entered if digit and all(each[cell] != digit for each in solutions)
        ]
        assert [cells for _, cells, _ in found(position) if len(cells) == 1] == never
        wrong += len(never)
    assert wrong


def test_nobody_is_blamed_for_a_puzzle_with_no_solution():
    assert found(playing(grids.grid(".12. .... 3... 4..."), ".... ...1")) == []


def test_marks_and_removals_that_leave_out_the_true_digit():
    marks = (0, 0, mask_of([1, 4]), mask_of([3, 4])) + (0,) * 12
    position = Position(PROPER, centre_marks=marks, removed=((4, 3), (5, 3)))
    mistakes = finish(marks_lacking_truth(DESK, position))
    assert [(mistake.kind, mistake.cells) for mistake in mistakes] == [("marks", (2,)), ("marks", (4,))]
    assert mistakes[0].text == "The centre marks at r1c3 (1 and 4) leave out the digit that belongs there."
    assert finish(marks_lacking_truth(DESK, Position(TWO_WAYS, centre_marks=(1, 1) + (0,) * 14))) == []


def test_the_play_methods():
    puzzle = {"size": 4, "box": [2, 2], "givens": "12....1.2..3.3.."}
    position = puzzle | {"entries": "..4............."}
    assert play.conflicts(DESK, position) == {"complete": False, "mistakes": []}
    assert [mistake["cells"] for mistake in finish(play.check(DESK, position))["mistakes"]] == [[2]]
    assert play.conflicts(DESK, puzzle | {"entries": "..3434.2.14.4.21"})["complete"]
    assert play.candidates(DESK, puzzle)["candidates"][:5] == ["", "", "34", "4", "34"]
    assert finish(play.verdict(DESK, puzzle))["verdict"] == "proper"

    layout = play.layout(DESK, puzzle | {"diagonals": True, "cages": [{"sum": 5, "cells": [1, 6]}]})
    assert (len(layout["houses"]), len(layout["rules"])) == (14, 5)
    assert 6 in layout["peers"][1] and 15 in layout["peers"][0]


def test_candidates_keep_to_a_cages_sum_unless_it_is_broken():
    puzzle = {"size": 9, "givens": "." * 81, "cages": [{"sum": 7, "cells": [0, 1, 2]}]}
    assert play.candidates(DESK, puzzle)["candidates"][:4] == ["124", "124", "124", "123456789"]
    assert play.candidates(DESK, puzzle | {"entries": "2" + "." * 80})["candidates"][1] == "14"
    assert play.candidates(DESK, puzzle | {"entries": "9" + "." * 80})["candidates"][1] == "12345678"


@pytest.mark.parametrize(
    ("entries", "rules"),
    [
        ({0: 1, 1: 3}, [[(2, (0, 1))]]),
        ({1: 3, 2: 1}, [[(3, (1, 2))]]),
        ({15: 4}, [[(1, (14, 15))]]),
        ({4: 2, 9: 2}, [[(4, (4, 9))]]),
        ({3: 2, 10: 2}, [[(5, (3, 10))]]),
        ({3: 2, 12: 2}, [[(0, (3, 6, 9, 12))]]),
        ({7: 2, 13: 3}, [[(6, (7,))]]),
        ({8: 2, 11: 2}, [[]]),
    ],
)
def test_a_conflict_names_the_clues_that_it_breaks(entries, rules):
    clues = [{"kind": "white-dot", "cells": cells} for cells in ([0, 1], [1, 2])]
    clues += [{"kind": "renban", "cells": [4, 9]}, {"kind": "anti-knight"}, {"kind": "odd", "cells": [7, 13]}]
    position = {"size": 4, "givens": "." * 16, "cages": [{"sum": 3, "cells": [14, 15]}], "rules": clues}
    position["diagonals"] = True
    position["entries"] = "".join(str(entries.get(cell, ".")) for cell in range(16))
    assert [mistake["rules"] for mistake in play.conflicts(DESK, position)["mistakes"]] == rules
