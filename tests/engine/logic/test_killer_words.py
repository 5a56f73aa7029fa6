"""What Killer steps say and show, over many seeded positions: all of it is true, and it is short."""

import random
import re
from functools import cache
from itertools import product

import pytest

import ninefold
from ninefold.basics.digits import SYMBOLS, digits_of
from ninefold.basics.work import finish
from ninefold.logic.candidates import Candidates
from ninefold.logic.ladder import RATING_RUNGS, next_step
from ninefold.logic.techniques.sums.rungs import CAGE_RUNGS
from ninefold.logic.techniques.sums.speech import titles
from ninefold.logic.telling import tell
from ninefold.model.layout import Layout, RuleFact
from ninefold.model.puzzle import Position
from tests.support import corpus, grids

KINDS = [("killer", 4, "easy"), ("killer", 6, "expert"), ("killer-x", 6, "hard"), ("killer", 8, "hard")]
KINDS += [("killer", 9, "hard"), ("killer", 9, "expert"), ("killer", 12, "medium"), ("killer", 16, "easy")]
SIMPLE = [rung for rung in RATING_RUNGS if rung.rating <= 6.1]
TOLD = [rung for rung in CAGE_RUNGS if rung.hints]
CELL = r"r\d+c\d+"
CELLS = rf"{CELL}(?:(?:, | and ){CELL})*"
DIGIT = r"(?:\d|[A-G](?: \(\d+\))?)"
DIGITS = rf"(?:an? )?{DIGIT}(?:(?:, | or | and | to ){DIGIT})*"
HOUSE = r"(?:(?:box|row|column) \d+|the \w+ing diagonal)"
HOUSES = rf"{HOUSE}(?:(?:, | and ){HOUSE})*"
CAGE = rf"(?:\d+ )?cage at {CELL}"

each_kind = pytest.mark.parametrize("kind", KINDS, ids=lambda kind: "-".join(map(str, kind)))


@cache
def sampled(kind):
    """The solution, and steps on offer on the way to it, with their positions. Some are in plain words."""
    variant, size, level = kind
    puzzle, chance = corpus.stock(variant, size, [level])[0], random.Random(size)
    candidates, found = Candidates(Position(puzzle), unique=True), []
    rungs = [rung for rung in TOLD if size <= 9 or rung.rating < 3.2]
    while candidates.open:
        if chance.random() < 5 / size**2 or not found:
            seen = candidates.copy()
            seen.voice = seen.voice._replace(plain=len(found) % 2 == 1)
            for rung in rungs:
                steps = zip(range(4), filter(None, rung.find(seen)), strict=False)
                found += [(seen, tell(seen.voice, step)) for _, step in steps]
        candidates.apply(finish(next_step(candidates, SIMPLE)))
    return candidates.digits, found


def cells_in(layout, words):
    return [layout.cell_names.index(name) for name in re.findall(CELL, words)]


def digits_in(words):
    digits = set()
    for low, high in re.findall(r"\b([1-9A-G])\b(?: to ([1-9A-G]))?", re.sub(r" \(\d+\)", "", words)):
        digits.update(range(SYMBOLS.index(low), SYMBOLS.index(high or low) + 1))
    return digits


def houses_in(layout, words):
    return [next(each for each in layout.houses if each.name == name) for name in re.findall(HOUSE, words)]


def cage_named(candidates, words):
    [corner], total = cells_in(candidates.layout, words), re.match(r"\d*", words)[0]
    [cage] = [cage for cage in candidates.puzzle.cages if min(cage.cells) == corner]
    assert not total or cage.sum == int(total)
    return cage


@each_kind
def test_every_table_adds_up_and_each_row_is_what_its_cells_hold(kind):
    solution, found = sampled(kind)
    tables = [(candidates, table) for candidates, step in found for table in step.sums]
    assert tables
    for candidates, (*rows, last) in tables:
        assert sum(row.amount for row in rows) == last.amount >= 0 and len(rows) <= 9
        for label, cells, amount in (*rows, last):
            taken = cells_in(candidates.layout, label.partition("\u2212")[2])
            assert sum(solution[cell] * (-1 if cell in taken else 1) for cell in cells) == abs(amount), label
            if numbers := re.search(r": ([\d+]+)$", label):
                assert sum(map(int, numbers[1].split("+"))) == abs(amount)
            elif cage := re.match(rf"The ({CAGE})", label):
                assert set(cells) == set(cage_named(candidates, cage[1]).cells)
            elif re.match(CELL, label):
                assert set(cells) == set(cells_in(candidates.layout, label))
            elif re.fullmatch(HOUSE, label.lower()):
                assert set(cells) == set(houses_in(candidates.layout, label.lower())[0].cells)


def fillings(candidates, cells, masks, total):
    peers = candidates.layout.peers
    ways = [()]
    for mask, cell in zip(masks, cells, strict=True):
        ways = [
            (*way, digit)
            for way, digit in product(ways, digits_of(mask))
            if sum(way) + digit <= total
            and not any(
                held == digit and other in peers[cell] for other, held in zip(cells, way, strict=False)
            )
        ]
    return [way for way in ways if sum(way) == total]


@each_kind
def test_every_list_has_all_that_fits_and_strikes_only_what_cannot_be(kind):
    solution, found = sampled(kind)
    lists = [(candidates, step, each) for candidates, step in found for each in step.combinations]
    assert lists
    for candidates, step, (label, cells, ways) in lists:
        [total] = {sum(way.digits) for way in ways}
        assert len(ways) <= 8 and all(len(way.digits) == len(cells) for way in ways)
        masks, order = candidates.shown(cells), tuple if "in that order" in label else sorted
        standing = [order(way.digits) for way in ways if not way.struck]
        if supposed := re.match(rf"With ({DIGITS}) in ({CELL}), the rest make {total}\b", label):
            [digit], [tried] = digits_in(supposed[1]), cells_in(candidates.layout, supposed[2])
            trial = candidates.copy()
            trial.place(tried, digit)
            masks = trial.shown(cells)
            assert not standing
        else:
            assert order(solution[cell] for cell in cells) in standing, (label, step.text)
        if len(cells) <= 5:
            fit = [order(way) for way in fillings(candidates, cells, masks, total)]
            banned = [order(way.digits) for way in ways if re.match(r"no \w|clashes|leaves", way.struck)]
            assert all(
                order(way.digits) not in fit for way in ways if way.struck and order(way.digits) not in banned
            )
            if step.technique not in ("cage-clash", "cage-claiming"):
                assert all(way in standing for way in fit), (label, step.text)


def denied_by(candidates, step):
    """The candidates that a conclusion says are false, read back from its words."""
    layout, words, denied = candidates.layout, step.conclusion[0].lower() + step.conclusion[1:], set()
    marked = [cell for cell, _ in step.eliminate]
    subjects = rf"{CELLS}|the marked cells?|the rest of {HOUSES}|(?:the rest of )?(?:this cage|the {CAGE})"
    verbs = "cannot be|cannot hold|can only be|can only use|holds?"
    for subject, verb, digits in re.findall(rf"({subjects}) ({verbs}) ({DIGITS})", words):
        if "cage" in subject:
            [fact, *_] = [fact for fact in step.because if isinstance(fact, RuleFact)]
            cells = candidates.puzzle.cages[fact.number].cells
            assert "this" in subject or cells == cage_named(candidates, re.search(CAGE, subject)[0]).cells
            cells = [cell for cell in cells if "rest" not in subject or not candidates.digits[cell]]
        elif "rest" in subject:
            own = {cell for cell, _ in step.picture.on}
            cells = [cell for house in houses_in(layout, subject) for cell in house.cells if cell not in own]
        else:
            cells = marked if "marked" in subject else cells_in(layout, subject)
        said = digits_in(digits)
        denied.update(product(cells, said if "cannot" in verb else set(range(1, layout.size + 1)) - said))
    return denied


@each_kind
def test_a_conclusion_is_true_and_covers_what_its_step_removes(kind):
    solution, found = sampled(kind)
    counted = 0
    for candidates, step in found:
        if step.place:
            [(cell, digit)] = step.place
            subject, said = step.conclusion.split(" is ")
            assert subject in ("The marked cell", candidates.layout.cell_names[cell])
            assert digits_in(said) == {digit} == {solution[cell]}
        elif denied := denied_by(candidates, step):
            assert denied >= set(step.eliminate), step.text
            assert all(solution[cell] != digit for cell, digit in denied), step.text
        else:
            counted += 1
    assert counted < len(found) / 10


@each_kind
def test_each_place_that_is_named_holds_the_cells_spoken_of(kind):
    for candidates, step in sampled(kind)[1]:
        layout = candidates.layout
        cited = [candidates.puzzle.cages[fact.number] for fact in step.because if isinstance(fact, RuleFact)]
        if step.technique not in ("split-cage", "cage-claiming"):
            assert all(cage_named(candidates, words) in cited for words in re.findall(CAGE, step.text))
        for digits, words in re.findall(
            rf"(?:(?:for ({DIGITS}) )?is in|are in|uses up the {DIGITS} of|needs {DIGITS} in) ({HOUSES})",
            step.why,
        ):
            places = {cell for cell, digit in step.picture.on if not digits or digit in digits_in(digits)}
            assert all(places <= set(house.cells) for house in houses_in(layout, words)), step.text
        if "this cage" in step.text.lower():
            outlined = [set(cells) for cells in (*step.picture.areas, *step.picture.covers)]
            assert any(set(cage.cells) in outlined for cage in candidates.puzzle.cages)
        assert "shaded" not in step.text or step.picture.cells
        assert candidates.voice.plain or not re.search(
            "marked|shaded|[Tt]his |[Tt]hese ", step.text + step.look
        )
        for source, cell in step.picture.sights:
            assert candidates.digits[source] and not candidates.digits[cell] and cell in layout.peers[source]


@each_kind
def test_the_sentences_add_up_and_no_letter_lacks_its_number(kind):
    for _, step in sampled(kind)[1]:
        for working, result in re.findall(r"(?<![c\d+])(\d+(?:(?:\+| \u2212 )\d+)+) = (\d+)", step.why):
            assert sum(map(int, working.replace(" \u2212 ", "+-").split("+"))) == int(result), step.text
        for cells, verb in re.findall(rf"(?<! at )({CELLS})(?:, which)? (sticks?|sees?|adds?) ", step.why):
            assert verb.endswith("s") == (" " not in cells), step.text
        words = " ".join(
            (step.text, *(way.struck for each in step.combinations for way in each.ways if way.struck))
        )
        for letter, number in re.findall(r"(?<![.] )(?<!^)\b([A-G])\b(?: \((\d+)\))?", words):
            assert number == str(SYMBOLS.index(letter)), words
        assert not re.search(r"\bR\d+c|\b1 (cells|cages)|\bone cells| {2}|\.\.| ,", words), words


def test_steps_are_short():
    offered = [step for kind in KINDS for _, step in sampled(kind)[1]]
    assert not [step.conclusion for step in offered if len(step.conclusion.split()) > 25]
    assert sum(len(step.text.split()) > 60 for step in offered) <= 0.03 * len(offered)
    puzzles = [corpus.stock("killer", size, [level])[1] for size in (6, 9) for level in ("hard", "expert")]
    names = {name for rung in TOLD for name in rung.names}
    taken = [step for each in puzzles for step in ninefold.explain(each).steps if step.technique in names]
    lengths = sorted(len(step.text.split()) for step in taken)
    assert lengths[len(lengths) // 2] <= 35 and lengths[len(lengths) * 97 // 100] <= 60


@pytest.mark.parametrize(("size", "title"), [(8, "Rule of 36"), (9, "Rule of 45"), (16, "Rule of 136")])
def test_the_rule_is_named_after_the_total_of_a_house(size, title):
    assert titles(Layout(grids.empty(size))) == {"rule-of-45": title}
