"""Every size and variant, compiled once to houses and cages.

A *house* holds every digit once. A *cage* never repeats a digit, but need not hold a given one.
Two cells are *peers*, and *see* each other, when they share a house or a cage.
"""

from functools import lru_cache
from typing import Literal, NamedTuple

from ninefold.basics.digits import cells_of, set_of
from ninefold.basics.words import cell_name

from .puzzle import Cage, Puzzle

HouseKind = Literal["box", "region", "row", "column", "diagonal"]


class House(NamedTuple):
    kind: HouseKind
    number: int
    """Counted from 1 within its kind."""
    name: str
    cells: tuple[int, ...]
    cell_set: int


class Layout:
    """Houses come as boxes or regions, then rows, columns and diagonals."""

    def __init__(
        self, size: int, regions: tuple[int, ...], jigsaw: bool, diagonals: bool, cages: tuple[Cage, ...]
    ) -> None:
        self.size = size
        self.cell_count = size * size
        self.all_digits = (1 << size) - 1
        self.house_total = size * (size + 1) // 2
        self.houses = _houses(size, regions, jigsaw, diagonals)
        self.boxes = self.houses[:size]
        self.rows = self.houses[size : 2 * size]
        self.columns = self.houses[2 * size : 3 * size]
        self.cages = cages
        self.cage_sets = tuple(set_of(cage.cells) for cage in cages)
        self.cage_of = {cell: index for index, cage in enumerate(cages) for cell in cage.cells}

        houses_of: list[list[House]] = [[] for _ in range(self.cell_count)]
        seen = [0] * self.cell_count
        for house in self.houses:
            for cell in house.cells:
                houses_of[cell].append(house)
                seen[cell] |= house.cell_set
        for cell, index in self.cage_of.items():
            seen[cell] |= self.cage_sets[index]
        self.houses_of = tuple(map(tuple, houses_of))
        self.peer_sets = tuple(cell_set & ~(1 << cell) for cell, cell_set in enumerate(seen))
        self.peers = tuple(tuple(cells_of(cell_set)) for cell_set in self.peer_sets)
        self.cell_names = tuple(cell_name(size, cell) for cell in range(self.cell_count))

    def cage_name(self, index: int) -> str:
        """Such as "the 15 cage at r1c1"."""
        cage = self.cages[index]
        total = "" if cage.sum is None else f"{cage.sum} "
        return f"the {total}cage at {self.cell_names[min(cage.cells)]}"

    def shared_name(self, first: int, second: int) -> str:
        """The name of a house, or else the cage, in which two peers see each other."""
        for house in self.houses_of[first]:
            if house.cell_set >> second & 1:
                return house.name
        return self.cage_name(self.cage_of[first])

    def seen_by_all(self, cell_set: int) -> int:
        """The cells that see every cell of a cell set."""
        seen = (1 << self.cell_count) - 1
        for cell in cells_of(cell_set):
            seen &= self.peer_sets[cell]
        return seen


def layout_of(puzzle: Puzzle) -> Layout:
    return _compile(puzzle.size, puzzle.box, puzzle.regions, puzzle.diagonals, puzzle.cages)


@lru_cache(maxsize=8)
def _compile(
    size: int,
    box: tuple[int, int] | None,
    regions: tuple[int, ...] | None,
    diagonals: bool,
    cages: tuple[Cage, ...],
) -> Layout:
    if box is not None:
        height, width = box
        regions = tuple(
            row // height * height + column // width for row in range(size) for column in range(size)
        )
    assert regions is not None
    return Layout(size, regions, box is None, diagonals, cages)


def _houses(size: int, regions: tuple[int, ...], jigsaw: bool, diagonals: bool) -> tuple[House, ...]:
    def house(kind: HouseKind, index: int, cells: range | list[int], name: str = "") -> House:
        return House(kind, index + 1, name or f"{kind} {index + 1}", tuple(cells), set_of(cells))

    members: dict[int, list[int]] = {}
    for cell, region in enumerate(regions):
        members.setdefault(region, []).append(cell)
    # Nobody can count jigsaw regions by eye, so each is named after its first cell.
    houses = [
        house("region", index, cells, f"the region at {cell_name(size, cells[0])}")
        if jigsaw
        else house("box", index, cells)
        for index, cells in enumerate(members.values())
    ]
    houses += [house("row", row, range(row * size, (row + 1) * size)) for row in range(size)]
    houses += [house("column", column, range(column, size * size, size)) for column in range(size)]
    if diagonals:
        houses.append(house("diagonal", 0, range(0, size * size, size + 1), "the falling diagonal"))
        houses.append(house("diagonal", 1, range(size - 1, size * size - 1, size - 1), "the rising diagonal"))
    return tuple(houses)
