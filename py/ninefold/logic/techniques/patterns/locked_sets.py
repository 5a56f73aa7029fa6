"""Multi-sector locked sets: cells to which their houses can give only as many digits as there are cells.

Two shapes are tried with the same count: the crossings of some rows and columns, and the SK loop, which runs
along two rows and two columns through four boxes.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import comb
from typing import NamedTuple

from ninefold.basics.bits import CellSet, Mask, cells_of, union
from ninefold.basics.tables import tabled
from ninefold.basics.words import capital, counted, digit_names
from ninefold.constraints import House
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps
from ninefold.logic.step import CellFact, Link, Picture, Step

from .covers import Cover, cover_size, covers
from .parts import candidates_in, digit_in, house_names, named

RATING = 7.4
FEWEST_CELLS = 9
"""Smaller sets are found as subsets, Sue de Coqs and loops."""

SIDES = (3, 4, 5)
MOST_CHOICES = 2000
"""Of the lines for one side. It keeps the largest grids to the smaller sides."""

ROUGHNESS = 2
"""How far the rough count may overshoot. It knows neither boxes nor which cells hold a candidate."""


class _Shape(NamedTuple):
    cell_set: CellSet
    rows: Sequence[House]
    columns: Sequence[House]
    loop: Sequence[House] = ()
    """For an SK loop, its eight houses in order."""


def sk_loops(candidates: Candidates) -> Steps:
    return _locked(candidates, _loops(candidates))


def multi_sector_sets(candidates: Candidates) -> Steps:
    return _locked(candidates, _crossings(candidates))


def _locked(candidates: Candidates, shapes: Iterator[_Shape | None]) -> Steps:
    """The smallest first. A set often has larger twins that rule out just the same, which are left out."""
    layout, found = candidates.layout, []
    for shape in shapes:
        if shape and (count := shape.cell_set.bit_count()) >= FEWEST_CELLS:
            supply = sum([cover_size(layout, spots & shape.cell_set) for spots in candidates.spots])
            if supply == count and (step := _step(candidates, shape)):
                found.append(step)
        yield None
    seen = set()
    for step in sorted(found, key=lambda step: (len(step.because), -len(step.eliminate))):
        if step.eliminate not in seen:
            seen.add(step.eliminate)
            yield step


def _loops(candidates: Candidates) -> Iterator[_Shape]:
    """Four filled cells make a rectangle in four boxes. The loop is the rest of their lines there."""
    layout = candidates.layout
    for rows in combinations(layout.rows, 2):
        both = rows[0].cell_set | rows[1].cell_set
        filled = [column for column in layout.columns if not column.cell_set & both & candidates.open]
        for columns in combinations(filled, 2):
            sides = columns[0].cell_set | columns[1].cell_set
            boxes = [layout.houses_of[corner][0] for corner in cells_of(both & sides)]
            if len(set(boxes)) == 4:
                cell_set = candidates.open & (both | sides) & union(box.cell_set for box in boxes)
                loop = boxes[0], rows[0], boxes[1], columns[1], boxes[3], rows[1], boxes[2], columns[0]
                if all(cell_set & box.cell_set & line.cell_set for box, line in _meetings(loop)):
                    yield _Shape(cell_set, rows, columns, loop)


def _meetings(loop: Sequence[House]) -> Iterator[tuple[House, House]]:
    return zip(loop, (*loop[1:], loop[0]), strict=True)


def _crossings(candidates: Candidates) -> Iterator[_Shape | None]:
    """Those that pass a rough count, in which a digit appears once for each row or column that lacks it.

    There are too many to try in turn, so each number here holds a byte for every choice of columns.
    """
    layout, live = candidates.layout, [spots for spots in candidates.spots if spots]
    choices, chosen = _choices(layout.size)

    def tally(cell_set: CellSet) -> int:
        return sum([chosen[at] for at, column in enumerate(layout.columns) if column.cell_set & cell_set])

    lacking = [tally(spots).to_bytes(len(choices), "little") for spots in live]
    most = [[int.from_bytes(each.translate(cap), "little") for cap in _caps()] for each in lacking]
    wanted = [
        sum([1 << row for row in range(layout.size) if layout.rows[row].cell_set & spots]) for spots in live
    ]
    empty = [tally(row.cell_set & candidates.open) for row in layout.rows]
    bias = SIDES[-1] ** 2  # It keeps each byte from borrowing from the next.
    start = int.from_bytes(bytes([bias]) * len(choices), "little")
    for count, rows in enumerate(choices):
        total, row_set = start, sum([1 << row for row in rows])
        for capped, wanting in zip(most, wanted, strict=True):
            total += capped[(wanting & row_set).bit_count()]
        spare = (total - sum([empty[row] for row in rows])).to_bytes(len(choices), "little")
        for near in range(bias, bias + ROUGHNESS + 1):
            at = -1
            while (at := spare.find(near, at + 1)) >= 0:
                across, down = [layout.rows[row] for row in rows], [layout.columns[c] for c in choices[at]]
                crossing = union(row.cell_set for row in across) & union(line.cell_set for line in down)
                if (crossing & ~candidates.open).bit_count() < min(len(across), len(down)):
                    yield _Shape(crossing & candidates.open, across, down)
        if count % 32 == 0:
            yield None


@tabled()
def _choices(size: int) -> tuple[list[tuple[int, ...]], list[int]]:
    """The choices of lines for a side; and for each line, a byte that says whether each choice has it."""
    sides = [side for side in SIDES if comb(size, side) <= MOST_CHOICES]
    choices = [choice for side in sides for choice in combinations(range(size), side)]
    return choices, [
        int.from_bytes(bytes(line in each for each in choices), "little") for line in range(size)
    ]


@tabled()
def _caps() -> list[bytes]:
    """For each count of rows, a table that holds a byte down to it."""
    return [bytes(min(value, cap) for value in range(256)) for cap in range(SIDES[-1] + 1)]


def _ruled_out(spots: CellSet, cell_set: CellSet, cover: Cover) -> CellSet:
    """A digit's places in its cover but outside the set, and those that would use up two houses at once."""
    once = twice = 0
    for house in cover:
        twice |= once & house.cell_set
        once |= house.cell_set
    return spots & (once & ~cell_set | twice)


def _step(candidates: Candidates, shape: _Shape) -> Step | None:
    layout, cell_set = candidates.layout, shape.cell_set
    gifts: dict[House, Mask] = dict.fromkeys(shape.loop or (*shape.rows, *shape.columns, *layout.houses), 0)
    struck: list[tuple[int, int]] = []
    for digit, spots in enumerate(candidates.spots):
        inside = spots & cell_set
        ways = [way for way in covers(layout, inside, cover_size(layout, inside)) if set(way) <= gifts.keys()]
        if not ways:
            return None
        cover = max(ways, key=lambda way: _ruled_out(spots, cell_set, way).bit_count())
        struck += digit_in(digit, _ruled_out(spots, cell_set, cover))
        for house in cover:
            gifts[house] |= 1 << digit - 1
    if not struck:
        return None

    count, cells = cell_set.bit_count(), tuple(cells_of(cell_set))
    if shape.loop:
        corners = union(row.cell_set for row in shape.rows) & union(line.cell_set for line in shape.columns)
        pivots = named(layout, corners)
        where = f"The rows and columns of {pivots} cross their boxes in a loop of {count} empty cells."
        look = f"Look at the rows, columns and boxes of {pivots}."
    else:
        rows, columns = house_names(shape.rows), house_names(shape.columns)
        where = f"{capital(rows)} cross {columns} in {count} empty cells."
        look = f"Look at where {rows} cross {columns}."
    ending = "So each is needed there, and leaves the rest of its house."
    if any(cell_set >> cell & 1 for cell, _ in struck):
        ending = "So each is needed there, in a cell of its own, and leaves the rest of its house."
    links = [Link(where, Picture(cells=cells)), *_count_up(candidates, cell_set, gifts)]
    links.append(
        Link(f"That covers every candidate of the {count} cells, with {count} digits. {ending}", Picture())
    )
    on = {each for link in links for each in link.picture.on}
    return Step(
        "sk-loop" if shape.loop else "multi-sector-locked-set",
        RATING,
        f"{where} House by house, their candidates can supply only {count} digits. {ending}",
        tuple(map(CellFact, cells)),
        eliminate=tuple(sorted(struck)),
        look=look,
        picture=Picture(
            cells=cells,
            on=tuple(sorted(on)),
            off=tuple(sorted({each for link in links for each in link.picture.off} - on)),
        ),
        chain=tuple(links),
    )


def _count_up(candidates: Candidates, cell_set: CellSet, gifts: dict[House, Mask]) -> Iterator[Link]:
    """What each house can give. Rows are drawn apart from columns, or in a loop, lines apart from boxes."""
    total, layout = 0, candidates.layout
    circled = layout.boxes if next(iter(gifts)) in layout.boxes else layout.rows
    for house, mask in gifts.items():
        if mask:
            total += mask.bit_count()
            given = candidates_in(candidates, cell_set & house.cell_set, mask)
            picture = Picture(on=given) if house in circled else Picture(off=given)
            text = f"{capital(house.name)} can give them {digit_names(mask)} once at most"
            yield Link(f"{text}: {counted(total, 'digit')} so far.", picture._replace(areas=(house.cells,)))
