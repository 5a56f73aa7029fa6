"""Helpers for driving the built site with Playwright, in tests and in benchmarks."""

import time

from playwright.sync_api import expect

from sitebuild import browsers
from sitebuild.project import NODE_MODULES

PATIENCE_SECONDS = 60
"""Long enough for a machine under load. Nothing waits this long unless it is failing."""

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {
    "viewport": {"width": 375, "height": 667},
    "has_touch": True,
    "is_mobile": True,
    "device_scale_factor": 2,
}

QUIET_CHROMIUM = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]

# The site ships no hooks for tests. This notes the engine's client when the page first listens to it.
NOTE_ENGINE = """{
  const listen = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (type, ...rest) {
    if (type === "state" && this.retry) globalThis.engine = this;
    return listen.call(this, type, ...rest);
  };
}"""

expect.set_options(timeout=PATIENCE_SECONDS * 500)


def launch_chromium(playwright, *args):
    """The Chromium on PATH, or else the one that Playwright installed."""
    return playwright.chromium.launch(executable_path=browsers.chromium(), args=[*QUIET_CHROMIUM, *args])


def launch_light_chromium(playwright, *more):
    """For tests that start Python, ask it a little and leave: optimising it would double their cost."""
    args = [*QUIET_CHROMIUM, "--js-flags=--liftoff-only", *more]
    return playwright.chromium.launch(executable_path=browsers.chromium_shell(), args=args)


def wait_until(page, expression, arg=None):
    """Poll a JavaScript expression or function, and return its first true value.

    Playwright's own wait_for_function needs eval, which the page's policy forbids.
    """
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := page.evaluate(expression, arg)):
        assert time.monotonic() < deadline, f"Still false: {expression}"
        page.wait_for_timeout(25)
    return value


def wait_for_engine(page, state="ready"):
    page.locator(f"html[data-engine={state}]").wait_for(state="attached")


def wait_for_offline(page, state="ready"):
    page.locator(f"html[data-offline={state}]").wait_for(state="attached")


def visit(page, link="", *, engine=True):
    """Load the site afresh at a "#..." link, and wait for the board and (unless told not to) for Python."""
    if page.url != "about:blank":
        page.goto("about:blank")
    page.goto(f"./{link}")
    page.get_by_role("gridcell").first.wait_for()
    if engine:
        wait_for_engine(page)
    return page


def cell(page, index):
    return page.get_by_role("grid").first.get_by_role("gridcell").nth(index)


def digits(page):
    """The board as a string, with "." for an empty cell."""
    cells = page.get_by_role("grid").first.get_by_role("gridcell")
    return cells.evaluate_all("cells => cells.map((cell) => cell.dataset.digit || '.').join('')")


def enter(page, index, key):
    cell(page, index).click()
    page.keyboard.press(str(key))


def with_engine(page, function, arg=None):
    """Call a JavaScript `(engine, arg) => ...` with the page's own client. It needs NOTE_ENGINE."""
    wait_until(page, "'engine' in globalThis")
    return page.evaluate(f"(arg) => ({function})(engine, arg)", arg)


def call_engine(page, method, **params):
    return with_engine(page, "(engine, call) => engine.call(...call)", [method, params])


def assert_accessible(page):
    """axe-core finds nothing on the screen as it stands, in the light theme or the dark."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((NODE_MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8") + ";0")
    was_dark = page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")
    for scheme in ("light", "dark") if was_dark else ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        violations = page.evaluate(_AXE)
        assert not violations, f"In the {scheme} theme:\n" + "\n".join(violations)


# Colours that are still fading would be measured half way.
_AXE = """async () => {
  await new Promise(requestAnimationFrame);
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
  }
  const { violations } = await axe.run(document, { resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) => nodes.map((n) => `${id} at ${n.target}: ${n.failureSummary}`));
}"""
