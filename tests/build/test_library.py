import ast

import pytest

from sitebuild.library import modules_needed, stock_library
from sitebuild.python import untyped


@pytest.fixture(scope="module")
def stock():
    return stock_library()


@pytest.mark.parametrize(
    ("source", "module"),
    [
        ("import fractions", "fractions"),
        ("def late():\n    from urllib import parse", "urllib.parse"),
        ("text = data.decode('utf-8-sig')", "encodings.utf_8_sig"),
        ("CODECS = ('Windows-1252', 'utf-8')", "encodings.cp1252"),
        ("day = datetime.strptime(text, '%Y')", "_strptime"),
        ("import functools", "weakref"),  # singledispatch imports it when it is called.
    ],
)
def test_the_library_keeps_what_the_engine_may_ask_for(stock, source, module):
    assert module not in modules_needed({"ninefold/empty.py": b""}, stock)
    assert module in modules_needed({"ninefold/example.py": source.encode()}, stock)


@pytest.mark.parametrize(
    ("source", "module"),
    [
        ("if TYPE_CHECKING:\n    import decimal", "decimal"),
        ("from .queue import Queue", "queue"),
        ("import random", "argparse"),  # Only its command line uses that.
    ],
)
def test_the_library_drops_what_never_runs(stock, source, module):
    assert module not in modules_needed({"ninefold/example.py": source.encode()}, stock)


def test_blanking_types_changes_no_code_and_moves_no_line():
    source = 'class A:\n    size: int\ndef f(a: "é" = 1, *b: dict[\n  int, str]) -> int:\n    return a\n'
    blanked = untyped(source.encode()).decode()
    assert ast.unparse(ast.parse(blanked)) == "class A:\n    size: int\n\ndef f(a=1, *b):\n    return a"
    assert blanked.splitlines()[4] == "    return a"
