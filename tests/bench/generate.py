"""How long a 9x9 puzzle takes to make: the median CPU time over seeds counted from 0."""

import gzip
from statistics import median

from ninefold.basics.work import finish
from ninefold.generator import make_puzzle
from ninefold.generator.setters.designs import DESIGNS
from tests.bench.runtimes import in_pyodide
from tests.bench.timing import clock
from tests.support.engine import DESK

UP_TO_HARD = ("easy", "medium", "hard")
TARGETS = {
    "classic": {"easy": 0.1, "medium": 0.2, "hard": 1, "expert": 1, "master": 3, "extreme": 20},
    "x": dict.fromkeys((*UP_TO_HARD, "expert", "master", "extreme"), 2),
    **{variant: dict.fromkeys(UP_TO_HARD, 3) for variant in ("killer", "killer-x", "jigsaw", *DESIGNS)},
}


def seconds(variant, level, seed):
    start = clock()
    finish(make_puzzle(DESK, variant, 9, level, seed=seed))
    return clock() - start


def with_rules(count):
    """For each variant with rules, the seconds that each level and seed takes."""
    tries = [(level, seed) for level in UP_TO_HARD for seed in range(count)]
    return {variant: [seconds(variant, *each) for each in tries] for variant in DESIGNS}


def run(full):
    for variant, targets in TARGETS.items():
        for level, target in targets.items():
            times = [seconds(variant, level, seed) for seed in range(31 if full else 7)]
            measured = f"{median(times):.3f} s (slowest of {len(times)}: {max(times):.2f} s)"
            yield f"Generating: {variant}, {level}", measured, f"{target} s"
    for variant, times in in_pyodide(with_rules, 7 if full else 1).items():
        measured = f"{median(times):.1f} s (slowest of {len(times)}: {max(times):.1f} s)"
        yield f"Generating in Pyodide: {variant}, easy to hard", measured, ""
    from sitebuild.stock import STOCK, read_stock  # Not above, since Pyodide imports this file too.

    shelves = read_stock()
    what = f"The stock, gzipped: {sum(map(len, shelves.values()))} puzzles of {len(shelves)} kinds"
    yield what, f"{len(gzip.compress(STOCK.read_bytes())) / 1000:.0f} kB", "200 kB"
