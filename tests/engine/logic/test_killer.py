"""The Killer techniques: what each says on a small example, and that all they find is proved."""

import random
import re
from dataclasses import replace

import pytest

from ninefold.basics.work import finish
from ninefold.logic.candidates import Candidates
from ninefold.logic.ladder import HINT_RUNGS, RATING_RUNGS, next_step
from ninefold.logic.paths import hint
from ninefold.logic.rating.levels import walk
from ninefold.logic.techniques.sums.derived import sums_in
from ninefold.logic.techniques.sums.rungs import CAGE_RUNGS
from ninefold.logic.telling import tell
from ninefold.model.puzzle import Position, Puzzle
from ninefold.rules import Cage
from tests.support import corpus, oracle
from tests.support.engine import is_proved

NAMES = {name for rung in CAGE_RUNGS for name in rung.names}
WITHOUT_CHAINS = [rung for rung in HINT_RUNGS if rung.rating <= 6.1]


def cell(name, size=9):
    row, column = map(int, name[1:].split("c"))
    return (row - 1) * size + column - 1


def board(*cages, filled="", removed="", size=9):
    """Cages are written "15: r1c1 r1c2"; filled and removed as "r1c1=5 r2c2=37"."""

    def pairs(text):
        parts = (each.split("=") for each in text.split())
        return [(cell(name, size), int(digit)) for name, digits in parts for digit in digits]

    made = tuple(
        Cage(int(total) if total else None, tuple(cell(name, size) for name in names.split()))
        for total, names in (cage.split(":") for cage in cages)
    )
    givens = tuple(dict(pairs(filled)).get(index, 0) for index in range(size**2))
    return Candidates(Position(Puzzle(size, givens, cages=made), removed=tuple(pairs(removed))))


def found(candidates, name):
    rungs = [rung for rung in CAGE_RUNGS if name in rung.names and rung.hints]
    return [tell(candidates.voice, step) for rung in rungs for step in rung.find(candidates) if step]


ROW = ("10: r1c1 r1c2", "15: r1c3 r1c4 r1c5")
EXAMPLES = [
    (
        "cage-last-cell",
        board("15: r1c1 r1c2 r2c1", filled="r1c1=2 r1c2=6"),
        "r2c1 is 7. The 15 cage at r1c1 already has 2 and 6, which leaves 15 - 2 - 6 = 7.",
    ),
    (
        "cage-last-cell",
        board("12: r1c1", size=12),
        "r1c1 is C (12). It is a cage by itself, with a total of 12.",
    ),
    (
        "cage-combination",
        board("17: r1c1 r2c2", filled="r1c9=9"),
        "The 17 cage at r1c1 can only be 8+9. Of those digits, r1c1 can only take the 8.",
    ),
    (
        "cage-combination",
        board("14: r1c1 r1c2", filled="r1c9=9"),
        "The 14 cage at r1c1 holds 6 and 8. Two different digits can only make 14 as 5+9 or 6+8. "
        "But both cells see a 9, which leaves 6+8.",
    ),
    ("cage-combination", board("30: r1c1 r1c2", size=16), "holds E (14) and G (16). Two different digits"),
    (
        "cage-combination",
        board("19: r1c1 r1c2 r1c3"),
        "cannot hold a 1. It adds up to 19. "
        "Any two of the cells make at most 8+9 = 17, so the last is at least 2.",
    ),
    (
        "cage-pointing",
        board("8: r1c3 r1c4 r1c5"),
        "The rest of row 1 cannot hold a 1. The 8 cage at r1c3 can only be 1+2+5 or 1+3+4. "
        "Each has a 1, and all three cells are in row 1.",
    ),
    (
        "cage-claiming",
        board("10: r1c1 r1c2", removed=" ".join(f"r1c{column}=3" for column in range(3, 10))),
        "Row 1 can only have its 3 inside the cage. That leaves 3+7.",
    ),
    (
        "cage-claiming",
        board(": r1c3 r1c4 r2c4", removed=" ".join(f"r1c{column}=3" for column in (1, 2, 5, 6, 7, 8, 9))),
        "r2c4 cannot be 3. In row 1, every place for a 3 is inside the cage at r1c3",
    ),
    (
        "cage-clash",
        board("6: r1c1 r1c2", "5: r1c5 r1c6"),
        "But the 5 cage at r1c5, also in row 1, needs 1+4 or 2+3, and 2+4 would take a digit from each. "
        "That leaves 1+5.",
    ),
    (
        "cage-clash",
        board(*ROW, "15: r1c6 r1c7", "6: r2c7 r2c8"),
        "The cages of row 1 give that group 5.",
    ),
    (
        "killer-pair",
        board(*ROW, "6: r1c6 r1c7", "15: r2c7 r2c8"),
        "The group r1c8 and r1c9 (5+9 or 6+8) needs 8 or 9 in box 3, and so does the 15 cage at r2c7",
    ),
    (
        "killer-pair",
        board("14: r1c1 r1c2", "15: r1c5 r1c6"),
        "needs 8 or 9 in row 1, and so does the 15 cage at r1c5 (6+9 or 7+8). Between them they use up both.",
    ),
    (
        "rule-of-45",
        board(*ROW, "16: r1c6 r1c7 r1c8"),
        "r1c9 is 4. Row 1 adds up to 45. The cages of 10, 15 and 16 make 41. That leaves 4 for r1c9.",
    ),
    (
        "rule-of-45",
        board(*ROW, "27: r1c6 r1c7 r1c8 r1c9 r2c9"),
        "The cages of 10, 15 and 27 make 52. The extra 7 is in r2c9, which sticks out.",
    ),
    (
        "rule-of-45",
        board(*ROW, "20: r1c6 r1c7 r2c7", filled="r2c7=7 r1c8=5"),
        "The cages of 10, 15 and 20, plus the 5 inside and less the 7 outside, make 43.",
    ),
    ("rule-of-45", board(*ROW, "16: r1c6 r1c7"), "That leaves 4 for r1c8 and r1c9. With no repeats"),
    (
        "rule-of-45",
        board(
            "20: r1c1 r1c2 r1c3 r1c4 r2c4",
            "30: r1c5 r1c6 r1c7 r1c8 r1c9 r2c5 r3c9",
            removed="r2c4=3456789 r2c5=2456789 r3c9=3456789",
        ),
        "they can only be 1+3+1 or 2+1+2. Each has a 1 somewhere in sight of",
    ),
    (
        "innie-outie-difference",
        board(*ROW, "27: r1c6 r1c7 r1c8 r2c8"),
        "r2c8 is 7 more than r1c9. But r2c8 is at most 9, and r1c9 is at least 1.",
    ),
    (
        "split-cage",
        board(*ROW, "9: r1c6 r1c7", "15: r1c8 r1c9 r2c9 r3c9", "35: r4c9 r5c9 r6c9 r7c9 r8c9"),
        "Setting the cages of row 1 against those of column 9 shows that r1c9 and r9c9 add up to 6.",
    ),
]


@pytest.mark.parametrize(("name", "candidates", "words"), EXAMPLES)
def test_each_technique_shows_its_arithmetic(name, candidates, words):
    steps = [step for step in found(candidates, name) if words in step.text.replace("\u2212", "-")]
    assert steps, [step.text for step in found(candidates, name)]
    assert is_proved(candidates, steps[0])
    assert not is_proved(candidates, steps[0]._replace(because=steps[0].because[:-1], tallies=()))


def test_every_technique_has_an_example():
    assert {name for name, _, _ in EXAMPLES} == NAMES


def test_a_grid_without_cages_has_no_killer_step():
    candidates = Candidates(Position(oracle.sample("classic", 6)))
    assert not [step for rung in CAGE_RUNGS for step in rung.find(candidates) if step]


def test_a_cage_that_cannot_reach_its_sum_gives_no_step():
    candidates = board("17: r1c1 r1c2", "5: r5c5 r5c6", filled="r1c9=9 r5c5=7")
    assert not [step for name in sorted(NAMES) for step in found(candidates, name)]


def irregular(variant, size, seed):
    """A Killer over a grid of any variant, with a few uncaged cells, sumless cages and corner joins."""
    puzzle, chance = oracle.sample(variant, size, 0), random.Random(seed)
    grid = [oracle.SYMBOLS.index(symbol) for symbol in oracle.solutions(puzzle, 1)[0]]
    free, cages = list(range(size * size)), []
    while free:
        cells = [free.pop(0)]
        for _ in range(chance.randint(1, 3)):
            row, column = divmod(cells[-1], size)
            near = [
                other
                for other in free
                if max(abs(other // size - row), abs(other % size - column)) == 1
                and grid[other] not in [grid[each] for each in cells]
            ]
            sides = [other for other in near if other // size == row or other % size == column]
            for other in chance.sample(near + 6 * sides, min(1, len(near))):
                cells.append(other)
                free.remove(other)
        if chance.random() > 0.04:
            cages.append(
                Cage(sum(grid[each] for each in cells) if chance.random() > 0.06 else None, tuple(cells))
            )
    givens = tuple(digit if chance.random() < 0.08 else 0 for digit in grid)
    return replace(puzzle, givens=givens, cages=tuple(cages)), grid


def check_arithmetic(text):
    for working, result in re.findall(r"(?<![c\d+])(\d+(?: ?[-+*] ?\d+)+) = (\d+)", text):
        total, *rest = re.findall(r"\d+|[-+*]", working)
        value = int(total)
        for sign, number in zip(rest[::2], map(int, rest[1::2]), strict=True):
            value = {"+": value + number, "-": value - number, "*": value * number}[sign]
        assert value == int(result), text


@pytest.mark.parametrize(
    ("variant", "size", "seed"),
    [("classic", 4, 0), ("classic", 6, 1), ("x", 6, 2), ("jigsaw", 7, 3), ("classic", 9, 4), ("x", 9, 5)],
)
def test_all_that_the_techniques_find_is_true_proved_and_adds_up(variant, size, seed):
    puzzle, grid = irregular(variant, size, seed)
    candidates, checked, turn = Candidates(Position(puzzle)), {}, 0
    while candidates.open and (step := finish(next_step(candidates, WITHOUT_CHAINS))):
        for rung in CAGE_RUNGS if turn % 12 == 0 else ():
            for count, each in enumerate(filter(None, rung.find(candidates))):
                assert each.rating == rung.rating and each.technique in rung.names
                assert bool(each.look) == bool(each.text) >= rung.hints
                assert all(grid[where] == digit for where, digit in each.place)
                assert all(grid[where] != digit for where, digit in each.eliminate)
                check_arithmetic(each.text.replace("\u2212", "-").replace("\u00d7", "*"))
                assert count > 1 or is_proved(candidates, each), each.text
                # Adding up several houses is just what a SAT solver is slow at.
                if len(each.because) <= 5:
                    checked.setdefault(each.technique, (candidates.copy(), each))
        candidates.apply(step)
        turn += 1
    assert len(checked) >= 3
    assert all(oracle.proves(*each) for each in checked.values())


@pytest.mark.parametrize(("size", "level"), [(6, "expert"), (9, "hard"), (9, "expert")])
def test_hints_can_do_whatever_the_rating_does_and_no_less_simply(size, level):
    candidates = Candidates(Position(corpus.stock("killer", size, [level])[0]), unique=True)
    for before, step in finish(walk(candidates, RATING_RUNGS)):
        if step.technique in NAMES:
            rungs = [rung for rung in CAGE_RUNGS if rung.hints and rung.rating == step.rating]
            assert finish(next_step(before, [rung for rung in rungs if step.technique in rung.names]))


def test_a_sum_is_worked_out_from_the_side_with_less_to_add():
    shortened = 0
    for puzzle in corpus.stock("killer", 9, ["expert"]):
        candidates = Candidates(Position(puzzle))
        sums, cages = sums_in(candidates.layout, candidates.digits), len(puzzle.cages)
        for known in sums.areas(2):
            best = sums.shortest(known)
            assert {best.plus, best.minus} == {known.plus, known.minus}
            assert best.total == (known.total if best.plus == known.plus else -known.total)
            assert len(best.facts) <= (9 + cages + len(best.area.crossing)) / 2 + 1
            shortened += len(best.facts) < len(known.facts)
    assert shortened


def test_a_wrong_digit_does_not_let_two_workings_of_a_sum_be_mixed_up():
    for puzzle in corpus.stock("killer", 6, ["medium"]):
        candidates = Candidates(Position(puzzle))
        for where in puzzle.cages[0].cells:
            candidates.place(where, candidates.masks[where].bit_length())
        sums = sums_in(candidates.layout, candidates.digits)
        assert all(abs(sums.shortest(known).total) == abs(known.total) for known in sums.derived())


def test_a_beginner_is_shown_the_cage_and_the_digit_that_strikes_a_combination():
    candidates = board("14: r1c1 r1c2", filled="r1c9=9")
    candidates.voice = candidates.voice._replace(plain=True)
    [step] = found(candidates, "cage-combination")
    assert step.conclusion == "This cage holds 6 and 8." and not re.search(r"r\dc", step.text + step.look)
    assert [tuple(way) for way in step.combinations[0].ways] == [((5, 9), "9 has no place"), ((6, 8), "")]
    assert step.picture.sights == ((8, 0), (8, 1))


def test_a_hint_goes_straight_to_an_innie():
    puzzle = board(*ROW, "16: r1c6 r1c7 r1c8", "3: r5c1 r6c1", "17: r9c1 r9c2").puzzle
    assert [
        (step.technique, step.place)
        for step in finish(hint(Candidates(Position(puzzle)), Position(puzzle).centre_marks))
    ] == [("rule-of-45", ((8, 4),))]


@corpus.needs_shared
def test_everyday_killers_need_no_chains():
    for puzzle in corpus.puzzles("killer-everyday.jsonl")[::3]:
        candidates = Candidates(Position(puzzle))
        while candidates.open:
            step = finish(next_step(candidates, WITHOUT_CHAINS))
            assert step and is_proved(candidates, step)
            candidates.apply(step)
