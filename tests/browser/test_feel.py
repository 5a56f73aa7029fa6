"""What a newcomer sees, the flourishes, and the offer to finish."""

from playwright.sync_api import expect

from tests.browser.boards import (
    BOARDS,
    button,
    follow,
    from_menu,
    link_to,
    press,
    status,
    switch,
    visit_without_python,
)
from tests.browser.driving import assert_accessible, call_engine, cell, digits, enter, visit, wait_until
from tests.browser.stored import stored_games

CLASSIC = BOARDS["classic"]
SIMPLE = ["Undo", "Notes", "Hint"]
EVERY = ["Digit", "Corner", "Centre", "Colour", "Undo", "Redo", "Check", "Hint"]

# A flourish is too brief to catch, so this notes each of its cells.
NOTE_FLOURISHES = """{
  const { animate } = Element.prototype;
  window.glowed = [];
  Element.prototype.animate = function (...how) {
    const { x, y, width } = this.getBBox();
    glowed.push((y * 9 + x) / width);
    return animate.apply(this, how);
  };
}"""


def expect_tools(page, names):
    expect(page.locator(".tool:visible")).to_have_text(names)


def test_a_newcomer_on_a_phone_sees_little_and_finds_the_rest(phone):
    visit(phone)
    phone.set_viewport_size({"width": 320, "height": 568})
    assert phone.get_by_role("heading", name="Ninefold").bounding_box()["width"] > 60
    expect(button(phone, "Today")).to_be_in_viewport(ratio=1)
    expect_tools(phone, SIMPLE)
    from_menu(phone, "Gestures")
    expect(phone.get_by_role("dialog")).not_to_contain_text("Ctrl")
    button(phone, "Close").click()

    first = digits(phone).index(".")
    cell(phone, first).click()
    for name in ["Notes", "1", "2"]:
        button(phone, name).click()
    expect(cell(phone, first)).to_have_attribute("data-centre", "12")
    assert_accessible(phone)
    button(phone, "Fill in notes").click()
    expect(phone.locator("[data-digit=''][data-centre='']")).to_have_count(0)
    expect(button(phone, "Fill in notes")).to_have_count(0)

    phone.set_viewport_size({"width": 390, "height": 844})
    board = phone.get_by_role("grid").bounding_box()
    assert button(phone, "1").bounding_box()["height"] > 80
    for name in ["Hint", "Show why"]:
        button(phone, name).click()
    hint = phone.get_by_role("region", name="Hint").bounding_box()
    assert phone.get_by_role("grid").bounding_box() == board
    assert hint["y"] > board["y"] + board["height"] and hint["height"] > 240
    button(phone, "Close").click()

    button(phone, "Corner marks and colours").click()
    phone.reload()
    expect_tools(phone, EVERY)
    # A key shows that there is a keyboard after all.
    cell(phone, first).click()
    press(phone, "ArrowDown")
    from_menu(phone, "Keys")
    expect(phone.get_by_role("dialog")).to_contain_text("Ctrl")


def test_corner_marks_and_colours_stay_on_for_whoever_has_used_them(page, host):
    visit_without_python(page, host, CLASSIC.link)
    enter(page, 0, "Control+Digit1")
    press(page, "Shift+ArrowRight")
    expect_tools(page, SIMPLE)
    follow(page, link_to(CLASSIC.puzzle | {"corner_marks": "1" + "," * 80}))
    expect_tools(page, EVERY)

    press(page, "v")
    switch(page, "Corner marks and colours")
    expect(button(page, "1")).to_be_visible()
    page.reload()
    expect_tools(page, SIMPLE)
    enter(page, 1, "Shift+Digit2")
    expect_tools(page, EVERY)

    # As release 1 left things: no such setting, and the marks in a game that is not in hand.
    follow(page, BOARDS["six"])
    page.evaluate("localStorage.removeItem('ninefold.settings')")
    page.reload()
    expect_tools(page, SIMPLE)
    host.mend()
    expect_tools(page, EVERY)


def test_a_flourish_tells_no_more_than_the_board_and_finishing_can_be_undone(page):
    def glowed_by(index, digit):
        enter(page, index, digit)
        # The page's own questions are answered before these.
        for _ in range(2):
            call_engine(page, "play.check", position=CLASSIC.puzzle)
        return set(page.evaluate("glowed.splice(0)"))

    first, *rest = [CLASSIC.empty[0], *CLASSIC.empty[-5:]]
    right = CLASSIC.solution[first]
    wrong = CLASSIC.solution[rest[0] if CLASSIC.solution[rest[0]] != right else rest[1]]
    row = set(range(9))
    page.add_init_script(NOTE_FLOURISHES)
    visit(page, CLASSIC.all_but(first, *rest))
    expect(button(page, "Finish")).to_be_visible()
    assert_accessible(page)

    # Where there is one row for both, the offer gives way to the notes' strip.
    page.set_viewport_size({"width": 320, "height": 568})
    button(page, "Notes").click()
    expect(button(page, "Fill in notes")).to_be_in_viewport(ratio=1)
    button(page, "Notes").click()
    expect(button(page, "Finish")).to_be_in_viewport(ratio=1)

    assert glowed_by(first, wrong) == set()
    button(page, "Finish").click()
    expect(status(page)).to_contain_text("Singles no longer finish")
    assert row <= glowed_by(first, right) < set(range(81))
    switch(page, "Mark repeats")
    assert row <= glowed_by(first, wrong)
    page.emulate_media(reduced_motion="reduce")
    assert glowed_by(first, right) == set()
    page.emulate_media(reduced_motion="no-preference")

    before = digits(page)
    button(page, "Finish").click()
    expect(page.get_by_role("grid")).to_have_attribute("data-solved", "true")
    assert wait_until(page, "glowed.length") == 81
    expect(page.locator(".flourish")).to_have_count(0)
    button(page, "Undo").click()
    assert digits(page) == before
    expect(button(page, "Finish")).to_have_count(0)
    page.reload()
    expect(cell(page, rest[0])).to_have_attribute("data-digit", "")
    [record] = stored_games(page).values()
    assert (record["solved"], record["meta"]["autoFinished"]) == (0, True)
