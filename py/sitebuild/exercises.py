"""Makes the positions for lessons and practice. It replaces only those that are missing or no longer fit."""

import json
import sys
from argparse import ArgumentParser
from pathlib import Path
from zlib import crc32

from ninefold.basics.digits import digits_of
from ninefold.basics.inputs import Json
from ninefold.basics.work import finish
from ninefold.formats.link import read_link, write_link
from ninefold.generator import make_puzzle
from ninefold.logic.candidates import Candidates
from ninefold.logic.ladder import HINT_RUNGS, TECHNIQUES, next_proved
from ninefold.logic.paths import explain
from ninefold.logic.step import Step
from ninefold.model.desk import Desk
from ninefold.model.puzzle import Position, Puzzle

LEARN = Path(__file__).resolve().parents[2] / "static" / "features" / "learn"
POSITIONS = LEARN / "positions.json"

EACH = 3
"""Few are needed, since each is turned, shuffled and relabelled afresh for practice."""


def first_step(link: str) -> Step | None:
    position = read_link(link)
    found = position and finish(next_proved(Candidates(position, unique=True), HINT_RUNGS))
    return found[1] if found else None


def position_of(candidates: Candidates) -> Position:
    puzzle = candidates.puzzle
    entries = tuple(
        0 if given else digit for given, digit in zip(puzzle.givens, candidates.digits, strict=True)
    )
    plain = Candidates(Position(puzzle, entries)).masks
    removed = [
        (cell, digit) for cell, mask in enumerate(candidates.masks) for digit in digits_of(plain[cell] ^ mask)
    ]
    return Position(puzzle, entries, tuple(removed))


def link_to_technique(puzzle: Puzzle, technique: str) -> str:
    """The first position of a puzzle's explanation at which the technique is the next step."""
    candidates = Candidates(Position(puzzle), unique=True)
    for step in finish(explain(candidates))[1]:
        if step.technique == technique:
            break
        candidates.apply(step)
    return write_link(position_of(candidates))


def refill(technique: str, lesson: Json, links: list[str], count: int) -> list[str]:
    """The positions for one technique, the plainest first. The first is the lesson's example.

    An example that still fits keeps its place, because the lesson's words use its digits.
    """
    steps = {link: step for link in links if (step := first_step(link)) and step.technique == technique}
    variant, size = lesson.get("variant", "classic"), lesson.get("size", 9)
    seed = crc32(" ".join([technique, *steps]).encode())
    while len(steps) < count:
        seed += 1
        link = link_to_technique(
            finish(make_puzzle(Desk(), variant, size, technique=technique, seed=seed)), technique
        )
        if (step := first_step(link)) and step.technique == technique:
            steps[link] = step
    plainest = sorted(
        steps, key=lambda link: (steps[link].rating, len(steps[link].because), len(steps[link].text))
    )
    return sorted(plainest, key=lambda link: link not in links[:1])


def main(argv: list[str], path: Path = POSITIONS) -> None:
    parser = ArgumentParser(prog="build.py exercises", description=__doc__)
    parser.add_argument("techniques", nargs="*", metavar="TECHNIQUE", help="default: all")
    parser.add_argument("--count", type=int, default=EACH, help="how many positions each should have")
    options = parser.parse_args(argv)
    groups = json.loads((LEARN / "lessons.json").read_text(encoding="utf-8"))
    lessons = {name: group | lesson for group in groups for name, lesson in group["lessons"].items()}
    if unknown := [name for name in options.techniques if name not in lessons]:
        parser.error(f"there is no technique named {unknown[0]}")
    positions = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    for name in options.techniques or lessons:
        before = positions.get(name, [])
        positions[name] = refill(name, lessons[name], before, options.count)
        print(f"{name}: {len(set(positions[name]) - set(before))} new of {len(positions[name])}", flush=True)
        # Saved after each technique, since some take minutes.
        ordered = {each: positions[each] for each in TECHNIQUES if each in positions}
        path.write_text(json.dumps(ordered, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
