"""The two archives that ship, with nothing else on the path."""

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


def shipped(site, name):
    [path] = site.folder.rglob(name)
    return path


def assert_every_module_imports(site):
    modules = [
        name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in engine_sources()
    ]
    engine = shipped(site, "ninefold.zip")
    origins = run_in_pyodide(
        IMPORT_EVERYTHING.format(modules=modules),
        mounts={"/shipped": engine.parent},
        path=["/shipped/ninefold.zip"],
        library=shipped(site, "python_stdlib.zip"),
    )
    assert "ninefold.worker.play" in modules
    assert all(origin.startswith("/shipped/ninefold.zip/") for origin in json.loads(origins).values())


def test_every_engine_module_imports_from_the_files_that_ship(site):
    assert_every_module_imports(site)


def test_with_no_compiler_source_ships_and_the_build_says_so(monkeypatch, tmp_path):
    monkeypatch.setattr(tools, "compiler_python", lambda: None)
    site = build(tmp_path)
    assert "with Python as source" in str(site)
    assert "ninefold/model/puzzle.py" in zipfile.ZipFile(shipped(site, "ninefold.zip")).namelist()
    assert_every_module_imports(site)


def test_python_ships_compiled_wherever_it_can_be(site):
    ending = ".pyc" if tools.compiler_python() else ".py"
    for archive in ("ninefold.zip", "python_stdlib.zip"):
        names = zipfile.ZipFile(shipped(site, archive)).namelist()
        assert all(name.endswith(ending) for name in names)
        assert not any(name.startswith(("ninefold/cli", "ninefold/__main__", "argparse")) for name in names)
