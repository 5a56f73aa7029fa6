"""Runs a benchmark's work where players run it: in Pyodide, and in the page.

Benchmarks are imported inside Pyodide too, so what only CPython has is imported where it is used.
"""

import json
import tempfile
from contextlib import contextmanager
from pathlib import Path


def in_pyodide(function, *args):
    """Call a top-level function in Pyodide under Node. Its arguments and its result must be JSON data."""
    from tests.wasm.running import run_in_pyodide

    call = f"import_module({function.__module__!r}).{function.__name__}(*json.loads({json.dumps(args)!r}))"
    return json.loads(run_in_pyodide(f"import json\nfrom importlib import import_module\njson.dumps({call})"))


def built_site():
    from sitebuild.site import build

    with tempfile.TemporaryDirectory() as folder:
        return build(Path(folder))


@contextmanager
def chromium(*args):
    from playwright.sync_api import sync_playwright

    from tests.browser.driving import launch_chromium

    with sync_playwright() as playwright, launch_chromium(playwright, *args) as browser:
        yield browser


@contextmanager
def in_page(link="", phone=False, *, files=None, headers=None, flags=()):
    """The built site in Chromium, with Python ready and the site saved for offline use."""
    from tests.browser.driving import DESKTOP, NOTE_ENGINE, PHONE, visit, wait_for_offline
    from tests.browser.hosting import Host

    host = Host(files or built_site().files, headers=headers)
    try:
        with chromium(*flags) as browser:
            page = browser.new_page(base_url=host.url, **(PHONE if phone else DESKTOP))
            page.add_init_script(NOTE_ENGINE)
            wait_for_offline(visit(page, link))
            yield page
    finally:
        host.stop()


def time_calls(page, calls):
    """Milliseconds from asking to answer, as the page sees them, for each (method, params) in turn."""
    from tests.browser.driving import with_engine

    script = """async (engine, calls) => {
      const times = [];
      for (const [method, params] of calls) {
        const start = performance.now();
        await engine.call(method, params);
        times.push(performance.now() - start);
      }
      return times;
    }"""
    return with_engine(page, script, [list(call) for call in calls])
