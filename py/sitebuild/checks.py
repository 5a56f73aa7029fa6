"""Runs every lint, type check and test."""

import os
import shutil
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from . import browsers, tools
from .project import NODE_MODULES, ROOT, BuildError, run, say

MOST_TEST_PROCESSES = 4
NODE_TEST_SECONDS = 300
"""For each file. pytest's limit is in pyproject.toml."""


def run_all(*, strict: bool) -> None:
    python = set_up()
    gaps = _gaps(python)
    if strict and gaps:
        raise BuildError(" ".join(gaps))
    cores = os.cpu_count() or 1
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(cores) as pool:
        checks = _quick_checks(python, Path(folder))
        passed = dict(zip(checks, pool.map(_passes, checks, checks.values()), strict=True))
    passed["pytest"] = _passes("pytest", _pytest(python, min(cores, MOST_TEST_PROCESSES)), live=True)
    failed = [name for name in passed if not passed[name]]
    for gap in gaps:
        say(f"Skipped: {gap}")
    if failed:
        raise BuildError(f"Failed: {', '.join(failed)}.")
    say("Everything passed.")


def set_up() -> Path:
    """Install the tools side by side, and return the Python that has the test tools."""
    with ThreadPoolExecutor() as pool:
        python = pool.submit(tools.development_python)
        compiler = pool.submit(tools.compiler_python)
        tools.install_node_modules()
        compiler.result()
        return python.result()


def _quick_checks(python: Path, site: Path) -> dict[str, list[str | Path]]:
    """The longest first. The build leaves Python compiled in the cache, where the tests would wait for it."""
    node = tools.node()
    tsc = NODE_MODULES / "typescript" / "bin" / "tsc"
    node_tests = [node, "--test", "--test-reporter=dot", f"--test-timeout={NODE_TEST_SECONDS * 1000}"]
    return {
        "build": [python, "build.py", "--out", site],
        "mypy": [python, "-m", "mypy"],
        "node --test": [*node_tests, *sorted(ROOT.glob("tests/page/*.test.js"))],
        "ruff check": [python, "-m", "ruff", "check"],
        "ruff format": [python, "-m", "ruff", "format", "--check"],
        "import-linter": [python.with_name("lint-imports"), "--no-cache"],
        "Biome": [node, NODE_MODULES / "@biomejs" / "biome" / "bin" / "biome", "ci", "--error-on-warnings"],
        "tsc": [node, tsc],
        "tsc for game/, with no DOM": [node, tsc, "--project", "static/game"],
        "tsc for the service worker": [node, tsc, "--project", "static/offline"],
    }


def _pytest(python: Path, processes: int) -> list[str | Path]:
    return [python, "-m", "pytest", "-q", "-rfEs", f"--numprocesses={processes}", "--dist=worksteal"]


def _passes(name: str, command: list[str | Path], *, live: bool = False) -> bool:
    """Unless it is live, the output comes in one piece at the end, so that checks can run side by side."""
    heading, started = f"\n== {name}", time.monotonic()
    if live:
        say(heading)
    done = subprocess.run(
        command,
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": str(ROOT / "py")},
        stdout=None if live else subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    verdict = f"== {name} {'FAILED' if done.returncode else 'passed'} in {time.monotonic() - started:.0f} s"
    say(verdict if live else f"{heading}\n{done.stdout}{verdict}")
    return not done.returncode


def _gaps(python: Path) -> list[str]:
    """What this machine cannot test, and how to put that right."""
    if not browsers.chromium():
        _install_chromium(python)
    gaps = [
        f"{name} was not found, so nothing is tested in it. Debian has it as {browsers.PACKAGES[name]}."
        for name, path in {"Firefox": browsers.firefox(), "WebKit": browsers.webkit()}.items()
        if path is None
    ]
    if tools.compiler_python() is None:
        gaps.append(f"Python {tools.COMPILER_VERSION} could not be had, so the compiled build is not tested.")
    return gaps


def _install_chromium(python: Path) -> None:
    """From the system's packages where we are allowed to, and otherwise Playwright's own."""
    say("Installing Chromium for the browser tests")
    try:
        if shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0:
            run("apt-get", "update")
            run("apt-get", "install", "-y", "--no-install-recommends", "chromium")
        else:
            run(python, "-m", "playwright", "install", "chromium")
    except BuildError as error:
        raise BuildError(
            "Chromium could not be installed. Put it on PATH, or set NINEFOLD_CHROMIUM to its path."
        ) from error
