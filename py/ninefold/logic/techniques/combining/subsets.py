"""Clues and cells in one house that each need some of the same few digits, and so use them all up."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from ninefold.basics.bits import CellSet, Family, Mask, bits_of, cells_of, union
from ninefold.basics.digits import digits_of, mask_of
from ninefold.basics.tables import tabled
from ninefold.basics.words import digit_names, sentence, spelt
from ninefold.basics.work import Pausing
from ninefold.constraints import House
from ninefold.constraints.families import lacking
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps
from ninefold.logic.step import CellFact, Picture, Step
from ninefold.logic.techniques.patterns.parts import candidates_in, digit_in, named

from .trials import Trial, cells_in, kept, trials_of

MOST_DIGITS = 5
_MOST_CELLS = 6
_MOST_TRIES = 90

Shares = tuple[Family, ...]
"""For each count from 0: the sets of digits of which some cells are sure to hold at least that many."""


class Holder(NamedTuple):
    """One cell, or the cells that a clue has in a house."""

    cell_set: CellSet
    shares: Shares
    trial: Trial | None = None

    def share(self, digits: Mask) -> int:
        return sum(family >> digits & 1 for family in self.shares[1:])


def subsets(candidates: Candidates, rating: float, counts: range) -> Steps:
    """Those with so many digits."""
    layout, trials, found = candidates.layout, trials_of(candidates)[1], []
    for house in layout.houses:
        empty, clued = house.cell_set & candidates.open, []
        for trial in trials:
            inside = trial.clue.cell_set & empty
            if 1 < inside.bit_count() <= _MOST_CELLS and inside != empty:
                clued += yield from _holder(trial, inside)
        if all(holder.trial and holder.trial.clue.total for holder in clued):
            continue
        cells = {
            cell: Holder(1 << cell, _of_cell(layout.size, candidates.masks[cell])) for cell in cells_of(empty)
        }
        for holders in _packings(clued, cells):
            shares = reduce(_added, (holder.shares for holder in holders))
            for digits in bits_of(union(shares[count] & _of_count(layout.size, count) for count in counts)):
                if step := _step(candidates, house, _using(holders, cells, digits), digits, rating):
                    found.append(step)
            yield None
    yield from sorted(dict.fromkeys(found), key=lambda step: (len(step.because), -len(step.eliminate)))


@kept
def _holder(trial: Trial, cell_set: CellSet) -> Pausing[list[Holder]]:
    """None if the clue adds nothing to what its cells show one by one."""
    layout, cells = trial.layout, tuple(cell for cell in trial.clue.cells if cell_set >> cell & 1)
    if not (ways := (yield from trial.ways(cells, _MOST_TRIES))):
        return []
    shares = _of_any(layout.size, set(map(mask_of, ways)))
    apart = reduce(_added, (_of_cell(layout.size, mask_of(column)) for column in zip(*ways, strict=True)))
    small = union(_of_count(layout.size, count) for count in range(MOST_DIGITS + 1))
    adds = any(together & ~alone & small for together, alone in zip(shares, apart, strict=True))
    return [Holder(cell_set, shares, trial)] if adds else []


def _packings(clued: list[Holder], cells: dict[int, Holder]) -> Iterator[list[Holder]]:
    """Ways to part a house among its clues, which may overlap. Each clue is in one of them at least."""
    left = clued
    while left:
        taken, holders = 0, []
        for holder in left + clued:
            if not holder.cell_set & taken:
                taken |= holder.cell_set
                holders.append(holder)
        left = [holder for holder in left if holder not in holders]
        yield holders + [holder for holder in cells.values() if not holder.cell_set & taken]


def _using(holders: list[Holder], cells: dict[int, Holder], digits: Mask) -> list[Holder]:
    """Those that hold some of the digits. A clue gives way to its cells where they show as much."""
    using = []
    for holder in holders:
        alone = [cells[cell] for cell in cells_of(holder.cell_set) if cells[cell].share(digits)]
        using += alone if len(alone) >= holder.share(digits) else [holder]
    return using


def _step(
    candidates: Candidates, house: House, holders: list[Holder], digits: Mask, rating: float
) -> Step | None:
    layout, used = candidates.layout, union(holder.cell_set for holder in holders)
    trials = [holder.trial for holder in holders if holder.trial]
    rest = house.cell_set & ~used
    struck = tuple(each for d in digits_of(digits) for each in digit_in(d, candidates.spots[d] & rest))
    if not struck or len(holders) < 2 or all(trial.clue.total for trial in trials):
        return None
    parts, plain = [], union(holder.cell_set for holder in holders if not holder.trial)
    for holder in holders:
        if holder.trial:
            cells, share = named(layout, holder.cell_set), spelt(holder.share(digits))
            parts.append(sentence(f"{holder.trial.claim}, so {cells} include at least {share} of them"))
    if plain:
        parts.append(
            sentence(f"{named(layout, plain)} must {'each ' * (plain.bit_count() > 1)}be one of them")
        )
    count = "both" if digits.bit_count() == 2 else f"all {spelt(digits.bit_count())}"
    return Step(
        "clue-subset",
        rating,
        f"Count the digits {digit_names(digits)} in {house.name}. {' '.join(parts)} That uses up {count}.",
        (*(trial.clue.fact for trial in trials), *map(CellFact, cells_of(plain))),
        eliminate=struck,
        look=f"Which digits must the clues in {house.name} use?",
        picture=Picture(
            areas=tuple(trial.clue.cells for trial in trials),
            covers=(house.cells,),
            cells=tuple(cells_of(used)),
            on=candidates_in(candidates, used, digits),
            pencilled=cells_in(trials),
        ),
    )


def _added(first: Shares, second: Shares) -> Shares:
    """Those of two holders with no cell in common."""
    return tuple(
        [union([first[n] & second[count - n] for n in range(count + 1)]) for count in range(len(first))]
    )


def _of_any(size: int, masks: Sequence[Mask] | set[Mask]) -> Shares:
    """Those of cells that hold one of these sets of digits."""
    return tuple(
        reduce(int.__and__, column) for column in zip(*(_of_set(size, m) for m in masks), strict=True)
    )


@tabled(512)
def _of_cell(size: int, mask: Mask) -> Shares:
    return _of_any(size, [1 << digit - 1 for digit in digits_of(mask)] or [0])


@tabled(512)
def _of_set(size: int, mask: Mask) -> Shares:
    shares = [(1 << (1 << size)) - 1] + [0] * (MOST_DIGITS + 1)
    for digit in digits_of(mask):
        for count in range(MOST_DIGITS + 1, 0, -1):
            shares[count] |= shares[count - 1] & ~lacking(size)[digit]
    return tuple(shares)


def _of_count(size: int, count: int) -> Family:
    """The sets of just so many digits."""
    shares = _of_set(size, (1 << size) - 1)
    return shares[count] & ~shares[count + 1]
