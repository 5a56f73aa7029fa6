"""Each kind's ideas and faults, on random positions, against the independent solver and its definitions."""

from dataclasses import replace
from random import Random

import pytest

import ninefold
from ninefold.analysis import broken_rules
from ninefold.basics.digits import SYMBOLS
from ninefold.logic.candidates import Candidates
from ninefold.logic.ladder import HINT_RUNGS
from ninefold.logic.techniques.clues import rule_rungs
from ninefold.logic.telling import MOST_IN_CONCLUSION, tell
from ninefold.model.layout import Layout
from ninefold.rules import kinds
from tests.support import grids, oracle
from tests.support.definitions import meets
from tests.support.engine import is_proved
from tests.support.situations import situation
from tests.support.true_rules import KINDS, SWITCHES, random_rule

every_kind = pytest.mark.parametrize("kind", [kind for kind in KINDS if kinds()[kind].rating])

OF_HOUSES = [
    rung
    for rung in HINT_RUNGS
    if rung.names[0].startswith(("naked-", "hidden-")) and "rectangle" not in rung.names[0]
]


def situations(kind, count):
    chance = Random(kind)
    sizes = [6] if kind in (*SWITCHES, "all-given") else [6, 9]
    return [situation(kind, sizes[turn % len(sizes)], chance) for turn in range(count)]


def offered(candidates, rungs):
    return (step for rung in rungs for step in rung.find(candidates) if step)


def rungs_of(kind):
    return [rung for rung in rule_rungs() if rung.needs == kind]


@every_kind
def test_ideas_are_proved_and_leave_nothing_that_the_limits_find(kind):
    own = []
    for turn, (position, solution) in enumerate(situations(kind, 8)):
        candidates = Candidates(position, plain=turn % 3 == 0)
        while step := next(offered(candidates, rungs_of(kind) + OF_HOUSES), None):
            if step.because and step.because[0] in candidates.layout.clues:
                own.append(told := tell(candidates.voice, step))
                assert is_proved(candidates, step), told.text
                assert all(solution[cell] == digit for cell, digit in step.place), told.text
                assert all(solution[cell] != digit for cell, digit in step.eliminate), told.text
                assert len(told.conclusion.split()) <= MOST_IN_CONCLUSION
            candidates.apply(step)
        for clue in candidates.layout.other_clues:
            masks = candidates.shown(clue.cells)
            assert clue.rule.kind != kind or clue.limit.narrow(masks) == masks
    assert own


@every_kind
def test_the_independent_solver_proves_them_from_their_facts(kind):
    for position, _ in situations(kind, 5)[::2]:
        candidates = Candidates(position)
        for step in list(offered(candidates, rungs_of(kind)))[-3:]:
            assert oracle.proves(candidates, step), step.text


@every_kind
def test_a_rule_that_cannot_be_met_gives_no_traceback(kind):
    """Suppositions reach such positions."""
    chance = Random(kind)
    for position, _ in situations(kind, 6):
        size = position.puzzle.size
        rules = position.puzzle.rules if kind == "all-given" else [random_rule(size, kind, chance)]
        puzzle = grids.sprinkled(grids.empty(size, rules=rules), size * 2, chance)
        candidates = Candidates(replace(position, puzzle=puzzle))
        for step in offered(candidates, rungs_of(kind)):
            assert step.text and all(
                candidates.spots[d] >> cell & 1 for cell, d in step.place + step.eliminate
            )


def faults(rules, size, digits):
    """With repeats, since a rule leaves those on its own cells to be marked as such."""
    mistakes = broken_rules.faults(Layout(grids.empty(size, rules=rules)), digits)
    return [(mistake.cells, mistake.text) for mistake in mistakes]


@every_kind
def test_faults_mark_digits_that_break_the_rule_and_never_miss_a_broken_one(kind):
    chance, found = Random(kind), 0
    for position, solution in situations(kind, 6):
        size, puzzle = position.puzzle.size, position.puzzle
        assert not faults(puzzle.rules, size, puzzle.givens) and not faults(puzzle.rules, size, solution)
        _, other = situation("odd", size, chance)
        shape = oracle.as_json(puzzle)
        assert bool(faults(puzzle.rules, size, other)) != all(
            meets(shape, rule, other) for rule in shape["rules"]
        )
        some = [digit * (chance.random() < 0.6) for digit in other]
        marked = faults(puzzle.rules, size, some)
        assert marked or all(rule.holds(puzzle.grid, some) for rule in puzzle.rules)
        for cells, text in marked[:2] + faults(puzzle.rules, size, other)[:1]:
            found += 1
            assert cells and text.endswith(".")
            if size == 6:  # The marked digits are enough to leave no solution.
                givens = "".join(SYMBOLS[digit * (cell in cells)] for cell, digit in enumerate(other))
                assert not oracle.solutions(shape | {"givens": givens}, 1), text
    assert found


@pytest.mark.parametrize("kind", KINDS)
def test_any_fields_give_a_message_that_names_the_rule_or_a_rule_that_works(kind):
    chance = Random(kind)
    for _ in range(25):
        size = chance.choice([4, 6])
        rule = {"kind": kind, "of": ["x"]} if kind == "all-given" else random_rule(size, kind, chance)
        for field in chance.sample(sorted(rule.keys() - {"kind"}), 1) if len(rule) > 1 else ():
            cells = [chance.randrange(size + 1) for _ in range(chance.randint(0, 4))]
            rule[field] = chance.choice([cells, cells, cells, chance.randint(0, 50), None, "x", [size**2]])
        try:
            puzzle = grids.empty(size, rules=[rule])
        except ninefold.InputError as error:
            assert "rule 1" in str(error).lower() or kinds()[kind].group_noun in str(error)
            continue
        position = ninefold.Position(grids.sprinkled(puzzle, 5, chance))
        assert all(text for _, text in faults([rule], size, position.digits))
        assert all(step.text for step in offered(Candidates(position), rungs_of(kind)))
