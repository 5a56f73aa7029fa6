"""Takes in the Python that the page downloads late: numpy, and the reader of pictures."""

import os
import sys
import zlib
from base64 import b64decode
from importlib import import_module
from io import BytesIO

from ninefold.basics.work import Work
from ninefold.model.desk import Desk

__all__ = ["install", "installed"]

FOLDER = "/lib/extras"
_GZIP = 31


def installed(desk: Desk) -> bool:
    """A worker that has been restarted has lost them."""
    return FOLDER in sys.path and "numpy" in sys.modules


def install(desk: Desk, archives: list[str]) -> Work[None]:
    """Each is a gzipped zip, in base64. They are unpacked because native code cannot load from a zip."""
    # Pyodide has it already. An import line would add every compressor that it knows to a first visit.
    zipfile = import_module("zipfile")
    for packed in archives:
        with zipfile.ZipFile(BytesIO(zlib.decompress(b64decode(packed), _GZIP))) as archive:
            for name in archive.namelist():
                archive.extract(name, FOLDER)
                yield None
    if FOLDER not in sys.path:
        _join_packages()
        sys.path.append(FOLDER)
    yield None
    import_module("numpy")


def _join_packages() -> None:
    """A folder with no `__init__` is more of a package that is here already, as ninefold/ is."""
    for folder, inner, names in os.walk(FOLDER):
        if any(name.startswith("__init__.") for name in names):
            inner.clear()
        elif folder != FOLDER:
            import_module(os.path.relpath(folder, FOLDER).replace("/", ".")).__path__.append(folder)
