"""The tridagon: twelve cells in four boxes that three digits cannot fill.

Each box has a *trio*: three cells in different rows and columns, which would hold all three digits. Two
trios on the same rows (or columns) must have them in the same cyclic order, read down (or across). A trio
that falls reads the same way down as across, and one that rises reads the opposite way. Round a rectangle
of four boxes with an odd number of rising trios, the order comes back reversed. So one cell holds a
*guardian*: some other digit.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from ninefold.basics.bits import Candidate, Cells, CellSet, Mask, cells_of, set_of
from ninefold.basics.words import digit_names
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps
from ninefold.logic.step import CellFact, Picture, Step

from .parts import both_or_all, candidates_in, digit_in, house_names, named, seen_by

RATING = 7.4
_MOST_GUARDIANS = 4


class Tridagon(NamedTuple):
    cells: Cells
    mask: Mask
    guardians: tuple[Candidate, ...]
    """At least one of them is true, given a CellFact for each of the twelve cells."""


class _Trio(NamedTuple):
    cell_set: CellSet
    rows: int
    columns: int
    rises: bool
    guardians: int


def find_tridagons(candidates: Candidates) -> list[Tridagon]:
    """Those with the fewest guardians first."""
    triples = Counter(mask for mask in candidates.masks if mask.bit_count() == 3)
    found = []
    for mask in [mask for mask, count in triples.items() if count >= 4]:
        for cell_set in _rectangles(list(_trios(candidates, mask))):
            found.append(
                Tridagon(tuple(cells_of(cell_set)), mask, candidates_in(candidates, cell_set, ~mask))
            )
    return sorted(found, key=lambda tridagon: len(tridagon.guardians))


def _trios(candidates: Candidates, mask: Mask) -> Iterator[_Trio]:
    size, masks = candidates.layout.size, candidates.masks
    for box in candidates.layout.boxes:
        extras = {c: (masks[c] & ~mask).bit_count() for c in box.cells if (masks[c] & mask).bit_count() > 1}
        for cells in combinations([cell for cell in extras if extras[cell] <= _MOST_GUARDIANS], 3):
            first, second, third = (cell % size for cell in cells)
            rows, columns = set_of(cell // size for cell in cells), set_of((first, second, third))
            guardians = sum(extras[cell] for cell in cells)
            if rows.bit_count() == columns.bit_count() == 3 and guardians <= _MOST_GUARDIANS:
                rises = (first > second) ^ (first > third) ^ (second > third)
                yield _Trio(set_of(cells), rows, columns, rises, guardians)


def _rectangles(trios: list[_Trio]) -> Iterator[int]:
    sides: dict[tuple[int, int], list[tuple[_Trio, _Trio]]] = {}
    for one, other in combinations(sorted(trios, key=lambda trio: trio.columns), 2):
        apart = not one.columns & other.columns
        if apart and one.rows == other.rows and one.guardians + other.guardians <= _MOST_GUARDIANS:
            sides.setdefault((one.columns, other.columns), []).append((one, other))
    for alike in sides.values():
        for top, bottom in combinations(alike, 2):
            four = (*top, *bottom)
            impossible = sum(trio.rises for trio in four) % 2 and not top[0].rows & bottom[0].rows
            if impossible and 0 < sum(trio.guardians for trio in four) <= _MOST_GUARDIANS:
                yield sum(trio.cell_set for trio in four)


def tridagons(candidates: Candidates) -> Steps:
    """Those whose guardians are all in one cell, or all one digit."""
    layout = candidates.layout
    for tridagon in find_tridagons(candidates):
        holders = set_of(cell for cell, _ in tridagon.guardians)
        others = set_of(digit - 1 for _, digit in tridagon.guardians)
        where, digit = named(layout, holders, "or"), others.bit_length()
        text = f"So {where} must be {digit_names(others, 'or')}"
        if len(tridagon.guardians) == 1:
            yield _step(candidates, tridagon, text, place=tridagon.guardians)
        elif holders.bit_count() == 1:
            yield _step(
                candidates, tridagon, text, eliminate=candidates_in(candidates, holders, tridagon.mask)
            )
        elif others.bit_count() == 1 and (targets := candidates.spots[digit] & layout.seen_by_all(holders)):
            text += f", and {seen_by(layout, targets, both_or_all(holders))}"
            yield _step(candidates, tridagon, text, eliminate=digit_in(digit, targets))


def _step(
    candidates: Candidates,
    tridagon: Tridagon,
    way_out: str,
    place: tuple[Candidate, ...] = (),
    eliminate: tuple[Candidate, ...] = (),
) -> Step:
    layout, cell_set, digits = candidates.layout, set_of(tridagon.cells), digit_names(tridagon.mask)
    boxes = [box for box in layout.boxes if box.cell_set & cell_set]
    return Step(
        "tridagon",
        RATING,
        f"Each of {house_names(boxes)} has a slanting trio of cells. If they held only {digits}, "
        "the order of "
        "those digits would carry from trio to trio, and come back reversed, as one trio slants the other "
        f"way. {way_out}.",
        tuple(CellFact(cell) for cell in tridagon.cells),
        place,
        eliminate,
        look=f"Look at the many cells that hold little but {digits}.",
        picture=Picture(
            areas=tuple(box.cells for box in boxes),
            cells=tridagon.cells,
            on=candidates_in(candidates, cell_set, tridagon.mask),
            off=tridagon.guardians,
        ),
    )
