"""Handwritten digits, drawn as a pen would: each a little different, in the forms of several countries."""

from math import sin
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from ninefold.photo.pixels import Array

_FORMS = {
    1: (
        "50 59",
        "60 49",
        "14 60|60 59",
        "06 33 60|60 69",
        "32 50|50 59",
        "22 50|50 59|29 89",
        "15 60|60 64 79",
    ),
    2: (
        "12 40 71 73 46 19|19 58 99",
        "12 40 72 56 29 08 27 58 99",
        "11 50 81|81 19|19 99",
        "23 21 50 72 46 19 48 88",
    ),
    3: (
        "11 40 71 63 34|34 75 87 59 18",
        "10 80|80 34|34 75 87 59 18",
        "21 60 72 44|44 76 68 29",
        "12 40 72 44 86 69 39 17",
    ),
    4: (
        "30 15|15 95|71 69",
        "60 06|06 96|60 69",
        "50 23 16 46 96|64 59",
        "10 14 45 74|80 79",
        "40 16|16 86|63 69",
    ),
    5: (
        "80 20|20 14|14 53 86 68 39 18",
        "30 24|24 54 76 59 18|31 90",
        "80 40 22 44 76 59 18",
        "30 23 54 77 49 28|30 80",
    ),
    6: (
        "70 32 16 39 68 76 54 16",
        "60 23 17 49 87 65 37 39",
        "81 50 22 16 39 78 75 45 27",
        "50 24 28 59 77 56 27",
    ),
    7: (
        "10 80|80 39",
        "10 80|80 49|25 85",
        "12 10|10 80|80 54 49",
        "11 41 80|80 64 49|35 94",
        "02 20 51 80|80 39|15 84",
    ),
    8: (
        "71 40 11 33 66 78 49 18 26 63 71",
        "44 22 40 72 44 17 49 77 44",
        "70 30 22 55 68 39 17 44 81",
        "54 32 50 72 54|54 26 39 68 76 54",
    ),
    9: (
        "71 40 12 24 54 71|71 69",
        "71 40 12 24 54 71|71 76 59 18",
        "70 31 13 34 72|80 49",
        "72 50 21 23 54 72|72 75 68 39 17",
    ),
}
"""Strokes are parted by bars. Each pair of figures is an x and a y that the pen passes through."""


def written(digit: int, rng: Random) -> Image.Image:
    """The digit's ink, cut to size."""
    glyph = Image.new("L", (112, 112))
    pen = ImageDraw.Draw(glyph)
    width, wobble, slant = rng.randint(3, 9), rng.uniform(0.15, 0.5), rng.uniform(-0.12, 0.35)
    stretch, bend, phase = rng.uniform(3.8, 6.5), rng.uniform(0, 0.6), rng.uniform(0, 6.3)
    places: dict[str, tuple[float, float]] = {}
    for stroke in rng.choice(_FORMS[digit]).split("|"):
        for name in stroke.split():
            x, y = (int(figure) + rng.gauss(0, wobble) - 4.5 for figure in name)
            x, y = x + bend * sin(y / 2 + phase), y + bend * sin(x / 2 - phase)
            places.setdefault(name, (56 + stretch * x - 7 * slant * y, 56 + 7 * y))
        path = _curve(np.array([places[name] for name in stroke.split()]))
        pen.line(path.ravel().tolist(), rng.randint(190, 255), width)
    return glyph.crop(glyph.getbbox())


def _curve(points: Array) -> Array:
    """A smooth path through the points, by the four-point rule."""
    for _ in range(2):
        ends = np.concatenate([points[:1], points, points[-1:]])
        finer = np.repeat(points, 2, 0)[:-1]
        finer[1::2] = (9 * (ends[1:-2] + ends[2:-1]) - ends[:-3] - ends[3:]) / 16
        points = finer
    return points
