"""Each rule's constraints against its definition, for every kind, with no example written for any."""

from dataclasses import fields
from itertools import product

import pytest

from ninefold.basics.bits import set_of
from ninefold.basics.digits import digits_of, mask_of
from ninefold.basics.inputs import InputError
from ninefold.constraints import Distinct, Limit
from ninefold.rules import kinds
from tests.support import grids
from tests.support.engine import layout_of
from tests.support.properties import given, hypothesis, st
from tests.support.trial_rules import TRIALS

every_kind = pytest.mark.parametrize("kind", (kinds() | TRIALS).values(), ids=lambda kind: kind.kind)


def draw_rule(data, kind):
    """Any rule of a kind that its own check accepts, and the layout of a plain grid."""
    layout = layout_of(grids.empty(data.draw(st.sampled_from([4, 6, 9]))))
    cells = st.lists(st.sampled_from(layout.grid.cells), min_size=1, max_size=4, unique=True).map(tuple)
    digits = st.lists(st.integers(1, layout.size), min_size=1, max_size=4).map(tuple)
    shapes = {tuple[int, ...]: digits, tuple[str, ...]: st.just(())}
    values = {
        field.name: cells if field.name in kind.cell_fields else shapes.get(field.type, st.integers(1, 12))
        for field in fields(kind)
    }
    rule = data.draw(st.builds(kind, **values))
    try:
        rule.check(layout.grid, "It")
    except InputError:
        hypothesis.reject()
    return rule, layout


def on_grid(layout, cells, digits):
    placed = dict(zip(cells, digits, strict=True))
    return [placed.get(cell, 0) for cell in layout.grid.cells]


def is_met(constraint, digits):
    held = [digits[cell] for cell in constraint.cells if digits[cell]]
    if isinstance(constraint, Distinct):
        return len(set(held)) == len(held)
    return len(held) < len(constraint.cells) or bool(constraint.narrow(tuple(1 << d - 1 for d in held)))


@every_kind
@given(data=st.data())
def test_filled_cells_meet_the_constraints_just_when_the_rule_holds(kind, data):
    rule, layout = draw_rule(data, kind)
    constraints = list(rule.constraints(layout.grid))
    cells = rule.own_cells
    if not cells:  # It covers the grid, so take one constraint's cells, and a few that may have none.
        cells = data.draw(st.sampled_from(constraints)).cells[:2]
        cells = {*cells, *data.draw(st.lists(st.sampled_from(layout.grid.cells), max_size=2))}
    choices = [data.draw(st.sets(st.integers(1, layout.size), min_size=1, max_size=3)) for _ in cells]
    for way in product(*choices):
        digits = on_grid(layout, cells, way)
        assert rule.holds(layout.grid, digits) == all(is_met(each, digits) for each in constraints), way


@every_kind
@given(data=st.data())
def test_narrowing_keeps_every_way_to_meet_the_rule(kind, data):
    rule, layout = draw_rule(data, kind)
    limits = [each for each in rule.constraints(layout.grid) if isinstance(each, Limit)]
    assert not limits or kind.rating or kind.kind == "cage", "A kind with limits needs a rating."
    for limit in limits[:4]:
        cells = rule.own_cells or limit.cells
        masks = {cell: data.draw(st.integers(1, min(layout.all_digits, 127))) for cell in cells}
        filled = (on_grid(layout, cells, way) for way in product(*map(digits_of, masks.values())))
        ways = [
            digits
            for digits in filled
            if all(digits[a] != digits[b] for a in cells for b in layout.peers[a] if set_of(cells) >> b & 1)
            and rule.holds(layout.grid, digits)
        ]
        limit = limit.among(layout.peer_sets)
        before = tuple(masks[cell] for cell in limit.cells)
        after = limit.narrow(before)
        assert after or not ways
        for digits in ways:
            held = [digits[cell] for cell in limit.cells]
            assert all(digit in digits_of(mask) for digit, mask in zip(held, after, strict=True))
            assert not limit.required(after) & ~mask_of(held)
        assert not after or not any(kept & ~mask for kept, mask in zip(after, before, strict=True))


@every_kind
@given(data=st.data())
def test_a_rule_that_can_still_be_met_holds_while_cells_are_empty(kind, data):
    rule, layout = draw_rule(data, kind)
    cells = rule.own_cells or data.draw(st.sets(st.sampled_from(layout.grid.cells), max_size=4))
    for way in product(range(1, 5), repeat=min(len(cells), 4)) if len(cells) <= 4 else ():
        digits = on_grid(layout, cells, way)
        if rule.holds(layout.grid, digits):
            assert not list(rule.faults(layout.grid, tuple(cells), digits))
            for cell in cells:
                assert rule.holds(layout.grid, [*digits[:cell], 0, *digits[cell + 1 :]])
