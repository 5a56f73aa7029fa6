"""Innies and outies that need not all differ: a cell that sees a digit of every way to fill them loses it."""

from collections.abc import Iterator
from functools import partial

from ninefold.basics.bits import CellSet, Digits, cells_of, set_of, union
from ninefold.basics.words import a_valued, added, listing
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps
from ninefold.logic.step import Step

from . import conclusions
from .derived import sums_in
from .reading import Reading, read
from .speech import Told
from .summaries import in_order
from .teller import Offer, Teller, cheapest_first
from .ways import MOST_SPOKEN, NO_BAN


def common_peers(candidates: Candidates, rating: float, differences: bool) -> Steps:
    teller = Teller.of(candidates, "innie-outie-difference" if differences else "rule-of-45", rating)
    return cheapest_first(_offers(candidates, teller, differences))


def _offers(candidates: Candidates, teller: Teller, differences: bool) -> Iterator[Offer | None]:
    for known in sums_in(candidates.layout, candidates.digits).handy():
        if known.limit.distinct or bool(known.minus) != differences:
            continue
        reading = read(candidates.masks, known)
        if reading and reading.kept == reading.masks and (ways := reading.fillings()):
            for digit in sorted(set(ways[0]).intersection(*ways)):
                if targets := _seeing(candidates, reading, ways, digit):
                    step = partial(_step, teller, reading, ways, digit, targets)
                    yield Offer(False, len(known.facts), targets.bit_count(), step)
        yield None


def _places(reading: Reading, way: Digits, digit: int) -> list[int]:
    return [cell for cell, held in zip(reading.sum.cells, way, strict=True) if held == digit]


def _seeing(candidates: Candidates, reading: Reading, ways: list[Digits], digit: int) -> CellSet:
    targets = candidates.spots[digit] & ~reading.sum.cell_set
    for way in ways:
        targets &= union(candidates.layout.peer_sets[cell] for cell in _places(reading, way, digit))
    return targets


def _step(teller: Teller, reading: Reading, ways: list[Digits], digit: int, targets: CellSet) -> list[Step]:
    known, speech = reading.sum, teller.speech(reading.sum, targets)
    places = set_of(cell for way in ways for cell in _places(reading, way, digit))
    seen_whole = known.layout.seen_by_all(places, targets) == targets
    where = f"in {speech.cells(places, 'or')}, " if seen_whole else "somewhere "
    where += f"in sight of {speech.cells(targets) if targets.bit_count() <= 2 else 'each of those cells'}"
    if known.minus or len(ways) > MOST_SPOKEN:
        told = Told(f"Every way to fill them has {a_valued(digit)} {where}.")
    else:
        only = f"In reading order, they can only be {listing(map(added, ways), 'or')}."
        has = f"{'Each' if ways[1:] else 'That'} has {a_valued(digit)} {where}."
        told = Told(f"{only} {has}", (in_order(reading, ways),))
    step = teller.step(reading, speech, [], NO_BAN, 30, told._replace(read=known.cell_set))
    picture = step.picture._replace(on=tuple((cell, digit) for cell in cells_of(places)))
    conclusion = conclusions.of_targets(speech, [(1 << (digit - 1), [], targets)])
    return [
        step._replace(
            eliminate=tuple((cell, digit) for cell in cells_of(targets)),
            picture=picture,
            conclusion=conclusion,
        )
    ]
