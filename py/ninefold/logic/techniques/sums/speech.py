"""What one step calls the cells of a sum, and the pieces that its reason is made of."""

from collections.abc import Callable
from typing import NamedTuple

from ninefold.basics.bits import Candidate, CellSet, Digits, Family, Mask, Masks, cells_of
from ninefold.basics.digits import digits_of
from ninefold.basics.words import cell_names, combination, listing, spelt
from ninefold.constraints.families import members
from ninefold.logic.step import Ways
from ninefold.logic.voice import Voice
from ninefold.model.layout import Layout


class Speech(NamedTuple):
    voice: Voice
    marked: CellSet = 0
    """The cells of the conclusion."""
    own: CellSet = 0
    """The cells of the sum."""
    shaded: bool = False
    """Whether the picture shades those. A cage is outlined instead."""
    listed: Family = 0
    """The combinations that the step lists, if it does."""
    digits: Digits = ()
    """Those on the board."""
    brief: bool = False
    """Whether to leave the working of the total to its table."""
    named: bool = False
    """Whether the conclusion has named the sum."""

    def cells(self, cell_set: CellSet, joiner: str = "and") -> str:
        """By pointing, where the picture leaves no doubt."""
        if self.voice.plain:
            if cell_set == self.marked:
                return self.voice.marked(cell_set)
            if self.shaded and cell_set == self.own:
                return self.voice.shaded(cell_set)
            if cell_set == self.own & ~self.marked != self.own:
                return self.others(cell_set)
        return cell_names(self.voice.layout.size, cells_of(cell_set), joiner)

    def cell(self, cell: int) -> str:
        return self.cells(1 << cell)

    def others(self, cell_set: CellSet) -> str:
        """All the sum's cells but those just spoken of."""
        count, shaded = cell_set.bit_count(), "shaded " * (self.shaded and self.voice.plain)
        return f"the other {shaded}cell" if count == 1 else f"the other {spelt(count)} {shaded}cells"

    def every(self, cell_set: CellSet) -> str:
        """All the sum's cells."""
        return "both cells" if cell_set.bit_count() == 2 else f"all {spelt(cell_set.bit_count())} cells"

    def sees(self, cell_set: CellSet, digits: Mask) -> bool:
        """Whether each of the cells sees each of the digits on the board."""
        peers, placed = self.voice.layout.peers, self.digits
        return all(
            {placed[peer] for peer in peers[cell]}.issuperset(digits_of(digits))
            for cell in cells_of(cell_set)
        )

    def equation(self, plus: CellSet, minus: CellSet, total: int, supposed: bool = False) -> str:
        """A clause saying that one cell set less another makes the total."""
        be, add = ("would be", "would add") if supposed else ("is", "add")
        if not minus:
            return f"{self.cells(plus)} {be if plus.bit_count() == 1 else f'{add} up to'} {total}"
        larger, smaller = map(self._side, (plus, minus) if total >= 0 else (minus, plus))
        return f"{larger} {be} {f'{abs(total)} more than' if total else 'the same as'} {smaller}"

    def _side(self, cell_set: CellSet) -> str:
        """Cells taken as one amount."""
        if cell_set.bit_count() == 1:
            return self.cells(cell_set)
        return "+".join(self.voice.layout.cell_names[cell] for cell in cells_of(cell_set))


class Told(NamedTuple):
    """A part of a step's reason."""

    text: str
    ways: tuple[Ways, ...] = ()
    absent: tuple[Candidate, ...] = ()
    """Candidates that it needs to be gone, for the picture to show what removed them."""
    read: CellSet = 0
    """Cells whose candidates it reads in any other way."""


class Argument(NamedTuple):
    """One reason for a sum's cells to lose candidates. It is put into words only if it is chosen."""

    lost: Masks
    """What it takes from each cell."""
    length: int
    """About how many words it needs, beside any list."""
    tell: Callable[[Speech], Told] | None = None
    """None if the list says it all."""
    family: Family = 0
    """The combinations that must be listed before it, if any."""
    keeps: int | None = None
    """The place of a cell, if its words say what that cell is left with."""


def titles(layout: Layout) -> dict[str, str]:
    """What to call each technique whose usual name would be false on this grid."""
    return {"rule-of-45": f"Rule of {layout.house_total}"}


def choices(family: Family, joiner: str = "or") -> str:
    return listing(map(combination, members(family)), joiner)
