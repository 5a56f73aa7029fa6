"""A second opinion from a SAT solver. It works out the rules itself, and shares no code with the engine."""

import random
from functools import cache
from itertools import combinations, count

import pytest

from ninefold.model.puzzle import Puzzle
from ninefold.rules import Cage

from . import definitions
from .definitions import BOXES, houses
from .true_rules import SWITCHES, true_rules

SYMBOLS = ".123456789ABCDEFG"


class Rules:
    """Clauses that start with only what needs no citing: one digit at most in a cell, and no repeats."""

    def __init__(self, puzzle):
        self.puzzle = puzzle
        self.size = size = puzzle["size"]
        self.digits = range(1, size + 1)
        self.houses = houses(puzzle)
        self.cages = puzzle.get("cages", [])
        self.rules = puzzle.get("rules", [])
        self.fresh = count(size**3 + 1)
        self.solver = pytest.importorskip("pysat.solvers").Cadical153()
        self.add = self.solver.add_clause
        for cell in range(size * size):
            for first, second in combinations(self.digits, 2):
                self.add([-self.holds(cell, first), -self.holds(cell, second)])
        groups = self.houses + [cage["cells"] for cage in self.cages]
        for rule in self.rules:
            groups += definitions.groups(puzzle, rule)
        for first, second in sorted({pair for group in groups for pair in combinations(sorted(group), 2)}):
            for digit in self.digits:
                self.add([-self.holds(first, digit), -self.holds(second, digit)])

    def holds(self, cell, digit):
        return cell * self.size + digit

    def fill(self, cell):
        self.add([self.holds(cell, digit) for digit in self.digits])

    def house_has(self, cells, digit):
        self.add([self.holds(cell, digit) for cell in cells])

    def whole_house(self, cells):
        for digit, cell in zip(self.digits, cells, strict=True):
            self.house_has(cells, digit)
            self.fill(cell)

    def cage_adds_up(self, cage):
        cells = cage["cells"]
        sets = [each for each in combinations(self.digits, len(cells)) if sum(each) == cage["sum"]]
        chosen = [next(self.fresh) for _ in sets]
        self.add(chosen)
        for cell in cells:
            self.fill(cell)
        for digit in self.digits:
            with_digit = [choice for choice, digits in zip(chosen, sets, strict=True) if digit in digits]
            for choice in with_digit:
                self.add([-choice, *(self.holds(cell, digit) for cell in cells)])
            for cell in cells:
                self.add([-self.holds(cell, digit), *with_digit])
        for first, second in combinations(chosen, 2):
            self.add([-first, -second])

    def meet(self, rule, part=None):
        """A rule that covers the grid is met only within `part`, if that is given."""
        cells = part or rule.get("circle", []) + rule.get("cells", [])
        for cell in cells:
            self.fill(cell)
        for reading in definitions.readings(self.puzzle, rule):
            if part is None or set(reading.cells) <= set(part):
                self.follow(reading)

    def follow(self, reading):
        """A variable for each state that the reading can be in at each cell, on its way to accepting."""
        layers, states = [], {reading.start}
        for place in range(len(reading.cells)):
            layers.append([(s, d, reading.step(s, place, d)) for s in sorted(states) for d in self.digits])
            states = {after for _, _, after in layers[-1] if after is not None}
        later = {state: next(self.fresh) for state in sorted(states) if reading.accepts(state)}
        for cell, moves in zip(reading.cells[::-1], layers[::-1], strict=True):
            live = sorted({state for state, _, after in moves if after in later})
            now = {state: next(self.fresh) for state in live}
            leading = {digit: [] for digit in self.digits}
            for state, digit, after in moves:
                if state in now:
                    self.add([-now[state], -self.holds(cell, digit), *[later.get(after)] * (after in later)])
                    leading[digit] += [now[state]] * (after in later)
            for digit, supports in leading.items():
                self.add([-self.holds(cell, digit), *supports])
            later = now
        self.add(list(later.values()))

    def require_all(self):
        for house in self.houses:
            self.whole_house(house)
        for cage in self.cages:
            if cage["sum"] is not None:
                self.cage_adds_up(cage)
        for rule in self.rules:
            self.meet(rule)
        return self

    def grid(self):
        return [(held - 1) % self.size + 1 for held in self.solver.get_model()[: self.size**3] if held > 0]


def as_json(puzzle):
    return {
        "size": puzzle.size,
        "box": puzzle.box,
        "regions": puzzle.regions,
        "diagonals": puzzle.diagonals,
        "givens": "".join(SYMBOLS[digit] for digit in puzzle.givens),
        "cages": [{"sum": cage.sum, "cells": list(cage.cells)} for cage in puzzle.cages],
        "rules": [rule.to_json() for rule in puzzle.rules],
    }


def solutions(puzzle, limit=2):
    """Up to `limit` solutions, as strings, of a Puzzle or its JSON."""
    puzzle = puzzle if isinstance(puzzle, dict) else as_json(puzzle)
    rules = Rules(puzzle).require_all()
    for cell, symbol in enumerate(puzzle["givens"]):
        if symbol not in ".0":
            rules.add([rules.holds(cell, SYMBOLS.index(symbol))])
    found = []
    while len(found) < limit and rules.solver.solve():
        grid = rules.grid()
        found.append("".join(SYMBOLS[digit] for digit in grid))
        rules.add([-rules.holds(cell, digit) for cell, digit in enumerate(grid)])
    return found


def proves(candidates, step):
    """Whether the step's facts, as its JSON gives them, rule out the opposite of each conclusion."""
    rules, step = Rules(as_json(candidates.puzzle)), step.to_json()
    for cell, (placed, mask) in enumerate(zip(candidates.digits, candidates.masks, strict=True)):
        for digit in rules.digits:
            if digit == placed:
                rules.add([rules.holds(cell, digit)])
            elif not mask >> (digit - 1) & 1:
                rules.add([-rules.holds(cell, digit)])
    for fact in step["because"]:
        if "cell" in fact:
            rules.fill(fact["cell"])
        elif "cage" in fact:
            rules.cage_adds_up(rules.cages[fact["cage"]])
        elif "rule" in fact:
            rule = rules.rules[fact["rule"]]
            rules.meet(rule, fact.get("cells", None if "cells" in rule else []))
        elif sorted(fact["house"]) not in rules.houses:
            return False
        elif "digit" in fact:
            rules.house_has(fact["house"], fact["digit"])
        else:
            rules.whole_house(fact["house"])
    if deadly := step.get("deadly"):
        rules.add([rules.holds(c, d) for c, _ in deadly for d in rules.digits if [c, d] not in deadly])
    opposites = [-rules.holds(*each) for each in step["place"]]
    opposites += [rules.holds(*each) for each in step["eliminate"]]
    return not any(rules.solver.solve(assumptions=[opposite]) for opposite in opposites)


@cache
def sample(variant="classic", size=9, seed=0):
    """A proper puzzle, made without the engine. Up to 9x9 it has no given to spare."""
    chance = random.Random(f"{variant} {size} {seed}")
    shape = {"size": size, "diagonals": variant in ("x", "killer-x")}
    shape["rules"] = [{"kind": "anti-knight"}] * ("knight" in variant)
    grid = None
    while grid is None:
        if variant == "jigsaw":
            shape["regions"] = _regions(size, chance)
        grid = _grid(shape, chance)
    if variant.startswith("killer"):
        shape["cages"] = _cages(size, grid, chance)
    if "thermo" in variant:
        shape["rules"] += [_thermometer(size, grid, chance) for _ in range(size)]
    return _dug(shape, grid, chance)


@cache
def with_rules(*kinds, size=6, seed=0, count=None):
    """As `sample`, with up to `count` rules of each kind, or "cage", "diagonals" or "jigsaw"."""
    chance = random.Random(f"{kinds} {size} {seed}")
    shape = {"size": size, "diagonals": "diagonals" in kinds}
    shape["rules"] = [{"kind": kind} for kind in kinds if kind in SWITCHES]
    for _ in range(50 if "jigsaw" in kinds else 1):
        shape["regions"] = _regions(size, chance) if "jigsaw" in kinds else None
        if grid := _grid(shape, chance):
            break
    assert grid, f"No {size}x{size} grid meets {kinds}."
    if "cage" in kinds:
        shape["cages"] = _cages(size, grid, chance)[::2]
    for kind in kinds:
        if kind not in (*SWITCHES, "cage", "diagonals", "jigsaw"):
            shape["rules"] += true_rules(shape, grid, kind, count or size, chance)
    return _dug(shape, grid, chance)


def _dug(shape, grid, chance):
    size = shape["size"]
    rules = Rules(shape).require_all()
    rules.add([-rules.holds(cell, digit) for cell, digit in enumerate(grid)])
    given = set(range(size * size))
    tried = chance.sample(sorted(given), size * size if size <= 9 else size * size * 3 // 5)
    for cell in tried:
        if not rules.solver.solve(assumptions=[rules.holds(c, grid[c]) for c in sorted(given - {cell})]):
            given.remove(cell)
    return Puzzle(
        size,
        tuple(digit if cell in given else 0 for cell, digit in enumerate(grid)),
        regions=shape.get("regions"),
        diagonals=shape["diagonals"],
        cages=tuple(Cage(cage["sum"], tuple(cage["cells"])) for cage in shape.get("cages", [])),
        rules=shape["rules"],
    )


def _grid(shape, chance):
    rules = Rules(shape).require_all()
    if not rules.solver.solve():
        return None
    size, wishes = shape["size"], []
    for cell in chance.sample(range(size * size), 2 * size):
        wish = rules.holds(cell, chance.randint(1, size))
        if rules.solver.solve(assumptions=[*wishes, wish]):
            wishes.append(wish)
    rules.solver.solve(assumptions=wishes)
    return rules.grid()


def _neighbours(size, cell):
    row, column = divmod(cell, size)
    around = [(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)]
    return [r * size + c for r, c in around if 0 <= r < size and 0 <= c < size]


def _is_connected(size, cells):
    reached = [cells[0]]
    for cell in reached:
        reached += [other for other in _neighbours(size, cell) if other in cells and other not in reached]
    return len(reached) == len(cells)


def _regions(size, chance):
    cells = range(size * size)
    height, width = BOXES.get(size, (1, size))
    regions = [cell // size // height * height + cell % size // width for cell in cells]
    for _ in range(3 * size * size):
        first, second = chance.sample(cells, 2)
        swapped = regions[:]
        swapped[first], swapped[second] = regions[second], regions[first]
        if all(
            _is_connected(size, [c for c in cells if swapped[c] == regions[end]]) for end in (first, second)
        ):
            regions = swapped
    return tuple(regions)


def _cages(size, grid, chance):
    free, cages = set(range(size * size)), []
    while free:
        cells = [min(free)]
        for _ in range(chance.choice([1, 1, 2, 2, 3])):
            held = [grid[cell] for cell in cells]
            around = [
                n for cell in cells for n in _neighbours(size, cell) if n in free and grid[n] not in held
            ]
            cells += chance.sample(around, min(1, len(around)))
        free -= set(cells)
        cages.append({"sum": sum(grid[cell] for cell in cells), "cells": sorted(cells)})
    return cages


def _thermometer(size, grid, chance):
    """It may cross or fork from another."""
    cells = [chance.choice([cell for cell, digit in enumerate(grid) if digit <= size // 2])]
    while higher := [cell for cell in _neighbours(size, cells[-1]) if grid[cell] > grid[cells[-1]]]:
        cells.append(min(higher, key=grid.__getitem__))
    return {"kind": "thermometer", "cells": cells}
