"""Our ratings beside Sukaku Explainer's."""

from bisect import bisect_left, bisect_right
from statistics import correlation, mean

import ninefold
from ninefold.logic.rating.levels import level_of
from tests.bench.timing import clock
from tests.support import corpus


def ranks(values):
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]


def share(hits):
    return f"{mean(hits):.1%} of {len(hits)}"


def run(full):
    if not corpus.HERE:
        yield "Agreement with rated.txt", "not measured: ../shared is not here", ""
        return
    puzzles, theirs = zip(*corpus.some(corpus.rated(), None if full else 200), strict=True)
    start = clock()
    ours = [ninefold.rate(puzzle).rating for puzzle in puzzles]
    seconds = (clock() - start) / len(puzzles)
    pairs = list(zip(ours, theirs, strict=True))
    yield "Rank correlation", f"{correlation(ranks(ours), ranks(theirs)):.4f}", "0.98"
    yield "Exact, below 6.2", share([a == b for a, b in pairs if b < 6.2]), "90%"
    yield "Exact, from 6.2", share([a == b for a, b in pairs if b >= 6.2]), ""
    yield "Within 0.3", share([abs(a - b) < 0.31 for a, b in pairs]), "90%"
    yield "Same level", share([level_of(a) == level_of(b) for a, b in pairs]), ""
    yield "A rating, mean", f"{seconds:.3f} s", ""
