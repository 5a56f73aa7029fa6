"""New game, the stock behind it, and the daily puzzle."""

import re
import time
from datetime import datetime

from playwright.sync_api import expect

import ninefold
from ninefold.basics.digits import write_digits
from ninefold.formats.link import read_link
from ninefold.generator.daily.calendar import daily_puzzle
from sitebuild.stock import read_stock
from tests.browser.boards import from_menu
from tests.browser.driving import PATIENCE_SECONDS, assert_accessible, cell, digits, enter, visit, with_engine
from tests.browser.stored import stored_value
from tests.support import oracle

TAKE = """async (engine, [kind, count]) => {
  const stock = await import(new URL("stock.js", document.querySelector("script[type=module]").src));
  return Promise.all(Array.from({ length: count }, async () => (await stock.takeFromStock(kind)).puzzle));
}"""
NO_TOPPING_UP = """{
  const set = window.setTimeout;
  window.setTimeout = (run, ms, ...rest) => (ms === 5000 ? 0 : set(run, ms, ...rest));
}"""
RECORD_CALLS = """(engine) => {
  const call = engine.call.bind(engine);
  window.calls = [];
  engine.call = (method, ...rest) => {
    if (method.startsWith("generate")) calls.push(method);
    return call(method, ...rest);
  };
}"""


def take(page, variant, size, level, count):
    return with_engine(page, TAKE, [{"variant": variant, "size": size, "level": level}, count])


def open_picker(page):
    page.get_by_role("button", name="New game").first.click()
    return page.get_by_role("dialog", name="New game")


def test_a_new_game_of_any_kind_starts_while_python_is_still_loading(phone, host):
    host.faults["pyodide.asm.wasm"] = "stall"
    visit(phone, engine=False)
    picker = open_picker(phone)
    picker.get_by_role("radio", name="Expert").check()
    picker.get_by_role("radio", name=re.compile("4.4")).check()
    expect(picker.get_by_role("radio", name="Expert Cannot exist")).to_be_disabled()
    expect(picker.get_by_role("radio", name="Easy")).to_be_checked()
    assert_accessible(phone)

    picker.get_by_role("radio", name="Sudoku X").check()
    picker.get_by_role("radio", name=re.compile("^6.6")).check()
    expect(picker.get_by_role("radio", name="Expert Wings")).to_be_checked()
    picker.get_by_role("radio", name=re.compile("^6.6")).press("Enter")
    expect(picker).to_be_hidden()
    expect(phone.get_by_role("gridcell")).to_have_count(36)
    puzzle = {"size": 6, "box": [2, 3], "diagonals": True, "givens": digits(phone)}
    assert len(oracle.solutions(puzzle)) == 1

    expect(open_picker(phone).get_by_role("radio", name="Expert")).to_be_checked()
    picker.get_by_role("button", name="Solve a puzzle from elsewhere").click()
    expect(phone.get_by_role("dialog").get_by_role("textbox")).to_be_visible()


def test_a_variant_with_rules_waits_behind_more_and_a_win_offers_another(phone):
    visit(phone)
    picker = open_picker(phone)
    expect(picker.get_by_role("radio", name="Thermo")).to_be_hidden()
    picker.get_by_role("button", name="More variants").press("Enter")
    expect(picker.get_by_role("radio", name="Thermo")).to_be_focused()
    picker.get_by_role("radio", name="Kropki").check()
    picker.get_by_role("radio", name=re.compile("^6.6")).check()
    expect(picker).to_contain_text("At a black dot")
    expect(picker.get_by_role("radio", name="Master")).to_have_count(0)
    assert_accessible(phone)
    picker.get_by_role("button", name="Start").click()
    expect(phone.get_by_role("gridcell")).to_have_count(36)

    givens = digits(phone)
    stocked = (read_link(link).puzzle for link in read_stock()["kropki 6 easy"])
    [solution] = oracle.solutions(next(each for each in stocked if write_digits(each.givens) == givens))
    for index, digit in enumerate(solution):
        if givens[index] == ".":
            enter(phone, index, digit)
    phone.get_by_role("button", name="Next game Easy · Kropki 6").click()
    expect(phone.get_by_role("grid")).not_to_have_attribute("data-solved", "true")
    assert digits(phone) != givens
    expect(open_picker(phone).get_by_role("radio", name="Kropki")).to_be_checked()
    phone.keyboard.press("Escape")
    from_menu(phone, "My games")
    phone.get_by_role("radio", name="Statistics").check()
    expect(phone.get_by_role("dialog")).to_contain_text("Kropki 6")


def test_no_puzzle_comes_twice_even_past_the_end_of_the_stock_and_a_reload(page):
    # Without the timer for topping up, the stock stays dry however slow the machine is.
    page.add_init_script(NO_TOPPING_UP)
    visit(page)
    count = len(read_stock()["classic 6 hard"])
    puzzles = take(page, "classic", 6, "hard", count - 1)
    visit(page)
    puzzles += take(page, "classic", 6, "hard", 4)
    assert len({puzzle["givens"] for puzzle in puzzles}) == count + 3
    assert all(ninefold.rate(puzzle["givens"]).level == "hard" for puzzle in puzzles[-4:])

    picker = open_picker(page)
    picker.get_by_role("radio", name=re.compile("^6.6")).check()
    picker.get_by_role("radio", name="Hard").check()
    picker.get_by_role("button", name="Start").click()
    expect(page.get_by_role("status")).to_contain_text("an earlier one in disguise")
    assert digits(page) not in {puzzle["givens"] for puzzle in puzzles}


def test_the_worker_replaces_what_was_taken_and_then_rests(page):
    page.clock.install()
    visit(page)
    with_engine(page, RECORD_CALLS)
    shipped = take(page, "killer", 6, "easy", len(read_stock()["killer 6 easy"]))
    page.clock.fast_forward(5000)
    deadline = time.monotonic() + PATIENCE_SECONDS
    while len((stored_value(page, "cache.stock") or {}).get("killer 6 easy", [])) != 3:
        assert time.monotonic() < deadline
        page.wait_for_timeout(25)
    page.clock.fast_forward(5000)

    fresh = take(page, "killer", 6, "easy", 3)
    assert not any(puzzle in shipped for puzzle in fresh)
    assert page.evaluate("calls") == ["generate.make"] * 3


def test_the_daily_puzzle_is_the_published_one_and_the_calendar_shows_it_solved(page):
    page.clock.set_fixed_time(datetime(2027, 3, 1, 12))
    visit(page)
    from_menu(page, "Daily puzzle")
    dialog = page.get_by_role("dialog", name="Daily puzzle")
    expect(dialog.get_by_role("button", name="Tuesday, 2 March 2027")).to_be_disabled()
    dialog.locator("[aria-current=date]").press("ArrowLeft")
    expect(dialog.get_by_role("button", name="28 February 2027")).to_be_focused()
    dialog.get_by_role("button", name="Easy").click()
    expect(dialog).to_be_hidden()
    puzzle = daily_puzzle("2027-02-28", "easy")
    assert digits(page) == write_digits(puzzle.givens)
    expect(page).to_have_title("Daily, 28 Feb 2027 · Ninefold")
    page.get_by_role("button", name="Daily, 28 Feb 2027").click()
    expect(page.get_by_role("dialog", name="Daily, 28 Feb 2027")).to_be_visible()
    page.keyboard.press("Escape")

    cell(page, 0).click()
    for index, digit in enumerate(oracle.solutions(puzzle)[0]):
        if not puzzle.givens[index]:
            page.keyboard.press(digit)
        page.keyboard.press("ArrowRight")
        if index % 9 == 8:
            page.keyboard.press("ArrowDown")
    expect(page.get_by_role("grid")).to_have_attribute("data-solved", "true")

    from_menu(page, "Daily puzzle")
    expect(dialog.get_by_role("button", name="Solved")).to_have_count(0)
    dialog.get_by_role("button", name="Previous month").click()
    dialog.get_by_role("button", name="28 February 2027: solved easy").click()
    expect(dialog.get_by_role("button", name="Easy Solved in")).to_be_visible()
    assert_accessible(page)
