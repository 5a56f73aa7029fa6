"""The editor's advice, checked by asking each question the slow way."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from ninefold.analysis.ambiguity import ambiguity
from ninefold.analysis.clues import given_cells, loosened, rule_clues, spare_clues, with_rule
from ninefold.analysis.conflict import minimal_conflict
from ninefold.analysis.mends import Mend, mends
from ninefold.basics.digits import sum_range
from ninefold.basics.work import finish
from ninefold.rules import Cage
from ninefold.worker import editor
from tests.support import corpus, grids, oracle, slips
from tests.support.engine import DESK, find_solutions

KINDS = [("classic", 6), ("x", 6), ("jigsaw", 6), ("killer", 6), ("classic", 9)]


def solve(puzzle, limit=2):
    return finish(find_solutions(puzzle, limit))


def advice(puzzle):
    return finish(editor.advice(DESK, puzzle.to_json()))


def with_sum(puzzle, index, total):
    return with_rule(puzzle, index, Cage(total, puzzle.cages[index].cells))


def typos(puzzle, chance):
    """Copies with one clue wrong and no solution, and the mend that undoes each."""
    while True:
        if puzzle.cages:
            index = chance.randrange(len(puzzle.cages))
            cage = puzzle.cages[index]
            copy = with_sum(puzzle, index, chance.choice(sum_range(puzzle.size, len(cage.cells))))
            mend = Mend(clue=index, rule=cage)
        else:
            cell = chance.choice(given_cells(puzzle))
            copy = grids.with_givens(puzzle, {cell: chance.randint(1, puzzle.size)})
            mend = Mend(((cell, puzzle.givens[cell]),))
        if not solve(copy):
            yield copy, mend


def only(puzzle, cells, rules):
    givens = tuple(digit if cell in cells else 0 for cell, digit in enumerate(puzzle.givens))
    return replace(loosened(puzzle, (rule_clues(puzzle)[index] for index in rules)), givens=givens)


@pytest.mark.parametrize(("variant", "size"), KINDS)
def test_spare_clues_are_exactly_those_that_could_go(variant, size):
    puzzle = oracle.sample(variant, size)
    (solution,) = solve(puzzle)
    puzzle = grids.with_givens(puzzle, {cell: solution[cell] for cell in range(0, size**2, 8)})
    spare = finish(spare_clues(puzzle, solution))
    cells = [cell for cell in given_cells(puzzle) if len(solve(grids.with_givens(puzzle, {cell: 0}))) == 1]
    cages = [index for index in range(len(puzzle.cages)) if len(solve(with_sum(puzzle, index, None))) == 1]
    if puzzle.diagonals and len(solve(replace(puzzle, diagonals=False))) == 1:
        cages.append(len(puzzle.cages))
    assert spare == (tuple(cells), tuple(cages), True)
    assert cells


@pytest.mark.parametrize(("variant", "size"), KINDS)
def test_a_conflict_is_minimal_and_a_typo_is_among_the_mends(variant, size):
    copies = typos(oracle.sample(variant, size), Random(1))
    for puzzle, mend in (next(copies) for _ in range(3)):
        cells, cages, exact = conflict = finish(minimal_conflict(puzzle))
        assert exact and oracle.solutions(only(puzzle, cells, cages)) == []
        assert all(solve(only(puzzle, set(cells) - {cell}, cages)) for cell in cells)
        assert all(solve(only(puzzle, cells, [each for each in cages if each != cage])) for cage in cages)
        assert mend in finish(mends(puzzle, conflict))


@pytest.mark.parametrize(("removed", "counted"), [(1, True), (2, True), (5, False)])
def test_unforced_cells_and_the_best_clue_match_a_full_count(removed, counted):
    proper = oracle.sample("classic", 6)
    puzzle = grids.with_givens(proper, dict.fromkeys(given_cells(proper)[:removed], 0))
    solutions = solve(puzzle, 100_000)
    tally = Counter(candidate for solution in solutions for candidate in enumerate(solution))
    found = finish(ambiguity(puzzle, solutions[:2]))
    assert found.unforced == tuple(cell for cell in range(36) if len({each[cell] for each in solutions}) > 1)
    assert found.solutions == (len(solutions) if counted else None)
    assert found.left == tally[found.clue]
    assert found.left == min(tally.values()) or (not counted and min(tally.values()) > 1)


def test_a_settling_clue_is_found_among_too_many_solutions_to_count():
    propers = [oracle.sample("classic", 9, seed) for seed in range(3)]
    puzzles = [grids.with_givens(proper, {cell: 0}) for proper in propers for cell in given_cells(proper)]
    puzzle = next(each for each in puzzles if len(solve(each, 600)) == 600)
    found = finish(ambiguity(puzzle, solve(puzzle)))
    assert (found.solutions, found.left) == (None, 1)
    assert len(oracle.solutions(grids.with_givens(puzzle, dict([found.clue])))) == 1


def test_what_the_editor_is_told():
    assert advice(grids.grid("12.. ..1. 2..3 .3.."))["text"] == (
        "One clue could go, and the solution would still be the only one: r1c1."
    )
    several = advice(grids.grid("..34 3412 ..43 4321"))
    assert (
        several["text"] == "4 cells are not forced, and there are 2 solutions. A 1 at r1c1 would settle it."
    )
    assert "No one clue would settle it" in advice(grids.empty())["text"]

    conflict = advice(grids.grid("..1. .... .... 4...", cages=(Cage(7, (14, 15)), Cage(5, (4, 5)))))
    assert (conflict["cells"], conflict["rules"]) == ((12,), [{"kind": "cage", "sum": 7, "cells": [14, 15]}])
    assert conflict["text"].startswith("2 clues conflict: r4c1 and the 7 cage at r4c3.")


def test_stray_and_misplaced_givens_are_offered_as_mends():
    offers = [change["text"] for change in advice(grids.grid("12.1 ..1. 2..3 .3.."))["changes"]]
    assert "Remove the 1 at r1c4" in offers
    proper = oracle.sample("classic", 9)
    for cell in given_cells(proper):
        slipped = grids.with_givens(proper, {cell: 0, cell + 1: proper.givens[cell]})
        if cell % 9 < 8 and not proper.givens[cell + 1] and not solve(slipped):
            moved = Mend(((cell + 1, 0), (cell, proper.givens[cell])))
            assert moved in finish(mends(slipped, finish(minimal_conflict(slipped))))


def test_a_typo_that_leaves_several_solutions_is_offered_before_any_clue():
    told = advice(
        corpus.classic(".6.1.4.5...83.56..2.......18..4.7..6..6...3..7..9.1..45.......2..72.64...4.5.8.7.")
    )
    assert told["changes"][0]["text"] == "Change the 4 at r8c7 to a 9"
    assert "settle" not in told["text"]


@pytest.mark.parametrize("kind", slips.KINDS)
def test_any_one_slip_is_offered_and_every_offer_leaves_one_solution(kind):
    chance = Random(5)
    for proper in corpus.some(corpus.stock(), 2):
        flawed = (each for each in slips.miscopied(proper, kind, chance) if len(solve(each[0])) != 1)
        for copy, mend in islice(flawed, 4):
            told = advice(copy)
            offers = [dict(change["digits"]) for change in told["changes"]]
            assert mend in offers
            assert all(len(solve(grids.with_givens(copy, offer))) == 1 for offer in offers)
            assert len(oracle.solutions(grids.with_givens(copy, offers[-1]))) == 1
            if kind in ("missed clue", "stray digit"):
                # Our stock is symmetric, and such a slip spoils that.
                assert offers[0].keys() == mend.keys() == set(told["suspects"])


def test_a_mistyped_sum_is_offered_first():
    proper = oracle.sample("killer", 6)
    copy, _ = next(typos(proper, Random(2)))
    assert advice(copy)["changes"][0]["puzzle"] == proper.to_json()
