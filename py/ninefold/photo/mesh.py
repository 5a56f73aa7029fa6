"""A mesh is the [x, y] of each corner of a grid's cells, row by row. It bends as the paper does."""

from typing import NamedTuple

import numpy as np

from .pixels import Array, blurred, pairs, perspective, project, quantile, sample, shrunk

_ACROSS = np.linspace(-0.4, 0.4, 17, dtype=np.float32)
_ALONG = np.linspace(0.12, 0.88, 12, dtype=np.float32)
"""Where a cell's side is looked for, and where along it, in cells."""

_OFFSETS = _ACROSS[1:-1]
_SPREAD = np.maximum(0, 1 - abs(_OFFSETS - _OFFSETS[:, None]) / 0.2) / 4
"""Blends a line's two edges into one peak."""


class Sides(NamedTuple):
    """The upright sides of a mesh's cells, or the level ones of its transpose."""

    presence: Array
    """From 0, for no line, to 1."""
    strength: Array
    shifts: Array
    """How far each corner must move to lie on its line."""


class View:
    """A grey picture, kept at each scale that is asked for."""

    def __init__(self, shades: Array) -> None:
        self._scales = {1: shades}
        self.area = shades.size
        self.is_flat = bool((shades[4::4, 3::3] == shades[:-4:4, :-3:3]).mean() > 0.2)
        """Whether much of it is of exactly one shade from pixel to pixel, as on a screen."""

    def shrunk(self, factor: int) -> Array:
        if factor not in self._scales:
            self._scales[factor] = shrunk(self._scales[1], factor)
        return self._scales[factor]

    def holds(self, points: Array, margin: float) -> Array:
        return np.asarray(
            ((points > -margin) & (points < np.add(self._scales[1].shape[::-1], margin))).all(-1)
        )

    def sample(self, points: Array, spacing: float) -> Array:
        """At points that are about `spacing` apart, so that no thin line falls between them."""
        factor = max(1, min(round(spacing), min(self._scales[1].shape) // 2))
        return sample(self.shrunk(factor), (points - (factor - 1) / 2) / factor)


def pitch(mesh: Array) -> float:
    """Pixels across a cell."""
    return float(np.hypot(*np.diff(mesh, axis=0).T).mean() + np.hypot(*np.diff(mesh, axis=1).T).mean()) / 2


def corners(mesh: Array) -> Array:
    """Clockwise from the top left."""
    return mesh[[0, 0, -1, -1], [0, -1, -1, 0]]


def between(outer: Array, size: int) -> Array:
    """The flat mesh that has these corners."""
    steps = np.arange(size + 1.0)
    return project(perspective(corners(pairs(steps, steps)), outer), pairs(steps, steps))


def extended(mesh: Array, cells: int) -> Array:
    """With more cells on every side."""
    rows, columns = (np.arange(-cells, count + cells) for count in mesh.shape[:2])
    ideal = pairs(columns - columns.mean(), rows - rows.mean())
    inner = slice(cells, -cells), slice(cells, -cells)
    centre, scale = mesh.mean((0, 1)), pitch(mesh)
    matrix = perspective(ideal[inner].reshape(-1, 2), (mesh - centre).reshape(-1, 2) / scale)
    if min(mesh.shape[:2]) < 4:  # Too little to tell the perspective by.
        matrix[2, :2] = 0
    flat = project(matrix, ideal) * scale + centre
    bends = mesh - flat[inner]
    return np.asarray(flat + bends[rows.clip(0, len(mesh) - 1)][:, columns.clip(0, mesh.shape[1] - 1)])


def points_within(mesh: Array, steps: Array) -> Array:
    """The mesh at each pair of steps, which count cells from its top left."""
    return sample(mesh, pairs(steps, steps))


def smoothed(mesh: Array, slack: float) -> Array:
    """Paper bends gently, so a corner over `slack` cells out of line was drawn aside by something else."""
    x, y = pairs(*[np.linspace(-1, 1, len(mesh))] * 2).reshape(-1, 2).T
    terms = np.stack([x**i * y**j for i in range(4) for j in range(4 - i)], 1)
    points, cell = mesh.reshape(-1, 2), pitch(mesh)
    for limit in (0.08 * cell, slack * cell):
        gentle = terms @ np.linalg.lstsq(terms, points, rcond=None)[0]
        points = gentle + (mesh.reshape(-1, 2) - gentle).clip(-limit, limit)
    return points.reshape(mesh.shape)


def squared(mesh: Array) -> Array:
    """As a screen draws it: upright and evenly spaced, but for any gaps between boxes."""
    places = []
    for lines in (quantile(mesh[..., 0].T), quantile(mesh[..., 1])):
        steps = np.arange(len(lines))
        gaps = [0, 0, 0, 0.5, 1, 1, 1.5, 2, 2, 2] if len(lines) == 10 else 0 * steps
        terms, trust = np.column_stack([steps**0, steps, gaps]), np.ones(len(lines))
        for _ in range(5):
            _, cell, gap = fit = np.linalg.lstsq(terms * trust[:, None], lines * trust, rcond=None)[0]
            even = terms @ fit
            trust = 1 / (0.5 + abs(lines - even))
        if len(lines) == 10 and not -0.05 * cell < gap < 0.3 * cell:  # Digits were taken for faint lines.
            even = lines[3] + (steps - 3) * (lines[6] - lines[3]) / 3
        places.append(even)
    return pairs(*places)


def snapped(view: View, mesh: Array, reach: float = 0.35) -> tuple[Array, Sides, Sides]:
    """The mesh moved onto lines within about `reach` cells, with its upright and level sides."""
    upright, level = _sides(view, mesh, reach), _sides(view, mesh.swapaxes(0, 1), reach)
    return mesh + upright.shifts + level.shifts.swapaxes(0, 1), upright, level


def _sides(view: View, mesh: Array, reach: float) -> Sides:
    across = np.gradient(mesh, axis=1).astype(np.float32)
    tops, downs = mesh[:-1].astype(np.float32), np.diff(mesh, axis=0).astype(np.float32)
    points = (tops + _ALONG[:, None, None, None] * downs)[:, None] + _ACROSS[:, None, None, None] * across[1:]
    cell = pitch(mesh)
    shades = view.sample(points, cell / 18)
    quarters = shades.reshape(4, 3, *shades.shape[1:]).mean(1).transpose(0, 2, 3, 1)
    slopes = quarters[..., 2:] - quarters[..., :-2]
    slopes -= quantile(slopes)[..., None]  # A shadow's slope is no line.
    # A line, dark or light, has the same edges in each quarter of its length. Digits and grain do not.
    steady = (np.maximum(slopes.min(0), 0) - np.minimum(slopes.max(0), 0)) @ _SPREAD
    steady -= steady.min(-1, keepdims=True)
    shares = steady / (abs(slopes).mean(0) @ _SPREAD + 0.6)
    shares *= view.holds(tops + downs / 2, 0.25 * cell)[..., None]
    votes = np.sqrt(steady) * shares * np.exp(-((_OFFSETS / reach) ** 2))
    # Each corner hears from the two sides that meet at it, and less from the next two.
    padded = np.concatenate([0 * votes[:1]] * 2 + [votes] + [0 * votes[:1]] * 2)
    votes = padded[1:-2] + padded[2:-1] + 0.4 * (padded[:-3] + padded[3:])
    weights = votes.max(-1, keepdims=True)
    peaks = np.maximum(votes - 0.7 * weights, 0)
    offsets, weights = peaks @ _OFFSETS / (peaks.sum(-1) + 1e-6), weights[..., 0]
    nearby = blurred(offsets * weights, 1) / (blurred(weights, 1) + 1e-3)
    offsets = (offsets * weights**2 + 0.15 * nearby) / (weights**2 + 0.15)
    is_close = abs(_OFFSETS - (offsets[1:] + offsets[:-1])[..., None] / 2) < 0.08
    presence = ((shares * is_close).max(-1) - 0.12) / 0.25
    return Sides(presence.clip(0, 1), (steady * is_close).max(-1), offsets[..., None] * across)
