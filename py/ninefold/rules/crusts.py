"""A sandwich's ideas. Its crusts are the lowest digit and the highest; its filling lies between them."""

from functools import reduce
from itertools import combinations
from operator import and_
from typing import NamedTuple

from ninefold.basics.bits import Candidate, Cells, union
from ninefold.basics.digits import mask_of, sum_range
from ninefold.basics.tables import tabled
from ninefold.basics.words import cell_names, combination, listing, some, spelt, valued, values
from ninefold.constraints import families

from .adding import Target, by_cases, listed, making
from .phrases import cell_count
from .scene import Ideas, Scene
from .totals import unreachable, working

_MOST_FILLINGS = 6
_MOST_SPANS = 4


class Span(NamedTuple):
    """One place for the crusts."""

    crusts: Cells
    inside: Cells
    outside: Cells
    sides: tuple[tuple[Cells, int], ...]
    """The inside and the outside, each with its total."""


@tabled(64)
def spans_of(cells: Cells, total: int) -> list[Span]:
    size, spans = len(cells), []
    for start, end in combinations(range(size), 2):
        inside, outside = cells[start + 1 : end], cells[:start] + cells[end + 1 :]
        if total - len(inside) in sum_range(size - 2, len(inside)):
            sides = (inside, total), (outside, sum(range(2, size)) - total)
            spans.append(Span((cells[start], cells[end]), inside, outside, sides))
    return spans


class Crusts:
    def __init__(self, scene: Scene, total: int, opening: str) -> None:
        self.scene, self.total, self.opening = scene, total, opening
        self.size, self.top = scene.grid.size, valued(scene.grid.size)
        self.crust = mask_of((1, self.size))
        self.places = scene.places(self.crust)
        self.anchors = [cell for cell in self.places if not scene.masks[cell] & ~self.crust]
        """The cells that are sure to be crusts."""
        self.spans = [
            span
            for span in spans_of(scene.cells, total)
            if self._turns(span) and {*self.anchors} <= {*span.crusts}
        ]
        self.lengths = {len(span.inside) for span in spans_of(scene.cells, total)}
        """How many cells a filling may have, wherever it lies."""
        self.inner = scene._replace(masks={c: mask & ~self.crust or mask for c, mask in scene.masks.items()})

    def _turns(self, span: Span) -> list[Candidate]:
        """The crusts that could stand at a span's ends."""
        masks, top = self.scene.masks, self.size
        ways = [(a, b) for a, b in (span.crusts, span.crusts[::-1]) if masks[a] & 1 and masks[b] >> top - 1]
        return [each for low, high in ways for each in ((low, 1), (high, top))]

    def ideas(self) -> Ideas:
        yield from self._from_anchor() if len(self.anchors) == 1 else ()
        yield from self._without_partner()
        if len(self.places) > 2:
            yield from self._misfits()
            yield from self._fillings()
        elif idea := self.scene.leaving(dict.fromkeys(self.places, self.crust)):
            yield idea.reading_others().because(
                self.opening, f"Only {idea.call(*self.places)} can hold those two."
            )
        else:
            for side in self._targets():
                yield from making(self.scene, *side)

    def _from_anchor(self) -> Ideas:
        scene, [anchor] = self.scene, self.anchors
        ends = [cell for span in self.spans for cell in span.crusts if cell != anchor]
        other = self.crust ^ scene.masks[anchor] or self.crust
        keep = {cell: ~self.crust for cell in scene.cells if cell not in (anchor, *ends)}
        if idea := scene.leaving({ends[0]: other} if len(ends) == 1 else keep, [anchor]):
            partner = "the other" if other == self.crust else f"the {values(other)}"
            where = f"{idea.call(*ends, joiner='or')}{scene.left}"
            # Only the cells at the right distance could have held the other.
            spans = [span for span in spans_of(scene.cells, self.total) if anchor in span.crusts]
            read = [cell for span in spans for cell in span.crusts if cell not in ends]
            yield idea.reading(*read).because(
                self.opening, self._room(), f"As {idea.state(anchor)}, {partner} can only be in {where}."
            )

    def _without_partner(self) -> Ideas:
        keep = dict.fromkeys(self.scene.cells, ~self.crust)
        for span in spans_of(self.scene.cells, self.total):
            for cell, digit in self._turns(span):
                keep[cell] |= 1 << digit - 1
        if idea := self.scene.leaving(keep):
            partner = "the other" if idea.lost == self.crust else f"the {values(self.crust ^ idea.lost)}"
            alike = not any(mask & idea.lost & self.scene.live[cell] for cell, mask in idea.keep.items())
            subject = f"{some(idea.lost)} there" if alike else f"Each 1 or {self.top} that goes"
            where = "at that distance" if self.total else "next to it"
            yield idea.because(
                self.opening, self._room(), f"{subject} would leave no place for {partner} {where}."
            )

    def _room(self) -> str:
        """How many cells the filling takes, and why."""
        if not self.total:
            return ""
        least, most, digits = min(self.lengths), max(self.lengths), range(2, self.size)
        count = f"{spelt(least)} {'or' if len(self.lengths) == 2 else 'to'} " * (least < most) + cell_count(
            most
        )
        limits = [f"fewer make at most {working(digits[1 - least :])}"] * (least > 1)
        limits += [f"more make at least {sum(digits[: most + 1])}"] * (most < len(digits))
        return f"That takes {count}{': ' * bool(limits)}{', and '.join(limits)}."

    def _misfits(self) -> Ideas:
        """A cell is no crust if the one or two spans that it could end cannot make their totals."""
        scene = self.scene
        for cell in scene.empty(self.places):
            own = [span for span in self.spans if cell in span.crusts]
            if 0 < len(own) <= 2 and (idea := scene.leaving({cell: ~self.crust})):
                others = [other for span in own for other in span.crusts if other != cell]
                if all(faults := [self._misfit(span) for span in own]):
                    where = cell_names(self.size, others, "or")
                    lead = f"If {idea.call(cell)} held one of those, the other would be at {where}."
                    starts = ["Then"] if len(own) == 1 else [f"With {scene.grid.name(c)}," for c in others]
                    yield idea.because(self.opening, lead, *map("{} {}.".format, starts, faults))

    def _misfit(self, span: Span) -> str:
        for where, (cells, total) in zip(("between", "outside"), span.sides, strict=True):
            if cells and (why := unreachable(self.inner, cells, [total])):
                subject = f"the cell{'s' * (len(cells) > 1)} {where}"
                if where == "outside":
                    subject += f", which must make the other {total},"
                return f"{subject} {why}"
        return ""

    def _fillings(self) -> Ideas:
        """Some cells are never outside the crusts, and some are never between them."""
        scene, size = self.scene, self.size
        family = union(families.making(size, len(span.inside), self.total) for span in self.spans)
        fillings = families.members(families.avoiding(size, family, self.crust))
        if not self.total or len(fillings) > _MOST_FILLINGS:
            return
        cramped = {len(span.inside) for span in self.spans} != self.lengths
        start = "In the room that is left, that" if cramped else "That"
        options = f"{start} can only be {listing(map(combination, fillings), 'or')}."
        wherever = f"Wherever the 1 and {self.top} go,"
        within = [cell for cell in scene.cells if not any(cell in span.outside for span in self.spans)]
        if idea := scene.leaving(dict.fromkeys(within, union(fillings) | self.crust)):
            yield idea.because(
                self.opening, options, f"{wherever} {idea.are(*idea.marked)} not outside them."
            )
        without = [cell for cell in scene.cells if not any(cell in span.inside for span in self.spans)]
        if idea := scene.leaving(dict.fromkeys(without, ~reduce(and_, fillings))):
            needs = f"So it needs the {values(idea.lost, 'and')}."
            yield idea.because(
                self.opening, options, needs, f"{wherever} {idea.are(*idea.marked)} not between them."
            )

    def _targets(self) -> list[tuple[Cells, Target]]:
        """Once the crusts' cells are known."""
        [span], lead = self.spans, self.opening
        (inside, total), (outside, rest) = span.sides
        if self.scene.empty(span.crusts):
            lead += f" Those two are at {cell_names(self.size, span.crusts)}."
        digits = f"The digits 2 to {valued(self.size - 1)} make {total + rest}"
        beyond = f"{lead} {digits}, which leaves {rest} for the cells outside."
        return [
            (inside, Target.fixed(total, lead, span.crusts)),
            (outside, Target.fixed(rest, beyond, span.crusts)),
        ]

    def listings(self) -> Ideas:
        scene = self.scene
        if len(self.places) == 2:
            for side in self._targets():
                yield from listed(scene, *side, in_house=True)
            return
        spans = [span for span in self.spans if not self._misfit(span)]
        ends = listing(("\u2013".join(map(scene.grid.name, span.crusts)) for span in spans), "or")
        where = f"span {ends}" if len(spans) <= _MOST_SPANS else f"lie in {spelt(len(spans))} places"
        lead = f"{self.opening} With the candidates left, the sandwich can only {where}."
        keep = {cell: ~self.crust for cell in scene.cells if not any(cell in span.crusts for span in spans)}
        if len(spans) <= _MOST_SPANS and (idea := scene.leaving(keep)):
            yield idea.because(lead)
        else:
            yield from by_cases(scene, lead, [*map(self._case, spans)], self.total)

    def _case(self, span: Span) -> tuple[str, Scene, Cells]:
        masks = {**self.inner.masks, **{cell: self.scene.masks[cell] & self.crust for cell in span.crusts}}
        label = f"With its ends at {cell_names(self.size, span.crusts)}"
        return label, self.inner._replace(masks=masks), span.inside
