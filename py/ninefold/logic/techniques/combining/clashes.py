"""A candidate would make a clue use digits that it cannot, or that a cell or another clue needs."""

from collections.abc import Iterator
from typing import NamedTuple

from ninefold.basics.bits import CandidateSet, bits_of, set_of
from ninefold.basics.digits import SYMBOLS
from ninefold.basics.words import cell_names, digit_names, listing, ruled_out
from ninefold.basics.work import Pausing
from ninefold.constraints.watch import IMPOSSIBLE
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps
from ninefold.logic.step import CellFact, Picture, Step
from ninefold.logic.techniques.chains.watches import number_of
from ninefold.logic.techniques.sums.wording import sentence
from ninefold.logic.telling import whole_or

from .trials import Trial, effects, kept, mask_at, outcomes, packed, rivals_in, sights, slot_of, trials_of, unpacked

_MOST_CELLS_SUPPOSED = 3


class Supposal(NamedTuple):
    """Any of some candidates would take `gone` from a clue, which would then rule out `lost`."""

    numbers: CandidateSet
    gone: CandidateSet
    lost: CandidateSet


def repeats(candidates: Candidates, rating: float) -> Steps:
    """One clue, with those of its cells that see each other."""
    layout, found = candidates.layout, []
    for trial in trials_of(candidates)[1]:
        if not trial.clue.total:
            results = yield from outcomes(trial)
            lost = set_of(number for number, lost in results.items() if lost == IMPOSSIBLE)
            if lost := lost | trial.left & trial.without(0):
                # What its limit sees by itself is told in the rule's own words.
                left = trial.clue.limit.narrow(candidates.shown(trial.clue.cells)) or ()
                masks = dict(zip(trial.clue.cells, left, strict=False))
                if struck := tuple((c, d) for c, d in unpacked(layout, lost) if masks.get(c, 0) >> d - 1 & 1):
                    found.append((trial, struck))
    for trial, struck in sorted(found, key=lambda each: -len(each[1])):
        yield Step(
            "clue-clash",
            rating,
            f"{sentence(trial.claim)} Try {'each' if struck[1:] else 'the'} digit ruled out: the other cells "
            "cannot then do that without repeating a digit among cells that see each other.",
            (trial.clue.fact,),
            eliminate=struck,
            look=f"Which cells of {trial.clue.name} see each other?",
            picture=Picture(areas=(trial.clue.cells,)),
        )


def clashes(candidates: Candidates, rating: float) -> Steps:
    """One clue against a cell, or against another clue."""
    layout, (live, trials) = candidates.layout, trials_of(candidates)
    against = rivals_in(layout)
    every = set_of(number_of(layout, cell, 1) for cell in bits_of(candidates.open))
    ones, guards = every * layout.all_digits, every << layout.size
    found: dict[tuple[Trial, Trial | int, int], list[Supposal]] = {}
    for trial in trials:
        near = [other for other in trials if other is not trial and not (trial.clue.total and other.clue.total)]
        for numbers, gone, lost in (yield from _supposals(trial)):
            if not (lost := lost & live):
                continue
            touched = [other for other in near if other.left & lost]
            struck: dict[Trial | int, CandidateSet] = {}
            for number in bits_of(numbers & live):
                both = lost | against[number]
                # Adding ones to a cell's candidates carries into the spare bit, unless it has none.
                if (emptied := guards & ~((live & ~both) + ones)) and not trial.clue.total:
                    victim: Trial | int = (emptied.bit_length() - 1) // (layout.size + 1)
                elif broken := [other for other in touched if _is_broken(other, against[number], lost)]:
                    victim = broken[0]
                else:
                    continue
                struck[victim] = struck.get(victim, 0) | 1 << number
            for victim, chosen in struck.items():
                # The digits of one of its own cells are told together.
                key = chosen.bit_length() // (layout.size + 1) if chosen & trial.left else ~gone
                found.setdefault((trial, victim, key), []).append(Supposal(chosen, gone, lost))
            yield None
    for (trial, victim, _), supposals in sorted(found.items(), key=lambda each: _order(each[0][0], each[1])):
        yield _step(live, trial, victim, supposals, rating)


def _order(trial: Trial, supposals: list[Supposal]) -> tuple[bool, int]:
    return not supposals[0].numbers & trial.left, -sum(each.numbers.bit_count() for each in supposals)


def _is_broken(trial: Trial, gone: CandidateSet, lost: CandidateSet) -> bool:
    """Whether it takes both to break it."""
    return trial.without(gone | lost) == IMPOSSIBLE and trial.without(gone) != IMPOSSIBLE


@kept
def _supposals(trial: Trial) -> Pausing[list[Supposal]]:
    """Its own candidates, and then those in sight of it."""
    layout, anyway, inside = trial.layout, trial.without(0), (yield from outcomes(trial))
    found = [Supposal(1 << number, rivals_in(layout)[number], lost) for number, lost in inside.items()]
    for digit in range(1, layout.size + 1):
        everywhere = packed(layout, trial.spots(digit), digit)
        for places, seeing in sights(trial, digit).items():
            if not trial.without(everywhere) & ~everywhere & ~anyway:
                break
            gone = packed(layout, places, digit)
            if (lost := trial.without(gone)) != IMPOSSIBLE:
                found.append(Supposal(packed(layout, seeing, digit), gone, lost & ~gone & ~anyway))
            yield None
    return [each for each in found if each.lost > 0]


def _step(live: CandidateSet, trial: Trial, victim: Trial | int, supposals: list[Supposal], rating: float) -> Step:
    layout, struck = trial.layout, unpacked(trial.layout, sum(each.numbers for each in supposals))
    cases = [_case(live, trial, victim, each) for each in supposals]
    if isinstance(victim, Trial):
        fact, cells, other = victim.clue.fact, victim.clue.cells, victim.clue.name
        ending = f"But {victim.claim}, and no way to do that would be left."
        picture = Picture(areas=(trial.clue.cells,), covers=(cells,))
    else:
        fact, other = CellFact(victim), layout.cell_names[victim]  # type: ignore[assignment]
        ending = f"That would leave nothing for {other}, which must be {digit_names(mask_at(layout, live, victim), 'or')}."
        own = unpacked(layout, live & slot_of(layout, victim))
        picture = Picture(areas=(trial.clue.cells,), cells=(victim,), on=own)
    opening = sentence(trial.claim)
    summary = f"{opening} Try each digit ruled out, and see what that takes from {other}. {ending}"
    return Step(
        "clue-clash",
        rating,
        whole_or([opening, *cases, ending], summary, most=75).text if cases[1:] else f"{opening} {cases[0]} {ending}",
        (trial.clue.fact, fact),
        eliminate=struck,
        look=f"Compare {trial.clue.name} with {other}.",
        picture=picture,
    )


def _case(live: CandidateSet, trial: Trial, victim: Trial | int, supposal: Supposal) -> str:
    layout, (numbers, gone, lost) = trial.layout, supposal
    supposed, seen = unpacked(layout, numbers), -1
    for number in bits_of(numbers):
        seen &= rivals_in(layout)[number]
    if isinstance(victim, Trial):
        wanted = lost & victim.left & ~seen
        for number in bits_of(wanted):
            spared = wanted ^ 1 << number
            if all(victim.without(spared | rivals_in(layout)[n]) == IMPOSSIBLE for n in bits_of(numbers)):
                wanted = spared
    else:
        wanted = lost & live & slot_of(layout, victim) & ~seen
    who = cell_names(layout.size, (cell for cell, _ in supposed), "or")
    if len(supposed) > _MOST_CELLS_SUPPOSED:
        who = "any of those cells"
    symbol, results = SYMBOLS[supposed[0][1]], [effects(trial, gone, wanted)]
    if not numbers & trial.left:
        blocked = cell_names(layout.size, (cell for cell, _ in unpacked(layout, gone)))
        results[0] = f"{blocked} could not be, so {results[0]}"
    if isinstance(victim, Trial) and (beyond := wanted & ~trial.left):
        results.append(f"then {ruled_out(layout.size, unpacked(layout, beyond)).replace('cannot', 'could not')}")
    return f"If {who} were {symbol}, {listing(results)}."
