"""Tells givens from a player's entries, by how they look. Givens all look alike, and there are 17 or more."""

from collections.abc import Iterator

import numpy as np

from .cells import Cells
from .pixels import Array, grey, quantile

FEWEST_GIVENS = 17


def ways_to_part(cells: Cells, is_digit: Array) -> Iterator[Array]:
    """Each cell's log odds of being an entry: the likeliest way to part the digits first, then others."""
    pen = _pen(cells, is_digit)
    is_print = is_digit & (pen < 0)
    if is_print.sum() > FEWEST_GIVENS:
        for looks, plainness in _looks(cells):
            for odds in _parted(looks, plainness, is_print):
                yield np.maximum(pen, odds)
    yield pen


def _hues(cells: Cells) -> Array:
    """The ink's colour, whatever the light, the blur and the paper."""
    absorbed = (cells.paper - cells.ink) / (np.maximum(cells.paper, cells.ink) + 20)
    mean = absorbed.mean(1, keepdims=True)
    return np.asarray((absorbed - mean) / (abs(mean) + 0.1))


def _pen(cells: Cells, is_digit: Array) -> Array:
    """The network's word, weighed with how like the surest print each digit is."""
    sight = cells.sight
    if is_digit.sum() < FEWEST_GIVENS:
        return sight.pen - 3
    surest = np.argsort(np.where(is_digit, sight.pen, np.inf))[:FEWEST_GIVENS]
    if cells.is_screenshot:  # A font that imitates handwriting is still a font.
        return np.minimum(sight.pen - max(6, 6 + quantile(sight.pen[surest])), 20)
    contrast = np.log(abs(grey(cells.paper) - grey(cells.ink)) / (grey(cells.paper) + 20) + 0.01)
    looks = np.column_stack([_hues(cells) / 0.07, np.log(sight.height) / 0.05, contrast / 0.17])
    unlikeness = np.sqrt(((looks - quantile(looks[surest].T)) ** 2).sum(1))
    odds = sight.pen + 1.5 * (unlikeness - 3).clip(-2, 4)
    # Where nothing else is handwritten, an odd digit is more likely a smudged one.
    return np.asarray(odds - (0 if (odds[is_digit] > 4).sum() > 2 else 3))


def _looks(cells: Cells) -> Iterator[tuple[Array, Array]]:
    """Each way in which digits may differ, scaled so that 1 is a clear difference, with how plain each is."""
    ink, paper, weight = cells.ink, cells.paper, cells.sight.weight
    shade = grey(ink)
    tint = ink - shade[:, None]
    contrast = abs(shade - quantile(grey(paper)))
    plainness = contrast / 2 - np.hypot.reduce(tint, 1)
    if cells.is_screenshot:
        yield tint / 22, plainness
        yield shade[:, None] / 30, contrast
        yield weight[:, None] / 0.45, weight
        yield paper / 7, -abs(grey(paper) - 128)
    else:
        yield _hues(cells) / 0.22, plainness
        yield weight[:, None] / 0.7, weight


def _parted(looks: Array, plainness: Array, among: Array) -> Iterator[Array]:
    """For each group of like digits that is large enough to be the givens, the odds of being outside it."""
    distances = np.sqrt(((looks - looks[:, None]) ** 2).sum(-1))
    is_like = (distances < 0.5) & among & among[:, None]
    for _ in range(5):
        is_like = is_like.astype(np.float32) @ is_like > 0
    groups = [is_like[cell] for cell in range(81) if among[cell] and is_like[cell].argmax() == cell]
    for group in sorted(groups, key=lambda group: -plainness[group].mean()):
        if FEWEST_GIVENS <= group.sum() < among.sum():
            apart = np.sqrt(((looks - quantile(looks[group].T)) ** 2).sum(1))
            spread = max(0.9, 1.5 * apart[group].max())
            if (apart[among] > spread).any():
                yield np.where(group, -8, 8 * (apart / spread - 0.8)).clip(-8, 8)
