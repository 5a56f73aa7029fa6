"""What each kind of rule means, written apart from the engine. Puzzles and rules here are JSON."""

from collections.abc import Callable
from itertools import combinations, groupby, pairwise
from typing import NamedTuple

BOXES = {4: (2, 2), 6: (2, 3), 8: (2, 4), 9: (3, 3), 12: (3, 4), 16: (4, 4)}

MARKS = {
    "white-dot": lambda a, b, value=1: abs(a - b) == value,
    "black-dot": lambda a, b, value=2: a * value == b or b * value == a,
    "x": lambda a, b: a + b == 10,
    "v": lambda a, b: a + b == 5,
    "greater-than": lambda a, b: a > b,
}


class Reading(NamedTuple):
    """A demand on some cells, as a machine that reads their digits in turn. It stops at None."""

    cells: list
    start: object
    step: Callable
    """From a state, a place among the cells and its digit, to the next state."""
    accepts: Callable

    def passes(self, grid):
        state = self.start
        for place, cell in enumerate(self.cells):
            if (state := self.step(state, place, grid[cell])) is None:
                return False
        return self.accepts(state)


def regions(puzzle):
    size = puzzle["size"]
    if puzzle.get("regions") is not None:
        return puzzle["regions"]
    height, width = puzzle.get("box") or BOXES[size]
    return [(cell // size // height, cell % size // width) for cell in range(size * size)]


def houses(puzzle):
    size, of = puzzle["size"], regions(puzzle)
    cells = range(size * size)
    boxes = [[cell for cell in cells if of[cell] == region] for region in sorted(set(of))]
    found = boxes + [[cell for cell in cells if cell // size == line] for line in range(size)]
    found += [[cell for cell in cells if cell % size == line] for line in range(size)]
    if puzzle.get("diagonals"):
        found.append([cell for cell in cells if cell // size == cell % size])
        found.append([cell for cell in cells if cell // size + cell % size == size - 1])
    for rule in puzzle.get("rules", []):
        if rule["kind"] == "disjoint-groups":
            found += map(list, zip(*boxes, strict=True))
        if rule["kind"] == "extra-region" and len(rule["cells"]) == size:
            found.append(sorted(rule["cells"]))
    return found


def apart(size, *distances):
    """The pairs of cells with one of these squared distances."""
    pairs = combinations(range(size * size), 2)
    return [
        [a, b] for a, b in pairs if (a // size - b // size) ** 2 + (a % size - b % size) ** 2 in distances
    ]


def groups(puzzle, rule):
    """The cells that a rule keeps from repeating a digit, which a step need not cite."""
    match rule["kind"]:
        case "anti-knight":
            return apart(puzzle["size"], 5)
        case "anti-king":
            return apart(puzzle["size"], 1, 2)
        case "disjoint-groups":
            return houses(puzzle | {"rules": [rule]})[-puzzle["size"] :]
        case "extra-region" | "thermometer" | "renban":
            return [sorted(set(rule["cells"]))]
    return []


def readings(puzzle, rule):
    """All else that a rule demands."""
    size, kind, cells = puzzle["size"], rule["kind"], rule.get("cells")
    if kind in MARKS:
        value = [rule["value"]] if "value" in rule else []
        return _pairs([cells], lambda a, b: MARKS[kind](a, b, *value))
    match kind:
        case "anti-knight" | "anti-king" | "disjoint-groups" | "extra-region":
            return []
        case "non-consecutive":
            return _pairs(apart(size, 1), lambda a, b: abs(a - b) != 1)
        case "all-given":
            marked = [sorted(each["cells"]) for each in puzzle["rules"] if each["kind"] in rule["of"]]
            bare = [pair for pair in apart(size, 1) if pair not in marked]
            return _pairs(bare, lambda a, b: not any(MARKS[mark](a, b) for mark in rule["of"]))
        case "odd" | "even":
            return [_whole([cell], lambda digit: digit % 2 == (kind == "odd")) for cell in cells]
        case "thermometer":
            return _pairs(pairwise(cells), lambda a, b: a < b)
        case "whisper":
            return _pairs(pairwise(cells), lambda a, b: abs(a - b) >= rule["gap"])
        case "palindrome":
            return _pairs(zip(cells, cells[::-1], strict=True), lambda a, b: a == b)
        case "renban":
            return _pairs(combinations(set(cells), 2), lambda a, b: abs(a - b) < len(set(cells)))
        case "entropic" | "modular":
            third = (lambda d: d % 3) if kind == "modular" else (lambda d: (d - 1) // (size // 3))
            near = [*pairwise(cells), *zip(cells, cells[2:], strict=False)]
            return _pairs(near, lambda a, b: third(a) != third(b))
        case "between":
            triples = ([cells[0], cell, cells[-1]] for cell in cells[1:-1])
            return [_whole(triple, lambda a, b, c: a < b < c or a > b > c) for triple in triples]
        case "quadruple":
            return [_often(cells, digit, rule["digits"].count(digit)) for digit in set(rule["digits"])]
        case "arrow":
            circle = rule["circle"]
            return [_sum(circle + cells, [-(10**n) for n in range(len(circle))][::-1] + [1] * len(cells), 0)]
        case "little-killer":
            return [_sum(cells, [1] * len(cells), rule["sum"])]
        case "region-sum":
            runs = [list(run) for _, run in groupby(cells, regions(puzzle).__getitem__)]
            return [_sum(a + b, [1] * len(a) + [-1] * len(b), 0) for a, b in pairwise(runs)]
        case "sandwich":

            def bite(state, _, digit):
                crusts, total = state
                return (crusts + 1, total) if digit in (1, size) else (crusts, total + digit * (crusts == 1))

            return [Reading(cells, (0, 0), bite, (2, rule["sum"]).__eq__)]
        case "x-sum":

            def count(state, place, digit):
                first = state[0] or digit
                return first, state[1] + digit * (place < first)

            return [Reading(cells, (0, 0), count, lambda state: state[1] == rule["sum"])]
        case "skyscraper":

            def look(state, _, digit):
                return (digit, state[1] + 1) if digit > state[0] else state

            return [Reading(cells, (0, 0), look, lambda state: state[1] == rule["count"])]
    raise KeyError(kind)


def meets(puzzle, rule, grid):
    """Whether a full grid meets one of a puzzle's rules."""
    differ = all(len({grid[cell] for cell in group}) == len(group) for group in groups(puzzle, rule))
    return differ and all(reading.passes(grid) for reading in readings(puzzle, rule))


def _whole(cells, test):
    return Reading(list(cells), (), lambda digits, _, digit: (*digits, digit), lambda digits: test(*digits))


def _pairs(pairs, test):
    return [_whole(pair, test) for pair in pairs]


def _often(cells, wanted, times):
    return Reading(cells, 0, lambda seen, _, digit: seen + (digit == wanted), times.__le__)


def _sum(cells, weights, total):
    return Reading(cells, 0, lambda so_far, place, digit: so_far + weights[place] * digit, total.__eq__)
