"""Least and most: what the other cells of a sum can make sets a limit on the one that is left."""

from collections.abc import Iterator
from functools import partial

from ninefold.basics.bits import CellSet, Digits, Mask, Masks, cells_of, set_of
from ninefold.basics.digits import digits_of
from ninefold.basics.tables import tabled
from ninefold.basics.words import added, sentence, spelt, valued
from ninefold.constraints.families import fillings, making, totals

from .reading import Reading
from .speech import Argument, Speech, Told


def bounds(reading: Reading) -> Iterator[Argument]:
    known, masks = reading.sum, reading.masks
    for floor in (True, False):
        # A limit can take nothing from a cell that keeps its lowest, or highest, digit.
        ends = [mask & -mask if floor else 1 << mask.bit_length() >> 1 for mask in masks]
        if not any(end & ~keep for end, keep in zip(ends, reading.kept, strict=True)):
            continue
        limits = [_limit(reading, cell, floor) for cell in known.cells]
        for place, limit in enumerate(limits):
            if lost := masks[place] & _beyond(limit, floor):
                length = 21 if known.minus and len(masks) > 2 else 15
                tell = partial(_tell_one, reading, place, limit, floor)
                at_end = limit == (reading.size if floor else 1)
                yield Argument(reading.only(place, lost), length, tell, keeps=place if at_end else None)
        for limit in () if known.minus else dict.fromkeys(limits):
            bound = [other >= limit if floor else other <= limit for other in limits]
            losses = tuple(
                [mask & _beyond(limit, floor) * each for mask, each in zip(masks, bound, strict=True)]
            )
            if (count := sum(map(bool, losses))) > 1:
                these = set_of(
                    cell for cell, lost in zip(known.cells, losses, strict=True) if lost or all(bound)
                )
                tell = partial(_tell_several, reading, these, limits.index(limit), limit, floor)
                yield Argument(losses, 14 if all(bound) else 19 + count, tell)


def out_of_reach(reading: Reading, small: bool) -> Masks:
    """Each cell's digits that leave the sum too small, or too large, whatever the others hold."""
    floors = [(cell, small == bool(reading.sum.plus >> cell & 1)) for cell in reading.sum.cells]
    return tuple([_beyond(_limit(reading, cell, floor), floor) for cell, floor in floors])


def reach_of(reading: Reading, cell_set: CellSet) -> str:
    """Such as "r1c1+r1c2 makes 3 to 17"."""
    least, most = (sum(_extreme(reading, cell_set, most)) for most in (False, True))
    names = "+".join(reading.sum.layout.cell_names[cell] for cell in cells_of(cell_set))
    return f"{names} {'makes' if cell_set & (cell_set - 1) else 'is'} {least} to {most}"


def _beyond(limit: int, floor: bool) -> Mask:
    return (1 << max(limit - 1, 0)) - 1 if floor else -1 << max(limit, 0)


def _limit(reading: Reading, cell: int, floor: bool) -> int:
    beside, across, total = reading.sum.around(cell)
    return total - sum(_extreme(reading, beside, floor)) + sum(_extreme(reading, across, not floor))


def _extreme(reading: Reading, cell_set: CellSet, most: bool) -> Digits:
    """The digits with which some cells make their most, or least. Those that see each other differ."""
    known = reading.sum
    digits: Digits = ()
    while cell_set:
        group, seen = [], cell_set
        for cell, mask in zip(known.cells, reading.masks, strict=True):
            if seen >> cell & 1:
                group.append(mask)
                seen &= known.layout.peer_sets[cell]
                cell_set ^= 1 << cell
        digits += extreme_of(reading.size, tuple(group), most)
    return digits


@tabled(4096)
def extreme_of(size: int, masks: Masks, most: bool) -> Digits:
    if len(masks) == 1:
        return (digits_of(masks[0])[-most],)
    reach = totals(size, masks)
    if not reach:  # The position is broken.
        return ()
    return digits_of((fillings(size, masks)[-1] & making(size, len(masks), reach[-most])).bit_length() - 1)


def _read(reading: Reading, cell_set: CellSet, most: bool) -> CellSet:
    """None of the cells if any such cells would have the same limit."""
    is_bare = sum(_extreme(reading, cell_set, most)) == sum(_extreme(reading.bare, cell_set, most))
    return 0 if is_bare else cell_set


def _end(most: bool) -> str:
    return "at most" if most else "at least"


def _make(digits: Digits, most: bool) -> str:
    if len(digits) == 1:
        return f"is {_end(most)} {valued(digits[0])}"
    return f"make {_end(most)} {added(digits)} = {sum(digits)}"


def _tell_one(reading: Reading, place: int, limit: int, floor: bool, speech: Speech) -> Told:
    cell = reading.sum.cells[place]
    beside, across, _ = reading.sum.around(cell)
    name = speech.others if not across and beside.bit_count() > 1 else speech.cells
    parts = [
        f"{name(side)} {_make(_extreme(reading, side, most), most)}"
        for side, most in ((beside, floor), (across, not floor))
        if side
    ]
    text = f"As {' and '.join(parts)}, {speech.cell(cell)} is {_end(not floor)} {valued(limit)}."
    return Told(text, read=_read(reading, beside, floor) | _read(reading, across, not floor))


def _tell_several(
    reading: Reading, these: CellSet, place: int, limit: int, floor: bool, speech: Speech
) -> Told:
    """`place` is that of the cell whose limit is the weakest, and so holds for them all."""
    known, result = reading.sum, f"is {_end(not floor)} {valued(limit)}"
    rest = known.plus ^ 1 << known.cells[place]
    digits = _extreme(reading, rest, floor)
    read = known.cell_set if _read(reading, rest, floor) else 0
    if these != known.cell_set:
        others = f"{speech.others(rest)} make {_end(floor)} {sum(digits)}"
        return Told(f"For each of {speech.cells(these)}, {others}, so it {result}.", read=read)
    if len(digits) == 1:
        return Told(sentence(f"either cell {_make(digits, floor)}, so the other {result}"), read=read)
    return Told(
        f"Any {spelt(len(digits))} of the cells {_make(digits, floor)}, so the last {result}.", read=read
    )
