"""Every screen, on the smallest phones, upright and sideways."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.boards import BOARDS, button, follow, from_menu, press, status
from tests.browser.driving import call_engine, cell, enter, visit

SIZES = [(375, 667), (375, 553), (667, 320), (320, 568)]
CLIPPED_TEXT = Path(__file__).with_name("clipped-text.js").read_text(encoding="utf-8").rstrip(";\n")
CLASSIC, KILLER = BOARDS["classic"], BOARDS["killer"]


def main_screens(page):
    hint = page.get_by_role("region", name="Hint")
    yield "the board"
    enter(page, 0, 4)
    expect(status(page)).to_contain_text("twice")
    yield "a repeat"
    candidates = call_engine(page, "play.candidates", position=CLASSIC.puzzle)["candidates"]
    enter(page, 0, candidates[0].replace(CLASSIC.solution[0], "")[0])
    from_menu(page, "Check my digits")
    expect(status(page)).to_contain_text("is wrong")
    yield "a wrong digit"
    button(page, "Hint").click()
    expect(button(hint, "Why is it wrong?")).to_be_visible()
    yield "a hint about a wrong digit"
    button(hint, "Why is it wrong?").click()
    expect(button(hint, "Why is it wrong?")).to_have_count(0)
    yield "why it is wrong"
    enter(page, 0, "Delete")
    from_menu(page, "Fill in notes")
    expect(status(page)).to_contain_text("filled in")
    press(page, "v")
    yield "the marks to colour"
    press(page, "p")
    yield "a pause"
    press(page, "p")

    follow(page, "#p=12" + "." * 79)
    expect(status(page)).to_contain_text("more than one solution")
    yield "a long verdict"
    follow(page, BOARDS["sixteen"])
    yield "the largest grid"
    six = BOARDS["six"]
    follow(page, six.all_but(six.empty[0]))
    enter(page, six.empty[0], six.solution[six.empty[0]])
    expect(status(page)).to_contain_text("Solved")
    expect(page.get_by_role("region", name="Your win")).to_be_visible()
    yield "a win"
    button(page, "Today").click()
    expect(button(page, "Other days")).to_be_visible()
    yield "today's offers"
    button(page, "Other days").click()
    expect(page.get_by_role("table", name="Calendar")).to_be_visible()
    yield "the calendar"
    page.get_by_role("button", name="Medium").click()
    expect(page).to_have_title(re.compile("Daily"))
    yield "a daily puzzle"

    follow(page, KILLER)
    cell(page, max((cage["cells"] for cage in KILLER.puzzle["cages"]), key=len)[0]).click()
    expect(page.get_by_role("button", name="Strike out").first).to_be_visible()
    yield "a cage's combinations"
    button(page, "Hint").click()
    expect(button(hint, "Show why")).to_be_visible()
    yield "where to look"
    button(hint, "Show why").click()
    yield "a hint's reasoning"
    press(page, "Escape")


def dialogs(page):
    dialog = page.get_by_role("dialog").last
    openers = {
        "Share": lambda: button(page, "Share").click(),
        "Menu": lambda: button(page, "Menu").click(),
    }
    items = [
        "Walk through the solution",
        "Rules and rating",
        "New game",
        "My games",
        "Solve a puzzle from elsewhere",
    ]
    for name in [*openers, *items, "Set your own", "Print", "Learn", "Settings", "Keys"]:
        openers.get(name, lambda name=name: from_menu(page, name))()
        expect(dialog).to_be_visible()
        expect(dialog.get_by_role("progressbar")).to_have_count(0)
        yield name
        yield from within(dialog, name)
        button(dialog, "Close").first.click()


def within(dialog, name):
    if name == "My games":
        for view in ["Finished", "Statistics"]:
            dialog.get_by_role("radio", name=view).check()
            yield view
    elif name == "New game" and button(dialog, "More variants").count():
        button(dialog, "More variants").click()
        yield "every variant"
        dialog.page.set_viewport_size({"width": 320, "height": 568})
        names = [dialog.get_by_text(name, exact=True) for name in ("Classic", "Sudoku X", "Anti-knight")]
        assert len({round(name.bounding_box()["height"]) for name in names}) == 1
    elif name == "Solve a puzzle from elsewhere":
        dialog.get_by_role("textbox").fill("1 2 3\n4 5")
        button(dialog, "Open").click()
        expect(dialog.locator(".note").first).to_be_visible()
        yield "a failed import"
        button(dialog, "Type it in").click()
        expect(dialog).to_contain_text("No givens yet")
        yield "typing a puzzle in"
    elif name == "Set your own":
        enter_in(dialog, 0, "1")
        expect(dialog).to_contain_text("more than one solution", ignore_case=True)
        yield "the editor's advice"
    elif name == "Print":
        dialog.get_by_role("radio", name="New puzzles").check()
        expect(dialog.get_by_role("group", name="How many of each level")).to_be_visible()
        yield "printing a batch"
    elif name == "Learn":
        dialog.get_by_text("Triples and fish").click()
        dialog.get_by_role("button", name="X-Wing").first.click()
        expect(dialog.get_by_role("progressbar")).to_have_count(0)
        yield "a lesson"
        button(dialog, "Practise").click()
        expect(button(dialog, "Where?")).to_be_visible()
        yield "practice"


def enter_in(dialog, index, key):
    cell(dialog, index).click()
    press(dialog.page, key)


def test_no_text_is_clipped_on_a_small_phone(phone):
    visit(phone, CLASSIC.link)
    found = []
    for screens in [main_screens, dialogs]:
        for screen in screens(phone):
            for width, height in [*SIZES[1:], SIZES[0]]:
                phone.set_viewport_size({"width": width, "height": height})
                found += [f"{screen}, {width}x{height}: {fault}" for fault in phone.evaluate(CLIPPED_TEXT)]
    assert not found, "\n".join(found)

    # The test can fail: without its arrows, the longest sheet is cut.
    from_menu(phone, "Keys")
    phone.locator("dialog .more").evaluate("(arrow) => arrow.remove()")
    assert phone.evaluate(CLIPPED_TEXT)
