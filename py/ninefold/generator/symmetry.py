"""The same logic in a new guise: a puzzle turned, shuffled and relabelled.

Every daily puzzle is a classic 9x9 passed through `disguise`, so what it does to those must never change.
"""

from dataclasses import replace

from ninefold.model.puzzle import Puzzle
from ninefold.rules import Cage

from .chance import Chance


def disguise(puzzle: Puzzle, chance: Chance) -> Puzzle:
    """A puzzle with as many solutions, by the same steps. Symmetric clues stay symmetric."""
    size = puzzle.size
    sources = _rearrange(puzzle, chance)
    targets = {source: cell for cell, source in enumerate(sources)}
    rules = [rule.moved(targets) for rule in (*puzzle.cages, *puzzle.rules)]
    counted_down = [down for rule in rules if (down := rule.counted_down(size))]
    labels = list(range(size + 1))
    if all(rule.is_blind for rule in rules):
        labels[1:] = chance.shuffled(labels[1:])
    elif len(counted_down) == len(rules) and chance.choice((False, True)):
        # The only relabelling that sums and gaps survive is counting from the other end.
        labels[1:], rules = labels[:0:-1], counted_down
    cages = [Cage(rule.sum, sorted(rule.cells)) for rule in rules if isinstance(rule, Cage)]
    return replace(
        puzzle,
        givens=tuple(labels[puzzle.givens[source]] for source in sources),
        regions=puzzle.regions and tuple(puzzle.regions[source] for source in sources),
        cages=tuple(sorted(cages, key=lambda cage: cage.cells)),
        rules=tuple(rules[len(cages) :]),
    )


def _rearrange(puzzle: Puzzle, chance: Chance) -> list[int]:
    """For each cell, the cell that it is copied from."""
    size = puzzle.size
    if puzzle.box and not puzzle.all_rules:
        rows, columns = (_shuffle_lines(size, depth, chance) for depth in puzzle.box)
    else:
        rows, columns = (list(range(size))[:: chance.choice((1, -1))] for _ in range(2))
    if (puzzle.box is None or puzzle.box[0] == puzzle.box[1]) and chance.below(2):
        return [row * size + column for column in columns for row in rows]
    return [row * size + column for row in rows for column in columns]


def _shuffle_lines(size: int, depth: int, chance: Chance) -> list[int]:
    """An order of lines that keeps each band of `depth` together, and opposite lines opposite."""
    bands = _mirrored_order(size // depth, chance)
    half = [
        band * depth + line for band in bands[: len(bands) // 2] for line in chance.shuffled(range(depth))
    ]
    middle = [len(half) + line for line in _mirrored_order(size - 2 * len(half), chance)]
    return half + middle + [size - 1 - line for line in reversed(half)]


def _mirrored_order(count: int, chance: Chance) -> list[int]:
    half = [chance.choice((item, count - 1 - item)) for item in chance.shuffled(range(count // 2))]
    return half + [count // 2] * (count % 2) + [count - 1 - item for item in reversed(half)]
