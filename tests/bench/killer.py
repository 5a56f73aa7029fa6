"""How far the hints get on Killers and the other variants, with every step proved."""

import random
from statistics import mean

from ninefold.logic.candidates import Candidates
from ninefold.logic.paths import explain
from ninefold.model.puzzle import Position
from tests.bench.timing import clock
from tests.support import corpus, oracle
from tests.support.engine import is_proved

# Each set's target, the size of its quick sample, and what stands in for it without the published puzzles.
SETS = {
    "killer-everyday": ("100%", 79, [("killer", 9), ("killer", 6), ("killer-x", 9)]),
    "x": ("100%", 30, [("x", 9)]),
    "jigsaw": ("100%", 30, [("jigsaw", 9), ("jigsaw", 7)]),
    "sizes": ("100%", 45, [("classic", 4), ("classic", 6), ("classic", 8), ("classic", 12)]),
    "killer-hard": ("100%", 2, []),
    "killer-extreme": ("100%", 0, []),
}

# The seconds of CPU time after which a puzzle counts as unfinished, where it is not 900.
PATIENCE = {"killer-extreme": 60}
MEAN_SECONDS = {"killer-hard": "6 s, mean"}


def run(full):
    for name, (target, quick, own) in SETS.items():
        if (corpus.SHARED / "puzzles").is_dir():
            label, puzzles = name, corpus.puzzles(f"{name}.jsonl")
            puzzles = puzzles if full else random.Random(0).sample(puzzles, min(quick, len(puzzles)))
        else:
            label = f"our own, for {name}"
            puzzles = [oracle.sample(*kind, seed) for kind in own for seed in range(5 if full else 2)]
        if puzzles:
            yield from measure(label, puzzles, target, "90%" if name == "killer-everyday" else None)


def measure(label, puzzles, target, target_without_chains):
    finished, seconds, patience = [], [], PATIENCE.get(label, 900)
    for puzzle in puzzles:
        start = clock()
        steps = explained(puzzle, patience)
        seconds.append(clock() - start)
        if steps and fills_the_grid(puzzle, steps):
            finished.append(steps)
    what = f"{label}: finished with every step proved, in {patience} s each"
    yield what, share(len(finished), len(puzzles)), target
    if target_without_chains:
        plain = sum(not any(step.chain for step in steps) for steps in finished)
        yield f"{label}: finished without any chain", share(plain, len(puzzles)), target_without_chains
    times = f"{mean(seconds):.2f} s, {max(seconds):.2f} s"
    yield f"{label}: a whole explanation, mean and worst", times, MEAN_SECONDS.get(label, "")
    if finished:
        largest = mean(max(len(step.because) for step in steps) for steps in finished)
        yield f"{label}: facts in a puzzle's largest step, mean", f"{largest:.0f}", ""


def explained(puzzle, seconds):
    work, deadline = explain(Candidates(Position(puzzle), unique=True)), clock() + seconds
    try:
        while clock() < deadline:
            next(work)
    except StopIteration as stop:
        return stop.value[1]
    return None


def fills_the_grid(puzzle, steps):
    """Checks each step afresh, and the grid that they make with the independent solver."""
    candidates = Candidates(Position(puzzle), unique=True)
    for step in steps:
        if not is_proved(candidates, step):
            return False
        candidates.apply(step)
    grid = "".join(oracle.SYMBOLS[digit] for digit in candidates.digits)
    return not candidates.open and oracle.solutions(oracle.as_json(puzzle) | {"givens": grid}) == [grid]


def share(count, total):
    return f"{count} of {total} ({count / total:.0%})"
