"""Finds squares that may be a grid's cells or boxes: patches that lines enclose, with their like nearby."""

from collections.abc import Iterator

import numpy as np

from .mesh import View
from .pixels import Array, blurred

_SMALLEST = 9
"""Pixels across a patch."""


def ways_to_see(view: View) -> Iterator[tuple[int, Array]]:
    """Masks of the spaces between lines, each with how many times the picture was shrunk for it."""
    for factor in (2, 1) if view.area > 350_000 else (1, 2):
        shades = view.shrunk(factor)
        if view.is_flat:  # The faintest change is then a line.
            yield factor, abs(shades - np.roll(shades, 1, 0)) + abs(shades - np.roll(shades, 1, 1)) < 1.5
        around = blurred(shades, 5)
        for sign in (1, -1) if around.mean() > 80 else (-1, 1):
            yield factor, sign * (around - shades) < 1.2 + 0.008 * around


def squares(spaces: Array) -> Iterator[Array]:
    """Each as two rows of two corners, the most promising first."""
    rows, starts, ends = _runs(spaces)
    patches = _patches(rows, starts, ends, spaces.shape[1] + 1)
    lengths = ends - starts
    areas = np.bincount(patches, lengths)
    large = np.nonzero((areas > _SMALLEST**2 * 0.7) & (areas < spaces.size / 7))[0]
    large = large[np.argsort(-areas[large], kind="stable")[:400]]
    areas = areas[large]
    x, y = (np.bincount(patches, lengths * place)[large] / areas for place in ((starts + ends) / 2, rows))
    is_near = (x - x[:, None]) ** 2 + (y - y[:, None]) ** 2 < 9 * areas[:, None]
    likes = (is_near & (abs(np.log(areas / areas[:, None])) < 0.35)).sum(1)
    for index in np.argsort(-(likes - 1) * areas**0.35, kind="stable")[:150]:
        if likes[index] > 2:
            own = patches == large[index]
            outline = np.stack([np.append(starts[own] - 1, ends[own]), np.tile(rows[own], 2)], 1)
            if (square := _square(outline.astype(float), areas[index])) is not None:
                yield square


def _runs(mask: Array) -> tuple[Array, Array, Array]:
    """The row, start and end of each stretch of the mask."""
    padded = np.zeros((len(mask), mask.shape[1] + 2), bool)
    padded[:, 1:-1] = mask
    rows, columns = np.nonzero(padded[:, 1:] != padded[:, :-1])
    return rows[::2], columns[::2], columns[1::2]


def _patches(rows: Array, starts: Array, ends: Array, width: int) -> Array:
    """For each run, the first of all those that it is joined to."""
    starts, ends = rows * width + starts, rows * width + ends
    first = np.searchsorted(ends, starts + width, "right")
    counts = np.maximum(np.searchsorted(starts, ends + width) - first, 0)
    upper = np.repeat(np.arange(len(rows)), counts)
    lower = np.arange(len(upper)) + np.repeat(first - counts.cumsum() + counts, counts)
    roots = np.arange(len(rows))
    while (apart := roots[upper] != roots[lower]).any():
        upper, lower = roots[upper[apart]], roots[lower[apart]]
        roots[np.maximum(upper, lower)] = np.minimum(upper, lower)
        while (roots != (higher := roots[roots])).any():
            roots = higher
    return roots


def _square(outline: Array, area: float) -> Array | None:
    """The parallelogram that a patch fills, if it is much like a square."""
    centre = (outline.min(0) + outline.max(0)) / 2
    outline = outline - centre
    far = outline[(outline**2).sum(1).argmax()]
    diagonal = far - outline[((outline - far) ** 2).sum(1).argmax()]
    aside = outline @ [-diagonal[1], diagonal[0]]
    other = outline[aside.argmax()] - outline[aside.argmin()]
    sides = np.array([diagonal - other, diagonal + other]) / 2
    lengths = np.hypot(*sides.T)
    spanned = sides[0, 0] * sides[1, 1] - sides[0, 1] * sides[1, 0]
    if not (0.6 * spanned < area < 1.35 * spanned and spanned > 0.45 * lengths.max() ** 2):
        return None
    across, down = sides * (1.03 + 2 / lengths[:, None])  # The patch stops short of the middles of its lines.
    for _ in range(3):
        if across[0] < abs(across[1]):
            across, down = down, -across
    return np.array([[centre + x * across + y * down for x in (-0.5, 0.5)] for y in (-0.5, 0.5)])
