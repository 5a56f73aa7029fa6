"""Every form in which a program may hand over a puzzle."""

import io
import json
import sys

import pytest

import ninefold
from ninefold import Cage, InputError, Position, Puzzle
from tests.support.positions import CLASSIC, FORMATS, KILLER, LINE, SOLUTION

[POSITION] = ninefold.read(LINE)
FLAT = list(POSITION.digits)
ROWS = [FLAT[start : start + 9] for start in range(0, 81, 9)]
LINES = [LINE[start : start + 9] for start in range(0, 81, 9)]

SOURCES = {
    "rows": lambda: ROWS,
    "tuples": lambda: tuple(map(tuple, ROWS)),
    "iterators": lambda: map(iter, ROWS),
    "flat": lambda: FLAT,
    "None": lambda: [[digit or None for digit in row] for row in ROWS],
    "floats": lambda: [[float(digit or "nan") for digit in row] for row in ROWS],
    "strings": lambda: LINES,
    "letters": lambda: list(map(list, LINES)),
    "dict": lambda: CLASSIC,
    "dict of rows": lambda: {"givens": tuple(ROWS)},
    "open file": lambda: io.StringIO(LINE),
    "bytearray": lambda: bytearray(LINE, "ascii"),
    "puzzle of rows": lambda: Puzzle(9, iter(ROWS)),
}


@pytest.mark.parametrize("name", SOURCES)
def test_each_function_takes_each_source(name):
    assert ninefold.read(SOURCES[name]()) == [POSITION]
    for ask in (ninefold.solve, ninefold.check, ninefold.hint, ninefold.rate, ninefold.candidates):
        assert ask(SOURCES[name]()) == ask(LINE)
    assert ninefold.explain(SOURCES[name](), cell="r4c2") == ninefold.explain(LINE, cell=28)
    assert ninefold.convert(SOURCES[name](), "line") == LINE


def changed(row, column, value):
    rows = [list(each) for each in ROWS]
    rows[row][column : column + 1] = value
    return rows


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (changed(2, 8, []), "Row 3 of the source has 8 cells, not 9"),
        (changed(0, 8, [0, 0]), "Row 1 of the source has 10 cells, not 9"),
        ([*LINES[:4], LINES[4][1:], *LINES[5:]], "Row 5 of the source has 8 cells, not 9"),
        ([*ROWS[:8], None], "Row 9 of the source must be a list, not None"),
        (ROWS[:8], "8 rows of 9 cells"),
        (FLAT[:80], "80 cells"),
        ([], "empty"),
        ([[0] * 3] * 3, "size 3"),
        *((changed(3, 6, [value]), "r4c7") for value in (True, 5.5, -1, 10, "x", [1], float("inf"))),
        ({"givens": LINE, "fog": True}, "fog"),
        ({"givens": LINE, "cages": [{"sum": 3, "cells": ["r1c1", "r10c1"]}]}, "no cell r10c1"),
        ([CLASSIC, KILLER], "2 puzzles"),
        (FORMATS / "missing.txt", "missing.txt: .*no such file"),
        (FORMATS, "formats: .*cannot be read"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_source_is_refused_by_its_cause(source, message):
    with pytest.raises(InputError, match=message) as caught:
        ninefold.solve(source)
    assert isinstance(caught.value, TypeError)


def test_a_path_is_read_as_its_bytes_are_and_a_string_is_no_path():
    file = FORMATS / "two.sdm"
    assert ninefold.read(file) == ninefold.read(file.read_bytes())
    with pytest.raises(InputError, match="pass a Path"):
        ninefold.read(str(file))


def test_letters_in_large_rows_are_asked_about_as_in_text():
    rows = [["A", *"." * 15], *[["."] * 16] * 15]
    with pytest.raises(InputError):
        ninefold.read(rows)
    assert ninefold.read(rows, assume="a-is-10")[0]["r1c1"] == 10


def test_cells_may_be_named_wherever_they_are_taken():
    def made(first, second):
        rule = {"kind": "arrow", "circle": [first], "cells": (second,)}
        puzzle = Puzzle(6, [0] * 36, cages=[Cage(3, [first, second])], rules=[rule], title="r1c1")
        data = puzzle.to_json() | {"rules": [rule], "cages": [{"sum": 3, "cells": [first, second]}]}
        position = Position(puzzle, removed=[(second, 4)])
        assert ninefold.read(data | {"removed": [(second, 4)]}) == [position]
        return position

    assert made("r1c6", "R2C1") == made(5, 6)
    solution = ninefold.solve(LINE).solutions[0]
    assert (POSITION["r1c4"], POSITION.puzzle[3], solution["r9c9"]) == (8, 8, int(SOLUTION[80]))
    for each in (POSITION, POSITION.puzzle):
        with pytest.raises(TypeError, match="not iterable"):
            list(each)


@pytest.mark.skipif(sys.platform == "emscripten", reason="NumPy is not installed in Pyodide")
@pytest.mark.parametrize("kind", ["int8", "uint8", "int64", "uint64"])
def test_no_numpy_number_gets_into_a_puzzle(kind):
    import numpy as np

    def made(array):
        [size, total, cell, digit] = array([16, 31, 100, 16])
        grid = array([[16] + [0] * 15] + [[0] * 16] * 15)
        cage, rule = Cage(total, array([126, 127])), {"kind": "thermometer", "cells": array([90, 91])}
        puzzle = Puzzle(size, grid, array([4, 4]), None, size > 9, [cage], rules=[rule])
        position = Position(puzzle, [list(row) for row in grid], [(cell, digit)], grid)
        data = puzzle.to_json() | {"size": size, "givens": grid, "rules": [rule]}
        assert ninefold.read(data) == [Position(puzzle)]
        assert ninefold.read(grid)[0].digits == puzzle.givens
        return json.dumps(position.to_json()), ninefold.candidates(position), position[cell]

    assert made(lambda values: np.array(values, kind)) == made(list)
    assert ninefold.generate(size=np.int8(4), seed=np.int8(3)) == ninefold.generate(size=4, seed=3)
    with pytest.raises(InputError, match="r1c1"):
        ninefold.solve(np.zeros((9, 9), bool))


def test_convert_warns_of_what_it_drops_and_refuses_to_drop_a_rule():
    with pytest.warns(UserWarning, match="cannot hold the title") as caught:
        assert ninefold.convert(CLASSIC | {"title": "Monday"}, "line") == LINE
    assert caught[0].filename == __file__
    with pytest.raises(InputError, match="cannot hold cages"):
        ninefold.convert(KILLER, "grid")
    for form in ("json", "link"):
        assert ninefold.read(ninefold.convert(KILLER, form)) == ninefold.read(KILLER)


def test_a_data_set_is_read_as_a_list_of_puzzles():
    assert ninefold.read([FLAT] * 9) == ninefold.read([ROWS] * 9) == [POSITION] * 9


def test_a_slip_of_habit_is_told_what_to_write():
    with pytest.raises(InputError, match="centre_marks must be whole numbers, not sets"):
        Position(POSITION.puzzle, centre_marks=ninefold.candidates(POSITION))
    with pytest.raises(InputError, match="write x-wing"):
        ninefold.hint(LINE, technique="X-Wing")
