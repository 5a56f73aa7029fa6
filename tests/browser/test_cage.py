"""The strip that lists a cage's combinations and a selection's total."""

from playwright.sync_api import expect

from ninefold.formats.link import write_link
from ninefold.model.puzzle import Position, Puzzle
from ninefold.rules import Cage
from tests.browser.driving import assert_accessible, cell, enter, visit, wait_for_engine

CAGES = (Cage(10, (0, 1)), Cage(15, (2, 3, 4)), Cage(12, (5, 6)), Cage(None, (9, 10)))
LINK = write_link(Position(Puzzle(9, (0,) * 81, cages=CAGES)))


def strip_of(page):
    return page.get_by_role("group", name="Cage combinations")


def select(page, first, *others):
    cell(page, first).click()
    for index in others:
        cell(page, index).click(modifiers=["Control"])


def test_combinations_follow_the_board_and_strikes_are_saved(page):
    strip = strip_of(visit(page, LINK))
    chips, struck = strip.get_by_role("button"), strip.get_by_role("button", pressed=True)
    select(page, 0)
    expect(chips).to_have_text(["19", "28", "37", "46"])
    chips.nth(1).click()
    expect(struck).to_have_text(["28"])
    expect(cell(page, 0)).to_be_focused()
    chips.nth(3).press("Space")
    expect(struck).to_have_text(["28", "46"])
    chips.nth(3).press("Enter")
    expect(struck).to_have_text(["28"])
    assert_accessible(page)

    select(page, 5, 6, 0, 1)
    expect(strip).to_contain_text("Total 22")
    select(page, 7, 8)
    expect(strip).to_contain_text("Total 8 rule of 45")
    select(page, 0, 2)
    expect(strip).to_contain_text("not known")
    select(page, 9)
    expect(strip).to_contain_text("This cage has no sum.")
    enter(page, 1, 5)
    expect(strip).to_contain_text("Nothing fits")
    page.keyboard.press("Delete")
    enter(page, 8, 9)

    page.reload()
    wait_for_engine(page)
    select(page, 1)
    expect(chips).to_have_text(["28", "37", "46"])
    expect(struck).to_have_text(["28"])


def test_a_long_list_scrolls_on_a_phone_without_moving_the_board(phone):
    strip = strip_of(visit(phone, LINK))
    board = phone.get_by_role("grid").bounding_box()
    cell(phone, 2).tap()
    last = strip.get_by_role("button", name="456")
    last.tap()
    expect(last).to_have_attribute("aria-pressed", "true")
    assert min(last.bounding_box()[side] for side in ("width", "height")) >= 44
    assert phone.get_by_role("grid").bounding_box() == board
    assert phone.evaluate("document.documentElement.scrollWidth") == 375
