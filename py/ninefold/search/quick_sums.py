"""Search's own narrowing of plain sums, which works on a state's bits and may rule out less than `Sum` does.

It is a second version because it halves the time of a Killer's verdict: see the `twins` benchmark.
"""

from collections.abc import Callable
from math import factorial

from ninefold.basics.bits import CandidateSet, cells_of
from ninefold.basics.digits import combinations, digits_of
from ninefold.basics.tables import tabled
from ninefold.constraints.sums import all_differ
from ninefold.constraints.watch import IMPOSSIBLE
from ninefold.model.areas import Balance
from ninefold.model.layout import Layout

from .cover import Cover

Judge = Callable[[CandidateSet], CandidateSet]
"""Given the bits of a limit's own cells, the bits that cannot stay."""

_MOST_FILLINGS = 25_000


def quick_judge(layout: Layout, cover: Cover, balance: Balance) -> Judge:
    if not balance.outies and all_differ(layout.peer_sets, cells_of(balance.innies)):
        return _distinct_sum(cover, cells_of(balance.innies), balance.total)
    return _any_sum(cover, balance)


def _distinct_sum(cover: Cover, cells: list[int], total: int) -> Judge:
    """The judge of cells that all differ: keep the digits of the fillings that are still possible.

    A digit that every such filling uses also goes from each cell that sees all of its places.
    """
    holding, lacking = _fillings(cover.size, len(cells), total)
    slots = [
        (cell * cover.width, row, cover.seen_from(cell)) for cell, row in zip(cells, holding, strict=True)
    ]
    all_digits = cover.all_digits

    def judge(own: CandidateSet) -> CandidateSet:
        possible = lacking[0]
        unfilled = []
        wanted = placed = 0
        for shift, row, seen in slots:
            mask = own >> shift & all_digits
            digits = digits_of(mask)
            if len(digits) == 1:
                possible &= row[digits[0]]
                placed |= mask
            else:
                fillings = 0
                for digit in digits:
                    fillings |= row[digit]
                possible &= fillings
                wanted |= mask
                unfilled.append((shift - 1, row, digits, seen))
        if not possible:
            return IMPOSSIBLE
        lost = 0
        for shift, row, digits, _ in unfilled:
            for digit in digits:
                if not possible & row[digit]:
                    lost |= 1 << (shift + digit)
        for digit in digits_of(wanted & ~placed):
            if not possible & lacking[digit]:
                seen_by_all = -1
                for _, row, digits, seen in unfilled:
                    if digit in digits and possible & row[digit]:
                        seen_by_all &= seen
                lost |= seen_by_all << (digit - 1)
        return lost

    return judge


def _any_sum(cover: Cover, balance: Balance) -> Judge:
    """The judge of cells that may repeat a digit: follow the running totals forwards, then back."""
    slots = [(cell * cover.width, True) for cell in cells_of(balance.innies)]
    slots += [(cell * cover.width, False) for cell in cells_of(balance.outies)]
    zero = balance.outies.bit_count() * cover.size  # Totals are bits, so they must stay positive.
    target = 1 << (zero + balance.total) if zero + balance.total >= 0 else 0

    def judge(own: CandidateSet) -> CandidateSet:
        totals = 1 << zero
        steps = []
        for shift, adds in slots:
            digits = digits_of(own >> shift & cover.all_digits)
            steps.append((shift - 1, adds, digits, totals))
            before, totals = totals, 0
            for digit in digits:
                totals |= before << digit if adds else before >> digit
        if not totals & target:
            return IMPOSSIBLE
        totals, lost = target, 0
        for shift, adds, digits, before in reversed(steps):
            after, totals = totals, 0
            for digit in digits:
                if way := before & (after >> digit if adds else after << digit):
                    totals |= way
                else:
                    lost |= 1 << (shift + digit)
        return lost

    return judge


@tabled(160)
def _fillings(size: int, count: int, total: int) -> tuple[list[list[int]], list[int]]:
    """The ways to make a total, a bit each: those with each digit in each cell, and those without each digit.

    Where there are too many, a bit stands for a combination in any order. That rules out less, but is still
    exact once the cells are filled.
    """
    options = combinations(size, count, total)
    ordered = 0 < len(options) * factorial(count) <= _MOST_FILLINGS
    span = factorial(count) if ordered else 1
    orders = _orders(count) if ordered else [[1] * count] * count
    holding = [[0] * (size + 1) for _ in range(count)]
    lacking = [(1 << span * len(options)) - 1] * (size + 1)
    for index, option in enumerate(options):
        for rank, digit in enumerate(digits_of(option)):
            lacking[digit] ^= ((1 << span) - 1) << index * span
            for row, order in zip(holding, orders, strict=True):
                row[digit] |= order[rank] << index * span
    return holding, lacking


@tabled()
def _orders(count: int) -> list[list[int]]:
    """The orders of `count` digits, a bit each: for each cell, those that put each digit, by rank, in it."""
    if count == 0:
        return []
    span, ranks = factorial(count - 1), range(count)
    first_cell = [((1 << span) - 1) << span * first for first in ranks]
    return [first_cell] + [
        [
            sum(row[rank - (rank > first)] << span * first for first in ranks if first != rank)
            for rank in ranks
        ]
        for row in _orders(count - 1)
    ]
