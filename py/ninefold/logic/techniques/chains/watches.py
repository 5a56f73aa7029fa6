"""Watches on a puzzle's sums and clues, which keep their answers from one position to the next.

They can because a puzzle with clues numbers its candidates alike in every position: see `numbering`.
"""

from collections.abc import Mapping
from functools import partial
from itertools import permutations, product
from math import factorial

from ninefold.basics.bits import CandidateSet, Digits, Mask, set_of, union
from ninefold.basics.digits import combinations, digits_of
from ninefold.basics.tables import tabled
from ninefold.constraints import Cases, Limit, Sum
from ninefold.constraints.limits import Together
from ninefold.constraints.watch import IMPOSSIBLE, PackedCell, Watch
from ninefold.model.layout import Layout, per_layout

from .clue_watches import AllWatch, AnyWatch, BoundsWatch
from .numbering import number_of

Fillings = int
"""A set of the ways to fill the cells of a sum, a bit for each."""

_MOST_FILLINGS = 25_000
_MOST_FILLINGS_OF_A_PART = 2_500
"""One sandwich has scores of sums among its cases."""
_MOST_CELLS_WITH_REPEATS = 4


class SumWatch(Watch):
    """Gives the answers of a `Watch` several times as fast, from a list of every filling."""

    def __init__(
        self, limit: Sum, cells: list[PackedCell], holding: list[list[Fillings]], pointing: bool
    ) -> None:
        super().__init__(limit, cells)
        self._all_digits = (1 << limit.size) - 1
        self._slots = [
            (cell.shift, row, cell.bits, cell.rivals) for cell, row in zip(self._cells, holding, strict=True)
        ]
        self._every = union(holding[0])
        self._lacking = [self._every ^ union(column) for column in zip(*holding, strict=True) if pointing]
        """For each digit, the fillings without it, if it is to say which digits it needs."""

    def work_out(self, left: CandidateSet) -> CandidateSet:
        possible, all_digits, lost, undecided, wanted = self._every, self._all_digits, 0, [], 0
        decided = 0
        for shift, row, bits, rivals in self._slots:
            mask = left >> shift & all_digits
            if mask & (mask - 1):
                digits, fillings = digits_of(mask), 0
                for digit in digits:
                    fillings |= row[digit]
                possible &= fillings
                wanted |= mask
                undecided.append((digits, row, bits, rivals))
            else:
                possible &= row[digit := mask.bit_length()]
                if mask and self._lacking:
                    lost |= rivals[digit]
                    decided |= mask
        if not possible:
            return IMPOSSIBLE
        for digits, row, bits, _ in undecided:
            for digit in digits:
                if not possible & row[digit]:
                    lost |= bits[digit]
        # A digit that is in every filling is lost to all that see its every place.
        for digit in digits_of(wanted & ~decided) if self._lacking else ():
            if not possible & self._lacking[digit]:
                seeing = -1
                for _, row, _, rivals in undecided:
                    if possible & row[digit]:
                        seeing &= rivals[digit]
                lost |= max(seeing, 0)
        # What is left is as narrow as it can be, and is likely to be asked about next.
        self._answers[left ^ left & lost] = lost
        return lost


class Watches:
    """Those of the last position, for the next to take over."""

    def __init__(self, layout: Layout) -> None:
        self.cells = [_empty_cell(layout, cell) for cell in range(layout.cell_count)]
        self._layout = layout
        self._kept: dict[object, Watch] = {}

    def on(self, limits: list[Limit], digits: tuple[int, ...]) -> list[Watch]:
        cells = [
            _filled_cell(digit) if digit else cell for cell, digit in zip(self.cells, digits, strict=True)
        ]
        earlier, self._kept = self._kept, {}
        watches = []
        make = partial(_thorough, digits, cells) if self._layout.other_clues else partial(_watch, cells)
        for limit in limits:
            says = (limit.cells, limit.weights, limit.total) if isinstance(limit, Sum) else limit
            key = says, tuple([digits[cell] for cell in limit.cells])
            watches.append(earlier.get(key) or make(limit))
            self._kept[key] = watches[-1]
        return watches


watches_of = per_layout()(Watches)


def _thorough(digits: Digits, cells: list[PackedCell], limit: Limit) -> Watch:
    """A Killer has too many sums for such trouble. Other clues are fewer, and each is asked far more."""
    again = partial(_thorough, digits, cells)
    if isinstance(limit, Together):
        return AllWatch(limit, cells, [*map(again, limit.parts)])
    if isinstance(limit, Cases):
        cases = [
            (_barred(cells, allowed), [*map(again, parts)])
            for allowed, parts in limit.cases
            if all(mask >> digits[cell] - 1 & 1 for cell, mask in allowed.items() if digits[cell])
        ]
        return AnyWatch(limit, cells, cases)
    if isinstance(limit, Sum) and not all(digits[cell] for cell in limit.cells):
        limit = _left_of(limit, digits)
        if not limit.distinct and not _can_be_listed(limit, thorough=True):
            return BoundsWatch(limit, cells)
    return _watch(cells, limit, thorough=True)


def _barred(cells: list[PackedCell], allowed: Mapping[int, Mask]) -> CandidateSet:
    return sum((cells[cell].ones & ~mask) << cells[cell].shift for cell, mask in allowed.items())


def _left_of(limit: Sum, digits: Digits) -> Sum:
    """The same sum without its filled cells."""
    terms = list(zip(limit.cells, limit.weights, strict=True))
    empty = {cell: weight for cell, weight in terms if not digits[cell]}
    total = limit.total - sum(weight * digits[cell] for cell, weight in terms)
    return Sum(limit.size, tuple(empty), total, list(empty.values()), limit.peer_sets)


def _watch(cells: list[PackedCell], limit: Limit, thorough: bool = False) -> Watch:
    is_open = all(cells[cell].ones for cell in limit.cells)
    if not isinstance(limit, Sum) or not limit.cells or not is_open or not _can_be_listed(limit, thorough):
        return Watch(limit, cells)
    return SumWatch(limit, cells, _listed(limit), thorough or limit.distinct)


def prepare(limit: Sum) -> None:
    """Do the slow part of making a sum's watch."""
    if _can_be_listed(limit, thorough=True):
        _listed(limit)


def _listed(limit: Sum) -> list[list[Fillings]]:
    differing = tuple(
        (first, second)
        for second in range(len(limit.cells))
        for first in range(second)
        if limit.peer_sets[limit.cells[first]] >> limit.cells[second] & 1
    )
    return _holding(limit.size, limit.weights, limit.total, limit.distinct, differing)


def _can_be_listed(limit: Sum, thorough: bool) -> bool:
    count = len(limit.cells)
    if limit.distinct:
        most = _MOST_FILLINGS_OF_A_PART if thorough else _MOST_FILLINGS
        return len(combinations(limit.size, count, limit.total)) * factorial(count) <= most
    return count <= _MOST_CELLS_WITH_REPEATS + (thorough and limit.size <= 9)


@tabled(512)
def _holding(
    size: int, weights: tuple[int, ...], total: int, distinct: bool, differing: tuple[tuple[int, int], ...]
) -> list[list[Fillings]]:
    """For each cell and digit, the fillings that put the digit in the cell."""
    count, digits = len(weights), range(1, size + 1)
    if distinct:
        fillings = [
            each for mask in combinations(size, count, total) for each in permutations(digits_of(mask))
        ]
    else:
        fillings = []
        for others in product(digits, repeat=count - 1):
            last, remainder = divmod(total - sum(map(int.__mul__, weights, others)), weights[-1])
            if last in digits and not remainder:
                fillings.append((*others, last))
        for first, second in differing:
            fillings = [each for each in fillings if each[first] != each[second]]
    table = b"".join(map(bytes, fillings))
    return [[_where(table[place::count], digit) for digit in range(size + 1)] for place in range(count)]


def _where(column: bytes, digit: int) -> Fillings:
    """Reads a column of digits as a binary number, with a 1 for each that is this digit."""
    return int(b"0" + column.translate(b"0" * digit + b"1" + b"0" * (255 - digit)), 2)


def _empty_cell(layout: Layout, cell: int) -> PackedCell:
    shift, digits = number_of(layout, cell, 1), range(1, layout.size + 1)
    own, peers = layout.all_digits << shift, set_of(number_of(layout, peer, 1) for peer in layout.peers[cell])
    bits = {digit: 1 << shift + digit - 1 for digit in digits}
    rivals = {digit: peers << digit - 1 | own ^ bits[digit] for digit in digits}
    return PackedCell(shift, layout.all_digits, range(layout.all_digits + 1), bits, rivals)


def _filled_cell(digit: int) -> PackedCell:
    return PackedCell(0, 0, [1 << (digit - 1)], {}, {digit: 0})
