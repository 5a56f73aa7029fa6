"""Cages that exclude each other: a combination that starves a neighbour, and pairs that use up two digits."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from ninefold.basics.bits import Candidate, Cells, CellSet, Family, Mask, Masks, cells_of, set_of, union
from ninefold.basics.digits import SYMBOLS, digits_of
from ninefold.basics.words import digit_names, listing, sentence_case
from ninefold.constraints.families import avoiding, members, shared_digits, supported
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps
from ninefold.logic.step import CellFact, Fact, Picture, Step

from .cages import cage_readings
from .reading import Reading, pointed_at, spots_of
from .steps import elsewhere
from .wording import choices, combination

_CLASH = 3.1
_PAIR = 4.0
_MOST_COMBINATIONS = 6


class _Holder(NamedTuple):
    """A cage, or a cell with two candidates: something that must take its digits from a short list."""

    cells: Cells
    cell_set: CellSet
    masks: Masks
    family: Family
    reading: Reading | None

    @property
    def facts(self) -> tuple[Fact, ...]:
        return self.reading.sum.facts if self.reading else (CellFact(self.cells[0]),)

    def name(self, candidates: Candidates) -> str:
        return self.reading.sum.name if self.reading else candidates.layout.cell_names[self.cells[0]]

    def options(self, candidates: Candidates) -> str:
        return f"{self.name(candidates)} is {choices(members(self.family))}"

    def shown(self, digits: Mask = -1) -> tuple[Candidate, ...]:
        pairs = zip(self.cells, self.masks, strict=True)
        return tuple((cell, digit) for cell, mask in pairs for digit in digits_of(mask & digits))


def _holders(candidates: Candidates) -> list[_Holder]:
    holders = [
        _Holder(each.sum.cells, each.sum.cell_set, each.kept, family, each)
        for each in cage_readings(candidates)
        if (family := each.family).bit_count() <= _MOST_COMBINATIONS
    ]
    if not holders:
        return []
    return holders + [
        _Holder((cell,), 1 << cell, (mask,), set_of(1 << (digit - 1) for digit in digits_of(mask)), None)
        for cell, mask in enumerate(candidates.masks)
        if mask.bit_count() == 2
    ]


def clash(candidates: Candidates) -> Steps:
    """A combination would take from another cage, or a cell, a digit of each of its options."""
    holders, size = _holders(candidates), candidates.layout.size
    for holder in holders:
        if holder.reading is None or holder.family.bit_count() == 1:
            continue
        starving: dict[_Holder, int] = {}
        for mask in cells_of(holder.family):
            for victim in _starved(candidates, holder, mask, holders):
                starving[victim] = starving.get(victim, 0) | 1 << mask
        for victim, doomed in starving.items():
            kept = supported(size, holder.masks, holder.family & ~doomed)
            if kept and (step := _clash_step(candidates, holder.reading, victim, doomed, kept)):
                yield step
        yield None


def _starved(candidates: Candidates, holder: _Holder, mask: Mask, others: list[_Holder]) -> Iterator[_Holder]:
    """Those that have no option left once the holder takes this combination."""
    layout = candidates.layout
    placed = supported(layout.size, holder.masks, 1 << mask) or ()
    reach = [
        (bit := 1 << (digit - 1), layout.seen_by_all(spots_of(holder.cells, placed, bit)))
        for digit in digits_of(mask)
    ]
    near = union(seen for _, seen in reach) & ~holder.cell_set
    for other in others:
        if other.cell_set & near and not avoiding(layout.size, other.family, mask):
            taken = sum(bit for bit, seen in reach if not spots_of(other.cells, other.masks, bit) & ~seen)
            if not avoiding(layout.size, other.family, taken):
                yield other


def _clash_step(
    candidates: Candidates, reading: Reading, victim: _Holder, doomed: Family, kept: Masks
) -> Step | None:
    known, family = reading.sum, reading.family & ~doomed
    after = Reading(known, reading.kept, kept)
    struck, digits = after.struck, -1
    if struck:
        outcome = f"so {after.losses()}."
    else:
        digits = shared_digits(reading.size, family) & ~known.limit.required(reading.masks)
        struck = tuple(
            target
            for digit in digits_of(digits)
            for target in pointed_at(candidates, spots_of(known.cells, kept, 1 << (digit - 1)), digit)
        )
        if not struck:
            return None
        outcome = f"so it must hold {digit_names(digits)}. {elsewhere(after, struck)}"
    bad = listing(map(combination, members(doomed)), "or")
    text = (
        f"{reading.combinations()} But {victim.options(candidates)}, and {bad} here would take a digit from "
        f"each of those. That leaves {choices(members(family))}, {outcome}"
    )
    return Step(
        "cage-clash",
        _CLASH,
        text,
        known.facts + victim.facts,
        eliminate=struck,
        look=f"Compare {known.place} with {victim.name(candidates)}.",
        picture=Picture(known.picture.areas, (victim.cells,), on=after.shown(digits), off=victim.shown()),
    )


def killer_pair(candidates: Candidates) -> Steps:
    """Two holders in a house each need one of the same two digits, so between them they use up both."""
    size = candidates.layout.size
    needing: dict[int, list[tuple[_Holder, int]]] = {}
    for holder in _holders(candidates):
        optional = union(holder.masks) & ~shared_digits(size, holder.family)
        for low, high in combinations(digits_of(optional), 2):
            pair = 1 << (low - 1) | 1 << (high - 1)
            if not avoiding(size, holder.family, pair):
                needing.setdefault(pair, []).append((holder, spots_of(holder.cells, holder.masks, pair)))
    for pair, holders in needing.items():
        for (first, first_spots), (second, second_spots) in combinations(holders, 2):
            apart = first.reading and not first.cell_set & second.cell_set
            if apart and (step := _pair_step(candidates, pair, first, second, first_spots | second_spots)):
                yield step
        yield None


def _pair_step(
    candidates: Candidates, pair: Mask, first: _Holder, second: _Holder, spots: CellSet
) -> Step | None:
    houses = candidates.layout.houses_of[spots.bit_length() - 1]
    for house in (house for house in houses if not spots & ~house.cell_set):
        rest = house.cell_set & ~first.cell_set & ~second.cell_set
        struck = tuple(
            (cell, digit) for digit in digits_of(pair) for cell in cells_of(rest & candidates.spots[digit])
        )
        if not struck:
            continue
        low, high = (SYMBOLS[digit] for digit in digits_of(pair))
        text = (
            f"{sentence_case(first.options(candidates))}, and {second.options(candidates)}. "
            f"Each of them needs {low} or {high} in {house.name}, so between them they use up both. "
            f"That removes {low} and {high} from the rest of {house.name}."
        )
        return Step(
            "killer-pair",
            _PAIR,
            text,
            first.facts + second.facts,
            eliminate=struck,
            look=f"Look at which digits the cages in {house.name} need.",
            picture=Picture(
                (first.cells, second.cells), (house.cells,), on=first.shown(pair) + second.shown(pair)
            ),
        )
    return None
