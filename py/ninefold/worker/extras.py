"""Takes in the Python that the page downloads late: numpy, and the reader of pictures."""

import sys
import zlib
from base64 import b64decode
from importlib import import_module
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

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
    for packed in archives:
        with ZipFile(BytesIO(zlib.decompress(b64decode(packed), _GZIP))) as archive:
            for name in archive.namelist():
                archive.extract(name, FOLDER)
                yield None
    if FOLDER not in sys.path:
        _join_packages(Path(FOLDER))
        sys.path.append(FOLDER)
    yield None
    import_module("numpy")


def _join_packages(folder: Path) -> None:
    """A folder with no `__init__` is more of a package that is here already, as ninefold/ is."""
    for inner in folder.iterdir():
        if inner.is_dir() and not any(inner.glob("__init__.py*")):
            import_module(".".join(inner.relative_to(FOLDER).parts)).__path__.append(str(inner))
            _join_packages(inner)
