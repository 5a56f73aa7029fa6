"""A wrong argument is an InputError that names it, and is still whatever the first release raised for it."""

from collections import namedtuple
from functools import partial
from itertools import count

import pytest

import ninefold
from ninefold import Cage, InputError, Position, Puzzle

SMALL = "1..4.4..2..3.3.1"
EMPTY = (0,) * 16
ENTRIES = (0, 2) + (0,) * 14
REGIONS = (0, 0, 0, 1, 0, 2, 1, 1, 2, 2, 1, 3, 2, 3, 3, 3)

CALLS = {
    "Puzzle": partial(Puzzle, size=4, givens=EMPTY),
    "Position": partial(Position, puzzle=Puzzle(4, EMPTY)),
    "Cage": partial(Cage, sum=3, cells=(0, 1)),
    "read": partial(ninefold.read, text=SMALL),
    "generate": partial(ninefold.generate, size=4, seed=1),
    "convert": partial(ninefold.convert, source=SMALL, to="line"),
} | {
    name: partial(getattr(ninefold, name), source=SMALL)
    for name in ("solve", "check", "hint", "explain", "rate", "candidates")
}

WRONG = [
    ("Puzzle", "size", ["4", None, 4.5, 4.0, True, [4], int], TypeError),
    ("Puzzle", "givens", [None, 5, SMALL, [None] * 16, [0.5] * 16, [True] * 16, count()], TypeError),
    ("Puzzle", "givens", [[0] * 15, [5] * 16, [[0] * 8] * 2], ValueError),
    ("Puzzle", "box", [2, "22", (2, "2"), (2,), (2, 2, 1)], TypeError),
    ("Puzzle", "regions", [4, "0" * 16, [None] * 16], TypeError),
    ("Puzzle", "diagonals", ["false", [], 0.5], ValueError),
    ("Puzzle", "cages", [None, 3, Cage(3, (0, 1))], TypeError),
    ("Puzzle", "cages", [[(3, (0, 1))], [{"sum": 3, "cells": [0, 1]}], [None], "cage"], AttributeError),
    ("Puzzle", "title", [5, b"x", ["x"]], ValueError),
    ("Puzzle", "author", [5], ValueError),
    ("Puzzle", "rules", [None, "anti-knight", ["anti-knight"], {"kind": "anti-knight"}], ValueError),
    ("Puzzle", "rules_text", [5], ValueError),
    ("Position", "puzzle", [None, SMALL, EMPTY, Position(Puzzle(4, EMPTY))], AttributeError),
    ("Position", "entries", [5, SMALL, ["1"] * 16], TypeError),
    ("Position", "removed", [None, 5, (0, 1), [("0", 1)], [(0, "1")], [(0.5, 1)], [("r5c1", 1)]], TypeError),
    ("Position", "removed", [[(0,)], [(0, 1, 2)], [(16, 1)], [(0, 0)]], ValueError),
    ("Position", "centre_marks", [5, [{1}] * 16], TypeError),
    ("Position", "corner_marks", [[1], "1,2"], ValueError),
    ("Position", "colours", [5, [-1] * 16], ValueError),
    ("Cage", "sum", ["3", 3.5, True, [3]], TypeError),
    ("Cage", "cells", [None, 0, "r1c1", ["a1"], [0.5], [(0, 0)]], TypeError),
    ("read", "text", [None, 5, object(), {1, 2}, [[1, 2], [3]]], TypeError),
    ("read", "assume", [None, 5, [["a-is-1"]], ["a-is-2"], "yes"], TypeError),
    *(
        (name, "source", [None, 5, 1.5, Puzzle, [], [1, 2, 3]], TypeError)
        for name in ("solve", "check", "hint", "explain", "rate", "candidates", "convert")
    ),
    ("convert", "to", [None, "pdf", ["json"]], ValueError),
    ("hint", "technique", [5, ["x-wing"]], TypeError),
    ("explain", "cell", ["1", "r5c1", "r0c1", 1.5, 1.0, (0, 1), True, 16, -1], TypeError),
    ("explain", "uniqueness", ["false", []], ValueError),
    ("generate", "variant", [None, ["x"], "samurai"], ValueError),
    ("generate", "size", ["4", None, 4.0], TypeError),
    ("generate", "level", [1, ["easy"]], TypeError),
    ("generate", "technique", [1, ["x-wing"]], TypeError),
    ("generate", "seed", ["1", 1.5, [1]], TypeError),
    ("generate", "symmetric", ["no"], ValueError),
]


@pytest.mark.parametrize(("name", "argument", "values", "caught_as"), WRONG, ids=lambda each: str(each)[:12])
def test_a_wrong_argument_is_named(name, argument, values, caught_as):
    for value in values:
        with pytest.raises(InputError, match=argument) as caught:
            CALLS[name](**{argument: value})
        assert isinstance(caught.value, caught_as), value


@pytest.mark.parametrize(
    ("name", "argument", "given", "meant"),
    [
        ("Puzzle", "givens", bytes(16), EMPTY),
        ("Puzzle", "box", [2, 2], None),
        ("Puzzle", "diagonals", 1, True),
        ("Puzzle", "diagonals", 0, False),
        ("Puzzle", "diagonals", None, False),
        ("Puzzle", "diagonals", "", False),
        ("Puzzle", "title", None, ""),
        ("Puzzle", "cages", [namedtuple("Own", "sum cells")(3, [0, 1])], (Cage(3, (0, 1)),)),
        ("Position", "entries", None, ()),
        ("Position", "centre_marks", None, ()),
        ("Position", "removed", {(0, 1)}, ((0, 1),)),
        ("Position", "removed", [[0, 1]], ((0, 1),)),
        ("Cage", "cells", {0, 1}, (0, 1)),
        ("Cage", "cells", range(2), (0, 1)),
        ("Cage", "sum", 3.0, 3),
        ("read", "text", bytearray(SMALL, "ascii"), SMALL),
        ("explain", "uniqueness", 0, False),
        ("generate", "seed", True, 1),
        ("generate", "symmetric", 0, False),
    ],
    ids=lambda each: str(each)[:12],
)
def test_what_the_first_release_took_is_still_taken(name, argument, given, meant):
    assert CALLS[name](**{argument: given}) == CALLS[name](**{argument: meant})


@pytest.mark.parametrize(
    ("name", "argument", "values"),
    [
        ("Puzzle", "givens", ENTRIES),
        ("Puzzle", "box", (2, 2)),
        ("Puzzle", "regions", REGIONS),
        ("Puzzle", "cages", (Cage(3, (0, 1)),)),
        ("Cage", "cells", (0, 1)),
        ("Position", "removed", ((0, 1),)),
        *(("Position", name, ENTRIES) for name in ("entries", "centre_marks", "corner_marks", "colours")),
    ],
    ids=lambda each: str(each)[:12],
)
def test_an_iterator_is_kept(name, argument, values):
    assert getattr(CALLS[name](**{argument: iter(values)}), argument) == values
