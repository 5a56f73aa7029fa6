"""SudokuWiki's links. The page's name says which rules apply, as does a packed board's first letter."""

import re

from ninefold.basics.digits import write_digits
from ninefold.basics.inputs import InputError, quoted
from ninefold.basics.words import listing
from ninefold.formats import unsupported
from ninefold.formats.outcome import amended
from ninefold.formats.text.lines import read_nine_by_nine
from ninefold.model.puzzle import Position, Puzzle
from ninefold.rules import Cage

from .shapes import cages_with_sums, groups_of, neighbours, patches

PACKED = re.compile(r"([A-Z])9B([0-9a-z]*)")

_SITE = "https://www.sudokuwiki.org"
_BASE_36 = "0123456789abcdefghijklmnopqrstuvwxyz"
_ENTRY, _MARKS = 9, 18
"""What is added to a player's digit, and to a mask of candidates."""

_WIDTHS = {"S": 2, "X": 2, "J": 3, "L": 4, "M": 5}
"""The characters to a cell in each packed form: classic, X, jigsaw, Killer and Killer jigsaw."""
_LACKING = {"W": "windoku", "C": "disjoint groups"}
_PLAIN_PAGES = ("sudoku", "sudokux", "sudokumobile", "")
_PAGES = {"killersudoku": "LM", "jigsaw": "J", "killerjigsaw": "M"}
"""The packed forms that hold all the rules of each other page."""


def read_sudokuwiki(page: str, board: str) -> Position:
    name, packed = page.lower().partition(".")[0], PACKED.fullmatch(board)
    if name == "killersudoku" and not PACKED.match(board):
        return _read_killer(board)
    if name not in _PLAIN_PAGES and not (packed and packed[1] in _PAGES.get(name, "")):
        named = unsupported.named_in(name)
        raise InputError(
            f"This link to SudokuWiki's {named[0] if named else quoted(page)} page cannot be read:"
            " only classic, Sudoku X, Killer and packed jigsaw ones can."
        )
    if len(board) == 162 and not packed:
        raise InputError("This older SudokuWiki form cannot be read. Open it there, and copy a new link.")
    position = read_packed(packed) if packed else read_nine_by_nine(board)
    return amended(position, diagonals=True) if name == "sudokux" else position


def read_packed(match: re.Match[str]) -> Position:
    """A base-36 number for each cell. From its lowest bit: content; any cage's sum and colour; any region."""
    kind, text = match.groups()
    if kind in _LACKING:
        unsupported.refuse([_LACKING[kind]])
    if kind not in _WIDTHS:
        raise InputError(f"SudokuWiki's {kind}9B form is not a Sudoku that Ninefold knows.")
    if len(text) != (needed := 81 * _WIDTHS[kind]):
        raise InputError(f"This link was cut short or is damaged: it has {len(text)} of {needed} characters.")
    shapes, values = zip(*(divmod(number, 1024) for number in _numbers(text, _WIDTHS[kind], 36)), strict=True)
    cages: tuple[Cage, ...] = ()
    if kind in "LM":
        colours, sums = [shape >> 6 & 7 for shape in shapes], [shape & 63 for shape in shapes]
        cages = cages_with_sums(9, patches(9, colours), sums, has_gaps=True)
        shapes = tuple(shape >> 9 for shape in shapes)
    if kind not in "JM" and any(shapes):
        raise InputError("This link is damaged: a cell's number is too large.")
    givens = tuple(value if value <= _ENTRY else 0 for value in values)
    return Position(
        Puzzle(9, givens, None, shapes if kind in "JM" else None, kind == "X", cages),
        tuple(value - _ENTRY if _ENTRY < value <= _MARKS else 0 for value in values),
        centre_marks=tuple(max(0, value - _MARKS) for value in values),
    )


def write_sudokuwiki(position: Position, candidates: list[int]) -> str:
    puzzle = position.puzzle
    if puzzle.box != (3, 3):
        raise InputError(
            f"A SudokuWiki link cannot hold {'this size of grid' if puzzle.box else 'jigsaw regions'}."
        )
    if puzzle.rules:
        titles = listing(sorted({rule.title for rule in puzzle.rules}), "or")
        raise InputError(f"A SudokuWiki link cannot hold {titles}.")
    if puzzle.cages:
        return f"{_SITE}/killersudoku.htm?bd={_write_killer(puzzle)}"
    board = write_digits(puzzle.givens).replace(".", "0")
    if any(position.entries) or any(position.centre_marks) or position.removed:
        values = (
            given or (entry and entry + _ENTRY) or (mask and mask + _MARKS)
            for given, entry, mask in zip(puzzle.givens, position.entries, candidates, strict=True)
        )
        pairs = "".join(_BASE_36[value // 36] + _BASE_36[value % 36] for value in values)
        board = ("X9B" if puzzle.diagonals else "S9B") + pairs
    return f"{_SITE}/{'SudokuX.aspx' if puzzle.diagonals else 'sudoku.htm'}?bd={board}"


def _read_killer(board: str) -> Position:
    """A colour for each cell, then two digits for each cell's sum."""
    match = re.fullmatch(r"([0-9]{81}),([0-9]{162})", board)
    if match is None:
        if len(board) > 300:
            raise InputError(
                "This form of SudokuWiki Killer link cannot be read. Use the link without progress."
            )
        raise InputError("This Killer link was cut short or is damaged: it needs 81 colours and 81 sums.")
    return Position(
        Puzzle(9, (0,) * 81, cages=cages_with_sums(9, patches(9, match[1]), _numbers(match[2], 2, 10)))
    )


def _numbers(text: str, width: int, base: int) -> list[int]:
    return [int(text[place : place + width], base) for place in range(0, len(text), width)]


def _write_killer(puzzle: Puzzle) -> str:
    owners = {cell: index for index, cage in enumerate(puzzle.cages) for cell in cage.cells}
    pieces = groups_of(patches(9, [owners.get(cell) for cell in range(81)]))
    lacks = {
        "diagonals": puzzle.diagonals,
        "givens": any(puzzle.givens),
        "cells outside every cage": len(owners) < 81,
        "cages without sums": any(cage.sum is None for cage in puzzle.cages),
        "cages whose cells do not share edges": len(pieces) != len(puzzle.cages),
    }
    for name, applies in lacks.items():
        if applies:
            raise InputError(f"A SudokuWiki Killer link cannot hold {name}.")
    touching: list[set[int]] = [set() for _ in puzzle.cages]
    for first, second in neighbours(9):
        if owners[first] != owners[second]:
            touching[owners[first]].add(owners[second])
            touching[owners[second]].add(owners[first])
    colours = min(
        (_colours(touching, first) for first in range(len(touching))), key=lambda found: max(found.values())
    )
    sums = {min(cage.cells): cage.sum for cage in puzzle.cages}
    painted = "".join(str(colours[owners[cell]]) for cell in range(81))
    return painted + "," + "".join(f"{sums.get(cell, 0):02}" for cell in range(81))


def _colours(touching: list[set[int]], first: int) -> dict[int, int]:
    """Colours from 1 that differ between neighbours. Taking the most hemmed-in cage next keeps them few."""
    colours = {first: 1}
    near = [{1} if first in others else set() for others in touching]
    while waiting := [cage for cage in range(len(touching)) if cage not in colours]:
        cage = max(waiting, key=lambda cage: (len(near[cage]), len(touching[cage])))
        colours[cage] = min(set(range(1, len(near[cage]) + 2)) - near[cage])
        for other in touching[cage]:
            near[other].add(colours[cage])
    return colours
