"""When the page may offer to finish."""

import random

import pytest

import ninefold
from ninefold.basics.digits import write_digits
from ninefold.basics.work import finish
from ninefold.worker import play
from tests.support.engine import DESK


def offers(puzzle):
    """The reply to each position of a solve in random order, by how many cells are empty."""
    [solution] = ninefold.solve(puzzle).solutions
    empty = [cell for cell, given in enumerate(puzzle.givens) if not given]
    random.Random(1).shuffle(empty)
    entries, replies = [0] * len(solution), {}
    while empty:
        reply = finish(play.singles(DESK, puzzle.to_json() | {"entries": write_digits(entries)}))
        assert reply["place"] in ([], [[cell, solution[cell]] for cell in sorted(empty)])
        replies[len(empty)] = reply
        cell = empty.pop()
        entries[cell] = solution[cell]
    return replies


def test_a_puzzle_of_singles_waits_for_its_last_cells():
    replies = offers(ninefold.generate(level="easy", seed=1))
    assert all(reply["place"] for reply in replies.values())
    assert {left for left, reply in replies.items() if reply["due"]} == set(range(2, 10))


@pytest.mark.parametrize("wanted", [{"level": "hard"}, {"variant": "killer", "level": "medium"}])
def test_a_harder_puzzle_is_offered_once_singles_finish_it(wanted):
    replies = offers(ninefold.generate(seed=1, **wanted))
    due = {left for left, reply in replies.items() if reply["due"]}
    assert 9 < max(due) < max(replies)
    assert due == {left for left, reply in replies.items() if reply["place"]} - {1}


def test_no_wrong_digit_can_be_finished():
    puzzle = ninefold.generate(variant="killer", size=6, seed=1)
    [solution] = ninefold.solve(puzzle).solutions
    first, second, *rest = (cell for cell, given in enumerate(puzzle.givens) if not given)
    for wrong in rest:
        entries = list(solution)
        entries[first] = entries[second] = 0
        entries[wrong] = solution[wrong] % 6 + 1
        reply = finish(play.singles(DESK, puzzle.to_json() | {"entries": write_digits(entries)}))
        assert reply == {"place": [], "due": False}
