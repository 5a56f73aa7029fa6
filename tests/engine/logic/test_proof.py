import random

import pytest

import ninefold
from ninefold import Cage, Position, Puzzle
from ninefold.logic.candidates import Candidates
from ninefold.logic.step import CellFact, HouseFact, Step
from ninefold.model.layout import RuleFact
from tests.support import oracle
from tests.support.engine import is_proved

ROWS = [tuple(range(9 * row, 9 * row + 9)) for row in range(9)]


def step(*because, **conclusions):
    return Step("test", 0, "", because, **conclusions)


def board(removed=(), cages=(), unique=False, **rules):
    return Candidates(Position(Puzzle(9, (0,) * 81, cages=cages, **rules), removed=tuple(removed)), unique)


def only(cells, digits):
    return [(cell, digit) for cell in cells for digit in range(1, 10) if digit not in digits]


X_WING_BOARD = board((cell, 5) for cell in ROWS[1] + ROWS[6] if cell % 9 not in (2, 7))
X_WING = (HouseFact(ROWS[1], 5), HouseFact(ROWS[6], 5))


def test_an_x_wing_needs_both_its_facts():
    assert is_proved(X_WING_BOARD, step(*X_WING, eliminate=((38, 5),)))
    for fact in X_WING:
        assert not is_proved(X_WING_BOARD, step(fact, eliminate=((38, 5),)))


@pytest.mark.parametrize(
    "conclusions",
    [
        {},
        {"eliminate": ((38, 5), (39, 5))},
        {"eliminate": ((9, 5),)},
        {"eliminate": ((81, 5),)},
        {"place": ((11, 5),)},
    ],
)
def test_every_conclusion_must_be_new_and_follow(conclusions):
    assert not is_proved(X_WING_BOARD, step(*X_WING, **conclusions))


def test_a_true_conclusion_is_rejected_when_its_facts_do_not_support_it():
    candidates = board(only([0], [7]))
    assert is_proved(candidates, step(CellFact(0), place=((0, 7),)))
    assert not is_proved(candidates, step(HouseFact(ROWS[0], 7), CellFact(1), place=((0, 7),)))


def test_a_fact_must_be_true_of_the_puzzle():
    diagonal = tuple(range(0, 81, 10))
    removed = [(cell, 1) for cell in diagonal[1:]]
    single = step(HouseFact(diagonal, 1), place=((0, 1),))
    assert is_proved(board(removed, diagonals=True), single)
    assert not is_proved(board(removed), single)
    assert not is_proved(board(cages=(Cage(None, (0, 1)),)), step(RuleFact("cage", 0), eliminate=((0, 9),)))


def test_the_rule_of_45_needs_the_house_and_every_cage():
    candidates = board(cages=(Cage(20, (0, 1, 2, 3)), Cage(18, (4, 5, 6, 7))))
    facts = (HouseFact(ROWS[0]), RuleFact("cage", 0), RuleFact("cage", 1))
    assert is_proved(candidates, step(*facts, place=((8, 7),)))
    assert not is_proved(candidates, step(*facts, place=((8, 6),)))
    tally = tuple(zip(facts, (1, -1, -1), strict=True))
    for missing in facts:
        rest = [fact for fact in facts if fact != missing]
        assert not is_proved(candidates, step(*rest, place=((8, 7),)))
        assert not is_proved(candidates, step(*rest, place=((8, 7),), tallies=(tally,)))


def test_a_rectangle_is_deadly_only_where_the_swap_keeps_every_rule():
    def rectangle(cells, **rules):
        deadly = tuple((cell, digit) for cell in cells for digit in (1, 2))
        facts = [CellFact(cell) for cell in cells[:3]]
        return is_proved(
            board(only(cells[:3], [1, 2]), **rules), step(*facts, eliminate=((cells[3], 1),), deadly=deadly)
        )

    assert rectangle([0, 1, 27, 28], unique=True)
    assert not rectangle([0, 1, 27, 28], unique=False)
    assert not rectangle([0, 3, 27, 30], unique=True)
    assert not rectangle([0, 1, 27, 28], unique=True, diagonals=True)
    assert not rectangle([0, 1, 27, 28], unique=True, cages=(Cage(10, (1, 2)),))


@pytest.mark.parametrize(
    ("variant", "size", "seed"),
    [
        ("classic", 9, 2),
        ("classic", 9, 5),
        ("x", 9, 1),
        ("jigsaw", 7, 1),
        ("killer", 6, 1),
        ("killer-x", 6, 2),
    ],
)
def test_the_checker_agrees_with_a_sat_solver_on_real_and_spoiled_steps(variant, size, seed):
    puzzle, chance = oracle.sample(variant, size, seed), random.Random(seed)
    candidates = Candidates(Position(puzzle), unique=True)
    answers = set()
    for real in ninefold.explain(puzzle).steps:
        if len(real.because) > 1 or chance.random() < 0.1:
            live = [
                (c, d) for c, mask in enumerate(candidates.masks) for d in range(1, 10) if mask >> d - 1 & 1
            ]
            dropped = chance.choice(real.because)
            for trial in (
                real,
                real._replace(because=tuple(fact for fact in real.because if fact != dropped), tallies=()),
                real._replace(place=(), eliminate=(chance.choice(live),)),
            ):
                answer = is_proved(candidates, trial)
                assert answer == oracle.proves(candidates, trial), trial
                answers.add(answer)
        candidates.apply(real)
    assert answers == {True, False}
