"""What some cells can add up to, and how that is said. A cell that comes twice is counted twice."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from ninefold.basics.bits import Cells, Digits, Mask
from ninefold.basics.digits import digits_of
from ninefold.basics.words import added
from ninefold.constraints import Sum, families
from ninefold.constraints.sums import all_differ

from .phrases import amounts
from .scene import BOUNDS, LEAST, MOST, Scene


def groups_of(scene: Scene, cells: Cells) -> list[list[int]]:
    """The empty cells, parted so that those in a group all see each other."""
    groups: list[list[int]] = []
    for cell in cells:
        if not scene.digits[cell]:
            fits = [group for group in groups if all(scene.sees(cell, other) for other in group)]
            if fits:
                max(fits, key=len).append(cell)
            else:
                groups.append([cell])
    return groups


def extreme(scene: Scene, cells: Cells, end: int) -> Digits:
    """Digits that make the least, or the most, that the cells can."""
    apart = tuple(scene.end(cell, end) for cell in cells)
    digits = [scene.digits[cell] for cell in cells if scene.digits[cell]]
    for group in groups_of(scene, cells):
        family = families.fillings(scene.grid.size, (scene.masks[cell] for cell in group))[-1]
        if not family:
            return apart
        # Of the sets of digits that can fill some cells, the lowest mask also has the least total.
        digits += digits_of((family & -family if end == LEAST else family).bit_length() - 1)
    return apart if sum(digits) == sum(apart) else tuple(digits)


def working(digits: Sequence[int]) -> str:
    return f"{added(digits)} = {sum(digits)}" if len(digits) > 1 else str(sum(digits))


def adding(scene: Scene, cells: Cells, *ends: int) -> str:
    """What follows the cells' name: "add up to at least 1+2 = 3 without a repeat"."""
    ways = {end: extreme(scene, cells, end) for end in ends}
    if not scene.empty(cells):
        return f"{verb(cells)} {working(ways[ends[0]])}"
    bounds = " and ".join(f"{BOUNDS[end]} {working(way)}" for end, way in ways.items())
    note = ""
    if any(sum(way) != sum(_alone(scene, cell, end) for cell in cells) for end, way in ways.items()):
        apart = all_differ(scene.peer_sets, cells)
        note = " without a repeat" if apart else ", as cells that see each other differ"
    return f"{verb(cells)} {bounds}{' from their candidates' * (scene.pencilled and len(cells) > 1)}{note}"


def _alone(scene: Scene, cell: int, end: int) -> int:
    """A cell's bound, if it were free to repeat the clue's other digits."""
    return scene.end(cell, end) if scene.pencilled or scene.digits[cell] else (1, scene.grid.size)[end]


def verb(cells: Cells) -> str:
    return "add up to" if len(cells) > 1 else "is"


def unreachable(scene: Scene, cells: Cells, totals: Sequence[int]) -> str:
    """As `adding`, if the cells can make none of these totals."""
    if sum(extreme(scene, cells, LEAST)) > totals[MOST]:
        return adding(scene, cells, LEAST)
    if sum(extreme(scene, cells, MOST)) < totals[LEAST]:
        return adding(scene, cells, MOST)
    held = [cell for cell in cells if scene.digits[cell]]
    # A repeat is a mistake of its own.
    repeats = any(scene.digits[a] == scene.digits[b] and scene.sees(a, b) for a, b in combinations(held, 2))
    if repeats or any(totals_with(scene, cells, totals)):
        return ""
    if not scene.empty(cells):
        return adding(scene, cells, LEAST)
    wanted = amounts(totals) if len(totals) == 1 else "that"
    return f"cannot {'make' if cells[1:] else 'be'} {wanted}{scene.left or ' without a repeat'}"


def totals_with(scene: Scene, cells: Cells, totals: Sequence[int]) -> Iterator[tuple[int, dict[int, Mask]]]:
    """Each total that the cells can make, and with which digits."""
    least, most = (sum(extreme(scene, cells, end)) for end in (LEAST, MOST))
    own = tuple(dict.fromkeys(cells))
    weights, masks = [cells.count(cell) for cell in own], tuple(scene.masks[cell] for cell in own)
    for total in totals:
        if least <= total <= most and (
            kept := Sum(scene.grid.size, own, total, weights, scene.peer_sets).narrow(masks)
        ):
            yield total, dict(zip(own, kept, strict=True))


def reachable(scene: Scene, cells: Cells) -> list[int]:
    return [total for total, _ in totals_with(scene, cells, range(len(cells) * scene.grid.size + 1))]
