"""Seeded grids that are sparse, flawed or half drawn, made without the solver."""

from dataclasses import replace

from ninefold.basics.digits import SYMBOLS
from ninefold.model.puzzle import BOXES, Puzzle
from ninefold.rules import Cage
from tests.support.engine import layout_of


def grid(text, **rules):
    """A puzzle from rows such as "12.. ....". Rows that are left out are empty."""
    rows = text.split()
    size = len(rows[0])
    return Puzzle(size, tuple(SYMBOLS.index(symbol) for symbol in "".join(rows).ljust(size**2, ".")), **rules)


def empty(size=9, **rules):
    return Puzzle(size, (0,) * size**2, **rules)


def with_givens(puzzle, changes):
    return replace(puzzle, givens=tuple(changes.get(cell, digit) for cell, digit in enumerate(puzzle.givens)))


def sprinkled(puzzle, count, chance):
    """With up to `count` more givens that repeat nothing. They favour low digits, which makes for clashes."""
    peers, givens = layout_of(puzzle).peers, list(puzzle.givens)
    top = chance.randint(min(3, puzzle.size), puzzle.size)
    for cell in chance.sample(range(len(givens)), count):
        taken = {givens[peer] for peer in peers[cell]}
        most = top if chance.random() < 0.8 else puzzle.size
        free = [digit for digit in range(1, most + 1) if digit not in taken]
        if free and not givens[cell]:
            givens[cell] = chance.choice(free)
    return replace(puzzle, givens=tuple(givens))


def hidden_contradiction(chance):
    """A sparse classic in which a few digits are crowded into too few cells of one house."""
    layout = layout_of(empty())
    while True:
        house, count = chance.choice(layout.houses), chance.randint(3, 4)
        crowded, shut = chance.sample(range(1, 10), count), chance.sample(house.cells, 10 - count)
        givens = [0] * 81
        for digit in crowded:
            for cell in shut:
                seen = [peer for peer in layout.peers[cell] if peer not in house.cells]
                free = [peer for peer in seen if not givens[peer] and not _sees(layout, givens, peer, digit)]
                spare = [other for other in house.cells if other not in shut]
                free = [peer for peer in free if not any(other in layout.peers[peer] for other in spare)]
                if free and not _sees(layout, givens, cell, digit):
                    givens[chance.choice(free)] = digit
        fillers = [digit for digit in range(1, 10) if digit not in crowded]
        for cell in shut:
            if fillers and not all(_sees(layout, givens, cell, digit) for digit in crowded):
                givens[cell] = fillers.pop()
        if all(givens[cell] or _sees(layout, givens, cell, digit) for cell in shut for digit in crowded):
            return Puzzle(9, tuple(givens))


def _sees(layout, givens, cell, digit):
    return any(givens[peer] == digit for peer in layout.peers[cell])


def scattered_regions(size, swaps, chance):
    """Regions that have traded cells at random, and may be neither joined up nor possible."""
    height, width = BOXES.get(size, (1, size))
    regions = [cell // size // height * height + cell % size // width for cell in range(size**2)]
    for _ in range(swaps):
        first = chance.randrange(size**2)
        second = min(size**2 - 1, first + chance.choice([1, size, size + 1, size - 1]))
        regions[first], regions[second] = regions[second], regions[first]
    return tuple(regions)


def random_cages(solution, size, chance, longest=5):
    """Cages that a solution fits, over part or all of the grid. Some have no sum."""
    free, cages = list(range(size**2)), []
    while free:
        cells = [free.pop(0)]
        for _ in range(chance.randrange(longest)):
            near = [cell for cell in free if any(cell - own in (1, size) for own in cells)]
            near = [cell for cell in near if solution[cell] not in [solution[own] for own in cells]]
            if near:
                cells.append(chance.choice(near))
                free.remove(cells[-1])
        total = sum(solution[cell] for cell in cells) if chance.random() < 0.95 else None
        cages.append(Cage(total, tuple(cells)))
    return tuple(cages[: chance.choice([len(cages), chance.randint(1, len(cages))])])


def rule(kind, *cells, **fields):
    return {"kind": kind} | ({"cells": list(cells)} if cells else {}) | fields
