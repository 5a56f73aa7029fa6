"""Whole explanations of classic puzzles: how many finish, how large their steps get, and how fast."""

from statistics import mean

import ninefold
from ninefold.logic.candidates import Candidates
from tests.bench.timing import clock
from tests.support import corpus
from tests.support.engine import is_proved

SAMPLES = {"top95": 20, "top1465-sample": 40, "17-clue": 100, "rated": 100, "hardest": 4}
MOST_FACTS = {"top1465-sample": "at most 10", "hardest": "at most 38"}


def measure(puzzle):
    start = clock()
    steps = ninefold.explain(puzzle).steps
    seconds = clock() - start
    candidates = Candidates(ninefold.Position(puzzle), unique=True)
    for step in steps:
        if not is_proved(candidates, step):
            break
        candidates.apply(step)
    finished = tuple(candidates.digits) == ninefold.solve(puzzle).solutions[0]
    return finished, max(len(step.because) for step in steps), seconds


def collections(full):
    if not corpus.HERE:
        yield "our own", corpus.some(corpus.stock(), None if full else 100)
        return
    for name, count in SAMPLES.items():
        *puzzles, last = corpus.puzzles(f"{name}.txt")
        # The last of the hardest is Loki, which no sample may leave out.
        yield name, [*corpus.some(puzzles, None if full else count - 1), last]


def run(full):
    for name, puzzles in collections(full):
        finished, facts, seconds = zip(*map(measure, puzzles), strict=True)
        yield f"{name}: finished, every step proved", f"{sum(finished)} of {len(finished)}", "all"
        yield f"{name}: facts in the largest step, mean", f"{mean(facts):.1f}", MOST_FACTS.get(name, "")
        times = f"{mean(seconds):.3f} s; {max(seconds):.2f} s"
        yield f"{name}: a whole explanation, mean; worst", times, "10 s, mean" if name == "hardest" else ""
