"""A step's picture shows the candidates that its reason rests on, and spares the board the others."""

import pytest

import ninefold
from ninefold.basics.bits import cells_of
from ninefold.basics.digits import digits_of
from ninefold.logic.candidates import Candidates
from ninefold.logic.step import CellFact, HouseFact, RuleFact
from ninefold.logic.techniques.sums.rungs import CAGE_RUNGS
from ninefold.rules import kinds
from ninefold.rules.cage import Cage
from tests.engine.rules.test_words import first_step
from tests.support import corpus, grids
from tests.support.engine import is_proved
from tests.support.grids import rule
from tests.support.lessons import example_of


def steps_from_clues(puzzle):
    """Each with the candidates that it starts from. Chains show theirs link by link."""
    candidates = Candidates(ninefold.Position(puzzle), unique=True)
    for step in ninefold.explain(puzzle).steps:
        if not step.chain and (step.tallies or any(isinstance(fact, RuleFact) for fact in step.because)):
            yield candidates.copy(), step
        candidates.apply(step)


def as_pictured(candidates, step):
    """What a reader without marks can tell: any digit may be in a cell, unless the picture says otherwise."""
    layout, picture, seen = candidates.layout, step.picture, candidates.copy()
    whole = {*picture.pencilled, *(fact.cell for fact in step.because if isinstance(fact, CellFact))}
    on_clues = {c for fact in step.because if isinstance(fact, RuleFact) for c in layout.clues[fact].cells}
    blocked = {(cell, candidates.digits[source]) for source, cell in picture.sights}
    for fact in step.because:
        if isinstance(fact, HouseFact) and fact.digit:
            blocked |= {(cell, fact.digit) for cell in fact.house}
    # A digit that a sum or a clue points with has a disc in each of its places.
    own = {cell for cell, _ in picture.on}
    pointing = {d for _, d in picture.on} & {d for cell, d in step.eliminate if cell not in own}
    for cell in set(cells_of(candidates.open)) - whole:
        beside = {candidates.digits[peer] for peer in layout.peers[cell] if peer in on_clues}
        for digit in set(digits_of(layout.all_digits)) - beside - pointing:
            if (cell, digit) not in blocked:
                seen.masks[cell] |= 1 << digit - 1
                seen.spots[digit] |= 1 << cell
    return seen


def check_pictures(puzzle):
    steps = [*steps_from_clues(puzzle)]
    assert steps
    for candidates, step in steps:
        assert is_proved(as_pictured(candidates, step), step), step.text
        assert step.picture.pencilled or "candidates" not in step.why, step.text
        assert not any(candidates.digits[cell] for cell in step.picture.pencilled)


@pytest.mark.parametrize("kind", [name for name, kind in kinds().items() if kind.rating])
def test_a_step_from_any_kind_of_clue_follows_from_what_its_picture_shows(kind):
    check_pictures(example_of(kind))


@pytest.mark.parametrize(
    "variant", ["killer", "killer-x", "thermo", "arrow", "kropki", "whispers", "sandwich"]
)
def test_so_does_each_step_of_a_harder_puzzle(variant):
    for puzzle in (corpus.stock(variant, 6, ["hard"])[0], corpus.stock(variant, 9, ["hard"])[0]):
        check_pictures(puzzle)


def test_an_arrow_shows_its_shaft_as_well_as_its_circle():
    [step] = ninefold.hint(corpus.stock("arrow", 9, ["medium"])[0]).steps
    assert step.why.endswith("r2c7 + r3c8, in that order, can only be 1+2 or 1+3.")
    assert step.to_json()["picture"]["pencilled"] == [15, 23, 25]


@pytest.mark.parametrize(
    ("clue", "held", "pencilled"),
    [
        (rule("thermometer", 0, 1, 2), {}, ()),
        (rule("thermometer", 0, 1, 2), {0: 6}, ()),
        (rule("thermometer", 0, 1, 2), {0: "3456", 1: "2345678", 2: "56789"}, (0,)),
        (rule("white-dot", 0, 1), {0: 4}, ()),
        (rule("even", 0, 40), {0: "123"}, (0,)),
        (rule("whisper", 0, 1, 2, gap=5), dict.fromkeys((0, 1, 2), "12346789"), ()),
    ],
)
def test_a_clue_shows_no_candidates_that_its_reason_does_without(clue, held, pencilled):
    assert first_step(clue, held).picture.pencilled == pencilled


@pytest.mark.parametrize(
    ("total", "entries", "removed", "pencilled"),
    [(17, {}, [], ()), (14, {8: 9}, [], ()), (14, {}, [(0, 9), (1, 9)], (0, 1))],
)
def test_a_cage_shows_candidates_only_where_no_placed_digit_explains_them(total, entries, removed, pencilled):
    puzzle = grids.empty(cages=(Cage(total, (0, 1)),))
    position = ninefold.Position(puzzle, tuple(entries.get(cell, 0) for cell in range(81)), removed)
    rungs = [rung for rung in CAGE_RUNGS if rung.hints and "cage-combination" in rung.names]
    step = next(step for rung in rungs for step in rung.find(Candidates(position)) if step)
    assert step.picture.pencilled == pencilled
