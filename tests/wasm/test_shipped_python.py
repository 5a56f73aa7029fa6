"""The two archives that ship, with nothing else on the path."""

import gzip
import json
import zipfile

from sitebuild import tools
from sitebuild.python import engine_sources
from sitebuild.site import build
from tests.wasm.running import run_in_pyodide

IMPORT_EVERYTHING = """
import importlib, json, sys
for name in {modules!r}:
    importlib.import_module(name)
json.dumps({{name: sys.modules[name].__spec__.origin for name in {modules!r}}})
"""


def shipped(site, name, folder):
    [path] = site.folder.rglob(f"{name}.bin")
    archive = folder / f"{name}.zip"
    archive.write_bytes(gzip.decompress(path.read_bytes()))
    return archive


def assert_every_module_imports(site, folder):
    modules = [
        name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in engine_sources()
    ]
    engine = shipped(site, "engine", folder)
    origins = run_in_pyodide(
        IMPORT_EVERYTHING.format(modules=modules),
        mounts={"/shipped": engine.parent},
        path=["/shipped/engine.zip"],
        library=shipped(site, "library", folder),
    )
    assert "ninefold.worker.play" in modules
    assert all(origin.startswith("/shipped/engine.zip/") for origin in json.loads(origins).values())


def test_every_engine_module_imports_from_the_files_that_ship(site, tmp_path):
    assert_every_module_imports(site, tmp_path)


def test_with_no_compiler_source_ships_and_the_build_says_so(monkeypatch, tmp_path):
    monkeypatch.setattr(tools, "compiler_python", lambda: None)
    site = build(tmp_path / "site")
    assert "with Python as source" in str(site)
    assert "ninefold/model/puzzle.py" in zipfile.ZipFile(shipped(site, "engine", tmp_path)).namelist()
    assert_every_module_imports(site, tmp_path)


def test_python_ships_compiled_wherever_it_can_be(site, tmp_path):
    ending = ".pyc" if tools.compiler_python() else ".py"
    for archive in ("engine", "library"):
        names = zipfile.ZipFile(shipped(site, archive, tmp_path)).namelist()
        assert all(name.endswith(ending) for name in names)
        assert not any(name.startswith(("ninefold/cli", "ninefold/__main__", "argparse")) for name in names)
