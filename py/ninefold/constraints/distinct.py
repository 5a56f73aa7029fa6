"""Groups: cells that never repeat a digit. A step may use that without citing it."""

from collections.abc import Iterable

from ninefold.basics.bits import CellSet, set_of


class Distinct:
    """`name` is a place, such as "the 15 cage at r1c1". Two cells that make no place say how far `apart`."""

    __slots__ = ("apart", "cell_set", "cells", "kind", "name")

    def __init__(self, cells: Iterable[int], kind: str = "", name: str = "", apart: str = "") -> None:
        self.cells = tuple(cells)
        self.cell_set: CellSet = set_of(self.cells)
        self.kind, self.name, self.apart = kind, name, apart


class House(Distinct):
    """A group that holds every digit. `number` counts from 1 within its kind."""

    __slots__ = ("number",)

    def __init__(self, cells: Iterable[int], kind: str, number: int, name: str = "") -> None:
        super().__init__(cells, kind, name or f"{kind} {number}")
        self.number = number
