"""Daily puzzles, which no release may change."""

import datetime
import json
from zlib import crc32

import pytest

from ninefold import read
from ninefold.basics.digits import write_digits
from ninefold.basics.inputs import InputError
from ninefold.basics.work import finish
from ninefold.formats.link import read_link
from ninefold.generator.daily.calendar import daily_puzzle
from ninefold.generator.daily.killer_pool import KILLERS
from ninefold.generator.daily.pool import POOL
from ninefold.logic.rating.levels import LEVELS
from tests.support import oracle
from tests.support.engine import rate
from tests.support.positions import FIXTURES

PUBLISHED = json.loads((FIXTURES / "daily-v1.json").read_text())
PUBLISHED_KILLERS = json.loads((FIXTURES / "daily-killer-v1.json").read_text())
MONDAY = datetime.date(2027, 3, 1)


def killer_after(days):
    return daily_puzzle(str(MONDAY + datetime.timedelta(days)), "killer")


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
@pytest.mark.parametrize("level", ["easy", "killer"])
def test_a_date_that_does_not_exist_is_refused(date, level):
    with pytest.raises(InputError, match="is not a date"):
        daily_puzzle(date, level)


def test_published_days_keep_their_killers():
    for date, link in PUBLISHED_KILLERS["days"].items():
        assert daily_puzzle(date, "killer") == read_link(link).puzzle
    pool = " ".join("".join(lines.split()) for lines in KILLERS)
    assert crc32(pool.encode()) == PUBLISHED_KILLERS["pool_crc32"]


def test_killers_are_proper_and_grow_harder_through_the_week():
    # Fifteen days on is the next weekday, in another guise.
    week = [killer_after(15 * weekday) for weekday in range(7)]
    assert [finish(rate(puzzle)).level for puzzle in week] == ["easy"] * 2 + ["medium"] * 3 + ["hard"] * 2
    assert [len(oracle.solutions(puzzle)) for puzzle in week] == [1] * 7


def test_no_killer_returns_within_four_years():
    assert len({killer_after(7 * week) for week in range(208)}) == 208


@pytest.mark.filterwarnings("error")
def test_the_reader_passes_over_the_date_in_a_link_and_the_result_around_it():
    for daily in json.loads((FIXTURES / "daily-links-v1.json").read_text()):
        result = "Ninefold · Daily, 28 Feb 2027 · Hard\nSolved in 4:07 with 2 hints. 3-day streak.\n"
        for text in (daily["link"], f"{result}https://example.org/{daily['link']}"):
            [position] = read(text)
            assert position.puzzle == daily_puzzle(daily["date"], daily["name"])
