"""A known sum: empty cells whose total is known, with the facts and the arithmetic behind it."""

from abc import ABC, abstractmethod
from functools import cached_property

from ninefold.basics.bits import CellSet, Digits, cells_of
from ninefold.basics.digits import SYMBOLS
from ninefold.basics.words import cell_names, listing, sentence_case
from ninefold.constraints import Sum
from ninefold.logic.step import Fact, HouseFact, Picture, Tally
from ninefold.model.layout import Clue, Layout

from .areas import NamedArea
from .wording import MINUS, addition, amount_of, equation

_MOST_NAMED = 3


class KnownSum(ABC):
    """The cells of `plus`, less those of `minus`, make `total`. Filled cells are already allowed for."""

    def __init__(self, layout: Layout, digits: Digits, plus: CellSet, minus: CellSet = 0) -> None:
        self.layout = layout
        self.digits = digits
        self.plus = plus
        self.minus = minus
        self.cell_set = plus | minus
        self.cells = (*cells_of(plus), *cells_of(minus)) if minus else tuple(cells_of(plus))

    @abstractmethod
    def _total(self) -> int: ...

    @property
    def total(self) -> int:
        return self.limit.total

    @cached_property
    def limit(self) -> Sum:
        weights = [1] * self.plus.bit_count() + [-1] * self.minus.bit_count()
        return Sum(self.layout.size, self.cells, self._total(), weights, self.layout.peer_sets)

    @property
    @abstractmethod
    def tally(self) -> Tally:
        """The houses and cages that, added and subtracted, leave just these cells."""

    @property
    @abstractmethod
    def reason(self) -> str:
        """Sentences that work the total out. Empty if it `is_given`."""

    @property
    @abstractmethod
    def picture(self) -> Picture: ...

    @property
    def is_given(self) -> bool:
        """Whether the board shows the total, as it does for a cage with no digit in it yet."""
        return False

    @property
    @abstractmethod
    def place(self) -> str:
        """Where a player should look."""

    @property
    def name(self) -> str:
        return cell_names(self.layout.size, self.cells)

    @property
    def claim(self) -> str:
        """The sum as a clause, such as "r1c1 and r2c1 add up to 9"."""
        return equation(self.layout.size, self.plus, self.minus, self.total)

    @property
    def facts(self) -> tuple[Fact, ...]:
        return tuple(fact for fact, _ in self.tally)

    @property
    def tallies(self) -> tuple[Tally, ...]:
        """What a step that uses this sum must show the checker. A cage needs nothing."""
        return (self.tally,) if self.is_derived else ()

    @property
    def is_derived(self) -> bool:
        return len(self.tally) > 1


class CageSum(KnownSum):
    """What is left of a cage."""

    def __init__(self, layout: Layout, digits: Digits, cage: Clue, empty: CellSet) -> None:
        super().__init__(layout, digits, empty)
        self.cage = cage

    def _total(self) -> int:
        return self.cage.total - sum([self.digits[cell] for cell in self.cage.cells])

    @property
    def tally(self) -> Tally:
        return ((self.cage.fact, 1),)

    @property
    def is_given(self) -> bool:
        return len(self.cells) == len(self.cage.cells)

    @property
    def reason(self) -> str:
        if self.is_given:
            return ""
        filled = [self.digits[cell] for cell in sorted(self.cage.cells) if self.digits[cell]]
        working = f" {MINUS} ".join(map(str, (self.cage.total, *filled)))
        return (
            f"{sentence_case(self.place)} already has {listing(SYMBOLS[digit] for digit in filled)}, "
            f"so {equation(self.layout.size, self.plus, 0, self.total, working)}."
        )

    @property
    def picture(self) -> Picture:
        return Picture(areas=(self.cage.cells,))

    @property
    def place(self) -> str:
        return self.cage.name

    @property
    def name(self) -> str:
        return self.place if self.is_given else f"the rest of {self.place}"

    @property
    def claim(self) -> str:
        return f"{self.place} adds up to {self.cage.total}"


class AreaSum(KnownSum):
    """The rule of 45: an area's total, set against that of the cages that nearly cover it."""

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

    @property
    def _cages(self) -> list[Clue]:
        return self.area.inner + self._crossing

    def _strays(self) -> tuple[list[int], list[int], int]:
        """The innies and the outies that are filled already, and the total of the area's balance."""
        innies, outies, total = self.area.balance(self._crossing)
        return cells_of(innies & ~self.cell_set), cells_of(outies & ~self.cell_set), total

    def _total(self) -> int:
        missed, outside, total = self._strays()
        total += sum([self.digits[cell] for cell in outside]) - sum([self.digits[cell] for cell in missed])
        return -total if self.outies else total

    @cached_property
    def tally(self) -> Tally:
        sign = -1 if self.outies else 1
        houses = ((HouseFact(house.cells), sign) for house in self.area.houses)
        # A full cage shows its own total, so it need not be cited.
        unfinished = [cage for cage in self.area.inner if not all(self.digits[cell] for cell in cage.cells)]
        return (*houses, *((cage.fact, -sign) for cage in unfinished + self._crossing))

    @property
    def reason(self) -> str:
        size, each, count = self.layout.size, self.layout.house_total, len(self.area.houses)
        whole = each * count
        counted = whole + self.total if self.outies else whole - self.total
        opening = f"adds up to {whole}" if count == 1 else f"add up to {count} \u00d7 {each} = {whole}"
        working = f"{max(whole, counted)} {MINUS} {min(whole, counted)}"
        spare = "cell" if len(self.cells) == 1 else "cells"
        if self.minus:
            innies, outies = (cell_names(size, cells_of(cells)) for cells in (self.innies, self.outies))
            gap = f"That counts {outies} outside but misses {innies} inside"
        elif self.outies:
            gap = f"The extra must be in the {spare} sticking out"
        else:
            gap = f"The rest must be in the {spare} left over"
        claim = equation(size, self.plus, self.minus, self.total, working)
        return f"{sentence_case(self.place)} {opening}. {self._counting(counted)} {gap}, so {claim}."

    def _counting(self, counted: int) -> str:
        missed, outside, _ = self._strays()
        if not self._cages:
            return f"The digits already there make {amount_of([self.digits[cell] for cell in missed])}."
        changes = []
        if missed:
            changes.append(f"adding {self._digits_in(missed, 'the other digits inside')}")
        if outside:
            changes.append(f"taking off {self._digits_in(outside, 'their digits outside')}")
        adjusted = f" {sentence_case(listing(changes))} gives {counted}." if changes else ""
        return self._cages_making() + adjusted

    def _cages_making(self) -> str:
        inner = self.area.inner
        unnamed = inner if len(inner) > _MOST_NAMED else []
        named = sorted(self._cages[len(unnamed) :], key=lambda cage: min(cage.cells))
        corners = cell_names(self.layout.size, (min(cage.cells) for cage in named))
        amount = addition([cage.total for cage in unnamed + named])
        if not unnamed:
            return (
                f"The cages at {corners} make {amount}."
                if named[1:]
                else f"The cage at {corners} makes {amount}."
            )
        others = f" and {'those' if named[1:] else 'the one'} at {corners}" if named else ""
        return f"The {len(unnamed)} cages inside{others} make {amount}."

    def _digits_in(self, cells: list[int], description: str) -> str:
        if len(cells) > _MOST_NAMED:
            return f"{description} ({amount_of([self.digits[cell] for cell in cells])})"
        return listing(f"the {self.digits[cell]} in {self.layout.cell_names[cell]}" for cell in cells)

    @property
    def picture(self) -> Picture:
        cages = tuple(cage.cells for cage in self._cages)
        return Picture(areas=(tuple(cells_of(self.area.cell_set)),), covers=cages, cells=self.cells)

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

    @property
    def reason(self) -> str:
        whole, part, size = self.whole, self.part, self.layout.size
        made_of = f"{sentence_case(whole.place)} is made of {cell_names(size, whole.cells)}."
        second = made_of if whole.is_given else whole.reason
        working = f"{max(whole.total, part.total)} {MINUS} {min(whole.total, part.total)}"
        shared = cell_names(size, cells_of(whole.plus & part.plus))
        claim = equation(size, self.plus, self.minus, self.total, working)
        return f"{part.reason} {second} Both totals include {shared}, so {claim}."

    @property
    def picture(self) -> Picture:
        first, second = self.part.picture, self.whole.picture
        return Picture(
            areas=first.areas + second.areas, covers=first.covers + second.covers, cells=self.cells
        )

    @property
    def place(self) -> str:
        return f"{self.part.place}, then {self.whole.place}"
