"""How long a 9x9 puzzle takes to make: the median CPU time over seeds counted from 0."""

import gzip
from statistics import median

from ninefold.basics.work import finish
from ninefold.generator import make_puzzle
from sitebuild.stock import STOCK, read_stock
from tests.bench.timing import clock
from tests.support.engine import DESK

UP_TO_HARD = ("easy", "medium", "hard")
TARGETS = {
    "classic": {"easy": 0.1, "medium": 0.2, "hard": 1, "expert": 1, "master": 3, "extreme": 20},
    "x": dict.fromkeys((*UP_TO_HARD, "expert", "master", "extreme"), 2),
    **{variant: dict.fromkeys(UP_TO_HARD, 3) for variant in ("killer", "killer-x", "jigsaw")},
}


def seconds(variant, level, seed):
    start = clock()
    finish(make_puzzle(DESK, variant, 9, level, seed=seed))
    return clock() - start


def run(full):
    for variant, targets in TARGETS.items():
        for level, target in targets.items():
            times = [seconds(variant, level, seed) for seed in range(31 if full else 7)]
            measured = f"{median(times):.3f} s (slowest of {len(times)}: {max(times):.2f} s)"
            yield f"Generating: {variant}, {level}", measured, f"{target} s"
    shelves = read_stock()
    what = f"The stock, gzipped: {sum(map(len, shelves.values()))} puzzles of {len(shelves)} kinds"
    yield what, f"{len(gzip.compress(STOCK.read_bytes())) / 1000:.0f} kB", "200 kB"
