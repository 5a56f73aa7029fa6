"""How much of a picture is read right. Nothing that is called unseen was looked at while tuning."""

import time
from dataclasses import replace
from random import Random
from zlib import crc32

from ninefold import solve
from ninefold.basics.work import finish
from ninefold.formats.caps import MAX_PICTURE_PIXELS
from ninefold.photo.files import pixels_of
from ninefold.photo.reading import read_pixels
from sitebuild.training.fonts import font_file
from tests.bench.own_screenshots import own_screenshots
from tests.support import corpus
from tests.support.games import game_in_progress
from tests.support.pictures import STYLES, Style, saved, screenshot

PHOTOS = corpus.SHARED / "photos"

UNSEEN_STYLES = [
    Style("#f4ecd8", "#fbf5e6", "#cdbf9f", "#6b5636", "#3d2f1a", "#9c2f2f", "#8a7a5c", "#ecd9a8"),
    Style("#000", "#000", "#333", "#777", "#fff", "#4cd964", "#aaa", "#1c3a24", has_border=False),
    Style(
        "#0f1b33", "#1b2d52", given="#dfe8ff", entry="#ff9ecb", highlight="#3d5a99", gap=0.1, rounding=0.25
    ),
    Style(thin="#e0e0e0", thick="#7e57c2", given="#424242", entry="#7e57c2", box_gap=0.1, digit_size=0.56),
    Style(
        thin="#000", thick_width=0.09, entry="#00807a", highlight="#ffe9a0", digit_size=0.85, mark_size=0.3
    ),
]
UNSEEN_FONTS = {
    "fonts-cantarell": "Cantarell-Regular",
    "fonts-clear-sans": "ClearSans-Medium",
    "fonts-karla": "Karla-Bold",
    "fonts-manrope": "Manrope-Light",
    "fonts-sil-charis": "CharisSIL-Regular",
}

# The cells that are filled in on the photos of handwritten.tsv, each with its right digit. Model-labelled.
PEN = {
    "hand-image1002.jpg": (1, 2, 6, 20, 45, 56, 63, 77),
    "hand-image2000.jpg": (1, 5, 6, 7, 9, 10, *range(13, 18), 24, 25, 26, 34, 35, 43, 46, 54, 55, 70, 71, 79),
    "hand-image2002.jpg": range(81),
    "hand-image2003.jpg": range(81),
}


def is_unseen(givens):
    """A third of the puzzles, with all their photos."""
    return crc32(givens.encode()) % 3 == 0


def digits(text):
    return [int(symbol) for symbol in text.replace(".", "0")]


class Tally:
    def __init__(self):
        self.silent = self.wrong = self.doubtful = 0
        self.seconds = []

    def read(self, file, givens, entries):
        """The cells that are read wrong, or None if the picture is refused."""
        pixels = pixels_of(file, MAX_PICTURE_PIXELS)
        start = time.process_time()
        reading = finish(read_pixels(pixels))
        self.seconds.append(time.process_time() - start)
        self.last = found = reading.transcript
        if reading.problem:
            return None
        wrong = {c for c in range(81) if (found.givens[c], found.entries[c]) != (givens[c], entries[c])}
        self.wrong += len(wrong)
        self.silent += len(wrong - set(found.doubtful))
        self.doubtful += len(found.doubtful)
        return wrong

    def share(self, cases):
        results = [self.read(*case) == set() for case in cases]
        return f"{sum(results)} of {len(results)} ({sum(results) / len(results):.1%})"


def labelled(name):
    rows = (line.split() for line in (PHOTOS / name).read_text().splitlines())
    return [(PHOTOS / file, givens) for file, givens in rows]


def drawn(styles, count, rng):
    for style in styles:
        for index in range(count):
            game = game_in_progress(rng)
            image = screenshot(game, style, rng, rng.randint(34, 110))
            file = saved(image) if index % 4 else saved(image, "JPEG", quality=80)
            yield file, game.puzzle.givens, game.entries


def photos(tally):
    for name, wanted in (("unseen", True), ("tuned on", False)):
        rows = [row for row in labelled("printed.tsv") if is_unseen(row[1]) == wanted]
        cases = ((path.read_bytes(), digits(givens), [0] * 81) for path, givens in rows)
        yield f"Printed photos with every cell right, puzzles {name}", tally.share(cases), "95%"
    for path, givens in labelled("handwritten.tsv"):
        pen = {cell for cell in PEN[path.name] if givens[cell] == "."}
        entries = [digit * (cell in pen) for cell, digit in enumerate(solve(givens).solutions[0])]
        wrong = tally.read(path.read_bytes(), digits(givens), entries)
        verdict = "right" if tally.last.givens == digits(givens) else "wrong"
        measured = (
            "refused" if wrong is None else f"givens {verdict}; {len(pen - wrong)} of {len(pen)} entries"
        )
        yield f"Handwriting, {path.name}{', unseen' * is_unseen(givens)}", measured, "givens in 3 of the 4"


def run(full):
    tally, rng, count = Tally(), Random(0), 20 if full else 8
    if PHOTOS.is_dir():
        yield from photos(tally)
    own = ((file, game.puzzle.givens, game.entries) for file, game in own_screenshots(count // 2, 0))
    yield "Screenshots of our own app", tally.share(own), "98%"
    yield "Screenshots in styles tuned on", tally.share(drawn(STYLES.values(), count // 2, rng)), "98%"
    fonts = [str(font_file(*font)) for font in UNSEEN_FONTS.items()]
    styles = [replace(style, given_font=font) for style in UNSEEN_STYLES for font in fonts]
    yield "Screenshots in unseen styles and fonts", tally.share(drawn(styles, count // 5 + 1, rng)), "98%"
    yield "Wrong cells that were not marked doubtful", f"{tally.silent} of {tally.wrong}", "none"
    yield "Doubtful cells in a picture", f"{tally.doubtful / len(tally.seconds):.2f}", ""
    seconds = sorted(tally.seconds)
    yield (
        "CPU for a picture: median, most",
        f"{seconds[len(seconds) // 2]:.2f} s, {seconds[-1]:.2f} s",
        "0.35 s",
    )
