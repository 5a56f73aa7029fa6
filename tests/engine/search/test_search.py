"""The exact solver, against a SAT solver and against counts that are known."""

import json
from dataclasses import replace
from random import Random

import pytest

from ninefold.basics.digits import mask_of, sum_range, write_digits
from ninefold.basics.work import finish
from ninefold.model.puzzle import Position
from ninefold.rules import Cage
from ninefold.search import Solver
from tests.support import corpus, grids, oracle
from tests.support.engine import find_solutions, is_complete, layout_of


def solve(puzzle, limit=2, **options):
    return finish(find_solutions(puzzle, limit, **options))


def filled(puzzle, seed):
    return finish(Solver(layout_of(puzzle)).solutions(puzzle.givens, 1, rng=Random(seed)))[0]


def assert_agrees_with_sat(puzzle, limit=3):
    ours, theirs = solve(puzzle, limit), oracle.solutions(puzzle, limit)
    assert len(set(ours)) == len(ours) == len(theirs), puzzle
    assert all(is_complete(Position(puzzle, solution)) for solution in ours), puzzle
    if len(ours) < limit:
        assert sorted(map(write_digits, ours)) == sorted(theirs), puzzle
    return len(ours)


def with_a_wrong_sum(cages, size, chance):
    index = chance.randrange(len(cages))
    cage = Cage(chance.choice(sum_range(size, len(cages[index].cells))), cages[index].cells)
    return (*cages[:index], cage, *cages[index + 1 :])


@pytest.mark.parametrize(
    ("puzzle", "count"),
    [
        (grids.empty(4), 288),
        (grids.empty(4, diagonals=True), 48),
        (grids.grid("12345", regions=tuple(cell // 5 for cell in range(25))), 1344),
    ],
)
def test_it_counts_every_filling_once(puzzle, count):
    found = solve(puzzle, 5000)
    assert len(found) == len(set(found)) == count


@pytest.mark.parametrize(("size", "diagonals"), [(4, False), (4, True), (6, False), (9, False), (9, True)])
def test_sparse_grids_agree_with_sat(size, diagonals):
    chance, blank = Random(size), grids.empty(size, diagonals=diagonals)
    puzzles = [grids.sprinkled(blank, chance.randint(size, size**2 // 3 + 2), chance) for _ in range(25)]
    assert {0} < {assert_agrees_with_sat(puzzle) for puzzle in puzzles}


def test_jigsaws_agree_with_sat_whether_or_not_their_regions_can_be_filled():
    chance, counts = Random(1), set()
    for size in (4, 5, 6) * 20:
        blank = grids.empty(size, regions=grids.scattered_regions(size, chance.randint(1, 12), chance))
        counts.add(assert_agrees_with_sat(grids.with_givens(blank, {cell: cell + 1 for cell in range(size)})))
    assert {0, 3} <= counts


@pytest.mark.parametrize(("size", "rounds"), [(4, 40), (6, 25), (9, 4)])
def test_killers_agree_with_sat(size, rounds):
    chance, counts = Random(size), set()
    for seed in range(rounds):
        blank = grids.empty(size, diagonals=seed % 4 == 3)
        solution = filled(blank, seed)
        cages = grids.random_cages(solution, size, chance, longest=4 if size == 9 else size)
        givens = {cell: solution[cell] for cell in chance.sample(range(size**2), 20 if size == 9 else 1)}
        for drawn in (cages, with_a_wrong_sum(cages, size, chance)):
            counts.add(assert_agrees_with_sat(grids.with_givens(replace(blank, cages=drawn), givens)))
    assert 0 in counts and len(counts) > 1


@pytest.mark.parametrize("size", [9, 12, 16])
def test_long_cages_keep_the_solution_that_they_were_drawn_on(size):
    chance, solution = Random(size), filled(grids.empty(size), 0)
    cages = grids.random_cages(solution, size, chance, longest=size)
    givens = {cell: solution[cell] for cell in chance.sample(range(size**2), size**2 * 3 // 5)}
    puzzle = grids.with_givens(grids.empty(size, cages=cages), givens)
    found = solve(puzzle, 1000)
    assert solution in found
    assert all(is_complete(Position(puzzle, each)) for each in found)


def test_givens_that_clash_have_no_solution_even_in_a_full_grid():
    assert solve(grids.grid("1234 3412 2143 4312")) == []
    assert solve(grids.grid("1... .... ...1", cages=(Cage(None, (0, 11)),))) == []


def test_hidden_contradictions_and_sparse_grids_take_few_guesses():
    chance = Random(0)
    for _ in range(150):
        assert solve(grids.hidden_contradiction(chance), budget=5000) == []
        assert solve(grids.sprinkled(grids.empty(), chance.randint(0, 22), chance), budget=5000) is not None


def test_masks_narrow_the_cells():
    masks = [mask_of([1, 2]), mask_of([1])] + [15] * 14
    found = solve(grids.empty(4), 500, masks=masks)
    assert len(found) == 288 // 12
    assert {solution[:2] for solution in found} == {(2, 1)}
    assert solve(grids.grid("2..."), masks=[mask_of([1])] + [15] * 15) == []


def test_running_out_of_budget_is_not_an_answer():
    assert solve(grids.empty(), budget=3) is None
    assert solve(grids.grid("123. 3412 2143 4321"), budget=0) == [grids.grid("1234 3412 2143 4321").givens]


def test_progress_only_grows():
    fractions = list(find_solutions(grids.grid("123456 456..."), 10**6))
    assert len(fractions) > 3
    assert fractions == sorted(fractions) and 0 <= fractions[0] < fractions[-1] <= 1


def test_digging_gives_the_answers_that_counting_does():
    for blank in (grids.empty(6), grids.empty(9, diagonals=True)):
        solver, solution, chance = Solver(layout_of(blank)), filled(blank, 3), Random(3)
        givens, answers = solution, set()
        for _ in range(70):
            dug = chance.sample(range(len(givens)), 2)
            fewer = tuple(0 if cell in dug else digit for cell, digit in enumerate(givens))
            unique = len(finish(solver.solutions(fewer))) == 1
            for rival in (finish(solver.rival(fewer, solution, dug)), finish(solver.rival(fewer, solution))):
                assert rival != solution
                assert (rival == ()) if unique else is_complete(Position(replace(blank, givens=fewer), rival))
            givens = fewer if unique else givens
            answers.add(unique)
        assert answers == {True, False}


def test_a_seed_fills_a_grid_the_same_way_everywhere():
    assert write_digits(filled(grids.empty(6), 1)) == "364512251463615234432156526341143625"
    assert len({filled(grids.empty(6), seed) for seed in range(20)}) == 20


@corpus.needs_shared
@pytest.mark.parametrize(
    ("name", "count"),
    [("x", None), ("jigsaw", None), ("sizes", None), ("killer-everyday", 30), ("killer-hard", 2)],
)
def test_published_variants_have_their_published_solution(name, count):
    pairs = zip(corpus.puzzles(f"{name}.jsonl"), corpus.lines(f"{name}.jsonl"), strict=True)
    for puzzle, line in list(pairs)[:count]:
        assert [write_digits(each) for each in solve(puzzle)] == [json.loads(line)["solution"]]


@corpus.needs_shared
@pytest.mark.parametrize("name", ["top95.txt", "hardest.txt", "17-clue.txt"])
def test_published_classics_have_one_solution(name):
    for puzzle in corpus.some(corpus.puzzles(name), 95):
        (solution,) = solve(puzzle)
        assert is_complete(Position(puzzle, solution))
