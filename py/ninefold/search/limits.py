"""The candidates that limits rule out."""

from collections.abc import Iterator
from typing import NamedTuple

from ninefold.basics.bits import CandidateSet, CellSet, cells_of, set_of
from ninefold.constraints import Sum
from ninefold.constraints.limits import Together
from ninefold.constraints.watch import IMPOSSIBLE, PackedCell, Watch
from ninefold.model.layout import Layout

from .cover import Cover, State
from .grouped_sums import grouped_judge
from .quick_sums import Judge, quick_judge
from .sums import sums_of

_MOST_ANSWERS = 60_000


class _Tracked(NamedTuple):
    members: CandidateSet
    answers: dict[CandidateSet, CandidateSet]
    judge: Judge
    fields: list[int]


class Limits:
    """All of a layout's limits, with the answers that they have given so far."""

    def __init__(self, layout: Layout, cover: Cover) -> None:
        self._cover = cover
        judges = [(each.innies | each.outies, quick_judge(layout, cover, each)) for each in sums_of(layout)]
        self.beyond_cages = bool(layout.other_clues)
        if self.beyond_cages:
            judges += _other_judges(layout, packed_cells(cover))
        self.tracked = [
            _Tracked(
                sum(cover.all_digits << cell * cover.width for cell in cells_of(cell_set)),
                {},
                judge,
                [(cell + 1) * cover.width for cell in cells_of(cell_set)],
            )
            for cell_set, judge in sorted(judges, key=lambda each: each[0].bit_count())
        ]
        self._answer_count = 0

    def narrow(self, state: State, settled: State) -> tuple[State, list[int] | None]:
        """One pass over the limits whose cells have changed since the state `settled`.

        Returns what is left, with the fields of a limit that is broken, if one is.
        """
        cell_bits = self._cover.cell_bits
        cells = before = state & cell_bits
        changed = cells ^ (settled & cell_bits) if settled else -1
        for members, answers, judge, fields in self.tracked:
            if changed & members:
                own = cells & members
                lost = answers.get(own)
                if lost is None:
                    lost = answers[own] = judge(own)
                    self._answer_count += 1
                if lost:
                    if lost == IMPOSSIBLE:
                        return state, fields
                    lost &= cells
                    cells ^= lost
                    changed |= lost
            elif not members:
                return state, fields  # Cages that fill some houses exactly, with the wrong total.
        if self._answer_count > _MOST_ANSWERS:
            self._answer_count = 0
            for each in self.tracked:
                each.answers.clear()
        return (state if cells == before else state & ~self._cover.bits_like(cells ^ before)), None


def _other_judges(layout: Layout, cells: list[PackedCell]) -> Iterator[tuple[CellSet, Judge]]:
    """A rule's limits are judged apart, so that answers come up again, and blame falls where it should."""
    for clue in layout.other_clues:
        for limit in clue.limit.parts if isinstance(clue.limit, Together) else [clue.limit]:
            if isinstance(limit, Sum) and len(limit.groups) > 1:
                yield set_of(limit.cells), grouped_judge(limit, cells)
            else:
                yield set_of(limit.cells), Watch(limit, cells).work_out


def packed_cells(cover: Cover) -> list[PackedCell]:
    digits, ones = range(1, cover.size + 1), cover.all_digits
    return [
        PackedCell(
            cell * cover.width,
            ones,
            range(ones + 1),
            {digit: 1 << cover.place_of(cell, digit) - 1 for digit in digits},
            {digit: cover.seen_from(cell) << digit - 1 for digit in digits},
        )
        for cell in range(cover.cell_count)
    ]
