"""The first release, to measure beside today's code."""

import io
import subprocess
import tarfile

from sitebuild.project import CACHE, ROOT

COMMIT = "93decf3"


def release_folder():
    """Its files, from the repository's history."""
    folder = CACHE / f"release-{COMMIT}"
    if not folder.is_dir():
        archive = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, stdout=subprocess.PIPE, check=True)
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
    return folder
