"""Each rule's constraints against its definition, for every kind, with no example written for any."""

from itertools import product
from random import Random

import pytest

from ninefold.basics.digits import digits_of, mask_of
from ninefold.basics.work import finish
from ninefold.constraints import Distinct, Limit
from ninefold.rules import Cage, kinds
from tests.support import grids
from tests.support.engine import find_solutions, layout_of
from tests.support.true_rules import SWITCHES, random_rule, true_rules

every_kind = pytest.mark.parametrize("kind", kinds())


def examples(kind):
    """A rule, the cells to try it on, the layout of a plain grid, and for each cell a few digits to try.

    Half the rules are true of some grid whose digits are among those, or nearly all would be broken.
    """
    chance = Random(kind)
    for turn, size in enumerate([4, 6, 6, 9][kind == "entropic" :] * 4):
        blank = grids.empty(size)
        [grid] = finish(find_solutions(grids.sprinkled(blank, 2, chance), 1))
        layout, rule = layout_of(blank), some_rule(blank, kind, grid * (turn % 2), chance)
        # One that covers the grid is tried on one constraint's cells, and on one that may have none.
        cells = rule.own_cells or (*chance.sample(chance.choice([*rule.constraints(blank.grid)]).cells, 2), 0)
        choices = {cell: {grid[cell]} for cell in cells}
        for cell in chance.choices(cells, k=6):
            choices[cell].add(chance.choice([chance.randint(1, size), grid[cells[0]]]))
        yield rule, tuple(choices), layout, list(choices.values())


def some_rule(blank, kind, grid, chance):
    size = blank.size
    if kind == "cage":
        return Cage(chance.randint(6, 2 * size), tuple(chance.sample(range(size**2), 3)))
    if kind == "diagonals":
        return kinds()[kind]()
    if kind == "all-given":
        rules = [{"kind": kind, "of": chance.sample(["white-dot", "black-dot", "x", "v"], 2)}]
    else:
        rules = true_rules({"size": size}, grid, kind, 1, chance) if grid and kind not in SWITCHES else []
    return grids.empty(size, rules=rules or [random_rule(size, kind, chance)]).rules[0]


def fillings(layout, cells, choices):
    """Each grid with just those cells filled, and no repeat in a house."""
    for way in product(*choices):
        placed = dict(zip(cells, way, strict=True))
        if all(placed.get(peer) != digit for cell, digit in placed.items() for peer in layout.peers[cell]):
            yield [placed.get(cell, 0) for cell in layout.grid.cells]


def is_met(constraint, digits):
    held = [digits[cell] for cell in constraint.cells if digits[cell]]
    if isinstance(constraint, Distinct):
        return len(set(held)) == len(held)
    return len(held) < len(constraint.cells) or bool(constraint.narrow(tuple(1 << d - 1 for d in held)))


@every_kind
def test_filled_cells_meet_the_constraints_just_when_the_rule_holds(kind):
    answers = set()
    for rule, cells, layout, choices in examples(kind):
        constraints = list(rule.constraints(layout.grid))
        for digits in fillings(layout, cells, choices):
            answers.add(holds := rule.holds(layout.grid, digits))
            assert holds == all(is_met(each, digits) for each in constraints), (rule, digits)
    assert answers == {True, False}


@every_kind
def test_narrowing_keeps_every_way_to_meet_the_rule(kind):
    for rule, cells, layout, choices in examples(kind):
        limits = [each for each in rule.constraints(layout.grid) if isinstance(each, Limit)]
        assert not limits or rule.rating or kind == "cage", "A kind with limits needs a rating."
        masks = dict(zip(cells, map(mask_of, choices), strict=True))
        ways = [digits for digits in fillings(layout, cells, choices) if rule.holds(layout.grid, digits)]
        for limit in (each.among(layout.peer_sets) for each in limits if masks.keys() >= set(each.cells)):
            before = tuple(masks[cell] for cell in limit.cells)
            after = limit.narrow(before)
            assert after or not ways
            for digits in ways:
                held = [digits[cell] for cell in limit.cells]
                assert all(digit in digits_of(mask) for digit, mask in zip(held, after, strict=True))
                assert not limit.required(after) & ~mask_of(held)
            assert not after or not any(kept & ~mask for kept, mask in zip(after, before, strict=True))


@every_kind
def test_a_rule_that_can_still_be_met_holds_while_cells_are_empty(kind):
    chance = Random(0)
    for rule, cells, layout, choices in examples(kind):
        for digits in fillings(layout, cells, choices):
            for cell in chance.sample(cells, len(cells)) if rule.holds(layout.grid, digits) else ():
                assert not list(rule.faults(layout.grid, cells, digits)), (rule, digits)
                digits[cell] = 0
                assert rule.holds(layout.grid, digits), (rule, digits)
