"""The whole way from a picture's pixels to a position, or to the reason why there is none."""

from typing import Literal, NamedTuple

import numpy as np

from ninefold.basics.work import Pausing

from .cells import Cells, cells_of
from .digits import Transcript, transcribe
from .grids import CLEAR, FLAWLESS, Sighting, grid_at, grids
from .mesh import View, between
from .pixels import Array, grey
from .repair import FEWEST_GIVENS

_SMALLEST = 60
"""Pixels across a grid."""
_FAINT = 0.85
"""Below this clarity, only its digits show that a grid is one."""

_NOTHING = Transcript([0] * 81, [0] * 81, [], [], 0, 0)
_ONLY_CLASSIC = "Only a classic 9x9 Sudoku can be read from a picture."
_NO_GRID = "No Sudoku grid was found in this picture. It must show the whole grid, in focus."


class Reading(NamedTuple):
    problem: Literal["no-grid", "variant", None]
    message: str
    """Names the problem, or else warns that the givens do not have one solution."""
    mesh: Array
    """The best guess, even with a problem."""
    transcript: Transcript = _NOTHING


def read_pixels(picture: Array, corners: Array | None = None) -> Pausing[Reading]:
    """`picture` is rows of RGB or RGBA bytes. `corners` go round the grid, if a player gave them."""
    height, width = picture.shape[:2]
    whole = between(np.array([[1, 1], [9, 1], [9, 9], [1, 9]]) * [width / 10, height / 10], 9)
    if min(height, width) < _SMALLEST:
        return Reading("no-grid", "This picture is too small to hold a grid that can be read.", whole)
    view = View(grey(picture))
    if corners is not None:
        sides = np.roll(corners, -1, 0) - corners
        bends = sides[:, 0] * np.roll(sides[:, 1], -1) - sides[:, 1] * np.roll(sides[:, 0], -1)
        if max(bends.min(), -bends.max()) < _SMALLEST**2:
            return Reading("no-grid", "These corners do not go round a grid.", whole)
        corners = corners if bends[0] > 0 else corners[::-1]
        return (yield from _read_grid(picture, view, grid_at(view, corners)))
    tried: list[tuple[Sighting, Reading]] = []
    for is_thorough in (False, True):
        found = yield from grids(view, is_thorough)
        for grid in found[: 1 + 2 * is_thorough]:
            # A puzzle that is hard to read must not give way to a small solution printed beside it.
            if grid.promise > found[0].promise / 3 and not any(grid.is_like(other) for other, _ in tried):
                reading = yield from _read_grid(picture, view, grid)
                if _is_final(grid, reading):
                    return reading
                tried.append((grid, reading))
        if not found:
            break
    readings = [reading for _, reading in tried] + [_other_size(grid) for grid in found if grid.size != 9]
    nothing = Reading("no-grid", _NO_GRID, whole)
    return max(readings, key=lambda each: (each.problem != "no-grid", each.transcript.clear), default=nothing)


def _is_final(grid: Sighting, reading: Reading) -> bool:
    """Whether no other grid in the picture need be tried."""
    transcript = reading.transcript
    is_plain = grid.clarity > FLAWLESS and transcript.clear >= FEWEST_GIVENS and len(transcript.doubtful) < 4
    return is_plain or transcript.solutions == 1 or (reading.problem == "variant" and grid.clarity > CLEAR)


def _other_size(grid: Sighting) -> Reading:
    if grid.clarity > CLEAR:
        return Reading("variant", f"This grid is {grid.size}x{grid.size}. {_ONLY_CLASSIC}", grid.mesh)
    return Reading("no-grid", _NO_GRID, grid.mesh)


def _read_grid(picture: Array, view: View, grid: Sighting) -> Pausing[Reading]:
    if grid.size != 9:
        return _other_size(grid)
    cells = yield from cells_of(picture, view, grid.mesh)
    transcript = yield from transcribe(cells)
    # A Killer's dashes obscure its lines, and it may have no digits.
    is_killer = grid.clarity > 0.5 and (cells.sight.caged > 2).sum() > 40
    has_digits = transcript.solutions == 1 or transcript.clear >= FEWEST_GIVENS
    if not (is_killer or has_digits or grid.clarity > _FAINT):
        return Reading("no-grid", _NO_GRID, cells.mesh, transcript)
    if variant := _variant(grid, cells, transcript):
        return Reading("variant", f"{variant} {_ONLY_CLASSIC}", cells.mesh, transcript)
    warning = ("have no solution", "", "have more than one solution")[transcript.solutions]
    message = warning and f"As read, the givens {warning}. A digit may be misread, or this may be a variant."
    return Reading(None, message, cells.mesh, transcript)


def _variant(grid: Sighting, cells: Cells, transcript: Transcript) -> str:
    """Why this is no classic, if it is not. Where the givens have one solution, the signs must be plainer."""
    is_proper = transcript.solutions == 1
    if (cells.sight.caged > 0).sum() > (20 if is_proper else 7):
        return "This looks like a Killer Sudoku, because it has cages."
    if (cells.sight.drawn > (3 if is_proper else 1)).sum() > (5 if is_proper else 3):
        return "This looks like a variant, because it has lines, circles or dots among its cells."
    if grid.is_jigsaw and not is_proper and transcript.clear > 7:
        return "This looks like a jigsaw Sudoku, a variant whose regions are not boxes."
    if 81 - transcript.givens.count(0) < FEWEST_GIVENS:
        return "Too few givens can be seen in this grid. It may be blurred, a variant, or not a Sudoku."
    return ""
