"""Digits are heights, and a clue counts those that no nearer one hides."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, takewhile

from ninefold.basics.bits import Cells, Family, Mask, Masks
from ninefold.basics.digits import digits_of
from ninefold.basics.grid import Grid
from ninefold.basics.words import clauses, listing, spelt, valued
from ninefold.constraints import Limit
from ninefold.constraints.families import lacking, supported

from .outside import OutsideClue
from .rule import Faults, entered, repeats
from .scene import LEAST, MOST, Ideas, Scene, beyond
from .totals import extreme

_MOST_VIEWS = 3
_MOST_FOLLOWED = 200


@dataclass(frozen=True)
class Skyscraper(OutsideClue):
    kind = "skyscraper"
    title = "skyscrapers"
    noun = "skyscraper clue"
    technique = "skyscraper-clue"
    rating = 1.4
    number_field = "count"

    count: int

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        return self.count in _counts(grid.size, [digits[cell] for cell in self.cells])

    def constraints(self, grid: Grid) -> Iterator[Limit]:
        yield Skyline(self.cells, self.count)

    def statements(self, grid: Grid) -> tuple[str, ...]:
        return ("A skyscraper clue counts the digits that are higher than all those nearer to it.",)

    def check(self, grid: Grid, label: str) -> None:
        super().check(grid, label)
        self.check_number(label, 1, grid.size)

    def demand(self, grid: Grid, name: str, must: str = "") -> str:
        digits = f"{spelt(self.count)} digit{'s' * (self.count > 1)}"
        return f"{name} {'must see' if must else 'sees'} exactly {digits}"

    def opening(self, scene: Scene) -> str:
        return f"{self.demand(scene.grid, scene.name)}, and a digit hides all lower ones behind it."

    def ideas(self, scene: Scene) -> Ideas:
        """Past the filled cells at the front, a digit that comes into view must leave room for the rest."""
        size, front = scene.grid.size, [*takewhile(bool, (scene.digits[cell] for cell in self.cells))]
        seen, rest, top = _in_view(front), self.cells[len(front) :], valued(size)
        if size in seen:
            return
        wanted, tallest = self.count - len(seen), max(front, default=0)
        lead = self.opening(scene) + f" So far it sees the {listing(map(valued, seen))}." * bool(seen)
        if wanted == 1 and (idea := scene.leaving({rest[0]: beyond(tallest, MOST) | 1 << size - 1})):
            either = f"below {valued(tallest)}, or " * bool(seen)
            yield idea.because(
                lead, f"The {top} is always in view, so {idea.are(rest[0])} {either}the {top}."
            )
        limits = {cell: max(size - wanted + n, tallest) for n, cell in enumerate(rest[: wanted - 1], 1)}
        if idea := scene.leaving({cell: beyond(limit, MOST) for cell, limit in limits.items()}):
            cells = [cell for cell in limits if cell in idea.keep]
            bounds = listing(valued(limits[cell]) for cell in cells) + " in turn" * (len(cells) > 1)
            yield idea.because(
                lead, f"To leave enough higher digits behind, {idea.are(*cells)} at most {bounds}."
            )
        between = self.cells[len(front) + 1 : self.cells.index(scene.places(1 << size - 1)[0])]
        if wanted == 2 and between and scene.end(rest[0], LEAST) > tallest:
            floor, ceiling = max(extreme(scene, between, LEAST)) + 1, scene.end(rest[0], MOST) - 1
            keep = dict.fromkeys(between, beyond(ceiling, MOST)) | {rest[0]: beyond(floor, LEAST)}
            if idea := scene.leaving(keep, keep):
                first = idea.call(rest[0])
                follows = [f"it is at least {valued(floor)}"] * (rest[0] in idea.keep)
                follows += [f"{idea.are(*between)} at most {valued(ceiling)}"] * (idea.marked != rest[:1])
                hides = f"{first} and the {top} make up the count, so {first} hides every cell between them."
                yield idea.reading(rest[0], *between).because(
                    lead, hides, f"So {clauses(follows)}{scene.left}."
                )

    def listings(self, scene: Scene) -> Ideas:
        masks = tuple(scene.masks[cell] for cell in self.cells)
        kept = {count: Skyline(self.cells, count).narrow(masks) for count in range(1, scene.grid.size + 1)}
        for idea in scene.cell_by_cell(scene.kept):
            place = self.cells.index(idea.marked[0])
            counts = [count for count, left in kept.items() if left and left[place] & idea.lost]
            why = "the line cannot be filled from its candidates"
            if counts:
                supposed = (*masks[:place], idea.lost, *masks[place + 1 :])
                why = (
                    self._sights(scene, supposed)
                    or f"it would see {_spelt(counts)}, however the line is filled"
                )
            yield idea.because(self.opening(scene), f"With {idea.supposed}, {why}.")

    def _sights(self, scene: Scene, masks: Masks) -> str:
        """The cells in view, if too few may be or too many must be; or else the digits, if that is short."""
        top, every = scene.grid.size, 1 << (1 << scene.grid.size) - 1
        masks = supported(top, masks, every) or masks
        lows, highs = ([digits_of(mask)[end] for mask in masks] for end in (LEAST, MOST))
        last = max(place for place, high in enumerate(highs) if high == top)
        may = [cell for n, cell in enumerate(self.cells[: last + 1]) if highs[n] > max(lows[:n], default=0)]
        if len(may) < self.count:
            return f"it could see only {listing(map(scene.grid.name, may))}"
        first = highs.index(top)
        must = [cell for n, cell in enumerate(self.cells[:first]) if lows[n] >= max(highs[:n], default=0)]
        if len(must) >= self.count:
            seen = listing([*map(scene.grid.name, must), f"the {valued(top)}"])
            return f"it would see at least {spelt(len(must) + 1)}: {seen}"
        if not 0 < len(views := _views(masks)) <= _MOST_VIEWS:
            return ""
        seen = "; or ".join(f"the {listing(map(valued, digits_of(view)))}" for view in views)
        return f"it would see {_spelt(sorted({view.bit_count() for view in views}))}: {seen}"

    def faults(self, grid: Grid, cells: Cells, digits: Sequence[int]) -> Faults:
        if repeats(cells, digits) or self.holds(grid, digits):
            return
        culprits = self.culprits(grid, cells, digits)
        counts = sorted(_counts(grid.size, [digits[cell] * (cell in culprits) for cell in cells]))
        why = f"with {entered(grid, digits, *culprits)} it would see {_spelt(counts)}"
        if all(front := [*takewhile(lambda digit: digit != grid.size, (digits[cell] for cell in cells))]):
            seen = _in_view([*front, grid.size])
            why = f"it sees {spelt(len(seen))}: the {listing(map(valued, seen))}"
            culprits = cells[: len(front) + 1]
        yield self.fault(grid, culprits, why)


def _spelt(counts: Sequence[int]) -> str:
    return listing(map(spelt, counts), "or")


def _in_view(heights: Sequence[int]) -> list[int]:
    return [*dict.fromkeys(accumulate(heights, max))]


def _views(masks: Masks) -> list[Mask]:
    """Each set of digits that could be in view. None, if there are too many ways to follow."""
    ways = {(0, 0)}
    for mask in masks:
        ways = {
            (used | bit, view | bit * (bit > used))
            for used, view in ways
            for bit in (1 << digit - 1 for digit in digits_of(mask & ~used))
        }
        if len(ways) > _MOST_FOLLOWED:
            return []
    return sorted({view for _, view in ways}, key=digits_of)


def _counts(size: int, line: Sequence[int]) -> set[int]:
    """How many might be in view, if an empty cell may take any digit that the line lacks."""
    spare = [digit for digit in range(1, size + 1) if digit not in line]
    views = {(0, 0)}
    for digit in line:
        heights = [digit] if digit else spare
        views = {(max(top, each), seen + (each > top)) for top, seen in views for each in heights}
    return {seen for top, seen in views if top == size}


class Skyline(Limit):
    """So many of a house's digits are in view from its first cell."""

    def __init__(self, cells: Cells, count: int) -> None:
        self.cells, self.count = cells, count

    def narrow(self, masks: Masks) -> Masks | None:
        """For each number in view, follow the sets of digits that can fill the first cells; then go back."""
        without, counts = lacking(len(masks)), range(self.count + 1)
        layers: list[list[Family]] = [[1] + [0] * (self.count + 1)]
        for mask in masks:
            before, after = layers[-1], [0] * (self.count + 2)
            for digit in digits_of(mask):
                bit = 1 << digit - 1
                for seen in counts:
                    if family := before[seen] & without[digit]:
                        lower = family & (1 << bit) - 1
                        after[seen + 1] |= lower << bit
                        after[seen] |= (family ^ lower) << bit
            layers.append(after)
        wanted = [family * (seen == self.count) for seen, family in enumerate(layers.pop())]
        kept = []
        for mask in reversed(masks):
            before, earlier, keep = layers.pop(), [0] * (self.count + 2), 0
            for digit in digits_of(mask):
                bit = 1 << digit - 1
                lower = (1 << bit) - 1
                for seen in counts:
                    leading_on = wanted[seen + 1] >> bit & lower | wanted[seen] >> bit & ~lower
                    if used := before[seen] & without[digit] & leading_on:
                        earlier[seen] |= used
                        keep |= bit
            kept.append(keep)
            wanted = earlier
        return tuple(reversed(kept)) if kept[0] else None
