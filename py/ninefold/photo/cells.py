"""Cuts a grid into cells, turns it upright, and has the network look at each."""

from typing import NamedTuple

import numpy as np

from ninefold.basics.work import Pausing

from .mesh import View, pitch, points_within
from .network import MIDDLE, SIDE, Sight, chance, inks, levelled, look
from .pixels import Array, grey, quantile, sample

_TRIED = 14
"""How many digits are looked at to tell which way up the grid is."""


class Cells(NamedTuple):
    mesh: Array
    """Upright."""
    sight: Sight
    paper: Array
    ink: Array
    """Each cell's two colours."""
    is_cut_off: Array
    """Whether the picture ends within each."""
    is_screenshot: bool
    """A photo of a dark screen counts as one."""


def cells_of(picture: Array, view: View, mesh: Array) -> Pausing[Cells]:
    ink, contrasts = inks(_cut(view.sample(_points(mesh), pitch(mesh) / SIDE * 0.9)))
    ink = levelled(ink, contrasts, quantile(contrasts, 0.87))
    turn = yield from _way_up(ink)
    mesh = _turned(mesh, turn, 0)
    ink = _turned(_turned(ink.reshape(9, 9, SIDE, SIDE), turn, 0), turn, 2).reshape(ink.shape)
    bands = []
    for band in np.split(ink, 9):
        bands.append(look(band))
        yield
    sight = Sight(*map(np.concatenate, zip(*bands, strict=True)))
    paper, colours = _colours(picture, mesh, ink, view.is_flat)
    is_cut_off = ~view.holds(points_within(mesh, np.arange(9) + 0.5), -0.2 * pitch(mesh)).ravel()
    # A photo on a plain ground is flat too, but its light is never even.
    is_even = quantile((abs(grey(paper) - grey(paper)[:, None]) < 1.2).sum(1), 0.7) > 20
    is_dark = (grey(colours) > grey(paper) + 30).sum() > (grey(colours) < grey(paper) - 30).sum() + 16
    return Cells(mesh, sight, paper, colours, is_cut_off, bool((view.is_flat and is_even) or is_dark))


def straightened(picture: Array, mesh: Array, side: int) -> Array:
    return sample(picture, points_within(mesh, (np.arange(side) + 0.5) * (len(mesh) - 1) / side))


def _points(mesh: Array) -> Array:
    return points_within(mesh, (np.arange(9 * SIDE) + 0.5) / SIDE)


def _cut(grid: Array) -> Array:
    return (
        grid.reshape(9, SIDE, 9, SIDE, *grid.shape[2:])
        .swapaxes(1, 2)
        .reshape(81, SIDE, SIDE, *grid.shape[2:])
    )


def _middles(cells: Array) -> Array:
    return cells[:, MIDDLE, MIDDLE].reshape(81, -1, *cells.shape[3:])


def _turned(squares: Array, turn: int, axis: int) -> Array:
    """Turns 0 to 3 are quarter turns. Turns 4 to 7 are the same in a mirror."""
    return np.rot90(squares.swapaxes(axis, axis + 1) if turn > 3 else squares, turn, (axis, axis + 1))


def _way_up(ink: Array) -> Pausing[int]:
    """The turn after which most cells hold an upright digit."""
    inkiest = ink[np.argsort(-ink[:, 7:-7, 7:-7].sum((1, 2)))[: 2 * _TRIED]]
    sight = look(inkiest)
    tried = inkiest[np.argsort(sight.digits[:, 0] - (sight.turned > 0), kind="stable")[:_TRIED]]
    scores = []
    for turn, handicap in enumerate((0, 0.5, 0.5, 0.5, 1.5, 1.5, 1.5, 1.5)):
        sight = look(_turned(tried, turn, 1))
        score = float(sight.digits[:, 1:].max(1) @ chance(-sight.turned))
        scores.append(score - handicap)
        # The other digits read just as well upside down.
        if score > _TRIED - 0.3 and len(set(sight.digits.argmax(1).tolist()) - {1, 6, 8, 9}) > 2:
            break
        yield
    return scores.index(max(scores))


def _colours(picture: Array, mesh: Array, ink: Array, is_flat: bool) -> tuple[Array, Array]:
    """Each cell's paper and ink."""
    x, y = _middles(_cut(_points(mesh))).round().astype(int).transpose(2, 0, 1)
    colours = picture[y.clip(0, len(picture) - 1), x.clip(0, picture.shape[1] - 1), :3].astype(np.float32)
    paper = quantile(colours.swapaxes(1, 2))
    departures = abs(grey(colours) - grey(paper)[:, None])
    is_inked = ink > 0.4
    strength = quantile(departures * _middles(is_inked), 0.99)
    # JPEG smears colour beyond a stroke, so on even paper the tint is gathered from round it too.
    for axis in (1, 2, 1, 2) if is_flat else ():
        is_inked = is_inked | np.roll(is_inked, 1, axis) | np.roll(is_inked, -1, axis)
    tint = ((colours - paper[:, None]) * _middles(is_inked)[..., None]).sum(1)
    return paper, (paper + tint * (strength / (abs(grey(tint)) + 1))[:, None]).clip(0, 255)
