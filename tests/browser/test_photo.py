"""From a picture, or from typing, to a hint."""

import gzip
import json
import struct
from base64 import b64encode
from dataclasses import replace
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from sitebuild.site import assemble, is_extra
from tests.browser.driving import (
    PHONE,
    assert_accessible,
    digits,
    visit,
    wait_for_engine,
    wait_for_offline,
)
from tests.browser.journey import BRING, game, photo
from tests.browser.test_offline import LOOK_FOR_UPDATE
from tests.support.pictures import saved

TYPED = Path(__file__).parents[1] / "fixtures" / "typed-v1.json"


def button(page, name):
    """Of the dialog in front, if there is one."""
    return page.get_by_role("button", name=name, exact=True).last


def cells(page):
    return page.get_by_role("dialog").get_by_role("gridcell")


def copied(page):
    expect(cells(page)).to_have_count(81)
    return cells(page).evaluate_all("cells => cells.map((cell) => cell.dataset.digit || '.').join('')")


def bring(page, file, kind="image/jpeg", how="paste"):
    page.evaluate(BRING, [b64encode(file).decode(), kind, how])


def open_way_in(page):
    button(page, "Menu").click()
    button(page, "Solve a puzzle from elsewhere").click()


def test_a_photo_leads_to_a_hint_and_then_pictures_are_read_offline(new_page, host, site):
    page = visit(new_page(**PHONE | {"viewport": {"width": 320, "height": 568}}))
    wait_for_offline(page)
    assert not list(filter(is_extra, host.requests))

    # The download is cancelled, then cut off, and then whole.
    host.faults = {"numpy.bin": "stall"}
    open_way_in(page)
    assert_accessible(page)
    with page.expect_file_chooser() as chooser:
        button(page, "Take a photo").tap()
    chooser.value.set_files({"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": photo()})
    expect(page.get_by_role("dialog").locator("progress[value]")).to_be_visible()
    button(page, "Cancel").click()
    expect(page.get_by_role("alert")).to_contain_text("Cancelled")
    host.mend()
    host.faults = {"reader.bin": "cut"}
    button(page, "Try again").click()
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
    host.mend()
    button(page, "Try again").click()
    assert copied(page) == game().givens
    expect(page.get_by_role("img", name="Your picture, straightened")).to_be_visible()
    expect(page.get_by_role("heading", name="One solution")).to_be_visible()
    assert_accessible(page)

    # Back loses no correction, and the hint is about the player's own position.
    empty = game().empty_cells[0]
    cells(page).nth(empty).click()
    button(page, game().solution[empty]).click()
    for part in (page.locator(".photo-key"), page.get_by_role("heading", name="One solution")):
        expect(part).to_be_in_viewport(ratio=1)
    button(page, "By hand").click()
    expect(cells(page).nth(empty)).to_have_accessible_name(f"r1c{empty + 1}, your {game().solution[empty]}")
    position = copied(page)
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    open_way_in(page)
    button(page, "Back to your last picture").click()
    page.get_by_role("dialog").get_by_role("button", name="Hint").click()
    expect(page.get_by_role("region", name="Hint")).to_contain_text("this")
    assert digits(page) == position

    # An update brings its new reader with it, and needs no second numpy.
    reader = gzip.compress(gzip.decompress(site.packed.reader), 1)
    host.deploy(assemble(site.static, replace(site.packed, reader=reader)))
    host.requests.clear()
    assert page.evaluate(LOOK_FOR_UPDATE) == "activated"
    assert [path.rpartition("/")[2] for path in host.requests if path.endswith(".bin")] == ["reader.bin"]
    host.stop()
    page.reload()
    wait_for_engine(page)
    bring(page, photo(), how="drop")
    assert copied(page) == game().givens


# The real reader is sure of these pictures, so doubts are added to its answer.
DOUBT = """([doubtful, repaired]) => {
  const call = engine.call.bind(engine);
  engine.call = async (method, params, options) => {
    const result = await call(method, params, options);
    if (method !== "photo.read") return result;
    globalThis.corners = params.corners;
    return { ...result, doubtful, repaired };
  };
}"""


def test_bad_pictures_are_named_and_corners_and_doubts_can_be_settled(page, host):
    visit(page)
    blank = saved(Image.new("RGB", (400, 300), "white"))
    vast = blank[:16] + struct.pack(">II", 40_000, 30_000) + blank[24:]
    for file, kind, cause in [
        (photo()[:9000], "image/jpeg", "part of the file is missing"),
        (vast, "", "at 40000 by 30000: the limit is 60 million pixels"),
        (blank[:-40], "image/png", "part of the file is missing"),
        (b"no picture", "image/png", "damaged"),
        (b"no picture", "image/heic", "cannot open HEIC"),
    ]:
        bring(page, file, kind)
        expect(page.get_by_role("alert")).to_contain_text(cause)
    assert not any(path.endswith("numpy.bin") for path in host.requests)

    first, second, third = [cell for cell, given in enumerate(game().givens) if given != "."][:3]
    page.evaluate(DOUBT, [[first, second, third], [second]])
    bring(page, blank, "image/png")
    expect(page.get_by_role("alert")).to_contain_text("No Sudoku grid")
    assert_accessible(page)
    rings = page.get_by_role("button", name="Corner")
    rings.first.drag_to(page.get_by_role("img", name="Your picture"), target_position={"x": 1, "y": 1})
    expect(rings.first).to_have_accessible_name("Corner 1: 0% across, 0% down")
    rings.first.press("Shift+ArrowRight")
    button(page, "Read the grid").click()
    expect(page.get_by_role("alert")).to_contain_text("No Sudoku grid")
    assert [round(at / 4) for at in page.evaluate("corners[0]")] == [3, 0]

    bring(page, photo())
    assert copied(page) == game().givens
    button(page, "Corners").click()
    button(page, "Read the grid").click()
    assert copied(page) == game().givens
    report = page.get_by_role("region", name="Verdict")
    expect(report).to_contain_text("3 cells to check")
    expect(page.locator(".photo-flag")).to_have_text(["?", "!", "?"])
    expect(page.locator(".photo-key > *")).to_have_text(
        ["5 printed", "5 by hand", "? unclear", "! corrected"]
    )
    expect(page.get_by_role("gridcell", name="repaired")).to_have_count(1)
    assert_accessible(page)
    page.keyboard.press("Enter")
    page.keyboard.press("Delete")
    expect(report).to_contain_text("1 cell to check")
    page.keyboard.press("Control+z")
    expect(report).to_contain_text("2 cells to check")
    button(page, "Play").click()
    expect(page.get_by_role("status")).to_contain_text("hard to read at r")
    assert digits(page) == game().givens


def test_typing_is_kept_and_mended_and_works_offline(page, host):
    wait_for_offline(visit(page))
    page.evaluate("(note) => localStorage.setItem('ninefold.typed', note)", TYPED.read_text())
    host.stop()
    open_way_in(page)
    button(page, "Type it in").click()
    givens = json.loads(TYPED.read_text())["givens"]
    assert copied(page) == "534" + givens[3:]

    button(page, "Clear").click()
    page.keyboard.type(givens)
    button(page, "By hand").click()  # The last given is still under the cursor, and stays a given.
    cells(page).nth(2).click()
    page.keyboard.type("4")
    assert page.evaluate("JSON.parse(localStorage['ninefold.typed'])") == json.loads(TYPED.read_text())
    expect(page.get_by_role("heading", name="No solution")).to_be_visible()
    assert_accessible(page)
    page.keyboard.press("Escape")
    open_way_in(page)
    button(page, "Type it in").click()
    button(page, "Change the 3 at r9c8 to a 7").click()
    expect(page.get_by_role("heading", name="One solution")).to_be_visible()
    button(page, "Play").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert digits(page) == "534" + givens[3:-2] + "79"
    assert page.evaluate("localStorage['ninefold.typed']") is None
