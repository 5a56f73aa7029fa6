"""The digits of the fonts that the network learns from. docs/picture-reader.md gives their licences."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from sitebuild.project import CACHE, program, run

PRINTED = {
    "fonts-cabin": "Cabin-Regular Cabin-Bold",
    "fonts-crosextra-caladea": "Caladea-Regular Caladea-Bold",
    "fonts-crosextra-carlito": "Carlito-Regular Carlito-Bold",
    "fonts-dejavu-core": "DejaVuSans DejaVuSans-Bold DejaVuSansMono DejaVuSansMono-Bold DejaVuSerif "
    "DejaVuSerif-Bold",
    "fonts-go": "Go-Regular Go-Bold Go-Mono",
    "fonts-inter": "Inter-ExtraLight Inter-Light Inter-Regular Inter-Medium Inter-SemiBold Inter-Bold "
    "Inter-Black Inter-Italic",
    "fonts-lato": "Lato-Light Lato-Regular Lato-Bold Lato-Black",
    "fonts-league-spartan": "LeagueSpartan-Regular LeagueSpartan-Bold",
    "fonts-liberation2": "LiberationSans-Regular LiberationSans-Bold LiberationSerif-Regular "
    "LiberationSerif-Bold LiberationMono-Regular LiberationMono-Bold",
    "fonts-open-sans": "OpenSans-Light OpenSans-Regular OpenSans-Semibold OpenSans-Bold OpenSans-CondBold",
    "fonts-quicksand": "Quicksand-Regular Quicksand-Bold",
    "fonts-roboto-unhinted": "Roboto-Light Roboto-Regular Roboto-Medium Roboto-Bold RobotoCondensed-Regular",
    "fonts-texgyre": "texgyreadventor-regular texgyreadventor-bold texgyrebonum-regular texgyrebonum-bold "
    "texgyreheros-regular texgyreheros-bold texgyreheroscn-regular texgyreheroscn-bold "
    "texgyrepagella-regular texgyreschola-regular texgyreschola-bold texgyretermes-bold",
}
HANDWRITTEN = {
    "fonts-breip": "Breip",
    "fonts-bwht": "BecauseWeBuild-Regular BecauseWeConnect-Regular BecauseWeCreate-Regular "
    "BecauseWeLearn-Regular BecauseWeMentor-Regular BecauseWeOrganize-Regular",
    "fonts-comic-neue": "ComicNeue-Italic",
    "fonts-dkg-handwriting": "dkg dkgBd",
    "fonts-humor-sans": "Humor-Sans",
    "fonts-kristi": "Kristi",
}


class Font(NamedTuple):
    glyphs: list[Image.Image]
    """0 to 9, each cut to its ink."""
    weight: float
    """About -1 for a light font and 1 for a bold one."""


def fonts(packages: dict[str, str]) -> list[Font]:
    return [_font(font_file(package, name)) for package, names in packages.items() for name in names.split()]


def font_file(package: str, name: str) -> Path:
    """The package is unpacked in .cache, and nothing is installed."""
    folder = CACHE / "fonts" / package
    if not folder.exists():
        apt = program("apt-get", "The fonts are Debian's, so train on Debian 12.")
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory() as downloads:
            run("env", "--chdir", downloads, apt, "download", package)
            run("dpkg", "--extract", next(Path(downloads).glob("*.deb")), folder)
    return next(folder.rglob(f"{name}.?tf"))


def _font(path: Path) -> Font:
    face = ImageFont.truetype(path, 64)
    glyphs = []
    for digit in "0123456789":
        glyph = Image.new("L", (128, 128))
        ImageDraw.Draw(glyph).text((64, 64), digit, 255, face, "mm")
        glyphs.append(glyph.crop(glyph.getbbox()))
    ink = np.mean([np.asarray(glyph).sum() / 255 / glyph.height**2 for glyph in glyphs])
    return Font(glyphs, 3 * float(np.log(ink / 0.24)))
