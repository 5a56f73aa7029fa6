"""Runs Python code in Pyodide under Node."""

import json
import subprocess
import tempfile
from pathlib import Path

from sitebuild import tools
from sitebuild.project import ROOT

PROJECT = "/host/ninefold"
"""Where Pyodide sees the project. It sees ../shared beside it, where that exists."""
PACKAGES = "/host/packages"
SOURCES = (f"{PROJECT}/py", PROJECT, PACKAGES)


def run_in_pyodide(code, *, mounts=None, path=SOURCES, library=None):
    """The value of the code's last expression, as text. `library` replaces the stock standard library."""
    packages = tools.package_folder("pyodide-tests")
    folders = {PROJECT: ROOT, PACKAGES: packages, "/host/shared": ROOT.parent / "shared", **(mounts or {})}
    request = {
        "code": code,
        "mounts": {place: str(folder.resolve()) for place, folder in folders.items() if folder.is_dir()},
        "path": path,
        "library": library and str(library),
    }
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "exchange")
        file.write_text(json.dumps(request), encoding="utf-8")
        done = subprocess.run([tools.node(), Path(__file__).with_name("run.js"), file], check=False)
        if done.returncode:
            raise RuntimeError("The code failed in Pyodide. Its traceback is on standard error.")
        return file.read_text(encoding="utf-8")
