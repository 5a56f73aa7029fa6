"""The small convolutional network that looks at one cell. `python build.py training` trains it."""

from collections.abc import Callable, Sequence
from functools import cache
from math import prod
from pathlib import Path
from typing import NamedTuple

import numpy as np

from .pixels import Array, quantile

SIDE = 28
"""Pixels across a cell."""

MIDDLE = slice(4, SIDE - 4)
"""The part of a cell that its lines do not reach."""

LAYERS = ((5, 2, 24), (3, 1, 32), (4, 2, 48), (4, 1, 96), (1, 1, 16))
"""Each layer's window, stride and channels."""

MODEL = Path(__file__).with_name("model.bin")
"""For each layer: a scale and a bias for each channel, as float32, then the weights, as int8."""

Weights = Sequence[tuple[Array, Array]]


class Sight(NamedTuple):
    """What the network makes of each cell."""

    digits: Array
    """The chance of each digit. 0 is a cell that is empty or has only pencil marks."""
    turned: Array
    """The log odds that the digit is not upright."""
    pen: Array
    """The log odds that it is handwritten."""
    caged: Array
    """The log odds of a Killer's dashes."""
    drawn: Array
    """The log odds of another variant's line, circle or dot."""
    height: Array
    """The digit's, as a share of the cell's."""
    weight: Array
    """How bold it is."""


def inks(cells: Array) -> tuple[Array, Array]:
    """Grey cells as ink on nothing, whether they were dark on light or light on dark, and their contrasts."""
    middles = cells[:, MIDDLE, MIDDLE].reshape(len(cells), -1)
    low, paper, high = (quantile(middles, share) for share in (0.01, 0.5, 0.99))
    is_light = high - paper > paper - low
    # A shadow dims paper and ink alike, so contrast is relative to the brighter.
    gain = np.where(is_light, 1 / (high + 30), -1 / (paper + 30))
    ink = (cells - paper[:, None, None]) * gain[:, None, None]
    return ink, (np.where(is_light, high, low) - paper) * gain


def levelled(ink: Array, contrasts: Array, usual: Array | float) -> Array:
    """Ink at full strength, unless it is far fainter than the grid's usual digit."""
    scales = np.maximum(contrasts, np.maximum(0.45 * usual, 0.04))
    return np.asarray((ink / scales[:, None, None]).clip(-1.5, 1.5), np.float32)


def windows(maps: Array, window: int, stride: int) -> Array:
    """The values under each place of a sliding window."""
    count, side, _, channels = maps.shape
    places = (side - window) // stride + 1
    maps = np.ascontiguousarray(maps)
    each, row, column, _ = maps.strides
    shape = (count, places, places, window, window * channels)
    strides = (each, row * stride, column * stride, row, maps.itemsize)
    return np.ndarray(shape, maps.dtype, maps, 0, strides).reshape(count, places, places, -1)


def forward(
    cells: Array, weights: Weights, times: Callable[[Array, Array], Array] = np.matmul
) -> tuple[Array, list[Array]]:
    """The outputs, and each layer's windows, which training needs."""
    maps, seen = cells[..., None], list[Array]()
    for (window, stride, channels), (matrix, bias) in zip(LAYERS, weights, strict=True):
        under = windows(np.maximum(maps, 0) if seen else maps, window, stride)
        seen.append(under)
        maps = (times(under.reshape(-1, len(matrix)), matrix) + bias).reshape(*under.shape[:3], channels)
    return maps[:, 0, 0], seen


def chance(log_odds: Array) -> Array:
    return np.asarray((1 + np.tanh(log_odds / 2)) / 2)


def chances(scores: Array) -> Array:
    powers = np.exp(scores - scores.max(1, keepdims=True))
    return np.asarray(powers / powers.sum(1, keepdims=True))


def look(cells: Array) -> Sight:
    outputs, _ = forward(cells, _weights(), _times)
    turned, pen, caged, drawn, height, weight = outputs[:, 10:].T
    return Sight(chances(outputs[:, :10]), turned, pen, caged, drawn, np.exp(height / 4) / 2, weight)


def _times(rows: Array, matrix: Array) -> Array:
    """Pyodide's numpy has no BLAS, and there this is nearly three times as fast as `@`."""
    return np.asarray(np.einsum("ik,jk->ij", rows, matrix.T.copy()))


def shapes() -> list[tuple[int, int]]:
    inputs = [1] + [channels for _, _, channels in LAYERS]
    return [(window**2 * inputs[depth], channels) for depth, (window, _, channels) in enumerate(LAYERS)]


@cache
def _weights() -> Weights:
    weights = []
    with MODEL.open("rb") as model:
        for shape in shapes():
            scale, bias = np.frombuffer(model.read(8 * shape[1]), "<f4").reshape(2, -1)
            weights.append((np.frombuffer(model.read(prod(shape)), np.int8).reshape(shape) * scale, bias))
    return weights
