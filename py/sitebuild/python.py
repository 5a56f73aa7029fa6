"""Packs Pyodide, its library and the engine for the browser."""

import ast
import gzip
import io
import json
import re
import tempfile
import zipfile
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

from . import library, reader, tools
from .project import PYODIDE, ROOT, Files, cached, fingerprint, read_tree, run

_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_FOR_PROGRAMS_ONLY = ("__main__.py", "cli/", "public/", "display/", "formats/disk.py", "model/stepping.py")
_SHIPS_APART = "photo/"
_COMPILER_SETTINGS = {
    # Docstrings and column numbers are a quarter of the download, and nobody would see them.
    "PYTHONOPTIMIZE": "2",
    "PYTHONNODEBUGRANGES": "1",
    # The same source must give the same bytes, or every build would look like an update.
    "SOURCE_DATE_EPOCH": "1000000000",
    "PYTHONHASHSEED": "0",
    # With this and -P, our build.py cannot hide the `build` package that pyodide-build imports.
    "PYTHONPATH": "",
}


@dataclass(frozen=True)
class Python:
    runtime: Files
    """Pyodide's own files, which seldom change, so that an update need not download them again."""
    library: bytes
    engine: bytes
    numpy: bytes
    reader: bytes
    """These two wait for a picture. They are apart so that a better reader need not bring numpy again."""
    compiled: bool


def pack() -> Python:
    engine = engine_sources()
    compiler = tools.compiler_python()
    trimmed, photo = library.trimmed_library(engine), reader.reader_files()
    numpy, needed = reader.numpy_and_library(photo)
    photo |= {name: source for name, source in needed.items() if name not in trimmed}
    return Python(
        runtime={name: (PYODIDE / name).read_bytes() for name in _RUNTIME},
        library=_archive("library", trimmed, compiler),
        engine=_archive("engine", engine, compiler),
        numpy=_archive("numpy", numpy, compiler),
        reader=_archive("reader", photo, compiler),
        compiled=compiler is not None,
    )


def engine_sources() -> Files:
    return {
        f"ninefold/{name}": source
        for name, source in read_tree(ROOT / "py" / "ninefold").items()
        if name.endswith(".py") and not name.startswith((*_FOR_PROGRAMS_ONLY, _SHIPS_APART))
    }


def place(python: Python) -> tuple[Files, bytes]:
    """The site's Python files, in folders named after their contents, and the build.js that finds them."""
    folder = f"pyodide/{fingerprint(python.runtime)}/"
    archives = {name: getattr(python, name) for name in ("library", "engine", "numpy", "reader")}
    urls = {name: f"python/{fingerprint({'': packed})}/{name}.bin" for name, packed in archives.items()}
    files = {folder + name: contents for name, contents in python.runtime.items()}
    files |= {urls[name]: packed for name, packed in archives.items()}
    urls["wasm"] = f"{folder}pyodide.asm.wasm"
    lock_file = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    root = "../../"  # From static/BUILD/.
    sized = {name: {"url": root + url, "bytes": len(files[url])} for name, url in urls.items()}
    exports = {
        "downloads": {name: sized[name] for name in ("wasm", "library", "engine")},
        "extras": [sized["numpy"], sized["reader"]],
        "pyodideFolder": root + folder,
        "lockFile": json.dumps(lock_file),
    }
    return files, "".join(
        f"export const {key} = {json.dumps(value)};\n" for key, value in exports.items()
    ).encode()


def _archive(kind: str, sources: Files, compiler: Path | None) -> bytes:
    if compiler is None:
        return squeezed(zipped(sources))
    inputs = sources | {"recipe": Path(__file__).read_bytes()}
    return cached(kind, inputs, lambda: squeezed(zipped(_compile(sources, compiler))))


def _compile(sources: Files, compiler: Path) -> Files:
    """Files that are not Python source pass through as they are."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sources.zip")
        ours = [name for name in sources if name.startswith("ninefold/") and name.endswith(".py")]
        path.write_bytes(zipped(sources | {name: untyped(sources[name]) for name in ours}))
        run(compiler, "-P", "-m", "pyodide_cli", "py-compile", "--silent", path, env=_COMPILER_SETTINGS)
        with zipfile.ZipFile(path) as archive:
            return {name: archive.read(name) for name in archive.namelist()}


def untyped(source: bytes) -> bytes:
    """With the types of parameters and results blanked: a tenth of the bytecode. Lines keep their numbers."""
    starts = [0, 0, *accumulate(map(len, source.splitlines(keepends=True)))]
    blanked = bytearray(source)

    def blank(start: int, node: ast.expr | ast.arg) -> None:
        end = starts[node.end_lineno or 0] + (node.end_col_offset or 0)
        blanked[start:end] = re.sub(rb".", b" ", source[start:end])

    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.arg) and node.annotation:
            blank(source.index(b":", starts[node.lineno] + node.col_offset), node)
        elif isinstance(node, ast.FunctionDef) and (result := node.returns):
            arrow = source.rindex(b"->", 0, starts[result.lineno] + result.col_offset)
            if arrow >= starts[result.end_lineno or 0]:
                blank(arrow, result)
    return bytes(blanked)


def zipped(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()


def squeezed(archive: bytes) -> bytes:
    """Compressed as a whole, which saves far more than a zip's file by file.

    It is named .bin, because some hosts would unpack a .gz on the way.
    """
    return gzip.compress(archive, mtime=0)
