"""Bringing puzzles in by paste, drop and file."""

import json
from dataclasses import replace

from playwright.sync_api import expect

import ninefold
from ninefold.formats.writers import write
from ninefold.model.puzzle import Position
from tests.browser.boards import BOARDS, FIXTURES, button, from_menu, status, visit_without_python
from tests.browser.driving import assert_accessible, call_engine, cell, digits, enter, visit
from tests.browser.stored import store_value, stored_value
from tests.browser.test_saving import FILL_STORAGE
from tests.support import oracle
from tests.support.positions import CLASSIC, EXPECTED, FORMATS, LINE, OTHER_CLASSIC

PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
DROP = """([text, times]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text.repeat(times)], "puzzles.txt"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def test_a_paste_opens_at_once_and_a_fault_can_be_mended(page):
    visit(page)
    page.evaluate(PASTE, (FORMATS / "progress.sdx").read_text())
    expect(page.get_by_role("status")).to_contain_text("Imported")
    expect(page.get_by_role("dialog")).to_have_count(0)
    [position] = EXPECTED["progress.sdx"]
    assert digits(page) == position["entries"][0] + LINE[1:]
    expect(cell(page, 1)).to_have_attribute("data-centre", position["centre_marks"].split(",")[1])

    other = OTHER_CLASSIC["givens"]
    rows = [other[start : start + 9] for start in range(0, 81, 9)]
    page.evaluate(PASTE, "\n".join([*rows[:3], rows[3][1:], *rows[4:]]))
    expect(page.get_by_role("dialog")).to_contain_text("row 4 has 8 cells")
    assert_accessible(page)
    page.get_by_role("textbox", name="Paste a puzzle").fill("\n".join(rows))
    page.get_by_role("button", name="Open", exact=True).click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert digits(page) == other

    page.evaluate(PASTE, "A" + "." * 255)
    page.get_by_role("button", name="A is 1").first.wait_for()
    assert_accessible(page)
    page.get_by_role("button", name="Letters are the digits").click()
    expect(page.get_by_role("gridcell")).to_have_count(256)
    assert digits(page) == "1" + "." * 255

    page.evaluate(PASTE, (FORMATS / "fpuzzles-shaded-regions.txt").read_text())
    expect(page.get_by_role("dialog")).to_contain_text("shaded cells")
    page.get_by_role("button", name="It adds no rule").click()
    expect(page.get_by_role("gridcell")).to_have_count(81)

    # A setter's words need no question when there is one solution, and they are saved with the game.
    worded = replace(oracle.sample("thermo", 6), rules_text="Warmer,\nand warmer.")
    page.evaluate(PASTE, write(Position(worded), "sudokupad"))
    expect(page.get_by_role("gridcell")).to_have_count(36)
    page.reload()
    page.get_by_role("button", name="Share").click()
    link = page.get_by_role("textbox", name="Link", exact=True).input_value()
    assert ninefold.read(link) == [Position(worded)]

    # Every reader works with the trimmed standard library that ships.
    for name, expected in EXPECTED.items():
        reply = call_engine(page, "formats.read", text=(FORMATS / name).read_text())
        assert [each["position"] for each in reply["puzzles"]] == expected, name


def test_a_file_of_many_opens_as_a_list(phone):
    visit(phone)
    phone.evaluate(DROP, ["1", 10_000_001])
    expect(phone.get_by_role("dialog")).to_contain_text("the limit is 10 MB")

    title = "<img src=x> caf\u00e9"
    lines = [
        *[json.dumps(OTHER_CLASSIC)] * 24,
        "oops",
        json.dumps(CLASSIC | {"title": title}, ensure_ascii=False),
    ]
    with phone.expect_file_chooser() as chooser:
        phone.get_by_role("button", name="Choose a file").tap()
    chooser.value.set_files(
        {"name": "a.txt", "mimeType": "text/plain", "buffer": "\n".join(lines).encode("utf-16")}
    )
    expect(phone.get_by_role("dialog", name="25 puzzles")).to_contain_text('Line 25: "oops" is not a puzzle.')
    assert_accessible(phone)
    level = call_engine(phone, "hints.rate", puzzle=CLASSIC)["level"].capitalize()
    for _ in range(2):
        phone.get_by_role("button", name="Later").tap()
    phone.get_by_role("button", name=f"26. {title} {level}").tap()
    expect(status(phone)).to_contain_text("Puzzle 26 of 26")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    assert digits(phone) == LINE

    phone.evaluate(DROP, ["no puzzle here", 1])
    phone.get_by_role("button", name="Type it in").tap()
    expect(phone.get_by_role("dialog").get_by_role("grid")).to_be_visible()


def test_a_list_stays_at_hand_and_says_what_has_been_played(page):
    six = BOARDS["six"]
    last = six.empty[-1]
    nearly = six.puzzle | {"givens": six.solution[:last] + "." + six.solution[last + 1 :]}
    dialog = visit(page).get_by_role("dialog")
    page.evaluate(DROP, ["\n".join(map(json.dumps, [*[OTHER_CLASSIC] * 10, nearly, six.puzzle])), 1])
    button(dialog, "Later").click()
    dialog.get_by_role("button", name="11. ").click()
    button(status(page), "Back to the list").click()
    expect(dialog.get_by_role("button", name="11. ")).to_contain_text("Started")
    page.keyboard.press("Escape")
    enter(page, last, six.solution[last])
    expect(status(page)).to_contain_text("Solved")
    win = page.get_by_role("region", name="Your win")
    button(win, "Your list Choose one").click()
    expect(page.get_by_role("dialog", name="12 puzzles")).to_be_visible()
    page.keyboard.press("Escape")

    # A lone puzzle beside a faulty one does not take the list's place.
    page.evaluate(PASTE, f"{json.dumps(CLASSIC)}\n{json.dumps(CLASSIC | {'size': 3})}")
    expect(page.get_by_role("dialog", name="1 puzzle")).to_be_visible()
    button(dialog, "Import something else").click()
    button(dialog, "Back to your imported list").click()
    expect(dialog).to_contain_text("puzzles.txt \u00b7 1 solved")
    expect(dialog.get_by_role("button", name="11. ")).to_contain_text("Solved")
    expect(dialog.get_by_role("button", name="12. ")).to_be_focused()
    assert_accessible(page)
    page.keyboard.press("Escape")
    button(win, "Next puzzle 12 of 12").click()
    expect(status(page)).to_contain_text("Puzzle 12 of 12")
    assert digits(page) == six.puzzle["givens"]

    # With no room, a new list lasts as long as the page, and the stored one is not harmed.
    page.evaluate(f"() => {FILL_STORAGE}")
    page.evaluate(PASTE, (FORMATS / "two.sdm").read_text())
    expect(dialog).to_contain_text("could not be stored")
    dialog.get_by_role("button", name="1. ").click()
    from_menu(page, "Imported list")
    expect(page.get_by_role("dialog", name="2 puzzles")).to_contain_text("1 started")
    visit(page, engine=False)
    from_menu(page, "Imported list")
    expect(page.get_by_role("dialog", name="12 puzzles")).to_contain_text("1 solved \u00b7 1 started")


def test_a_stored_list_opens_and_can_be_forgotten(page, host):
    stored = json.loads((FIXTURES / "imported-list-v1.json").read_text())
    dialog = visit_without_python(page, host).get_by_role("dialog")
    store_value(page, "import.list", stored)
    from_menu(page, "Imported list")
    for words in ("club.txt", '"oops" is not a puzzle', "3. Killer", "with progress"):
        expect(dialog).to_contain_text(words)
    button(dialog, "Forget this list").click()
    expect(dialog).to_contain_text("is forgotten")
    assert stored_value(page, "import.list") is None
    expect(button(dialog, "Back to your imported list")).to_have_count(0)
    button(dialog, "Put it back").click()
    dialog.get_by_role("button", name="4. ").click()
    expect(dialog).to_have_count(0)
    assert digits(page) == stored["puzzles"][2]["position"]["entries"][0] + LINE[1:]
    assert stored_value(page, "import.list") == stored

    for unreadable in (stored | {"version": 2}, stored | {"puzzles": [{"position": {"size": 9}}]}):
        store_value(page, "import.list", unreadable)
        from_menu(page, "Imported list")
        expect(dialog).to_contain_text("damaged, or from a newer version")
        button(dialog, "Close").click()
        assert stored_value(page, "import.list") == unreadable
