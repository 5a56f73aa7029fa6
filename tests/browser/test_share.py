"""Sharing a puzzle or a position, in every form."""

import shutil
import subprocess
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from ninefold import read
from ninefold.formats.link import write_link
from ninefold.model.puzzle_json import position_from_json
from tests.browser.boards import visit_without_python
from tests.browser.driving import assert_accessible, cell, digits, enter, visit
from tests.support.positions import CLASSIC, KILLER, LINE, SOLUTION


def opened(text):
    [position] = read(text)
    return position.to_json()


def share(page):
    page.get_by_role("button", name="Share").click()
    return page.get_by_role("textbox", name="Link")


def unfold(page):
    for title in ["As a QR code", "As text", "As a picture", "Embedded in a page", "On another site"]:
        page.get_by_text(title).click()


def saved(page, kind):
    with page.expect_download() as download:
        page.get_by_role("button", name=f"Save {kind}").click()
    return download.value.path().read_bytes()


def test_a_position_leaves_in_every_form(new_page):
    page = visit(new_page(permissions=["clipboard-read", "clipboard-write"]), f"#p={LINE}")
    enter(page, 0, SOLUTION[0])
    link = share(page)
    assert opened(link.input_value()) == CLASSIC
    expect(page.get_by_role("textbox")).to_have_count(1)
    unfold(page)
    expect(page.get_by_role("textbox", name="Text")).to_have_value(LINE)
    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_text("The link is copied.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == link.input_value()
    assert opened(page.get_by_role("link", name="SudokuPad").get_attribute("href")) == CLASSIC
    assert_accessible(page)

    page.get_by_role("radio", name="With my progress").check()
    position = CLASSIC | {"entries": SOLUTION[0] + "." * 80}
    assert opened(link.input_value()) == position
    expect(page.get_by_text("One line cannot hold entries.")).to_be_visible()
    page.get_by_role("radio", name="JSON").check()
    assert opened(page.get_by_role("textbox", name="Text").input_value()) == position
    assert (
        opened(page.get_by_role("link", name="SudokuWiki").get_attribute("href"))["entries"]
        == position["entries"]
    )
    page.get_by_role("button", name="Copy code").click()
    expect(page.get_by_text("The code is copied.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").startswith(f'<iframe src="{link.input_value()}" ')
    assert saved(page, "PNG").startswith(b"\x89PNG")
    picture = ElementTree.fromstring(saved(page, "SVG"))
    assert "".join(text.text for text in picture.findall(".//{*}text")) == SOLUTION[0] + LINE.replace(".", "")

    friend = visit(new_page(), "#" + link.input_value().partition("#")[2] + ").", engine=False)
    assert digits(friend) == SOLUTION[0] + LINE[1:]


def test_colours_go_with_progress_and_what_cannot_go_is_named(new_page):
    page = visit(new_page(color_scheme="dark"), f"#p={LINE}")
    enter(page, 1, "Control+2")
    for index, colour in ((0, 1), (0, 9), (3, 6)):
        enter(page, index, f"Control+Shift+Digit{colour}")
    cell(page, 1).click()
    for key in ("t", "2", "4"):
        page.keyboard.press(key)
    link = share(page)
    unfold(page)
    assert opened(link.input_value()) == CLASSIC
    page.get_by_role("radio", name="With my progress").check()
    assert opened(link.input_value())["colours"] == "19,,,6" + "," * 77
    expect(page.get_by_text("No link, text or picture can hold the colours of single marks.")).to_be_visible()
    expect(page.get_by_text("A SudokuWiki link cannot hold colours.")).to_be_visible()
    shapes = ElementTree.fromstring(saved(page, "SVG")).findall(".//*[@class]")
    fills = {shape.get("class"): shape.get("fill") for shape in shapes if "colour-" in shape.get("class")}
    assert fills == {
        "colour-1": "rgb(248, 185, 179)",
        "colour-9": "rgb(210, 210, 210)",
        "colour-6": "rgb(179, 209, 251)",
    }

    friend = visit(new_page(), "#" + link.input_value().partition("#")[2], engine=False)
    expect(cell(friend, 0)).to_have_attribute("data-colours", "19")


def test_a_killers_link_and_qr_code_need_no_python(phone, host, tmp_path):
    puzzle = KILLER | {"title": "<img src=x>\x07"}
    link = share(visit_without_python(phone, host, write_link(position_from_json(puzzle)))).input_value()
    assert (opened(link), len(link) <= 500) == (puzzle, True)
    unfold(phone)
    assert ElementTree.fromstring(saved(phone, "SVG")).find("{*}title").text.strip() == "<img src=x>"
    assert_accessible(phone)
    if not shutil.which("zbarimg"):
        pytest.skip("zbarimg is not installed, so the QR code was not scanned")
    phone.get_by_role("img", name="QR code").screenshot(path=tmp_path / "code.png")
    scan = subprocess.run(
        ["zbarimg", "--raw", "-q", "--nodbus", tmp_path / "code.png"], capture_output=True, text=True
    )
    assert scan.stdout.strip() == link


def test_a_won_game_shares_only_its_puzzle(page):
    visit(page, write_link(position_from_json(CLASSIC | {"givens": "." + SOLUTION[1:]})))
    enter(page, 0, SOLUTION[0])
    expect(page.get_by_role("grid")).to_have_attribute("data-solved", "true")
    assert "entries" not in opened(share(page).input_value())
    expect(page.get_by_role("radio", name="With my progress")).to_have_count(0)
