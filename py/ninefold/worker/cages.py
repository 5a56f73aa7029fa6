"""What the cage strip shows for the selected cells."""

from ninefold.basics.digits import digits_of, write_digits
from ninefold.basics.inputs import InputError, Json
from ninefold.basics.words import combination
from ninefold.basics.work import Work
from ninefold.constraints.families import members
from ninefold.constraints.sums import fitting
from ninefold.logic.candidates import Candidates
from ninefold.logic.techniques.sums.selection import total_of
from ninefold.model.desk import Desk
from ninefold.model.puzzle import Position
from ninefold.model.puzzle_json import position_from_json

__all__ = ["selection"]


def selection(desk: Desk, position: Json, cells: list[int]) -> Work[Json]:
    """The cage that holds all the cells, if one does, and their total, if it is known."""
    played = position_from_json(position)
    # Only digits narrow the list, since they are all that the player can see to be true.
    candidates = Candidates.on(desk, Position(played.puzzle, played.entries))
    layout = candidates.layout
    for cell in cells:
        if type(cell) is not int or not 0 <= cell < layout.cell_count:
            raise InputError(f"Cell {cell!r} is not on a {layout.size}x{layout.size} grid.")
    cells = sorted(set(cells))
    holding = [n for n, cage in enumerate(played.puzzle.cages) if cells and set(cells) <= set(cage.cells)]
    # The total of one cell would be its digit, which is for the player to find.
    total = (yield from total_of(layout, candidates.digits, cells)) if len(cells) > 1 else None
    rule = f"rule of {layout.house_total}" if total and total.by_houses else None
    return {
        "cage": _cage(candidates, holding[0]) if holding else None,
        "total": total and {"amount": total.amount, "rule": rule},
    }


def _cage(candidates: Candidates, index: int) -> Json:
    layout, cage = candidates.layout, candidates.puzzle.cages[index]
    fits = [] if cage.sum is None else members(fitting(layout.size, cage.sum, candidates.shown(cage.cells)))
    return {
        "index": index,
        "name": cage.name(layout.grid),
        "sum": cage.sum,
        "count": len(cage.cells),
        "combinations": [
            {"mask": mask, "digits": write_digits(digits_of(mask)), "text": combination(mask)}
            for mask in fits
        ],
    }
