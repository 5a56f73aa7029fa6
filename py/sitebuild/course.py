"""Makes each lesson's whole puzzle. It replaces only those that are missing or no longer fit.

A puzzle fits when the technique and those taught before it finish the grid, with no step from higher on the
ladder; when all that is lower on the ladder or taught before it does not; and when its walkthrough agrees.
"""

import json
import sys
from argparse import ArgumentParser
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from ninefold.analysis.verdict import verdict_of
from ninefold.basics.inputs import InputError
from ninefold.basics.work import finish
from ninefold.formats.link import read_link, write_link
from ninefold.generator import make_puzzle
from ninefold.generator.chance import Chance
from ninefold.generator.symmetry import disguise
from ninefold.logic.candidates import Candidates
from ninefold.logic.ladder import HINT_RUNGS, next_proved
from ninefold.logic.paths import explain
from ninefold.logic.rung import Rung
from ninefold.model.desk import Desk
from ninefold.model.puzzle import Position, Puzzle

from .exercises import LEARN, POSITIONS

PUZZLES = LEARN / "course.json"

TRIES = 8
"""How many new puzzles to try, once those behind the lesson's positions have failed."""


class Lesson(NamedTuple):
    technique: str
    taught: tuple[str, ...]
    """The techniques that a player who follows the course has met by then."""
    track: str


def lessons() -> dict[str, Lesson]:
    """Those that should have a puzzle. Killer's first stage builds on the first classic one, and so on."""
    stages = json.loads((LEARN / "lessons.json").read_text(encoding="utf-8"))
    classic = [stage for stage in stages if stage["track"] == "classic"]
    found = {}
    for track in ("classic", "killer", "rare"):
        own = [stage for stage in stages if stage["track"] == track]
        for index, stage in enumerate(own):
            before = {"classic": [], "killer": classic[: index + 1], "rare": classic}[track] + own[:index]
            taught = tuple(name for each in before for name in each["lessons"])
            for name, lesson in stage["lessons"].items():
                if lesson.get("puzzle", True):
                    found[name] = Lesson(name, taught, track)
                taught += (name,)
    return found


def finishes(desk: Desk, puzzle: Puzzle, rungs: Sequence[Rung], names: Collection[str]) -> bool:
    """Whether proved steps of these techniques, from these rungs, fill the grid."""
    candidates = Candidates.on(desk, Position(puzzle), unique=True)
    rungs = [rung for rung in rungs if any(name in names for name in rung.names)]
    while candidates.open and (
        found := finish(next_proved(candidates, rungs, lambda step: step.technique in names))
    ):
        candidates.apply(found[1])
    return not candidates.open


def ladders(technique: str) -> list[Sequence[Rung]]:
    """The ladder up to each of a technique's rungs, the shortest first."""
    return [HINT_RUNGS[: index + 1] for index, rung in enumerate(HINT_RUNGS) if technique in rung.names]


def is_enough(desk: Desk, puzzle: Puzzle, lesson: Lesson, ladder: Sequence[Rung]) -> bool:
    return finishes(desk, puzzle, ladder, {lesson.technique, *lesson.taught})


def is_needed(desk: Desk, puzzle: Puzzle, lesson: Lesson, ladder: Sequence[Rung]) -> bool:
    """Earlier lessons count in their simplest form, but not against a rare pattern: chains replace those."""
    met = [] if lesson.track == "rare" else [ladders(name)[0][-1] for name in lesson.taught]
    rungs = [rung for rung in HINT_RUNGS if rung in ladder or rung in met]
    own = ladder[-1].names
    # Those that share its rung and come after it there are its harder forms.
    harder = set(own[own.index(lesson.technique) :]) - set(lesson.taught)
    return not finishes(desk, puzzle, rungs, {name for rung in rungs for name in rung.names} - harder)


def is_hardest(desk: Desk, puzzle: Puzzle, technique: str) -> bool:
    """Whether the walkthrough uses the technique, and rates no other step above it."""
    _, steps = finish(explain(Candidates.on(desk, Position(puzzle), unique=True)))
    return max(steps, key=lambda step: (step.rating, step.technique == technique)).technique == technique


def fits(desk: Desk, puzzle: Puzzle, lesson: Lesson) -> bool:
    ladder = next((each for each in ladders(lesson.technique) if is_enough(desk, puzzle, lesson, each)), None)
    return (
        ladder is not None
        and is_needed(desk, puzzle, lesson, ladder)
        and is_hardest(desk, puzzle, lesson.technique)
    )


def eased(desk: Desk, puzzle: Puzzle, lesson: Lesson, chance: Chance) -> Puzzle:
    """With the further givens that the technique's simplest form needs: a full grid, dug out again."""
    ladder = ladders(lesson.technique)[0]
    dug = replace(puzzle, givens=finish(verdict_of(desk, puzzle)).solutions[0])
    for cell in chance.shuffled([cell for cell, given in enumerate(puzzle.givens) if not given]):
        deeper = replace(dug, givens=(*dug.givens[:cell], 0, *dug.givens[cell + 1 :]))
        if is_enough(desk, deeper, lesson, ladder):
            dug = deeper
    return dug


def sources(desk: Desk, lesson: Lesson) -> Iterator[Puzzle]:
    """The puzzles behind the lesson's positions, which took long to find, in a new guise. Then new ones."""
    technique, chance = lesson.technique, Chance(crc32(lesson.technique.encode()))
    positions = map(read_link, reversed(json.loads(POSITIONS.read_text(encoding="utf-8"))[technique]))
    known = [disguise(position.puzzle, chance) for position in positions if position]
    yield from known
    yield from (eased(desk, puzzle, lesson, chance) for puzzle in known)
    variant = "killer" if lesson.track == "killer" else "classic"
    for _ in range(TRIES):
        with suppress(InputError):
            seed = chance.below(2**31)
            yield finish(make_puzzle(desk, variant, technique=technique, seed=seed))


def remake(lesson: Lesson, link: str) -> str:
    """A link to a puzzle that fits, which is the old one if that does. Empty if none is found."""
    desk, old = Desk(), read_link(link)
    if old and fits(desk, old.puzzle, lesson):
        return link
    found = next((puzzle for puzzle in sources(desk, lesson) if fits(desk, puzzle, lesson)), None)
    return write_link(Position(found)) if found else ""


def main(argv: list[str], path: Path = PUZZLES) -> None:
    parser = ArgumentParser(prog="build.py course", description=__doc__)
    parser.add_argument("techniques", nargs="*", metavar="TECHNIQUE", help="default: all")
    options, course = parser.parse_args(argv), lessons()
    if unknown := [name for name in options.techniques if name not in course]:
        parser.error(f"no lesson named {unknown[0]} has a puzzle")
    links = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    for name in options.techniques or course:
        old = links.get(name, "")
        links[name] = link = remake(course[name], old)
        print(f"{name}: {'none found' if not link else 'kept' if link == old else 'new'}", flush=True)
        ordered = {each: links[each] for each in course if links.get(each)}
        path.write_text(json.dumps(ordered, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
