"""The exact solver on puzzles with rules beyond cages."""

import json
from statistics import median, quantiles

from ninefold.analysis.verdict import verdict_of
from ninefold.model.desk import Desk
from ninefold.model.puzzle_json import position_from_json
from tests.bench.timing import clock
from tests.support import corpus

MOST_SECONDS = 60


def run(full):
    from tests.bench.runtimes import in_pyodide

    if not corpus.HERE:
        yield "Verdicts on variants", "skipped: the published puzzles are not here", ""
        return
    count = None if full else 40
    yield "Published", verdicts("published", count), "all right; median 50 ms, 95th percentile 2 s"
    yield "Published, in Pyodide", in_pyodide(verdicts, "published", count), ""
    if full:
        yield "Made to strain solvers", verdicts("machine", None), ""


def verdicts(name, count):
    lines = (corpus.SHARED / "rules" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    right, times = zip(*(_judged(json.loads(line)) for line in corpus.some(lines, count)), strict=True)
    return (
        f"{sum(right)} of {len(right)} right within {MOST_SECONDS} s; median {median(times) * 1000:.0f} ms,"
        f" 95th percentile {quantiles(times, n=20, method='inclusive')[-1]:.2f} s, worst {max(times):.1f} s"
    )


def _judged(data):
    """From cold, so that compiling its rules counts."""
    desk = Desk()
    desk.clear()
    start = clock()
    work = verdict_of(desk, position_from_json(data).puzzle)
    try:
        while clock() - start < MOST_SECONDS:
            next(work)
    except StopIteration as end:
        return end.value.to_json()["solutions"] == [data["solution"]], clock() - start
    return False, clock() - start
