"""Learn: the rules, a lesson with its live example, practice, and the course's memory."""

import json

from playwright.sync_api import expect

from tests.browser.boards import BOARDS, FIXTURES, button, from_menu, visit_without_python
from tests.browser.driving import (
    assert_accessible,
    call_engine,
    digits,
    enter,
    visit,
    wait_for_engine,
    wait_until,
)
from tests.browser.stored import store_value, stored_value
from tests.browser.test_saving import FILL_STORAGE, restore
from tests.support import oracle

PROGRESS = "course.progress"
BACKUP = FIXTURES / "backup-course-1.json"

READ_GRID = """(cells) => cells.map((cell) => cell.getAttribute("aria-label").split(", ")[1])"""


def press(scope, name):
    scope.get_by_role("button", name=name).first.click()


def open_learn(page):
    if not page.get_by_role("button", name="Learn").is_visible():
        press(page, "Menu")
    press(page, "Learn")
    return page.locator("dialog.learn")


def choose(dialog, fold, topic):
    dialog.locator("details:not([open]) summary", has_text=fold).click()
    press(dialog.locator("details[open]"), topic)


def key(dialog, digit):
    return button(dialog.get_by_role("group", name="Keypad"), str(digit))


def next_digit(page, dialog):
    """The engine's next step on the practice grid, read as a screen reader would."""
    cells = dialog.get_by_role("gridcell")
    expect(cells).to_have_count(81)
    givens = "".join("." if held == "empty" else held for held in cells.evaluate_all(READ_GRID))
    [step] = call_engine(page, "hints.hint", position={"size": 9, "givens": givens})["steps"]
    return step["place"][0]


def test_reading_the_rules_and_a_lesson_then_practising_by_keyboard(page):
    dialog = open_learn(visit(page))
    assert_accessible(page)
    choose(dialog, "The rules", "Exactly one solution")
    expect(dialog.get_by_role("img")).to_have_count(3)
    assert_accessible(page)
    press(dialog, "Contents")
    expect(dialog.get_by_role("button", name="Exactly one solution")).to_be_focused()

    choose(dialog, "Chains", "AIC")
    expect(dialog.locator(".hint-candidate.struck").first).to_be_visible()
    whole = dialog.locator(".hint-arrow").count()
    press(dialog, "Next link")
    assert dialog.locator(".hint-arrow").count() < whole
    assert_accessible(page)

    press(dialog, "Contents")
    choose(dialog, "Singles", "Naked single")
    press(dialog, "Practise")
    cell, digit = next_digit(page, dialog)
    dialog.get_by_role("gridcell").first.focus()
    for key in ["ArrowDown"] * (cell // 9) + ["ArrowRight"] * (cell % 9):
        page.keyboard.press(key)
    page.keyboard.press(str(digit % 9 + 1))
    expect(dialog.locator(".note.warn")).to_contain_text("already has its")
    assert_accessible(page)
    page.keyboard.press(str(digit))
    expect(dialog.locator(".note.good")).to_contain_text(
        f"Right: r{cell // 9 + 1}c{cell % 9 + 1} is {digit}."
    )
    expect(dialog.locator(".hint-digit")).to_have_text(str(digit))


def test_a_hint_leads_to_its_lesson_and_practice_fits_a_phone(phone):
    press(visit(phone), "Hint")
    phone.get_by_role("region", name="Hint").locator(".primary").click()
    phone.get_by_role("region", name="Hint").get_by_role("button", name="single").or_(
        phone.get_by_role("region", name="Hint").get_by_role("button", name="Full house")
    ).first.click()
    dialog = phone.locator("dialog.learn")
    expect(dialog.locator(".hint-digit")).to_be_visible()
    press(dialog, "Practise")
    cell, digit = next_digit(phone, dialog)
    expect(dialog.get_by_role("grid")).to_be_in_viewport(ratio=1)
    expect(key(dialog, 9)).to_be_in_viewport(ratio=1)
    dialog.get_by_role("gridcell").nth(cell).tap()
    key(dialog, digit).tap()
    expect(dialog.locator(".note.good")).to_be_visible()

    press(dialog, "Another")
    cell, digit = next_digit(phone, dialog)
    key(dialog, digit).tap()
    held = dialog.get_by_role("gridcell").evaluate_all(READ_GRID)
    expect(dialog.locator(".shade-match")).to_have_count(held.count(str(digit)))
    press(dialog, "Clear")
    expect(dialog.locator(".shade-match")).to_have_count(0)
    press(dialog, "Where?")
    expect(dialog.locator(".hint-area")).to_be_visible()
    expect(dialog.locator(".hint-digit")).to_have_count(0)
    press(dialog, "Show me")
    expect(dialog.locator(".hint-digit")).to_be_visible()


def test_a_lesson_can_be_read_without_the_engine(page, host):
    host.faults["pyodide.asm.wasm"] = "missing"
    wait_for_engine(visit(page, engine=False), "failed")
    dialog = open_learn(page)
    choose(dialog, "Strong links", "Skyscraper")
    expect(dialog.get_by_text("two towers")).to_be_visible()
    host.mend()
    press(dialog, "Try again")
    expect(dialog.locator(".hint-candidate.struck").first).to_be_visible()


def find_one(page, dialog):
    """Digit first, as in play."""
    cell, digit = next_digit(page, dialog)
    page.keyboard.press(str(digit))
    dialog.get_by_role("gridcell").nth(cell).click()
    expect(dialog.locator(".note.good")).to_be_visible()


def test_a_lesson_is_finished_across_two_tabs_and_then_the_next_is_suggested(page):
    dialog = open_learn(visit(page))
    # A glance at a lesson does not skip its words. Back, which Android sends as Esc, returns to the contents.
    for back in [page.go_back, lambda: page.keyboard.press("Escape")]:
        press(dialog, "Next: Full house")
        expect(dialog).to_have_accessible_name("Full house")
        back()
        expect(dialog).to_have_accessible_name("Learn")
    press(dialog, "Next: Full house")
    press(dialog, "Practise")
    other = visit(page.context.new_page(), engine=False)
    choose(open_learn(other), "Wings", "XY-Wing")
    find_one(page, dialog)
    press(dialog, "Another")
    find_one(page, dialog)
    other.close()

    dialog = open_learn(visit(page))
    expect(dialog.get_by_text("You have 1 position left to practise.")).to_be_visible()
    press(dialog, "Next: Full house")
    find_one(page, dialog)
    press(dialog, "Puzzle")
    expect(dialog).to_have_count(0)
    givens = digits(page)
    [solution] = oracle.solutions({"size": 9, "box": [3, 3], "givens": givens})
    for cell in [cell for cell, given in enumerate(givens) if given == "."]:
        enter(page, cell, solution[cell])
    expect(page.get_by_role("button", name="Hidden single")).to_be_visible()
    work = stored_value(page, PROGRESS)["lessons"]
    assert (
        len(work["full-house"]["practised"]) == 3 and work["full-house"]["solved"] and work["xy-wing"]["read"]
    )


def test_progress_outlasts_full_storage_and_an_older_backup(page, host):
    visit_without_python(page, host, BOARDS["classic"].link)
    newer = {"hidden-single": {"read": [1800000000000], "practised": [1800000060000]}}
    store_value(page, PROGRESS, {"version": 1, "lessons": newer})
    page.evaluate(FILL_STORAGE + ";0")
    dialog = open_learn(page)
    choose(dialog, "Wings", "W-Wing")
    expect(dialog).to_contain_text("Your progress in the course could not be saved")
    press(dialog, "Close")

    page.evaluate("window.hasRoom = true")
    from_menu(page, "My games")
    restore(page, BACKUP, "Your progress in the course was added.")
    work, old = (
        stored_value(page, PROGRESS)["lessons"],
        json.loads(BACKUP.read_text())["values"][PROGRESS]["lessons"],
    )
    assert work["full-house"] == old["full-house"] and work["w-wing"]["read"]
    assert work["hidden-single"]["read"] == newer["hidden-single"]["read"]
    assert work["hidden-single"]["practised"] == old["hidden-single"]["practised"] + [1800000060000]
    press(page.get_by_role("dialog"), "Close")

    future = {"version": 2, "stars": 5}
    store_value(page, PROGRESS, future)
    choose(open_learn(page), "Uniqueness", "BUG")
    wait_until(page, "localStorage.getItem('ninefold.course.progress')")
    press(dialog, "Contents")
    expect(dialog.get_by_role("button", name="BUG")).to_contain_text("Read")
    assert_accessible(page)
    assert stored_value(page, PROGRESS) == future
