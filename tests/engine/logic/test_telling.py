"""What steps say: the conclusion first, few words, and nothing false."""

import re
from functools import cache

import pytest

import ninefold
from ninefold import Position
from ninefold.basics.work import finish
from ninefold.logic import paths
from ninefold.logic.available import available
from ninefold.logic.candidates import Candidates
from ninefold.logic.outline import outline_of
from ninefold.logic.step import LinkArrow
from ninefold.logic.techniques.eureka import eureka
from ninefold.logic.telling import tell
from tests.support import corpus, oracle
from tests.support.engine import links_of

FAULTS = corpus.ROOT / "tests" / "fixtures" / "faults"


@cache
def told(plain=False):
    """Steps of many techniques, each with the candidates that it starts from."""
    puzzles = [
        *corpus.stock("classic", 9, ["hard", "expert"])[::25],
        *corpus.stock("classic", 9, ["master", "extreme"])[::30],
        *(corpus.stock(variant, 9, ["master"])[0] for variant in ("x", "jigsaw")),
    ]
    found = []
    for puzzle in puzzles:
        candidates = Candidates(Position(puzzle), True, plain=plain)
        for step in finish(paths.explain(candidates))[1]:
            found.append((candidates.copy(), step))
            candidates.apply(step)
    return found


def cells_named(candidates, text):
    return {candidates.layout.cell_names.index(name) for name in re.findall(r"r\d+c\d+", text)}


def test_a_step_leads_with_a_short_conclusion_and_names_what_it_concludes():
    for candidates, step in told():
        assert step.text == f"{step.conclusion} {step.why}"
        assert len(step.conclusion.split()) <= 25 and step.conclusion.count(".") == 1
        assert {cell for cell, _ in step.place + step.eliminate} <= cells_named(candidates, step.text)
    lengths = sorted(len(step.text.split()) for _, step in told() if step.eliminate)
    assert lengths[len(lengths) * 95 // 100] <= 60


def test_a_beginner_is_pointed_to_the_picture():
    simple = [step for _, step in told(plain=True) if step.rating < 3.2]
    assert {"hidden-single", "naked-single", "pointing", "naked-pair"} <= {step.technique for step in simple}
    for step in simple:
        assert not re.search(r"r\dc\d", step.conclusion + step.look)
        assert "shaded" not in step.text or step.picture.cells
        assert "circles" not in step.text or step.picture.on
        assert "this " not in step.text.lower() or step.picture.areas
    assert [step.because for _, step in told(plain=True)] == [step.because for _, step in told()]


def test_lines_of_sight_account_for_every_other_cell_of_a_hidden_single():
    for candidates, step in told():
        for source, target in step.picture.sights:
            assert candidates.digits[source] and not candidates.digits[target]
            assert target in candidates.layout.peers[source]
        if step.technique == "hidden-single":
            [(cell, digit)], [house] = step.place, step.picture.areas
            assert {candidates.digits[source] for source, _ in step.picture.sights} <= {digit}
            blocked = [target for _, target in step.picture.sights] + [each for each, _ in step.picture.off]
            assert sorted([*blocked, cell]) == sorted(each for each in house if not candidates.digits[each])


def chains_of(puzzle):
    """All that are on offer when singles first run out."""
    candidates = Candidates(Position(puzzle), True)
    for step in finish(paths.explain(candidates))[1]:
        if step.eliminate:
            return [(candidates, each) for each in finish(available(candidates)) if each.chain]
        candidates.apply(step)
    return []


def check_groups_named(candidates, step):
    """Returns how many sentences named a house or a cage for some cells."""
    groups, count = {group.name: set(group.cells) for group in candidates.layout.groups}, 0
    for link in links_of(step.chain):
        if match := re.search(r"as (.+) would have two", link.text):
            [arrow] = link.picture.arrows
            assert {cell for cell, _ in arrow.start + arrow.end} <= groups[match[1]], link.text
            count += 1
        elif match := re.search(r"as (?:it|each) sees (.+)", link.text):
            for seen in cells_named(candidates, match[1]):
                assert all(cell in candidates.layout.peers[seen] for cell, _ in link.picture.off), link.text
    cells = r"r\d+c\d+(?:(?:, | or | and )r\d+c\d+)*"
    for text in (step.text, *(link.text for link in links_of(step.chain))):
        for name, places in re.findall(rf"((?:row|column|box|region) \d+) has its \w in ({cells})", text):
            assert cells_named(candidates, places) <= groups[name], text
            count += 1
    return count


@pytest.mark.parametrize("name", ["aic-wrong-cage", "aic-wrong-house"])
def test_a_chain_gives_no_one_cells_reason_for_a_whole_group(name):
    [position] = ninefold.read((FAULTS / f"{name}.json").read_text())
    candidates, steps = Candidates(position), ninefold.hint(position, technique="aic").steps
    assert sum(check_groups_named(candidates, step) for step in steps)
    assert any(re.search(r"as (it|each) sees", link.text) for step in steps for link in step.chain)


def test_each_house_or_cage_that_a_chain_names_holds_the_cells_that_it_speaks_of():
    kinds = [("x", 9), ("jigsaw", 9), ("killer", 6), ("killer-x", 6)]
    puzzles = [oracle.sample(variant, size, seed) for variant, size in kinds for seed in range(3)]
    steps = [*told(), *(each for puzzle in puzzles for each in chains_of(puzzle))]
    assert sum(check_groups_named(*each) for each in steps) > 300


def test_a_chain_is_told_in_full_or_by_its_ends_alone():
    chains = [(each, step) for each, step in told() if step.technique in ("aic", "xy-chain")]
    in_full = [(each, step) for each, step in chains if step.why.startswith("If")]
    assert 0 < len(in_full) < len(chains)
    for candidates, step in in_full:
        ends = [each for arrow in step.picture.arrows for each in arrow.start + arrow.end]
        assert {cell for cell, _ in ends} <= cells_named(candidates, step.why)
    assert all(step.eureka.count("=") >= len(step.because) for _, step in chains)


def test_eureka_is_written_as_the_forums_write_it():
    links = [LinkArrow(((55, 5),), ((55, 3),), True), LinkArrow(((27, 3), (28, 3)), ((33, 3),), True)]
    assert eureka(9, links, [(60, 5)]) == "(5=3)r7c2 - (3)r4c12 = (3)r4c7 => r7c7<>5"
    assert eureka(16, links[1:], [], [(0, 16)]) == "(3)r2c12,r2c13 = (3)r3c2 => r1c1=G"


def test_an_outline_has_the_digit_the_hardest_step_and_the_routine_ones():
    steps = next(
        steps
        for candidates, step in told()
        if step.eliminate
        and len(steps := finish(paths.hint(candidates, (0,) * 81))) > 2
        and min(each.rating for each in steps[:-1]) < 3 < max(each.rating for each in steps)
    )
    digit, key, routine = outline_of(steps)
    assert (digit,) == steps[-1].place
    assert steps[key].rating == max(step.rating for step in steps)
    assert routine == tuple(index for index, step in enumerate(steps) if step.rating < 3)


def test_a_conclusion_that_is_too_long_closes_the_reason_whoever_worded_it():
    voice = Candidates(Position(ninefold.Puzzle(9, (0,) * 81))).voice
    step = ninefold.Step("any", 5.0, "Why.", (), eliminate=tuple((cell, cell + 1) for cell in range(7)))
    start = "7 candidates can go from 7 cells. Why. So "
    assert tell(voice, step).text.startswith(f"{start}r1c1 cannot be 1, r1c2 cannot be 2, ")
    own = f"rest of row 1 cannot hold {'1, ' * 20}or 2."
    assert tell(voice, step._replace(conclusion=f"The {own}")).text == f"{start}the {own}"
