"""The keyboard and the mouse, before Python has started. The board begins with five empty cells and a 4."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.boards import (
    BOARDS,
    button,
    cells_where,
    centre_of,
    follow,
    from_menu,
    label,
    press,
    selected,
    shown,
    status,
    switch,
    visit_without_python,
)
from tests.browser.driving import cell, digits, enter, wait_until

CLASSIC = BOARDS["classic"]


@pytest.fixture
def page(page, host):
    return visit_without_python(page, host, CLASSIC.link)


def send_key(page, **details):
    page.evaluate(
        "(details) => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', details))",
        {"bubbles": True, **details},
    )


def mode(page):
    return page.locator("#modes [aria-pressed=true]").text_content()


def test_digits_marks_and_colours_are_layers(page):
    assert page.locator("html").get_attribute("data-engine") == "loading"
    assert digits(page) == CLASSIC.puzzle["givens"]
    cell(page, 0).click()
    press(
        page,
        "Shift+Digit3",
        "Shift+Digit1",
        "Control+Digit8",
        "Meta+Digit2",
        "Control+Shift+Digit1",
        "Control+Shift+Digit4",
    )
    assert (
        label(page, 0) == "Row 1, column 1: empty, centre marks 2 8, corner marks 1 3, coloured red and green"
    )
    press(page, "5", "5")
    assert shown(page, 0) == ("", "28", "13")
    press(page, "Control+z")
    assert shown(page, 0) == ("5", "", "")
    for left in [("", "28", "13"), ("", "", "13"), ("", "", "")]:
        press(page, "Delete")
        assert shown(page, 0) == left
        assert "coloured" in label(page, 0)
    press(page, "Backspace")
    assert label(page, 0) == "Row 1, column 1: empty"
    press(page, *["Control+z"] * 4, "Control+y", "Control+Shift+Z")
    assert shown(page, 0) == ("", "", "13")

    press(page, "t", "t", "6")
    assert "corner marks 1 3 (blue)" in label(page, 0)
    button(page, "Mark 1").click()
    button(page, "2, orange").click()
    assert "corner marks 1 (orange) 3 (blue)" in label(page, 0)

    press(page, "z")
    enter(page, 5, 9)
    expect(status(page)).to_contain_text("The 4 in r1c6 is a given")
    assert digits(page) == CLASSIC.puzzle["givens"]
    assert cells_where(page, "[aria-readonly=true]") == [
        index for index in range(81) if index not in CLASSIC.empty
    ]


def test_modes_and_the_traps_of_real_keyboards(page):
    cell(page, 0).click()
    for key, name in zip([*"xcvz", *["Space"] * 4], ["Corner", "Centre", "Colour", "Digit"] * 2, strict=True):
        press(page, key)
        assert mode(page) == name
    page.keyboard.down("Shift")
    assert mode(page) == "Corner"
    button(page, "7").click()
    page.keyboard.up("Shift")
    assert (mode(page), shown(page, 0)) == ("Digit", ("", "", "7"))

    # Windows reports Shift with the number pad's 2 as Shift let go, then Down.
    send_key(page, key="ArrowDown", code="Numpad2", modifierNumLock=True)
    assert (selected(page), shown(page, 0)) == ([0], ("", "", "27"))
    send_key(page, key="&", code="Digit1")  # A French keyboard.
    send_key(page, key="1", code="Digit1", repeat=True)
    assert shown(page, 0)[0] == "1"
    send_key(page, key="z", code="KeyW", ctrlKey=True)
    assert shown(page, 0)[0] == ""

    sixteen = BOARDS["sixteen"]
    follow(page, sixteen)
    first = sixteen.empty[0]
    for letter in "acdg":
        enter(page, first, letter)
        assert (shown(page, first)[0], selected(page), mode(page)) == (letter.upper(), [first], "Digit")
    press(page, "Delete", "Shift+KeyB", "Control+b", "n", "a", "Control+a")
    assert (shown(page, first), len(selected(page))) == (("", "AB", "B"), 256)
    press(page, "Escape")
    expect(page.locator("#legend")).to_contain_text("G = 16")


def test_selecting(page):
    press(page, "ArrowDown")
    for key, index in [("ArrowLeft", 8), ("w", 80), ("d", 72), ("s", 0), ("End", 8), ("a", 7), ("Home", 0)]:
        press(page, key)
        assert selected(page) == [index]
        expect(cell(page, index)).to_be_focused()
    press(page, "Control+Digit6", "Shift+ArrowRight", "Control+ArrowRight", "Control+Digit6")
    assert selected(page) == cells_where(page, "[data-centre='6']") == [0, 1, 2]
    cell(page, 1).click(modifiers=["Shift"])
    cell(page, 4).click(modifiers=["Control"])
    assert selected(page) == [0, 2, 4]
    cell(page, 0).dblclick()
    press(page, "Control+Digit6")
    assert (selected(page), cells_where(page, "[data-centre='6']")) == ([0, 1, 2], [])
    press(page, "Escape", "Control+z")
    assert selected(page) == []

    # A diagonal drag that is a little off the true line.
    start, end = centre_of(page, 0), centre_of(page, 30)
    page.mouse.move(start["x"] + 8, start["y"])
    page.mouse.down()
    page.mouse.move(end["x"] + 8, end["y"], steps=2)
    page.mouse.up()
    assert selected(page) == [0, 10, 20, 30]
    cell(page, 5).dblclick()
    assert selected(page) == cells_where(page, "[data-digit='4']")


def test_checkpoint_restart_and_pause(page):
    switch(page, "Corner marks and colours")
    enter(page, 0, 1)
    from_menu(page, "Set a checkpoint")
    enter(page, 0, 2)
    enter(page, 1, 3)
    button(page, "Menu").click()
    for item in ["Set a checkpoint", "Back to the checkpoint", "Restart"]:
        expect(button(page, item)).to_have_accessible_description(re.compile("Replaces|Takes back|Clears"))
    button(page, "Set a checkpoint").click()
    expect(status(page)).to_contain_text("Checkpoint moved")
    button(page, "Keep the old one").click()
    from_menu(page, "Back to the checkpoint")
    assert digits(page)[:2] == "1."
    from_menu(page, "Restart")
    assert digits(page) == CLASSIC.puzzle["givens"]
    press(page, "Control+z", "Control+z")
    assert digits(page)[:2] == "23"

    timer = page.locator("[role=timer]")
    expect(timer).not_to_have_text("0:00")
    page.get_by_role("button", name="Pause").click()
    expect(page.get_by_role("grid")).to_be_hidden()
    press(page, "9")
    for name in ["9", "Erase", "Undo", "Corner", "Check", "Hint"]:
        button(page, name).click()
    from_menu(page, "Restart")
    expect(status(page)).to_have_text("The game is paused. Resume it first.")
    expect(page.get_by_role("grid")).to_be_hidden()
    assert mode(page) == "Digit"
    stopped = timer.inner_text()
    page.reload()
    assert wait_until(page, "document.querySelector('[role=timer]')?.textContent") >= stopped
    assert digits(page)[:2] == "23"

    set_visibility = """(state) => {
      Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.evaluate(set_visibility, "hidden")
    expect(button(page, "Resume")).to_be_visible()
    expect(page.get_by_role("grid")).to_be_hidden()
    page.evaluate(set_visibility, "visible")
    expect(page.get_by_role("grid")).to_be_visible()

    switch(page, "Show the timer", "Count what remains", "Letter shortcuts")
    expect(timer).to_be_hidden()
    enter(page, 0, "x")
    assert (mode(page), button(page, "1").inner_text()) == ("Digit", "1")
