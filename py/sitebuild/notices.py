"""The licence notices for everything in the site that others wrote."""

import json
from pathlib import Path

from .project import NODE_MODULES, ROOT, read_tree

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
    text = "\n\n\n".join(f"{title}\n{'=' * 78}\n\n{body.strip()}" for title, body in sections.items())
    return f"\ufeff{text}\n"  # The mark tells browsers the encoding, which many hosts do not.


def _version(package: str) -> str:
    return str(json.loads((NODE_MODULES / package / "package.json").read_bytes())["version"])
