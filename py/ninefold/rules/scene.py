"""What a rule is shown when it is asked for its ideas, and the form in which it gives them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ninefold.basics.bits import Cells, CellSet, Digits, Mask, cells_of, set_of, union
from ninefold.basics.digits import digits_of, mask_of
from ninefold.basics.grid import Grid
from ninefold.basics.words import capital, cell_names, some, valued, values

LEAST, MOST = 0, -1
"""The two ends of a range. Each indexes an ascending list, and `~end` is the other."""
BOUNDS = ("at least", "at most")

Table = tuple[str, Cells, Sequence[Digits]]
"""A label, some cells, and the ways in which they can make a total."""


class Scene(NamedTuple):
    grid: Grid
    cells: Cells
    digits: Mapping[int, int]
    """Those on its cells; 0 in an empty one."""
    masks: Mapping[int, Mask]
    """What an idea may take each of its cells to hold. A filled cell has just its digit."""
    peer_sets: Sequence[CellSet]
    live: Mapping[int, Mask]
    """The candidates that an idea may rule out."""
    kept: Mapping[int, Mask]
    """What the rule's limits leave of the masks."""
    name: str = ""
    pencilled: bool = False
    """Whether the masks are the candidates. If not, they lack only the digits on its own cells."""
    plain: bool = False

    @classmethod
    def of_digits(cls, grid: Grid, cells: Cells, digits: Sequence[int]) -> "Scene":
        """For faults, which know only the rows, columns and boxes."""
        own = {cell: digits[cell] for cell in cells}
        peer_sets = [0] * len(digits)
        for cell in own:
            peer_sets[cell] = set_of(
                other for other in own if other != cell and share_a_house(grid, cell, other)
            )
        masks = unpencilled(grid, own, peer_sets)
        return cls(grid, cells, own, masks, peer_sets, {}, masks)

    @property
    def bare(self) -> bool:
        """Whether there is nothing but the rule to go on."""
        return not self.pencilled and not any(self.digits.values())

    @property
    def left(self) -> str:
        """Ends a clause that is true only because some candidates are gone."""
        return " with the candidates left" * self.pencilled

    def sees(self, cell: int, other: int) -> bool:
        return bool(self.peer_sets[cell] >> other & 1)

    def empty(self, cells: Iterable[int]) -> Cells:
        return tuple(cell for cell in dict.fromkeys(cells) if not self.digits[cell])

    def places(self, digits: Mask) -> Cells:
        return tuple(cell for cell in self.cells if self.masks[cell] & digits)

    def end(self, cell: int, end: int) -> int:
        return digits_of(self.masks[cell])[end]

    def leaving(self, keep: Mapping[int, Mask], shaded: Iterable[int] = ()) -> "Idea | None":
        """The idea that some cells keep to some digits, yet to be given its reason; None if that is no news.

        `shaded` are the cells that it argues from. Without any, it is taken to read them all.
        """
        losing = {cell: mask for cell, mask in sorted(keep.items()) if self.live.get(cell, 0) & ~mask}
        if not losing:
            return None
        sources = tuple(shaded)
        return Idea(self, losing, tuple(sorted({*sources} - {*losing})), sources or self.cells)

    def cell_by_cell(self, keep: Mapping[int, Mask], shaded: Cells = ()) -> "Ideas":
        return (idea for cell, mask in keep.items() if (idea := self.leaving({cell: mask}, shaded)))


class Idea(NamedTuple):
    scene: Scene
    keep: Mapping[int, Mask]
    """For each cell that loses something, the digits that the argument allows it."""
    shaded: Cells
    read: Cells
    """The cells whose masks its reason rests on."""
    why: str = ""
    tables: tuple[Table, ...] = ()

    def because(self, *sentences: str, tables: Iterable[Table] = ()) -> "Idea":
        return self._replace(why=" ".join(capital(each) for each in sentences if each), tables=tuple(tables))

    def reading(self, *cells: int) -> "Idea":
        return self._replace(read=cells)

    def reading_others(self) -> "Idea":
        """For an idea that rests on what the unmarked cells cannot be."""
        return self.reading(*(cell for cell in self.scene.cells if cell not in self.keep))

    @property
    def marked(self) -> Cells:
        return tuple(self.keep)

    @property
    def lost(self) -> Mask:
        return union(self.scene.live[cell] & ~mask for cell, mask in self.keep.items())

    @property
    def supposed(self) -> str:
        """Such as "a 3 or 4 at r1c2"."""
        return f"{some(self.lost)} {'in' if self.scene.plain else 'at'} {self.call(*self.keep, joiner='or')}"

    def call(self, *cells: int, joiner: str = "and") -> str:
        """By name; or for a beginner, by pointing, where the picture leaves no doubt."""
        for look, pictured in (("marked", self.keep), ("shaded", self.shaded)) if self.scene.plain else ():
            if set(cells) == set(pictured):
                return f"the {look} cell{'s' * (len(pictured) > 1)}"
        return cell_names(self.scene.grid.size, cells, joiner)

    def losers(self, many: str = "the cells that lose a candidate") -> str:
        """The marked cells, unless they are too many to name again."""
        return many if len(self.keep) > 3 and not self.scene.plain else self.call(*self.keep)

    def are(self, *cells: int) -> str:
        return f"{self.call(*cells)} {'are' if len(cells) > 1 else 'is'}"

    def holding(self, cell: int, end: int | None = None) -> str:
        """What a cell is, or its bound at one end: "4 or 6", "at least 4"."""
        mask = self.scene.masks[cell]
        if end is None or mask.bit_count() == 1:
            return values(mask)
        return f"{BOUNDS[end]} {valued(self.scene.end(cell, end))}"

    def state(self, cell: int, end: int | None = None) -> str:
        return f"{self.call(cell)} is {self.holding(cell, end)}"


Ideas = Iterator[Idea]


def beyond(digit: int, end: int) -> Mask:
    """The digits that are at least, or at most, this one."""
    return -1 << max(digit - 1, 0) if end == LEAST else (1 << max(digit, 0)) - 1


def share_a_house(grid: Grid, cell: int, other: int) -> bool:
    return 0 in grid.offset(cell, other) or grid.region_of(cell) == grid.region_of(other)


def unpencilled(grid: Grid, digits: Mapping[int, int], peer_sets: Sequence[CellSet]) -> dict[int, Mask]:
    """What some cells could hold if theirs were the only digits on the board."""
    every, placed = (1 << grid.size) - 1, set_of(cell for cell, digit in digits.items() if digit)
    return {
        cell: 1 << digit - 1
        if digit
        else every & ~mask_of(digits[peer] for peer in cells_of(peer_sets[cell] & placed)) or every
        for cell, digit in digits.items()
    }
