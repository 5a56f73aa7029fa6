"""What a win shows and offers, the next morning, and a daily's link."""

import json
import re
from datetime import datetime

from playwright.sync_api import expect

from ninefold.basics.digits import write_digits
from ninefold.generator.daily.calendar import daily_puzzle
from tests.browser.boards import BOARDS, FIXTURES, button, follow, from_menu, link_to, status
from tests.browser.driving import assert_accessible, cell, digits, enter, visit
from tests.browser.stored import store_games, stored_games
from tests.support import oracle

SIX = BOARDS["six"]
SAVE = json.loads((FIXTURES / "save-v1.json").read_text())
HARD, KILLER = json.loads((FIXTURES / "daily-links-v1.json").read_text())
SMALL = {"width": 320, "height": 568}


def expect_one_each_of_the_public_buttons(page):
    for name in ["Hint", "Undo", "Share"]:
        expect(page.get_by_role("button", name=name)).to_be_in_viewport()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_win_shows_how_it_went_and_leads_on(phone):
    phone.set_viewport_size(SMALL)
    visit(phone, SIX.link)
    enter(phone, SIX.empty[0], int(SIX.solution[SIX.empty[0]]) % 6 + 1)
    button(phone, "Hint").click()
    expect(phone.get_by_role("region", name="Hint")).to_contain_text("a mistake")
    button(phone, "Undo").click()
    expect(phone.get_by_role("region", name="Hint")).to_be_hidden()
    button(phone, "Hint").click()
    button(phone, "Show why").click()
    phone.keyboard.press("Escape")
    for index in SIX.empty:
        enter(phone, index, SIX.solution[index])
    win, dialog = phone.get_by_role("region", name="Your win"), phone.get_by_role("dialog")
    expect(win).to_contain_text(re.compile("First win.*2 hints.*1 day streak.*Hardest step"))
    expect(status(phone)).to_contain_text("Solved")
    expect(button(phone, "Erase")).to_be_hidden()
    expect_one_each_of_the_public_buttons(phone)
    expect(win.get_by_role("button", name="Next game")).to_be_in_viewport(ratio=1)
    assert_accessible(phone)

    phone.reload()
    expect(win).to_contain_text("2 hints")
    win.get_by_role("button", name="Hardest step Hidden single").click()
    expect(dialog).to_have_accessible_name("Hidden single")
    phone.keyboard.press("Escape")

    button(win, "Send result").click()
    message = dialog.get_by_role("textbox").input_value()
    assert re.fullmatch(
        rf"Ninefold · Classic 6.6 · Easy\nSolved in \S+ with 2 hints\.\n\S+{SIX.link}", message
    )
    assert_accessible(phone)
    phone.keyboard.press("Escape")

    button(win, "Replay").click()
    expect(dialog).to_contain_text(re.compile(r"Move (?!1 )\d+ of"))
    dialog.get_by_role("slider").press("Home")
    expect(dialog.locator(".entry")).to_have_count(0)
    dialog.get_by_role("slider").press("ArrowRight")
    expect(dialog.locator(".entry")).to_have_text([SIX.solution[SIX.empty[0]]])
    assert_accessible(phone)
    phone.keyboard.press("Escape")

    win.get_by_role("button", name="Next game").press("Enter")
    expect(win).to_have_count(0)
    expect(cell(phone, 0)).to_be_focused()
    assert len(digits(phone)) == 36
    assert digits(phone) not in (SIX.solution, SIX.puzzle["givens"])


def test_the_next_morning_offers_today_and_a_game_in_progress_resumes(phone):
    phone.set_viewport_size(SMALL)
    phone.clock.set_fixed_time(datetime(2027, 3, 1, 22))
    visit(phone, SIX.all_but())
    win, today = (phone.get_by_role("region", name=name) for name in ["Your win", "Today"])

    # A grid that arrives full is checked, and is no win.
    expect(phone.get_by_role("region", name="Your solution")).to_have_text(re.compile("^Hardest step"))
    expect(status(phone)).to_contain_text("every digit is right")
    expect(phone.get_by_role("grid")).to_have_attribute("data-solved", "true")
    expect(phone.get_by_role("timer")).to_be_hidden()
    follow(phone, SIX.all_but(SIX.empty[0]))
    enter(phone, SIX.empty[0], SIX.solution[SIX.empty[0]])
    expect(win).to_contain_text("Head start")
    assert sorted("cameFull" in game["meta"] for game in stored_games(phone).values()) == [False, True]
    store_games(phone, [SAVE])

    # A tab that was left open, and then a fresh visit.
    phone.clock.set_fixed_time(datetime(2027, 3, 2, 8))
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    button(today, "See your last result").click()
    expect(win).to_be_visible()
    visit(phone)
    for name in ["Today's puzzle: Easy", "Carry on", "Next lesson"]:
        expect(today.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
    expect_one_each_of_the_public_buttons(phone)
    assert_accessible(phone)
    button(today, "Today's puzzle: Easy").click()
    expect(today).to_have_count(0)
    assert digits(phone) == write_digits(daily_puzzle("2027-03-02", "easy").givens)

    button(phone, "Today").click()
    expect(button(phone, "Today's puzzle: Easy Begun")).to_be_visible()
    phone.get_by_role("button", name="Carry on").click()
    expect(cell(phone, 0)).to_have_attribute("data-digit", "6")
    visit(phone, engine=False)
    expect(cell(phone, 0)).to_have_attribute("data-digit", "6")
    expect(today).to_have_count(0)


def test_a_link_counts_as_a_daily_only_if_it_is_that_days_puzzle(page):
    page.clock.set_fixed_time(datetime(2027, 3, 1, 12))
    visit(page, HARD["link"], engine=False)
    page.reload()  # The date outlasts a reload that comes before Python has checked it.
    expect(page).to_have_title("Daily, 28 Feb 2027 · Ninefold")
    button(page, "Share").click()
    assert page.get_by_role("textbox", name="Link").input_value().endswith(HARD["link"])
    page.keyboard.press("Escape")

    from_menu(page, "Solve a puzzle from elsewhere")
    page.get_by_role("textbox").fill(f"Solved in 4:07.\nhttps://example.org/{KILLER['link']}")
    button(page, "Open").click()
    expect(page).to_have_title("Daily Killer, 28 Feb 2027 · Ninefold")

    for forged in [HARD["link"][:-2] + "27", f"{SIX.link}&daily=2027-02-28", f"{SIX.link}&daily=2027-13-45"]:
        follow(page, forged)
        expect(status(page)).to_contain_text("this is not that day's puzzle")

    killer = daily_puzzle(KILLER["date"], "killer")
    solution, last = oracle.solutions(killer)[0], killer.givens.index(0)
    entries = f"{solution[:last]}.{solution[last + 1 :]}"
    follow(page, link_to(killer.to_json() | {"entries": entries}) + "&daily=2027-02-28")
    expect(page).to_have_title("Daily Killer, 28 Feb 2027 · Ninefold")
    enter(page, last, solution[last])
    button(page, "Send result").click()
    assert page.get_by_role("textbox").input_value().endswith(KILLER["link"])
    page.keyboard.press("Escape")
    button(page, "Today").click()
    button(page, "Other days").click()
    button(page, "Previous month").click()
    expect(page.get_by_role("button", name=": solved")).to_have_accessible_name(
        re.compile("28 February 2027: solved killer")
    )
    dates = [game["meta"].get("daily") for game in stored_games(page).values()]
    assert sorted(dates, key=str) == ["2027-02-28"] * 3 + [None]
