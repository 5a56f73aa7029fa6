import weakref
from dataclasses import replace
from functools import cache

import pytest

import ninefold
from ninefold import InputError, Position, Puzzle
from ninefold.basics.digits import combinations, digits_of
from ninefold.basics.words import cell_name
from ninefold.basics.work import finish
from ninefold.logic import paths
from ninefold.logic.candidates import Candidates
from ninefold.logic.effort import FACT, effort_of
from ninefold.logic.pruning import prune
from ninefold.logic.shortest import ceiling_over, shortest
from ninefold.model.desk import Desk
from ninefold.teaching import coach
from ninefold.worker import memory
from tests.support import corpus, oracle
from tests.support.engine import DESK, is_proved

KINDS = [
    ("classic", 9, 2),
    ("classic", 9, 5),
    ("classic", 6, 1),
    ("x", 9, 1),
    ("jigsaw", 7, 1),
    ("killer", 6, 1),
    ("killer", 9, 1),
]


@cache
def solution_of(puzzle):
    return [oracle.SYMBOLS.index(symbol) for symbol in oracle.solutions(puzzle, 1)[0]]


def entered(position, *placements):
    entries = list(position.entries)
    for cell, digit in placements:
        entries[cell] = digit
    return replace(position, entries=tuple(entries))


def all_proved(position, steps):
    candidates = Candidates(position, unique=True)
    for step in steps:
        if not is_proved(candidates, step):
            return False
        candidates.apply(step)
    return True


@cache
def stuck():
    """A position whose hint needs eliminations first, and that hint."""
    for seed in range(50):
        position = Position(oracle.sample("classic", 9, seed))
        while steps := ninefold.hint(position).steps:
            if len(steps) > 1:
                return position, steps
            position = entered(position, *steps[0].place)
    raise AssertionError("every sample yields to singles")


def wrong_candidate(position):
    solution = solution_of(position.puzzle)
    masks = Candidates(position).masks
    return next((cell, d) for cell, mask in enumerate(masks) for d in digits_of(mask) if d != solution[cell])


@pytest.mark.parametrize("kind", KINDS)
def test_hints_alone_finish_a_puzzle_and_hold_no_idle_step(kind):
    position = Position(oracle.sample(*kind))
    while not all(position.digits):
        steps = ninefold.hint(position).steps
        assert [bool(step.place) for step in steps] == [False] * (len(steps) - 1) + [True]
        assert all_proved(position, steps)
        if not position.puzzle.cages:
            for index in range(len(steps) - 1):
                assert not all_proved(position, steps[:index] + steps[index + 1 :])
        position = entered(position, *steps[-1].place)
    assert list(position.digits) == solution_of(position.puzzle)
    assert ninefold.hint(position).message == "The puzzle is solved."


@pytest.mark.parametrize(("variant", "level"), [("classic", "master"), ("killer", "expert")])
def test_a_hint_takes_a_shorter_way_than_the_simplest_steps_do(variant, level, monkeypatch):
    pairs = []

    def noting(start, simplest):
        steps = yield from shortest(start, simplest)
        pairs.append(((yield from prune(start, simplest)), steps))
        return steps

    monkeypatch.setattr(paths, "shortest", noting)
    for puzzle in corpus.stock(variant, 9, [level])[:2]:
        candidates = Candidates(Position(puzzle), unique=True)
        while steps := finish(paths.hint(candidates, (0,) * 81)):
            for step in steps:
                assert is_proved(candidates, step)
                candidates.apply(step)
        assert candidates.digits == solution_of(puzzle)
    savings = [sum(map(effort_of, plain)) - sum(map(effort_of, steps)) for plain, steps in pairs]
    assert min(savings) == 0 and max(savings) >= 3 * FACT
    for plain, steps in pairs:
        assert max(step.rating for step in steps) <= ceiling_over(max(step.rating for step in plain))


def test_a_hint_passes_over_what_the_marks_show():
    position, steps = stuck()
    candidates = Candidates(position)
    assert not any(step.known for step in ninefold.hint(replace(position, centre_marks=(511,) * 81)).steps)
    candidates.apply(steps[0])
    again = ninefold.hint(replace(position, centre_marks=tuple(candidates.masks))).steps
    assert [step.known for step in again] == [True] + [False] * (len(steps) - 1)


def test_a_hint_never_takes_a_mark_as_true():
    position, steps = stuck()
    lucky = tuple(1 << digit - 1 for digit in solution_of(position.puzzle))
    again = ninefold.hint(replace(position, centre_marks=lucky)).steps
    assert [step._replace(known=False) for step in again] == list(steps)


def test_mistakes_come_before_any_hint():
    position, _ = stuck()
    cell, digit = wrong_candidate(position)
    marks = tuple(1 << digit - 1 if each == cell else 0 for each in range(81))
    for spoiled, kind in [
        (entered(position, (cell, digit)), "wrong"),
        (replace(position, centre_marks=marks), "marks"),
        (replace(position, removed=((cell, solution_of(position.puzzle)[cell]),)), "marks"),
    ]:
        hint = ninefold.hint(spoiled)
        assert (hint.steps, [(each.kind, each.cells) for each in hint.mistakes]) == ((), [(kind, (cell,))])


def test_a_flawed_puzzle_gets_a_reason_and_no_guess():
    solution = solution_of(oracle.sample("classic", 9, 2))
    two_ways = Puzzle(9, tuple(digit if digit > 2 else 0 for digit in solution))
    for puzzle in (two_ways, Puzzle(9, (0,) * 81), Puzzle(4, (0,) * 16)):
        assert ninefold.hint(puzzle).steps == ()
        assert "more than one solution" in ninefold.hint(puzzle).message
        assert not ninefold.explain(puzzle).solved
        assert ninefold.rate(puzzle) is None
    assert "no solution" in ninefold.hint(Puzzle(9, (1, 1) + (0,) * 79)).message


def test_an_unknown_technique_is_named():
    with pytest.raises(InputError, match=r"'x-wig'.*x-wing"):
        ninefold.hint(oracle.sample(), technique="x-wig")


@pytest.mark.parametrize("kind", KINDS)
def test_a_cell_is_explained_by_just_what_it_needs(kind):
    position = Position(oracle.sample(*kind))
    whole = ninefold.explain(position).steps
    [(cell, digit)] = whole[-1].place
    explanation = ninefold.explain(position, cell=cell)
    assert explanation.solved
    assert explanation.steps[-1].place == ((cell, digit),)
    assert all_proved(position, explanation.steps)
    assert len(explanation.steps) < len(whole)


@pytest.mark.parametrize("kind", KINDS)
def test_a_tidy_explanation_is_still_whole_and_proved(kind):
    position = Position(oracle.sample(*kind))
    steps = finish(coach.explain(DESK, position, tidy=True)).steps
    assert all_proved(position, steps)
    assert all(entered(position, *(each for step in steps for each in step.place)).digits)


def test_uniqueness_can_be_left_out():
    puzzles = (oracle.sample("classic", 9, seed) for seed in range(100))
    puzzle = next(
        each for each in puzzles if any(step.assumes_unique for step in ninefold.explain(each).steps)
    )
    explanation = ninefold.explain(puzzle, uniqueness=False)
    assert explanation.solved
    assert not any(step.assumes_unique for step in explanation.steps)


@pytest.mark.parametrize("kind", KINDS)
def test_a_wrong_digit_is_led_to_a_contradiction(kind):
    position = Position(oracle.sample(*kind))
    cell, digit = wrong_candidate(position)
    start, answer = finish(coach.why_wrong(DESK, entered(position, (cell, digit)), cell))
    if answer.steps:
        assert answer.steps[0].eliminate == ((cell, digit),)
        assert answer.steps[0].conclusion == f"{cell_name(kind[1], cell)} cannot be {digit}."
        assert oracle.proves(Candidates(start), answer.steps[0])
    else:
        assert "cage" in answer.message


def test_a_right_digit_is_not_refuted():
    position, steps = stuck()
    [(cell, digit)] = steps[-1].place
    _, answer = finish(coach.why_wrong(DESK, entered(position, (cell, digit)), cell))
    assert answer.steps == ()
    assert answer.message.startswith("Nothing is wrong")


def test_only_a_digit_that_can_be_deduced_now_is_forced():
    position = Position(ninefold.generate(seed=1))
    steps = ninefold.explain(position).steps
    forced = [finish(coach.is_forced(DESK, position, *step.place[0])) for step in steps]
    assert forced[0]
    assert not all(forced)
    [(cell, digit)] = steps[0].place
    assert not finish(coach.is_forced(DESK, position, cell, digit % 9 + 1))


def test_a_digit_behind_eliminations_is_forced_at_the_puzzles_level():
    position, steps = stuck()
    assert finish(coach.is_forced(DESK, position, *steps[-1].place[0]))


@corpus.needs_shared
@pytest.mark.parametrize("index", [0, -1])
def test_the_hardest_puzzles_are_explained_to_the_end(index):
    puzzle = corpus.puzzles("hardest.txt")[index]
    explanation = ninefold.explain(puzzle)
    assert explanation.solved
    largest = max(explanation.steps, key=lambda step: len(step.because))
    candidates = Candidates(Position(puzzle), unique=True)
    for step in explanation.steps[: explanation.steps.index(largest)]:
        candidates.apply(step)
    assert oracle.proves(candidates, largest)


def test_forgetting_between_games_frees_caches_and_changes_no_answer():
    desk, position = Desk(), Position(ninefold.generate("killer", 6, seed=1))
    before = finish(coach.explain(desk, position))
    layout = weakref.ref(desk.layout(position.puzzle))
    assert layout().remembered and combinations.cache_info().currsize
    memory.forget(desk)
    assert layout() is None and not combinations.cache_info().currsize
    assert finish(coach.explain(desk, position)) == before
