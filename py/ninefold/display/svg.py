"""A position as a picture, for a notebook. It has its own paper, so that it reads in a dark theme too."""

from collections.abc import Callable, Iterator
from html import escape
from textwrap import wrap

from ninefold.basics.digits import SYMBOLS, digits_of, write_digits
from ninefold.basics.grid import Grid
from ninefold.model.puzzle import Position

from .grids import not_shown

_CELL = 40
_MARGIN = 8
_LINE = 18
_INSET = 3.5
"""From a cell's edge to its cage's outline."""
_LETTER = 8
"""Room enough for a letter of the caption."""
_INK, _ENTRY, _FAINT, _GREY = "#1c1c1c", "#1d5bbf", "#c4c4c4", "#555"


def draw(position: Position) -> str:
    puzzle = position.puzzle
    side = puzzle.size * _CELL
    heading = " by ".join(filter(None, [puzzle.title, puzzle.author]))
    heading = "".join(letter if letter.isprintable() else " " for letter in heading)
    caption = [*wrap(heading, side // _LETTER, max_lines=3), *wrap(not_shown(puzzle.rules), side // _LETTER)]
    width, height = side + 2 * _MARGIN, side + 2 * _MARGIN + len(caption) * _LINE
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}"'
        f' viewBox="{-_MARGIN} {-_MARGIN} {width} {height}" font-family="sans-serif">',
        f"<title>{escape(heading.strip() or 'Sudoku')}</title>",
        f'<rect x="{-_MARGIN}" y="{-_MARGIN}" width="{width}" height="{height}" fill="#fff"/>',
        _path(_outlines(puzzle.grid, lambda cell: cell), _FAINT, 1),
        _path(f"M0 0L{side} {side}M0 {side}L{side} 0", _FAINT, 2) * puzzle.diagonals,
        _path(_outlines(puzzle.grid, puzzle.grid.region_of), _INK, 2, 'stroke-linecap="square"'),
        *_cages(position),
        *_digits(position),
        *(_text(line, 0, side + row * _LINE, 13, _INK, "") for row, line in enumerate(caption, 1)),
    ]
    return "".join([*parts, "</svg>"])


def _cages(position: Position) -> Iterator[str]:
    puzzle = position.puzzle
    owners = {cell: index for index, cage in enumerate(puzzle.cages) for cell in cage.cells}
    if owners:
        yield _path(_outlines(puzzle.grid, owners.get, _INSET), _GREY, 1, 'stroke-dasharray="3 2"')
    for cage in puzzle.cages:
        if cage.sum is not None:
            x, y = _corner(puzzle.size, min(cage.cells))
            width = len(str(cage.sum)) * 6 + 2
            yield f'<rect x="{x + 2}" y="{y + 2}" width="{width}" height="10" fill="#fff"/>'
            yield _text(str(cage.sum), x + 2.5, y + 10.5, 9.5, _INK, "")


def _digits(position: Position) -> Iterator[str]:
    puzzle = position.puzzle
    for cell, digit in enumerate(position.digits):
        x, y = (each + _CELL / 2 for each in _corner(puzzle.size, cell))
        if puzzle.givens[cell]:
            yield _text(SYMBOLS[digit], x, y + 8, 22, _INK, 'text-anchor="middle" font-weight="bold"')
        elif digit:
            yield _text(SYMBOLS[digit], x, y + 8, 22, _ENTRY)
        elif marks := write_digits(digits_of(position.centre_marks[cell])):
            yield _text(marks, x, y + 4, min(11, 54 // len(marks)), _ENTRY)


def _outlines(grid: Grid, area_of: Callable[[int], int | None], inset: float = 0) -> str:
    """Path data for the edges of some areas, drawn `inset` within them."""
    moves = []
    for cell in grid.cells:
        if area_of(cell) is None:
            continue

        def is_in(down: int, across: int, cell: int = cell) -> bool:
            other = grid.step(cell, down, across)
            return other is not None and area_of(other) == area_of(cell)

        x, y = (each + _CELL / 2 for each in _corner(grid.size, cell))
        reach = _CELL / 2 - inset
        for down, across in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            if is_in(down, across):
                continue
            for letter, on_down, on_across in (("M", across, down), ("L", -across, -down)):
                # An edge stops short at an outer corner, and runs on to meet an inner one.
                turn = is_in(down + on_down, across + on_across) if is_in(on_down, on_across) else -1
                run = _CELL / 2 + turn * inset
                moves.append(
                    f"{letter}{x + across * reach + on_across * run:g} {y + down * reach + on_down * run:g}"
                )
    return "".join(moves)


def _corner(size: int, cell: int) -> tuple[int, int]:
    return cell % size * _CELL, cell // size * _CELL


def _path(data: str, colour: str, width: int, more: str = "") -> str:
    return f'<path d="{data}" fill="none" stroke="{colour}" stroke-width="{width}" {more}/>'


def _text(text: str, x: float, y: float, size: float, colour: str, more: str = 'text-anchor="middle"') -> str:
    return f'<text x="{x:g}" y="{y:g}" font-size="{size:g}" fill="{colour}" {more}>{escape(text)}</text>'
