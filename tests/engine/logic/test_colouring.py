"""Simple colouring and 3D Medusa: each kind of ending, and words and pictures that fit the board."""

import pytest

from ninefold.basics.work import finish
from ninefold.logic.ladder import HINT_RUNGS
from ninefold.logic.pruning import prune
from ninefold.logic.step import Step
from ninefold.logic.techniques.patterns.colouring import medusas, simple_colourings
from tests.engine.logic.test_patterns import at, drawn, struck, stuck_positions
from tests.support import oracle
from tests.support.engine import is_proved


def with_places(digit, *pairs, cells=None):
    """An empty grid in which the row or column of each pair of cells has no other place for a digit."""
    candidates = drawn(cells or {})
    for pair in pairs:
        ends = sum(1 << at(name) for name in pair.split())
        for cell in candidates.layout.groups_holding(ends)[-1].cells:
            if not ends >> cell & 1:
                candidates.eliminate(cell, digit)
    return candidates


def found(finder, candidates):
    return {struck(step): step for step in finder(candidates) if step}


def needs_every_fact(candidates, step):
    fewer = [tuple(other for other in step.because if other != fact) for fact in step.because]
    spare = any(is_proved(candidates, step._replace(because=each)) for each in fewer)
    return oracle.proves(candidates, step) and not spare


def test_a_cell_that_sees_both_colours_loses_the_digit_and_a_side_branch_is_left_out():
    way = "r1c1 r1c4", "r1c4 r4c4", "r4c4 r4c7", "r4c7 r7c7", "r7c7 r7c2"
    candidates = with_places(5, *way, "r7c2 r5c2")
    step = found(simple_colourings, candidates)["r8c1-5 r9c1-5"]
    assert (len(step.picture.arrows), len(step.because)) == (5, 3)
    assert (at("r5c2"), 5) not in step.picture.on + step.picture.off
    assert needs_every_fact(candidates, step)
    assert not found(medusas, candidates)


def test_a_colour_that_clashes_goes_on_the_way_and_then_throughout():
    ring = "r1c1 r1c5", "r1c5 r5c5", "r5c5 r5c2", "r5c2 r2c2"
    candidates = with_places(5, *ring, "r1c1 r8c1", "r8c1 r8c8")
    steps = found(simple_colourings, candidates)
    near, whole = steps["r1c1-5 r2c2-5 r5c5-5"], steps["r1c1-5 r2c2-5 r5c5-5 r8c8-5"]
    assert "two 5s in box 1" in near.text
    assert needs_every_fact(candidates, near) and needs_every_fact(candidates, whole)


def test_a_medusa_changes_digit_in_a_cell():
    candidates = with_places(5, "r1c1 r1c5", "r1c5 r5c5", "r5c5 r5c8", cells={"r1c1": "15", "r5c8": "15"})
    step = found(medusas, candidates)["r1c8-1 r5c1-1"]
    assert len(step.because) == 3 and needs_every_fact(candidates, step)


def test_a_colour_that_would_empty_a_cell_is_false():
    cells = {"r1c1": "35", "r5c5": "25", "r5c1": "23"}
    candidates = with_places(5, "r1c1 r1c5", "r1c5 r5c5", cells=cells)
    step = found(medusas, candidates)["r1c1-3 r1c5-5 r5c5-2"]
    assert "no digit for r5c1" in step.text and needs_every_fact(candidates, step)


@pytest.mark.parametrize(
    ("variant", "size"), [("classic", 9), ("x", 9), ("jigsaw", 7), ("killer", 6), ("knight", 9)]
)
def test_colourings_are_sound_and_drawn_as_they_are_told(variant, size):
    steps = []
    for seed in range(4):
        puzzle = oracle.sample(variant, size, seed)
        solution = [oracle.SYMBOLS.index(symbol) for symbol in oracle.solutions(puzzle)[0]]
        for candidates in list(stuck_positions(puzzle, solution))[-2:]:
            for step in filter(None, (*simple_colourings(candidates), *medusas(candidates))):
                steps.append((candidates, step))
                on, off = step.picture.on, step.picture.off
                truths = [{solution[cell] == digit for cell, digit in colour} for colour in (on, off)]
                assert truths in ([{True}, {False}], [{False}, {True}])
                assert all((a.start[0] in on) != (a.end[0] in on) for a in step.picture.arrows if a.strong)
                assert is_proved(candidates, step), step.text
    assert steps and all(oracle.proves(*each) for each in steps[:: len(steps) // 5 + 1])


def test_a_pruned_path_keeps_the_step_that_made_an_uncited_link_strong():
    start = with_places(5, "r1c1 r1c4", "r4c4 r4c7", "r4c7 r7c7", "r7c7 r7c2")
    column = start.layout.columns[3].cells
    lost = tuple((cell, 5) for cell in column if cell not in (at("r1c4"), at("r4c4")))
    earlier, after = Step("test", 1, "", (), eliminate=lost), start.copy()
    after.apply(earlier)
    [colouring] = found(simple_colourings, after).values()
    assert is_proved(start, colouring)
    path = [(HINT_RUNGS[0], earlier), (HINT_RUNGS[0], colouring)]
    assert [step.technique for step in finish(prune(start, path))] == ["test", "simple-colouring"]
