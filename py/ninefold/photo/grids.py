"""Finds a picture's grids. Each is grown from one square, for as far as its lines go on."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from ninefold.basics.work import Pausing

from .mesh import Sides, View, between, corners, extended, pitch, points_within, smoothed, snapped, squared
from .pixels import Array, quantile
from .seeds import squares, ways_to_see

CLEAR = 0.9
"""A grid of this clarity is surely one."""

FLAWLESS = 0.96
"""No other seed within a grid of this clarity would find it better."""
_EXACT = 0.06
"""In cells, how near to its lines a squared mesh lies in a screenshot."""
_MOST_SEEDS = 6
"""For each way of seeing the picture."""
_MOST_CELLS = 25
"""Along one side."""


class Sighting(NamedTuple):
    mesh: Array
    clarity: float
    """The share of its lines that can be seen, less something if they are unevenly spaced."""
    is_jigsaw: bool
    """Whether its thick lines stray from the boxes."""

    @property
    def size(self) -> int:
        return len(self.mesh) - 1

    @property
    def area(self) -> float:
        return (self.size * pitch(self.mesh)) ** 2

    @property
    def promise(self) -> float:
        """The largest is the one that was meant. One of few cells may be only the boxes of another."""
        return self.area * self.clarity**6 * min(1, self.size / 9)

    def is_like(self, other: "Sighting") -> bool:
        return self.size == other.size and abs(self.mesh - other.mesh).max() < 0.15 * pitch(self.mesh)


def grids(view: View, is_thorough: bool) -> Pausing[list[Sighting]]:
    """The most promising first. Unless it is thorough, the search ends at a large, clear one."""
    found: list[Sighting] = []
    tried: list[Array] = []
    enough = FLAWLESS if is_thorough or view.is_flat else 0.8
    for factor, spaces in ways_to_see(view):
        seeds = (square * factor + (factor - 1) / 2 for square in squares(spaces))
        for seed in islice(
            (seed for seed in seeds if _is_worth_trying(seed, found, tried, enough)), _MOST_SEEDS
        ):
            mesh = _grown(view, seed)
            if grid := _grid_in(view, mesh):
                found.append(grid)
            if not grid or grid.clarity < 0.6:  # A near miss may go better from another of its cells.
                tried.append(mesh)
            yield
        found.sort(key=lambda grid: -grid.promise)
        best = found[0] if found and not is_thorough else None
        if best and best.size >= 9 and best.clarity > min(enough, CLEAR) and best.area > view.area / 12:
            return found
        tried.clear()
    height, width = view.shrunk(1).shape
    if 0.9 < width / height < 1.1:  # It may have been cropped to the grid.
        found.append(grid_at(view, np.array([[0, 0], [width, 0], [width, height], [0, height]]) - 0.5))
    return sorted(found, key=lambda grid: -grid.promise)


def grid_at(view: View, outer: Array) -> Sighting:
    """The 9x9 grid whose corners a player has pointed out, roughly."""
    return _settled(view, snapped(view, between(outer, 9))[0])


def _is_worth_trying(seed: Array, found: list[Sighting], tried: list[Array], enough: float) -> bool:
    cell = pitch(seed)
    for grid in found:
        is_whole = grid.clarity > enough and grid.size >= 8
        if is_whole and (_covers(grid.mesh, seed) or (9 * cell) ** 2 < grid.promise / 2):
            return False
    return not any(_covers(mesh, seed) and 0.8 < cell / pitch(mesh) < 1.2 for mesh in tried)


def _covers(mesh: Array, square: Array) -> bool:
    outer = corners(mesh)
    (x, y), (u, v) = (np.roll(outer, -1, 0) - outer).T, (square.mean((0, 1)) - outer).T
    return bool((x * v > y * u).all())


def _grown(view: View, seed: Array) -> Array:
    thirds = points_within(seed, np.arange(4) / 3)
    mesh, upright, level = snapped(view, thirds)
    seen = _seen(upright, level)
    if pitch(mesh) < 12 or seen < 0.75 or _apart(mesh[1:3, 1:3], thirds[1:3, 1:3]) > 0.2:
        mesh = snapped(view, seed)[0]  # It is a cell, then, and not a box.
    while max(mesh.shape) <= _MOST_CELLS:
        reach = 1 if min(mesh.shape[:2]) < 4 else 2
        wider, upright, level = snapped(view, extended(mesh, reach))
        before, mesh = mesh.shape, wider[_rows(upright, level, reach), _rows(level, upright, reach)]
        if view.is_flat and _apart(square := squared(mesh), mesh, 0.5) < _EXACT:
            mesh = square
        if mesh.shape == before or max(mesh.shape[:2]) > 4 * min(mesh.shape[:2]):
            break
    return mesh


def _rows(upright: Sides, level: Sides, reach: int) -> slice:
    """The old rows of corners and the real new ones: those to which the upright lines run on."""
    running_on, closing = upright.presence[:, reach:-reach].mean(1), level.presence[reach:-reach].mean(0)
    first, last = reach, len(running_on) - reach
    while first and running_on[first - 1] + 0.2 * closing[first - 1] > 0.6:
        first -= 1
    while last < len(running_on) and running_on[last] + 0.2 * closing[last + 1] > 0.6:
        last += 1
    return slice(first, last + 1)


def _grid_in(view: View, mesh: Array) -> Sighting | None:
    rows, columns = (count - 1 for count in mesh.shape[:2])
    if rows == columns == 3:  # Boxes, perhaps, whose thin lines are lost.
        return _settled(view, points_within(mesh, np.arange(10) / 3))
    nine, is_whole = _best_square(view, mesh, 9) if min(rows, columns) >= 7 else (None, False)
    if rows == columns == 8 and not is_whole:
        return _settled(view, mesh)
    for size in {rows, columns} & {4, 6, 12, 16, 25}:
        # Growth may have gone a row too far, or stopped a row short.
        if abs(rows - columns) < 2 and (other := _best_square(view, mesh, size))[1]:
            return other[0]
    return nine


def _best_square(view: View, mesh: Array, size: int) -> tuple[Sighting, bool]:
    """The part of the mesh, or of its surroundings, with most lines; and whether it lacks no row."""
    mesh, upright, level = snapped(view, extended(mesh, max(1, size + 1 - min(mesh.shape[:2]))))
    is_box = np.arange(1, size) % 3 == 0

    def parts(top: int, left: int) -> Iterator[tuple[Array, Array]]:
        for sides, y, x in ((upright, top, left), (level, left, top)):
            within = slice(y, y + size), slice(x, x + size + 1)
            yield sides.presence[within], sides.strength[within]

    def lines(place: tuple[int, ...]) -> float:
        total = 0.0
        for presence, strength in parts(*place):
            inner = np.log1p(strength.mean(0))[1:-1]
            total += (
                presence.sum() + presence[:, 1:-1].sum() + 6 * (inner[is_box].mean() - inner[~is_box].mean())
            )
        return total

    top, left = max(np.ndindex(len(mesh) - size, mesh.shape[1] - size), key=lines)
    is_whole = all(presence.mean(1).min() > 0.3 for presence, _ in parts(top, left))
    return _settled(view, mesh[top : top + size + 1, left : left + size + 1]), is_whole


def _settled(view: View, mesh: Array) -> Sighting:
    if view.is_flat and _apart(squared(mesh), mesh, 0.5) < 4 * _EXACT:
        square = squared(snapped(view, squared(mesh))[0])
        moved, upright, level = snapped(view, square, 0.15)
        if _apart(square, moved, 0.5) < _EXACT:
            return Sighting(square, _seen(upright, level), _is_jigsaw(upright, level))
    # A frame or a page's edge can be taken for the border, so it is placed again from the lines within.
    inner = snapped(view, smoothed(mesh, 0))[0][1:-1, 1:-1]
    mesh, upright, level = snapped(view, smoothed(extended(inner, 1), 0), 0.22)
    bend, roughness = _apart(between(corners(mesh), len(mesh) - 1), mesh), _apart(smoothed(mesh, 0), mesh)
    clarity = _seen(upright, level) - max(0, bend - 0.22) - 2 * max(0, roughness - 0.07)
    return Sighting(smoothed(mesh, 0.15), max(0, clarity), _is_jigsaw(upright, level))


def _seen(upright: Sides, level: Sides) -> float:
    return float(min(upright.presence[:, 1:-1].mean(), level.presence[:, 1:-1].mean()))


def _apart(mesh: Array, other: Array, share: float = 0.6) -> float:
    """How far apart their corners are, in cells: this share of them are no further."""
    return float(quantile(np.hypot(*(mesh - other).T).ravel(), share)) / pitch(mesh)


def _is_jigsaw(upright: Sides, level: Sides) -> bool:
    strengths = np.concatenate([upright.strength, level.strength])[:, 1:-1]
    thin, thick = (quantile(strengths.ravel(), share) for share in (0.3, 0.85))
    is_thick, is_box = strengths > (thin + thick) / 2, np.arange(strengths.shape[1]) % 3 == 2
    return bool(
        thick > 1.5 * thin and is_thick[:, ~is_box].mean() > 0.18 and is_thick[:, is_box].mean() < 0.75
    )
