"""Trains the picture reader's network, on cells that it draws itself."""

import os
import subprocess
import sys

from sitebuild.project import ROOT
from sitebuild.tools import development_python


def main(arguments: list[str]) -> None:
    """Training needs numpy and Pillow, which .venv has. On one thread, sums come out the same each time."""
    environment = os.environ | {"PYTHONPATH": str(ROOT / "py"), "OPENBLAS_NUM_THREADS": "1"}
    sys.exit(subprocess.call([development_python(), "-m", f"{__name__}.fit", *arguments], env=environment))
