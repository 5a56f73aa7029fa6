"""How quickly the board answers a key, and how it bears a thousand saved games."""

import json
import statistics
from collections.abc import Iterator

from tests.bench.runtimes import in_page

# A press is drawn in its own handler, so it is in the next frame. What is timed is the work of
# getting it there: the handler, and that frame's style, layout and paint. The wait for the frame is not work.
WATCH = """() => {
  window.presses = [];
  let press;
  addEventListener("keydown", (event) => {
    press = { stamp: event.timeStamp, work: -performance.now() };
    presses.push(press);
  }, true);
  addEventListener("keydown", () => {
    const timed = press;
    timed.work += performance.now();
    requestAnimationFrame(() => {
      const start = performance.now();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => { timed.painted = timed.work + performance.now() - start; };
      port2.postMessage(0);
    });
  });
  new MutationObserver(() => {
    if (document.querySelector("[aria-invalid]")) press.marked ??= performance.now() - press.stamp;
  }).observe(document.querySelector("[role=grid]"), { subtree: true, attributeFilter: ["aria-invalid"] });
}"""

SETTLED = """async (marked) => {
  const press = presses.at(-1);
  while (!press.painted || (marked && !press.marked)) await new Promise((resolve) => setTimeout(resolve, 20));
}"""

KEEP_GENERATING = """(engine) => {
  window.generating = new AbortController();
  const { signal } = generating;
  (async () => {
    const kind = { variant: "classic", size: 9, level: "master" };
    for (let seed = 0; ; seed++) await engine.call("generate.make", { ...kind, seed }, { signal });
  })().catch((error) => { if (!signal.aborted) window.generatorFault = error.message; });
}"""

TIME_LIST = """async () => {
  const until = async (find) => {
    while (!find()) await new Promise(requestAnimationFrame);
    return find();
  };
  document.querySelector("#top button").click();
  const items = () => [...document.querySelectorAll("dialog button")];
  const item = await until(() => items().find((each) => each.textContent === "My games"));
  const start = performance.now();
  item.click();
  await until(() => document.querySelector(".game-list"));
  return performance.now() - start;
}"""

NOTE_BOARD = """new MutationObserver(() => {
  if (document.querySelector("[role=grid]")) window.boardAt ??= performance.now();
}).observe(document, { childList: true, subtree: true });"""


def run(full: bool) -> Iterator[tuple[str, str, str]]:
    with in_page() as page:
        for name in ("classic", "sixteen"):
            yield from _key_presses(page, name, 200 if full else 40)
        yield from _many_games(page, 9 if full else 3)


def _p95(times):
    return f"{statistics.quantiles(times, n=20)[-1]:.1f} ms"


def _main_thread_ms(session):
    """CPU time, which unlike the other figures means something on a busy machine."""
    metrics = session.send("Performance.getMetrics")["metrics"]
    return 1000 * next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")


def _key_presses(page, name, count):
    """Type a repeat and clear it again, on a board with every candidate filled in."""
    from tests.browser.boards import BOARDS, follow, from_menu
    from tests.browser.driving import cell, with_engine

    board = BOARDS[name]
    size, givens = board.puzzle["size"], board.puzzle["givens"]
    follow(page, board)
    from_menu(page, "Fill in notes")
    page.locator("#stage .mark").first.wait_for()
    index = board.empty[0]
    repeat = givens[index // size * size :].replace(".", "")[0].lower()
    cell(page, index).click()
    page.evaluate(WATCH)
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    for busy in (False, True):
        if busy:
            with_engine(page, KEEP_GENERATING)
        before = _main_thread_ms(session)
        for number in range(count):
            page.keyboard.press(repeat)
            page.evaluate(SETTLED, number % 2 == 0)
        if not busy:
            mean = (_main_thread_ms(session) - before) / count
            yield (
                f"Page CPU time for a key press, its save and its mark, {size}x{size}, mean",
                f"{mean:.1f} ms",
                "",
            )
        presses = page.evaluate("presses.splice(0)")
        where = f"{size}x{size}{', generator working' if busy else ''}, 95th percentile"
        yield f"Work to paint a key press, {where}", _p95([press["painted"] for press in presses]), "16.7 ms"
        yield (
            f"Key press to conflict mark, {where}",
            _p95([press["marked"] for press in presses[::2]]),
            "50 ms",
        )
    assert not (fault := page.evaluate("generating.abort(), window.generatorFault")), fault
    page.reload()
    page.locator("html[data-engine=ready]").wait_for(state="attached")


def _many_games(page, rounds):
    from tests.browser.boards import BOARDS, FIXTURES, follow
    from tests.browser.driving import visit
    from tests.browser.stored import store_games

    def measure():
        times = []
        for _ in range(rounds):
            visit(page)
            times.append((page.evaluate("boardAt"), page.evaluate(TIME_LIST)))
        return [statistics.median(each) for each in zip(*times, strict=True)]

    follow(page, BOARDS["x"])
    page.add_init_script(NOTE_BOARD)
    few = measure()
    save = json.loads((FIXTURES / "save-v1.json").read_text())
    store_games(page, [save | {"id": f"bench{number}", "key": str(number)} for number in range(1000)])
    for what, many, usual in zip(
        ["Navigation to the board", "Opening My games"], measure(), few, strict=True
    ):
        yield (
            f"{what}, 1,000 saved games, median",
            f"{many:.0f} ms",
            f"within 100 ms of {usual:.0f} ms, with 4 games",
        )
