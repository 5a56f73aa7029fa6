"""New puzzles with lines, dots, knights and sandwiches, checked by a solver that shares no code with them."""

from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

import ninefold
from ninefold.basics.digits import write_digits
from ninefold.generator.chance import Chance
from ninefold.generator.setters.lines import have_room
from ninefold.generator.symmetry import disguise
from tests.support import oracle

RULES = {
    "thermo": {"thermometer"},
    "arrow": {"arrow"},
    "kropki": {"white-dot", "black-dot"},
    "whispers": {"whisper"},
    "anti-knight": {"anti-knight"},
    "sandwich": {"sandwich"},
}
SMALL = [(variant, 6, level) for variant in RULES for level in ("easy", "medium")]
LARGER = [
    ("thermo", 9, "hard"),
    ("whispers", 9, "medium"),
    ("anti-knight", 9, "expert"),
    ("arrow", 8, "easy"),
]
KINDS = [*SMALL, ("kropki", 6, "hard"), *LARGER]


@cache
def make(variant, size, level):
    return ninefold.generate(variant, size, level, seed=1)


@pytest.mark.parametrize(("variant", "size", "level"), KINDS)
def test_a_puzzle_is_proper_at_its_level_and_needs_its_rule(variant, size, level):
    puzzle = make(variant, size, level)
    assert (puzzle.size, {rule.kind for rule in puzzle.rules}) == (size, RULES[variant])
    assert ninefold.rate(puzzle).level == level
    assert len(oracle.solutions(puzzle)) == 1
    assert len(oracle.solutions(replace(puzzle, rules=()))) > 1


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind[0] in ("thermo", "arrow", "whispers")])
def test_lines_are_symmetric_and_no_stubs_and_never_meet_or_cross(kind):
    size, lines = kind[1], {rule.own_cells for rule in make(*kind).rules}
    assert lines == {tuple(size**2 - 1 - cell for cell in line) for line in lines}
    assert min(map(len, lines)) >= 3
    assert len({cell for line in lines for cell in line}) == sum(map(len, lines))
    steps = {tuple(sorted(step)) for line in lines for step in pairwise(line)}
    assert not any(b - a == size + 1 and (a + 1, b - 1) in steps for a, b in steps)


def test_lines_that_cross_or_crowd_have_no_room():
    assert have_room(6, [(0, 7, 14), (3, 4, 5)])
    assert not have_room(6, [(0, 7, 14), (1, 6, 12)])
    assert not have_room(6, [(0, 1, 2), (6, 7, 8)])


def test_without_symmetry_a_line_has_no_twin():
    lines = {rule.cells for rule in ninefold.generate("thermo", 6, seed=1, symmetric=False).rules}
    assert lines != {tuple(35 - cell for cell in line) for line in lines}


@pytest.mark.parametrize("technique", ["thermometer", "pointing"])
def test_a_technique_can_be_asked_for(technique):
    puzzle = ninefold.generate("thermo", 6, technique=technique, seed=1)
    assert technique in {step.technique for step in ninefold.explain(puzzle).steps}


def test_a_seed_gives_the_same_puzzle_on_every_python():
    """This also runs inside Pyodide. The values may be renewed when the generator or the ladder changes."""
    assert {variant: write_digits(make(variant, 6, "easy").givens) for variant in RULES} == {
        "thermo": "...2..5........5.32.5........5..3...",
        "arrow": ".......1..5.2....55....3.4..2.......",
        "kropki": ".....4.1....1...2..2...3....3.6.....",
        "whispers": "6...3........1........1........3...6",
        "anti-knight": "...5.......3..64....51..3.......4...",
        "sandwich": ".3............5......6............1.",
    }


@pytest.mark.parametrize("variant", RULES)
def test_a_disguise_is_new_but_as_proper_and_as_hard(variant):
    guises = {disguise(make(variant, 6, "medium"), Chance(seed)) for seed in range(6)}
    assert len(guises) > 2
    for guise in guises:
        assert ninefold.rate(guise).level == "medium"
        assert len(oracle.solutions(guise)) == 1
        # Sandwich clues stay above and on the left.
        assert variant != "sandwich" or all(rule.cells[0] < rule.cells[1] for rule in guise.rules)
