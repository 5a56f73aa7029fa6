"""Daily puzzles, which no release may change."""

import json
from zlib import crc32

import pytest

from ninefold.basics.digits import write_digits
from ninefold.basics.inputs import InputError
from ninefold.basics.work import finish
from ninefold.generator.daily.calendar import daily_puzzle
from ninefold.generator.daily.pool import POOL
from ninefold.logic.rating.levels import LEVELS
from tests.support import oracle
from tests.support.engine import rate
from tests.support.positions import FIXTURES

PUBLISHED = json.loads((FIXTURES / "daily-v1.json").read_text())


def test_published_days_keep_their_puzzles():
    for date, puzzles in PUBLISHED["days"].items():
        assert {level: write_digits(daily_puzzle(date, level).givens) for level in LEVELS} == puzzles


def test_the_pool_is_as_it_was_published():
    assert {level: crc32("".join(POOL[level].split()).encode()) for level in POOL} == PUBLISHED["pool_crc32"]


@pytest.mark.parametrize("level", LEVELS)
def test_a_daily_is_proper_symmetric_and_at_its_level(level):
    puzzle = daily_puzzle("2028-02-29", level)
    assert [bool(digit) for digit in puzzle.givens] == [bool(digit) for digit in reversed(puzzle.givens)]
    assert finish(rate(puzzle)).level == level
    assert len(oracle.solutions(puzzle)) == 1


def test_every_day_has_a_puzzle_of_its_own():
    dates = [
        f"{year}-{month:02}-{day:02}"
        for year in (2027, 2028)
        for month in range(1, 13)
        for day in range(1, 29)
    ]
    assert len({daily_puzzle(date, "hard") for date in dates}) == len(dates)


@pytest.mark.parametrize(
    "date", ["2027-02-29", "2100-02-29", "2027-13-01", "2027-04-31", "27-1-1", "today", ""]
)
def test_a_date_that_does_not_exist_is_refused(date):
    with pytest.raises(InputError, match="is not a date"):
        daily_puzzle(date, "easy")
