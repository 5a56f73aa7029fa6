"""Plans that build a rare pattern into a puzzle, where waiting for one would take hours."""

from collections.abc import Sequence
from typing import NamedTuple

from ninefold.basics.bits import CellSet, Digits, Mask, cells_of, set_of
from ninefold.basics.digits import mask_of
from ninefold.generator.chance import Chance
from ninefold.model.layout import Layout

_SUBSETS = {"naked-triple": 3, "hidden-triple": 3, "naked-quad": 4, "hidden-quad": 4}
_FISH = {"swordfish": 3, "jellyfish": 4, "finned-swordfish": 3, "finned-jellyfish": 4}

Choice = tuple[tuple[CellSet, Mask], ...]
"""Each pair picks out the cells of the set whose digits are in the mask."""


class Plan(NamedTuple):
    masks: Sequence[Mask] = ()
    """What each cell of the solution may be."""
    keep: Choice = ()
    """The clues that make the pattern."""
    omit: Choice = ()
    """The clues that would spoil it."""
    watch: Choice = ()
    """The cells that must still be empty when the simpler steps run out."""


def chosen(choice: Choice, solution: Digits) -> CellSet:
    return set_of(c for area, mask in choice for c in cells_of(area) if mask >> (solution[c] - 1) & 1)


def plan_for(technique: str | None, layout: Layout, chance: Chance) -> Plan:
    """An empty plan leaves the pattern to luck."""
    if technique in _FISH:
        return _fish(layout, _FISH[technique], technique.startswith("finned"), chance)
    if technique in _SUBSETS and layout.grid.box:
        return _subset(layout, _SUBSETS[technique], technique.startswith("naked"), chance)
    if technique in ("tridagon", "nested-chain") and layout.grid.box:
        return _tridagon(layout, layout.grid.box, technique == "nested-chain", chance)
    return Plan()


def _subset(layout: Layout, count: int, naked: bool, chance: Chance) -> Plan:
    """The lines that miss a square of four cells shut some digits out of the rest of its box.

    That is a hidden subset in the square, and a naked one in what else is empty.
    """
    size, box = layout.size, chance.choice(layout.boxes).cell_set
    square = box
    for lines in layout.rows, layout.columns:
        square &= sum(chance.shuffled(line.cell_set for line in lines if line.cell_set & box)[:2])
    pattern = set_of(chance.shuffled(cells_of(square))[:count])
    digits = mask_of(chance.shuffled(range(1, size + 1))[:count])
    shutters = 0
    for line in layout.rows + layout.columns:
        if line.cell_set & box and not line.cell_set & square:
            shutters |= line.cell_set & ~box
    given = square & ~pattern
    if naked:
        given |= set_of(chance.shuffled(cells_of(box & ~square))[: max(0, size - count - max(count, 4))])
    masks = [digits if pattern >> cell & 1 else layout.all_digits for cell in range(layout.cell_count)]
    empty = ((box & ~given, -1),)
    return Plan(masks, keep=((shutters, digits), (given, -1)), omit=empty, watch=empty)


def _fish(layout: Layout, count: int, finned: bool, chance: Chance) -> Plan:
    """Some rows are filled with other digits, but for some columns and perhaps a fin."""
    lines = chance.shuffled((layout.rows, layout.columns))
    base, cover = (_spread([line.cell_set for line in family], count, chance) for family in lines)
    digit, walls = 1 << chance.below(layout.size), base & ~cover
    masks = [layout.all_digits & ~(digit * (walls >> cell & 1)) for cell in range(layout.cell_count)]
    fin = 1 << chance.choice(cells_of(walls)) if finned else 0
    return Plan(
        masks,
        keep=((walls & ~fin, -1),),
        omit=((layout.all_cells, digit), (fin, -1)),
        watch=((base, digit),),
    )


def _spread(lines: list[int], count: int, chance: Chance) -> CellSet:
    """One line from each of `count` stretches of the grid, since a huddle makes simpler patterns."""
    edges = [len(lines) * index // count for index in range(count + 1)]
    return sum(chance.choice(lines[edges[index] : edges[index + 1]]) for index in range(count))


def _tridagon(layout: Layout, box: tuple[int, int], blurred: bool, chance: Chance) -> Plan:
    """Four boxes are given but for a slant of three cells each: three falling, and one rising.

    A blurred one has a clue fewer. That gives it a second guardian, so only nested chains get past it.
    """
    size, (height, width) = layout.size, box
    corners = [top * size + left for top in (0, height) for left in (0, width)]
    slants = [corner + step * (size + 1) for corner in corners[:3] for step in range(3)]
    slants += [corners[3] + 2 + step * (size - 1) for step in range(3)]
    *trio, guardian = (1 << digit for digit in chance.shuffled(range(size))[:4])
    digits = sum(trio)
    masks = [layout.all_digits] * layout.cell_count
    for cell in slants:
        masks[cell] = digits
    # The guardian's digit goes in the first cell. Two clues keep it from the rest of that slant.
    masks[0] = masks[size + width + chance.choice((0, 2))] = masks[(height + chance.below(2)) * size + 2] = (
        guardian
    )
    boxes = sum(layout.houses_of[corner][0].cell_set for corner in corners)
    crossing = sum(row.cell_set for row in layout.rows[: 2 * height])
    crossing |= sum(column.cell_set for column in layout.columns[: 2 * width])
    pattern = set_of(slants)
    gap = 0
    if blurred:
        last_box = layout.houses_of[corners[3]][0].cell_set
        gap = 1 << chance.choice(cells_of(last_box & ~pattern))
    return Plan(
        masks,
        keep=((boxes & ~pattern & ~gap, ~digits),),
        omit=((pattern | gap, -1), (crossing, digits), (crossing & ~boxes, guardian)),
        watch=((pattern, -1),),
    )
