"""A house needs a digit, and each place for it rules out the same candidate: by sight, or through a clue."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from ninefold.basics.bits import CandidateSet, CellSet, bits_of, cells_of, union
from ninefold.basics.digits import SYMBOLS
from ninefold.basics.words import a_digit, capital, listing, sentence
from ninefold.constraints import House
from ninefold.constraints.watch import IMPOSSIBLE
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps
from ninefold.logic.step import HouseFact, LinkArrow, Picture, Step
from ninefold.logic.techniques.chains.numbering import number_of, unpacked
from ninefold.logic.techniques.patterns.parts import digit_in, named
from ninefold.logic.telling import whole_or
from ninefold.model.layout import Layout

from .trials import Trial, cells_in, outcomes, rivals_in, trials_of

_MOST_CLUES = 4
_MOST_ARROWS = 6
_MOST_WORDS = 80

Through = dict[int, dict[int, CandidateSet]]
"""For a candidate, and the index of each trial that it is in: what that rules out if it is true."""


class Claim(NamedTuple):
    house: House
    digit: int
    trials: list[Trial]
    lost: CandidateSet


def claiming(candidates: Candidates, rating: float, several: bool) -> Steps:
    """With `several`, those that take more than one clue, as a negative rule always does."""
    layout, (live, trials) = candidates.layout, trials_of(candidates)
    through: Through = {}
    for index, trial in enumerate(trials):
        for number, lost in (yield from outcomes(trial)).items():
            if lost != IMPOSSIBLE and lost & live:
                through.setdefault(number, {})[index] = lost & live
    found = []
    for house in layout.houses:
        for digit, spots in enumerate(candidates.spots):
            if (spots & house.cell_set).bit_count() > 1:
                numbers = [number_of(layout, cell, digit) for cell in cells_of(spots & house.cell_set)]
                for used, lost in _common(rivals_in(layout), through, numbers, live):
                    clues = [trials[index] for index in bits_of(used)]
                    if several < len(clues) <= (_MOST_CLUES if several else 1):
                        found.append(Claim(house, digit, clues, lost))
        yield None
    for claim in sorted(found, key=lambda claim: (len(claim.trials), -claim.lost.bit_count())):
        if not all(trial.clue.total for trial in claim.trials):
            yield _step(candidates, claim, rating)


def _common(
    against: list[CandidateSet], through: Through, numbers: list[int], live: CandidateSet
) -> Iterator[tuple[int, CandidateSet]]:
    """What each of some candidates rules out, gathered by the set of the trials that it takes."""
    for number in numbers:
        if not (live := live & (against[number] | union(through.get(number, {}).values()))):
            return
    by_trials: dict[int, CandidateSet] = {}
    for target in bits_of(live):
        options = [
            union(1 << index for index, lost in through[number].items() if lost >> target & 1)
            for number in numbers
            if not against[number] >> target & 1
        ]
        used = 0
        while options:
            best = max(bits_of(union(options)), key=lambda index: sum(each >> index & 1 for each in options))
            used, options = used | 1 << best, [each for each in options if not each >> best & 1]
        by_trials[used] = by_trials.get(used, 0) | 1 << target
    yield from by_trials.items()


def _step(candidates: Candidates, claim: Claim, rating: float) -> Step:
    layout, (house, digit, trials, lost) = candidates.layout, claim
    places, struck = candidates.spots[digit] & house.cell_set, unpacked(layout, lost)
    needs = f"{capital(house.name)} needs {a_digit(digit)}"
    opening = f"{needs}, and it fits only in {named(layout, places, 'or')}. {_demands(trials)}"
    summary = f"{opening} Try the {SYMBOLS[digit]} in each place: none leaves room for a digit ruled out."
    ends = product(digit_in(digit, places), struck)
    arrows = tuple(LinkArrow((start,), (end,), False) for start, end in ends if start[0] != end[0])
    return Step(
        "clue-claiming",
        rating,
        whole_or([opening, *_cases(layout, claim, places)], summary, _MOST_WORDS).text,
        (HouseFact(house.cells, digit), *(trial.clue.fact for trial in trials)),
        eliminate=struck,
        look=f"Look at where {a_digit(digit)} can go in {house.name}, and at {trials[0].clue.name}.",
        picture=Picture(
            areas=(house.cells,),
            covers=tuple(trial.clue.cells for trial in trials),
            on=digit_in(digit, places),
            arrows=arrows if len(arrows) <= _MOST_ARROWS else (),
            pencilled=cells_in(trials),
        ),
    )


def _cases(layout: Layout, claim: Claim, places: CellSet) -> Iterator[str]:
    """A sentence for the places that have each result."""
    by_result: dict[str, CellSet] = {}
    for cell in cells_of(places):
        number = number_of(layout, cell, claim.digit)
        gone = rivals_in(layout)[number]
        wanted, results = claim.lost & ~gone, []
        for trial in claim.trials:
            if part := trial.left >> number & 1 and trial.without(gone) & ~trial.without(0) & wanted:
                results.append(trial.effects(gone, part))
                wanted ^= part
        by_result[listing(results)] = by_result.get(listing(results), 0) | 1 << cell
    direct, same = by_result.pop("", 0), "candidates" if claim.lost.bit_count() > 1 else "candidate"
    for result, cell_set in by_result.items():
        yield f"If {named(layout, cell_set, 'or')} is {SYMBOLS[claim.digit]}, {result}."
    if direct:
        yield sentence(
            f"{a_digit(claim.digit)} in {named(layout, direct, 'or')} rules out the same {same} directly"
        )
    elif len(by_result) > 1:
        yield f"Each case rules out the same {same}."


def _demands(trials: list[Trial]) -> str:
    """Several clues of one kind are covered by one statement of it."""
    grid = trials[0].layout.grid
    statements = {trial.clue.rule.statements(grid)[0] for trial in trials}
    if len(trials) > 1 and len(statements) == 1 and all(len(trial.clue.cells) == 2 for trial in trials):
        return statements.pop()
    return " ".join(sentence(trial.claim) for trial in trials)
