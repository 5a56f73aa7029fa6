"""Finds a picture's grids. Each is grown from one square, for as far as its lines go on."""

from itertools import islice
from typing import NamedTuple

import numpy as np

from ninefold.basics.work import Pausing

from .mesh import Scene, between, corners, extended, pitch, smoothed, snapped
from .pixels import Array, pairs, sample
from .seeds import squares

_MOST_SEEDS = 7
_MOST_CELLS = 25
"""Along one side."""


class Grid(NamedTuple):
    mesh: Array
    clarity: float
    """The share of its lines that can be seen."""

    @property
    def size(self) -> int:
        return len(self.mesh) - 1

    @property
    def area(self) -> float:
        return (self.size * pitch(self.mesh)) ** 2

    @property
    def promise(self) -> float:
        """The largest is the one that was meant. A small one may be only the boxes of another."""
        return self.area * self.clarity**4 * min(1, self.size / 9)

    def covers(self, square: Array) -> bool:
        outer = corners(self.mesh)
        (x, y), (u, v) = (np.roll(outer, -1, 0) - outer).T, (square.mean((0, 1)) - outer).T
        is_like = pitch(square) > 0.7 * pitch(self.mesh) or self.size >= 9
        return is_like and bool((x * v > y * u).all())


def grids(scene: Scene) -> Pausing[list[Grid]]:
    """The most promising first."""
    found: list[Grid] = []
    shades = scene.shrunk(1)
    is_dark = bool(shades[::8, ::8].mean() < 80)
    for factor in (2, 1) if max(shades.shape) > 700 else (1, 2):
        for has_light_lines in (is_dark, not is_dark):
            seeds = (
                square * factor + (factor - 1) / 2 for square in squares(scene.shrunk(factor), has_light_lines)
            )
            for seed in islice((seed for seed in seeds if _is_worth_trying(seed, found)), _MOST_SEEDS):
                if grid := _grid_from(scene, seed):
                    found.append(grid)
                yield
            found.sort(key=lambda grid: -grid.promise)
            if found and found[0].size >= 9 and found[0].clarity > 0.75 and found[0].area > shades.size / 12:
                return found
    return found


def grid_at(scene: Scene, outer: Array) -> Grid:
    """The 9x9 grid whose corners a player has pointed out, roughly."""
    return _settled(scene, snapped(scene, between(outer, 9))[0])


def _is_worth_trying(seed: Array, found: list[Grid]) -> bool:
    clear = [grid for grid in found if grid.clarity > 0.75]
    return not any(grid.covers(seed) or (9 * pitch(seed)) ** 2 < grid.promise / 2 for grid in clear)


def _grid_from(scene: Scene, seed: Array) -> Grid | None:
    mesh = _grown(scene, seed)
    rows, columns = (count - 1 for count in mesh.shape[:2])
    if min(rows, columns) < 3:
        return None
    if max(rows, columns) < 6 and not rows == columns == 4:  # These may be boxes.
        thirds = sample(mesh, pairs(np.arange(3 * columns + 1) / 3, np.arange(3 * rows + 1) / 3))
        return _best_nine(scene, snapped(scene, thirds)[0])[0]
    if min(rows, columns) >= 7:
        nine, is_whole = _best_nine(scene, mesh)
        if is_whole and min(rows, columns) < 10:
            return nine
        if rows != columns:
            return nine
    return _settled(scene, mesh) if rows == columns else None


def _grown(scene: Scene, mesh: Array) -> Array:
    mesh = snapped(scene, mesh)[0]
    while max(mesh.shape) <= _MOST_CELLS:
        reach = 1 if min(mesh.shape[:2]) < 4 else 2
        wider, upright, level = snapped(scene, extended(mesh, reach))
        # A new row is real if the upright lines run on through it, and likewise a new column.
        rows = _stretch(upright.presence[:, reach:-reach].mean(1), level.presence[reach:-reach].mean(0), reach)
        columns = _stretch(level.presence[:, reach:-reach].mean(1), upright.presence[reach:-reach].mean(0), reach)
        before, mesh = mesh.shape, wider[rows, columns]
        if mesh.shape == before or max(mesh.shape[:2]) > 3 * min(mesh.shape[:2]):
            break
    return mesh


def _stretch(running_on: Array, closing: Array, reach: int) -> slice:
    first, last = reach, len(running_on) - reach
    while first and running_on[first - 1] + 0.2 * closing[first - 1] > 0.6:
        first -= 1
    while last < len(running_on) and running_on[last] + 0.2 * closing[last + 1] > 0.6:
        last += 1
    return slice(first, last + 1)


def _best_nine(scene: Scene, mesh: Array) -> tuple[Grid, bool]:
    """The 9x9 part of the mesh, or of its surroundings, with most lines; and whether it lacks no row."""
    mesh, upright, level = snapped(scene, extended(mesh, max(1, 10 - min(mesh.shape[:2]))))

    def lines(top: int, left: int) -> float:
        total = 0.0
        for sides, row, column in ((upright, top, left), (level, left, top)):
            within = slice(row, row + 9), slice(column, column + 10)
            strengths = np.log1p(sides.strength[within].mean(0))
            boxes = strengths[[3, 6]].mean() - strengths[[1, 2, 4, 5, 7, 8]].mean()
            total += sides.presence[within].sum(0) @ ([0.5] + [1] * 8 + [0.5]) + 3 * boxes
        return total

    top, left = max(np.ndindex(len(mesh) - 9, mesh.shape[1] - 9), key=lambda place: lines(*place))
    rows, columns = upright.presence[top : top + 9, left : left + 10], level.presence[left : left + 9, top : top + 10]
    is_whole = min(rows.mean(1).min(), columns.mean(1).min()) > 0.25
    return _settled(scene, mesh[top : top + 10, left : left + 10]), bool(is_whole)


def _settled(scene: Scene, mesh: Array) -> Grid:
    mesh, upright, level = snapped(scene, smoothed(mesh))
    return Grid(smoothed(mesh), float(upright.presence[:, 1:-1].mean() + level.presence[:, 1:-1].mean()) / 2)
