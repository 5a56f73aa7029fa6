"""Trying candidates against one clue at a time. Candidates are numbered as they are in a chain."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar, TypeVarTuple

from ninefold.basics.bits import CandidateSet, Cells, CellSet, Digits, Masks, bits_of, set_of
from ninefold.basics.digits import digits_of
from ninefold.basics.work import Pausing
from ninefold.constraints import Cases, Limit
from ninefold.constraints.limits import Together
from ninefold.constraints.watch import IMPOSSIBLE, Watch
from ninefold.logic.candidates import Candidates
from ninefold.logic.techniques.chains.effects import effects
from ninefold.logic.techniques.chains.numbering import mask_at, number_of
from ninefold.logic.techniques.chains.watches import Watches, watches_of
from ninefold.logic.voice import claim_of
from ninefold.model.layout import Clue, Layout, RuleFact, per_layout

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class Trial(NamedTuple):
    """A clue with the candidates that it has now."""

    layout: Layout
    clue: Clue
    watch: Watch
    left: CandidateSet

    @property
    def cells(self) -> Cells:
        """The empty ones."""
        return tuple(cell for cell in self.clue.cells if mask_at(self.layout, self.left, cell))

    @property
    def claim(self) -> str:
        return claim_of(self.layout, self.clue)

    def without(self, gone: CandidateSet) -> CandidateSet:
        """What it rules out, in its cells and in sight of them, once some candidates go; or IMPOSSIBLE."""
        return self.watch.ruled_out(self.left & ~gone)

    def effects(self, gone: CandidateSet, wanted: CandidateSet) -> str:
        """A clause for how it rules out `wanted`, once some candidates go."""
        return effects(self.layout, self.cells, self.left & ~gone & ~self.without(gone), wanted)

    def spots(self, digit: int) -> CellSet:
        return set_of(
            cell for cell in self.clue.cells if self.left >> number_of(self.layout, cell, digit) & 1
        )

    def ways(self, cells: Cells, most_tries: int) -> Pausing[list[Digits]]:
        """Each way in which some of its cells may be filled. There are none if they are too many to try."""
        layout, against = self.layout, rivals_in(self.layout)
        ways: list[tuple[Digits, CandidateSet]] = [((), self.without(0))]
        for cell in cells:
            ways = [
                ((*way, digit), gone | against[number_of(layout, cell, digit)])
                for way, gone in ways
                for digit in digits_of(mask_at(layout, self.left & ~gone, cell))
            ]
            if cell != cells[-1]:
                if (most_tries := most_tries - len(ways)) < 0:
                    return []
                for index, (way, gone) in enumerate(ways):
                    ways[index] = way, gone | self.without(gone)
                    yield None
        return [way for way, _ in ways]


def cells_in(trials: Iterable[Trial]) -> Cells:
    """The empty ones."""
    return tuple(sorted({cell for trial in trials for cell in trial.cells}))


def trials_of(candidates: Candidates) -> tuple[CandidateSet, list[Trial]]:
    """All the candidates, and each clue or cage that has an empty cell and can still be met."""
    return trials_at(candidates.layout, tuple(candidates.digits), tuple(candidates.masks))


@per_layout()
def trials_at(layout: Layout, digits: Digits, masks: Masks) -> tuple[CandidateSet, list[Trial]]:
    live = sum(mask << number_of(layout, cell, 1) for cell, mask in enumerate(masks))
    trials = [Trial(layout, clue, watch, live & watch.members) for clue, watch in _watched(layout, digits)]
    return live, [trial for trial in trials if trial.without(0) != IMPOSSIBLE]


@per_layout()
def _watched(layout: Layout, digits: Digits) -> list[tuple[Clue, Watch]]:
    clues = [clue for clue in layout.clues.values() if not all(digits[cell] for cell in clue.cells)]
    return list(zip(clues, _watches(layout).on([_whole(layout, c.fact) for c in clues], digits), strict=True))


_watches = per_layout()(Watches)


@per_layout(1024)
def _whole(layout: Layout, fact: RuleFact) -> Limit:
    """As one of several parts, a limit is helped by its cells that have one digit left."""
    clue = layout.clues[fact]
    return clue.limit if isinstance(clue.limit, Together | Cases) else Together(clue.cells, [clue.limit])


def kept(work: Callable[[Trial, *Ts], Pausing[T]]) -> Callable[[Trial, *Ts], Pausing[T]]:
    """Most clues are untouched by a step, so slow work on a trial is done once."""
    answers: Callable[[Layout, object], list[T]] = per_layout(1024)(lambda _layout, _question: [])

    def recall(trial: Trial, *more: *Ts) -> Pausing[T]:
        if not (answer := answers(trial.layout, (trial.watch, trial.left, more))):
            answer.append((yield from work(trial, *more)))
        return answer[0]

    return recall


@kept
def outcomes(trial: Trial) -> Pausing[dict[int, CandidateSet]]:
    """For each candidate that its limit allows, what more the clue rules out if that is true."""
    against, anyway, found = rivals_in(trial.layout), trial.without(0), {}
    for number in bits_of(trial.left & ~anyway):
        lost = trial.without(against[number])
        found[number] = lost if lost == IMPOSSIBLE else lost & ~anyway & ~against[number]
        yield None
    return found


def sights(trial: Trial, digit: int) -> dict[CellSet, CellSet]:
    """Sets of its places for a digit, each with the cells outside it that see just those."""
    layout = trial.layout
    views = {0: layout.all_cells & ~trial.clue.cell_set}
    for cell in bits_of(trial.spots(digit)):
        peers = layout.peer_sets[cell]
        halves = [(places, seeing & ~peers) for places, seeing in views.items()]
        halves += [(places | 1 << cell, seeing & peers) for places, seeing in views.items()]
        views = {places: seeing for places, seeing in halves if seeing}
    return {places: seeing for places, seeing in views.items() if places}


@per_layout()
def rivals_in(layout: Layout) -> list[CandidateSet]:
    """By number."""
    cells = watches_of(layout).cells
    return [cell.rivals.get(digit, 0) for cell in cells for digit in range(1, layout.size + 2)]
