"""Draws positions as other apps and newspapers do, and photographs them."""

from dataclasses import dataclass, replace
from functools import cache
from io import BytesIO
from itertools import product

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from ninefold.photo.pixels import pairs, perspective, project, sample
from sitebuild.training.strokes import written


@dataclass(frozen=True)
class Style:
    """Lengths are in cells. A font is a file's name; without it, Pillow's own is used."""

    page: str = "#fff"
    paper: str = "#fff"
    thin: str = "#999"
    thick: str = "#000"
    given: str = "#000"
    entry: str = "#1d5fd1"
    mark: str = "#666"
    highlight: str = "#cfe2fb"
    given_paper: str = ""
    given_font: str = "Inter-Regular.otf"
    entry_font: str = ""
    digit_size: float = 0.66
    mark_size: float = 0.26
    thick_width: float = 0.05
    has_border: bool = True
    gap: float = 0
    box_gap: float = 0
    rounding: float = 0


NEWSPAPER = Style(page="#e8e4d8", paper="#e8e4d8", thin="#444", given="#222", given_font="Inter-Medium.otf")
_DARK = Style("#15171c", "#22252d", "#3b404c", "#8b93a5", "#eee", "#7fb0ff", "#9aa", "#34466e")
STYLES = {
    "plain": Style(),
    "dark": _DARK,
    "slate": Style(thin="#bec6d4", thick="#344861", given="#344861", entry="#325aaf", digit_size=0.78),
    "faint, with no border": Style(thin="#eaeaea", thick="#aaa", has_border=False, thick_width=0.03),
    "tiles": Style(page="#dde3ea", gap=0.07, box_gap=0.12, rounding=0.16, entry="#0a8a4a"),
    "dark tiles": replace(_DARK, paper="#30343f", gap=0.06, box_gap=0.08, rounding=0.1, entry="#f2b84b"),
    "boxes apart": Style(page="#f3efe6", box_gap=0.18, thick_width=0.02, entry="#b3471d"),
    "shaded givens": Style(
        given_paper="#dfdfdf", entry="#000", highlight="#fd3", given_font="Inter-Bold.otf"
    ),
    "bold givens": Style(given_font="Inter-Bold.otf", entry_font="Inter-Light.otf", entry="#000"),
    "grey entries": Style(entry="#777", mark_size=0.32, given_font="DejaVuSerif.ttf"),
}


@cache
def _font(name, size):
    try:
        return ImageFont.truetype(name, size)
    except OSError:
        return ImageFont.load_default(size)


def screenshot(position, style, rng, cell=60, chosen=None):
    """With a title, a keypad and highlighted cells, unless the style is a newspaper's."""
    puzzle, size, unit = position.puzzle, position.puzzle.size, 2 * cell
    tall, wide = puzzle.box or (size, size)
    image = Image.new("RGB", ((size + 2) * unit, (size + 5) * unit), style.page)
    pen = ImageDraw.Draw(image)

    def centre(index):
        row, column = divmod(index, size)
        return np.array(
            [column + 1.2 + column // wide * style.box_gap, row + 2 + row // tall * style.box_gap]
        )

    def square(first, last, inset=0):
        return [*(centre(first) - 0.5 + inset) * unit, *(centre(last) + 0.5 - inset) * unit]

    def write(place, text, colour, height, font=style.entry_font or style.given_font):
        pen.text(tuple(place * unit), str(text), colour, _font(font, round(height * unit)), "mm")

    if chosen is None and style is not NEWSPAPER:
        chosen = rng.randrange(size**2)
    for index, given in enumerate(puzzle.givens):
        is_lit = chosen is not None and (index // size == chosen // size or index % size == chosen % size)
        fill = style.given_paper if given and style.given_paper else style.paper
        fill = style.highlight if index == chosen or (is_lit and not style.given_paper) else fill
        pen.rounded_rectangle(square(index, index, style.gap / 2), style.rounding * unit, fill)
    if not style.gap:
        for index in range(size**2):
            pen.rectangle(square(index, index), None, style.thin, 1)
        regions = puzzle.regions or [
            index // size // tall * size + index % size // wide for index in range(size**2)
        ]
        for index, (x, y) in product(range(size**2), ((1, 0), (0, 1), (-1, 0), (0, -1))):
            is_inner = 0 <= index % size + x < size and 0 <= index // size + y < size
            if not is_inner or regions[index] != regions[index + x + y * size]:
                ends = [(centre(index) + np.array([x + way * y, y + way * x]) / 2) * unit for way in (-1, 1)]
                colour = style.thick if is_inner or style.has_border else style.page
                pen.line([*ends[0], *ends[1]], colour, round(style.thick_width * unit))
    _draw_variant(pen, puzzle, centre, unit, write, style)
    for index, (given, entry) in enumerate(zip(puzzle.givens, position.entries, strict=True)):
        if given:
            write(centre(index), given, style.given, style.digit_size, style.given_font)
        elif entry:
            write(centre(index), entry, style.entry, style.digit_size)
        elif marks := _digits(position.centre_marks[index]):
            write(
                centre(index), "".join(map(str, marks)), style.entry, min(style.mark_size, 1.3 / len(marks))
            )
        else:
            for digit in _digits(position.corner_marks[index]):
                place = np.array([(digit - 1) % 3 - 1, (digit - 1) // 3 - 1]) * 0.3
                write(centre(index) + place, digit, style.mark, style.mark_size)
    write(np.array([size / 2, 0.7]), "Sudoku No. 1234   Medium   05:17", style.given, 0.45)
    for key in range(9 if chosen is not None else 0):
        place = np.array([1.2 + key, size + 3.4])
        pen.rounded_rectangle(
            [*(place - 0.45) * unit, *(place + 0.45) * unit], 12, style.paper, style.thin, 2
        )
        write(place, key + 1, style.entry, 0.7)
    return image.reduce(2)


def _digits(mask):
    return [digit for digit in range(1, 10) if mask >> digit - 1 & 1]


def _draw_variant(pen, puzzle, centre, unit, write, style):
    size = puzzle.size
    for first, last in ((0, size**2 - 1), (size - 1, size**2 - size)) if puzzle.diagonals else ():
        pen.line([*centre(first) * unit, *centre(last) * unit], "#aaa", 4)
    for cage in puzzle.cages:
        for index, (x, y) in product(cage.cells, ((1, 0), (0, 1), (-1, 0), (0, -1))):
            for along in np.arange(-0.4, 0.4, 0.14) if index + x + y * size not in cage.cells else ():
                ends = [
                    np.add(centre(index), [0.4 * x + at * y, 0.4 * y + at * x])
                    for at in (along, along + 0.08)
                ]
                pen.line([*ends[0] * unit, *ends[1] * unit], style.given, 2)
        write(centre(min(cage.cells)) - 0.28, cage.sum, style.given, 0.22)


def filled_in(position, rng, ink="#23348c", cell=60):
    """A newspaper's puzzle, with its entries in pen."""
    image = screenshot(replace(position, entries=()), NEWSPAPER, rng, cell)
    for index, entry in enumerate(position.entries):
        if entry:
            glyph = written(entry, rng)
            glyph.thumbnail((cell, cell * rng.uniform(0.55, 0.75)))
            x, y = ((place + rng.gauss(0, 0.04)) * cell for place in (index % 9 + 1.2, index // 9 + 2))
            image.paste(ink, (round(x - glyph.width / 2), round(y - glyph.height / 2)), glyph)
    return image


def photograph(image, rng, turn=0.0, tilt=0.06, curve=0.012, blur=1.0, shadow=0.45):
    """On a table, at an angle, with a bend in the paper and a shadow across it. `turn` is in degrees."""
    side, (width, height) = 900, image.size
    outer = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) / 2
    cos, sin = np.cos(np.radians(turn)), np.sin(np.radians(turn))
    seen = 0.85 * outer * [width / height, 1] + [[rng.uniform(-tilt, tilt) for _ in "xy"] for _ in outer]
    places = pairs(*[np.linspace(-0.5, 0.5, side, dtype=np.float32)] * 2)
    points = project(perspective(seen @ [[cos, sin], [-sin, cos]], outer), places)
    points[..., 1] += curve * np.sin(6 * points[..., 0] + rng.uniform(0, 6))
    pixels = sample(np.asarray(image), (points + 0.5) * np.float32([width, height]))
    pixels[abs(points).max(-1) > 0.5] = (110, 80, 55)
    edge = places @ [rng.uniform(-9, 9), rng.uniform(-9, 9)]
    pixels *= 1 - shadow * (1 + np.tanh(edge[..., None])) / 2
    pixels += np.random.default_rng(rng.randrange(1000)).normal(0, 4, (side, side, 1))
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).filter(ImageFilter.GaussianBlur(blur))


def saved(image, form="PNG", **options):
    file = BytesIO()
    image.save(file, form, **options)
    return file.getvalue()
