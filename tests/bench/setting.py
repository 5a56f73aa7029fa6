"""How long a setter waits for possible digits and for advice, on published puzzles at several stages."""

import json
import time
from statistics import median

from ninefold.analysis.verdict import verdict_of
from ninefold.model.desk import Desk
from ninefold.model.puzzle_json import position_from_json
from ninefold.worker import editor
from tests.support import corpus

MOST_SECONDS = 5


def stages(puzzle):
    """The puzzle, with two clues, with half of them, and with one wrong given."""
    rules = [rule for rule in puzzle.get("rules", []) if rule["kind"] != "all-given"]
    bare = puzzle | {"givens": "." * puzzle["size"] ** 2, "cages": []}
    cell = puzzle["givens"].index(".", len(puzzle["givens"]) // 2)
    wrong = str(int(puzzle["solution"][cell], 36) % min(9, puzzle["size"]) + 1)
    return {
        "Possible digits, two rules drawn": (survey, bare | {"rules": rules[:2]}),
        "Possible digits, half the rules drawn": (survey, bare | {"rules": rules[::2]}),
        "Advice, half the rules drawn": (editor.advice, bare | {"rules": rules[::2]}),
        "Clues that could go": (editor.advice, puzzle),
        "Verdict that names a clash": (
            verdict,
            spoilt := puzzle | {"givens": puzzle["givens"][:cell] + wrong + puzzle["givens"][cell + 1 :]},
        ),
        "Smallest clash, and mends": (editor.advice, spoilt),
    }


def survey(desk, puzzle):
    known = yield from editor.possible(desk, puzzle)
    while any(known["open"]):
        known = yield from editor.possible(desk, puzzle, known)


def verdict(desk, puzzle):
    return verdict_of(desk, position_from_json(puzzle).puzzle)


def seconds(work):
    start = time.process_time()
    for _ in work:
        if time.process_time() - start > MOST_SECONDS:
            break
    return time.process_time() - start


def run(full):
    if not corpus.HERE:
        return
    lines = (corpus.SHARED / "rules" / "published.jsonl").read_text().splitlines()
    puzzles = [stages(json.loads(line)) for line in lines[:: 1 if full else 10]]
    for name in puzzles[0]:
        times = [seconds(job(Desk(), puzzle)) for job, puzzle in (each[name] for each in puzzles)]
        done = sum(each <= MOST_SECONDS for each in times)
        yield name, f"median {median(times):.2f} s; {done} of {len(times)} within {MOST_SECONDS} s", ""
