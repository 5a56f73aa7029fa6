"""How long a player waits for a hint in Chromium, at every digit of a game played by hints."""

from dataclasses import replace
from statistics import mean, quantiles

import ninefold
from tests.bench.runtimes import in_page, time_calls
from tests.support import corpus


def positions(puzzle):
    """The board before each hint, as the page holds it when every hint is applied."""
    position = ninefold.Position(puzzle)
    while steps := ninefold.hint(position).steps:
        yield position.to_json()
        placed = dict(steps[-1].place)
        position = replace(
            position,
            entries=tuple(placed.get(cell, digit) for cell, digit in enumerate(position.entries)),
            removed=position.removed + tuple(each for step in steps for each in step.eliminate),
        )


def waits(page, puzzle):
    calls = [("hints.hint", {"position": position}) for position in positions(puzzle)]
    # The page asks for the verdict as a game opens, before any hint.
    return time_calls(page, [("play.verdict", {"puzzle": calls[0][1]["position"]}), *calls])[1:]


def run(full):
    if corpus.HERE:
        usual = [puzzle for puzzle, rating in corpus.rated() if rating < 7]
        hardest = corpus.puzzles("hardest.txt")
    else:
        usual = corpus.stock(levels=("easy", "medium", "hard", "expert"))
        hardest = corpus.stock(levels=("extreme",))
    with in_page() as page:
        games = [waits(page, puzzle) for puzzle in corpus.some(usual, 200 if full else 30)]
        times = [wait for game in games for wait in game]
        yield f"Below rating 7, 95th percentile of {len(times)}", f"{percentile(times):.0f} ms", "100 ms"
        slowest = [max(game) for game in games]
        yield "The slowest hint of each such game, mean", f"{mean(slowest):.0f} ms", ""

        games = [waits(page, puzzle) for puzzle in corpus.some(hardest, 20 if full else 3)]
        times = [wait / 1000 for game in games for wait in game]
        yield f"The hardest, 95th percentile of {len(times)}", f"{percentile(times):.2f} s", "3 s"
        slowest = [max(game) / 1000 for game in games]
        yield (
            "The slowest hint of each such game, mean; worst",
            f"{mean(slowest):.1f} s; {max(slowest):.1f} s",
            "3 s",
        )


def percentile(values):
    return quantiles(values, n=20)[-1]
