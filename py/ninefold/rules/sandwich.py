"""The digits between a line's lowest and highest add up to its clue."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import combinations
from operator import and_
from typing import NamedTuple

from ninefold.basics.bits import Candidate, Cells, union
from ninefold.basics.digits import SYMBOLS, mask_of, sum_range
from ninefold.basics.grid import Grid
from ninefold.basics.wording import (
    MINUS,
    combination,
    some,
    spelt,
    valued,
    values,
)
from ninefold.basics.words import cell_names, listing
from ninefold.constraints import Case, Cases, Limit, Sum, families
from ninefold.constraints.families import avoiding, members

from .adding import Target, by_cases, listed, making, reachable, unreachable, working
from .outside import OutsideClue
from .phrases import cell_count
from .rule import Faults, entered, filled
from .scene import Ideas, Scene

_MOST_FILLINGS = 6


class Span(NamedTuple):
    """One place for the crusts, which are the lowest digit and the highest."""

    crusts: Cells
    inside: Cells
    outside: Cells


@dataclass(frozen=True)
class Sandwich(OutsideClue):
    kind = "sandwich"
    title = "sandwiches"
    noun = "sandwich"
    rating = 1.4

    sum: int

    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        line = [digits[cell] for cell in self.cells]
        crusts = {place for place, digit in enumerate(line) if digit in (1, grid.size)}
        free = [place for place, digit in enumerate(line) if not digit]
        spare = [digit for digit in range(2, grid.size) if digit not in line]
        for more in combinations(free, 2 - len(crusts)) if len(crusts) <= 2 else ():
            start, end = sorted([*crusts, *more])
            filling = line[start + 1 : end]
            empty, needed = filling.count(0), self.sum - sum(filling)
            if sum(spare[:empty]) <= needed <= sum(spare[::-1][:empty]):
                return True
        return False

    def constraints(self, grid: Grid) -> Iterator[Limit]:
        size, cells = grid.size, self.cells
        crust, cases = mask_of((1, size)), []
        for span in self._spans(size):
            allowed = dict.fromkeys(cells, ~crust) | dict.fromkeys(span.crusts, crust)
            sums = (Sum(size, *side) for side in self._sides(size, span) if side[0])
            cases.append(Case(allowed, [Sum(size, span.crusts, size + 1), *sums]))
        yield Cases(cells, cases)

    def _lengths(self, size: int) -> list[int]:
        """How many cells the filling may have."""
        return [count for count in range(size - 1) if self.sum - count in sum_range(size - 2, count)]

    def _spans(self, size: int) -> list[Span]:
        cells, lengths = self.cells, self._lengths(size)
        return [
            Span((cells[start], cells[end]), cells[start + 1 : end], cells[:start] + cells[end + 1 :])
            for start, end in combinations(range(size), 2)
            if end - start - 1 in lengths
        ]

    def _sides(self, size: int, span: Span) -> list[tuple[Cells, int]]:
        return [(span.inside, self.sum), (span.outside, sum(range(2, size)) - self.sum)]

    def statements(self, grid: Grid) -> tuple[str, ...]:
        top = SYMBOLS[grid.size]
        return (f"A sandwich clue is the total of the digits between the 1 and the {top} in its line.",)

    def check(self, grid: Grid, label: str) -> None:
        super().check(grid, label)
        self.check_number(label, 0, sum(range(2, grid.size)))

    def place(self, grid: Grid) -> str:
        return f"in {self.line(grid)}"

    def demand(self, grid: Grid, name: str, must: str = "") -> str:
        if not self.sum:
            return f"the 1 and the {valued(grid.size)} of {name} {'must be' if must else 'are'} side by side"
        return f"the digits between the 1 and the {valued(grid.size)} of {name} {must}add up to {self.sum}"

    def ideas(self, scene: Scene) -> Ideas:
        size, crust = scene.grid.size, mask_of((1, scene.grid.size))
        spans = [span for span in self._spans(size) if _turns(scene, span)]
        yield from self._crusts(scene, spans)
        places = scene.places(crust)
        if len(places) > 2:
            yield from self._misfits(scene, spans)
            yield from self._fillings(scene, spans)
        elif idea := scene.leaving(dict.fromkeys(places, crust)):
            why = f"Only {idea.call(*places)} can hold them."
            yield idea.because(self.opening(scene), why)
        else:
            for side in self._targets(scene, spans[0]):
                yield from making(scene, *side)

    def _crusts(self, scene: Scene, spans: list[Span]) -> Ideas:
        """A crust needs the other at the right distance."""
        size, keep = scene.grid.size, dict.fromkeys(self.cells, ~mask_of((1, scene.grid.size)))
        for cell, digit in (each for span in spans for turn in _turns(scene, span) for each in turn):
            keep[cell] |= 1 << digit - 1
        placed = [cell for cell in self.cells if scene.digits[cell] in (1, size)]
        if placed:
            other = size + 1 - scene.digits[placed[0]]
            places = [cell for cell in self.cells if keep[cell] >> other - 1 & 1]
            keep = {places[0]: 1 << other - 1} if len(places) == 1 else keep
        if not (idea := scene.leaving(keep, placed)):
            return
        if placed:
            where = f"{idea.call(*places, joiner='or')}{scene.left}"
            why = f"As {idea.state(placed[0])}, the {valued(other)} can only be in {where}."
        else:
            partner = (
                "the other"
                if idea.lost.bit_count() > 1
                else f"the {valued(size + 1 - idea.lost.bit_length())}"
            )
            there = f"{some(idea.lost)} where it is ruled out"
            why = (
                f"{there} would leave no place for {partner} {'that far away' if self.sum else 'next to it'}."
            )
        yield idea.because(self.opening(scene), self._room(size), why)

    def _room(self, size: int) -> str:
        """How many cells the filling takes, and why."""
        if not self.sum:
            return ""
        lengths, digits = self._lengths(size), range(2, size)
        count = (
            f"{' to '.join(map(spelt, (lengths[0], lengths[-1])))} cells"
            if len(lengths) > 2
            else listing([*map(spelt, lengths[:-1]), cell_count(lengths[-1])], "or")
        )
        limits = [f"fewer make at most {working(digits[::-1][: lengths[0] - 1][::-1])}"] * (lengths[0] > 1)
        limits += [f"more make at least {sum(digits[: lengths[-1] + 1])}"] * (lengths[-1] < size - 2)
        return f"That takes {count}{': ' * bool(limits)}{', and '.join(limits)}."

    def _misfits(self, scene: Scene, spans: list[Span]) -> Ideas:
        """A crust goes if the one or two spans that it could end cannot make their totals."""
        crust, inner = mask_of((1, scene.grid.size)), _crustless(scene)
        for cell in scene.empty(scene.places(crust)):
            own = [span for span in spans if cell in span.crusts]
            if 0 < len(own) <= 2 and (idea := scene.leaving({cell: ~crust})):
                faults = [self._misfit(inner, span) for span in own]
                if all(faults):
                    others = [other for span in own for other in span.crusts if other != cell]
                    cases = (
                        f"With the other at {scene.grid.name(other)}, {fault}."
                        for other, fault in zip(others, faults, strict=True)
                    )
                    yield idea.because(
                        self.opening(scene), f"Suppose that {idea.call(cell)} is one of those two.", *cases
                    )

    def _misfit(self, inner: Scene, span: Span) -> str:
        for where, (cells, total) in zip(
            ("between", "outside"), self._sides(inner.grid.size, span), strict=True
        ):
            if cells and total not in reachable(inner, cells):
                subject = f"the cell{'s' * (len(cells) > 1)} {where} them"
                why = unreachable(inner, cells, total, total) or f"cannot make {total}{inner.left}"
                rest = f", though the digits not between them make {total}" * (where == "outside")
                return f"{subject} {why}{rest}"
        return ""

    def _fillings(self, scene: Scene, spans: list[Span]) -> Ideas:
        """A cell that is never outside the crusts holds a digit of some filling, or a crust."""
        size, crust = scene.grid.size, mask_of((1, scene.grid.size))
        lengths = sorted({len(span.inside) for span in spans})
        fillings = [
            mask
            for count in lengths
            for mask in members(avoiding(size, families.making(size, count, self.sum), crust))
        ]
        if not self.sum or len(fillings) > _MOST_FILLINGS:
            return
        options = f"They can only be {listing(map(combination, fillings), 'or')}."
        never_outside = [cell for cell in self.cells if not any(cell in span.outside for span in spans)]
        if idea := scene.leaving(dict.fromkeys(never_outside, union(fillings) | crust)):
            why = (
                f"Wherever the 1 and the {valued(size)} go, {idea.call(*idea.marked)} cannot be outside them."
            )
            yield idea.because(self.opening(scene), options, why)
        never_inside = [cell for cell in self.cells if not any(cell in span.inside for span in spans)]
        if idea := scene.leaving(dict.fromkeys(never_inside, ~reduce(and_, fillings))):
            why = f"So the {values(idea.lost, 'and')} must be between them, where {idea.call(*idea.marked)} cannot be."
            yield idea.because(self.opening(scene), options, why)

    def _targets(self, scene: Scene, span: Span) -> list[tuple[Cells, Target]]:
        size, opening = scene.grid.size, self.opening(scene)
        (inside, total), (outside, rest) = self._sides(size, span)
        if scene.empty(span.crusts):
            opening += f" Those two are at {cell_names(size, span.crusts)}."
        beyond = f"{opening} The cells outside them make {total + rest} {MINUS} {total} = {rest}."
        return [(inside, Target.fixed(total, opening)), (outside, Target.fixed(rest, beyond))]

    def listings(self, scene: Scene) -> Ideas:
        size, crust, inner = scene.grid.size, mask_of((1, scene.grid.size)), _crustless(scene)
        spans = [span for span in self._spans(size) if _turns(scene, span) and not self._misfit(inner, span)]
        if len(scene.places(crust)) == 2:
            for side in self._targets(scene, spans[0]):
                yield from listed(scene, *side)
            return
        ends = ["\u2013".join(map(scene.grid.name, span.crusts)) for span in spans]
        where = f"at {listing(ends, 'or')}" if len(spans) <= 4 else f"in {spelt(len(spans))} ways"
        lead = f"{self.opening(scene)} With the candidates left, the sandwich can only lie {where}."
        keep = {cell: ~crust for cell in self.cells if not any(cell in span.crusts for span in spans)}
        if len(spans) <= 4 and (idea := scene.leaving(keep)):
            yield idea.because(lead)
            return
        cases = [(f"Between {cell_names(size, span.crusts)}", inner, span.inside) for span in spans]
        yield from by_cases(scene, lead, cases, self.sum)

    def faults(self, grid: Grid, cells: Cells, digits: Sequence[int]) -> Faults:
        ends = [place for place, cell in enumerate(cells) if digits[cell] in (1, grid.size)]
        held = filled(cells, digits)
        if len({digits[cell] for cell in held}) < len(held) or self.holds(grid, digits):
            return
        if len(ends) < 2:
            yield self.fault(grid, held, "the digits so far leave no place for such a sandwich")
            return
        crusts, inside = (cells[ends[0]], cells[ends[1]]), cells[ends[0] + 1 : ends[1]]
        if not self.sum or not inside:
            yield self.fault(
                grid, crusts, f"{entered(grid, digits, *crusts)} are {'apart' if inside else 'side by side'}"
            )
            return
        why = unreachable(Scene.of_digits(grid, cells, digits), inside, self.sum, self.sum)
        yield self.fault(
            grid, filled(crusts + inside, digits), f"{'they' if inside[1:] else grid.name(inside[0])} {why}"
        )


def _turns(scene: Scene, span: Span) -> list[tuple[Candidate, Candidate]]:
    """The ways round in which the crusts could stand at a span's ends."""
    (start, end), top = span.crusts, scene.grid.size
    if any(not scene.masks[cell] & ~mask_of((1, top)) for cell in span.inside + span.outside):
        return []
    return [
        ((a, 1), (b, top))
        for a, b in ((start, end), (end, start))
        if scene.masks[a] & 1 and scene.masks[b] >> top - 1
    ]


def _crustless(scene: Scene) -> Scene:
    crust = mask_of((1, scene.grid.size))
    return scene._replace(masks={cell: mask & ~crust or mask for cell, mask in scene.masks.items()})
