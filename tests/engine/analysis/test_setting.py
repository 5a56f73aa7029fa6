"""What a setter is told about every kind of rule, checked by the independent solver."""

from dataclasses import replace
from random import Random

import pytest

from ninefold.analysis.clues import given_cells, rule_clues, spare_clues
from ninefold.analysis.conflict import minimal_conflict
from ninefold.analysis.possible import Survey
from ninefold.analysis.verdict import verdict_of
from ninefold.basics.digits import mask_of
from ninefold.basics.work import finish
from ninefold.search import Solver
from ninefold.worker import editor
from tests.support import definitions, grids, oracle
from tests.support.engine import DESK, find_solutions, layout_of
from tests.support.true_rules import KINDS, random_rule

MIXES = [(KINDS[start], *KINDS[start + 9 :: 9]) for start in range(9)]
"""Every kind, three to a puzzle."""


def only(puzzle, cells, rules):
    """As JSON for the oracle. Where all marks are given, an edge whose mark is left out stays exempt."""
    data = oracle.as_json(puzzle)
    data["givens"] = "".join(symbol if cell in cells else "." for cell, symbol in enumerate(data["givens"]))
    clauses = oracle.Rules(data | {"rules": [rule.to_json() for rule in rules]})
    clauses.puzzle = data
    clauses.require_all()
    for cell in cells:
        clauses.add([clauses.holds(cell, puzzle.givens[cell])])
    return clauses


def spoiled(puzzle, kinds, chance):
    """With clues added until it has no solution."""
    puzzle = grids.with_givens(puzzle, dict.fromkeys(given_cells(puzzle)[::2], 0))
    drawn = [kind for kind in kinds if kind not in ("all-given", *KINDS[:4])]
    while finish(find_solutions(puzzle, 1)):
        puzzle = replace(puzzle, rules=(*puzzle.rules, random_rule(6, chance.choice(drawn), chance)))
    return puzzle


@pytest.mark.parametrize("kinds", MIXES, ids="+".join)
def test_spare_clues_clashes_and_possible_digits(kinds):
    proper = oracle.with_rules(*kinds, count=3)
    (solution,) = finish(find_solutions(proper))
    puzzle = grids.with_givens(proper, {cell: solution[cell] for cell in (0, 14, 28)})
    data, rules = oracle.as_json(puzzle), [rule.to_json() for rule in rule_clues(puzzle)]
    lacking = [data | {"rules": rules[:index] + rules[index + 1 :]} for index in range(len(rules))]
    spare = [
        index
        for index, each in enumerate(lacking)
        if all(definitions.meets(each, rule, solution) for rule in each["rules"])
        and len(oracle.solutions(each)) == 1
    ]
    assert finish(spare_clues(puzzle, solution))[1:] == (tuple(spare), True)

    broken = spoiled(proper, kinds, Random(1))
    cells, indices, exact = finish(minimal_conflict(broken))
    blamed = [rule_clues(broken)[index] for index in indices]
    assert exact and not only(broken, cells, blamed).solver.solve()
    assert all(only(broken, set(cells) - {cell}, blamed).solver.solve() for cell in cells)
    assert all(only(broken, cells, [r for r in blamed if r is not rule]).solver.solve() for rule in blamed)

    loose = replace(proper, givens=(0,) * 36)
    clauses, survey = only(loose, (), loose.rules), None
    while not survey or any(survey["open"]):
        survey = finish(editor.possible(DESK, loose.to_json(), survey))
    assert survey["seen"] == [
        mask_of(digit for digit in range(1, 7) if clauses.solver.solve([clauses.holds(cell, digit)]))
        for cell in range(36)
    ]


def test_a_survey_claims_only_what_it_knows_at_every_turn():
    puzzle = grids.empty(6, rules=[{"kind": "thermometer", "cells": [0, 1, 2, 8, 14]}])
    solver, survey, stages = Solver(layout_of(puzzle)), Survey([0] * 36, [0b111111] * 36), []
    while any(survey.open):
        finish(survey.ask(solver, 6))
        stages.append(list(zip(survey.seen, survey.open, strict=True)))
    assert survey.seen[:3] == [0b11, 0b110, 0b1100]
    for stage in stages:
        assert all(seen == true & ~unknown for (seen, unknown), true in zip(stage, survey.seen, strict=True))


def test_a_verdict_names_the_clues_that_clash_and_no_others():
    rules = [
        {"kind": "thermometer", "cells": [0, 1, 2, 3]},
        {"kind": "black-dot", "cells": [40, 41]},
        {"kind": "v", "cells": [3, 4]},
        {"kind": "even", "cells": [4, 80]},
    ]
    puzzle = grids.with_givens(grids.empty(rules=rules), {60: 5})
    line, _, mark, even, _ = (rule.name(puzzle.grid) for rule in rule_clues(puzzle))
    message = finish(verdict_of(DESK, replace(puzzle, rules=rules[:3]))).message
    assert message.lower().endswith(f"{line} and {mark} cannot both be met.".lower())
    message = finish(verdict_of(DESK, grids.with_givens(replace(puzzle, rules=rules[2:]), {3: 2}))).message
    assert f"The given at r1c4 cannot stand with {mark} and {even}:" in message


def test_a_wrong_number_or_a_thermometer_drawn_backwards_is_offered_a_mend():
    proper = oracle.with_rules("sandwich", "thermometer", count=2)
    tried = set()
    for index, rule in enumerate(rules := proper.to_json()["rules"]):
        slip = {"sum": (rule["sum"] + 2) % 14} if "sum" in rule else {"cells": rule["cells"][::-1]}
        copy = proper.to_json() | {"rules": [*rules[:index], rule | slip, *rules[index + 1 :]]}
        if not oracle.solutions(copy):
            tried.add(rule["kind"])
            changes = finish(editor.advice(DESK, copy))["changes"]
            offers = [change["puzzle"] for change in changes if "puzzle" in change]
            assert proper.to_json() in offers
            assert all(len(oracle.solutions(offer)) == 1 for offer in offers)
    assert len(tried) == 2


def test_givens_are_added_in_symmetry_until_one_solution_is_left():
    puzzle = grids.with_givens(grids.empty(6, rules=[{"kind": "renban", "cells": [0, 1, 2]}]), {7: 6})
    orbits = [[cell, 35 - cell] for cell in range(18)]
    givens = finish(editor.settle(DESK, puzzle.to_json(), orbits, 1))
    assert givens[7] == "6" and givens.count(".") > 20
    assert all((givens[cell] == ".") == (givens[other] == ".") for cell, other in orbits)
    assert len(oracle.solutions(puzzle.to_json() | {"givens": givens})) == 1


def test_a_malformed_rule_is_named_by_its_place():
    bad = {"kind": "whisper", "cells": [5, 6], "gap": 7}
    (fault,) = editor.malformed(DESK, grids.empty(4).to_json() | {"rules": [{"kind": "anti-king"}, bad]})
    assert fault["rule"] == bad and "r2c2" in fault["text"] and "gap of 7" in fault["text"]
