"""The engine's inner functions, on one desk that all the tests share."""

from ninefold.analysis import broken_rules as rules
from ninefold.basics.work import finish
from ninefold.logic.proof.checker import prove
from ninefold.logic.rating import levels
from ninefold.model.desk import Desk
from ninefold.search import Solver

DESK = Desk()
layout_of = DESK.layout


def find_solutions(puzzle, limit=2, masks=None, budget=None):
    return Solver(layout_of(puzzle)).solutions(puzzle.givens, limit, masks, budget)


def broken_rules(position):
    return rules.broken_rules(layout_of(position.puzzle), position)


def is_complete(position):
    return rules.is_complete(layout_of(position.puzzle), position)


def rate(puzzle):
    return levels.rate(layout_of(puzzle), puzzle)


def is_proved(candidates, step):
    return finish(prove(candidates, step))


def links_of(chain):
    """A chain's links, with those of its side arguments."""
    return [each for link in chain for each in (link, *links_of(link.nested))]
