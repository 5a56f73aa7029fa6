"""Assembles the site.

index.html, sw.js and the few files beside them keep their addresses. Everything else sits in a folder named
after its contents, so no cache, tab or half-finished upload can mix the files of two builds.
"""

import base64
import gzip
import hashlib
import json
import shutil
from dataclasses import dataclass
from pathlib import Path

from . import notices, page, python, tools
from .project import BuildError, Files, fingerprint

_SERVICE_WORKER = "service-worker.js"
_EXTRAS = ("numpy.bin", "reader.bin", notices.NUMPY_NOTICES)
"""A first visit downloads none of these. A device keeps those that it has used, through updates too."""


@dataclass(frozen=True)
class Site:
    folder: Path
    files: Files
    static: Files
    packed: python.Python
    """`files` is assembled from these two."""

    def gzipped_size(self, *, extras: bool = False) -> int:
        """Of all that a first visit downloads, or else of the rest."""
        chosen = [contents for name, contents in self.files.items() if is_extra(name) == extras]
        return sum(len(gzip.compress(contents, 6)) for contents in chosen)

    def __str__(self) -> str:
        summary = f"Built {len(self.files)} files in {self.folder}"
        if self.packed.compiled:
            return f"{summary}, with Python compiled."
        return (
            f"{summary}, with Python as source, which starts about three times slower. To compile it, "
            f"put python{tools.COMPILER_VERSION}, micromamba or uv on PATH."
        )


def is_extra(path: str) -> bool:
    return path == page.PREVIEW or path.rpartition("/")[2] in _EXTRAS


def build(folder: Path, url: str = "") -> Site:
    """`url` is where the site will be served, if that is known."""
    url = url and page.site_url(url)
    _check_replaceable(folder)
    tools.install_node_modules()
    static, packed = page.static_files(), python.pack()
    files = assemble(static, packed, url)
    write(files, folder)
    return Site(folder, files, static, packed)


def assemble(static: Files, packed: python.Python, url: str = "") -> Files:
    static = dict(static)
    files, static["build.js"] = python.place(packed)
    files["licences.txt"] = notices.licences().encode()
    files[notices.NUMPY_NOTICES] = notices.numpy_notices().encode()
    files |= page.app_files()
    index = page.index_page(static, url)
    build_id = fingerprint(files | static | {"index.html": index.encode()})
    service_worker = static.pop(_SERVICE_WORKER)
    files |= {f"static/{build_id}/{name}": contents for name, contents in static.items()}
    files["index.html"] = index.replace('="static/', f'="static/{build_id}/').encode()
    hashes = {name: _integrity(files[name]) for name in sorted(files) if name != page.PREVIEW}
    manifest = {"id": build_id, "files": hashes, "extras": list(filter(is_extra, hashes))}
    files["sw.js"] = f"const BUILD = {json.dumps(manifest, indent=0)};\n\n".encode() + service_worker
    return files


def write(files: Files, folder: Path) -> None:
    """Fill the folder in place, since a server may be standing in it."""
    for entry in _visible_entries(folder):
        if entry.is_dir():
            shutil.rmtree(entry)
        else:
            entry.unlink()
    for name in sorted(files, key=lambda name: name != "licences.txt"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])


def _check_replaceable(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file. Choose a folder for the site.")
    ours = {
        "index.html",
        "sw.js",
        "manifest.webmanifest",
        "licences.txt",
        notices.NUMPY_NOTICES,
        "icons",
        "static",
        "python",
        "pyodide",
    }
    names = {entry.name for entry in _visible_entries(folder)}
    if names and (names - ours or "licences.txt" not in names):
        raise BuildError(
            f"{folder} holds files that a build did not put there. Empty it, or choose another folder."
        )


def _visible_entries(folder: Path) -> list[Path]:
    return [entry for entry in folder.glob("*") if not entry.name.startswith(".")]


def _integrity(contents: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(contents).digest()).decode()
