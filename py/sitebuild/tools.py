"""Installs what the other steps need, inside the project's folder, unless it is already there."""

import json
import shutil
import sys
import tomllib
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from .project import CACHE, NODE_MODULES, ROOT, BuildError, locked, program, run, say

COMPILER_VERSION = "3.14"
"""Bytecode runs only on the Python that made it, so this is Pyodide's version."""

_NODE_ADVICE = "Install Node.js 20 or later, with npm, from https://nodejs.org."


def node() -> str:
    return program("node", _NODE_ADVICE)


def install_node_modules() -> None:
    """npm checks each package, Pyodide included, against its hash in package-lock.json."""
    with locked("npm"):
        if _node_modules_are_current():
            return
        npm = program("npm", _NODE_ADVICE)
        if int(run(node(), "--version").lstrip("v").split(".")[0]) < 20:
            raise BuildError(f"This Node.js is too old. {_NODE_ADVICE}")
        say("Installing Pyodide and the other npm packages")
        run(npm, "ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund")


def _node_modules_are_current() -> bool:
    record = NODE_MODULES / ".package-lock.json"
    if not record.exists():
        return False
    installed = json.loads(record.read_bytes())["packages"]
    wanted = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    return all(
        installed.get(name, {}).get("integrity") == package["integrity"] and (ROOT / name).is_dir()
        for name, package in wanted.items()
        if name and not package.get("optional")
    )


def requirements(group: str) -> list[str]:
    """One of the dependency groups in pyproject.toml."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    return list(project["dependency-groups"][group])


def development_python() -> Path:
    """The Python of .venv, with the test and lint tools."""
    folder = ROOT / ".venv"
    with locked("venv"):
        if not _python_in(folder).exists():
            if find_spec("ensurepip") is None:
                raise BuildError("This Python cannot make a virtual environment. Install python3-venv.")
            run(sys.executable, "-m", "venv", folder)
        _install("dev", _python_in(folder), folder)
    return _python_in(folder)


def package_folder(group: str) -> Path:
    """A folder of its own for a dependency group, to put on sys.path."""
    folder = CACHE / group
    with locked(group):
        if not _has(group, folder):
            shutil.rmtree(folder, ignore_errors=True)
            _install(group, development_python(), folder, "--target", folder)
    return folder


def compiler_python() -> Path | None:
    """A Python 3.14 that has pyodide-build, or None when none can be had."""
    folder = CACHE / f"python{COMPILER_VERSION}"
    with locked("compiler"):
        if _python_in(folder).exists() and _has("compile", folder):
            return _python_in(folder)
        for command in _ways_to_get_compiler(folder):
            say(f"Setting up Python {COMPILER_VERSION} with {Path(command[0]).name}, to compile the engine")
            shutil.rmtree(folder, ignore_errors=True)
            try:
                run(*command)
                _install("compile", _python_in(folder), folder)
                return _python_in(folder)
            except BuildError as error:
                say(f"That did not work: {str(error).splitlines()[-1].strip()}")
    return None


def pip() -> list[str | Path]:
    """The command for pip itself, which can fetch a wheel for another platform."""
    python = sys.executable if find_spec("pip") else compiler_python()
    if python is None:
        raise BuildError("pip was not found, and the build needs it to fetch numpy. Install python3-pip.")
    return [python, "-m", "pip"]


def _ways_to_get_compiler(folder: Path) -> Iterator[list[str | Path]]:
    if sys.version.startswith(f"{COMPILER_VERSION}."):
        yield [sys.executable, "-m", "venv", folder]
    elif python := shutil.which(f"python{COMPILER_VERSION}"):
        yield [python, "-m", "venv", folder]
    if micromamba := shutil.which("micromamba"):
        yield [
            micromamba,
            "create",
            "-qy",
            "-p",
            folder,
            "-c",
            "conda-forge",
            f"python={COMPILER_VERSION}",
            "pip",
        ]
    if uv := shutil.which("uv"):
        yield [uv, "venv", "--no-project", "--seed", "--python", COMPILER_VERSION, folder]


def _python_in(folder: Path) -> Path:
    if sys.platform != "win32":
        return folder / "bin" / "python"
    return folder / "python.exe" if (folder / "conda-meta").exists() else folder / "Scripts" / "python.exe"


def _has(group: str, folder: Path) -> bool:
    record = folder / "installed.txt"
    return record.exists() and record.read_text().splitlines() == requirements(group)


def _install(group: str, python: Path, folder: Path, *options: str | Path) -> None:
    if _has(group, folder):
        return
    say(f'Installing the "{group}" Python packages in {folder.relative_to(ROOT)}')
    run(*_installer(python), *options, *requirements(group))
    (folder / "installed.txt").write_text("\n".join(requirements(group)))


def _installer(python: Path) -> list[str | Path]:
    """The command that installs packages for this Python. An environment that uv made has no pip."""
    try:
        run(python, "-m", "pip", "--version")
    except BuildError:
        if uv := shutil.which("uv"):
            return [uv, "pip", "install", "--python", python]
        run(python, "-m", "ensurepip")
    return [python, "-m", "pip", "install", "--disable-pip-version-check"]
