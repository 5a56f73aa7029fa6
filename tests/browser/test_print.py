"""Printing, checked on the PDF that the browser makes."""

import json
import re
import shutil
import subprocess
from dataclasses import replace
from itertools import product

import pytest
from playwright.sync_api import expect

from ninefold.formats.link import read_link, write_link
from ninefold.model.puzzle import Position, Puzzle
from tests.browser.boards import BOARDS, FIXTURES, button, follow, from_menu, visit_without_python
from tests.browser.driving import DESKTOP, assert_accessible, call_engine, enter, visit, wait_until
from tests.browser.stored import store_value, stored_value
from tests.browser.test_import import DROP
from tests.support import oracle
from tests.support.positions import CLASSIC

A4, LETTER = (595, 842), (612, 792)
GIVENS = """(boards, size) => boards.map((board) => {
  const cells = Array(size * size).fill(".");
  for (const given of board.querySelectorAll(".given")) {
    const [column, row] = ["x", "y"].map((axis) => Math.floor(given.getAttribute(axis) / 100));
    cells[row * size + column] = given.textContent;
  }
  return cells.join("");
})"""


# Each board's width and height, and its place in its slot.
PLACES = """(boards) => boards.map((board) => {
  const [box, slot] = [board, board.parentNode].map((each) => each.getBoundingClientRect());
  return [box.width, box.height, box.x - slot.x, box.y - slot.y].map(Math.round).join();
})"""


def open_print(page, puzzle):
    visit(page, write_link(Position(puzzle)))
    page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Print").click()
    return page.get_by_role("dialog", name="Print")


def choose(dialog, group, option):
    dialog.get_by_role("group", name=group, exact=True).get_by_label(str(option), exact=True).check()


def fill(dialog, fields):
    for label, value in fields.items():
        dialog.get_by_label(label, exact=True).fill(str(value))


def on_sheet(page, selector):
    return page.locator(f".print-sheet {selector}").all_text_contents()


def printed(dialog, press="Print"):
    dialog.page.evaluate("window.printed = false")
    button(dialog, press).click()
    wait_until(dialog.page, "window.printed")
    return dialog.page.pdf(prefer_css_page_size=True)


def page_sizes(pdf):
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    return [(round(float(width)), round(float(height))) for width, height in boxes]


def solutions_on(page):
    return page.locator(".print-sheet .print-solution svg").evaluate_all(
        "(boards) => boards.map((board) => board.textContent)"
    )


def test_the_puzzle_in_hand_then_a_worksheet_then_a_book(page):
    puzzle = replace(oracle.sample("killer", 6), title="<b>Tea break</b>")
    dialog = open_print(page, puzzle)
    choose(dialog, "Paper", "A4")
    assert page_sizes(printed(dialog)) == [A4]
    expect(page.locator(".print-sheet")).to_contain_text("<b>Tea break</b>")
    dialog.get_by_role("switch", name="Solutions").check()
    expect(dialog).to_contain_text("and 1 page of solutions")
    assert page_sizes(printed(dialog)) == [A4, A4]
    assert solutions_on(page) == oracle.solutions(puzzle)
    assert len(on_sheet(page, ".qr")) == 1

    heading = "<i>Class 4B</i> & friends"
    dialog.get_by_text("For a worksheet or a book").click()
    dialog.get_by_role("switch", name="Name line").check()
    dialog.get_by_role("switch", name="QR code").uncheck()
    for copies, complaint in (("2.5", "Copies must be a whole number"), ("501", "from 1 to 500")):
        fill(dialog, {"Copies": copies})
        expect(dialog).to_contain_text(complaint)
    fill(dialog, {"Copies": 28, "Heading": heading})
    choose(dialog, "Puzzles to a page", 4)
    expect(dialog).to_contain_text("28 copies of 1 puzzle on 7 pages, and 1 page of solutions")
    assert page_sizes(printed(dialog)) == [A4] * 8
    assert on_sheet(page, ".print-heading") == [heading] * 29
    assert len(on_sheet(page, ".print-name")) == len(on_sheet(page, ".print-slip .statements")) == 28
    assert sum("Fill the grid" in slip for slip in on_sheet(page, ".print-slip")) == 28
    assert solutions_on(page) == oracle.solutions(puzzle)
    assert not on_sheet(page, ".qr")
    assert "Scan" not in on_sheet(page, "")[0]

    # The stock has twelve easy ones, so the last is made.
    choose(dialog, "What to print", "New puzzles")
    expect(dialog.get_by_label("Copies")).to_have_value("1")
    dialog.get_by_label("Variant").select_option("Classic")
    fill(dialog, {"Easy": 13, "Hard": 5, "First number": 21, "Copies": 28})
    expect(dialog).to_contain_text("the limit is 500 grids")
    fill(dialog, {"Copies": 1})
    assert_accessible(page)
    for per_page, paper, size, pages in (
        (1, "Letter", LETTER, 18),
        (2, "A4", A4, 9),
        (6, "Letter", LETTER, 3),
    ):
        choose(dialog, "Puzzles to a page", per_page)
        choose(dialog, "Paper", paper)
        assert page_sizes(printed(dialog)) == [size] * (pages + 2)
    levels = ["Easy"] * 13 + ["Hard"] * 5
    captions = [f"No. {number}Classic 6\u00d76{level}" for number, level in enumerate(levels, 21)]
    assert on_sheet(page, ".print-caption") == captions
    assert on_sheet(page, ".print-solution p") == [f"Solution to No. {number}" for number in range(21, 39)]
    grids = page.locator(".print-sheet .print-slot:not(.print-solution) > .drawing").evaluate_all(GIVENS, 6)
    assert len(set(grids)) == 18
    for givens, solution in zip(grids, solutions_on(page), strict=True):
        assert re.fullmatch(givens, solution)

    button(dialog, "Close").click()
    expect(page.locator(".print-sheet")).to_have_count(0)
    assert stored_value(page, "print.settings")["version"] == 1
    from_menu(page, "Print")
    expect(dialog).to_contain_text(f"\u201c{heading}\u201d \u00b7 Name line \u00b7 No QR code")
    expect(dialog.get_by_label("Copies")).to_have_value("1")


def test_flawed_puzzles_a_mixed_list_and_chosen_games(page):
    loose = Puzzle(4, (1,) + (0,) * 15)
    dialog = open_print(page, loose)
    dialog.get_by_role("switch", name="Solutions").check()
    expect(dialog).to_contain_text("so none is printed")
    expect(dialog).not_to_contain_text("of solutions")
    assert len(page_sizes(printed(dialog))) == 1
    expect(dialog).to_contain_text("so none is printed")
    button(dialog, "Close").click()

    store_value(page, "print.settings", json.loads((FIXTURES / "print-settings-v1.json").read_text()))
    thermo, killer = oracle.sample("thermo", 6), oracle.sample("killer", 6)
    puzzles = [thermo, loose, killer, Puzzle(4, (1, 1) + (0,) * 14)]
    lines = [
        *(json.dumps(Position(each).to_json()) for each in puzzles),
        json.dumps(BOARDS["sixteen"].puzzle),
    ]
    page.evaluate(DROP, ["\n".join([*lines[:4], "oops", lines[4]]), 1])
    button(page.get_by_role("dialog", name="5 puzzles"), "Print").click()
    expect(dialog).to_contain_text("1 other part of it could not be read")
    for which, complaint in (
        ("2-7", "There is no puzzle 7"),
        ("5", "Puzzle 5 of the list could not be read"),
    ):
        fill(dialog, {"Which puzzles": which})
        expect(dialog).to_contain_text(complaint)
    fill(dialog, {"Which puzzles": ""})
    button(dialog, "Print").click()
    expect(dialog).to_contain_text(
        "Puzzle 2 of the list has more than one solution. Puzzle 4 of the list has no solution."
    )
    assert_accessible(page)
    assert page_sizes(printed(dialog, "Print anyway")) == [LETTER] * 4
    assert on_sheet(page, ".print-unsolved") == [
        "No. 2 has more than one solution.",
        "No. 4 has no solution.",
    ]
    assert "No. 1: Along a thermometer" in on_sheet(page, ".statements")[0]
    assert "The letters A to G" in on_sheet(page, ".print-footer")[1]
    button(dialog, "Print").click()
    printed(dialog, "Leave them out")
    assert on_sheet(page, ".print-solution p") == [f"Solution to No. {number}" for number in (1, 3, 6)]
    level = call_engine(page, "hints.rate", puzzle=json.loads(lines[0]))["level"]
    assert level.capitalize() in on_sheet(page, ".print-caption")[0]
    assert solutions_on(page) == [
        *oracle.solutions(thermo),
        *oracle.solutions(killer),
        BOARDS["sixteen"].solution,
    ]

    # Neither a title nor a dense code makes one grid differ from its neighbours.
    credits = {"title": "The Wednesday afternoon special, for the fourth form", "author": "The whole of 4B"}
    unlike = [CLASSIC, CLASSIC | credits, BOARDS["killer"].puzzle]
    page.evaluate(DROP, ["\n".join(map(json.dumps, unlike)), 1])
    expect(dialog).to_have_count(0)
    page.set_viewport_size({"width": 320, "height": 568})
    button(page.get_by_role("dialog", name="3 puzzles"), "Print").click()
    dialog.get_by_text("For a worksheet or a book").click()
    for coded, per_page in product((False, True), (2, 4, 6)):
        dialog.get_by_role("switch", name="QR code").set_checked(coded)
        choose(dialog, "Puzzles to a page", per_page)
        boards = dialog.locator(f".print-preview .up-{per_page} .print-slot > .drawing")
        expect(boards).to_have_count(min(per_page, 3))
        assert len(set(boards.evaluate_all(PLACES))) == 1, (coded, per_page)
    expect(dialog.get_by_text("3 puzzles on 1 page")).to_be_in_viewport(ratio=1)
    button(dialog, "Close").click()
    button(page.get_by_role("dialog", name="3 puzzles"), "Close").click()
    page.set_viewport_size(DESKTOP["viewport"])

    six = BOARDS["six"]
    follow(page, six)
    enter(page, six.empty[0], six.solution[six.empty[0]])
    enter(page, six.empty[1], "Control+3")
    follow(page, BOARDS["killer"])
    from_menu(page, "My games")
    button(page.get_by_role("dialog"), "Print").click()
    button(dialog, "Print").click()
    expect(dialog.locator(".dialog-message")).to_have_text("Tick the games to print.")
    for name in ("6\u00d76", "Killer"):
        dialog.get_by_role("checkbox", name=name).check()
    assert_accessible(page)
    written = ".print-slot:not(.print-solution) :is(.entry, .mark)"
    printed(dialog)
    assert on_sheet(page, written) == [six.solution[six.empty[0]], "3"]
    assert solutions_on(page) == [six.solution, BOARDS["killer"].solution]
    dialog.get_by_role("switch", name="Digits and marks so far").uncheck()
    printed(dialog)
    assert not on_sheet(page, written)


def test_a_print_that_waits_for_python_can_be_stopped(page, host):
    visit_without_python(page, host)
    page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    from_menu(page, "Print")
    dialog = page.get_by_role("dialog")
    button(dialog, "Print").click()
    expect(dialog).to_contain_text("Checking puzzle 1 of 1")
    expect(button(dialog, "Stop")).to_be_focused()
    page.keyboard.press("Enter")
    expect(button(dialog, "Print")).to_be_focused()
    assert not page.evaluate("window.printed")


@pytest.mark.skipif(
    not (shutil.which("pdftoppm") and shutil.which("zbarimg")), reason="scanning needs pdftoppm and zbarimg"
)
def test_six_to_a_page_is_clean_and_its_code_scans_to_its_puzzle(page, host, tmp_path):
    puzzle = oracle.sample("killer", 9)
    title = "The Wednesday afternoon special, for the fourth form"
    dialog = open_print(page, replace(puzzle, title=title))
    choose(dialog, "Paper", "A4")
    dialog.get_by_role("switch", name="Solutions").check()
    for per_page in [1, 2, 4, 6]:
        choose(dialog, "Puzzles to a page", per_page)
        (tmp_path / "page.pdf").write_bytes(printed(dialog))
        text = subprocess.check_output(["pdftotext", "-raw", "page.pdf", "-"], cwd=tmp_path, text=True)
        assert title.replace(" ", "") in "".join(text.split()), per_page
    # The last ink is the footer's words. A line from the next page shows at some resolutions only.
    for resolution in ["72", "80", "96", "150", "200"]:
        render = ["pdftoppm", "-r", resolution, "-gray", "-singlefile", "page.pdf", "page"]
        subprocess.run(render, cwd=tmp_path, check=True)
        assert b"\xff" in (tmp_path / "page.pgm").read_bytes().rstrip(b"\xff")[-50:], resolution
    scan = ["zbarimg", "--quiet", "--raw", "--nodbus", "page.pgm"]
    url = subprocess.run(scan, cwd=tmp_path, capture_output=True, text=True, check=True).stdout.strip()
    assert url.startswith(host.url)
    assert write_link(read_link(url.removeprefix(host.url))) == write_link(Position(puzzle))
