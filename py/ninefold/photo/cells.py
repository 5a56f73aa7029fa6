"""Cuts a grid into cells, turns it upright, and has the network look at each."""

from typing import NamedTuple

import numpy as np

from ninefold.basics.work import Pausing

from .mesh import Scene, pitch, points_within
from .network import MIDDLE, SIDE, Sight, inks, levelled, look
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
    is_screenshot: bool


def cells_of(picture: Array, scene: Scene, mesh: Array) -> Pausing[Cells]:
    ink, contrasts = inks(_cut(scene.sample(_points(mesh), pitch(mesh) / SIDE * 0.9)))
    ink = levelled(ink, contrasts, quantile(contrasts, 0.87))
    turns = yield from _turns(ink)
    mesh = np.rot90(mesh, turns)
    ink = np.rot90(np.rot90(ink.reshape(9, 9, SIDE, SIDE), turns), turns, (2, 3)).reshape(ink.shape)
    bands = []
    for band in np.split(ink, 9):
        bands.append(look(band))
        yield
    sight = Sight(*map(np.concatenate, zip(*bands, strict=True)))
    return Cells(mesh, sight, *_colours(picture, mesh, ink))


def straightened(picture: Array, mesh: Array, side: int) -> Array:
    return sample(picture, points_within(mesh, (np.arange(side) + 0.5) * (len(mesh) - 1) / side))


def _points(mesh: Array) -> Array:
    return points_within(mesh, (np.arange(9 * SIDE) + 0.5) / SIDE)


def _cut(grid: Array) -> Array:
    return grid.reshape(9, SIDE, 9, SIDE, *grid.shape[2:]).swapaxes(1, 2).reshape(81, SIDE, SIDE, *grid.shape[2:])


def _turns(ink: Array) -> Pausing[int]:
    """The quarter turns, anticlockwise, after which most cells hold an upright digit."""
    sight = look(ink[order := np.argsort(-ink[:, 7:-7, 7:-7].sum((1, 2)))[: 2 * _TRIED]])
    tried = ink[order[np.argsort(sight.digits[:, 0] - (sight.turned > 0), kind="stable")[:_TRIED]]]
    scores = []
    for turns in range(4):
        sight = look(np.rot90(tried, turns, (1, 2)))
        upright = (1 - np.tanh(sight.turned / 2)) / 2
        scores.append(float(sight.digits[:, 1:].max(1) @ upright))
        if scores[-1] > _TRIED - 0.3 and len(set(sight.digits.argmax(1).tolist()) - {1, 6, 8, 9}) > 1:
            break
        yield
    return scores.index(max(scores[0] + 0.5, *scores)) if max(scores) > scores[0] + 0.5 else 0


def _colours(picture: Array, mesh: Array, ink: Array) -> tuple[Array, Array, bool]:
    """Each cell's paper and ink, and whether the paper is as even as only a screen is."""
    x, y = _cut(_points(mesh))[:, MIDDLE, MIDDLE].reshape(81, -1, 2).round().astype(int).transpose(2, 0, 1)
    colours = picture[y.clip(0, len(picture) - 1), x.clip(0, picture.shape[1] - 1), :3].astype(np.float32)
    paper = quantile(colours.swapaxes(1, 2))
    departures = abs(grey(colours) - grey(paper)[:, None])
    is_inked = ink[:, MIDDLE, MIDDLE].reshape(81, -1) > 0.3
    strongest = np.argsort(-departures * is_inked, 1)[:, :8]
    is_even = quantile(quantile(departures, 0.5), 0.3) < 0.3 and quantile(abs(np.diff(grey(paper))), 0.4) < 0.3
    return paper, np.take_along_axis(colours, strongest[..., None], 1).mean(1), bool(is_even)
