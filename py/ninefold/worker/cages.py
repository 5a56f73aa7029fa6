"""What the cage strip shows for the selected cells."""

from ninefold.basics.digits import digits_of, write_digits
from ninefold.basics.inputs import InputError, Json
from ninefold.basics.work import Work
from ninefold.logic.candidates import Candidates
from ninefold.logic.techniques.sums.families import members
from ninefold.logic.techniques.sums.narrowing import fitting
from ninefold.logic.techniques.sums.selection import total_of
from ninefold.logic.techniques.sums.wording import combination
from ninefold.model.puzzle import Position
from ninefold.model.puzzle_json import position_from_json

__all__ = ["selection"]


def selection(position: Json, cells: list[int]) -> Work[Json]:
    """The cage that holds all the cells, if one does, and their total, if it is known."""
    played = position_from_json(position)
    # Only digits narrow the list, since they are all that the player can see to be true.
    candidates = Candidates(Position(played.puzzle, played.entries))
    layout = candidates.layout
    for cell in cells:
        if type(cell) is not int or not 0 <= cell < layout.cell_count:
            raise InputError(f"Cell {cell!r} is not on a {layout.size}x{layout.size} grid.")
    cells = sorted(set(cells))
    indices = {layout.cage_of.get(cell) for cell in cells}
    index = indices.pop() if len(indices) == 1 else None
    # The total of one cell would be its digit, which is for the player to find.
    total = (yield from total_of(layout, candidates.digits, cells)) if len(cells) > 1 else None
    rule = f"rule of {layout.house_total}" if total and total.by_houses else None
    return {
        "cage": None if index is None else _cage(candidates, index),
        "total": total and {"amount": total.amount, "rule": rule},
    }


def _cage(candidates: Candidates, index: int) -> Json:
    layout, cage = candidates.layout, candidates.layout.cages[index]
    digits = candidates.digits
    masks = tuple(1 << (digits[cell] - 1) if digits[cell] else candidates.masks[cell] for cell in cage.cells)
    fits = [] if cage.sum is None else members(fitting(layout.size, cage.sum, masks))
    return {
        "index": index,
        "name": layout.cage_name(index),
        "sum": cage.sum,
        "count": len(cage.cells),
        "combinations": [
            {"mask": mask, "digits": write_digits(digits_of(mask)), "text": combination(mask)}
            for mask in fits
        ],
    }
