"""The engine's tests again, on the Python that players get: 3.14, with 32-bit words."""

import pytest

from sitebuild.project import ROOT
from tests.wasm.running import PROJECT, run_in_pyodide

# The command line is no part of the site.
FILES = sorted(path for path in (ROOT / "tests" / "engine").rglob("test_*.py") if path.parent.name != "cli")


# In one process, since each would compile Pyodide, pytest and the engine, and make the same puzzles.
@pytest.mark.timeout(1800)
def test_the_engine_passes_its_tests_in_pyodide():
    options = ["-q", "--capture=sys", "--tb=short", "-p", "tests.wasm.skipping"]
    options += ["-p", "no:cacheprovider", "-p", "no:faulthandler"]
    files = [f"{PROJECT}/{path.relative_to(ROOT).as_posix()}" for path in FILES]
    assert run_in_pyodide(f"import pytest\nint(pytest.main({options + files!r}))") == "0"
