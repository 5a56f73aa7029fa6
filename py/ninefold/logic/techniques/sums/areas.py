"""The groups of houses to which players apply the rule of 45, and how the cages lie across them."""

from functools import lru_cache
from typing import NamedTuple

from ninefold.basics.digits import cells_of
from ninefold.basics.words import listing
from ninefold.model.layout import House, Layout

REACHES = ((1, 1), (2, 3), (4, 16))
"""The least and most houses in an area, for each of three degrees of effort."""

_MOST_BOX_GROUPS = 300


class Area(NamedTuple):
    """Houses that do not overlap. Only cages with a sum count here."""

    houses: tuple[House, ...]
    cell_set: int
    inner: tuple[int, ...]
    """The cages that lie wholly inside."""
    crossing: tuple[tuple[int, int, int], ...]
    """Each cage that crosses the edge, with its cells inside and its cells outside."""
    loose: int
    """The cells in no cage."""

    @property
    def name(self) -> str:
        first, last = self.houses[0], self.houses[-1]
        if len(self.houses) == 1:
            return first.name
        if first.kind == "region":
            return "the regions at " + listing(house.name.split()[-1] for house in self.houses)
        kind = "boxes" if first.kind == "box" else f"{first.kind}s"
        if 2 < len(self.houses) == last.number - first.number + 1:
            return f"{kind} {first.number} to {last.number}"
        return f"{kind} {listing(house.number for house in self.houses)}"


@lru_cache(maxsize=6)
def areas_of(layout: Layout, reach: int) -> tuple[Area, ...]:
    """The areas of one of the `REACHES`, those with the fewest houses first."""
    least, most = REACHES[reach]
    groups: list[tuple[House, ...]] = [(house,) for house in layout.houses]
    if reach:
        groups = [
            lines[start : start + count]
            for count in range(least, min(most, layout.size) + 1)
            for lines in (layout.rows, layout.columns)
            for start in range(layout.size - count + 1)
        ]
        groups += [group for group in _box_groups(layout.boxes) if least <= len(group) <= most]
    by_cells: dict[int, tuple[House, ...]] = {}
    for group in sorted(groups, key=len):
        by_cells.setdefault(sum(house.cell_set for house in group), group)
    return tuple(_area(layout, group, cell_set) for cell_set, group in by_cells.items())


def _area(layout: Layout, houses: tuple[House, ...], cell_set: int) -> Area:
    inner, crossing, loose = [], [], cell_set
    for index, cage_set in enumerate(layout.cage_sets):
        inside = cage_set & cell_set
        if inside and layout.cages[index].sum is not None:
            loose ^= inside
            if inside == cage_set:
                inner.append(index)
            else:
                crossing.append((index, inside, cage_set ^ inside))
    return Area(houses, cell_set, tuple(inner), tuple(crossing), loose)


@lru_cache(maxsize=4)
def _box_groups(boxes: tuple[House, ...]) -> tuple[tuple[House, ...], ...]:
    """Boxes or regions that touch side to side. Large grids have too many, so only the smaller are kept."""
    size = len(boxes)
    box_of = {cell: index for index, box in enumerate(boxes) for cell in box.cells}
    touching = [0] * size
    for cell, index in box_of.items():
        for beside in (cell + size, cell + 1 if (cell + 1) % size else cell):
            other = box_of.get(beside, index)
            touching[index] |= 1 << other
            touching[other] |= 1 << index
    groups: list[int] = []
    grown = [1 << index for index in range(size)]
    while grown and len(groups) + len(grown) <= _MOST_BOX_GROUPS:
        groups += grown
        grown = sorted(
            {
                group | 1 << other
                for group in grown
                for index in cells_of(group)
                for other in cells_of(touching[index] & ~group)
            }
        )
    return tuple(tuple(boxes[index] for index in cells_of(group)) for group in groups)
