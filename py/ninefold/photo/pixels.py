"""The few operations on pictures that the reader needs. Pixel (x, y) is `picture[y, x]`."""

from typing import Any

import numpy as np

Array = np.ndarray[Any, np.dtype[Any]]


def grey(colours: Array) -> Array:
    red, green, blue = (colours[..., channel].astype(np.float32) for channel in range(3))
    shades: Array = 0.3 * red + 0.55 * green + 0.15 * blue
    return shades


def shrunk(picture: Array, factor: int) -> Array:
    """The mean of each square of pixels."""
    height, width = (length // factor * factor for length in picture.shape[:2])
    rows = sum(picture[start:height:factor].astype(np.float32) for start in range(factor))
    return np.asarray(sum(np.asarray(rows)[:, start:width:factor] for start in range(factor)) / factor**2)


def blurred(picture: Array, radius: int) -> Array:
    """The mean of the square round each pixel."""
    span = 2 * radius + 1
    for _ in range(2):
        rows = np.arange(-radius - 1, len(picture) + radius).clip(0, len(picture) - 1)
        sums = picture[rows].cumsum(0)
        picture = (sums[span:] - sums[:-span]).T / span
    return picture


def sample(picture: Array, points: Array) -> Array:
    """The picture at each [x, y], between its pixels. Its edge is taken to go on for ever."""
    height, width = picture.shape[:2]
    x = points[..., 0].astype(np.float32).clip(0, width - 1.001)
    y = points[..., 1].astype(np.float32).clip(0, height - 1.001)
    left, top = np.floor(x), np.floor(y)
    right, down = x - left, y - top
    if picture.ndim == 3:
        right, down = right[..., None], down[..., None]
    flat = picture.reshape(height * width, *picture.shape[2:])
    index = top.astype(np.intp) * width + left.astype(np.intp)
    a, b, c, d = (flat.take(index + step, 0) for step in (0, 1, width, width + 1))
    values: Array = (a * (1 - right) + b * right) * (1 - down) + (c * (1 - right) + d * right) * down
    return values


def quantile(values: Array, share: float = 0.5) -> Array:
    """Along the last axis. numpy's own would import numpy.ma, which the page would have to download."""
    return np.sort(values, -1)[..., round(share * (values.shape[-1] - 1))]


def pairs(xs: Array, ys: Array) -> Array:
    """Every [x, y], row by row."""
    return np.stack(np.broadcast_arrays(xs[None, :], ys[:, None]), -1)


def project(matrix: Array, points: Array) -> Array:
    x, y = points[..., 0], points[..., 1]
    across, down, depth = (a * x + b * y + c for a, b, c in matrix.tolist())
    return np.asarray(np.stack([across, down], -1) / np.maximum(depth, 1e-3)[..., None])


def perspective(sources: Array, targets: Array) -> Array:
    """The matrix that best projects the sources onto the targets."""
    ones = np.concatenate([sources, np.ones((len(sources), 1))], 1)
    rows = np.concatenate(
        [
            np.concatenate([ones, 0 * ones, -sources * targets[:, :1]], 1),
            np.concatenate([0 * ones, ones, -sources * targets[:, 1:]], 1),
        ]
    )
    return np.append(np.linalg.lstsq(rows, targets.T.ravel(), rcond=None)[0], 1).reshape(3, 3)
