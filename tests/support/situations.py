"""Random positions under one kind of rule, each with a solution, for the tests of what rules say."""

from dataclasses import replace
from functools import cache

from ninefold.basics.work import finish
from ninefold.generator.chance import Chance
from ninefold.generator.symmetry import disguise
from ninefold.model.puzzle import Position

from . import grids
from .engine import find_solutions
from .true_rules import SWITCHES, true_rules


@cache
def _full(size, switch):
    blank = grids.empty(size, rules=[{"kind": switch}] if switch else [])
    return replace(blank, givens=finish(find_solutions(blank, 1))[0])


def situation(kind, size, chance):
    """A position with some digits placed and some wrong candidates gone, and a grid that solves it."""
    full = disguise(_full(size, kind * (kind in SWITCHES)), Chance(chance.randrange(10**6)))
    solution, cells = full.givens, range(size**2)
    shape = {"size": size, "box": full.box}
    rules = true_rules(shape, solution, kind, 1, chance)
    # A region-sum line is most often true because it never leaves its box.
    while kind == "region-sum" and len({*map(full.grid.region_of, rules[0]["cells"])}) == 1:
        rules = true_rules(shape, solution, kind, 1, chance)
    placing, removing = chance.choice([0, 0.1, 0.3, 0.5]), chance.choice([0, 0.3, 0.6])
    givens = tuple(digit * (chance.random() < placing) for digit in solution)
    wrong = [(cell, digit) for cell in cells for digit in range(1, size + 1) if digit != solution[cell]]
    removed = tuple(each for each in wrong if chance.random() < removing)
    return Position(replace(full, givens=givens, rules=rules), removed=removed), solution
