"""Why part of a row or column cannot make its total, once something is supposed of it."""

from collections.abc import Sequence
from functools import reduce
from operator import and_

from ninefold.basics.bits import Cells, Family, Mask, union
from ninefold.basics.digits import digits_of, mask_of
from ninefold.basics.words import combination, listing, some, valued, values
from ninefold.constraints import families

from .scene import Scene
from .totals import unreachable

_MOST_SAID = 3


def supposing(scene: Scene, cell: int, digit: int) -> Scene:
    """With this digit in a cell, and so in no other of the line."""
    bit = 1 << digit - 1
    masks = {other: mask & ~bit or mask for other, mask in scene.masks.items()} | {cell: bit}
    return scene._replace(masks=masks, digits={**scene.digits, cell: digit})


def why_not_at(scene: Scene, cells: Cells, total: int, cell: int, lost: Mask) -> str:
    """A clause on why one cell of the line has none of some digits. Empty if there is no short one."""
    name, ways = scene.grid.name(cell), families.members(_fitting(scene, cells, total))
    if not (possible := lost & scene.masks[cell]):
        if scene.masks[cell].bit_count() <= 2:
            return f"{name} is {values(scene.masks[cell])}"
        return f"the {values(lost, 'and')} {'are' if lost.bit_count() > 1 else 'is'} taken"
    if not cells:  # A sandwich of 0 has no sum to speak of.
        return ""
    if not ways:
        return why_not(scene, cells, total)
    said = listing(map(combination, ways), "or")
    if cell in cells and not possible & union(ways):
        if len(ways) > _MOST_SAID:
            return f"{name} is counted, and no way to make {total} has {some(possible)}"
        return f"{name} is part of {said}"
    if cell not in cells and not possible & ~reduce(and_, ways):
        needs = f"every way to make {total}" if len(ways) > _MOST_SAID else f"the sum is {said}, which"
        return f"{needs} needs the {values(possible, 'and')} elsewhere"
    if possible.bit_count() > 1:
        return ""
    why = why_not(supposing(scene, cell, possible.bit_length()), cells, total)
    return why and f"if {name} were {values(possible)}, {why}"


def why_not(scene: Scene, cells: Cells, total: int) -> str:
    """A clause on why no way to make the total lets the line be filled. Empty if there is no short one."""
    size, empty = scene.grid.size, scene.empty(cells)
    if ways := families.members(_fitting(scene, cells, total)):
        lacks = {_lack(scene, cells, way) for way in ways}
        if len(ways) > _MOST_SAID or "" in lacks:
            return ""
        said = listing(map(combination, ways), "or")
        return f"the sum would be {said}, which leaves {listing(sorted(lacks), 'or')}"
    rest = total - sum(scene.digits[cell] for cell in cells)
    placed = mask_of(filter(None, scene.digits.values()))
    wanted = families.members(families.making(size, len(empty), rest)) if rest > 0 else []
    wanted = [way for way in wanted if not way & placed] or wanted
    if 0 < len(wanted) <= _MOST_SAID:
        names, said = listing(map(scene.grid.name, empty)), listing(map(combination, wanted), "or")
        return f"{names} would have to be {said}, {_obstacle(scene, empty, wanted, placed)}"
    why = unreachable(scene, cells, [total])
    return why and f"the cell{'s' * (len(cells) > 1)} counted {why}"


def _obstacle(scene: Scene, empty: Cells, ways: Sequence[Mask], placed: Mask) -> str:
    """Why none of some combinations fits the empty cells."""
    if all(way & placed for way in ways):
        return f"which repeats the {values(union(ways) & placed)}"
    if len(empty) == 1:
        return "which it cannot be"
    absent = ~union(scene.masks[cell] for cell in empty)
    if all(way & absent for way in ways):
        return f"but {'none' if empty[2:] else 'neither'} can be {values(union(ways) & absent)}"
    if barred := [cell for cell in empty if not scene.masks[cell] & union(ways)]:
        return f"but {scene.grid.name(barred[0])} is {values(scene.masks[barred[0]])}"
    return "which their candidates do not allow"


def _fitting(scene: Scene, cells: Cells, total: int) -> Family:
    size = scene.grid.size
    fillings = families.fillings(size, (scene.masks[cell] for cell in cells))[-1]
    return fillings & families.making(size, len(cells), total)


def _lack(scene: Scene, cells: Cells, way: Mask) -> str:
    """What the rest of the line is left without, if the cells take these digits."""
    outside = {cell: mask & ~way for cell, mask in scene.masks.items() if cell not in cells}
    if starved := [cell for cell, mask in outside.items() if not mask]:
        return f"no digit for {scene.grid.name(starved[0])}"
    homeless = digits_of((1 << scene.grid.size) - 1 & ~way & ~union(outside.values()))
    return f"no place for the {valued(homeless[0])}" if homeless else ""
