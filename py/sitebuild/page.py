"""Prepares index.html and the files under static/."""

import json
import posixpath
import re

from .project import NODE_MODULES, ROOT, BuildError, Files, read_tree

LIBRARIES = {"idb": "build/index.js", "uqr": "dist/index.mjs"}
"""The npm packages that the page imports by name, and the module that each one ships."""

CONTENT_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'none'"
)
FIRST_PUZZLE_SEED = 1

_CHARSET = '<meta charset="utf-8">'
_FIRST_PUZZLE = '<script type="application/json" id="first-puzzle">'
_LIBRARY_IMPORT = re.compile(rf"""(\bfrom |\bimport\()"({"|".join(LIBRARIES)})\"""")
_STATIC_IMPORT = re.compile(r"""^(?:import|export)\b(?:[^;"()=]*\bfrom)? "(\.[^"]+)";""", re.MULTILINE)


def static_files() -> Files:
    """static/, with the libraries copied in and imports of them pointed at the copies."""
    files = {
        name: contents
        for name, contents in read_tree(ROOT / "static").items()
        if not name.endswith((".d.ts", "tsconfig.json"))
    }
    for name, contents in files.items():
        if name.endswith(".js"):
            up = "../" * name.count("/") or "./"
            files[name] = _LIBRARY_IMPORT.sub(rf'\1"{up}libraries/\2.js"', contents.decode()).encode()
    for name, module in LIBRARIES.items():
        files[f"libraries/{name}.js"] = (NODE_MODULES / name / module).read_bytes()
    return files


def index_page(static: Files) -> str:
    """index.html with its policy, its first puzzle, and a head start on every module that it needs."""
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{CONTENT_POLICY}">',
        '<link rel="manifest" href="manifest.webmanifest">',
        '<link rel="icon" href="icons/icon.svg" type="image/svg+xml">',
        '<link rel="apple-touch-icon" href="icons/icon-180.png">',
        '<script defer src="static/engine/browser-check.js"></script>',
    ]
    preloads = [f'<link rel="modulepreload" href="static/{name}">' for name in imported_by("main.js", static)]
    page = (ROOT / "index.html").read_text(encoding="utf-8")
    page = _replace(page, _CHARSET, "\n    ".join([_CHARSET, *head]))
    page = _replace(page, "</head>", "".join(f"  {link}\n  " for link in preloads) + "</head>")
    return _replace(page, _FIRST_PUZZLE, _FIRST_PUZZLE + first_puzzle())


def imported_by(entry: str, static: Files) -> list[str]:
    """The modules that must arrive before `entry` can run."""
    found = [entry]
    for name in found:
        for target in _STATIC_IMPORT.findall(static[name].decode()):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
            if path not in static:
                raise BuildError(f"static/{name} imports {target}, which does not exist.")
            if path not in found:
                found.append(path)
    return found[1:]


def first_puzzle() -> str:
    import ninefold

    puzzle = ninefold.generate(level="easy", seed=FIRST_PUZZLE_SEED)
    return json.dumps(puzzle.to_json(), separators=(",", ":")).replace("<", "\\u003c")


def _replace(page: str, marker: str, text: str) -> str:
    if page.count(marker) != 1:
        raise BuildError(f"index.html must contain {marker} exactly once.")
    return page.replace(marker, text)
