"""Setting a puzzle with rules: by mouse and keyboard on a desktop, and by touch on a small phone."""

import re
from itertools import pairwise

from playwright.sync_api import expect

from ninefold.formats.link import read_link
from tests.browser.driving import PHONE, assert_accessible, visit
from tests.browser.test_editor import Editor
from tests.support import oracle


class Setter(Editor):
    def start(self, size):
        self.button("Setup").click()
        self.dialog.get_by_role("radio", name=str(size), exact=True).check()
        self.button("Clues").click()
        return self

    def kind(self, label):
        self.dialog.get_by_label("Kind of clue").select_option(label=label)

    def point(self, x, y):
        """From cells, counted from the grid's corner, to pixels."""
        self.cells.first.scroll_into_view_if_needed()
        box = self.cells.first.bounding_box()
        return box["x"] + x * box["width"], box["y"] + y * box["height"]

    def swipe(self, *points):
        finger, stops = self.page.context.new_cdp_session(self.page), [self.point(*each) for each in points]
        path = [
            {"x": x + (to_x - x) * part / 6, "y": y + (to_y - y) * part / 6}
            for (x, y), (to_x, to_y) in pairwise(stops)
            for part in range(7)
        ]
        touches = [("touchStart", path[:1]), *(("touchMove", [each]) for each in path), ("touchEnd", [])]
        for kind, points in touches:
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_a_puzzle_is_set_from_nothing_then_shared_and_played(page):
    editor = Setter(visit(page)).start(6)
    editor.dialog.get_by_role("switch", name="Possible digits").check()
    editor.kind("Thermometer")
    editor.drag(0, 1, 8, 14, 20)
    expect(editor.cells.nth(1)).to_have_accessible_name(re.compile("can be 2 3, on a thermometer"))

    editor.kind("V mark")
    page.mouse.click(*editor.point(3, 3.5))
    editor.says("2 clues conflict: the thermometer from r1c1 to r4c3 and the V between r4c3 and r4c4")
    expect(editor.cells.nth(21)).to_have_accessible_name(re.compile("V mark, r4c3 to r4c4, conflicts"))
    assert_accessible(page)
    editor.keys("Delete")

    editor.kind("Whisper line")
    editor.cells.nth(30).click()
    editor.keys("Shift+ArrowRight", "ArrowUp", "ArrowRight", " ", "6")
    editor.says("has a gap of 6")
    expect(editor.button("Play")).to_be_disabled()

    # The malformed line outlasts a reload, and is picked up again from another tool.
    editor.draft()
    editor = Setter(visit(page))
    editor.button("Clues").click()
    editor.button("Whisper line 6, r6c1 to r5c3").click()
    editor.keys("3")
    expect(editor.cells.nth(1)).to_have_accessible_name(re.compile("can be 2 3"))

    editor.dialog.get_by_label("Symmetry of givens").select_option(label="Half turn")
    editor.button("Digits").click()
    editor.cells.nth(1).click()
    editor.keys("2")
    expect(editor.cells.nth(34)).to_be_focused()
    expect(editor.cells.nth(34)).to_have_accessible_name(re.compile("needs a given for symmetry"))
    editor.button("Add givens for one solution").click()
    editor.says("One solution")
    assert [given == "." for given in editor.givens()] == [given == "." for given in editor.givens()[::-1]]

    editor.button("Setup").click()
    expect(editor.dialog).to_contain_text(re.compile(r"would clear \d+ givens, 1 thermometer and 1 whisper"))
    editor.dialog.get_by_label("Rules in your own words").press_sequentially("Rise 1 by 1.\nOr more.")
    editor.button("Share").click()
    link = page.get_by_role("textbox", name="Link").input_value()
    puzzle = read_link(link[link.index("#") :]).puzzle
    assert [rule.to_json() for rule in puzzle.rules] == [
        {"kind": "thermometer", "cells": [0, 1, 8, 14, 20]},
        {"kind": "whisper", "cells": [30, 31, 26], "gap": 3},
    ]
    assert puzzle.rules_text == "Rise 1 by 1.\nOr more." and len(oracle.solutions(puzzle)) == 1
    editor.keys("Escape")
    editor.button("Play").click()
    expect(page.get_by_role("gridcell")).to_have_count(36)

    editor = Setter(page)
    editor.button("Clear").click()
    editor.drafts().get_by_role("button", name="Copy the puzzle in play").click()
    editor.says("1 thermometer, 1 whisper line")


def test_the_outer_of_two_clues_in_one_place_is_ringed(page):
    editor = Setter(visit(page)).start(6)
    for kind, digit in (("Sandwich sum", "2"), ("X-sum", "9")):
        editor.kind(kind)
        page.mouse.click(*editor.point(-0.3, 0.5))
        editor.keys(digit)
    number = editor.dialog.locator(".clues text", has_text="9")
    expect(number).to_be_visible()
    # In one call, since the verdict's arrival redraws the ring.
    ring, box = editor.dialog.evaluate("""(dialog) => [
      dialog.querySelector("circle.selected"),
      [...dialog.querySelectorAll(".clues text")].find((text) => text.textContent === "9"),
    ].map((part) => part.getBoundingClientRect().toJSON())""")
    assert ring["x"] < box["x"] < box["x"] + box["width"] < ring["x"] + ring["width"]


def test_a_finger_draws_on_the_smallest_phone(new_page):
    page = new_page(**PHONE | {"viewport": {"width": 320, "height": 568}})
    editor = Setter(visit(page)).start(9)
    editor.kind("Arrow")
    editor.swipe((0.5, 0.5), (1.7, 0.3), (3.7, 2.3))
    editor.button("Pill").tap()
    editor.kind("Little killer")
    page.touchscreen.tap(*editor.point(6.7, 9.3))
    for key in ("1", "2", "Turn"):
        editor.button(key).tap()
    for part in (editor.cells.first, editor.button("Remove"), editor.button("0")):
        expect(part).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    editor.kind("Whole-grid rules")
    editor.dialog.get_by_role("switch", name="Disjoint groups").tap()
    assert editor.draft()["rules"] == [
        {"kind": "arrow", "circle": [0, 1], "cells": [11, 21]},
        {"kind": "little-killer", "cells": [77, 67, 57, 47, 37, 27], "sum": 12},
        {"kind": "disjoint-groups"},
    ]

    editor.button("Regions").tap()
    expect(editor.dialog).to_contain_text("Disjoint groups need boxes")
    editor.swipe((2.5, 0.5), (3.5, 0.5))
    editor.button("Remove it").tap()
    editor.says("has 10 cells")
    assert len(editor.draft()["rules"]) == 2
