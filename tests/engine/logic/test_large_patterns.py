"""SK loops, multi-sector locked sets and the Junior Exocet."""

from collections import Counter
from itertools import islice

import pytest

from ninefold.basics.work import finish
from ninefold.formats.link import read_link
from ninefold.generator.head_starts import HEAD_STARTS
from ninefold.logic.candidates import Candidates
from ninefold.logic.ladder import HINT_RUNGS, next_step
from ninefold.logic.proof.checker import prove
from ninefold.model.puzzle import Position, Puzzle
from tests.engine.logic.test_patterns import POSITIONS, at, drawn, named, struck
from tests.support import corpus, oracle
from tests.support.engine import is_proved

NAMES = ("sk-loop", "multi-sector-locked-set", "junior-exocet")
RUNGS = [rung for rung in HINT_RUNGS if rung.names[0] in NAMES]
BASICS = [rung for rung in HINT_RUNGS if rung.rating < 4]


def along_the_way(candidates, most=8):
    """Their instances at each turn, as they and the basics are played for as long as they last."""
    while candidates.open:
        if not (step := finish(next_step(candidates, BASICS))):
            steps = [step for rung in RUNGS for step in islice(filter(None, rung.find(candidates)), most)]
            yield from ((candidates.copy(), step) for step in steps)
            if not steps:
                return
            step = steps[0]
        candidates.apply(step)


@pytest.mark.parametrize("name", NAMES)
def test_every_instance_is_proved_and_true(name):
    for line in HEAD_STARTS[name]:
        puzzle = Puzzle(9, tuple(map(oracle.SYMBOLS.index, line)))
        [solution] = oracle.solutions(puzzle)
        found = list(along_the_way(Candidates(Position(puzzle))))
        for candidates, step in found:
            assert is_proved(candidates, step), step.text
            assert all(solution[cell] != str(digit) for cell, digit in step.eliminate)
        assert all(oracle.proves(*each) for each in found if each[1].technique == "junior-exocet")


@pytest.mark.parametrize("name", NAMES[:2])
def test_the_checker_proves_a_locked_set_by_counting_and_no_more_than_it_gives(name):
    candidates = Candidates(read_link(POSITIONS[name][0]))
    step = named(candidates, name)[0]
    assert finish(prove(candidates, step, budget=0))
    inside = [(fact.cell, digit) for fact in step.because for digit in range(1, 10)]
    [solution] = oracle.solutions(candidates.puzzle)
    true = next((cell, digit) for cell, digit in inside if solution[cell] == str(digit))
    assert not is_proved(candidates, step._replace(eliminate=(*step.eliminate, true)))


@pytest.mark.parametrize(
    ("size", "rules"),
    [
        (9, {"diagonals": True}),
        (9, {"regions": tuple((cell // 9 + cell) % 9 for cell in range(81))}),
        (8, {}),
        (12, {}),
        (16, {}),
    ],
)
def test_a_locked_set_is_found_on_any_grid(size, rules):
    """Outside their crossing, three rows are given their low digits, and three columns their high ones."""
    [solution] = oracle.solutions(Puzzle(size, (0,) * size**2, **rules), limit=1)
    lines, givens = (0, 4, 7), []
    for cell, digit in enumerate(map(oracle.SYMBOLS.index, solution)):
        wanted = (True, False) if digit <= size // 2 else (False, True)
        givens.append(digit * ((cell // size in lines, cell % size in lines) == wanted))
    candidates = Candidates(Position(Puzzle(size, tuple(givens), **rules)))
    step = named(candidates, "multi-sector-locked-set")[0]
    assert len(step.because) == 9 and is_proved(candidates, step) and oracle.proves(candidates, step)


def exocet(changes=None, loose=(), **rules):
    """The base is r1c1 and r1c2. Below its band, the cross-lines have its digits only in rows 5 and 8."""
    shut = [f"r{row}c{column}" for row in (4, 6, 7, 9) for column in (3, 4, 7)] + ["r3c4", "r2c7"]
    cells = {name: "56789" for name in shut if name not in loose} | {"r1c1": "1234", "r1c2": "1234"}
    return drawn(cells | {"r2c4": "12345", "r3c7": "12346"} | (changes or {}), **rules)


@pytest.mark.parametrize("rules", [{}, {"diagonals": True}])
@pytest.mark.parametrize(
    ("changes", "lost"),
    [
        ({}, "r2c4-5 r3c7-6"),
        ({"r5c3": "23456789", "r5c4": "23456789"}, "r3c7-1"),
        ({"r3c8": "2345", "r3c9": "2346"}, "r2c4-1"),
        ({"r2c4": "1234", "r3c8": "12347", "r3c9": "89"}, "r3c8-7"),
        ({"r2c4": "234", "r3c7": "234"}, "r1c1-1 r1c2-1"),
    ],
    ids=["other digits", "bound to one target", "no mirror", "one mirror cell", "no target"],
)
def test_what_an_exocet_rules_out(changes, lost, rules):
    candidates = exocet(changes, **rules)
    steps = {struck(step): step for step in named(candidates, "junior-exocet")}
    assert is_proved(candidates, steps[lost]) and oracle.proves(candidates, steps[lost])


def test_a_filled_target_puts_its_digit_in_the_base():
    candidates = exocet()
    candidates.place(at("r2c4"), 1)
    step = next(step for step in named(candidates, "junior-exocet") if "r1c9-1" in struck(step))
    assert "r3c7-1" in struck(step) and oracle.proves(candidates, step)


@pytest.mark.parametrize("loose", ["r4c3", "r3c4"], ids=["a third row", "beside a target"])
def test_an_exocet_fails_if_its_digits_have_another_place(loose):
    assert not named(exocet(loose=[loose]), "junior-exocet")


@corpus.needs_shared
def test_they_are_found_in_most_of_the_hardest_puzzles():
    fired = Counter()
    for puzzle in corpus.puzzles("hardest.txt")[::4]:
        found = list(along_the_way(Candidates(Position(puzzle)), most=1))
        assert all(is_proved(*each) for each in found)
        fired.update({step.technique for _, step in found} | ({"any"} if found else set()))
    assert fired["any"] >= 27 and all(fired[name] >= 3 for name in NAMES)
