"""Python fails to arrive, hangs or crashes. The page says so, recovers, and keeps the game."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import assert_accessible, cell, visit, wait_for_engine, wait_until, with_engine
from tests.browser.journey import assert_move_kept, assert_python_answers, game, make_a_move

WASM = "pyodide.asm.wasm"
HOLD_COMPILING = b"""{
  const { promise: held, resolve } = Promise.withResolvers();
  const { compileStreaming } = WebAssembly;
  WebAssembly.compileStreaming = (response) => held.then(() => compileStreaming(response));
  globalThis.release = resolve;
}"""
NOTE_DOWNLOAD = """globalThis.Worker = class extends Worker {
  constructor(...args) {
    super(...args);
    this.addEventListener("message", ({ data }) => { globalThis.downloaded ||= data.downloaded; });
  }
}"""


@pytest.fixture
def page(new_page):
    """With no service worker, which could save a file between a fault's end and the retry."""
    return new_page(service_workers="block")


def retry(page):
    page.get_by_role("button", name="Retry").click()


def test_a_first_load_that_breaks_off_can_be_retried(page, host):
    host.faults[WASM] = "cut"
    visit(page, game().link, engine=False)
    make_a_move(page)
    wait_for_engine(page, "failed")
    expect(page.get_by_text("could not be downloaded").first).to_be_visible()
    assert_accessible(page)

    for ending in ("library.bin", "engine.bin", "pyodide.asm.mjs", "worker.js"):
        host.faults = {ending: "missing"}
        host.requests.clear()
        retry(page)
        wait_for_engine(page, "failed")
        assert any(path.endswith(ending) for path in host.requests)

    host.faults = {WASM: "untyped"}  # Many hosts do not know WebAssembly's type, and that must not matter.
    retry(page)
    wait_for_engine(page)
    assert_move_kept(page)
    assert_python_answers(page)


def test_a_load_that_hangs_is_given_up_and_can_be_retried(page, host):
    host.faults[WASM] = "stall"
    page.clock.install()
    visit(page, game().link, engine=False)
    make_a_move(page)
    while with_engine(page, "(engine) => engine.progress") < 0.4:
        page.wait_for_timeout(25)
    wait_for_engine(page, "loading")
    while page.locator("html[data-engine=loading]").count():
        page.clock.run_for(5000)
    expect(page.get_by_text("taking too long").first).to_be_visible()

    host.mend()
    retry(page)
    wait_for_engine(page)
    assert_move_kept(page)
    assert_python_answers(page)


def test_a_slow_start_is_waited_for(page, host):
    files = host.sites[host.path]
    [worker] = [name for name in files if name.endswith("/worker.js")]
    files[worker] = HOLD_COMPILING + files[worker]
    page.clock.install()
    page.add_init_script(NOTE_DOWNLOAD)
    visit(page, game().link, engine=False)
    wait_until(page, "globalThis.downloaded")
    page.clock.run_for(30_000)
    page.workers[-1].evaluate("release()")
    wait_for_engine(page)


def test_a_worker_that_crashes_or_dies_silently_is_replaced(page):
    page.clock.install()
    visit(page, game().link)
    make_a_move(page)

    with page.expect_worker():
        page.workers[-1].evaluate("setTimeout(() => { throw new WebAssembly.RuntimeError('unreachable'); })")
    assert_python_answers(page)

    with page.workers[-1].expect_event("close"):
        page.workers[-1].evaluate("setTimeout(close)")
    last = game().empty_cells[-1]
    cell(page, last).click()
    page.keyboard.press(game().clash(last))
    while page.locator("html[data-engine=ready]").count():
        page.clock.run_for(2000)
    expect(cell(page, last)).to_have_attribute("aria-invalid", "true")
    assert_move_kept(page)


def test_long_work_is_overtaken_and_cancelled(page):
    visit(page)
    script = """async (engine, position) => {
      const stop = new AbortController();
      const { promise: working, resolve: onProgress } = Promise.withResolvers();
      const long = engine.call("hints.explain", { position }, { signal: stop.signal, onProgress });
      const outcome = long.then(() => "finished", (error) => error.name);
      await working;
      const { complete } = await engine.call("play.conflicts", { position });
      stop.abort();
      const refusal = await engine.call("play.conflicts", { position: {} }).catch((error) => error.kind);
      return [complete, await outcome, refusal];
    }"""
    position = {"size": 16, "box": [4, 4], "givens": "." * 256}
    assert with_engine(page, script, position) == [False, "AbortError", "input"]


def test_a_browser_that_is_too_old_is_told_so(page):
    page.add_init_script("CSS.supports = () => false")
    page.route("**/main.js", lambda route: route.abort())  # Such a browser may not be able to read it.
    page.goto("./")
    expect(page.get_by_role("alert")).to_contain_text("too old")
    wait_for_engine(page, "failed")


def test_a_browser_that_cannot_compile_python_is_told_so(page, host):
    files = host.sites[host.path]
    [wasm] = [name for name in files if name.endswith(WASM)]
    files[wasm] = (
        files[wasm][:4] + b"\x02" + files[wasm][5:]
    )  # A version of WebAssembly that it does not know.
    visit(page, game().link, engine=False)
    expect(page.get_by_text("This browser cannot run").first).to_be_visible()
    make_a_move(page)
