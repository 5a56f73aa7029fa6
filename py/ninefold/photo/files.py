"""From a picture's file to its pixels, with Pillow. The page has the browser do this instead."""

import warnings
from io import BytesIO

import numpy as np
from PIL import Image

from ninefold.basics.inputs import InputError

from .pixels import Array

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
_SIDE = 1024


def pixels_of(file: bytes, most_pixels: int) -> Array:
    """RGB, no larger than the reader needs. EXIF tags can lie, so the digits say which way is up."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(file), formats=_FORMATS) as image:
            if image.width * image.height <= most_pixels:
                return np.asarray(_flattened(image))
    except Image.DecompressionBombError:
        pass
    except Exception:  # Each of Pillow's decoders fails in its own way.
        raise InputError("This picture is damaged or cut short. Save or send it again.") from None
    raise InputError(f"This picture is too large: the limit is {most_pixels // 10**6} million pixels.")


def _flattened(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I;16"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.mode in ("1", "P") or "transparency" in image.info:
        image = image.convert("RGBA")
    image.thumbnail((_SIDE, _SIDE))
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB")
