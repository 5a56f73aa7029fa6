from random import Random

import pytest

import ninefold
from ninefold import InputError, Position
from ninefold.basics.digits import digits_of, mask_of
from ninefold.logic.candidates import Candidates
from tests.support.positions import LINE, random_position

[START] = ninefold.read(LINE)


@pytest.mark.parametrize(
    ("variant", "size", "level"),
    [("classic", 9, "hard"), ("killer", 6, "medium"), ("jigsaw", 5, "medium"), ("thermo", 6, "medium")],
)
def test_hints_taken_one_at_a_time_solve_the_puzzle(variant, size, level):
    puzzle = ninefold.generate(variant, size, level, seed=1)
    position = Position(puzzle, centre_marks=map(mask_of, ninefold.candidates(puzzle)))
    while steps := ninefold.hint(position).steps:
        before, position = position, position.after(steps[0])
        assert before.after(steps[0].to_json()) == position
        assert set(position.removed) == {*before.removed, *steps[0].eliminate}
        assert position.centre_marks == tuple(map(mask_of, ninefold.candidates(position)))
        with pytest.raises(InputError, match="already"):
            position.after(steps[0])
    assert (position.puzzle, position.digits) == (puzzle, ninefold.solve(puzzle).solutions[0])


def test_candidates_are_those_that_hints_start_from():
    for seed in range(20):
        position = random_position(Random(seed))
        assert ninefold.candidates(position) == [set(digits_of(mask)) for mask in Candidates(position).masks]


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ({"place": [["r1c4", 1]]}, "r1c4 holds 8 already"),
        ({"place": [["r1c1", 8]]}, "8 is not a candidate in r1c1"),
        ({"place": [[81, 1]]}, "step.*not on a 9x9 grid"),
        ({"eliminate": [["r1c1", 1], ["r1c1", 4]]}, "no digit for r1c1"),
        ({"eliminate": [["r1c1", 1], ["r1c4", 8]]}, "no digit for r1c4"),
        ({"place": [[0, 1]], "because": [{"house": [0, 1, 2, 3], "digit": 1}]}, "cites a house"),
        ({"place": [[0, 1]], "because": [{"cage": 0}]}, "cites a cage"),
        (ninefold.hint(LINE), "step must be one Step"),
        (None, "step must be one Step"),
    ],
    ids=range(9),
)
def test_a_step_that_does_not_fit_is_refused(step, message):
    for each in (START, START.puzzle):
        with pytest.raises(InputError, match=message):
            each.after(step)
