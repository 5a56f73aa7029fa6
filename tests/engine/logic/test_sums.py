"""The arithmetic under the Killer techniques, against plain enumeration and known solutions."""

import random
from itertools import combinations, product

import pytest

from ninefold.basics.digits import digits_of, mask_of
from ninefold.basics.inputs import InputError
from ninefold.basics.work import finish
from ninefold.constraints.sums import Shape, narrow, narrow_distinct, required
from ninefold.logic.candidates import Candidates
from ninefold.logic.techniques.sums.derived import sums_in
from ninefold.model.layout import RuleFact
from ninefold.model.puzzle import Position, Puzzle
from ninefold.rules import Cage
from ninefold.worker.cages import selection
from tests.support import oracle
from tests.support.engine import DESK, layout_of


def ways(signs, peers, total, masks):
    return [
        way
        for way in product(*map(digits_of, masks))
        if sum(sign * digit for sign, digit in zip(signs, way, strict=True)) == total
        and all(way[first] != way[second] for first, second in peers)
    ]


def used(found):
    return tuple(map(mask_of, zip(*found, strict=True))) or None


def some_masks(chance, size, count):
    return tuple(mask_of(chance.sample(range(1, size + 1), chance.randint(1, 4))) for _ in range(count))


@pytest.mark.parametrize("size", [4, 6, 9, 16])
def test_a_cage_keeps_exactly_the_candidates_that_can_make_its_total(size):
    chance = random.Random(size)
    for _ in range(200):
        count = chance.randint(1, min(size, 5))
        masks = some_masks(chance, size, count)
        total = sum(chance.choice(digits_of(mask)) for mask in masks) + chance.randint(-1, 1)
        found = ways([1] * count, list(combinations(range(count), 2)), total, masks)
        assert narrow_distinct(size, total, masks) == used(found)
        if found:
            assert required(size, total, masks) == mask_of(set.intersection(*map(set, found)))


def test_any_sum_is_narrowed_soundly_and_a_small_one_exactly():
    chance = random.Random(1)
    for _ in range(800):
        count = chance.randint(2, 6)
        masks = some_masks(chance, 9, count)
        signs = tuple(chance.choice([1, 1, -1]) for _ in masks)
        peers = [pair for pair in combinations(range(count), 2) if chance.random() < 0.6]
        sees = tuple(sum(1 << sum(pair) - place for pair in peers if place in pair) for place in range(count))
        total = sum(sign * chance.choice(digits_of(mask)) for sign, mask in zip(signs, masks, strict=True))
        total += chance.choice([0, 0, 1, -90])
        exact, kept = used(ways(signs, peers, total, masks)), narrow(Shape(9, signs, sees), total, masks)
        if count <= 4:
            assert kept == exact
        elif exact:
            assert all(not need & ~keep for need, keep in zip(exact, kept, strict=True))


def part_played(variant, size, seed):
    """A position of a Killer in which some cages are gone and some have lost their sum, with its solution."""
    puzzle, chance = oracle.sample(variant, size, 0), random.Random(seed)
    solution = [int(symbol) for symbol in oracle.solutions(puzzle, 1)[0]]
    cages = tuple(
        Cage(None, cage.cells) if chance.random() < 0.05 else cage
        for cage in puzzle.cages
        if chance.random() > 0.05
    )
    entries = tuple(digit if chance.random() < seed / 10 else 0 for digit in solution)
    return Position(Puzzle(size, (0,) * size**2, diagonals=puzzle.diagonals, cages=cages), entries), solution


@pytest.mark.parametrize(("variant", "size"), [("killer", 6), ("killer", 9), ("killer-x", 6)])
@pytest.mark.parametrize("seed", range(4))
def test_every_sum_is_true_and_its_tally_leaves_just_its_cells(variant, size, seed):
    position, solution = part_played(variant, size, seed)
    candidates = Candidates(position)
    sums = sums_in(candidates.layout, candidates.digits)
    derived = sums.derived()
    assert derived
    for known in (*sums.cages, *derived):
        signs = dict(zip(known.cells, known.limit.weights, strict=True))
        assert sum(sign * solution[cell] for cell, sign in signs.items()) == known.total
        counts = [0] * size**2
        for fact, times in known.tally:
            for cell in (
                position.puzzle.cages[fact.number].cells if isinstance(fact, RuleFact) else fact.house
            ):
                counts[cell] += times
        assert {
            cell: times for cell, times in enumerate(counts) if times and not position.digits[cell]
        } == signs


def select(position, cells):
    return finish(selection(DESK, position.to_json(), cells))


def top_row(entries=()):
    cages = (Cage(10, (0, 1)), Cage(15, (2, 3, 4)), Cage(12, (5, 6)), Cage(None, (9, 10)))
    return Position(
        Puzzle(9, (0,) * 81, cages=cages), tuple(dict(entries).get(cell, 0) for cell in range(81))
    )


def listed(position, cell):
    return [each["text"] for each in select(position, [cell])["cage"]["combinations"]]


def test_a_cage_lists_the_combinations_that_its_digits_and_its_peers_allow():
    assert listed(top_row(), 0) == ["1+9", "2+8", "3+7", "4+6"]
    assert listed(top_row({8: 9}), 0) == ["2+8", "3+7", "4+6"]
    assert listed(top_row({1: 7}), 0) == ["3+7"]
    assert listed(top_row({1: 5}), 0) == []
    assert listed(top_row(), 9) == []
    assert select(top_row(), [0, 2])["cage"] is None
    assert select(top_row(), [80])["cage"] is None


@pytest.mark.parametrize(
    ("entries", "cells", "total"),
    [
        ({}, [0, 1, 5, 6], {"amount": 22, "rule": None}),
        ({2: 4, 80: 9}, [3, 4, 80], {"amount": 20, "rule": None}),
        ({0: 1, 1: 2}, [0, 1], {"amount": 3, "rule": None}),
        ({}, [7, 8], {"amount": 8, "rule": "rule of 45"}),
        ({}, list(range(27, 45)), {"amount": 90, "rule": "rule of 45"}),
        ({}, [0, 2], None),
        ({}, [9, 10], None),
        ({7: 3}, [8], None),
        ({}, [], None),
    ],
)
def test_a_selection_shows_its_total_only_when_it_is_known(entries, cells, total):
    assert select(top_row(entries), cells)["total"] == total


def test_a_selection_knows_every_total_of_the_rule_of_45():
    position, _ = part_played("killer", 9, 2)
    totals = [
        known
        for known in sums_in(layout_of(position.puzzle), position.digits).derived()
        if not known.minus and 1 < len(known.cells) <= 5
    ]
    assert totals
    for known in totals[::5]:
        assert select(position, list(known.cells))["total"]["amount"] == known.total


@pytest.mark.parametrize("cell", [81, -1, "3", None])
def test_a_cell_off_the_grid_is_refused(cell):
    with pytest.raises(InputError, match="is not on a 9x9 grid"):
        select(top_row(), [cell])
