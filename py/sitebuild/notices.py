"""The licence notices for everything in the site that others wrote."""

import json
from pathlib import Path

from . import reader
from .project import NODE_MODULES, ROOT, read_tree

NUMPY_NOTICES = "licences-numpy.txt"
"""A file of its own, because it is long, and a first visit has no numpy."""

_TEXTS = Path(__file__).with_name("licences")


def licences() -> str:
    pyodide = _version("pyodide")
    sections = {
        "Software that Ninefold includes": (
            f"Python runs here through Pyodide {pyodide}, which is under the Mozilla Public License 2.0.\n"
            f"Its source is at https://github.com/pyodide/pyodide/tree/{pyodide}. Pyodide's own files are\n"
            "unchanged. Its copy of Python's standard library is cut down, and may be compiled to bytecode.\n"
            "The notices for Pyodide, for what it is built from, and for the page's libraries follow."
        )
    }
    sections |= {name.removesuffix(".txt"): text.decode() for name, text in read_tree(_TEXTS).items()}
    for name in sorted(json.loads((ROOT / "package.json").read_bytes())["dependencies"].keys() - {"pyodide"}):
        sections[f"{name} {_version(name)}"] = (NODE_MODULES / name / "LICENSE").read_text(encoding="utf-8")
    own = reader.numpy_licences()["LICENSE.txt"].decode().partition("\n----")[0]
    rest = f"It is cut down to what reads pictures. {NUMPY_NOTICES} has the notices for its parts."
    return _joined(sections | {f"NumPy {reader.NUMPY_VERSION}": f"{rest}\n\n{own}"})


def numpy_notices() -> str:
    return _joined({name: text.decode() for name, text in reader.numpy_licences().items()})


def _joined(sections: dict[str, str]) -> str:
    text = "\n\n\n".join(f"{title}\n{'=' * 78}\n\n{body.strip()}" for title, body in sections.items())
    return f"\ufeff{text}\n"  # The mark tells browsers the encoding, which many hosts do not.


def _version(package: str) -> str:
    return str(json.loads((NODE_MODULES / package / "package.json").read_bytes())["version"])
