"""A photo or a screenshot as input. numpy and Pillow are looked for only when one comes."""

import re
from collections.abc import Iterable

from ninefold.basics.inputs import InputError
from ninefold.basics.words import cell_names
from ninefold.basics.work import finish
from ninefold.model.puzzle import Position, Puzzle

from .caps import MAX_PICTURE_BYTES, MAX_PICTURE_PIXELS, check_bytes
from .outcome import Found

_SIGNATURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*|\0...ftypavi", re.DOTALL
)


def is_picture(head: bytes) -> bool:
    return bool(_SIGNATURE.match(head))


def read_picture(chunks: Iterable[bytes]) -> Found:
    """Its note names each cell that a person should compare with the picture."""
    file = bytearray()
    for chunk in chunks:
        check_bytes(len(file) + len(chunk), MAX_PICTURE_BYTES, "This picture")
        file += chunk
    try:
        from ninefold.photo.files import pixels_of
        from ninefold.photo.reading import read_pixels
    except ModuleNotFoundError:
        advice = """In Ninefold's folder, run: pip install ".[photo]\""""
        raise InputError(f"Reading a picture needs numpy and Pillow. {advice}") from None
    reading = finish(read_pixels(pixels_of(bytes(file), MAX_PICTURE_PIXELS)))
    if reading.problem:
        raise InputError(reading.message)
    givens, entries, doubtful, repaired, *_ = reading.transcript
    notes = [
        reading.message,
        f"Compare these doubtful cells with the picture: {cell_names(9, doubtful)}." if doubtful else "",
        f"The rules of Sudoku were used to repair {cell_names(9, repaired)}." if repaired else "",
    ]
    return Found(0, Position(Puzzle(9, tuple(givens)), tuple(entries)), " ".join(filter(None, notes)))
