"""Gathers the picture reader and numpy, which the page downloads only when a picture comes."""

import ast
import hashlib
import io
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from . import library, tools
from .project import ROOT, BuildError, Files, cached, read_tree, run, say

NUMPY_VERSION = "2.6.0rc1"
_NUMPY_SHA256 = "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"
_PLATFORM = "pyemscripten_2026_0_wasm32"
"""That of the Pyodide in package.json."""


def reader_files() -> Files:
    """Its source and its model, but for the decoding of files, which the browser does."""
    files = read_tree(ROOT / "py" / "ninefold" / "photo")
    return {
        f"ninefold/photo/{name}": contents
        for name, contents in files.items()
        if "__pycache__" not in name and name != "files.py"
    }


def numpy_and_library(reader: Files) -> tuple[Files, Files]:
    """The files of numpy that the reader loads, and those of the standard library that either does."""
    wheel, stock = _wheel(), library.stock_library()
    sources = {name: source for name, source in reader.items() if name.endswith(".py")}
    wanted = library.modules_needed(sources, stock).union(*map(numpy_names, sources.values()))
    loaded = library.traced(wanted, wheel)
    with zipfile.ZipFile(io.BytesIO(wheel)) as archive:
        numpy = {name: archive.read(name) for name in loaded if name not in stock}
    return numpy, {name: stock[name] for name in loaded if name in stock}


def numpy_names(source: bytes) -> Iterator[str]:
    """Any of these may be a module, since numpy loads `np.fft` and the like when they are first named."""
    tree = ast.parse(source)
    yield from (name for name in library.imports(tree) if name.partition(".")[0] == "numpy")
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "np":
            yield f"numpy.{node.attr}"


def numpy_licences() -> Files:
    """numpy's own is LICENSE.txt. The others are for what it is built from."""
    with zipfile.ZipFile(io.BytesIO(_wheel())) as archive:
        names = [name for name in archive.namelist() if ".dist-info/licenses/" in name and name[-1] != "/"]
        return {name.partition("/licenses/")[2]: archive.read(name) for name in names}


def _wheel() -> bytes:
    return cached("numpy-wheel", {"sha256": _NUMPY_SHA256.encode()}, download_numpy)


def download_numpy() -> bytes:
    say("Downloading numpy for Pyodide")
    target = ["--platform", _PLATFORM, "--python-version", tools.COMPILER_VERSION, "--only-binary=:all:"]
    with tempfile.TemporaryDirectory() as folder:
        run(*tools.pip(), "download", f"numpy=={NUMPY_VERSION}", "--no-deps", *target, "--dest", folder)
        [wheel] = read_tree(Path(folder)).values()
    if hashlib.sha256(wheel).hexdigest() != _NUMPY_SHA256:
        raise BuildError(
            f"The wheel of numpy {NUMPY_VERSION} that pip fetched does not have the pinned hash."
        )
    return wheel
