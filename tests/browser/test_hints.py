"""Hints, their whys and the walkthrough, as a player meets them."""

import json
import re
from dataclasses import replace

from playwright.sync_api import expect

import ninefold
from ninefold.formats.link import read_link, write_link
from ninefold.logic.candidates import Candidates
from tests.browser.boards import follow, from_menu, switch
from tests.browser.driving import assert_accessible, cell, digits, enter, visit
from tests.browser.stored import stored_games
from tests.support import corpus, oracle

M = "#p=325400000046000200070000006704230000050080090000059401500000060008000720000007859"
EXAMPLES = json.loads((corpus.ROOT / "static/features/learn/positions.json").read_text(encoding="utf-8"))

MARKS = "marks => marks.filter((mark) => mark.checkVisibility()).map((mark) => mark.outerHTML)"

# What of the hint's conclusion and buttons cannot be seen.
CUT_OFF = """(region) => {
  const outside = (part, frame) => {
    const [inner, outer] = [part, frame].map((each) => each.getBoundingClientRect());
    return inner.bottom > Math.min(outer.bottom, innerHeight) + 1 || inner.right > outer.right + 1;
  };
  const text = region.querySelector(".step-text");
  const points = [...text.querySelectorAll(".step-lead strong")].filter((part) => outside(part, text));
  const buttons = [...region.querySelectorAll(".hint-actions button")].filter((b) => outside(b, region));
  return [...points, ...buttons].map((part) => part.textContent);
}"""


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


def marked(technique):
    """A lesson's position with its candidates as marks, and its hint."""
    position = read_link(EXAMPLES[technique][0])
    return replace(position, centre_marks=tuple(Candidates(position).masks)), ninefold.hint(position).steps


def test_a_hint_opens_on_its_outline_and_gives_a_digit_in_three_presses(page):
    position, steps = marked("xy-wing")
    visit(page, write_link(position))
    region, board, start = hint_region(page), page.get_by_role("grid").bounding_box(), digits(page)
    [(filled, digit)] = steps[-1].place
    press(page, "Hint")
    expect(region.get_by_role("button", name="Show why")).to_be_visible()
    expect(page.locator(".hint-area").first).to_be_visible()
    expect(page.locator(".hint-candidate, .hint-marked")).to_have_count(0)
    press(page, "Hint")
    expect(region).to_contain_text(f"is {digit}, in {len(steps)} steps.")
    expect(region.locator(".step-row small")).to_have_text(
        [re.compile(rf"^{number + 1}\. ") for number in range(len(steps))]
    )
    expect(page.locator(".hint-area")).to_have_count(0)
    expect(page.locator(".board .numbers")).to_be_visible()
    assert (page.get_by_role("grid").bounding_box(), digits(page)) == (board, start)
    assert_accessible(page)
    press(page, "Hint")
    expect(cell(page, filled)).to_have_attribute("data-digit", str(digit))
    expect(region).to_be_hidden()
    expect(page.locator(".board .numbers")).to_be_hidden()
    press(page, "Undo")
    assert digits(page) == start

    # The player's marks stay as they were drawn, and one that is struck by hand goes from the picture.
    marks = page.locator(".board text.mark").evaluate_all(MARKS)
    press(page, "Hint")
    press(page, "Show why")
    press(page, "Step by step")
    expect(region).to_contain_text(steps[0].why)
    expect(region).not_to_contain_text("Rated")
    assert page.locator(".board text.mark").evaluate_all(MARKS) == marks
    region.locator(".cell-name").first.hover()
    expect(page.locator(".hint-pointed")).to_have_count(1)
    assert_accessible(page)
    struck = page.locator(".hint-candidate.struck")
    expect(struck).to_have_count(len(steps[0].eliminate))
    target, gone = steps[0].eliminate[0]
    enter(page, target, f"Control+{gone}")
    expect(struck).to_have_count(len(steps[0].eliminate) - 1)
    press(page, "Apply")
    expect(region).not_to_contain_text(steps[0].why)
    region.locator(".primary").click()
    expect(cell(page, filled)).to_have_attribute("data-digit", str(digit))


def test_a_beginner_is_pointed_at_cells_and_an_expert_can_explore(page):
    visit(page, M)
    region, [step] = hint_region(page), ninefold.hint(M).steps
    press(page, "Hint")
    press(page, "Show why")
    expect(region).to_contain_text(f"The marked cell is {step.place[0][1]}. {step.conclusion}")
    expect(page.locator(".hint-marked")).to_have_count(1)
    page.set_viewport_size({"width": 900, "height": 700})
    panel, apply = region.bounding_box(), region.locator(".apply").bounding_box()
    assert panel["x"] + panel["width"] - apply["x"] - apply["width"] >= 10
    expect(page.locator(".hint-cross")).to_have_count(len({blocked for _, blocked in step.picture.sights}))

    # A reason that rests on candidates has them written in, even in the cell that it fills.
    arrow = ninefold.Position(corpus.stock("arrow", 9, ["medium"])[0])
    [step], masks = ninefold.hint(arrow).steps, Candidates(arrow).masks
    follow(page, write_link(arrow))
    press(page, "Hint")
    press(page, "Show why")
    expect(region).to_contain_text("With the candidates left")
    expect(page.locator(".hint-candidate")).to_have_count(
        sum(masks[c].bit_count() for c in step.picture.pencilled)
    )

    position, _ = marked("xy-chain")
    follow(page, write_link(position))
    switch(page, "Hints for experts", "Highlight two-candidate cells", "Number the rows")
    expect(page.locator(".shade-pair")).to_have_count(sum(m.bit_count() == 2 for m in position.centre_marks))
    expect(page.locator(".board .numbers")).to_be_visible()
    from_menu(page, "Every step available here")
    group = region.get_by_role("group").filter(has_text="XY-Chain")
    group.locator("summary").click()
    assert_accessible(page)
    group.get_by_role("button").first.click()
    expect(region).to_contain_text("Rated")
    expect(region.locator(".step-eureka")).to_contain_text("=")
    marks = page.locator(".board text.mark").count()
    press(page, "Apply")
    assert page.locator(".board text.mark").count() < marks


def test_putting_a_slip_right_loses_no_other_work(page):
    visit(page, M)
    region, start, solution = hint_region(page), digits(page), oracle.solutions(read_link(M).puzzle)[0]
    numbers = page.locator(".board .numbers")
    enter(page, 4, 3)
    expect(page.get_by_role("status")).to_contain_text("r1c5")
    expect(numbers).to_be_visible()
    press(page, "Undo")
    expect(numbers).to_be_hidden()
    enter(page, 4, 1)
    for index in [c for c in range(27, 81) if start[c] == "." and solution[c] != "1"][:5]:
        enter(page, index, solution[index])
    slipped = digits(page)
    for _ in range(3):
        press(page, "Hint")
        expect(region).to_contain_text("is wrong")
    expect(cell(page, 4)).to_have_attribute("aria-invalid", "true")
    assert digits(page) == slipped
    press(page, "Go back 6 moves")
    assert digits(page) == start
    expect(region).to_be_hidden()
    enter(page, 4, 6)
    press(page, "Undo")
    press(page, "Undo")
    assert digits(page) == slipped

    from_menu(page, "Why this cell?")
    press(page, "Why is it wrong?")
    expect(region.locator(".step-lead")).to_contain_text("cannot be 1")
    press(page, "Erase r1c5")
    assert digits(page) == slipped[:4] + "." + slipped[5:]

    # A notice about marks goes when they are mended, by hand or by its button.
    for mend in (lambda: enter(page, 4, "Control+6"), lambda: press(page, "Mend r1c5")):
        enter(page, 4, "Delete")
        enter(page, 4, "Control+1")
        press(page, "Hint")
        expect(region).to_contain_text("leave out the digit that belongs there")
        mend()
        expect(region).to_be_hidden()
        expect(cell(page, 4)).to_have_attribute("data-centre", re.compile("^1.*6"))

    # Applying the reasons for one cell says how many digits that enters.
    follow(page, EXAMPLES["hidden-single"][0])
    position, start = read_link(EXAMPLES["hidden-single"][0]), digits(page)
    paths = ((c, ninefold.explain(position, cell=c).steps) for c in range(81) if start[c] == ".")
    far, steps = next((c, steps) for c, steps in paths if len(steps) > 3)
    count = sum(len(step.place) for step in steps)
    cell(page, far).click()
    press(page, "Hint")
    region.get_by_role("button", name="Explain").click()
    press(page, f"Apply all {count} digits")
    assert start.count(".") - digits(page).count(".") == count


def test_a_long_chain_opens_from_its_first_link_and_fits_every_phone(phone):
    visit(phone, EXAMPLES["dynamic-chain"][0])
    region = hint_region(phone)
    step = next(step for step in ninefold.hint(EXAMPLES["dynamic-chain"][0]).steps if step.chain)

    def assert_fits():
        for width, height in [(375, 553), (667, 320), (320, 568), (375, 667)]:
            phone.set_viewport_size({"width": width, "height": height})
            assert region.evaluate(CUT_OFF) == [], (width, height)

    # The question can be answered on any screen, and the board stays where it is.
    cell(phone, digits(phone).index(".")).tap()
    for width, height in [(320, 568), (375, 553), (414, 660), (667, 320), (375, 667)]:
        phone.set_viewport_size({"width": width, "height": height})
        phone.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        board = phone.get_by_role("grid").bounding_box()
        press(phone, "Hint")
        for name in ["Show why", "1", "9", "Erase"]:
            expect(phone.get_by_role("button", name=name, exact=True)).to_be_in_viewport(ratio=1)
        assert (region.evaluate(CUT_OFF), phone.get_by_role("grid").bounding_box()) == ([], board)
        press(phone, "Close")

    phone.set_viewport_size({"width": 320, "height": 568})
    press(phone, "Hint")
    press(phone, "Show why")
    for part in [".key-idea", ".step-lead"]:
        expect(region.locator(part)).to_be_in_viewport(ratio=0.95)
    press(phone, "Close")

    for name in ["Hint", "Show why", "Key idea"]:
        phone.get_by_role("button", name=name).first.click()
        expect(region.locator(".primary")).to_be_visible()
        assert_fits()
    assert len(step.picture.arrows) > 9
    expect(phone.locator(".hint-arrow")).to_have_count(len(step.chain[1].picture.arrows))
    expect(region.locator(".step-chain li")).to_have_text([link.text for link in step.chain])
    assert_accessible(phone)
    board = phone.get_by_role("grid").bounding_box()
    assert region.bounding_box()["y"] >= board["y"] + board["height"]
    for link in step.chain[:3]:
        press(phone, "Next link")
        expect(region.locator(".step-chain")).to_have_count(0)
        expect(region).to_contain_text(link.text)
    press(phone, "Previous link")
    expect(region).to_contain_text(step.chain[1].text)
    expect(region).to_contain_text(step.conclusion)
    assert_accessible(phone)
    press(phone, "Close")
    expect(phone.locator(".hint-arrow")).to_have_count(0)

    slip, wrong = step.eliminate[0]
    enter(phone, slip, wrong)
    for name in ["Hint", "Why is it wrong?"]:
        press(phone, name)
        expect(region.get_by_role("button", name="Erase")).to_be_visible()
        assert_fits()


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
    press(page, "Step by step")
    for link in step.chain:
        press(page, "Next link")
        if link.nested:
            break
    expect(region).not_to_contain_text(link.nested[0].text)
    region.get_by_role("button", name="Open the side argument").click()
    expect(region).to_contain_text(link.nested[0].text)
    press(page, "Back to the main line")
    expect(region).to_contain_text(link.text)


def test_the_walkthrough_lists_its_steps_and_replaces_work_only_when_told_to(page):
    visit(page, write_link(ninefold.Position(oracle.sample("killer", 6, 1))))
    enter(page, digits(page).index("."), 1)
    start = digits(page)
    from_menu(page, "Walk through the solution")
    dialog = page.get_by_role("dialog", name="Walkthrough")
    expect(dialog).to_contain_text(re.compile(r"1 of \d+"))
    count = int(dialog.get_by_role("slider").get_attribute("max"))
    expect(dialog.locator(".walk-chart rect")).to_have_count(count)
    press(page, "Hardest step")
    dialog.get_by_role("slider").fill(str(count))
    press(page, "Next step")
    expect(dialog).to_contain_text("Solved, with a reason for every digit")
    dialog.get_by_text(f"All {count} steps").click()
    dialog.locator(".step-row").last.click()
    expect(dialog).to_contain_text(f"{count} of {count}")
    press(page, "Play from here")
    expect(dialog).to_contain_text("will replace your digits, marks and colours")
    assert_accessible(page)
    press(page, "Replace and play")
    expect(page.get_by_role("status")).to_contain_text(f"Playing from step {count}")
    assert digits(page).count(".") == 1
    press(page, "Undo")
    assert digits(page) == start
    assert any(game["meta"].get("headStart") for game in stored_games(page).values())
