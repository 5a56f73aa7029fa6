"""A sum: empty cells whose total is known, with the facts and the arithmetic behind it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property

from ninefold.basics.digits import SYMBOLS, cells_of
from ninefold.basics.words import cell_names, listing, sentence_case
from ninefold.logic.step import CageFact, Fact, HouseFact, Picture, Tally
from ninefold.model.layout import Layout

from .areas import Area
from .narrowing import Masks, Shape, narrow, narrow_distinct, required
from .wording import MINUS, addition, amount_of, equation

_MOST_NAMED = 3


class Sum(ABC):
    """The cells of `plus`, less those of `minus`, make `total`. Filled cells are already allowed for."""

    def __init__(self, layout: Layout, digits: tuple[int, ...], plus: int, minus: int = 0) -> None:
        self.layout = layout
        self.digits = digits
        self.plus = plus
        self.minus = minus
        self.cell_set = plus | minus
        self.cells = (*cells_of(plus), *cells_of(minus))

    @cached_property
    def total(self) -> int:
        return self._total()

    @abstractmethod
    def _total(self) -> int: ...

    @property
    @abstractmethod
    def tally(self) -> Tally:
        """The houses and cages that, added and subtracted, leave just these cells."""

    @property
    @abstractmethod
    def reason(self) -> str:
        """Sentences that work the total out. Empty for a cage with no digit in it yet."""

    @property
    @abstractmethod
    def picture(self) -> Picture: ...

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
        return (self.tally,) if self.cost > 1 else ()

    @property
    def cost(self) -> int:
        return len(self.tally)

    @property
    def signs(self) -> tuple[int, ...]:
        return (1,) * self.plus.bit_count() + (-1,) * self.minus.bit_count()

    @cached_property
    def distinct(self) -> bool:
        """Whether the cells act as a cage: all are added, and all see each other."""
        peer_sets = self.layout.peer_sets
        return not self.minus and all(self.plus & ~peer_sets[cell] == 1 << cell for cell in self.cells)

    @cached_property
    def _shape(self) -> Shape:
        sees = tuple(
            sum((self.layout.peer_sets[cell] >> other & 1) << place for place, other in enumerate(self.cells))
            for cell in self.cells
        )
        return Shape(self.layout.size, self.signs, sees)

    def masks_in(self, masks: Sequence[int]) -> Masks:
        """This sum's share of a whole grid's candidates."""
        return tuple([masks[cell] for cell in self.cells])

    def narrow(self, masks: Masks) -> Masks | None:
        """The candidates that can help to make the total, or None if it cannot be made."""
        if self.distinct:
            return narrow_distinct(self.layout.size, self.total, masks)
        return narrow(self._shape, self.total, masks)

    def required(self, masks: Masks) -> int:
        """The digits that are in every combination that fits. Only a distinct sum has combinations."""
        return required(self.layout.size, self.total, masks) if self.distinct else 0


class CageSum(Sum):
    """What is left of a cage."""

    def __init__(self, layout: Layout, digits: tuple[int, ...], index: int, empty: int) -> None:
        super().__init__(layout, digits, empty)
        self.index = index
        self.cage = layout.cages[index]
        self.distinct = True

    def _total(self) -> int:
        return (self.cage.sum or 0) - sum([self.digits[cell] for cell in self.cage.cells])

    @property
    def tally(self) -> Tally:
        return ((CageFact(self.index), 1),)

    @property
    def untouched(self) -> bool:
        return len(self.cells) == len(self.cage.cells)

    @property
    def reason(self) -> str:
        if self.untouched:
            return ""
        filled = [self.digits[cell] for cell in sorted(self.cage.cells) if self.digits[cell]]
        working = f" {MINUS} ".join(map(str, (self.cage.sum, *filled)))
        return (
            f"{sentence_case(self.place)} already has {listing(SYMBOLS[digit] for digit in filled)}, "
            f"so {equation(self.layout.size, self.plus, 0, self.total, working)}."
        )

    @property
    def picture(self) -> Picture:
        return Picture(areas=(self.cage.cells,))

    @property
    def place(self) -> str:
        return self.layout.cage_name(self.index)

    @property
    def name(self) -> str:
        return self.place if self.untouched else f"the rest of {self.place}"

    @property
    def claim(self) -> str:
        return f"{self.place} adds up to {self.cage.sum}"


class AreaSum(Sum):
    """The rule of 45: an area's total, set against that of the cages that nearly cover it.

    *Innies* are the area's cells that those cages miss; *outies* are their cells that lie outside it.
    """

    def __init__(self, layout: Layout, digits: tuple[int, ...], area: Area, innies: int, outies: int) -> None:
        super().__init__(layout, digits, outies or innies, innies if outies else 0)
        self.area = area
        self.innies = innies
        self.outies = outies

    @cached_property
    def _crossing(self) -> list[int]:
        """The cages across the edge that are counted: those with an empty cell inside that is no innie."""
        return [
            index
            for index, inside, _ in self.area.crossing
            if not inside & self.innies and not all(self.digits[cell] for cell in cells_of(inside))
        ]

    @property
    def _cages(self) -> tuple[int, ...]:
        return (*self.area.inner, *self._crossing)

    def _strays(self) -> tuple[list[int], list[int]]:
        """The area's filled cells that the counted cages miss, and those cages' filled cells outside it."""
        covered, inside = sum([self.layout.cage_sets[index] for index in self._cages]), self.area.cell_set
        return cells_of(inside & ~covered & ~self.cell_set), cells_of(covered & ~inside & ~self.cell_set)

    def _total(self) -> int:
        layout, digits = self.layout, self.digits
        missed, outside = self._strays()
        counted = sum([layout.cages[index].sum or 0 for index in self._cages])
        counted += sum([digits[cell] for cell in missed]) - sum([digits[cell] for cell in outside])
        excess = counted - layout.house_total * len(self.area.houses)
        return excess if self.outies else -excess

    @cached_property
    def tally(self) -> Tally:
        sign = -1 if self.outies else 1
        houses = ((HouseFact(house.cells), sign) for house in self.area.houses)
        # A full cage shows its own total, so it need not be cited.
        cages, digits = self.layout.cages, self.digits
        unfinished = [
            index for index in self.area.inner if not all(digits[cell] for cell in cages[index].cells)
        ]
        return (*houses, *((CageFact(index), -sign) for index in unfinished + self._crossing))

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
        missed, outside = self._strays()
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
        cages, inner = self.layout.cages, self.area.inner
        unnamed = inner if len(inner) > _MOST_NAMED else ()
        named = sorted(self._cages[len(unnamed) :], key=lambda index: min(cages[index].cells))
        corners = cell_names(self.layout.size, (min(cages[index].cells) for index in named))
        amount = addition([cages[index].sum or 0 for index in (*unnamed, *named)])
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
        cages = tuple(self.layout.cages[index].cells for index in self._cages)
        return Picture(areas=(tuple(cells_of(self.area.cell_set)),), covers=cages, cells=self.cells)

    @property
    def place(self) -> str:
        return self.area.name


class SplitSum(Sum):
    """One sum less another that shares cells with it."""

    def __init__(self, whole: Sum, part: Sum) -> None:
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
        second = whole.reason or f"{sentence_case(whole.place)} is made of {cell_names(size, whole.cells)}."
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
