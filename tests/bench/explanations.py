"""Whole explanations of puzzles rated below 7, beside the other pure-Python engines."""

import ninefold
from ninefold.basics.digits import write_digits
from tests.bench.peers import dedoku, hodoku
from tests.bench.timing import clock
from tests.support import corpus


def puzzles_below_seven():
    if corpus.HERE:
        return [puzzle for puzzle, rating in corpus.rated() if rating < 7]
    return corpus.stock(levels=("easy", "medium", "hard", "expert"))


def mean_ms(engines, puzzles):
    """The engines take each puzzle in turn, so that a change in load falls on all alike."""
    seconds = dict.fromkeys(engines, 0.0)
    for index, puzzle in enumerate(puzzles):
        line = write_digits(puzzle.givens)
        for name, explain in engines.items():
            start = clock()
            explain(puzzle if name == "ninefold" else line)
            # The first puzzle pays for imports and tables, so it is left out.
            seconds[name] += clock() - start if index else 0
    return {name: total * 1000 / (len(puzzles) - 1) for name, total in seconds.items()}


def run(full):
    puzzles = corpus.some(puzzles_below_seven(), 601 if full else 151)
    engines = {"ninefold": ninefold.explain, "dedoku": dedoku().solve, "hodoku-py": hodoku().Solver().solve}
    ms = mean_ms(engines, puzzles)
    ours = ms["ninefold"]
    yield f"a whole explanation below rating 7, mean of {len(puzzles) - 1}", f"{ours:.1f} ms", ""
    for name, target in (("dedoku", "2 times"), ("hodoku-py", "10 times")):
        yield f"the same, against {name}", f"{ms[name] / ours:.1f} times as fast ({ms[name]:.1f} ms)", target
