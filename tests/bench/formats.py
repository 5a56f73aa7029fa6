"""The command line streams: ten times the puzzles take ten times the time, and the same memory."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from ninefold.formats.link import write_link
from ninefold.formats.outcome import Found
from ninefold.formats.reader import read_all
from ninefold.model.puzzle import Position
from ninefold.model.puzzle_json import position_from_json
from tests.support import corpus
from tests.support.positions import CLASSIC, FORMATS, KILLER, LINE

# A child's peak memory starts from its parent's, so each run is started by a fresh, small process.
LAUNCHER = """
import os, subprocess, sys
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
print(os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""

# What comes before the puzzles, each one, what comes after, and how many make the smaller batch.
BATCHES = {
    "lines": ("", LINE + "\n", "", 10_000),
    "JSON Lines of Killers": ("", json.dumps(KILLER) + "\n", "", 1000),
    "one JSON list": ("[", json.dumps(CLASSIC) + ",", json.dumps(CLASSIC) + "]", 3000),
    "forum grids": ("", (FORMATS / "new.ss").read_text() + "\n", "", 500),
    "OpenSudoku XML": ("<opensudoku>", f'<game data="{LINE}"/>', "</opensudoku>", 2000),
}


def measure(*arguments, status=0):
    """CPU seconds and peak megabytes of one command."""
    command = [sys.executable, "-S", "-c", LAUNCHER, sys.executable, "-m", "ninefold", *arguments]
    # An installed package has its bytecode ready.
    bytecode = {
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(corpus.ROOT / ".cache" / "bytecode"),
    }
    environment = os.environ | bytecode | {"PYTHONPATH": str(corpus.ROOT / "py")}
    code, seconds, peak = subprocess.check_output(command, env=environment).split()
    assert int(code) == status, arguments
    return float(seconds), int(peak) / (1e6 if sys.platform == "darwin" else 1e3)


def essence(puzzle):
    """What is the same however a puzzle is listed. The order of cells matters only on a line or a sign."""
    unordered = ("odd", "even", "white-dot", "black-dot", "x", "v", "quadruple", "extra-region", "cage")
    rules = [rule.to_json() for rule in puzzle.all_rules]
    rules = [rule | {"cells": sorted(rule["cells"])} if rule["kind"] in unordered else rule for rule in rules]
    regions = [puzzle.grid.region_of(cell) for cell in puzzle.grid.cells]
    return puzzle.givens, list(map(regions.index, regions)), {json.dumps(rule) for rule in rules}


def variant_links():
    folder = corpus.SHARED / "rules"
    published = [
        position_from_json(json.loads(line)) for line in (folder / "published.jsonl").read_text().splitlines()
    ]
    rows = [line.split("\t") for line in (folder / "links.tsv").read_text().splitlines()]
    opened, seconds = [], []
    for number, link in rows:
        start = time.process_time()
        [outcome] = read_all(link)
        seconds.append(time.process_time() - start)
        if isinstance(outcome, Found):
            opened.append(essence(outcome.position.puzzle) == essence(published[int(number) - 1].puzzle))
    yield (
        f"Of {len(rows)} f-puzzles links: open as their puzzle with no question; as another",
        f"{sum(opened)} ({sum(opened) / len(rows):.0%}); {opened.count(False)}",
        "90%; none",
    )
    seconds.sort()
    yield (
        "CPU to open one: median; longest",
        f"{seconds[len(rows) // 2] * 1000:.0f} ms; {seconds[-1]:.1f} s",
        "",
    )
    longest = max(len(write_link(position)) for position in published)
    yield f"Longest link of {len(published)} variant puzzles, from # onwards", f"{longest} characters", ""


def run(full):
    if corpus.HERE:
        yield from variant_links()
    start = min(measure("convert", LINE)[0] for _ in range(3))
    yield "Command line, CPU to convert one puzzle", f"{start * 1000:.0f} ms", ""
    yield (
        "Command line, CPU to solve one puzzle",
        f"{min(measure('solve', LINE)[0] for _ in range(3)) * 1000:.0f} ms",
        "",
    )
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "batch"
        for name, (head, record, tail, count) in BATCHES.items():
            count *= 5 if full else 1
            runs = []
            for times in (count, 10 * count):
                file.write_text(head + record * times + tail)
                runs.append(measure("convert", "--json", file))
            (small, small_peak), (large, large_peak) = runs
            yield (
                f"Converting {count:,} then {10 * count:,} puzzles: {name}",
                f"{(large - start) / (small - start):.1f} times the CPU ({large:.1f} s);"
                f" {small_peak:.0f} then {large_peak:.0f} MB",
                "10 times; the same",
            )
        for name, text in (("one line", "1" * 50_000_000), ("prose", "no puzzle here\n" * 3_000_000)):
            file.write_text(text)
            seconds, peak = measure("convert", file, status=2)
            yield f"Refusing {len(text) // 10**6} MB of {name}", f"{seconds:.2f} s, {peak:.0f} MB", "at once"
    names = ("killer-everyday.jsonl", "killer-hard.jsonl", "killer-extreme.jsonl")
    killers = (
        [each for name in names for each in corpus.puzzles(name)]
        if corpus.HERE
        else [position_from_json(KILLER).puzzle]
    )
    longest = max(len(write_link(Position(puzzle))) for puzzle in killers)
    yield (
        f"Longest link of {len(killers)} Killers, from # onwards",
        f"{longest} characters",
        "500 with the address",
    )
