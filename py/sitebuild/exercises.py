"""Makes the positions for lessons and practice. It replaces only those that are missing or no longer fit.

Most take seconds. A position for clue-subset or clue-total can take minutes.
If the tries run out, it keeps what it has found and fails.
"""

import json
import sys
from argparse import ArgumentParser
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from zlib import crc32

from ninefold.analysis.verdict import verdict_of
from ninefold.basics.digits import digits_of
from ninefold.basics.inputs import InputError, Json
from ninefold.basics.work import finish
from ninefold.formats.link import read_link, write_link
from ninefold.generator import make_puzzle
from ninefold.generator.chance import Chance
from ninefold.generator.setters.designs import DESIGNS
from ninefold.logic.candidates import Candidates
from ninefold.logic.ladder import HINT_RUNGS, TECHNIQUES, next_proved
from ninefold.logic.paths import explain
from ninefold.logic.rung import ANY_CLUE
from ninefold.logic.step import Step
from ninefold.model.desk import Desk
from ninefold.model.puzzle import Position, Puzzle

LEARN = Path(__file__).resolve().parents[2] / "static" / "features" / "learn"
POSITIONS = LEARN / "positions.json"

EACH = 3
"""Few are needed, since each is turned, shuffled and relabelled afresh for practice."""

TRIES = 1000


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


def thinned(puzzle: Puzzle, seed: int) -> Puzzle:
    """Without each given, and then each clue, that its one solution does not need."""
    desk, chance = Desk(), Chance(seed)

    def if_proper(thinner: Puzzle) -> Puzzle:
        return thinner if finish(verdict_of(desk, thinner)).kind == "proper" else puzzle

    for cell in chance.shuffled([cell for cell, given in enumerate(puzzle.givens) if given]):
        puzzle = if_proper(replace(puzzle, givens=(*puzzle.givens[:cell], 0, *puzzle.givens[cell + 1 :])))
    for rule in chance.shuffled(puzzle.rules):
        puzzle = if_proper(replace(puzzle, rules=tuple(each for each in puzzle.rules if each != rule)))
    return puzzle


def puzzle_for(technique: str, variant: str, size: int, seed: int) -> Puzzle:
    """One that may need the technique.

    The generator sets puzzles with rules to be solved without combining clues, if they can be.
    So the rarer ways to combine them turn up only once it has given less help.
    """
    if any(technique in rung.names and rung.needs == ANY_CLUE for rung in HINT_RUNGS) and variant in DESIGNS:
        return thinned(finish(make_puzzle(Desk(), variant, size, "medium", seed=seed)), seed)
    return finish(make_puzzle(Desk(), variant, size, technique=technique, seed=seed))


def refill(technique: str, lesson: Json, links: list[str], count: int, tries: int) -> list[str]:
    """The positions for one technique, the plainest first. The first is the lesson's example.

    An example that still fits keeps its place, because the lesson's words use its digits.
    """
    steps = {link: step for link in links if (step := first_step(link)) and step.technique == technique}
    variant, size = lesson.get("variant", "classic"), lesson.get("size", 9)
    seed = crc32(" ".join([technique, *steps]).encode())
    for tried in range(1, tries + 1):
        if len(steps) >= count:
            break
        # The generator gives up on some seeds.
        with suppress(InputError):
            link = link_to_technique(puzzle_for(technique, variant, size, seed + tried), technique)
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
    parser.add_argument("--tries", type=int, default=TRIES, help="how many puzzles to try for each")
    options = parser.parse_args(argv)
    groups = json.loads((LEARN / "lessons.json").read_text(encoding="utf-8"))
    lessons = {name: group | lesson for group in groups for name, lesson in group["lessons"].items()}
    if unknown := [name for name in options.techniques if name not in lessons]:
        parser.error(f"there is no technique named {unknown[0]}")
    positions = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    for name in options.techniques or lessons:
        before = positions.get(name, [])
        positions[name] = refill(name, lessons[name], before, options.count, options.tries)
        print(f"{name}: {len(set(positions[name]) - set(before))} new of {len(positions[name])}", flush=True)
        # Saved after each technique, since some take minutes.
        ordered = {each: positions[each] for each in TECHNIQUES if each in positions}
        path.write_text(json.dumps(ordered, indent=2) + "\n", encoding="utf-8")
    if short := [name for name in options.techniques or lessons if len(positions[name]) < options.count]:
        sys.exit(f"Too few positions were found for {', '.join(short)}. Allow more --tries.")


if __name__ == "__main__":
    main(sys.argv[1:])
