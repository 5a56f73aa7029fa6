"""Files on a disk, which the page has none of."""

import os
from collections.abc import Iterator

from ninefold.basics.inputs import InputError

from .caps import check_bytes

_CHUNK = 65_536


def chunks_of(file: str | int) -> Iterator[bytes]:
    """The bytes of a path or an open descriptor, as they come."""
    try:
        with open(file, "rb", buffering=0, closefd=isinstance(file, str)) as stream:
            check_bytes(os.fstat(stream.fileno()).st_size)
            while chunk := stream.read(_CHUNK):
                yield chunk
    except OSError as error:
        raise InputError(f"This cannot be read: {(error.strerror or 'no reason given').lower()}.") from None
