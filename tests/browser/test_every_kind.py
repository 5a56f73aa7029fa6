"""Every kind of rule on the page: drawn, named, linked, saved, stated, printed and taught."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

import ninefold
from ninefold.formats import link
from ninefold.formats.link import write_link
from ninefold.rules import kinds
from tests.browser.boards import (
    FIXTURES,
    button,
    centre_of,
    follow,
    from_menu,
    label,
    press,
    visit_without_python,
)
from tests.browser.driving import assert_accessible, cell, digits, enter, visit, wait_for_engine, wait_until
from tests.browser.stored import kinds_met
from tests.browser.test_share import saved, unfold
from tests.support import grids
from tests.support.lessons import example_of, lesson_of

THERMO = grids.empty(4, rules=[{"kind": "thermometer", "cells": [0, 1, 2, 3]}, {"kind": "anti-knight"}])


def link_to(puzzle):
    return write_link(ninefold.Position(puzzle))


def shapes(page):
    cell(page, 0).wait_for()
    return page.locator(".board .drawing :is(path, circle, rect, text)").count()


def test_each_kind_is_drawn_named_read_out_shared_and_saved_apart(page, host):
    plain = grids.empty(6)
    visit_without_python(page, host, link_to(plain))
    assert not [path for path in host.requests if "lazy.js" in path]
    plain_shapes, blanks = shapes(page), {}
    for kind in kinds():
        example = example_of(kind)
        own = {"rules": tuple(rule for rule in example.rules if rule.kind == kind)}
        blanks[kind] = puzzle = replace(example, givens=(0,) * example.size**2, **own)
        follow(page, link_to(puzzle))
        expect(cell(page, 0)).to_have_attribute("data-digit", "")
        assert "Classic" not in page.title(), kind
        assert shapes(page) > plain_shapes, f"{kind} is not drawn."
        for rule in puzzle.rules[:1]:
            assert ": empty, " in label(page, (*rule.own_cells, 0)[0]), f"{kind} is not read out."
        cell(page, 0).press("1")
        expect(cell(page, 0)).to_have_attribute("data-digit", "1")

    follow(page, link_to(blanks["arrow"]))
    expect(cell(page, 0)).to_have_attribute("data-digit", "1")
    mixed = replace(plain, rules=tuple(rule for each in blanks.values() for rule in each.rules))
    follow(page, link_to(mixed))
    expect(page.get_by_role("banner")).to_contain_text("Mixed rules")
    expect(page.locator(".board text", has_text="Anti-knight")).to_be_visible()
    button(page, "Share").click()
    assert ninefold.read(page.get_by_role("textbox", name="Link").input_value()) == [ninefold.Position(mixed)]
    unfold(page)
    assert b">Anti-knight</text>" in saved(page, "SVG")


def test_cells_lie_under_their_digits_beside_outside_clues(phone, host):
    rules = [{"kind": "sandwich", "cells": [7, 6, 5, 4], "sum": 0}, {"kind": "anti-king"}]
    puzzle = replace(grids.empty(4, rules=rules), givens=(1, *[0] * 14, 2))
    visit_without_python(phone, host, link_to(puzzle))
    for index, digit in zip((0, 15), phone.locator(".board .given").all(), strict=True):
        box = digit.bounding_box()
        middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        assert middle == pytest.approx(centre_of(phone, index), abs=2)
    clue, last = phone.locator(".board text", has_text="0").bounding_box(), cell(phone, 7).bounding_box()
    assert last["x"] + last["width"] < clue["x"] < phone.viewport_size["width"] - clue["width"]


def test_a_phone_has_room_for_many_rules_and_for_a_hints_question(phone):
    dots = example_of("black-dot")
    phone.set_viewport_size({"width": 320, "height": 568})
    visit(phone, link_to(replace(dots, rules_text="Take your time.\nEnjoy it.")))
    primer, keys = phone.get_by_role("region", name="This puzzle's rules"), phone.locator("#keys")
    expect(primer).to_contain_text("twice the other")
    expect(primer.get_by_role("listitem").first).to_be_in_viewport(ratio=1)
    expect(keys).to_be_in_viewport(ratio=1)
    assert_accessible(phone)

    # Only the rule that was in view has been met.
    cell(phone, dots.givens.index(0)).tap()
    press(phone, "Shift+Digit1")
    assert kinds_met(phone) == ["white-dot"]

    # Neither the choice of a mark to colour nor the numbers round the board spoil a hint.
    press(phone, "v")
    expect(button(phone, "Whole cell")).to_be_visible()
    phone.set_viewport_size({"width": 667, "height": 375})
    button(phone, "Hint").tap()
    expect(button(phone, "Show why")).to_be_visible()
    assert phone.locator(".board .numbers").bounding_box()["y"] > -1
    phone.set_viewport_size({"width": 375, "height": 667})
    assert phone.locator("#hint").evaluate("hint => hint.scrollHeight <= hint.clientHeight")
    assert phone.locator("#hint .step-text").evaluate("text => text.scrollHeight <= text.clientHeight")
    expect(keys).to_be_visible()
    button(phone, "Close").tap()
    button(primer, "Read the rules").tap()
    wait_until(phone, "localStorage['ninefold.kinds-met'].includes('black-dot')")
    button(phone.get_by_role("dialog"), "Learn: Black dot").tap()
    expect(phone.get_by_role("radio", name="Black dot")).to_be_checked()


def test_a_new_kind_is_stated_checked_hinted_taught_printed_and_resumed(page):
    met = (FIXTURES / "kinds-met-v1.json").read_text()
    page.add_init_script(f"localStorage['ninefold.kinds-met'] ??= JSON.stringify({met})")
    thermometer = "Along a thermometer, digits rise"
    visit(page, link_to(replace(THERMO, rules_text="Mind the <b>horse</b>.")))
    primer = page.get_by_role("region", name="This puzzle's rules")
    expect(primer).to_contain_text(thermometer)
    expect(primer).to_contain_text("Mind the <b>horse</b>.")
    expect(primer).not_to_contain_text("knight")
    assert "at place 2 from the bulb, anti-knight" in label(page, 1)
    assert thermometer in cell(page, 1).get_attribute("aria-description")
    assert thermometer not in cell(page, 4).get_attribute("aria-description")
    assert_accessible(page)

    enter(page, 1, 1)
    expect(cell(page, 1)).to_have_attribute("aria-invalid", "true")
    expect(page.get_by_role("status")).to_contain_text("is too low to have one cell before it")
    expect(page.locator(".board .broken circle")).to_have_count(1)
    page.keyboard.press("Delete")
    expect(page.locator(".board .broken")).to_have_count(0)
    enter(page, 3, 4)
    page.reload()
    wait_for_engine(page)
    assert digits(page) == "...4" + "." * 12
    page.get_by_role("banner").get_by_role("button", name="Rules").click()
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_role("listitem").filter(has=page.locator("svg"))).to_contain_text(thermometer)
    expect(dialog).to_contain_text("Mind the <b>horse</b>.")
    expect(page.locator("#primer")).to_have_count(0)
    button(dialog, "Close").click()

    page.evaluate("window.print = () => {}")
    from_menu(page, "Print")
    button(dialog, "Print").click()
    for words in (thermometer, "knight's move", "Mind the <b>horse</b>."):
        expect(page.locator(".print-sheet")).to_contain_text(words)
    button(dialog, "Close").click()

    # Of a rule that draws several clues, only the one at fault turns red.
    scattered = [{"kind": "odd", "cells": [1, 7]}, {"kind": "even", "cells": [2, 8]}]
    follow(page, link_to(grids.empty(4, diagonals=True, rules=scattered)))
    for index, digit in ((1, 2), (7, 1), (2, 3), (6, 4), (12, 4)):
        enter(page, index, digit)
    broken = page.locator(".board .broken")
    expect(broken.locator(".diagonals")).to_have_attribute("d", "M400 0L0 400")
    expect(broken.locator("circle")).to_have_attribute("cx", "150")
    expect(broken.locator("rect")).to_have_count(1)
    red = page.locator(".board .entry.wrong").first.evaluate("digit => getComputedStyle(digit).fill")
    expect(broken.locator(".diagonals")).to_have_css("stroke", red)
    expect(broken.locator("circle")).to_have_css("fill", red)

    # This kind shares its name with a pattern, whose lesson must not open.
    follow(page, link_to(replace(example_of("skyscraper"), givens=(0,) * 36)))
    button(page, "Hint").click()
    expect(page.locator(".board .picked text")).to_have_count(1)
    hint = page.get_by_role("region", name="Hint")
    button(hint, "Show why").click()
    if button(hint, "Step by step").count():
        button(hint, "Step by step").click()
    hint.get_by_role("button", name="Skyscraper clue: open the lesson").click()
    expect(dialog).to_contain_text(lesson_of("skyscraper")["text"][0])
    expect(dialog.locator(".picked text")).to_have_count(1)
    assert_accessible(page)
    button(dialog, "Play").click()
    expect(page.get_by_role("banner")).to_contain_text("Skyscrapers")
    expect(dialog).to_have_count(0)
    assert digits(page) == lesson_of("skyscraper")["puzzle"]["givens"]


def test_a_puzzle_is_not_shown_without_its_clues(page, host):
    host.faults |= {"lazy.js": "missing", "pyodide.asm.wasm": "stall"}
    page.goto(f"./{link_to(THERMO)}")
    expect(page.get_by_role("status")).to_contain_text("could not be loaded")
    expect(page.get_by_role("gridcell")).to_have_count(0)


@pytest.mark.parametrize("rule", [{"kind": "fog"}, {"kind": "thermometer", "cells": 3}])
def test_a_link_with_a_rule_that_the_page_cannot_show_is_not_opened_without_it(page, monkeypatch, rule):
    write_rule = link._Writer.rule
    monkeypatch.setattr(link._Writer, "rule", lambda out, _, base: write_rule(out, rule, base))
    visit(page, write_link(ninefold.Position(THERMO)), engine=False)
    expect(page.get_by_role("status")).to_contain_text("a rule that this version of Ninefold lacks")
    assert len(digits(page)) == 81
