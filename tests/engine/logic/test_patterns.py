"""The singles and named patterns: sound on every variant, and each found where it should be."""

import json
from dataclasses import replace
from itertools import islice

import pytest

from ninefold.basics.digits import digits_of, mask_of
from ninefold.basics.work import finish
from ninefold.formats.link import read_link
from ninefold.logic.candidates import Candidates
from ninefold.logic.ladder import LADDER, next_step
from ninefold.logic.techniques.patterns import tridagon
from ninefold.logic.telling import tell
from ninefold.model.puzzle import Position, Puzzle
from ninefold.rules import Cage
from tests.support import corpus, oracle
from tests.support.engine import is_proved

POSITIONS = json.loads((corpus.ROOT / "static/features/learn/positions.json").read_text())


def is_pattern(rung):
    return ".patterns." in getattr(rung.find, "func", rung.find).__module__


RUNGS = [rung for rung in LADDER if is_pattern(rung)]
NAMES = list(dict.fromkeys(name for rung in RUNGS for name in rung.names))


def steps_of(rung, candidates, most=None):
    return list(islice(filter(None, rung.find(candidates)), most))


def named(candidates, name):
    rungs = [rung for rung in RUNGS if name in rung.names and rung.hints]
    return [step for rung in rungs for step in steps_of(rung, candidates) if step.technique == name]


def drawn(cells, unique=True, **rules):
    """An empty 9x9 in which some cells, such as "r1c2", have only the given candidates."""
    removed = [
        (at(name), digit) for name, kept in cells.items() for digit in range(1, 10) if str(digit) not in kept
    ]
    return Candidates(Position(Puzzle(9, (0,) * 81, **rules), removed=tuple(removed)), unique)


def at(name):
    return int(name[1]) * 9 + int(name[3]) - 10


def struck(step):
    return " ".join(f"r{cell // 9 + 1}c{cell % 9 + 1}-{digit}" for cell, digit in sorted(step.eliminate))


def stuck_positions(puzzle, solution):
    """Where singles run out. Each time, a digit of the solution is filled in to go on."""
    candidates, singles = Candidates(Position(puzzle), unique=True), [r for r in RUNGS[:7] if r.hints]
    while candidates.open:
        if step := finish(next_step(candidates, singles)):
            candidates.apply(step)
        else:
            yield candidates.copy()
            cell = max(range(len(solution)), key=lambda cell: candidates.masks[cell].bit_count())
            candidates.place(cell, solution[cell])


@pytest.mark.parametrize("name", NAMES)
def test_each_technique_is_found_and_proved(name):
    candidates = Candidates(read_link(POSITIONS[name][0]), unique=True)
    step = named(candidates, name)[0]
    assert is_proved(candidates, step)
    assert step.look and step.picture.to_json()
    for cell, _ in step.place + step.eliminate:
        assert candidates.layout.cell_names[cell] in tell(candidates.voice, step).text
    if not step.assumes_unique:
        for fact in step.because:
            fewer = tuple(other for other in step.because if other != fact)
            assert not is_proved(candidates, step._replace(because=fewer))


@pytest.mark.parametrize("name", NAMES)
def test_the_sat_solver_agrees_on_each_technique(name):
    candidates = Candidates(read_link(POSITIONS[name][0]), unique=True)
    assert oracle.proves(candidates, named(candidates, name)[0])


@pytest.mark.parametrize(
    ("variant", "size"),
    [("classic", 9), ("classic", 12), ("x", 9), ("x", 6), ("jigsaw", 9), ("killer", 6), ("killer-x", 8)],
)
def test_every_rung_is_sound_on_every_variant(variant, size):
    checked = {}
    for seed in range(3 if size > 7 else 10):
        puzzle = oracle.sample(variant, size, seed)
        solution = [oracle.SYMBOLS.index(symbol) for symbol in oracle.solutions(puzzle)[0]]
        for candidates in list(stuck_positions(puzzle, solution))[-3:]:
            before = candidates.masks[:]
            for rung in RUNGS:
                steps = steps_of(rung, candidates, 6)
                assert [step.rating for step in steps] == sorted(step.rating for step in steps)
                for step in steps:
                    assert step.technique in rung.names and step.rating >= rung.rating
                    assert is_proved(candidates, step), step.text
                    assert all(solution[cell] != digit for cell, digit in step.eliminate), step.text
                    assert all(solution[cell] == digit for cell, digit in step.place), step.text
                    checked.setdefault(step.technique, (candidates, step))
            assert candidates.masks == before
    assert len(checked) >= 8
    assert all(oracle.proves(*each) for each in checked.values())


RECTANGLE = {"r1c1": "12", "r1c2": "12", "r4c1": "12", "r4c2": "123"}


def test_a_unique_rectangle_needs_a_proper_puzzle():
    assert [struck(step) for step in named(drawn(RECTANGLE), "unique-rectangle")] == ["r4c2-1 r4c2-2"]
    assert not named(drawn(RECTANGLE, unique=False), "unique-rectangle")


@pytest.mark.parametrize(
    ("rules", "deadly"),
    [
        ({"diagonals": True}, False),
        ({"cages": (Cage(10, (0, 9)),)}, False),
        ({"cages": (Cage(None, (0, 9)),)}, False),
        ({"cages": (Cage(12, (0, 1, 2)),)}, True),
        ({"regions": tuple(cell % 9 for cell in range(81))}, True),
        ({"regions": tuple((cell // 9 + cell) % 9 for cell in range(81))}, False),
    ],
)
def test_a_rectangle_is_deadly_only_if_the_swap_keeps_every_rule(rules, deadly):
    assert bool(named(drawn(RECTANGLE, **rules), "unique-rectangle")) == deadly


def test_a_rectangle_in_four_boxes_is_not_deadly():
    assert not named(drawn({"r1c1": "12", "r1c4": "12", "r4c1": "12", "r4c4": "123"}), "unique-rectangle")


@pytest.mark.parametrize(
    ("cells", "rating", "lost"),
    [
        ({"r4c1": "123", "r4c2": "123"}, 4.5, "r4c9-3"),
        ({"r1c2": "123", "r4c1": "123", "r4c2": "12"}, 4.5, "r2c1-3"),
        ({"r4c1": "123", "r4c2": "124", "r4c5": "34"}, 4.6, "r4c9-4"),
        ({"r4c1": "123", "r4c2": "124", "r4c5": "35", "r4c6": "45"}, 4.7, "r4c9-5"),
        ({"r4c2": "124", "r4c1": "123"} | {f"r4c{c}": "23456789" for c in range(3, 10)}, 4.5, "r4c1-2"),
        ({"r4c2": "124", "r4c1": "123"} | {f"r4c{c}": "3456789" for c in range(3, 9)}, 4.6, "r4c9-7"),
    ],
    ids=["type 2", "type 5", "type 3 pair", "type 3 triple", "type 4", "type 3 hidden pair"],
)
def test_the_types_of_unique_rectangle(cells, rating, lost):
    candidates = drawn(RECTANGLE | cells)
    step = next(step for step in named(candidates, "unique-rectangle") if lost in struck(step))
    assert step.rating == rating
    assert is_proved(candidates, step)


def test_subsets_work_inside_a_cage():
    candidates = drawn(
        {"r3c3": "12", "r4c4": "12"}, cages=(Cage(None, (at("r3c3"), at("r4c4"), at("r5c5"))),)
    )
    [step] = named(candidates, "naked-pair")
    assert "r5c5-1 r5c5-2" in struck(step) and is_proved(candidates, step)


def test_a_direct_step_places_its_single():
    others = {f"r{r}c{c}": "23456789" for r in (2, 3) for c in range(1, 7) if (r, c) != (2, 4)}
    candidates = drawn(others)
    [step] = steps_of(next(rung for rung in RUNGS if rung.rating == 1.7), candidates)
    assert (step.place, step.eliminate) == (((at("r2c4"), 1),), ())
    assert is_proved(candidates, step)


FALLING = ["r1c1", "r2c2", "r3c3", "r1c4", "r2c5", "r3c6", "r4c1", "r5c2", "r6c3"]


def test_a_tridagon_needs_one_trio_to_slant_the_other_way():
    cells = dict.fromkeys(FALLING, "123")
    assert not named(drawn(cells | {"r4c4": "123", "r5c5": "123", "r6c6": "1234"}), "tridagon")
    candidates = drawn(cells | {"r4c6": "123", "r5c5": "123", "r6c4": "1234"})
    [step] = named(candidates, "tridagon")
    assert step.place == ((at("r6c4"), 4),) and is_proved(candidates, step)


@pytest.mark.parametrize(
    ("trio", "lost"),
    [(("123", "123", "12345"), "r6c4-1 r6c4-2 r6c4-3"), (("1234", "123", "1234"), "r4c4-4 r4c5-4 r5c4-4")],
)
def test_a_tridagon_with_two_guardians_eliminates(trio, lost):
    candidates = drawn(dict.fromkeys(FALLING, "123") | dict(zip(("r4c6", "r5c5", "r6c4"), trio, strict=True)))
    [found], [step] = tridagon.find_tridagons(candidates), named(candidates, "tridagon")
    assert (digits_of(found.mask), len(found.cells), len(found.guardians)) == ((1, 2, 3), 12, 2)
    assert struck(step).startswith(lost) and is_proved(candidates, step)


def test_no_pattern_fails_on_a_broken_position():
    """A player's wrong digit can leave a cell with no candidate, or a house with no place for a digit."""
    start = read_link(POSITIONS["wxyz-wing"][0])
    masks = Candidates(start).masks
    for cell in [cell for cell, mask in enumerate(masks) if mask][::9]:
        emptied = tuple((cell, digit) for digit in digits_of(masks[cell]))
        candidates = Candidates(replace(start, removed=start.removed + emptied), unique=True)
        for step in [step for rung in RUNGS for step in steps_of(rung, candidates, 3)]:
            assert all(mask_of([digit]) & candidates.masks[c] for c, digit in step.place + step.eliminate)
