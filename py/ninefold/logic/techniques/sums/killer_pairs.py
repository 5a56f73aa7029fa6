"""Two holders in a house each need one of the same two digits, so between them they use up both."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations
from typing import NamedTuple

from ninefold.basics.bits import Candidate, CellSet, Mask, cells_of, set_of, union
from ninefold.basics.digits import digits_of
from ninefold.basics.words import capital, values
from ninefold.constraints import House
from ninefold.constraints.families import avoiding, shared_digits
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps
from ninefold.logic.step import Picture, Step
from ninefold.logic.voice import Voice

from . import conclusions
from .holders import Holder, go_together, holders_in
from .reading import spots_of
from .speech import Speech
from .teller import Offer, cheapest_first


class _Pair(NamedTuple):
    digits: Mask
    first: Holder
    second: Holder
    house: House
    struck: tuple[Candidate, ...]

    def bare(self, rating: float) -> Step:
        return Step("killer-pair", rating, "", self.first.facts + self.second.facts, eliminate=self.struck)

    def offer(self, rating: float, voice: Voice) -> Offer:
        facts = {*self.first.facts, *self.second.facts}
        return Offer(False, len(facts), len(self.struck), partial(self._told, rating, voice))

    def _told(self, rating: float, voice: Voice) -> list[Step]:
        digits, first, second, house, struck = self
        if second.is_hidden:
            first, second = second, first
        look = f"Which digits do the cages in {house.name} need?"
        if first.reading and first.is_hidden:
            look = f"{first.reading.sum.look(voice)} Then look at {house.name}."
        marked = set_of(cell for cell, _ in struck)
        step = self.bare(rating)._replace(
            text=f"{capital(first.options(voice))} needs {values(digits)} in {house.name}, and so does "
            f"{second.options(voice)}. Between them they use up both.",
            look=look,
            picture=Picture(
                (first.cells, second.cells), (house.cells,), on=first.shown(digits) + second.shown(digits)
            ),
            conclusion=conclusions.of_targets(Speech(voice, marked), [(digits, [house], marked)]),
        )
        return [second.cited_in(first.cited_in(step, voice), voice)]


def killer_pair(candidates: Candidates, rating: float, told: bool, expert: bool = False) -> Steps:
    pairs, voice = _pairs(candidates, expert), Voice(candidates.layout)
    if not told:
        return (pair and pair.bare(rating) for pair in pairs)
    return cheapest_first(pair and pair.offer(rating, voice) for pair in pairs)


def _pairs(candidates: Candidates, expert: bool) -> Iterator[_Pair | None]:
    size = candidates.layout.size
    needing: dict[Mask, list[tuple[Holder, CellSet]]] = {}
    for holder in holders_in(candidates, expert):
        optional = union(holder.masks) & ~shared_digits(size, holder.family)
        for low, high in combinations(digits_of(optional), 2):
            digits = 1 << (low - 1) | 1 << (high - 1)
            if not avoiding(size, holder.family, digits):
                needing.setdefault(digits, []).append((holder, spots_of(holder.cells, holder.masks, digits)))
    for digits, holders in needing.items():
        for (first, first_spots), (second, second_spots) in combinations(holders, 2):
            apart = (
                first.reading and not first.cell_set & second.cell_set and go_together(first, second, expert)
            )
            if apart and (pair := _in_house(candidates, digits, first, second, first_spots | second_spots)):
                yield pair
        yield None


def _in_house(
    candidates: Candidates, digits: Mask, first: Holder, second: Holder, spots: CellSet
) -> _Pair | None:
    for house in candidates.layout.houses_of[spots.bit_length() - 1]:
        rest = 0 if spots & ~house.cell_set else house.cell_set & ~first.cell_set & ~second.cell_set
        if struck := tuple(
            (cell, d) for d in digits_of(digits) for cell in cells_of(rest & candidates.spots[d])
        ):
            return _Pair(digits, first, second, house, struck)
    return None
