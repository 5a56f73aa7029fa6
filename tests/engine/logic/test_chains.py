"""Chains: sound by an independent solver, complete on every variant, and told in words that hold."""

import re

import pytest

from ninefold.basics.work import finish
from ninefold.logic.candidates import Candidates
from ninefold.logic.ladder import HINT_RUNGS, LADDER, next_step
from ninefold.logic.proof.checker import prove
from ninefold.logic.rating.chains import rate_alternating, rate_dynamic, rate_forcing, rate_nishio
from ninefold.logic.rating.nested import rate_nested
from ninefold.logic.refute import refute
from ninefold.logic.step import CellFact, HouseFact, SideCase
from ninefold.logic.techniques.chains import links
from ninefold.logic.techniques.chains.alternating_steps import find_alternating, find_grouped
from ninefold.logic.techniques.chains.forcing import find_dynamic
from ninefold.logic.techniques.chains.length import rated
from ninefold.logic.techniques.chains.nested import find_nested
from ninefold.logic.telling import tell
from ninefold.model.puzzle import Position, Puzzle
from ninefold.rules import Cage
from tests.support import corpus, oracle
from tests.support.engine import is_proved, links_of, rate

BASICS = [
    rung for rung in HINT_RUNGS if rung.names[0] in ("hidden-single", "naked-single", "cage-combination")
]
CHAIN_RUNGS = [rung for rung in LADDER if ".chains." in rung.find.__module__]
CHAINS = [rung for rung in CHAIN_RUNGS if rung.hints]
VARIANTS = [("classic", 9), ("x", 9), ("jigsaw", 7), ("killer", 6), ("killer-x", 6)]


def steps_of(find, candidates, most=None):
    steps = []
    for step in find(candidates):
        steps += [step] if step else []
        if len(steps) == most:
            break
    return steps


def stuck(variant="classic", size=9, count=1):
    """Positions of our own puzzles where the basics have run out, each with its solution."""
    found = []
    for seed in range(60):
        puzzle = oracle.sample(variant, size, seed)
        candidates = Candidates(Position(puzzle))
        while step := finish(next_step(candidates, BASICS)):
            candidates.apply(step)
        if candidates.open:
            found.append((candidates, [int(digit) for digit in oracle.solutions(puzzle)[0]]))
        if len(found) == count:
            return found
    raise AssertionError("The basics finish nearly every sample.")


def wrong_digits(candidates, solution):
    return [
        (cell, digit)
        for cell, mask in enumerate(candidates.masks)
        for digit in range(1, candidates.layout.size + 1)
        if mask >> (digit - 1) & 1 and digit != solution[cell]
    ]


def with_candidates(cells):
    """An empty grid in which some cells have only the given candidates."""
    removed = [(cell, digit) for cell, kept in cells.items() for digit in range(1, 10) if digit not in kept]
    return Candidates(Position(Puzzle(9, (0,) * 81), removed=tuple(removed)))


def check_telling(candidates, step):
    assert step.text.endswith(".")
    assert step.look
    assert len(step.chain) >= 3
    size = candidates.layout.size
    for cell, _ in step.place + step.eliminate:
        assert candidates.layout.cell_names[cell] in tell(candidates.voice, step).text
    for link in links_of(step.chain):
        assert re.fullmatch(r"[A-Z].*\.", link.text)
        assert not re.search(r"R\dc|  |None", link.text)
        ends = [each for arrow in link.picture.arrows for each in arrow.start + arrow.end]
        for cell, digit in (*link.picture.on, *link.picture.off, *ends):
            assert 0 < digit <= size
            assert candidates.spots[digit] >> cell & 1


def replay(candidates, chain, true=(), false=()):
    """Read an argument as a player would: each link may lean only on what came before it."""
    true, false, peers = set(true), set(false), candidates.layout.peers
    for link in chain[:-1]:
        picture = link.picture
        if link.nested:
            assert link.nested[0].picture.on == picture.off
            replay(candidates, link.nested, true, false)
            false.update(picture.off)
        elif link is not chain[0]:
            for cell, digit in picture.off:
                clashes = any(d != digit if c == cell else d == digit and c in peers[cell] for c, d in true)
                assert clashes or (cell, digit) in false, link.text
            told = {*picture.on, *picture.off}
            cell, digit = min(told)
            if picture.areas:
                clause = {(c, digit) for c in picture.areas[0] if candidates.spots[digit] >> c & 1}
            else:
                clause = {(cell, d) for d in range(1, 10) if candidates.spots[d] >> cell & 1}
            assert told == clause, link.text
        true.update(picture.on)
    assert not chain[-2].picture.on


@pytest.mark.parametrize(
    ("nodes", "added"), [(4, 0), (6, 0), (7, 1), (8, 1), (10, 2), (14, 3), (18, 4), (26, 5), (34, 6), (35, 7)]
)
def test_length_adds_a_tenth_at_each_threshold(nodes, added):
    assert rated(7.0, nodes) == round(7.0 + added / 10, 1)


def test_an_xy_chain_names_its_route():
    candidates = with_candidates({0: (1, 2), 4: (2, 3), 40: (3, 4), 44: (4, 1)})
    step = steps_of(find_alternating, candidates, 1)[0]
    assert (step.technique, step.rating, len(step.because)) == ("xy-chain", 7.2, 4)
    assert step.eliminate == ((8, 1), (36, 1))
    assert (
        "If r1c1 is not 1, it is 2. Then r1c5 is not 2, so it is 3. "
        "Then r5c5 is not 3, so it is 4. Then r5c9 is not 4, so it is 1."
    ) in step.text


def test_a_loop_rules_out_along_every_weak_link():
    candidates = with_candidates({0: (1, 2), 4: (2, 3), 40: (3, 4), 36: (4, 1)})
    step = steps_of(find_alternating, candidates, 1)[0]
    assert (step.technique, step.rating) == ("xy-chain", 6.6)
    assert {(8, 2), (76, 3), (44, 4), (72, 1)} < set(step.eliminate)
    assert len(step.eliminate) == 28


def test_a_remote_pair_rules_out_both_digits():
    candidates = with_candidates(dict.fromkeys((0, 4, 40, 44), (1, 2)))
    assert ((8, 1), (8, 2), (36, 1), (36, 2)) in [
        tuple(each for each in step.eliminate if each[0] in (8, 36))
        for step in steps_of(find_alternating, candidates)
    ]


@pytest.mark.parametrize(("variant", "size"), VARIANTS)
def test_basics_and_chains_alone_finish_every_variant(variant, size):
    for candidates, solution in stuck(variant, size):
        while candidates.open:
            step = finish(next_step(candidates, BASICS + CHAINS))
            assert is_proved(candidates, step)
            if step.chain:
                check_telling(candidates, step)
            candidates.apply(step)
        assert candidates.digits == solution


@pytest.mark.parametrize(("variant", "size"), VARIANTS)
@pytest.mark.parametrize("find", [find_alternating, find_grouped, find_dynamic, find_nested, rate_nested])
def test_steps_follow_from_their_facts(find, variant, size):
    [(candidates, _)] = stuck(variant, size)
    for step in steps_of(find, candidates, 6):
        assert oracle.proves(candidates, step)
        check_telling(candidates, step)


@pytest.mark.parametrize("find", [rate_alternating, rate_nishio, rate_forcing, rate_dynamic])
def test_the_scale_s_steps_follow_from_their_facts(find):
    steps = [(each, step) for each, _ in stuck(count=4) for step in steps_of(find, each)]
    assert steps
    assert all(oracle.proves(candidates, step) for candidates, step in steps)


def test_the_first_forcing_chain_is_among_the_shortest_and_the_rest_follow_by_length():
    [(candidates, _)] = stuck()
    first, *others = (len(step.because) for step in steps_of(find_dynamic, candidates, 40))
    assert first <= 2 * min(others)
    assert sum(others[:10]) < sum(others[-10:])


@pytest.mark.parametrize(("find", "kind"), [(find_nested, ("classic", 9)), (find_dynamic, ("killer", 6))])
def test_a_step_depends_on_the_position_alone(find, kind):
    [(first, solution)] = stuck(*kind)
    second = first.copy()
    second.eliminate(*wrong_digits(first, solution)[0])
    second.place(cell := first.open.bit_length() - 1, solution[cell])
    before = steps_of(find, first, 5)
    steps_of(find, second, 5)
    assert steps_of(find, first.copy(), 5) == before != []


@pytest.fixture(scope="module")
def refutations():
    """Each wrong digit of some positions, refuted."""
    return [
        (candidates, wrong, finish(refute(candidates, *wrong)))
        for candidates, solution in stuck(count=4)
        for wrong in wrong_digits(candidates, solution)[::2]
    ]


def test_every_wrong_digit_is_refuted_in_links_that_hold(refutations):
    assert {step.technique for _, _, step in refutations} >= {"dynamic-chain", "nested-chain"}
    for candidates, wrong, step in refutations:
        assert step.eliminate == (wrong,)
        assert is_proved(candidates, step)
        replay(candidates, step.chain)


def test_an_argument_too_long_to_read_keeps_its_main_line_and_its_proof(refutations, monkeypatch):
    candidates, wrong, full = next(each for each in refutations if each[2].technique == "nested-chain")
    monkeypatch.setattr(links, "_MOST_LINKS", 1)
    short = finish(refute(candidates, *wrong))
    assert short.because == full.because
    assert len(links_of(short.chain)) == len(full.chain)
    assert any("too many to list" in link.text for link in short.chain)


def test_a_wrong_digit_in_a_killer_is_refuted_by_its_sums():
    [(candidates, solution)] = stuck("killer", 6)
    steps = [finish(refute(candidates, *wrong)) for wrong in wrong_digits(candidates, solution)[::4]]
    assert all(is_proved(candidates, step) for step in steps)
    assert any("cage" in fact.to_json() for step in steps for fact in step.because)


def test_a_cell_is_not_cited_beside_its_cage_nor_a_digit_beside_its_whole_house():
    [(candidates, solution)] = stuck("killer", 6)
    for wrong in wrong_digits(candidates, solution)[::3]:
        step = finish(refute(candidates, *wrong))
        caged = {
            cell
            for fact, cage in candidates.layout.clues.items()
            if fact in step.because
            for cell in cage.cells
        }
        for fact in step.because:
            assert not (isinstance(fact, CellFact) and fact.cell in caged)
            if isinstance(fact, HouseFact) and fact.digit:
                assert HouseFact(fact.house) not in step.because
        assert oracle.proves(candidates, step)


def test_cases_spare_the_checker_its_search_but_prove_nothing(refutations):
    candidates, _, step = max(refutations, key=lambda each: len(each[2].cases))
    splits = 2 * len(step.cases)
    assert splits
    assert finish(prove(candidates, step, budget=splits))
    assert is_proved(candidates, step._replace(cases=(SideCase(0, 1), SideCase(99, 1), *step.cases[::-1])))
    for index in range(len(step.because)):
        fewer = step._replace(because=step.because[:index] + step.because[index + 1 :])
        assert is_proved(candidates, fewer) == oracle.proves(candidates, fewer)


def test_a_true_digit_or_one_already_gone_is_not_refuted():
    [(candidates, solution)] = stuck()
    cell = candidates.open.bit_length() - 1
    gone = next(digit for digit in range(1, 10) if not candidates.spots[digit] >> cell & 1)
    assert finish(refute(candidates, cell, solution[cell])) is None
    assert finish(refute(candidates, cell, gone)) is None


def test_side_arguments_nest_as_deep_as_it_takes():
    """Five cells of a row need five digits. Take one away, and singles show it only once three are filled."""
    candidates = with_candidates(dict.fromkeys(range(5), (1, 2, 3, 4, 5)))
    step = finish(refute(candidates, 8, 1))
    assert is_proved(candidates, step)
    assert any(side.nested for link in step.chain for side in link.nested)
    replay(candidates, step.chain)


@pytest.mark.parametrize(
    "puzzle", [Puzzle(9, (0,) * 81), Puzzle(4, (0,) * 16, cages=(Cage(10, (0, 1, 2, 3)),))]
)
def test_nothing_is_found_where_any_candidate_could_be_true(puzzle):
    assert finish(next_step(Candidates(Position(puzzle)), CHAIN_RUNGS)) is None


def test_impossible_and_finished_positions_do_not_crash():
    [(candidates, solution)] = stuck()
    full = Candidates(Position(Puzzle(9, tuple(solution))))
    assert finish(next_step(full, CHAIN_RUNGS)) is None
    mistaken = candidates.copy()
    mistaken.place(*wrong_digits(candidates, solution)[0])
    emptied = with_candidates({0: (), 1: (1, 2)})
    for position in (mistaken, emptied):
        steps = [step for rung in CHAIN_RUNGS for step in steps_of(rung.find, position, 2)]
        cell = next(cell for cell, mask in enumerate(position.masks) if mask)
        steps.append(finish(refute(position, cell, position.masks[cell].bit_length())))
        assert all(is_proved(position, step) for step in steps)


@corpus.needs_shared
def test_a_hardest_puzzle_is_finished_with_every_step_proved():
    candidates = Candidates(Position(corpus.puzzles("hardest.txt")[0]))
    while candidates.open:
        step = finish(next_step(candidates, BASICS + CHAINS))
        assert is_proved(candidates, step)
        candidates.apply(step)


@corpus.needs_shared
def test_hints_take_a_smaller_nested_chain_than_ratings_do():
    candidates = Candidates(Position(corpus.puzzles("hardest.txt")[60]))
    while step := finish(next_step(candidates, BASICS + CHAINS[:-1])):
        candidates.apply(step)
    [hinted], [rated_on] = steps_of(find_nested, candidates), steps_of(rate_nested, candidates)
    assert len(hinted.because) <= 0.66 * len(rated_on.because)
    replay(candidates, hinted.chain)


@corpus.needs_shared
@pytest.mark.parametrize("published", ["6.7", "7.2", "7.8", "8.3", "8.8"])
def test_chains_are_rated_as_published(published):
    grids = [line.split()[0] for line in corpus.lines("rated.txt") if line.endswith(published)][:3]
    ratings = [finish(rate(corpus.classic(grid))).rating for grid in grids]
    assert ratings.count(float(published)) >= 2


@corpus.needs_shared
@pytest.mark.parametrize(
    ("name", "index", "released"), [("hardest.txt", 3, 11.4), ("killer-extreme.jsonl", 9, 9.4)]
)
def test_nested_chains_are_rated_as_in_the_first_release(name, index, released):
    assert finish(rate(corpus.puzzles(name)[index])).rating == released
