"""The command line streams: ten times the puzzles take ten times the time, and the same memory."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from ninefold.formats.link import write_link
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


def run(full):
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
