"""Which sums are worth taking together: those that leave few cells, or leave their cells little slack."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ninefold.basics.bits import CellSet, Digits, Mask, cells_of, set_of, union
from ninefold.basics.work import Pausing
from ninefold.constraints import Cases, Sum
from ninefold.logic.step import RuleSum, sums_of
from ninefold.model.layout import Clue, Layout, per_layout

from .areas import REACHES, NamedArea, areas_of
from .crowds import Weights, crowds
from .rule_sums import JointSum, Parts

_FEW_CELLS = 4
_MOST_CELLS = 14
_MOST_SLACK = 6
_MOST_FACTS = 14
_MOST_JOINED = 6
_BEAM = 24
_MOST_KEPT = 60
_MOST_HANDY = 8


class Joined(NamedTuple):
    """The empty cells of `weights` make `total`, which is `slack` more than the least that they could."""

    slack: int
    weights: Weights
    total: int
    parts: Parts
    area: NamedArea | None = None


class Joiner:
    """The joint sums of one set of placed digits. Each kind is sought once, when first wanted."""

    def __init__(self, layout: Layout, digits: Digits) -> None:
        self._layout, self._digits = layout, digits
        self._masks = masks = [
            m or 1 << d >> 1 for m, d in zip(layout.open_digits(digits), digits, strict=True)
        ]
        self._found: dict[int, list[JointSum]] = {}
        self._sums: list[Joined] = []
        clues = [clue for clue in layout.clues.values() if not all(digits[cell] for cell in clue.cells)]
        sums = [
            each for clue in clues for each in sums_of(layout, clue.fact) or _settled(clue, masks, digits)
        ]
        if all(layout.clues[each.fact].total for each in sums):
            return
        for clue in clues:
            kept = clue.limit.narrow(tuple([masks[cell] for cell in clue.cells]))
            for cell, mask in zip(clue.cells, kept or (), strict=False):
                masks[cell] = mask
        for each in sums:
            total = each.total - sum(weight * digits[cell] for cell, weight in each.terms)
            for sign in (1, -1):
                if weights := {cell: sign * w for cell, w in each.terms if w and not digits[cell]}:
                    self._sums.append(self._joined(weights, sign * total, ((each, sign),)))

    def with_areas(self, reach: int) -> Pausing[list[JointSum]]:
        if reach not in self._found:
            found: list[Joined] = []
            for area in areas_of(self._layout, reach) if self._sums else ():
                found += self._covers(area)
                yield None
            self._found[reach] = self._best(found)
        return self._found[reach]

    def crowded(self) -> Pausing[list[JointSum]]:
        """Clues whose cells cancel or see each other, so that together they have less slack than apart."""
        if -1 not in self._found:
            layout, found, beam = self._layout, [], self._sums
            reaches = [union(layout.peer_sets[cell] | 1 << cell for cell in each.weights) for each in beam]
            for _ in range(_MOST_JOINED - 1):
                longer: dict[frozenset[tuple[RuleSum, int]], Joined | None] = {}
                for each in beam:
                    cell_set, used = set_of(each.weights), {part for part, _ in each.parts}
                    for other, reach in zip(self._sums, reaches, strict=True):
                        key = frozenset(each.parts + other.parts)
                        if reach & cell_set and other.parts[0][0] not in used and key not in longer:
                            both = self._joined(*_added(each, other))
                            gains = both.weights and both.slack < each.slack + other.slack
                            longer[key] = both if gains else None
                    yield None
                beam = sorted(filter(None, longer.values()), key=lambda each: each.slack)[:_BEAM]
                found += [each for each in beam if self._is_tighter(each)]
            self._found[-1] = self._best(found)
        return self._found[-1]

    def _is_tighter(self, each: Joined) -> bool:
        """Whether it says more than the loosest of its parts, and two of them are different clues."""
        slacks = [other.slack for other in self._sums if other.parts[0] in each.parts]
        several = len({part.fact for part, _ in each.parts}) > 1
        return several and (each.slack < max(slacks) or len(each.weights) <= _FEW_CELLS)

    def _covers(self, area: NamedArea) -> Iterator[Joined]:
        """An area less the sums that most cut down its cells, one after another."""
        weights = {cell: 1 for cell in cells_of(area.cell_set) if not self._digits[cell]}
        total = area.total - sum(self._digits[cell] for cell in cells_of(area.cell_set))
        left = Joined(0, weights, total, ())
        useful = [each for each in self._sums if any(w < 0 and c in weights for c, w in each.weights.items())]
        while useful:
            gains = [_gain(left.weights, each.weights) for each in useful]
            if max(gains) < 0:
                return
            best = useful[gains.index(max(gains))]
            useful = [
                each
                for each, gain in zip(useful, gains, strict=True)
                if each.parts[0][0] != best.parts[0][0] and gain >= -2
            ]
            left = Joined(0, *_added(left, best))
            most = _MOST_CELLS if max(gains) > 0 else _FEW_CELLS
            untouched = area.cell_set & ~set_of(cell for part, _ in left.parts for cell, _ in part.terms)
            if 0 < len(left.weights) <= most and all(house.cell_set & ~untouched for house in area.houses):
                negated = {cell: -weight for cell, weight in left.weights.items()}
                slack = min(left.total - self._least(left.weights), -left.total - self._least(negated))
                yield left._replace(slack=slack, area=area)

    def _joined(self, weights: Weights, total: int, parts: Parts) -> Joined:
        return Joined(total - self._least(weights), weights, total, parts)

    def _least(self, weights: Weights) -> int:
        masks, least = self._masks, 0
        for weight, cells in crowds(self._layout, weights):
            if weight > 0:
                ends = sorted([(masks[cell] & -masks[cell]).bit_length() for cell in cells])
            else:
                ends = sorted([-masks[cell].bit_length() for cell in cells])
            last = ends[0] - 1
            for end in ends:
                last = end if end > last else last + 1
                least += abs(weight) * last
        return least

    def _best(self, found: list[Joined]) -> list[JointSum]:
        layout, best = self._layout, dict[object, Joined]()
        alone = {_shape(each) for each in self._sums}
        for each in sorted(found, key=_facts):
            only_cages = all(layout.clues[part.fact].total for part, _ in each.parts)
            telling = len(each.weights) <= _FEW_CELLS or each.slack <= _MOST_SLACK
            if telling and not only_cages and _facts(each) <= _MOST_FACTS and _shape(each) not in alone:
                best.setdefault(_shape(each), each)
        kept = sorted(best.values(), key=lambda each: min(each.slack, len(each.weights)) + _facts(each) / 2)
        return [JointSum(layout, self._digits, each.area, each.parts) for each in kept[:_MOST_KEPT]]


joiner_of = per_layout(2)(Joiner)


def handy_joint_sums(layout: Layout, digits: Digits) -> Pausing[list[JointSum]]:
    """The best few of each kind, for chains."""
    joiner, sums = joiner_of(layout, digits), dict[CellSet, JointSum]()
    for kind in (joiner.crowded(), *map(joiner.with_areas, range(len(REACHES)))):
        for each in (yield from kind)[:_MOST_HANDY]:
            sums.setdefault(each.cell_set, each)
    return list(sums.values())


def _settled(clue: Clue, masks: Sequence[Mask], digits: Digits) -> list[RuleSum]:
    """The sums of a clue whose placed digits leave one case, such as a sandwich with both its crusts."""
    limit = clue.limit
    if not isinstance(limit, Cases) or not any(digits[cell] for cell in clue.cells):
        return []
    cases = [
        case
        for case in limit.cases
        if case.parts and all(masks[cell] & allowed for cell, allowed in case.allowed.items())
    ]
    sums = [part for part in cases[0].parts if isinstance(part, Sum)] if len(cases) == 1 else []
    return [RuleSum.of(clue.fact, each) for each in sums]


def _added(first: Joined, second: Joined) -> tuple[Weights, int, Parts]:
    weights = first.weights.copy()
    for cell, weight in second.weights.items():
        if weight := weight + weights.pop(cell, 0):
            weights[cell] = weight
    return weights, first.total + second.total, first.parts + second.parts


def _gain(weights: Weights, added: Weights) -> float:
    """How many cells go when a sum is added. One that is counted twice is half as bad again."""
    gain = 0.0
    for cell, weight in added.items():
        before = abs(weights.get(cell, 0))
        after = abs(weights.get(cell, 0) + weight)
        gain += (before + bool(before) - after - bool(after)) / 2
    return gain


def _shape(each: Joined) -> frozenset[tuple[int, int]]:
    return frozenset((cell, abs(weight)) for cell, weight in each.weights.items())


def _facts(each: Joined) -> int:
    return len(each.parts) + (len(each.area.houses) if each.area else 0)
