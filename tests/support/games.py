"""Classic games as a player might have left them."""

from functools import cache

from ninefold import solve
from ninefold.model.puzzle import Position
from tests.support import corpus

_puzzles = cache(corpus.stock)


def game_in_progress(rng, filled=None):
    """With entries, now and then a wrong one, pencil marks of both kinds, and sometimes colours."""
    puzzle = rng.choice(_puzzles())
    solution = solve(puzzle).solutions[0]
    filled = rng.choice((0.05, 0.2, 0.4, 0.8)) if filled is None else filled
    marked, coloured = rng.choice((0.2, 0.5, 1)), rng.choice((0, 0, 0.1))
    entries, centre, corner = [0] * 81, [0] * 81, [0] * 81
    for cell in range(81):
        if puzzle.givens[cell]:
            continue
        if rng.random() < filled:
            entries[cell] = solution[cell] if rng.random() < 0.97 else rng.randint(1, 9)
        elif rng.random() < marked:
            for marks in rng.choice(([centre], [centre], [corner], [centre, corner])):
                marks[cell] = sum(1 << bit for bit in rng.sample(range(9), rng.choice((1, 2, 2, 3, 4, 6))))
    colours = [(rng.random() < coloured) << rng.randrange(9) for _ in range(81)]
    return Position(puzzle, entries, (), centre, corner, colours)
