"""Tells givens from a player's entries, by how they look. Givens all look alike, and there are 17 or more."""

from collections.abc import Iterator

import numpy as np

from .cells import Cells
from .pixels import Array, grey, quantile
from .repair import FEWEST_GIVENS, clashes

_SURE, _UNSURE = 9.0, -1.0
"""Log odds of being an entry."""


def ways_to_part(cells: Cells, digits: Array) -> Iterator[Array]:
    """Each cell's log odds of being an entry: the likeliest way to part the digits first, then others."""
    pen = _pen(cells, digits > 0)
    for odds in (*(np.maximum(pen, ink) for ink in _by_ink(cells, digits * (pen < 0))), pen):
        # Ink may have set only the mistakes apart.
        for way in (_by_paper, _by_type):
            yield from (np.maximum(odds, finer) for finer in way(cells, digits * (odds <= -_UNSURE)))
        yield odds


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
        return np.asarray(sight.pen - 8 - max(0.0, float(quantile(sight.pen[surest]))))
    contrast = np.log(abs(grey(cells.paper) - grey(cells.ink)) / (grey(cells.paper) + 20) + 0.01)
    # A smudge can thicken print, but not thin it.
    thinness = np.minimum(sight.weight, quantile(sight.weight[surest])) / 0.3
    looks = np.column_stack([_hues(cells) / 0.07, np.log(sight.height) / 0.05, contrast / 0.17, thinness])
    unlikeness = np.sqrt(((looks - quantile(looks[surest].T)) ** 2).sum(1)) - 3
    if (sight.pen[is_digit] > 2).sum() > 2:
        return np.asarray(np.maximum(sight.pen, -5) + 1.5 * unlikeness.clip(-2, 6))
    # Where nothing else is handwritten, an odd digit is more likely a smudged one.
    return np.asarray(sight.pen + 1.5 * unlikeness.clip(-2, 4) - 3)


def _by_ink(cells: Cells, digits: Array) -> Iterator[Array]:
    """Entries are more colourful or paler, unless the rules show that it is the other way round."""
    shade, weight = grey(cells.ink), cells.sight.weight
    tint = cells.ink - shade[:, None]
    contrast = abs(shade - quantile(grey(cells.paper)))
    plainness = contrast / 2 - np.hypot.reduce(tint, 1) + 15 * weight
    is_light = shade > grey(cells.paper)
    # Some apps invert the selected cell, which hides its colour.
    is_inverted = (digits > 0) & (is_light != (2 * is_light[digits > 0].sum() > (digits > 0).sum()))
    is_singled_out = _on_like_paper(cells).sum(1) == 1
    # Each is scaled so that 1 is a clear difference.
    for look in (tint / 24, shade[:, None] / 36) if cells.is_screenshot else (_hues(cells) / 0.22,):
        groups = _groups(look, digits > 0)
        for givens in sorted(groups, key=lambda group: -plainness[group].mean()):
            if givens.sum() < FEWEST_GIVENS:
                continue
            apart = np.sqrt(((look - quantile(look[givens].T)) ** 2).sum(1))
            apart /= max(0.9, 1.3 * apart[givens].max())
            odds = np.where(givens, -_SURE, _SURE * (apart - 0.8)).clip(-_SURE, _SURE)
            for group in groups:
                # In a photo, a shadow or a stain can discolour a digit or two.
                if _is_lit(digits, group) or (group.sum() < 3 and not cells.is_screenshot):
                    odds[group] = np.minimum(odds[group], _UNSURE)
                # Givens too are tinged by the selection, or turn red in a clash.
                elif is_singled_out[group].all() or len(clashes((digits * group).tolist())) == group.sum():
                    odds[group] = np.minimum(odds[group], -_UNSURE)
            odds[is_inverted] = _UNSURE
            if (odds[digits > 0] >= _UNSURE).any():
                yield odds


def _is_lit(digits: Array, group: Array) -> bool:
    """Some apps colour every copy of the selected digit, given or not."""
    return bool(group.sum() > 1 and (group == (digits == digits[group.argmax()])).all())


def _on_like_paper(cells: Cells) -> Array:
    return np.asarray(abs(cells.paper - cells.paper[:, None]).max(-1) < 5)


def _by_paper(cells: Cells, digits: Array) -> Iterator[Array]:
    """Some apps shade the cells of givens. A highlight differs from that in covering empty cells too."""
    is_like = _on_like_paper(cells)
    is_plain = (is_like & (digits == 0)).any(1)
    shaded = (is_like & (digits > 0)).sum(1) * ~is_plain
    if cells.is_screenshot and shaded.max() >= FEWEST_GIVENS - 5 and (~is_plain).sum() >= FEWEST_GIVENS:
        yield np.where(is_plain, _SURE, np.where(shaded > 3, -_SURE, -_UNSURE))


def _by_type(cells: Cells, digits: Array) -> Iterator[Array]:
    """Entries are thinner, smaller or more tinted. These measures are rough, so the gap must be wide."""
    tints = np.hypot.reduce(cells.ink - grey(cells.ink)[:, None], 1) * cells.is_screenshot
    for measures, least in ((cells.sight.weight, 0.5), (np.log(cells.sight.height), 0.13), (-tints, 25)):
        ranked = np.sort(measures[digits > 0])
        splits = [np.split(ranked, [count]) for count in range(1, len(ranked) - FEWEST_GIVENS + 1)]
        if splits:
            low, high = min(splits, key=lambda parts: sum(part.var() * len(part) for part in parts))
            gap = high.mean() - low.mean()
            spread = ((low.var() * len(low) + high.var() * len(high)) / len(ranked)) ** 0.5
            if gap > max(least, 4.5 * spread) * (1 if len(low) > 3 else 1.4):
                yield (2 * _SURE * ((high.mean() - measures) / gap - 0.5)).clip(-_SURE, _SURE)


def _groups(looks: Array, among: Array) -> list[Array]:
    """The sets of cells that are joined by small differences."""
    is_like = (((looks - looks[:, None]) ** 2).sum(-1) < 0.25) & among & among[:, None]
    for _ in range(5):
        is_like = is_like.astype(np.float32) @ is_like > 0
    return [is_like[cell] for cell in range(81) if among[cell] and is_like[cell].argmax() == cell]
