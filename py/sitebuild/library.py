"""Trims Python's standard library to what Pyodide and the engine use.

The engine's source says what it imports, at any depth of function. Pyodide itself then imports those
modules and reports which files that took. What a library function imports only when it is called is found
from its source too, and codecs from the names that the engine mentions.
"""

import ast
import json
import re
import tempfile
import zipfile
from collections.abc import Iterator
from encodings import aliases, normalize_encoding
from pathlib import Path

from . import tools
from .project import PYODIDE, Files, cached, run

STOCK_LIBRARY = PYODIDE / "python_stdlib.zip"

_TRACER = Path(__file__).with_name("trace_imports.js")
_ALWAYS = {"encodings.ascii", "encodings.cp437", "encodings.latin_1", "encodings.unicode_escape"}
_IMPORTED_FROM_C = {"strptime": "_strptime"}
_OPTIONAL = {
    # asyncio and shutil import these as Pyodide starts, and carry on without them.
    "ssl": ["ssl.py", "_ssl.py"],
    "bz2": ["bz2.py"],
    "lzma": ["lzma.py"],
    "compression.zstd": ["compression/zstd/"],
}
_NEVER_USED = ("_pydatetime.py",)  # datetime falls back on it only where its C version is missing.
_SELF_TEST = re.compile(r"_?(main|test.*|parse_args)")


def trimmed_library(engine: Files) -> Files:
    stock = stock_library()
    return {name: stock[name] for name in traced(modules_needed(engine, stock))}


def stock_library() -> Files:
    with zipfile.ZipFile(STOCK_LIBRARY) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}


def traced(wanted: set[str], wheel: bytes = b"") -> list[str]:
    """The files, of the library and of a wheel, that it takes to start and to import these modules."""

    def trace() -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, "wheel")).write_bytes(wheel)
            return run(tools.node(), _TRACER, path, *sorted(wanted)).encode()

    inputs = {
        "wanted": " ".join(sorted(wanted)).encode(),
        "wheel": wheel,
        "tracer": _TRACER.read_bytes(),
        "pyodide": (PYODIDE / "package.json").read_bytes(),
    }
    names = json.loads(cached("imports", inputs, trace))
    unused = tuple(path for module, paths in _OPTIONAL.items() if module not in wanted for path in paths)
    return [name for name in names if not name.startswith(unused + _NEVER_USED)]


def modules_needed(engine: Files, stock: Files) -> set[str]:
    """The library modules that the engine may ask for, by name."""
    direct = set(_ALWAYS)
    for name, source in engine.items():
        tree = ast.parse(source, name)
        direct.update(imports(tree), _named_modules(tree))
    paths = {path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): path for path in stock}
    late = {late for name in direct & paths.keys() for late in _late_imports(stock[paths[name]])}
    return (direct | late) & paths.keys()


def _late_imports(source: bytes) -> Iterator[str]:
    try:
        yield from imports(ast.parse(source))
    except SyntaxError:  # The library is for a newer Python than the one that is building it.
        for module in re.findall(rb"^\s*(?:import|from) (\w[\w.]*)", source, re.MULTILINE):
            yield module.decode()


def imports(node: ast.AST) -> Iterator[str]:
    """Absolute imports, less those that only a type checker or a module's own command line would run."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        yield node.module
        yield from (f"{node.module}.{alias.name}" for alias in node.names)
    elif not _never_runs(node):
        for child in ast.iter_child_nodes(node):
            yield from imports(child)


def _never_runs(node: ast.AST) -> bool:
    if isinstance(node, ast.If):
        return not node.orelse and ast.unparse(node.test) in ("TYPE_CHECKING", "__name__ == '__main__'")
    return isinstance(node, ast.FunctionDef) and _SELF_TEST.fullmatch(node.name) is not None


def _named_modules(tree: ast.AST) -> Iterator[str]:
    """Modules that load with no import statement: a codec for any string that could name one."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and len(node.value) < 20:
            codec = normalize_encoding(node.value.lower())
            yield f"encodings.{aliases.aliases.get(codec, codec)}"
        elif isinstance(node, ast.Attribute) and node.attr in _IMPORTED_FROM_C:
            yield _IMPORTED_FROM_C[node.attr]
