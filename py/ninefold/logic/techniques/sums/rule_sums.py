"""Sums that follow from adding and subtracting those of clues, cages and houses."""

from collections import Counter
from functools import cached_property

from ninefold.basics.bits import Digits, cells_of, set_of
from ninefold.basics.words import MINUS, capital, listing, sentence, spelt
from ninefold.constraints import Sum
from ninefold.logic.step import HouseFact, Picture, RuleSum, Tally, Term
from ninefold.logic.voice import Voice, claim_of
from ninefold.model.layout import Clue, Layout

from .areas import NamedArea
from .crowds import Weights
from .known import KnownSum, Table
from .speech import Speech

Parts = tuple[tuple[RuleSum, int], ...]
"""Sums, each added or (-1) taken away."""

_MOST_CLAIMED = 2
_MOST_NAMED = 4


class JointSum(KnownSum):
    """Some sums taken together, with an area if there is one. A cell may be counted more than once."""

    def __init__(self, layout: Layout, digits: Digits, area: NamedArea | None, parts: Parts) -> None:
        counts = Counter(cells_of(area.cell_set) if area else ())
        for part, times in parts:
            counts.update({cell: times * weight for cell, weight in part.terms})
        self._sign = 1 if any(count > 0 and not digits[cell] for cell, count in counts.items()) else -1
        self._counts = {cell: self._sign * count for cell, count in sorted(counts.items()) if count}
        self.weights: Weights = {cell: count for cell, count in self._counts.items() if not digits[cell]}
        plus = set_of(cell for cell, weight in self.weights.items() if weight > 0)
        super().__init__(layout, digits, plus, set_of(self.weights) ^ plus)
        self.area, self.parts = area, parts
        self.is_weighted = any(abs(weight) > 1 for weight in self.weights.values())

    @cached_property
    def _placed(self) -> int:
        return sum(count * self.digits[cell] for cell, count in self._counts.items())

    def _total(self) -> int:
        whole = sum(times * part.total for part, times in self.parts) + (self.area.total if self.area else 0)
        return self._sign * whole - self._placed

    @cached_property
    def limit(self) -> Sum:
        weights = [self.weights[cell] for cell in self.cells]
        return Sum(self.layout.size, self.cells, self._total(), weights, self.layout.peer_sets)

    @cached_property
    def tally(self) -> Tally:
        return (
            *((HouseFact(house.cells), 1) for house in (self.area.houses if self.area else ())),
            *self.parts,
        )

    @cached_property
    def _clues(self) -> list[Clue]:
        return [self.layout.clues[fact] for fact in dict.fromkeys(part.fact for part, _ in self.parts)]

    @property
    def _sources(self) -> str:
        clues = self._clues
        if len(clues) <= _MOST_NAMED:
            return listing(clue.name for clue in clues)
        return f"{clues[0].name} and {spelt(len(clues) - 1)} more clues"

    @property
    def claim(self) -> str:
        if not self.is_weighted:
            return super().claim
        left, right = (self._side(sign) for sign in (1, -1))
        if not right:
            return f"{left} is {self.total}"
        larger, smaller = (left, right) if self.total >= 0 else (right, left)
        return f"{larger} is {f'{abs(self.total)} more than' if self.total else 'the same as'} {smaller}"

    def _side(self, sign: int) -> str:
        """The cells that are added, or those taken away."""
        return _written(self.layout, {cell: w * sign for cell, w in self.weights.items() if w * sign > 0})

    def working(self, speech: Speech) -> str:
        area = self.area
        placed = ", with the digits already placed," * any(self.digits[cell] for cell in self._counts)
        if len(self._clues) <= _MOST_CLAIMED and not speech.brief:
            known = [f"{area.name} add{'s' * (len(area.houses) == 1)} up to {area.total}"] if area else []
            known += [claim_of(self.layout, clue) for clue in self._clues]
            return f"{' '.join(map(sentence, known))} Together{placed} these show that {self.claim}."
        if area:
            whole = f"the {area.total} of {area.name}"
            return f"Setting {self._sources} against {whole}{placed} shows that {self.claim}."
        return f"Combining {self._sources}{placed} shows that {self.claim}."

    def length_in_words(self, brief: bool) -> int:
        return 10 + len(self.cells) + len(self._clues) * (5 if brief else 12)

    def tables(self, speech: Speech) -> tuple[Table, ...]:
        layout, area, rows = self.layout, self.area, []
        if area:
            rows.append(Term(capital(area.name), tuple(cells_of(area.cell_set)), self._sign * area.total))
        for part, times in self.parts:
            terms = {cell: weight * times * self._sign for cell, weight in part.terms if weight}
            label = capital(layout.clues[part.fact].name)
            if len(set(terms.values())) > 1 or len(terms) < len(layout.clues[part.fact].cells):
                label += f": {_written(layout, terms)}"
            rows.append(Term(label, tuple(terms), times * self._sign * part.total))
        if filled := tuple(cell for cell in self._counts if self.digits[cell]):
            rows.append(Term("Digits already placed", filled, -self._placed))
        return ((*rows, Term(capital(_written(layout, self.weights)), self.cells, self.total)),)

    def look(self, voice: Voice) -> str:
        if self.area:
            return f"Set the total of {self.area.name} against the clues there."
        return f"Take {self._sources} together."

    @cached_property
    def picture(self) -> Picture:
        areas = (tuple(cells_of(self.area.cell_set)),) if self.area else ()
        return Picture(areas=areas, covers=tuple(clue.cells for clue in self._clues), cells=self.cells)

    @property
    def place(self) -> str:
        return self.area.name if self.area else self._sources


def _written(layout: Layout, weights: Weights) -> str:
    """Such as "r1c1 + r1c2 - 2 x r2c2", those that are added coming first."""
    terms = []
    for cell, weight in sorted(weights.items(), key=lambda term: term[1] < 0):
        times = f"{abs(weight)}\u00d7" if abs(weight) > 1 else ""
        terms.append(f"{'+' if weight > 0 else MINUS} {times}{layout.cell_names[cell]}")
    return " ".join(terms).removeprefix("+ ")
