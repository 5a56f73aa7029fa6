"""Published variant puzzles, explained to the end by steps that the checker proves."""

import json
from statistics import median

from ninefold.model.desk import Desk
from ninefold.model.puzzle_json import position_from_json
from ninefold.teaching import coach
from tests.bench.runtimes import in_pyodide
from tests.bench.timing import clock
from tests.support import corpus

PATIENCE = 60
MOST_FACTS = 20
QUICK, IN_PYODIDE = 16, 8


def explain_all(puzzles):
    """For each: whether it was finished, the seconds, the most facts in a step, and the longest pause."""
    return [_explain(position_from_json(each), each["solution"]) for each in puzzles]


def _explain(position, solution):
    work, longest = coach.explain(Desk(), position), 0
    start = last = clock()
    try:
        while last - start < PATIENCE:
            next(work)
            longest, last = max(longest, clock() - last), clock()
    except StopIteration as stop:
        steps = stop.value.steps
        assert all(solution[cell] == str(digit) for step in steps for cell, digit in step.place)
        return stop.value.solved, clock() - start, max(len(step.because) for step in steps), longest
    return False, PATIENCE, 0, longest


def run(full):
    if not corpus.HERE:
        return
    published = list(map(json.loads, (corpus.SHARED / "rules/published.jsonl").read_text().splitlines()))
    yield from _rows("CPython", explain_all(corpus.some(published, None if full else QUICK)), judged=True)
    sample = corpus.some(published, 5 * IN_PYODIDE if full else IN_PYODIDE)
    yield from _rows("Pyodide", [each for puzzle in sample for each in in_pyodide(explain_all, [puzzle])])


def _rows(runtime, results, judged=False):
    count, seconds = len(results), sorted(seconds for _, seconds, _, _ in results)
    sizes = [facts for finished, _, facts, _ in results if finished]
    short = sum(facts <= MOST_FACTS for facts in sizes)
    pauses = [pause * 1000 for _, _, _, pause in results]
    yield f"{runtime}: finished and proved in {PATIENCE} s each", f"{len(sizes)} of {count}", "95%" * judged
    yield f"{runtime}: and no step of over {MOST_FACTS} facts", f"{short} of {count}", "80%" * judged
    yield f"{runtime}: median; 9 in 10", f"{median(seconds):.1f} s; {seconds[count * 9 // 10]:.1f} s", ""
    yield (
        f"{runtime}: longest time between pauses: median; worst",
        f"{median(pauses):.0f} ms; {max(pauses):.0f} ms",
        "",
    )
