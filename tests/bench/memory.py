"""The memory of one tab, page and Python together, as game follows game."""

import json
import random
from collections.abc import Iterator

import ninefold
from sitebuild.project import ROOT
from sitebuild.site import assemble
from tests.bench.runtimes import built_site, in_page
from tests.browser.driving import wait_until

SETTLED_AFTER = 20

# Chromium measures a page with its workers only when it is isolated, and at once only when told to.
ISOLATED = {"Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp"}
FLAGS = ["--enable-blink-features=ForceEagerMeasureMemory"]
# That measure leaves out WebAssembly's memory, which is where Python lives, so the worker is made to show it.
SHOW_PYTHON_MEMORY = b"""{
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    globalThis.pythonMemory ??= instance.exports?.memory ?? args[1]?.env?.memory;
    return instance;
  };
}"""

CELLS = "[...document.querySelectorAll('[role=grid] [role=gridcell]')]"
SHOWS = f"(givens) => {CELLS}.map((cell) => cell.dataset.digit || '.').join('') === givens"
FILL_IN = f"""async (solution) => {{
  const press = (key, code) =>
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {{ key, code, bubbles: true }}));
  const cells = {CELLS};
  const size = Math.sqrt(cells.length);
  for (const [index, digit] of [...solution].entries()) {{
    if (!cells[index].dataset.digit) press(digit, (isNaN(digit) ? "Key" : "Digit") + digit);
    press("ArrowRight", "ArrowRight");
    if (index % size === size - 1) {{
      press("ArrowDown", "ArrowDown");
      await new Promise((resolve) => setTimeout(resolve));
    }}
  }}
}}"""


def run(full: bool) -> Iterator[tuple[str, str, str]]:
    games = 200 if full else 40
    stock = json.loads((ROOT / "static" / "stock" / "puzzles.json").read_bytes())["kinds"]
    links = random.Random(1).sample([link for links in stock.values() for link in links], games)
    with in_page(files=measurable_site(), headers=ISOLATED, flags=FLAGS) as page:
        for played, link in enumerate(links, 1):
            play(page, link)
            if played in (SETTLED_AFTER, games):
                # The same board is showing each time: a 16x16 takes more than a 4x4.
                show(page, links[0], solved=True)
                total, parts = measure(page)
                yield f"Memory after {played} games of every kind", f"{total / 1e6:.1f} MB ({parts})", ""
                if played == SETTLED_AFTER:
                    settled = total
    yield f"Growth from {SETTLED_AFTER} games to {games}", f"{total / settled - 1:+.1%}", "within 10%"


def measurable_site():
    site = built_site()
    worker = site.static["worker.js"] + SHOW_PYTHON_MEMORY
    return assemble(site.static | {"worker.js": worker}, site.packed)


def play(page, link):
    """Open a puzzle by its link, take a hint to its last stage, and win."""
    solution = show(page, link)
    page.get_by_role("button", name="Hint").click()
    page.get_by_role("region", name="Hint").get_by_role("button", name="Show why").click()
    page.get_by_role("gridcell").first.click()
    page.evaluate(FILL_IN, solution)
    # A locator's wait_for would keep a handle on each board, which would look like a leak.
    wait_until(page, "document.querySelector('[role=grid]').dataset.solved === 'true'")


def show(page, link, solved=False):
    [position] = ninefold.read(link)
    lines = position.puzzle.givens, ninefold.solve(position).solutions[0]
    givens, solution = ("".join(".123456789ABCDEFG"[digit] for digit in line) for line in lines)
    page.evaluate("(link) => { location.hash = link; }", link)
    wait_until(page, SHOWS, solution if solved else givens)
    return solution


def measure(page):
    page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
    memory = page.evaluate("performance.measureUserAgentSpecificMemory()")
    worker = sum(
        part["bytes"]
        for part in memory["breakdown"]
        if any(owner["scope"] == "DedicatedWorkerGlobalScope" for owner in part["attribution"])
    )
    python = page.workers[-1].evaluate("pythonMemory.buffer.byteLength")
    parts = {"Python": python, "the rest of the worker": worker, "page": memory["bytes"] - worker}
    return sum(parts.values()), ", ".join(f"{name} {size / 1e6:.1f}" for name, size in parts.items())
