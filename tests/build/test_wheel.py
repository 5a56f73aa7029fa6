import json
import os
import subprocess
import sys

import ninefold
from sitebuild.project import ROOT


def test_the_wheel_installs_the_command_and_the_typed_engine_alone(tmp_path):
    def run(*command, **options):
        return subprocess.run(
            command, cwd=tmp_path, check=True, stdout=subprocess.PIPE, text=True, **options
        ).stdout

    # As pip does from a clone, but with the build backend and tqdm that are already here.
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    run(*pip, "wheel", "--no-index", "--no-deps", "--no-build-isolation", ROOT)
    [wheel] = tmp_path.glob("*.whl")
    home = tmp_path / "installed"
    run(*pip, "install", "--no-index", "--no-deps", "--target", home, wheel)

    assert wheel.name == f"ninefold-{ninefold.__version__}-py3-none-any.whl"
    assert {entry.name for entry in home.iterdir() if entry.suffix != ".dist-info"} == {"bin", "ninefold"}
    assert (home / "ninefold" / "py.typed").exists()
    assert (home / "ninefold" / "photo" / "model.bin").exists()
    [command] = (home / "bin").iterdir()
    env = os.environ | {"PYTHONPATH": str(home)}
    assert run(command, "--version", env=env) == f"ninefold {ninefold.__version__}\n"
    puzzle = run(command, "generate", "--size", "6", "--seed", "1", "--json", env=env)
    assert json.loads(run(command, "solve", "-", "--json", input=puzzle, env=env))["verdict"] == "proper"
