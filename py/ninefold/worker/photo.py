"""Reading a picture, for the page. The browser has decoded it."""

from binascii import a2b_base64, b2a_base64

from ninefold.basics.inputs import InputError, Json
from ninefold.basics.work import Work
from ninefold.model.desk import Desk

__all__ = ["read"]

_SIDE = 450


def read(
    desk: Desk, width: int, height: int, pixels: str, corners: list[list[float]] | None = None
) -> Work[Json]:
    """The position in these RGBA bytes. `corners` are a player's, in order round the grid.

    The reply's corners go clockwise from the top left of the upright grid.
    """
    import numpy as np

    from ninefold.photo import mesh
    from ninefold.photo.cells import straightened
    from ninefold.photo.reading import read_pixels

    data = np.frombuffer(a2b_base64(pixels), np.uint8)
    if min(width, height) < 1 or len(data) != 4 * width * height:
        raise InputError("This picture is damaged.")
    picture = data.reshape(height, width, 4)
    reading = yield from read_pixels(picture, None if corners is None else np.array(corners, float))
    transcript = reading.transcript
    return {
        "problem": reading.problem,
        "message": reading.message,
        "corners": mesh.corners(reading.mesh).round(1).tolist(),
        "givens": "".join(str(digit or ".") for digit in transcript.givens),
        "entries": "".join(str(digit or ".") for digit in transcript.entries),
        "doubtful": transcript.doubtful,
        "repaired": transcript.repaired,
        "side": _SIDE,
        "straightened": b2a_base64(
            straightened(picture, reading.mesh, _SIDE).round().astype(np.uint8).tobytes(), newline=False
        ).decode(),
    }
