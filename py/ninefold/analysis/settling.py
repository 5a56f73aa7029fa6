"""Givens, in a symmetric pattern, that leave a puzzle one solution."""

from collections.abc import Sequence
from random import Random

from ninefold.basics.bits import Digits
from ninefold.basics.work import Work, quietly
from ninefold.search import Solver

_GUESSES = 3
"""A given stays unless this few guesses show that it can go, which keeps the puzzle one for people."""
_TRIES = 4


def settling_givens(
    solver: Solver, givens: Digits, solution: Digits, orbits: Sequence[Sequence[int]], rng: Random
) -> Work[Digits]:
    """The givens, with few more from the solution. The cells of an orbit are all given, or none is."""
    free = [orbit for orbit in orbits if not any(givens[cell] for cell in orbit)]
    tries = []
    for _ in range(_TRIES):
        kept = solution
        for orbit in rng.sample(free, len(free)):
            fewer = tuple(digit * (cell not in orbit) for cell, digit in enumerate(kept))
            if (yield from quietly(solver.rival(fewer, solution, orbit, _GUESSES))) == ():
                kept = fewer
            yield None
        tries.append(kept)
    return max(tries, key=lambda each: each.count(0))
