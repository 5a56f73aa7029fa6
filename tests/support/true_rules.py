"""Random rules of every kind that a given grid meets. Their lines cross, and may come back on themselves."""

from .definitions import MARKS, apart, meets

SWITCHES = ("anti-knight", "anti-king", "non-consecutive", "disjoint-groups")
"""A grid must be made to meet these."""
LINES = ("thermometer", "whisper", "renban", "palindrome", "between", "region-sum", "entropic", "modular")
OUTSIDE = ("little-killer", "sandwich", "x-sum", "skyscraper")
KINDS = (
    *SWITCHES,
    *MARKS,
    *LINES,
    *OUTSIDE,
    *("extra-region", "odd", "even", "arrow", "quadruple", "all-given"),
)


def true_rules(puzzle, grid, kind, count, chance):
    """Up to `count` of a kind. All-given comes with its marks."""
    if kind == "all-given":
        of = chance.choice([["white-dot", "black-dot"], ["black-dot"], ["x", "v"], ["v"]])
        edges = apart(puzzle["size"], 1)
        marks = [{"kind": m, "cells": e} for m in of for e in edges if MARKS[m](grid[e[0]], grid[e[1]])]
        return [*marks, {"kind": kind, "of": of}]
    found = []
    for _ in range(1500):
        rule = random_rule(puzzle["size"], kind, chance)
        if rule not in found and meets(puzzle, rule, grid):
            found.append(rule)
        if len(found) == count or kind in SWITCHES:
            break
    return found


def random_rule(size, kind, chance):
    """Well formed, but true of few grids."""
    return {"kind": kind} | _fields(size, kind, chance)


def _fields(size, kind, chance):
    if kind in SWITCHES:
        return {}
    if kind in MARKS:
        return {"cells": _walk(size, 2, chance, slanting=False)}
    if kind in OUTSIDE:
        cells = _ray(size, chance, slanting=kind == "little-killer")
        least, most = {
            "little-killer": (len(cells), len(cells) * size),
            "sandwich": (0, sum(range(2, size))),
            "x-sum": (1, sum(range(size + 1))),
            "skyscraper": (1, size),
        }[kind]
        return {"cells": cells, "count" if kind == "skyscraper" else "sum": chance.randint(least, most)}
    if kind == "quadruple":
        first = chance.randrange(size - 1) * size + chance.randrange(size - 1)
        digits = sorted(chance.choices(range(1, size + 1), k=chance.randint(1, 4)))
        return {"cells": [first, first + 1, first + size, first + size + 1], "digits": digits}
    if kind == "arrow":
        pill = size <= 9 and chance.random() < 0.3
        cells = _walk(size, chance.randint(5, 7) if pill else chance.randint(2, 4), chance)
        return {"circle": cells[: 1 + pill], "cells": cells[1 + pill :]}
    if kind in ("odd", "even"):
        return {"cells": chance.sample(range(size * size), 2)}
    if kind == "extra-region":
        return {"cells": chance.sample(range(size * size), chance.choice([3, size, size, size]))}
    crossing = kind not in ("thermometer", "between")
    cells = _walk(size, chance.randint(3, min(size, 6)), chance, crossing=crossing)
    return {"cells": cells} | ({"gap": (size + 1) // 2} if kind == "whisper" else {})


def _walk(size, length, chance, slanting=True, crossing=False):
    path = [divmod(chance.randrange(size * size), size)]
    while len(path) < length:
        row, column = path[-1]
        around = [(row + down, column + across) for down, across in _ways(False) + _ways(True) * slanting]
        taken = path[-2:] if crossing else path
        free = [each for each in around if min(each) >= 0 and max(each) < size and each not in taken]
        path = [*path, chance.choice(free)] if free else path[:1]
    return [row * size + column for row, column in path]


def _ray(size, chance, slanting):
    (down, across), (row, column) = (
        chance.choice(_ways(slanting)),
        divmod(chance.randrange(size * size), size),
    )
    line = [(row + down * step, column + across * step) for step in range(-size, size)]
    return [row * size + column for row, column in line if 0 <= row < size and 0 <= column < size]


def _ways(slanting):
    return [(1, 1), (1, -1), (-1, 1), (-1, -1)] if slanting else [(0, 1), (1, 0), (0, -1), (-1, 0)]
