"""The generator, checked by a solver that shares no code with it."""

from itertools import combinations

import pytest

import ninefold
from ninefold.basics.bits import set_of
from ninefold.basics.digits import write_digits
from ninefold.basics.inputs import InputError
from ninefold.basics.work import finish
from ninefold.generator import VARIANTS, making
from ninefold.generator.chance import Chance
from ninefold.generator.head_starts import HEAD_STARTS
from ninefold.generator.kinds import levels_of, sizes_of
from ninefold.generator.setters.designs import DESIGNS
from ninefold.generator.symmetry import disguise
from ninefold.logic.rating.levels import LEVELS
from ninefold.model.puzzle import Puzzle
from tests.support import oracle
from tests.support.engine import DESK, find_solutions, rate

PLAIN = [variant for variant in VARIANTS if variant not in DESIGNS]
"""Those with rules have tests of their own."""
EVERY_GRID = [(variant, size) for variant in PLAIN for size in sizes_of(variant)]
KINDS = [
    *((variant, size, "easy") for variant, size in EVERY_GRID if size < 16 or "killer" not in variant),
    *((variant, 9, level) for variant in PLAIN for level in ("medium", "hard")),
    *(("classic", 9, level) for level in ("expert", "master", "extreme")),
    ("classic", 16, "hard"),
    ("x", 4, "medium"),
    ("x", 12, "expert"),
    ("killer", 6, "expert"),
    ("killer", 12, "medium"),
    ("jigsaw", 7, "master"),
]


def make(variant="classic", size=9, level=None, seed=1, **options):
    return ninefold.generate(variant=variant, size=size, level=level, seed=seed, **options)


def sides(size, cells):
    """The pairs of cells that touch."""
    return [(a, b) for a, b in combinations(sorted(cells), 2) if b - a == size or (b - a == 1 and b % size)]


def is_one_piece(size, cells):
    reached = {min(cells)}
    for _ in cells:
        reached |= {cell for pair in sides(size, cells) if reached & set(pair) for cell in pair}
    return reached == set(cells)


def is_symmetric(puzzle):
    given = [bool(digit) for digit in puzzle.givens]
    return given == given[::-1]


@pytest.mark.parametrize(("variant", "size", "level"), KINDS)
def test_a_puzzle_is_proper_and_of_the_kind_asked_for(variant, size, level):
    puzzle = make(variant, size, level)
    assert puzzle.size == size
    assert puzzle.diagonals == (variant in ("x", "killer-x"))
    assert bool(puzzle.cages) == ("killer" in variant)
    assert bool(puzzle.regions) == (variant == "jigsaw")
    assert finish(rate(puzzle)).level == level
    assert len(oracle.solutions(puzzle)) == 1


def test_classic_clues_are_symmetric_unless_that_is_turned_off():
    for size, level in (4, "easy"), (6, "medium"), (9, "easy"), (9, "expert"), (12, "medium"):
        assert is_symmetric(make("classic", size, level))
    assert not is_symmetric(make(level="hard", symmetric=False))


def test_a_seed_gives_the_same_puzzle_whatever_was_made_before():
    for kind in ("killer", 8, "medium"), ("classic", 12, "hard"):
        first = make(*kind, seed=3)
        make(*kind, seed=4)
        assert make(*kind, seed=3) == first


def test_seeds_give_different_puzzles():
    assert len({make(seed=seed) for seed in (*range(-5, 15), 2**70 + 99)}) == 21


@pytest.mark.parametrize(
    ("variant", "size", "level", "givens", "sums"),
    [
        (
            "classic",
            9,
            "easy",
            "..8..1..6.1..42.3.369578....56..4....3.....5....3..46....785324.7.49..8.8..2..7..",
            [],
        ),
        (
            "classic",
            9,
            "hard",
            "..8..1..6....4....3.95......5.8....3.341.725.1....9.6......53.4....9....8..2..7..",
            [],
        ),
        ("x", 6, "medium", "...2...6.......3....1.......3...4...", []),
        ("jigsaw", 7, "medium", "......7.....7.....5...12.74...5.....6.....3......", []),
        (
            "killer",
            6,
            "medium",
            "....................................",
            [8, 13, 5, 11, 9, 5, 5, 7, 6, 6, 5, 10, 8, 7, 13, 8],
        ),
    ],
)
def test_a_seed_gives_the_same_puzzle_on_every_python(variant, size, level, givens, sums):
    """This also runs inside Pyodide. The values may be renewed when the generator or the ladder changes."""
    puzzle = make(variant, size, level, seed=7)
    assert write_digits(puzzle.givens) == givens
    assert [cage.sum for cage in puzzle.cages] == sums


@pytest.mark.parametrize("seed", range(4))
def test_killers_have_connected_cages_of_two_to_five_cells_and_no_givens(seed):
    puzzle = make("killer", 9, "medium", seed, symmetric=seed > 0)
    assert not any(puzzle.givens)
    assert sorted(cell for cage in puzzle.cages for cell in cage.cells) == list(range(81))
    assert all(2 <= len(cage.cells) <= 5 and is_one_piece(9, cage.cells) for cage in puzzle.cages)
    shapes = {frozenset(cage.cells) for cage in puzzle.cages}
    assert (shapes == {frozenset(80 - cell for cell in shape) for shape in shapes}) == (seed > 0)


@pytest.mark.parametrize("size", sizes_of("jigsaw"))
def test_jigsaw_regions_are_compact_and_irregular(size):
    regions = make("jigsaw", size, seed=2).regions
    rectangles = 0
    for region in set(regions):
        cells = [cell for cell in range(size**2) if regions[cell] == region]
        height, width = len({cell // size for cell in cells}), len({cell % size for cell in cells})
        assert is_one_piece(size, cells)
        assert min(height, width) > 1
        assert 4 * size - 2 * len(sides(size, cells)) <= 6 * size**0.5
        rectangles += height * width == size
    assert rectangles <= size // 2


@pytest.mark.parametrize(
    ("variant", "technique"),
    [
        *(("classic", name) for name in ("full-house", "naked-single", "pointing", "xy-wing", "aic")),
        *(("classic", name) for name in ("naked-triple", "hidden-quad", "jellyfish", "finned-swordfish")),
        *(("classic", name) for name in ("tridagon", *HEAD_STARTS)),
        ("classic", "3d-medusa"),
        ("x", "simple-colouring"),
        ("x", "swordfish"),
        ("jigsaw", "skyscraper"),
        ("killer", "rule-of-45"),
    ],
)
def test_a_puzzle_made_for_a_technique_needs_it(variant, technique):
    puzzle = make(variant, technique=technique)
    assert technique in {step.technique for step in ninefold.explain(puzzle).steps}
    assert len(oracle.solutions(puzzle)) == 1


def test_a_technique_can_be_asked_for_at_a_harder_level():
    puzzle = make(level="expert", technique="naked-pair")
    assert ninefold.rate(puzzle).level == "expert"
    assert "naked-pair" in {step.technique for step in ninefold.explain(puzzle).steps}


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        (
            {"size": 4, "level": "hard"},
            "4x4 classic puzzle that is hard cannot exist. The nearest level is easy",
        ),
        ({"variant": "x", "size": 4, "level": "extreme"}, "cannot exist. The nearest level is medium"),
        ({"size": 4, "technique": "x-wing"}, "that needs x-wing cannot exist"),
        ({"variant": "jigsaw", "size": 4, "level": "master"}, "We cannot make .* nearest level is medium"),
        ({"size": 6, "technique": "jellyfish"}, "The nearest size is 8"),
        ({"technique": "rule-of-45"}, "it needs cages"),
        ({"technique": "x-wing", "level": "easy"}, "The nearest level is hard"),
        ({"variant": "killer", "technique": "nested-chain"}, "We cannot make .* 9x9 classic"),
        ({"size": 5}, "sizes are 4, 6, 8, 9, 12 and 16"),
        ({"variant": "thermo", "size": 12}, "We make no thermo puzzle of size 12: sizes are 6, 8 and 9"),
        ({"variant": "arrow", "level": "master"}, "We cannot make .* nearest level is expert"),
        ({"variant": "sandwich", "level": "expert"}, "We cannot make .* nearest level is hard"),
        ({"technique": "thermometer"}, "No 9x9 classic puzzle can need thermometer. Try thermo"),
        ({"variant": "anti-knight", "technique": "clue-clash"}, "Try thermo, arrow, kropki, whispers or"),
        ({"variant": "thermo", "technique": "renban"}, "We cannot make a puzzle with renban lines"),
        ({"variant": "samurai"}, 'no variant "samurai"'),
        ({"level": "evil"}, 'no level "evil"'),
        ({"technique": "guess"}, "no technique .guess"),
    ],
)
def test_what_cannot_be_made_is_refused_before_any_work(request_, message):
    with pytest.raises(InputError, match=message):
        next(making.make_puzzle(DESK, **request_))


def test_a_search_that_finds_nothing_ends_and_says_so(monkeypatch):
    monkeypatch.setattr(making, "GRADES", 5)
    with pytest.raises(InputError, match="We found no 6x6 classic puzzle that needs aligned-exclusion"):
        make(size=6, technique="aligned-exclusion")


@pytest.mark.parametrize("variant", ["classic", "x"])
def test_the_levels_said_not_to_exist_on_4x4_do_not(variant):
    """More clues never hide a single, so it is enough to rate every minimal puzzle, up to relabelling."""
    diagonals = variant == "x"
    grids = finish(find_solutions(Puzzle(4, (0,) * 16, diagonals=diagonals), limit=1000))
    hardest = 0
    for grid in (grid for grid in grids if grid[:4] == (1, 2, 3, 4)):
        rivals = {set_of(cell for cell in range(16) if other[cell] != grid[cell]) for other in grids} - {0}
        for clues in minimal_clue_sets(sorted(rivals, key=int.bit_count)):
            givens = tuple(digit * (clues >> cell & 1) for cell, digit in enumerate(grid))
            hardest = max(hardest, finish(rate(Puzzle(4, givens, diagonals=diagonals))).rating)
    least, greatest = LEVELS[levels_of(variant, 4)[-1]]
    assert least <= hardest <= greatest


def minimal_clue_sets(rivals):
    """The least cell sets that touch every place where a rival grid differs."""
    sets = {0}
    for rival in rivals:
        kept = {clues for clues in sets if clues & rival}
        grown = {clues | 1 << cell for clues in sets - kept for cell in range(16) if rival >> cell & 1}
        sets = kept | {clues for clues in grown if not any(old & clues == old for old in kept)}
    return sets


@pytest.mark.parametrize(
    ("variant", "size"),
    [("classic", 6), ("classic", 9), ("classic", 12), ("x", 8), ("killer-x", 6), ("jigsaw", 7)],
)
def test_a_disguised_puzzle_is_new_but_as_proper_and_as_hard(variant, size):
    puzzle = make(variant, size, "medium")
    guises = {disguise(puzzle, Chance(seed)) for seed in range(6)}
    assert len(guises) > 2
    for guise in guises:
        assert is_symmetric(guise) == is_symmetric(puzzle)
        assert finish(rate(guise)).level == "medium"
        assert len(oracle.solutions(guise)) == 1
