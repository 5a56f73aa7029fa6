"""Verdicts, explanations, ratings and generation beside the first release, in CPython and in Pyodide."""

import json
import subprocess
import sys

from sitebuild.project import ROOT
from tests.bench.released import release_folder
from tests.support import corpus
from tests.wasm.running import PROJECT, run_in_pyodide

CALL = "from tests.bench.workloads import time_all\n"


def run(full):
    sides = release_folder(), ROOT
    for runtime, timed, share in (("CPython", _in_cpython, 1), ("Pyodide", _in_pyodide, 2)):
        workloads = _workloads(share * (1 if full else 4))
        results = timed(sides, workloads)
        for name, function, inputs in workloads:
            (then, now), same = results[name]
            measured = f"{now:.2f} s against {then:.2f} s: {now / then:.2f}; {same} of {len(inputs)} the same"
            yield f"{runtime}: {name}", measured, "1.10 at most" + "; all the same" * (function == "rate")
    then, now = map(_lines, sides)
    yield "Lines of Python in the engine and JavaScript in the page", f"{now:,} against {then:,}", "fewer"


def _workloads(thinning):
    def some(name, count, variant="classic", levels=None):
        puzzles = corpus.puzzles(name) if corpus.HERE else corpus.stock(variant, 9, levels)
        return [each.to_json() for each in corpus.some(puzzles, max(1, count // thinning))]

    def seeds(variant, levels, count):
        return [[variant, 9, level, seed] for level in levels for seed in range(max(1, count // thinning))]

    usual = ("easy", "medium", "hard")
    return [
        ["verdicts, classic", "solve", some("rated.txt", 3000)],
        ["verdicts, hardest", "solve", some("hardest.txt", 120, levels=["extreme"])],
        ["verdicts, jigsaw", "solve", some("jigsaw.jsonl", 40, "jigsaw")],
        ["verdicts, everyday Killer", "solve", some("killer-everyday.jsonl", 79, "killer")],
        ["verdicts, hard Killer", "solve", some("killer-hard.jsonl", 42, "killer", ["expert"])],
        ["explanations, classic", "explain", some("rated.txt", 160)],
        ["explanations, hardest", "explain", some("hardest.txt", 12, levels=["extreme"])],
        ["explanations, everyday Killer", "explain", some("killer-everyday.jsonl", 60, "killer", usual)],
        [
            "explanations, master Killer",
            "explain",
            [p.to_json() for p in corpus.stock("killer", 9, ["master"])],
        ],
        ["ratings, classic", "rate", some("rated.txt", 160)],
        ["ratings, Killer", "rate", some("killer-everyday.jsonl", 60, "killer", usual)],
        ["generation, classic", "generate", seeds("classic", (*usual, "expert", "master"), 16)],
        ["generation, X", "generate", seeds("x", (*usual, "expert"), 16)],
        ["generation, Killer", "generate", seeds("killer", usual, 16)],
        ["generation, jigsaw", "generate", seeds("jigsaw", usual, 24)],
    ]


def _in_cpython(sides, workloads):
    work = json.dumps([[str(side / "py") for side in sides], workloads])
    code = f"import sys\n{CALL}print(time_all(sys.stdin.read()))"
    return json.loads(subprocess.check_output([sys.executable, "-c", code], input=work, text=True, cwd=ROOT))


def _in_pyodide(sides, workloads):
    mounts = {f"/engine{index}": side / "py" for index, side in enumerate(sides)}
    code = f"{CALL}time_all({json.dumps([list(mounts), workloads])!r})"
    return json.loads(run_in_pyodide(code, mounts=mounts, path=[PROJECT]))


def _lines(side):
    """The files of the two rules that the release lacks are left out."""
    paths = [*side.glob("py/ninefold/**/*.py"), *side.glob("static/**/*.js")]
    new = ("thermometer", "anti_knight", "anti-knight")
    return sum(path.read_bytes().count(b"\n") for path in paths if path.stem not in new)
