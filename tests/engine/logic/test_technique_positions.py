"""The named techniques against published positions and ratings."""

from collections import defaultdict

from ninefold.basics.work import finish
from ninefold.logic.candidates import Candidates
from ninefold.logic.ladder import HINT_RUNGS, next_proved
from ninefold.model.puzzle import Position
from tests.bench.techniques import cases, judge
from tests.support import corpus
from tests.support.engine import rate

pytestmark = corpus.needs_shared


def test_known_steps_are_found_and_none_is_unsound():
    results = [judge(case) for case in cases() if not case.variant]
    assert sum(found for found, _ in results) >= 0.99 * len(results) > 0
    assert not any(unsound for _, unsound in results)


def test_every_rating_below_the_chains_matches_the_scale():
    by_rating = defaultdict(list)
    for puzzle, rating in corpus.rated():
        by_rating[rating].append(puzzle)
    sample = [(puzzle, rating) for rating in by_rating if rating < 6.5 for puzzle in by_rating[rating][:4]]
    exact = sum(finish(rate(puzzle)).rating == rating for puzzle, rating in sample)
    assert exact >= 0.98 * len(sample)


def test_loki_turns_on_the_tridagon():
    candidates = Candidates(Position(corpus.puzzles("hardest.txt")[-1]), unique=True)
    while (step := finish(next_proved(candidates, HINT_RUNGS))[1]).rating < 7.4:
        candidates.apply(step)
    assert (step.technique, len(step.because), len(step.place)) == ("tridagon", 12, 1)
