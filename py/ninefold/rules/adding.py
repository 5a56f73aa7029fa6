"""For the kinds that add cells up: what a total leaves its cells."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from ninefold.basics.bits import Cells, Digits, Mask, union
from ninefold.basics.digits import digits_of, mask_of
from ninefold.basics.words import added, listing, some, spelt
from ninefold.constraints import families

from .failing import why_not_at
from .phrases import amounts, bounded
from .scene import LEAST, MOST, Idea, Ideas, Scene, Table, beyond
from .totals import adding, extreme, groups_of, totals_with, working

_MOST_SAID = 4
_MOST_LISTED = 12
_MOST_CASES = 3
_MOST_ORDERED = 5
"""Cells whose digits are listed in order."""


class Target(NamedTuple):
    """The totals that some cells may make, ascending."""

    totals: Sequence[int]
    why: Callable[[Idea, int | None], str]
    """Sentences that give them all; or given an end, their bound there."""
    shaded: Cells = ()
    names_cells: bool = False
    """Whether `why` says which cells it means."""
    unshaded: Cells = ()
    """Any other cells that decide the totals."""

    @classmethod
    def fixed(cls, total: int, why: str, unshaded: Cells = ()) -> "Target":
        return cls([total], lambda *_: why, unshaded=unshaded)

    def leaving(self, scene: Scene, keep: Mapping[int, Mask], read: Cells) -> Idea | None:
        """An idea that reads some cells, beside those that decide the totals."""
        idea = scene.leaving(keep, self.shaded)
        return idea and idea.reading(*read, *self.shaded, *self.unshaded)


def making(scene: Scene, cells: Cells, target: Target) -> Ideas:
    """What it takes for the cells to reach the target."""
    empty = scene.empty(cells) if target.totals else ()
    if len(empty) == 1:
        yield from _last_cell(scene, cells, target)
    for end in (LEAST, MOST) if empty else ():
        yield from _slack(scene, cells, target, end)
        yield from _bounds(scene, cells, target, end)
    if len(empty) > 1:
        yield from _ways(scene, cells, target, _MOST_SAID)


def listed(scene: Scene, cells: Cells, target: Target, in_house: bool = False) -> Ideas:
    """All that `making` leaves: from a list if that is short, or else a cell at a time.

    If the scene is a house, the target has one total.
    """
    if ideas := [*_ways(scene, cells, target, _MOST_LISTED)]:
        yield from ideas
        return
    ways = [kept for _, kept in totals_with(scene, cells, target.totals)]
    keep = {cell: union(way[cell] for way in ways) for cell in scene.empty(cells)}
    for cell, mask in keep.items():
        if not (idea := target.leaving(scene, {cell: mask}, cells)):
            continue
        if in_house and (why := why_not_at(scene, cells, target.totals[0], cell, idea.lost)):
            yield idea.because(target.why(idea, None), f"{why}.")
            continue
        times = cells.count(cell)
        rests = {total - times * digit for total in target.totals for digit in digits_of(idea.lost)}
        others = _others(len(cells) - times)
        why = (
            f"With {idea.supposed}, {others} would have to make {amounts(sorted(r for r in rests if r > 0))}."
        )
        yield idea.because(target.why(idea, None), why, "No choice of candidates does that without a clash.")


def _others(count: int) -> str:
    return "the other cell" if count == 1 else f"the other {spelt(count)} cells"


def _counted(idea: Idea, cells: Cells) -> str:
    times = cells.count(idea.marked[0])
    return f", counted {'twice' if times == 2 else f'{spelt(times)} times'}," * (times > 1)


def _last_cell(scene: Scene, cells: Cells, target: Target) -> Ideas:
    [cell] = scene.empty(cells)
    held, times = [scene.digits[other] for other in cells if other != cell], cells.count(cell)
    fits = [d for d in range(1, scene.grid.size + 1) if sum(held) + times * d in target.totals]
    gapped = len(target.totals) == 1 or target.totals[-1] - target.totals[0] >= len(target.totals)
    if gapped and (idea := target.leaving(scene, {cell: mask_of(fits)}, ())):
        so_far = f"{_others(len(held))} {'make' if held[1:] else 'is'} {working(held)}, so" if held else "So"
        why = f"{so_far} {idea.call(cell)}{_counted(idea, cells)} is {amounts(fits)}."
        if len(cells) == 1:
            why = "" if target.names_cells else f"The only such cell is {idea.call(cell)}."
        yield idea.because(target.why(idea, None), why)


def _slack(scene: Scene, cells: Cells, target: Target, end: int) -> Ideas:
    """One idea for many cells, when they can stray only a little from their lowest or highest candidates."""
    ends = [scene.end(cell, end) for cell in cells]
    spare = target.totals[~end] - sum(ends)
    keep = {cell: beyond(scene.end(cell, end) + spare, ~end) for cell in cells}
    if scene.pencilled and (idea := target.leaving(scene, keep, cells)) and len(idea.marked) > 2:
        word, way = ("lowest", "above") if end == LEAST else ("highest", "below")
        stray = f"more than {abs(spare)} " * bool(spare)
        start = f"With each cell at its {word}, the total is {working(ends)}."
        yield idea.because(target.why(idea, ~end), start, f"So none can be {stray}{way} its {word}.")


def _bounds(scene: Scene, cells: Cells, target: Target, end: int) -> Ideas:
    """With the others at one end, a cell has a bound at the other. Cells alike in that share an idea."""
    alike: dict[Digits, list[int]] = {}
    for cell in scene.empty(cells):
        others = tuple(other for other in cells if other != cell)
        alike.setdefault(tuple(sorted(extreme(scene, others, end))), []).append(cell)
    for digits, group in alike.items():
        room, times = target.totals[~end] - sum(digits), len(cells) - len(digits)
        bound = room // times if end == LEAST else -(-room // times)
        read = tuple(cell for cell in cells if [cell] != group)
        if not (idea := target.leaving(scene, dict.fromkeys(group, beyond(bound, ~end)), read)):
            continue
        first, *more = idea.marked
        others = tuple(other for other in cells if other != first)
        if not more:
            subject, each = _others(len(others)), idea.call(first)
        elif len(group) < len(cells):
            subject, each = f"For each of {idea.losers()}, {_others(len(others))}", "it"
        else:
            subject, each = (
                (f"Any {spelt(len(others))} of those cells", "each")
                if others[1:]
                else ("Either cell", "the other")
            )
        follows = f"{each}{_counted(idea, cells)} is {bounded(scene.grid.size, bound, ~end)}."
        if others:
            why = f"{subject} {adding(scene, others, end)}, so {follows}"
        else:
            why = "" if target.names_cells and times == 1 else f"So {follows}"
        yield idea.because(target.why(idea, ~end), why)


def _ways(scene: Scene, cells: Cells, target: Target, most: int) -> Ideas:
    """The combinations of the empty cells, or their digits in order, if there are few enough."""
    empty, held = scene.empty(cells), [scene.digits[cell] for cell in cells if scene.digits[cell]]
    if len(empty) + len(held) < len(cells) or len(empty) < 2:
        return
    rests = [total - sum(held) for total in target.totals if total > sum(held)]
    for ordered, found in ((False, _combinations), (True, _orders)):
        ways = [*islice(found(scene, empty, rests), most + 1)]
        if not 0 < len(ways) <= most:
            continue
        columns = (
            map(mask_of, zip(*ways, strict=True)) if ordered else [union(map(mask_of, ways))] * len(empty)
        )
        if not (idea := target.leaving(scene, dict(zip(empty, columns, strict=True)), empty)):
            continue
        names = " + ".join(map(scene.grid.name, empty))
        subject = (
            idea.call(*empty) if len(empty) < 3 else f"the {spelt(len(empty))}{' empty' * bool(held)} cells"
        )
        subject = f"{names}, in that order," if ordered else subject
        so_far = f"The filled cells make {working(held)}" if held[1:] else f"The filled cell is {sum(held)}"
        after = f"{so_far}, which leaves {amounts(rests)}." * bool(held)
        tables: list[Table] = []
        if len(ways) > _MOST_SAID:
            tables = [(names + ", in that order" * ordered, empty, ways)]
        said = "one of the ways listed" if tables else listing(map(added, ways), "or")
        lead = (
            "With the candidates left" if scene.pencilled else f"Without a {'clash' if ordered else 'repeat'}"
        )
        yield idea.because(
            target.why(idea, None), after, f"{lead}, {subject} can only be {said}.", tables=tables
        )


def _combinations(scene: Scene, cells: Cells, totals: Sequence[int]) -> Iterator[Digits]:
    """None unless the cells all see each other."""
    size = scene.grid.size
    if len(groups_of(scene, cells)) == 1:
        fitting = families.fillings(size, (scene.masks[cell] for cell in cells))[-1]
        for total in totals:
            yield from map(digits_of, families.members(fitting & families.making(size, len(cells), total)))


def _orders(scene: Scene, cells: Cells, totals: Sequence[int], chosen: Digits = ()) -> Iterator[Digits]:
    rest = cells[len(chosen) :]
    least, most = (sum(chosen) + sum(scene.end(cell, end) for cell in rest) for end in (LEAST, MOST))
    if len(cells) > _MOST_ORDERED or not any(least <= total <= most for total in totals):
        return
    if not rest:
        yield chosen
        return
    taken = mask_of(digit for cell, digit in zip(cells, chosen, strict=False) if scene.sees(rest[0], cell))
    for digit in digits_of(scene.masks[rest[0]] & ~taken):
        yield from _orders(scene, cells, totals, (*chosen, digit))


def by_cases(scene: Scene, lead: str, cases: Sequence[tuple[str, Scene, Cells]], total: int) -> Ideas:
    """Part of a house makes the total. Each case has a label, and the cells that it takes that part to be."""
    tables = []
    for label, supposed, cells in cases:
        everyone = supposed._replace(digits=dict.fromkeys(cells, 0))
        tables.append(
            (f"{label}, from the candidates left", cells, [*_combinations(everyone, cells, [total])])
        )
    tables = [table for table in tables if table[2]]
    short = sum(len(ways) for _, _, ways in tables) <= _MOST_LISTED
    always = [cell for cell in scene.cells if all(cell in cells for _, _, cells in cases)]
    used = mask_of(digit for _, _, ways in tables for way in ways for digit in way)
    if short and (idea := scene.leaving(dict.fromkeys(always, used))):
        counted = f"The total is sure to count {idea.losers()}"
        yield idea.because(lead, f"{counted}, and no way listed has {some(idea.lost)}.", tables=tables)
        return
    for idea in scene.cell_by_cell(scene.kept):
        if len(cases) <= _MOST_CASES:
            whys = [why_not_at(case, cells, total, idea.marked[0], idea.lost) for _, case, cells in cases]
            if all(whys):
                told = (f"{label}, {why}." for (label, *_), why in zip(cases, whys, strict=True))
                yield idea.because(lead, *told, tables=tables if short else ())
                continue
        each = "Then" if len(cases) == 1 else "In each case,"
        why = f"{each} {idea.supposed} would leave no way to make {total} and fill the rest of the line."
        yield idea.because(lead, why, tables=tables if short else ())
