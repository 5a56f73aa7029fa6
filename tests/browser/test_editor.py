"""The editor, as a player with a newspaper and as a setter would use it."""

import json

from playwright.sync_api import expect

from ninefold.basics.digits import write_digits
from ninefold.basics.words import a_digit
from ninefold.basics.work import finish
from tests.browser.boards import FIXTURES, from_menu, shown, status, visit_without_python
from tests.browser.driving import assert_accessible, digits, enter, visit
from tests.browser.stored import store_value, stored_drafts, stored_games
from tests.support import grids, oracle
from tests.support.engine import find_solutions

MISTYPED = ".6.1.4.5...83.56..2.......18..4.7..6..6...3..7..9.1..45.......2..72.64...4.5.8.7."


class Editor:
    def __init__(self, page, way_in=("Menu", "Set your own")):
        self.page = page
        for name in way_in:
            page.get_by_role("button", name=name).click()
        self.dialog = page.get_by_role("dialog", name="Puzzle editor")
        self.verdict = self.dialog.get_by_role("region", name="Verdict")
        self.cells = self.dialog.get_by_role("gridcell")
        expect(self.dialog.locator("[role=gridcell]:focus")).to_have_count(1)

    def button(self, name):
        return self.dialog.get_by_role("button", name=name, exact=True)

    def says(self, text):
        expect(self.verdict).to_contain_text(text)

    def givens(self):
        return self.cells.evaluate_all("cells => cells.map((cell) => cell.dataset.digit || '.').join('')")

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def drag(self, *cells):
        for index, cell in enumerate(cells):
            box = self.cells.nth(cell).bounding_box()
            self.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            if index == 0:
                self.page.mouse.down()
        self.page.mouse.up()

    def paste(self, text):
        self.cells.first.evaluate(
            """(cell, text) => {
              const clipboardData = new DataTransfer();
              clipboardData.setData("text/plain", text);
              const options = {clipboardData, bubbles: true, cancelable: true};
              cell.dispatchEvent(new ClipboardEvent("paste", options));
            }""",
            text,
        )

    def draft(self):
        """The list of drafts opens only once all is saved."""
        focused = self.page.evaluate_handle("document.activeElement")
        self.drafts().get_by_role("button", name="Close").click()
        focused.evaluate("element => element.focus()")
        return stored_drafts(self.page)[0]

    def drafts(self):
        self.button("Drafts").click()
        return self.page.get_by_role("dialog", name="Drafts")

    def name(self, title):
        self.button("Setup").click()
        self.dialog.get_by_label("Title").fill(title)
        self.button("Digits").click()


def test_a_newspaper_puzzle_is_typed_in_mended_and_played(page):
    puzzle = oracle.sample("classic", 9)
    line = write_digits(puzzle.givens)
    first = next(cell for cell, digit in enumerate(puzzle.givens) if digit)
    typo = next(d for d in range(1, 10) if not finish(find_solutions(grids.with_givens(puzzle, {first: d}))))
    editor = Editor(visit(page))
    editor.says("An empty grid")
    expect(editor.button("Play")).to_be_disabled()

    typed = line[:first] + str(typo) + line[first + 1 :]
    page.keyboard.type(typed[:27].replace(".", "0") + typed[27:54].replace(".", " ") + typed[54:])
    assert editor.givens() == typed
    editor.says("No solution")
    editor.says("clues conflict")
    expect(editor.cells.nth(first)).to_have_attribute("aria-invalid", "true")
    assert_accessible(page)

    editor.button(f"Change the {typo} at r1c{first + 1} to {a_digit(int(line[first]))}").click()
    editor.says("One solution")
    expect(editor.verdict.get_by_role("list", name="Techniques needed")).to_contain_text("single")
    editor.says("Every clue is needed")
    assert editor.givens() == line

    editor.cells.nth(first).click()
    editor.keys("Delete")
    editor.says("cells are not forced")
    expect(editor.verdict.get_by_role("img")).to_have_count(0)
    editor.button("Show two solutions").click()
    expect(editor.verdict.get_by_role("img")).to_have_count(2)
    expect(editor.cells.nth(first)).to_have_accessible_name(f"r1c{first + 1}, empty, not forced")
    expect(editor.button("Walk through")).to_be_disabled()
    assert_accessible(page)

    editor = Editor(visit(page))
    editor.keys("Control+z")
    assert editor.givens() == line
    editor.says("One solution")
    for way, title in (("Walk through", "Walkthrough"), ("Print", "Print"), ("Share", "Share")):
        editor.button(way).click()
        opened = page.get_by_role("dialog", name=title)
        if way == "Share":
            assert (
                opened.get_by_role("textbox", name="Link")
                .input_value()
                .replace(".", "0")
                .endswith(line.replace(".", "0"))
            )
        opened.get_by_role("button", name="Close").click()
    editor.button("Play").click()
    expect(editor.dialog).to_have_count(0)
    expect(page.get_by_role("gridcell").nth(first)).to_have_attribute("data-digit", line[first])
    assert digits(page) == line


def test_a_setter_draws_cages_and_regions_by_pointer_and_by_keyboard(page):
    editor = Editor(visit(page))
    editor.button("Setup").click()
    editor.dialog.get_by_role("radio", name="4", exact=True).check()
    editor.dialog.get_by_label("Title").fill("<b>First</b> 1")
    editor.dialog.get_by_role("switch", name="Diagonals").check()
    assert_accessible(page)

    editor.button("Clues").click()
    editor.drag(0, 1, 5)
    editor.keys("1", "9")
    editor.says("The cage at r1c1 cannot add up to 19")
    expect(editor.button("Play")).to_be_disabled()
    editor.keys("6", "Enter", "Shift+ArrowRight", "7", "Enter", " ", "ArrowDown", "ArrowRight", " ", "Enter")
    editor.says("Several solutions")
    cages = [{"sum": 6, "cells": [0, 1, 5]}, {"sum": 7, "cells": [2, 3]}, {"sum": None, "cells": [4, 9]}]
    expected = {"size": 4, "givens": "." * 16, "title": "<b>First</b> 1", "diagonals": True, "cages": cages}
    assert editor.draft() == expected | {"box": [2, 2]}
    editor.cells.nth(3).click()
    editor.keys("Delete")
    assert len(editor.draft()["cages"]) == 2
    editor.button("Undo").click()

    editor.button("Regions").click()
    editor.drag(1, 2)
    editor.says("The region at r1c1 has 5 cells, but needs 4.")
    assert_accessible(page)
    editor.keys("ArrowDown", "Shift+ArrowLeft")
    assert editor.draft() == expected | {"regions": [0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]}
    expect(editor.button("Play")).to_be_enabled()

    editor.paste("not a puzzle")
    expect(editor.dialog.locator(".editor-notice.warn")).to_be_visible()
    editor.paste("123456" + "." * 75)
    expect(editor.cells).to_have_count(81)
    editor.button("Undo").click()
    expect(editor.cells).to_have_count(16)


def test_on_a_phone_the_keypad_types_and_a_check_can_be_cancelled(phone):
    editor = Editor(visit(phone, "#p=77" + "." * 79), ["Mend it"])
    editor.says("7 appears twice in row 1")
    expect(editor.verdict.get_by_text("7 appears twice in row 1").first).to_be_in_viewport(ratio=1)
    for key in ("5", "Skip", "3", "4", "Erase"):
        editor.button(key).tap()
    assert editor.givens().startswith("573..")
    editor.says("needs at least 17")
    headline = editor.dialog.locator("h2").get_by_text("Several solutions")
    for part in (editor.cells.first, editor.button("Skip"), headline):
        expect(part).to_be_in_viewport(ratio=1)

    editor.button("Clues").tap()
    for cell in (9, 10):
        editor.cells.nth(cell).tap()
    for key in "17":
        editor.button(key).tap()
    assert editor.draft()["cages"] == [{"sum": 17, "cells": [9, 10]}]
    assert_accessible(phone)

    # Holding back the worker's requests makes any check a long one.
    phone.evaluate("""() => {
      const send = Worker.prototype.postMessage, held = [];
      Worker.prototype.postMessage = function (...message) { held.push(() => send.apply(this, message)); };
      window.release = () => { Worker.prototype.postMessage = send; held.forEach((each) => each()); };
    }""")
    editor.button("Remove").tap()
    editor.button("Cancel").tap()
    editor.says("Not known yet")
    phone.evaluate("release()")
    editor.button("Carry on checking").tap()
    editor.says("Several solutions")


def test_mending_a_game_keeps_its_work_and_the_setters_draft(page):
    editor = Editor(visit(page, "#p=" + MISTYPED))
    editor.keys("1", "2", "Escape")
    expect(status(page)).to_contain_text("mistyped")
    enter(page, 0, 9)
    enter(page, 2, "Shift+Digit3")

    editor = Editor(page, ["Mend it"])
    offers = editor.verdict.get_by_role("button")
    expect(offers.first).to_have_text("Change the 4 at r8c7 to a 9")
    offers.filter(has_text="more").click()
    expect(offers.filter(has_text="Put a 9 at r8c5")).to_be_visible()
    offers.first.dblclick()
    editor.says("One solution")

    # A second thought: the mending waits, and does not take the draft's place.
    editor.keys("Escape")
    editor = Editor(page)
    assert editor.givens().startswith("12.")
    editor.keys("Escape")
    editor = Editor(page, ["Mend it"])
    editor.says("One solution")
    editor.button("Play").evaluate("button => [button.click(), button.click()]")
    expect(status(page)).to_contain_text("Your work is kept")
    assert digits(page) == "9" + MISTYPED[1:69] + "9" + MISTYPED[70:]
    assert shown(page, 2) == ("", "", "3")
    page.get_by_role("button", name="Undo").click()
    assert shown(page, 2) == ("", "", "")

    editor = Editor(page)
    expect(editor.drafts().get_by_role("listitem")).to_have_count(1)
    assert [game["entries"][0] for game in stored_games(page).values()] == ["9", "9"]


def test_drafts_are_kept_apart(page, host):
    visit_without_python(page, host)
    store_value(page, "editor.draft", json.loads((FIXTURES / "editor-draft-1.json").read_text()))
    editor = Editor(page)
    assert editor.givens() == "1" + "." * 15

    # Two tabs go different ways from one draft.
    other = Editor(visit(page.context.new_page(), engine=False))
    other.keys("2")
    other.draft()
    page.bring_to_front()  # A tab at the back draws once a second.
    editor.keys("3")
    expect(editor.dialog).to_contain_text("also changed in another tab")
    assert [draft["givens"][:4] for draft in stored_drafts(page)] == ["1..3", "1..2"]

    editor.button("Clear").dblclick()
    expect(editor.dialog).to_contain_text("Undo brings it back")
    assert editor.draft() == {"size": 4, "box": [2, 2], "givens": "." * 16, "title": "Saved"}
    editor.keys("Control+z")
    for title in ("First", "", "Second"):
        editor.name(title)
        editor.button("Play").click()
        expect(page).to_have_title((title or "Killer 4\u00d74") + " · Ninefold")
        editor = Editor(page)

    editor.drafts().get_by_role("button", name="New draft").click()
    editor.keys("9")
    drafts = editor.drafts()
    expect(drafts.get_by_role("listitem")).to_have_count(3)
    assert_accessible(page)
    drafts.get_by_role("button", name="Delete Saved").click()
    drafts.get_by_role("button", name="Delete", exact=True).click()
    expect(drafts).to_contain_text("Deleted.")
    drafts.get_by_role("button", name="Second").first.click()
    assert editor.givens().startswith("1..3")
    drafts = editor.drafts()
    drafts.get_by_text("Deleted (1)").click()
    drafts.get_by_role("button", name="Put it back").click()
    drafts.get_by_role("button", name="Saved").first.click()
    assert editor.givens().startswith("1..2")


def test_a_backups_drafts_join_those_here_and_a_damaged_one_is_passed_over(page, host):
    editor = Editor(visit_without_python(page, host))
    editor.keys("5", "Escape")
    from_menu(page, "My games")
    for name, message in (
        ("backup-bad-draft.json", "1 draft could not be read"),
        ("backup-drafts.json", "Added 2 drafts"),
    ):
        page.locator("dialog input[type=file]").set_input_files(FIXTURES / name)
        expect(page.get_by_role("dialog")).to_contain_text(message)
    page.locator("dialog input[type=file]").set_input_files(FIXTURES / "backup-drafts.json")
    expect(page.locator(".dialog-message")).to_have_text("Restored 0 games.")
    with page.expect_download() as download:
        page.get_by_role("button", name="Back up").click()
    backed_up = json.loads(download.value.path().read_text())["values"]
    assert sum(key.startswith("editor.draft") for key in backed_up) == 3

    # One that an earlier release let in stays as it is.
    damaged = json.loads((FIXTURES / "backup-bad-draft.json").read_text())["values"]["editor.draft"]
    store_value(page, "editor.draft", damaged)
    page.keyboard.press("Escape")
    editor = Editor(page)
    assert editor.givens().startswith("5.")
    drafts = editor.drafts()
    expect(drafts).to_contain_text("1 draft cannot be read")
    drafts.get_by_role("button", name="Later").first.click()
    editor.keys("Control+y")
    assert editor.givens().startswith("23.")
