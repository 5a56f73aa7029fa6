"""A first visit in Chromium, from loopback with nothing cached, beside the release and stock Pyodide."""

import gzip
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import median

from sitebuild import library, python
from sitebuild.project import PYODIDE, read_tree
from sitebuild.project import run as run_program
from sitebuild.site import assemble
from tests.bench.released import release_folder
from tests.bench.runtimes import built_site, chromium
from tests.browser.driving import DESKTOP, wait_for_offline
from tests.browser.hosting import Host

SETTLE_MS = 700
"""Making a profile and closing the last one briefly take both cores. That is no part of a visit."""

STOPWATCH = """{
  const board = Promise.withResolvers();
  const answer = Promise.withResolvers();
  globalThis.times = Promise.all([board.promise, answer.promise]);
  new MutationObserver((_, observer) => {
    if (!document.querySelector("[role=gridcell]")) return;
    observer.disconnect();
    const files = performance.getEntriesByType("resource").map((entry) => entry.name);
    // After the frame that shows it, and whatever else the page was doing.
    requestAnimationFrame(() => setTimeout(() => board.resolve({ files, time: performance.now() })));
  }).observe(document, { childList: true, subtree: true });
  globalThis.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => data.reply && answer.resolve(performance.now()));
    }
  };
}"""

BARE_PAGE = {
    "index.html": b"<p role=gridcell></p><script>new Worker('worker.js', { type: 'module' })</script>",
    "worker.js": b"import { loadPyodide } from './pyodide.mjs';"
    b"postMessage({ reply: (await loadPyodide()).runPython('1 + 1') });",
}


def run(full: bool) -> Iterator[tuple[str, str, str]]:
    site = built_site()
    uncompiled = replace(
        site.packed,
        library=gzip.compress(library.STOCK_LIBRARY.read_bytes(), 0),  # Wrapped as the page expects, no more.
        engine=python.squeezed(python.zipped(python.engine_sources())),
    )
    sites = {
        "ours": site.files,
        "release": released_site(),
        "stock": assemble(site.static, uncompiled),
        "bare": read_tree(PYODIDE) | BARE_PAGE,
    }
    sites["new profile"] = site.files
    boards, answers, on_the_way = defaultdict(list), defaultdict(list), defaultdict(set)
    with chromium() as browser:
        for _ in range(9 if full else 3):
            for name, files in sites.items():
                for visit, (board, answer) in visits(
                    browser, files, again=name == "ours", settle=name != "new profile"
                ):
                    boards[name + visit].append(board["time"])
                    answers[name + visit].append(answer)
                    on_the_way[name] |= set(board["files"])
    fetched = {
        name: {"index.html"} | {file for file in sites[name] if any(url.endswith(file) for url in urls)}
        for name, urls in on_the_way.items()
    }
    code = {name: sum(file.endswith((".js", ".css")) for file in files) for name, files in fetched.items()}
    size = sum(len(gzip.compress(site.files[file], 6)) for file in fetched["ours"])
    board, answer = ({name: median(times) for name, times in table.items()} for table in (boards, answers))

    yield "Navigation to a board that takes input", f"{board['ours']:.0f} ms", "300 ms"
    yield "... as a share of the release's", share(board, "release"), "0.67"
    yield "... while the browser is still setting up its profile", f"{board['new profile']:.0f} ms", ""
    yield "Fetched on the way, gzipped", f"{size / 1000:.0f} kB in {len(fetched['ours'])} files", "100 kB"
    yield "Scripts and styles among them", f"{code['ours']} (the release: {code['release']})", "8"
    yield "Navigation to Python's first answer", f"{answer['ours']:.0f} ms", ""
    yield "... as a share of the release's", share(answer, "release"), ""
    yield "... as a share of the same page on stock Pyodide", share(answer, "stock"), "0.4"
    yield "... as a share of stock Pyodide adding 1 + 1", share(answer, "bare"), ""
    yield (
        "Offline: board, first answer",
        f"{board['ours offline']:.0f} ms, {answer['ours offline']:.0f} ms",
        "",
    )
    form = "compiled" if site.packed.compiled else "source"
    yield f"A whole first visit, gzipped ({form})", f"{site.gzipped_size() / 1e6:.2f} MB", "5.6 MB"


def share(times, other):
    return f"{times['ours'] / times[other]:.2f} of {times[other]:.0f} ms"


def released_site():
    """The release's files, as its own build makes them."""
    with tempfile.TemporaryDirectory() as folder:
        run_program(sys.executable, release_folder() / "build.py", "--out", folder)
        return read_tree(Path(folder))


def visits(browser, files, *, again, settle):
    host = Host(files)
    with browser.new_context(**DESKTOP) as context:
        context.add_init_script(STOPWATCH)
        tab = context.new_page()
        tab.wait_for_timeout(SETTLE_MS if settle else 0)
        tab.goto(host.url, wait_until="commit")
        yield "", tab.evaluate("times")
        if again:
            wait_for_offline(tab)
            host.stop()
            tab.close()
            tab = context.new_page()
            tab.wait_for_timeout(SETTLE_MS)
            tab.goto(host.url, wait_until="commit")
            yield " offline", tab.evaluate("times")
    host.stop()
