"""Games played with Python as the referee."""

import re

from playwright.sync_api import expect

import ninefold
from ninefold.formats.link import write_link
from tests.browser.boards import (
    BOARDS,
    button,
    cells_where,
    follow,
    from_menu,
    label,
    link_to,
    press,
    shown,
    status,
    switch,
    visit_without_python,
)
from tests.browser.driving import assert_accessible, call_engine, cell, digits, enter, visit, wait_until
from tests.browser.stored import stored_games

CLASSIC = BOARDS["classic"]
MARKED = "[aria-invalid=true]"


def wait_for_rules(page):
    """Python answers in order, so the board has its answers once a later question has one."""
    call_engine(page, "play.layout", puzzle=BOARDS["six"].puzzle)


def expect_marked(page, cells):
    expect(page.locator(MARKED)).to_have_count(len(cells))
    assert cells_where(page, MARKED) == cells


def expect_win(page):
    expect(page.get_by_role("grid")).to_have_attribute("data-solved", "true")
    expect(status(page)).to_contain_text("Solved")


def test_a_first_visit_can_be_played_to_the_end_by_keyboard(page):
    visit(page)
    expect(page.get_by_role("dialog")).to_have_count(0)
    for name in ["Hint", "Undo", "Share"]:
        expect(page.get_by_role("button", name=name)).to_be_visible()
    givens = digits(page)
    [solution] = call_engine(page, "play.verdict", puzzle={"size": 9, "givens": givens})["solutions"]
    while not page.evaluate("document.activeElement.role === 'gridcell'"):
        press(page, "Tab")
    press(page, "r")
    expect(status(page)).to_contain_text("Row 1: " + ", ".join(givens[:9]).replace(".", "empty"))
    for index, digit in enumerate(solution):
        press(page, *[digit] * (givens[index] == "."), *["ArrowDown"] * (index % 9 == 8), "ArrowRight")
    expect_win(page)
    assert_accessible(page)
    from_menu(page, "Restart")
    assert digits(page) == givens
    from_menu(page, "My games")
    page.get_by_role("radio", name="Finished").check()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(1)


def test_mistakes_and_aids(page):
    visit(page, CLASSIC.link)
    wait_for_rules(page)
    enter(page, 1, "Control+Digit4")
    enter(page, 0, 4)
    expect(status(page)).to_contain_text("4 appears twice in row 1")
    assert {0, 5} <= set(cells_where(page, MARKED))
    assert "Mistake: 4 appears twice" in label(page, 0)
    assert page.locator(".mistake-flag").count() == page.locator(MARKED).count()
    assert_accessible(page)
    enter(page, 80, "Control+Shift+Digit1")
    expect(status(page)).to_be_empty()
    cell(page, 5).click()
    expect(status(page)).to_contain_text("4 appears twice in row 1")
    enter(page, 0, "Delete")
    expect_marked(page, [])
    assert shown(page, 1) == ("", "4", "")

    candidates = call_engine(page, "play.candidates", position=CLASSIC.puzzle)["candidates"]
    wrong = candidates[0].replace(CLASSIC.solution[0], "")[0]
    enter(page, 0, wrong)
    wait_for_rules(page)
    expect_marked(page, [])
    from_menu(page, "Check my digits")
    expect_marked(page, [0])
    press(page, CLASSIC.solution[0])
    expect_marked(page, [])
    from_menu(page, "Check my digits")
    expect(status(page)).to_contain_text("No mistakes")
    switch(page, "Show wrong digits at once")
    enter(page, 0, wrong)
    expect_marked(page, [0])
    press(page, "Delete")

    switch(page, "Show wrong digits at once", "Keep candidates up to date")
    expect(cell(page, 1)).to_have_attribute("data-centre", candidates[1])
    common = next(digit for digit in candidates[0] if digit in candidates[1])
    enter(page, 0, common)
    expect(cell(page, 1)).to_have_attribute("data-centre", candidates[1].replace(common, ""))
    press(page, "Delete")
    expect(cell(page, 1)).to_have_attribute("data-centre", candidates[1])
    switch(page, "Keep candidates up to date")
    assert shown(page, 1)[1] == "4"
    from_menu(page, "Fill in notes")
    expect(cell(page, 1)).to_have_attribute("data-centre", candidates[1])

    cell(page, 5).click()
    expect(page.locator(".shade-match")).to_have_count(digits(page).count("4"))
    expect(page.locator(".shade-house")).to_have_count(20)
    expect(page.locator("text.lit")).to_have_count(sum("4" in marks for marks in candidates))
    switch(page, "Highlight the chosen digit", "Highlight the chosen cell", "No-guess mode")
    expect(page.locator(".shade-match, .shade-house, .lit")).to_have_count(0)

    enter(page, 0, wrong)
    expect(status(page)).to_contain_text("was not forced yet")
    assert label(page, 0).endswith("not forced yet")
    expect_marked(page, [])
    enter(page, 0, 4)
    expect(status(page)).to_contain_text("4 appears twice in row 1")
    switch(page, "Mark repeats")
    expect(cell(page, 0)).to_have_attribute("aria-label", re.compile("not forced yet$"))
    expect(status(page)).not_to_contain_text("right or wrong")
    enter(page, 1, 4)
    expect(status(page)).to_have_text("The 4 in r1c2 was not forced.")

    page.get_by_role("button", name="Rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("every row, column and 3x3 box")
    expect(button(page, "Hidden single")).to_be_visible()
    assert_accessible(page)


def test_every_variant_is_drawn_and_can_be_won(page):
    visit(page)
    for name, board in BOARDS.items():
        last = board.empty[-1]
        follow(page, board.all_but(last))
        expect(page.get_by_role("gridcell")).to_have_count(len(board.solution))
        expect(page.locator("#stage .sum")).to_have_count(len(board.puzzle.get("cages", [])))
        expect(page.locator("#stage .diagonals")).to_have_count(int(name == "x"))
        assert ("cage of" in label(page, last)) == (name == "killer")
        cell(page, last).click()
        button(page, board.solution[last]).click()
        expect_win(page)

    # Full grids that are right by the classic rules alone.
    full = {"size": 9, "givens": "." * 81, "entries": CLASSIC.solution}
    follow(page, link_to(full | {"diagonals": True}))
    wait_until(page, "document.querySelector('[aria-label*=Mistake][aria-label*=diagonal]') !== null")
    expect(page.locator("[data-solved]")).to_have_count(0)
    twin = CLASSIC.solution.index(CLASSIC.solution[0], 1)
    cage = {"sum": None, "cells": [0, twin]}
    follow(page, link_to(full | {"cages": [cage]}))
    expect_marked(page, [0, twin])
    assert f"Mistake: {CLASSIC.solution[0]} appears twice in the cage" in label(page, 0)
    expect(page.locator("[data-solved]")).to_have_count(0)


def test_links_keep_the_game_in_hand_and_say_what_is_wrong(page):
    visit(page, CLASSIC.link)
    enter(page, 0, 1)
    follow(page, BOARDS["six"])
    follow(page, CLASSIC)
    assert digits(page)[0] == "1"
    page.evaluate("location.hash = '#p=123'")
    expect(status(page)).to_contain_text("81")
    assert digits(page)[0] == "1"
    button(page, "Dismiss").press("Enter")
    expect(cell(page, 0)).to_be_focused()

    follow(page, "#p=55" + "." * 79)
    expect(status(page)).to_contain_text("no solution")
    expect_marked(page, [0, 1])
    button(page, "Mend it").click()
    expect(page.get_by_role("dialog").get_by_role("grid")).to_be_visible()
    press(page, "Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)

    # With its ones and twos left out, a grid can be finished with them either way round.
    givens = CLASSIC.solution.replace("1", ".").replace("2", ".")
    follow(page, "#p=" + givens)
    expect(status(page)).to_contain_text("more than one solution")
    assert page.locator(".shade-open").count() >= 4
    for index, symbol in enumerate(CLASSIC.solution):
        if symbol in "12":
            enter(page, index, 3 - int(symbol))
    expect_win(page)


def test_a_won_grid_and_its_time_never_change(page):
    last = CLASSIC.empty[-1]
    visit(page, CLASSIC.all_but(last))
    expect(page.get_by_role("timer")).not_to_have_text("0:00")
    from_menu(page, "Set a checkpoint")
    from_menu(page, "Restart")
    press(page, "Control+z")
    button(page, CLASSIC.solution[last]).click()
    cell(page, last).click()
    expect_win(page)
    time = page.get_by_role("timer").inner_text()

    for name in ["1", "Erase"]:
        expect(button(page, name)).to_be_hidden()
    cell(page, 1).click()
    press(page, "2", "Delete", "Control+Shift+Digit3", "Control+z", "Control+z", "Control+y")
    button(page, "Undo").click()
    expect(status(page)).to_contain_text("stays as you won it")
    button(page, "Menu").click()
    expect(button(page, "Back to the checkpoint")).to_have_count(0)
    page.add_init_script("navigator.storage.persisted = async () => false")
    page.reload()
    expect_win(page)
    assert (digits(page), page.get_by_role("timer").inner_text()) == (CLASSIC.solution, time)
    assert cells_where(page, "[data-colours='3']") == []
    [record] = stored_games(page).values()
    assert record["entries"] == record["won"]

    # The warning about storage waits until the win has left the screen.
    button(page, "Undo").click()
    expect(status(page)).not_to_contain_text("may delete")
    button(page, "Play again").click()
    expect(status(page)).to_contain_text("may delete")
    expect(status(page)).to_contain_text("Your win is kept")
    assert digits(page) == CLASSIC.puzzle["givens"]


def test_what_is_done_while_python_loads_is_finished_when_it_has(page, host):
    visit_without_python(page, host, CLASSIC.link)
    digit = CLASSIC.solution[0]
    enter(page, 1, f"Shift+Digit{digit}")
    enter(page, 0, digit)
    page.reload()
    enter(page, 2, "Control+Digit7")
    button(page, "Menu").click()
    expect(button(page, "Fill in notes")).to_have_accessible_description("Replaces your marks in 1 cell")
    button(page, "Fill in notes").click()
    enter(page, 3, CLASSIC.solution[3])
    assert shown(page, 1) == ("", "", digit)
    host.mend()
    expect(status(page)).to_contain_text("Notes filled in")
    assert shown(page, 1)[1] and not shown(page, 1)[2]
    press(page, *["Control+z"] * 3)
    assert (shown(page, 0)[0], shown(page, 1)) == (digit, ("", "", ""))
    press(page, "Control+z")
    assert (shown(page, 0)[0], shown(page, 1)) == ("", ("", "", digit))


# Holds back each call that needs the verdict, as a slow search would, and lists those not cancelled.
SLOW_VERDICT = """{
  const post = Worker.prototype.postMessage;
  window.waiting = new Map();
  Worker.prototype.postMessage = function (message) {
    const [method] = message.request?.match(/play.verdict|play.check|hints.\\w+/) ?? [];
    waiting.delete(message.cancel);
    if (method && !window.verdictsPass) waiting.set(message.id, method);
    else post.call(this, message);
  };
}"""


def test_cancel_stops_a_slow_verdict_whoever_waits_for_it(page):
    def cancel_with(*methods):
        wait_until(page, "(all) => all.every((method) => [...waiting.values()].includes(method))", methods)
        button(status(page), "Cancel").click()
        expect(status(page)).to_contain_text("not known yet")
        expect(status(page)).not_to_contain_text("Checking")
        wait_for_rules(page)
        assert page.evaluate("[...waiting.values()]") == []

    page.add_init_script(SLOW_VERDICT)
    visit(page, CLASSIC.link)
    expect(status(page)).to_contain_text("Checking that this puzzle has one solution")
    switch(page, "Show wrong digits at once", "No-guess mode", "Corner marks and colours")
    enter(page, 0, 4)
    expect(cell(page, 5)).to_have_attribute("aria-invalid", "true")
    for name in ["Check", "Hint"]:
        button(page, name).click()
    cancel_with("play.verdict", "play.check", "hints.hint", "hints.forced")
    expect(button(page, "Find out")).to_be_focused()

    # A digit does not take up the search again. Check and Hint do, in plain sight.
    enter(page, 1, 4)
    expect(cell(page, 1)).to_have_attribute("aria-invalid", "true")
    wait_for_rules(page)
    assert page.evaluate("waiting.size") == 0
    for name, method in [("Check", "play.check"), ("Hint", "hints.hint")]:
        button(page, name).click()
        cancel_with("play.verdict", method)
    page.evaluate("window.verdictsPass = true")
    button(page, "Find out").click()
    expect(status(page)).not_to_contain_text("one solution")


def test_a_link_that_changes_a_given_says_so(page):
    puzzle = ninefold.generate(seed=1)
    index, given = next((index, given) for index, given in enumerate(puzzle.givens) if given)
    entries = [given % 9 + 1 if each == index else 0 for each in range(81)]
    visit(page, write_link(ninefold.Position(puzzle, entries)), engine=False)
    expect(page.get_by_role("status")).to_contain_text(f"entered at r1c{index + 1} is left out")
    expect(cell(page, index)).to_have_attribute("data-digit", str(given))
