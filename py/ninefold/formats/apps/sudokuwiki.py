"""SudokuWiki's links. Only the name of the page says which rules apply."""

import re

from ninefold.basics.digits import write_digits
from ninefold.basics.inputs import InputError, quoted
from ninefold.formats import unsupported
from ninefold.formats.outcome import amended
from ninefold.formats.text.lines import read_nine_by_nine
from ninefold.model.puzzle import Position, Puzzle

from .shapes import cages_with_sums, groups_of, neighbours, patches

PACKED = re.compile(r"([A-Z])9B([0-9a-z]*)")

_SITE = "https://www.sudokuwiki.org"
_BASE_36 = "0123456789abcdefghijklmnopqrstuvwxyz"
_ENTRY, _MARKS = 9, 18
"""What is added to a player's digit, and to a mask of candidates."""


def read_sudokuwiki(page: str, board: str) -> Position:
    name = page.lower().partition(".")[0]
    if name == "killersudoku":
        return _read_killer(board)
    if name not in ("sudoku", "sudokux", "sudokumobile", ""):
        named = unsupported.named_in(name)
        raise InputError(
            f"Links to SudokuWiki's {named[0] if named else quoted(page)} page cannot be read:"
            " only classic, Sudoku X and Killer ones can."
        )
    packed = PACKED.match(board)
    if len(board) == 162 and not packed:
        raise InputError("This older SudokuWiki form cannot be read. Open it there, and copy a new link.")
    position = read_packed(packed) if packed else read_nine_by_nine(board)
    return amended(position, diagonals=True) if name == "sudokux" else position


def read_packed(match: re.Match[str]) -> Position:
    """Two base-36 characters a cell."""
    if match[1] not in "SX":
        raise InputError(f"SudokuWiki's {match[1]}9B form cannot be read: only S9B and X9B can.")
    if len(match[2]) != 162:
        raise InputError(f"This link was cut short or is damaged: it has {len(match[2])} of 162 characters.")
    values = _pairs(match[2], 36)
    return Position(
        Puzzle(9, tuple(value if value <= _ENTRY else 0 for value in values), diagonals=match[1] == "X"),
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
        raise InputError(f"A SudokuWiki link cannot hold {puzzle.rules[0].title}.")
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
        if PACKED.match(board) or len(board) > 300:
            raise InputError(
                "This form of SudokuWiki Killer link cannot be read. Use the link without progress."
            )
        raise InputError("This Killer link was cut short or is damaged: it needs 81 colours and 81 sums.")
    return Position(
        Puzzle(9, (0,) * 81, cages=cages_with_sums(9, patches(9, match[1]), _pairs(match[2], 10)))
    )


def _pairs(text: str, base: int) -> list[int]:
    return [int(text[place : place + 2], base) for place in range(0, len(text), 2)]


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
