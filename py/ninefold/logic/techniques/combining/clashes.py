"""A candidate would make a clue use digits that it cannot, or that a cell or another clue needs."""

from functools import reduce
from operator import and_
from typing import NamedTuple

from ninefold.basics.bits import CandidateSet, bits_of, set_of, union
from ninefold.basics.digits import SYMBOLS
from ninefold.basics.words import cell_names, digit_names, ruled_out, sentence
from ninefold.basics.work import Pausing
from ninefold.constraints.watch import IMPOSSIBLE
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps
from ninefold.logic.step import CellFact, Fact, Picture, Step
from ninefold.logic.techniques.chains.numbering import mask_at, packed, slot_of, unpacked
from ninefold.logic.telling import whole_or

from .trials import Trial, cells_in, kept, outcomes, rivals_in, sights, trials_of

_MOST_CELLS_SUPPOSED = 3

Victim = Trial | int
"""A clue, or a cell."""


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
            picture=Picture(areas=(trial.clue.cells,), pencilled=trial.cells),
        )


def clashes(candidates: Candidates, rating: float) -> Steps:
    """One clue against a cell or another clue: first by its own candidates, then by those that see it."""
    live, trials = trials_of(candidates)
    board = _Board(candidates, live, trials)
    for supposals_of in (_inside, _outside):
        found: dict[tuple[Trial, Victim, int], list[Supposal]] = {}
        for trial in trials:
            for supposal in (yield from supposals_of(trial)):
                for victim, numbers in board.victims(trial, supposal).items():
                    # The digits of one of its own cells are told together.
                    cell = numbers.bit_length() // (trial.layout.size + 1)
                    part = cell if numbers & trial.left else supposal.gone
                    found.setdefault((trial, victim, part), []).append(supposal._replace(numbers=numbers))
                yield None
        for key in sorted(found, key=lambda key: -sum(each.numbers.bit_count() for each in found[key])):
            yield _step(live, key[0], key[1], found[key], rating)


class _Board:
    def __init__(self, candidates: Candidates, live: CandidateSet, trials: list[Trial]) -> None:
        self._layout = layout = candidates.layout
        self._live, self._trials = live, trials
        every = packed(layout, candidates.open, 1)
        self._ones, self._spares = every * layout.all_digits, every << layout.size
        self._trials_at = [0] * layout.cell_count
        for index, trial in enumerate(trials):
            for cell in trial.clue.cells:
                self._trials_at[cell] |= 1 << index

    def victims(self, trial: Trial, supposal: Supposal) -> dict[Victim, CandidateSet]:
        """Each that is left with nothing, and the candidates that would do that to it."""
        width, against = self._layout.size + 1, rivals_in(self._layout)
        numbers, lost = bits_of(supposal.numbers & self._live), supposal.lost & self._live
        if not numbers or not lost:
            return {}
        most = lost | union([against[number] for number in numbers])
        near = [self._trials[i] for i in bits_of(union([self._trials_at[n // width] for n in bits_of(lost)]))]
        near = [other for other in near if other is not trial and other.without(most) == IMPOSSIBLE]
        found: dict[Victim, CandidateSet] = {}
        for number in numbers:
            gone = against[number]
            victims: list[Victim] = []
            # Adding ones to a cell's candidates carries into its spare bit, unless it has none.
            emptied = self._spares & ~((self._live & ~lost & ~gone) + self._ones)
            if emptied and not trial.clue.total:
                cells = (spare // width for spare in bits_of(emptied))
                victims += [cell for cell in cells if mask_at(self._layout, lost & ~gone, cell)]
            victims += [
                other
                for other in near
                if not (trial.clue.total and other.clue.total)
                and other.without(gone | lost) == IMPOSSIBLE != other.without(gone)
            ]
            for victim in victims[:1]:
                found[victim] = found.get(victim, 0) | 1 << number
        return found


@kept
def _inside(trial: Trial) -> Pausing[list[Supposal]]:
    against, results = rivals_in(trial.layout), (yield from outcomes(trial))
    return [Supposal(1 << number, against[number], lost) for number, lost in results.items() if lost > 0]


@kept
def _outside(trial: Trial) -> Pausing[list[Supposal]]:
    layout, anyway, found = trial.layout, trial.without(0), []
    for digit in range(1, layout.size + 1):
        everywhere = packed(layout, trial.spots(digit), digit)
        if trial.without(everywhere) & ~everywhere & ~anyway:
            for places, seeing in sights(trial, digit).items():
                gone = packed(layout, places, digit)
                if (lost := trial.without(gone) & ~gone & ~anyway) > 0:
                    found.append(Supposal(packed(layout, seeing, digit), gone, lost))
                yield None
    return found


def _step(live: CandidateSet, trial: Trial, victim: Victim, supposals: list[Supposal], rating: float) -> Step:
    layout, picture = trial.layout, Picture(areas=(trial.clue.cells,), pencilled=trial.cells)
    if isinstance(victim, Trial):
        fact: Fact = victim.clue.fact
        other, ending = _called(victim), f"But {victim.claim}, and that no longer fits."
        picture = picture._replace(covers=(victim.clue.cells,), pencilled=cells_in((trial, victim)))
    else:
        fact, other, options = CellFact(victim), layout.cell_names[victim], mask_at(layout, live, victim)
        ending = f"That leaves nothing for {other}, which can only be {digit_names(options, 'or')}."
        picture = picture._replace(cells=(victim,), on=unpacked(layout, live & slot_of(layout, victim)))
    opening, cases = sentence(trial.claim), [_case(live, trial, victim, each) for each in supposals]
    summary = f"Try each digit ruled out, and see what that takes from {other}."
    return Step(
        "clue-clash",
        rating,
        f"{opening} {whole_or(cases, summary).text if cases[1:] else cases[0]} {ending}",
        (trial.clue.fact, fact),
        eliminate=unpacked(layout, union(each.numbers for each in supposals)),
        look=f"Compare {_called(trial)} with {other}.",
        picture=picture,
    )


def _called(trial: Trial) -> str:
    """A rule that covers the grid has one name for all its parts."""
    clue = trial.clue
    return f"the neighbours {cell_names(trial.layout.size, clue.cells)}" if clue.fact.cells else clue.name


def _case(live: CandidateSet, trial: Trial, victim: Victim, supposal: Supposal) -> str:
    layout, (numbers, gone, lost) = trial.layout, supposal
    each_gone = [rivals_in(layout)[number] for number in bits_of(numbers)]
    wanted = lost & live & ~reduce(and_, each_gone)
    if isinstance(victim, Trial):
        wanted &= victim.left
        for number in bits_of(wanted):
            if all(victim.without(wanted ^ 1 << number | each) == IMPOSSIBLE for each in each_gone):
                wanted ^= 1 << number
    else:
        wanted &= slot_of(layout, victim)
    supposed, result = unpacked(layout, numbers), trial.effects(gone, wanted)
    symbol, who = SYMBOLS[supposed[0][1]], cell_names(layout.size, (cell for cell, _ in supposed), "or")
    if len(supposed) > _MOST_CELLS_SUPPOSED:
        who = "any of those cells"
    if not numbers & trial.left:
        result = f"{ruled_out(layout.size, unpacked(layout, gone))}, so {result}"
    beyond = wanted & ~trial.left if isinstance(victim, Trial) else 0
    then = f" Then {ruled_out(layout.size, unpacked(layout, beyond))}." if beyond else ""
    return f"If {who} is {symbol}, {result}.{then}"
