"""Small screens, touch, and the settings of people who see differently."""

import time

from playwright.sync_api import expect

from tests.browser.boards import (
    BOARDS,
    button,
    cells_where,
    centre_of,
    follow,
    from_menu,
    press,
    selected,
    shown,
    visit_without_python,
)
from tests.browser.driving import assert_accessible, cell, digits, enter, visit
from tests.browser.stored import stored_games

CLASSIC = BOARDS["classic"]

# What is off the screen or too small to tap, among the board and the controls in `scope`.
LAYOUT_FAULTS = """async ([scope, whole]) => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const { scrollWidth, scrollHeight } = document.documentElement;
  const faults = scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page scrolls"] : [];
  for (const element of document.querySelectorAll(`${scope} :is(button, input, [role=grid])`)) {
    const box = element.getBoundingClientRect();
    const name = element.textContent || element.role;
    if (!box.width) continue;
    if (Math.min(box.width, box.height) < 43.9) faults.push(`${name} is ${box.width} by ${box.height}`);
    const outside = box.left < 0 || box.right > innerWidth || (whole && box.bottom > innerHeight);
    if (outside) faults.push(`${name} is cut off`);
  }
  return faults;
}"""


def test_board_and_keypad_fit_every_screen(phone, host):
    visit_without_python(phone, host)
    expect(phone.locator("#top .puzzle")).to_contain_text("Easy")
    # 640 by 400 is a laptop at 200% zoom.
    screens = {
        (375, 667): 345,
        (667, 375): 345,
        (320, 568): 240,
        (640, 400): 320,
        (390, 844): 360,
        (820, 1180): 680,
    }
    for name in ["six", "killer", "twelve", "sixteen"]:
        if name == "twelve":
            press(phone, "x", "z")  # The larger grids are tried with every tool.
        follow(phone, BOARDS[name])
        for (width, height), least in screens.items():
            phone.set_viewport_size({"width": width, "height": height})
            assert phone.evaluate(LAYOUT_FAULTS, [".page", True]) == [], (name, width)
            assert phone.get_by_role("grid").bounding_box()["width"] >= least, (name, width)
            for tool in ["Hint", "Undo", "Share"]:
                assert phone.get_by_role("button", name=tool).is_visible()


def test_touch(phone, host):
    visit_without_python(phone, host, CLASSIC.link)
    session = phone.context.new_cdp_session(phone)

    def touch(kind, *cells, **details):
        points = [centre_of(phone, index) for index in cells]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, **details})

    # With nothing selected, a key chooses the digit first.
    expect(button(phone, "8")).to_contain_text("7 left")
    button(phone, "8").tap()
    cell(phone, 0).tap()
    cell(phone, 12).tap()
    expect(button(phone, "8")).to_contain_text("5 left")
    cell(phone, 0).tap()
    assert (shown(phone, 0)[0], shown(phone, 12)[0]) == ("", "8")
    button(phone, "8").tap()

    # A swipe quick enough to be a fling.
    start = time.time()
    touch("touchStart", 0, timestamp=start)
    for index in [1, 2, 3]:
        touch("touchMove", index, timestamp=start + index / 100)
    touch("touchEnd", timestamp=start + 0.04)
    expect(phone.locator("[aria-selected=true]")).to_have_count(4)
    for name in ["Notes", "Corner marks and colours", "Corner"]:
        button(phone, name).tap()
    button(phone, "2").tap()
    expect(cell(phone, 0)).to_have_attribute("data-corner", "2")
    assert cells_where(phone, "[data-corner='2']") == [0, 1, 2, 3]

    touch("touchStart", 5)
    fours = cells_where(phone, "[data-digit='4']")
    expect(phone.locator("[aria-selected=true]")).to_have_count(len(fours))
    touch("touchEnd")
    assert selected(phone) == fours
    assert phone.evaluate("[visualViewport.scale, scrollY]") == [1, 0]
    expect(phone.locator(".page :is(input, [contenteditable])")).to_have_count(0)


def test_a_double_tap_does_one_thing(phone):
    visit(phone, CLASSIC.link)
    session = phone.context.new_cdp_session(phone)

    def twice_at_once(name):
        button(phone, name).evaluate("(button) => [button.click(), button.click()]")

    def double_tap(name, between, exact=True):
        """The taps are stamped a tenth of a second apart, however long the page takes between them."""
        target = phone.get_by_role("button", name=name, exact=exact).first
        target.element_handle().wait_for_element_state("stable")
        box, start = target.bounding_box(), time.time()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for stamp in [start, start + 0.1]:
            for kind, points in [("touchStart", [point]), ("touchEnd", [])]:
                details = {"type": kind, "touchPoints": points, "timestamp": stamp}
                session.send("Input.dispatchTouchEvent", details)
            expect(phone.get_by_role("dialog")).to_have_count(between)

    for name in ["Menu", "Share", "New game"]:
        twice_at_once(name)
        expect(phone.get_by_role("dialog")).to_be_visible()
        press(phone, "Escape")
        expect(phone.get_by_role("dialog")).to_have_count(0)

    # Here it would fall on the keypad, and change the selected cell.
    empty = digits(phone).index(".")
    cell(phone, empty).tap()
    for leave, entered in [("Close", 0), ("Apply", 1)]:
        before = digits(phone)
        button(phone, "Hint").click()
        button(phone, "Show why").click()
        double_tap(leave, 0)
        expect(phone.get_by_role("region", name="Hint")).to_have_count(0)
        assert before.count(".") - digits(phone).count(".") == entered
    phone.keyboard.press("Control+z")

    # The second tap would fall on the backdrop, and then on the keypad's Hint.
    double_tap("New game", 1)
    double_tap("Start", 0)
    button(phone, "Menu").tap()
    expect(button(phone, "Set your own")).to_be_visible()
    expect(phone.get_by_role("region", name="Hint")).to_have_count(0)
    button(phone, "Set your own").tap()
    cell(phone.get_by_role("dialog"), 0).tap()
    press(phone, "1")
    twice_at_once("Play")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    from_menu(phone, "My games")
    expect(phone.get_by_role("dialog", name="My games")).to_be_visible()
    assert len(stored_games(phone)) == 3

    # The second tap would answer the question that the first has asked.
    double_tap("Delete", 1, exact=False)
    expect(button(phone, "Keep")).to_be_visible()


def test_every_sheet_is_accessible(phone, host):
    visit_without_python(phone, host, BOARDS["six"].link)
    phone.set_viewport_size({"width": 320, "height": 568})
    enter(phone, 0, "Control+Digit1")
    press(phone, "v")
    assert_accessible(phone)
    press(phone, "p")
    assert_accessible(phone)
    for item in ["Settings", "Keys", None]:
        from_menu(phone, item) if item else button(phone, "Menu").click()
        expect(phone.get_by_role("dialog")).to_be_visible()
        assert_accessible(phone)
        assert phone.evaluate(LAYOUT_FAULTS, ["dialog", False]) == []
        press(phone, "Escape")
        expect(button(phone, "Menu")).to_be_focused()


def test_forced_colours_and_reduced_motion(new_page, host):
    page = visit_without_python(new_page(forced_colors="active", reduced_motion="reduce"), host, CLASSIC.link)
    enter(page, 0, "Control+Shift+Digit3")
    expect(page.locator(".colour-number")).to_be_visible()
    ink, ground = (
        page.locator(part).first.evaluate("(element) => getComputedStyle(element).fill")
        for part in [".given", ".ground"]
    )
    assert {ink, ground} == {"rgb(0, 0, 0)", "rgb(255, 255, 255)"}
    button(page, "Menu").click()
    assert page.get_by_role("dialog").evaluate("(dialog) => getComputedStyle(dialog).animationName") == "none"
