"""Hints, their whys and the walkthrough, as a player meets them."""

import re
from dataclasses import replace

from playwright.sync_api import expect

import ninefold
from ninefold.basics.digits import digits_of
from ninefold.formats.link import write_link
from ninefold.logic.candidates import Candidates
from tests.browser.driving import assert_accessible, cell, digits, enter, visit
from tests.support import corpus, oracle


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def hint_region(page):
    return page.get_by_role("region", name="Hint")


def before(wanted, puzzles):
    """The first position whose hint starts with a wanted step, and that hint."""
    for puzzle in puzzles:
        position = ninefold.Position(puzzle)
        for step in ninefold.explain(puzzle).steps:
            if wanted(step) and wanted((steps := ninefold.hint(position).steps)[0]):
                return position, steps
            placed = dict(step.place)
            entries = tuple(placed.get(index, digit) for index, digit in enumerate(position.entries))
            position = replace(position, entries=entries, removed=position.removed + step.eliminate)
    raise AssertionError("no puzzle has such a step")


def samples():
    return (oracle.sample("classic", 9, seed) for seed in range(100))


def test_a_hint_comes_in_stages_and_leads_to_a_digit(page):
    position, steps = before(lambda step: step.technique == "pointing", samples())
    visit(page, write_link(position))
    region, board, start = hint_region(page), page.get_by_role("grid").bounding_box(), digits(page)
    press(page, "Hint")
    expect(region).to_contain_text(steps[0].look)
    expect(page.locator(".hint-area")).to_have_count(1)
    expect(page.locator(".hint-candidate")).to_have_count(0)

    press(page, "Hint")
    expect(region).to_contain_text(steps[0].text)
    expect(page.locator(".hint-candidate.struck")).to_have_count(len(steps[0].eliminate))
    assert (page.get_by_role("grid").bounding_box(), digits(page)) == (board, start)
    region.locator(".cell-name").first.hover()
    expect(page.locator(".hint-pointed")).to_have_count(1)
    assert_accessible(page)

    press(page, "Apply")
    struck, digit = steps[0].eliminate[0]
    expect(cell(page, struck)).to_have_attribute("data-centre", re.compile(f"^[^{digit}]+$"))
    for _ in steps[1:]:
        press(page, "Show why")
        press(page, "Apply")
    [(filled, digit)] = steps[-1].place
    expect(cell(page, filled)).to_have_attribute("data-digit", str(digit))
    expect(region).to_be_hidden()
    press(page, "Undo")
    assert digits(page) == start


def test_a_wrong_digit_comes_first_with_its_reason_and_a_way_back(page):
    puzzle = oracle.sample("classic", 9, 1)
    solution, masks = oracle.solutions(puzzle)[0], Candidates(ninefold.Position(puzzle)).masks
    slip, wrong = next((c, d) for c in range(81) for d in digits_of(masks[c]) if str(d) != solution[c])
    later = next(c for c in range(80, 0, -1) if masks[c] and solution[c] != str(wrong))
    visit(page, write_link(ninefold.Position(puzzle)))
    region, start = hint_region(page), digits(page)
    enter(page, slip, wrong)
    enter(page, later, solution[later])
    page.keyboard.press("?")
    expect(region).to_contain_text("is wrong")
    expect(cell(page, slip)).to_have_attribute("aria-invalid", "true")
    press(page, "Why is it wrong?")
    expect(region).to_contain_text(f"cannot be {wrong}")
    press(page, "Go back")
    assert digits(page) == start

    # Of two digits that repeat, only the wrong one is taken back.
    beside = next(c for c in range(later - later % 9, later) if masks[c])
    enter(page, later, solution[later])
    sound = digits(page)
    enter(page, beside, solution[later])
    press(page, "Hint")
    press(page, "Go back")
    assert digits(page) == sound
    press(page, "Undo")

    enter(page, slip, f"Control+{wrong}")
    press(page, "Hint")
    expect(region).to_contain_text("leave out the digit that belongs there")
    press(page, "Go back")
    expect(cell(page, slip)).to_have_attribute("data-centre", "")

    cell(page, later).click()
    press(page, "Hint")
    region.get_by_role("button", name="Explain").click()
    for step in ninefold.explain(puzzle, cell=later).steps:
        expect(region).to_contain_text(step.text)
        region.get_by_role("button", name=re.compile("^(Next|Apply)$")).click()
    expect(cell(page, later)).to_have_attribute("data-digit", solution[later])


def test_a_chain_is_walked_link_by_link_on_a_phone(phone):
    position, [step, *_] = before(lambda step: step.technique == "aic", samples())
    visit(phone, write_link(position))
    region = hint_region(phone)
    press(phone, "Hint")
    press(phone, "Show why")
    expect(phone.locator(".hint-arrow")).to_have_count(len(step.picture.arrows))
    board = phone.get_by_role("grid").bounding_box()
    assert region.bounding_box()["y"] >= board["y"] + board["height"]
    for link in step.chain[:3]:
        press(phone, "Next link")
        expect(region).to_contain_text(link.text)
    press(phone, "Previous link")
    expect(region).to_contain_text(step.chain[1].text)
    assert_accessible(phone)
    press(phone, "Close")
    expect(phone.locator(".hint-arrow")).to_have_count(0)


@corpus.needs_shared
def test_a_long_search_can_be_cancelled_and_its_side_arguments_are_folded(page):
    hardest = corpus.puzzles("hardest.txt")[:1]
    position, [step, *_] = before(lambda step: any(link.nested for link in step.chain), hardest)
    visit(page, write_link(position))
    region = hint_region(page)
    press(page, "Hint")
    page.keyboard.press("Escape")
    expect(region).to_be_hidden()
    press(page, "Hint")
    press(page, "Show why")
    for link in step.chain:
        press(page, "Next link")
        if link.nested:
            break
    expect(region).not_to_contain_text(link.nested[0].text)
    region.get_by_role("button", name="Open the side argument").click()
    expect(region).to_contain_text(link.nested[0].text)
    press(page, "Back to the main line")
    expect(region).to_contain_text(link.text)


def test_the_walkthrough_reaches_the_end_and_leaves_the_game_alone(page):
    visit(page, write_link(ninefold.Position(oracle.sample("killer", 6, 1))))
    start = digits(page)
    press(page, "Menu")
    page.get_by_role("button", name="Walk").click()
    dialog = page.get_by_role("dialog", name="Walkthrough")
    expect(dialog).to_contain_text(re.compile(r"1 of \d+"))
    count = int(dialog.get_by_role("slider").get_attribute("max"))
    expect(dialog.locator(".walk-chart rect")).to_have_count(count)
    press(page, "Hardest step")
    assert_accessible(page)
    dialog.get_by_role("slider").fill(str(count))
    press(page, "Next step")
    expect(dialog).to_contain_text("Solved, with a reason for every digit")
    page.keyboard.press("Escape")
    assert digits(page) == start


def test_on_a_phone_every_stage_keeps_its_buttons_in_view(phone):
    position, [step, *_] = before(lambda step: step.technique == "dynamic-chain", samples())
    visit(phone, write_link(position))
    region = hint_region(phone)

    def assert_buttons_fit():
        frame = region.bounding_box()
        for button in region.locator(".hint-actions").get_by_role("button").all():
            box = button.bounding_box()
            assert box["y"] + box["height"] <= frame["y"] + frame["height"]

    [(slip, wrong)] = step.eliminate
    press(phone, "Hint")
    expect(region).to_contain_text(step.look)
    expect(phone.locator(".hint-area")).to_have_count(1)
    cell(phone, slip).tap()
    expect(region.get_by_role("button", name=f"Explain r{slip // 9 + 1}c{slip % 9 + 1}")).to_be_visible()
    assert_buttons_fit()
    assert_accessible(phone)

    press(phone, str(wrong))
    press(phone, "Check")
    expect(phone.get_by_role("status")).to_contain_text("is wrong")
    press(phone, "Hint")
    expect(region).to_contain_text("is wrong")
    assert_buttons_fit()
    press(phone, "Go back")
    phone.get_by_role("status").get_by_text("The board is as it was").tap()
    expect(cell(phone, slip)).to_have_attribute("aria-selected", "false")
