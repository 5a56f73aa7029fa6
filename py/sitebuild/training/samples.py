"""Draws cells as papers, screens and cameras show them, with what the network should say of each."""

from math import log, nan
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from ninefold.photo.network import SIDE, inks, levelled
from ninefold.photo.pixels import Array

from .fonts import HANDWRITTEN, PRINTED, Font, fonts
from .strokes import written

_CELL = 2 * SIDE
_EDGE = 8
_CANVAS = _CELL + 2 * _EDGE
_CENTRE = _CANVAS / 2


def samples(count: int, seed: int) -> tuple[Array, Array]:
    """Cells, and for each its digit and then the rest of a `Sight`, with NaN for what does not apply."""
    rng, noise = Random(seed), np.random.default_rng(seed)
    printed, handwritten = fonts(PRINTED), fonts(HANDWRITTEN)
    cells = np.empty((count, SIDE, SIDE), np.float16)
    labels = np.empty((count, 7), np.float32)
    for index in range(count):
        cell = _Cell(rng, rng.choice(printed), rng.choice(handwritten))
        labels[index] = cell.draw()
        usual = abs(cell.ink - cell.paper) / (max(cell.ink, cell.paper) + 30) * rng.uniform(0.6, 1.3)
        cells[index] = levelled(*inks(cell.taken(noise)[None]), usual)[0]
    return cells, labels


class _Cell:
    def __init__(self, rng: Random, font: Font, hand: Font) -> None:
        self.rng, self.font, self.hand = rng, font, hand
        self.is_photo = rng.random() < 0.6
        self.paper = rng.uniform(110, 250)
        self.ink = self.paper * rng.uniform(0, 0.7)
        if not self.is_photo and rng.random() < 0.4:
            self.paper, self.ink = 255 - self.paper, 255 - self.ink
        self.image = Image.new("L", (_CANVAS, _CANVAS), round(self.paper))
        self.pen = ImageDraw.Draw(self.image)
        self.blur = rng.uniform(0.4, 2) if self.is_photo else rng.uniform(0, 1)

    def draw(self) -> tuple[float, ...]:
        rng = self.rng
        is_caged, is_drawn = rng.random() < 0.07, rng.random() < 0.08
        is_pen = rng.random() < (0.42 if self.is_photo else 0.04)
        self._background()
        self._lines()
        if is_caged:
            self._cage()
        if is_drawn:
            self._variant()
        is_out_of_focus = self.is_photo and not (is_caged or is_drawn) and rng.random() < 0.4
        if rng.random() < 0.29:
            if rng.random() < (0.4 if self.is_photo else 0.85):
                self._marks(is_pen)
            elif is_out_of_focus:
                self.blur = rng.uniform(2, 4.5)
            return 0, nan, nan, is_caged, is_drawn, nan, nan
        digit = rng.randint(1, 9)
        height = rng.uniform(0.4, 0.9) if is_pen else rng.triangular(0.31, 0.84, 0.48)
        glyph = self._glyph(digit, is_pen)
        turns = rng.choice((1, 3) if digit in (1, 6, 8, 9) else (1, 2, 3)) if rng.random() < 0.09 else 0
        shade, stray = self._shade(rng.uniform(0.45 if is_pen else 0.75, 1)), 0.065 if is_pen else 0.03
        if is_out_of_focus:
            self.blur = rng.uniform(1.5, 2.6 if is_pen else min(4.2, 8 * height))
        elif not self.is_photo and height < 0.6 and rng.random() < 0.07:
            self._disc(height * rng.uniform(0.7, 0.85), self._shade(1))
            shade, stray = self._shade(0), 0.01
        if is_pen and rng.random() < 0.15:
            self._corner_marks(True, 2)
        self._put(glyph.rotate(90 * turns, expand=True), rng.gauss(0, stray), rng.gauss(0, stray * 1.2),
                  height * (glyph.width / glyph.height if turns % 2 else 1), shade)  # fmt: skip
        if turns:
            return nan, 1, nan, is_caged, is_drawn, nan, nan
        return digit, 0, is_pen, is_caged, is_drawn, 4 * log(2 * height), nan if is_pen else self.font.weight

    def taken(self, noise: np.random.Generator) -> Array:
        """As the reader would cut it from a picture: a little askew, blurred, grainy and unevenly lit."""
        rng = self.rng
        a, b, c, d = (rng.gauss(0, 0.035 if self.is_photo else 0.012) for _ in range(4))
        x, y = (_EDGE + rng.gauss(0, 1.6) - skew * SIDE for skew in (a + b, c + d))
        image = self.image.transform(
            (_CELL, _CELL), Image.Transform.AFFINE, (1 + a, b, x, c, 1 + d, y), Image.Resampling.BILINEAR
        )
        blurs = (self.blur * rng.uniform(0.7, 1.2), self.blur * rng.uniform(0.7, 1.2))
        image = image.filter(ImageFilter.GaussianBlur(blurs)).reduce(2)
        if rng.random() < (0.35 if self.is_photo else 0.1):
            image = image.filter(ImageFilter.UnsharpMask(rng.uniform(1, 3), rng.randint(30, 150), 0))
        pixels = np.array(image, np.float32)
        grain: Array = noise.standard_normal((SIDE + 1, SIDE + 1), np.float32)
        grain = grain[1:, 1:] + rng.random() * (grain[:-1, 1:] + grain[1:, :-1] + grain[:-1, :-1])
        pixels += grain * abs(self.ink - self.paper) * rng.random() ** 2 * (0.035 if self.is_photo else 0.008)
        if self.is_photo:
            blotches = Image.fromarray(noise.standard_normal((10, 10), np.float32)).resize((SIDE, SIDE))
            pixels += np.asarray(blotches) * abs(self.ink - self.paper) * rng.random() ** 2 * 0.04
            steps = np.linspace(-1, 1, SIDE)
            slope = steps[:, None] * rng.gauss(0, 1) + steps * rng.gauss(0, 1) + rng.gauss(0, 0.5)
            pixels *= 1 + rng.random() ** 6 * 0.3 * np.tanh(slope * rng.uniform(0.5, 4))
        return pixels.clip(0, 255)

    def _shade(self, strength: float) -> int:
        return min(255, max(0, round(self.paper + strength * (self.ink - self.paper))))

    def _glyph(self, digit: int, is_pen: bool) -> Image.Image:
        rng = self.rng
        if is_pen and rng.random() < 0.75:
            return written(digit, rng)
        glyph = (self.hand if is_pen else self.font).glyphs[digit]
        glyph = glyph.resize((round(glyph.width * rng.uniform(0.82, 1.15)), glyph.height))
        return glyph.rotate(rng.gauss(-3, 7), Image.Resampling.BILINEAR, True) if is_pen else glyph

    def _put(self, glyph: Image.Image, x: float, y: float, height: float, shade: int) -> None:
        """Places and lengths are in cells, from the centre."""
        size = max(1, round(height * _CELL * glyph.width / glyph.height)), max(1, round(height * _CELL))
        corner = round(_CENTRE + x * _CELL - size[0] / 2), round(_CENTRE + y * _CELL - size[1] / 2)
        self.image.paste(shade, corner, glyph.resize(size, Image.Resampling.BILINEAR))

    def _disc(
        self, radius: float, fill: int | None, x: float = 0, y: float = 0, rim: int | None = None
    ) -> None:
        self.pen.circle((_CENTRE + x * _CELL, _CENTRE + y * _CELL), radius * _CELL, fill, rim, 2)

    def _background(self) -> None:
        rng = self.rng
        if self.is_photo and rng.random() < 0.3:  # The other side of the page shows through.
            for _ in range(rng.randint(1, 4)):
                glyph = ImageOps.mirror(rng.choice(self.font.glyphs))
                x, y = rng.uniform(-0.4, 0.4), rng.uniform(-0.4, 0.4)
                self._put(glyph, x, y, rng.uniform(0.2, 0.7), self._shade(rng.uniform(0.02, 0.13)))
        while self.is_photo and rng.random() < 0.2:  # Specks and smudges.
            radius, x, y = rng.uniform(0.01, 0.16), rng.gauss(0, 0.25), rng.gauss(0, 0.25)
            self._disc(radius, self._shade(rng.random() * min(1, 0.045 / radius)), x, y)
        if not self.is_photo and rng.random() < 0.06:  # A flag in the corner, or a second colour.
            reach = rng.choice((14, 14, _CELL))
            fold = [(_CANVAS - _EDGE - x, _EDGE + y) for x, y in ((0, 0), (reach, 0), (0, reach))]
            self.pen.polygon(
                fold, self._shade(rng.uniform(0.5, 1) if reach < _CELL else rng.uniform(-0.2, 0.25))
            )
        if self.is_photo and rng.random() < 0.08:  # A crease.
            ends = [(0, rng.uniform(0, _CANVAS)), (_CANVAS, rng.uniform(0, _CANVAS))]
            shade = self._shade(rng.uniform(-0.2, 0.25))
            self.pen.line(
                ends if rng.random() < 0.5 else [end[::-1] for end in ends], shade, rng.randint(1, 5)
            )
        if not self.is_photo and rng.random() < 0.3:  # A tile, a highlight or the selection.
            inset = _EDGE + rng.uniform(0, 5)
            box, radius = (inset, inset, _CANVAS - inset, _CANVAS - inset), rng.choice((0, 4, 8, 14))
            if rng.random() < 0.5:
                self.pen.rectangle((0, 0, _CANVAS, _CANVAS), self._shade(rng.uniform(-0.5, 0.9)))
                self.pen.rounded_rectangle(box, radius, self._shade(0))
            else:
                self.pen.rounded_rectangle(box, radius, None, self._shade(rng.random()), rng.randint(1, 6))

    def _lines(self) -> None:
        rng = self.rng
        thin = rng.uniform(0.05, 1)
        for place in (_EDGE, _CANVAS - _EDGE):
            for is_upright in (False, True):
                is_thick = rng.random() < 0.33
                shade = self._shade(rng.uniform(0.5, 1.4) if is_thick else thin)
                ends = [(0, place), (_CANVAS, place)]
                width = rng.randint(3, 8) if is_thick else rng.randint(1, 3)
                if rng.random() < 0.93:
                    self.pen.line([end[::-1] for end in ends] if is_upright else ends, shade, width)

    def _marks(self, is_pen: bool) -> None:
        rng = self.rng
        shade, style = self._shade(rng.uniform(0.4, 1)), rng.random()
        if style < 0.4:
            spread, height = rng.uniform(0.25, 0.33), rng.uniform(0.14, 0.27)
            for place in rng.sample(range(9), rng.choice((1, 2, 2, 3, 3, 4, 5, 6, 9))):
                x, y = (place % 3 - 1) * spread, (place // 3 - 1) * spread
                self._mark(self._glyph(place + 1, is_pen), x, y, height, shade)
            return
        if style < 0.85:
            rows = rng.choice(([1], [1], [2], [2], [3], [3], [4], [5], [3, 2], [4, 3]))
            height = rng.uniform(0.15, min(0.29 if rows[0] == 1 else 0.34, 1.15 / rows[0]))
            for row, count in enumerate(rows):
                for place, digit in enumerate(sorted(rng.sample(range(1, 10), count))):
                    x, y = (place - (count - 1) / 2) * 0.8, (row - (len(rows) - 1) / 2) * 1.25
                    self._mark(self._glyph(digit, is_pen), x * height, y * height, height, shade)
        if style > 0.7:
            self._corner_marks(is_pen, 6)

    def _mark(self, glyph: Image.Image, x: float, y: float, height: float, shade: int) -> None:
        if not self.is_photo and self.rng.random() < 0.06:  # Lit, because it matches the selected digit.
            self._put(Image.new("L", (self.rng.randint(7, 10), 10), 255), x, y, 1.4 * height, shade)
            shade = self._shade(0)
        self._put(glyph, x, y, height, shade)

    def _corner_marks(self, is_pen: bool, most: int) -> None:
        rng = self.rng
        spread, height = rng.uniform(0.26, 0.36), rng.uniform(0.14, 0.3 if is_pen else 0.25)
        places = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1)]
        shade = self._shade(rng.uniform(0.4, 1))
        for x, y in rng.sample(places, rng.randint(1, most)):
            self._mark(self._glyph(rng.randint(1, 9), is_pen), x * spread, y * spread, height, shade)

    def _cage(self) -> None:
        rng = self.rng
        self.blur = min(self.blur, 1.2)
        inset, dash, shade = _EDGE + rng.uniform(3.5, 8), rng.uniform(2, 6), self._shade(rng.uniform(0.4, 1))
        gap, width = dash * rng.uniform(0.6, 1.2), rng.randint(1, 2)
        walls = rng.sample(range(4), rng.choice((2, 2, 3, 3, 4)))
        for wall in walls:
            place = _CANVAS - inset if wall > 1 else inset
            start = (inset if (wall + 1) % 2 in walls else 0) + rng.random() * dash
            while start < (_CANVAS - inset if (wall + 1) % 2 + 2 in walls else _CANVAS):
                ends = [(start, place), (start + dash - 1, place)]
                self.pen.line([end[::-1] for end in ends] if wall % 2 else ends, shade, width)
                start += dash + gap
        if rng.random() < 0.45:
            height, count = rng.uniform(0.14, 0.22), rng.randint(1, 2)
            self.pen.rectangle((_EDGE + 3, _EDGE + 3, _EDGE + 5 + count * 9, _EDGE + 17), self._shade(0))
            for place in range(count):
                self._put(
                    rng.choice(self.font.glyphs), -0.35 + place * height * 0.8, -0.32, height, self._shade(1)
                )

    def _variant(self) -> None:
        rng = self.rng
        self.blur = min(self.blur, 1.2)
        ways = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
        style = rng.random()
        if style < 0.22:  # Kropki's dots.
            for x, y in rng.sample([way for way in ways if not all(way)], rng.randint(1, 2)):
                self._disc(
                    rng.uniform(0.1, 0.15), self._shade(rng.randint(0, 1)), x / 2, y / 2, self._shade(1)
                )
            return
        width = rng.choice((2, 2, 3, 7, 10, 14, 18))
        shade = self._shade(rng.uniform(0.18, 0.5 if width > 3 else 0.7))
        for x, y in (
            [(way := rng.choice((-1, 1)), 1), (-way, -1)]
            if style < 0.36
            else rng.sample(ways, 2 - (style > 0.7))
        ):
            self.pen.line([(_CENTRE, _CENTRE), (_CENTRE * (1 + x), _CENTRE * (1 + y))], shade, width)
        if style > 0.78:  # A thermometer's bulb, or an arrow's circle.
            self._disc(rng.uniform(0.33, 0.43), shade if width > 3 else self._shade(0), rim=shade)
        else:
            self._disc(width / 2 / _CELL, shade)
