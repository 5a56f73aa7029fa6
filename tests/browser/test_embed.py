"""A puzzle in another page's frame, and play where storage is blocked.

In Chromium only: Playwright's clicks in Firefox stop at the edge of a frame from another site, whatever
it holds. A real mouse's go through.
"""

import json
import re

import pytest
from playwright.sync_api import expect

from ninefold import read
from tests.browser.boards import BOARDS, FIXTURES, button, link_to, status, visit_without_python
from tests.browser.driving import (
    assert_accessible,
    cell,
    digits,
    launch_chromium,
    visit,
    wait_for_engine,
    wait_until,
)
from tests.browser.stored import stored_games

CLASSIC, KILLER, SIX = BOARDS["classic"], BOARDS["killer"], BOARDS["six"]
RELEASED = json.loads((FIXTURES / "embed-v1.json").read_text())
NOT_KEPT = "This browser will not keep your progress here."

_PARTS = """const deny = () => { throw new DOMException("Denied", "SecurityError"); };
const parts = [
  ...["localStorage", "sessionStorage", "indexedDB", "caches"].map((name) => [window, name]),
  [window, "BroadcastChannel"],
  ...["serviceWorker", "locks", "storage"].map((name) => [navigator, name]),
];"""
DENIALS = {
    "on access": _PARTS
    + "for (const [owner, name] of parts) Object.defineProperty(owner, name, { get: deny });",
    "on use": _PARTS
    + """for (const { prototype } of [Storage, IDBFactory, CacheStorage, BroadcastChannel,
        ServiceWorkerContainer, LockManager, StorageManager])
      for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype)))
        if (typeof value === "function") prototype[name] = deny;""",
}


def iframe(host, link, more=""):
    return f'<iframe src="{host.url}{link}" width="400" height="600" style="border:0" {more}></iframe>'


def blog(page, host, body, site="localhost"):
    """Show a page that is on another site than Ninefold's, unless told otherwise, and return its frames."""
    host.deploy({"index.html": f"<!doctype html><title>A blog</title>{body}".encode()}, "/blog/")
    page.goto(f"http://{site}:{host.port}/blog/")
    return frames_of(page)


def frames_of(page):
    return [element.content_frame() for element in page.query_selector_all("iframe")]


def tap(frame, index, digit):
    cell(frame, index).click()
    button(frame.get_by_role("group", name="Keypad"), str(digit)).click()
    expect(cell(frame, index)).to_have_attribute("data-digit", str(digit))


LAST = CLASSIC.empty[:2]
NEARLY_WON = CLASSIC.all_but(*LAST)


def play_to_the_end(frame):
    """From NEARLY_WON: a repeat, Undo, a hint and a win."""
    tap(frame, LAST[0], CLASSIC.solution[8])
    expect(cell(frame, LAST[0])).to_have_attribute("aria-invalid", "true")
    button(frame, "Undo").click()
    button(frame, "Hint").click()
    hint = frame.get_by_role("region", name="Hint")
    expect(hint).to_contain_text(re.compile("row|column|box"))
    button(hint, "Close").click()
    for index in LAST:
        tap(frame, index, CLASSIC.solution[index])
    expect(frame.get_by_role("grid")).to_have_attribute("data-solved", "true")


@pytest.fixture
def private_browser(playwright):
    """The full Chromium, whose private windows block third-party storage. Its headless shell does not."""
    with launch_chromium(playwright, "--js-flags=--liftoff-only") as browser:
        yield browser


def test_the_snippet_plays_in_a_page_and_leaves_that_page_alone(private_browser, new_page, host):
    page = new_page(private_browser)
    title = "\"></iframe><b>Tom & Jerry's &amp;"
    position = read(NEARLY_WON)[0].to_json() | {"title": title}
    button(visit_without_python(page, host, link_to(position)), "Share").click()
    page.get_by_role("radio", name="With my progress").check()
    page.get_by_text("Embedded in a page").click()
    snippet = page.get_by_role("textbox", name="Embed code").input_value()
    page.goto("about:blank")
    host.mend()

    page.set_viewport_size({"width": 360, "height": 740})
    gap = '<div style="height:900px"></div>'
    entries = page.evaluate("history.length") + 1
    blog(page, host, f"<input autofocus>{gap}{snippet}{gap}")
    [frame] = frames_of(page)
    expect(frame.locator("h1")).to_have_text(title)
    assert page.locator("iframe").get_attribute("title") == f"Sudoku: {title}"
    assert page.evaluate("[document.activeElement.localName, scrollY]") == ["input", 0]
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert not page.workers

    page.evaluate("scrollTo(0, 850)")
    wait_for_engine(frame)
    assert page.evaluate("[document.activeElement.localName, scrollY]") == ["input", 850]
    assert frame.get_by_role("grid").bounding_box()["width"] > 320
    assert (
        frame.evaluate("() => { try { localStorage } catch ({ name }) { return name } }") == "SecurityError"
    )
    expect(frame.get_by_text(NOT_KEPT)).to_be_visible()
    frame.emulate_media = page.emulate_media
    assert_accessible(frame)
    button(frame, "Rules").click()
    expect(frame.get_by_role("dialog")).to_contain_text("row")
    button(frame, "Close").click()

    tap(frame, LAST[0], CLASSIC.solution[LAST[0]])
    with page.context.expect_page() as opened:
        frame.get_by_role("link", name="Open in Ninefold").click()
    expect(button(opened.value, "Menu")).to_be_visible()
    expect(cell(opened.value, LAST[0])).to_have_attribute("data-digit", CLASSIC.solution[LAST[0]])
    opened.value.close()
    button(frame, "Undo").click()

    page.set_viewport_size({"width": 844, "height": 390})
    assert page.locator("iframe").bounding_box()["height"] == 390
    page.set_viewport_size({"width": 336, "height": 480})
    button(frame, "Hint").click()
    expect(button(frame, "Show why")).to_be_visible()
    page.locator("iframe").evaluate("(frame) => frame.scrollIntoView()")
    expect(button(frame, "9")).to_be_visible()
    assert frame.evaluate(FIT) == {"covered": [], "size": [320, 480]}
    page.set_viewport_size({"width": 360, "height": 740})
    page.evaluate("scrollTo(0, 850)")
    button(frame, "Hint").click()
    frame.get_by_role("region", name="Hint").locator(".step-lead").hover()
    expect(frame.get_by_role("button", name="lesson")).to_have_count(0)
    page.mouse.wheel(0, 40)
    wait_until(page, "scrollY > 850")
    button(frame, "Close").click()
    play_to_the_end(frame)
    expect(status(frame).locator("p")).to_have_text(["Solved. Well done!"])
    expect(
        frame.get_by_role("button", name=re.compile("another|next|today|new", re.IGNORECASE))
    ).to_have_count(0)
    assert page.evaluate("history.length") == entries

    frame.get_by_role("link").focus()
    page.evaluate("document.body.append(document.createElement('textarea'))")
    page.keyboard.press("Tab")
    expect(page.locator("textarea")).to_be_focused()


FIT = """() => {
  const parts = [...document.querySelectorAll(".board, .key, .tool")];
  const covered = parts.filter((part) => part.checkVisibility()).filter((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const corners = [[left + 4, top + 4], [right - 4, bottom - 4]];
    return corners.some((at) => !part.contains(document.elementFromPoint(...at)));
  });
  const { scrollWidth, scrollHeight } = document.documentElement;
  return { covered: covered.map((part) => part.textContent), size: [scrollWidth, scrollHeight] };
}"""


def test_the_board_fills_a_frame_of_any_shape_and_lets_a_swipe_through(new_page, host):
    page = new_page(has_touch=True)
    host.faults["pyodide.asm.wasm"] = "stall"
    [frame] = blog(page, host, iframe(host, KILLER.link) + '<div style="height:900px"></div>')
    frame.get_by_role("grid").wait_for()
    for size in [320, 480], [400, 600], [500, 500], [600, 700], [800, 500]:
        page.locator("iframe").evaluate("(frame, size) => { [frame.width, frame.height] = size }", size)
        wait_until(frame, "(size) => String([innerWidth, innerHeight]) === String(size)", size)
        frame.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        assert frame.evaluate(FIT) == {"covered": [], "size": size}
        share = frame.get_by_role("grid").bounding_box()["width"] / min(size)
        assert share > (0.75 if size[0] == size[1] else 0.88), size
        for name in "1", "9", "Erase", "Notes", "Undo", "Hint":
            expect(button(frame, name)).to_be_visible()

    touch = page.context.new_cdp_session(page)
    for kind, y in ("touchStart", 300), ("touchMove", 260), ("touchMove", 200), ("touchEnd", 200):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": 200, "y": y}]})
    wait_until(page, "scrollY > 0")

    page.locator("iframe").evaluate("(frame) => { frame.src = frame.src.slice(0, -9) }")
    expect(status(frame)).to_contain_text("This link was cut short")
    expect(frame.get_by_role("grid")).to_have_count(0)


def test_embeds_keep_their_progress_apart_from_each_other_and_from_the_app(page, host):
    host.faults["pyodide.asm.wasm"] = "stall"
    [frame] = blog(page, host, iframe(host, CLASSIC.link), "127.0.0.1")
    frame.get_by_role("grid").wait_for()
    assert page.evaluate("indexedDB.databases()") == []

    tap(visit_without_python(page, host, CLASSIC.link), CLASSIC.empty[0], 1)
    wait_until(page, "!Object.keys(localStorage).some((key) => key.includes('journal'))")
    games = stored_games(page)
    page.evaluate("({key, save}) => localStorage.setItem(key, JSON.stringify(save))", RELEASED)
    page.evaluate(
        "for (let i = 1; i < 40; i++) localStorage['ninefold.embed.' + i] = JSON.stringify({updated: i})"
    )
    links = [CLASSIC.link, SIX.link, SIX.link, RELEASED["link"]]
    classic, six, twin, released = blog(
        page, host, "".join(iframe(host, link) for link in links), "127.0.0.1"
    )
    # Release 1 kept a frame's games in the database, so an embed starts from the one that is there.
    expect(cell(classic, CLASSIC.empty[0])).to_have_attribute("data-digit", "1")
    expect(cell(released, 0)).to_have_attribute("data-digit", RELEASED["save"]["entries"][0])
    tap(classic, CLASSIC.empty[0], 2)
    page.keyboard.press("x")
    expect(button(classic, "Corner")).to_be_visible()
    expect(six.get_by_text(NOT_KEPT)).to_be_hidden()
    tap(six, SIX.empty[0], 3)
    expect(cell(twin, SIX.empty[0])).to_have_attribute("data-digit", "3")
    kept = page.evaluate("Object.keys(localStorage).filter((key) => key.startsWith('ninefold.embed.'))")
    assert (len(kept), RELEASED["key"] in kept, "ninefold.embed.1" in kept) == (30, True, False)

    page.reload()
    classic, six, *_ = frames_of(page)
    expect(cell(classic, CLASSIC.empty[0])).to_have_attribute("data-digit", "2")
    expect(cell(six, SIX.empty[0])).to_have_attribute("data-digit", "3")
    button(six, "Undo").click()
    assert digits(six) == SIX.puzzle["givens"]
    assert [game["history"] for game in stored_games(page).values()] == [
        game["history"] for game in games.values()
    ]

    expect(cell(visit(page, engine=False), CLASSIC.empty[0])).to_have_attribute("data-digit", "1")
    expect(button(page, "Corner")).to_be_hidden()
    assert stored_games(page).keys() == games.keys()


@pytest.mark.parametrize("denial", DENIALS)
def test_a_frame_and_the_full_app_play_when_all_storage_throws(page, host, denial):
    page.add_init_script(f"{{ {DENIALS[denial]} }}")
    play_to_the_end(visit(page, NEARLY_WON))
    expect(page.get_by_role("region", name="Your win")).to_be_visible()

    host.faults["pyodide.asm.wasm"] = "stall"
    [frame] = blog(page, host, iframe(host, CLASSIC.link))
    tap(frame, CLASSIC.empty[0], 1)
    expect(frame.get_by_text(NOT_KEPT)).to_be_visible()
    expect(status(frame)).to_be_empty()


def test_a_sandboxed_frame_plays_or_says_what_it_needs(page, host):
    sandboxed = iframe(host, NEARLY_WON, 'sandbox="allow-scripts"')
    [frame] = blog(page, host, sandboxed)
    expect(frame.get_by_role("alert")).to_contain_text("allow-same-origin")

    host.headers["Access-Control-Allow-Origin"] = "*"
    [frame] = blog(page, host, sandboxed)
    frame.get_by_role("link", name="Open in Ninefold").click()
    expect(status(frame)).to_contain_text("does not let a puzzle open a tab")
    play_to_the_end(frame)
