"""Sums that the rule of 45 gives, with their working in words and as tables."""

from collections.abc import Sequence
from functools import cached_property

from ninefold.basics.bits import CellSet, Digits, cells_of
from ninefold.basics.words import MINUS, added, capital, listing, sentence, spelt, valued
from ninefold.logic.step import HouseFact, Picture, Tally, Term
from ninefold.logic.voice import Voice
from ninefold.model.layout import Clue, Layout

from .areas import NamedArea
from .known import CageSum, KnownSum, Table
from .speech import Speech

_MOST_NAMED = 4
_MOST_DIGITS_ADDED = 8
_MOST_ROWS = 6
"""More cages than this share the rows of a table."""


class AreaSum(KnownSum):
    """An area's total, set against that of the cages that nearly cover it."""

    def __init__(
        self, layout: Layout, digits: Digits, area: NamedArea, innies: CellSet, outies: CellSet
    ) -> None:
        """`innies` and `outies` are just the empty ones."""
        super().__init__(layout, digits, outies or innies, innies if outies else 0)
        self.area = area
        self.innies = innies
        self.outies = outies

    @cached_property
    def _crossing(self) -> list[Clue]:
        """The cages across the edge that are counted: those with an empty cell inside that is no innie."""
        return [
            cage
            for cage, (inside, _) in zip(self.area.crossing, self.area.sides, strict=True)
            if not inside & self.innies and not all(self.digits[cell] for cell in cells_of(inside))
        ]

    @cached_property
    def _cages(self) -> list[Clue]:
        return sorted(self.area.inner + self._crossing, key=lambda cage: min(cage.cells))

    @cached_property
    def _strays(self) -> tuple[list[int], list[int], int]:
        """The innies and the outies that are filled already, and the total of the area's balance."""
        innies, outies, total = self.area.balance(self._crossing)
        return cells_of(innies & ~self.cell_set), cells_of(outies & ~self.cell_set), total

    def _total(self) -> int:
        missed, outside, total = self._strays
        total += sum([self.digits[cell] for cell in outside]) - sum([self.digits[cell] for cell in missed])
        return -total if self.outies else total

    @property
    def length(self) -> int:
        """The facts to hold in mind, and the numbers to add."""
        missed, outside, _ = self._strays
        return len(self.tally) + len(self._cages) + len(missed) + len(outside)

    @cached_property
    def tally(self) -> Tally:
        sign = -1 if self.outies else 1
        houses = ((HouseFact(house.cells), sign) for house in self.area.houses)
        # A full cage shows its own total, so it need not be cited.
        unfinished = [cage for cage in self.area.inner if not all(self.digits[cell] for cell in cage.cells)]
        return (*houses, *((cage.fact, -sign) for cage in unfinished + self._crossing))

    def working(self, speech: Speech) -> str:
        whole = self.area.total
        if speech.brief:
            claim = speech.equation(self.plus, self.minus, self.total)
            return f"Adding up the cages of {self.area.called(speech.voice)} shows that {claim}."
        counted = whole + self.total if self.outies else whole - self.total
        area = f"{self.area.called(speech.voice)} add{'s' * (len(self.area.houses) == 1)} up to {whole}"
        if self.minus:
            result = (
                f"That includes {speech.cells(self.outies)} but not {speech.cells(self.innies)}, "
                f"so {speech.equation(self.plus, self.minus, self.total)}."
            )
        elif self.outies:
            sticks = "sticks" if len(self.cells) == 1 else "stick"
            result = f"The extra {self.total} is in {self.name(speech)}, which {sticks} out."
        else:
            result = f"That leaves {self.total} for {self.name(speech)}."
        if not self.outies and self._is_one_cage:
            leaves = f"leaves {self.total} for {self.name(speech)}"
            return f"{sentence(area)} Taking away the {counted} cage {leaves}."
        if self._is_one_cage:
            return f"{capital(area)}, and one cage makes {counted}. {result}"
        return f"{sentence(area)} {sentence(f'{self._counting()} {counted}')} {result}"

    def length_in_words(self, brief: bool) -> int:
        named = len(self.cells) + min(len(self.area.houses), 3)
        if brief:
            return 12 + named
        missed, outside, _ = self._strays
        return 22 + named + 5 * (bool(missed) + bool(outside)) + (len(self.cells) + 7) * bool(self.minus)

    @property
    def _is_one_cage(self) -> bool:
        missed, outside, _ = self._strays
        return len(self._cages) == 1 and not missed and not outside

    def _counting(self) -> str:
        """What is added up, as a subject and its verb."""
        missed, outside, _ = self._strays
        cages = self._cages
        if not cages:
            return "the digits already there make"
        if len(cages) <= _MOST_NAMED:
            subject = _by_totals(cages)
        elif not self.innies:
            subject = f"the cages that cover {'it' if len(self.area.houses) == 1 else 'them'}"
        else:
            subject = "the cages inside" + (f" and {_by_totals(self._crossing)}" if self._crossing else "")
        changes = [
            f"{change} the {self._held(cells) if len(cells) <= 2 else digits} {where}"
            for cells, change, digits, where in (
                (missed, "plus", "other digits", "inside"),
                (outside, "less", "digits", "outside"),
            )
            if cells
        ]
        if changes:
            return f"{subject}, {listing(changes)}, make{'s' * (len(cages) == 1)}"
        return f"{subject} make{'s' * (len(cages) == 1)}"

    def _held(self, cells: list[int]) -> str:
        return listing(valued(self.digits[cell]) for cell in cells)

    def tables(self, speech: Speech) -> tuple[Table, ...]:
        missed, outside, _ = self._strays
        houses, area = len(self.area.houses), self.area
        times = f" ({houses} \u00d7 {self.layout.house_total})" if houses > 1 else ""
        whole = Term(capital(area.called(speech.voice)) + times, _cells(area.cell_set), area.total)
        counted = _cage_rows(self._cages, speech.voice) + self._digit_rows(missed, "inside")
        beyond = self._digit_rows(outside, "outside")
        if self.outies and self.total >= 0:
            rows = [*counted, *map(_negated, (whole, *beyond))]
        else:
            rows = [whole, *map(_negated, counted), *beyond]
        return ((*rows, _result_row(self, speech)),)

    def _digit_rows(self, cells: list[int], where: str) -> list[Term]:
        digits = [self.digits[cell] for cell in cells]
        label = f"Digit{'s' * (len(cells) > 1)} {where}"
        if 1 < len(cells) <= _MOST_DIGITS_ADDED:
            label += f": {added(digits)}"
        return [Term(label, tuple(cells), sum(digits))] if cells else []

    def look(self, voice: Voice) -> str:
        return f"Add up the cages in {self.area.called(voice)}."

    @cached_property
    def picture(self) -> Picture:
        cages = tuple(cage.cells for cage in self._cages)
        return Picture(areas=(_cells(self.area.cell_set),), covers=cages, cells=self.cells)

    @property
    def place(self) -> str:
        return self.area.name


class SplitSum(KnownSum):
    """One sum less another that shares cells with it."""

    def __init__(self, whole: KnownSum, part: KnownSum) -> None:
        super().__init__(whole.layout, whole.digits, whole.plus & ~part.plus, part.plus & ~whole.plus)
        self.whole = whole
        self.part = part

    def _total(self) -> int:
        return self.whole.total - self.part.total

    @cached_property
    def tally(self) -> Tally:
        counts = dict(self.whole.tally)
        for fact, times in self.part.tally:
            counts[fact] = counts.get(fact, 0) - times
        return tuple((fact, times) for fact, times in counts.items() if times)

    def working(self, speech: Speech) -> str:
        whole, part = self.whole, self.part
        if speech.brief:
            sources = f"the cages of {part.place} against {'those of ' * whole.is_derived}{whole.place}"
            return f"Setting {sources} shows that {self.claim}."
        first = f"The cages of {part.place} show that {part.claim}."
        if isinstance(whole, CageSum):
            second = f"{whole.name(speech)} makes {whole.total}"
        else:
            second = f"those of {whole.place} give {whole.total} for {whole.name(speech)}"
        return f"{first} {sentence(second)} Subtracting, {self.claim}."

    def tables(self, speech: Speech) -> tuple[Table, ...]:
        larger, smaller = (self.whole, self.part) if self.total >= 0 else (self.part, self.whole)
        last = _result_row(larger, speech), _negated(_result_row(smaller, speech)), _result_row(self, speech)
        return (*self.part.tables(speech), *self.whole.tables(speech), last)

    def length_in_words(self, brief: bool) -> int:
        if brief:
            return 22 + len(self.cells)
        return 32 + len(self.part.cells) + len(self.cells) + len(self.whole.cells) * self.whole.is_derived

    def look(self, voice: Voice) -> str:
        return f"Add up the cages in {self.part.place}, and compare the result with {self.whole.place}."

    @property
    def picture(self) -> Picture:
        first, second = self.part.picture, self.whole.picture
        return Picture(
            areas=first.areas + second.areas, covers=first.covers + second.covers, cells=self.cells
        )

    @property
    def place(self) -> str:
        return f"{self.part.place}, then {self.whole.place}"


def _by_totals(cages: Sequence[Clue]) -> str:
    totals = listing(cage.total for cage in cages)
    return f"the cages of {totals}" if len(cages) > 1 else f"the {totals} cage"


def _cage_rows(cages: Sequence[Clue], voice: Voice) -> list[Term]:
    each = 1 if len(cages) <= _MOST_ROWS else max(3, -(-len(cages) // _MOST_ROWS))
    rows = []
    for start in range(0, len(cages), each):
        first, *more = group = cages[start : start + each]
        totals = [cage.total for cage in group]
        if more:
            label = f"{spelt(len(group))} cages: {added(totals)}"
        else:
            label = f"the {first.total} cage" if voice.plain else first.name
        rows.append(Term(capital(label), _cells(sum(cage.cell_set for cage in group)), sum(totals)))
    return rows


def _result_row(known: KnownSum, speech: Speech) -> Term:
    """A difference is taken the way round that is not negative."""
    if not known.minus:
        return Term(capital(known.name(speech)), known.cells, known.total)
    larger, smaller = (known.plus, known.minus) if known.total >= 0 else (known.minus, known.plus)
    names = known.layout.cell_names
    label = " + ".join(names[cell] for cell in cells_of(larger))
    label += "".join(f" {MINUS} {names[cell]}" for cell in cells_of(smaller))
    return Term(label, known.cells, abs(known.total))


def _negated(term: Term) -> Term:
    return term._replace(amount=-term.amount)


def _cells(cell_set: CellSet) -> tuple[int, ...]:
    return tuple(cells_of(cell_set))
