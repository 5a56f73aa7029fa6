"""The candidates that sums rule out.

A rule is shown `cells`, the bits of its own cells' fields, and answers with the bits that cannot stay.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from math import factorial
from typing import NamedTuple

from ninefold.basics.digits import cells_of, combinations, digits_of
from ninefold.model.layout import Layout

from .cover import Cover
from .equations import Equation, all_differ, equations

BROKEN = -1
"""A rule's answer when its sum can no longer be made."""

_MOST_FILLINGS = 25_000
_MOST_ANSWERS = 60_000


class Rule(NamedTuple):
    bits: int
    answers: dict[int, int]
    judge: Callable[[int], int]
    fields: list[int]


class Sums:
    """All of a Killer's sums, with the answers that they have given so far."""

    def __init__(self, layout: Layout, cover: Cover) -> None:
        self.cover = cover
        rules = [_rule(layout, cover, equation) for equation in equations(layout)]
        self.rules = sorted(rules, key=lambda rule: len(rule.fields))
        self._answer_count = 0

    def narrow(self, state: int, settled: int) -> tuple[int, list[int] | None]:
        """One pass over the rules whose cells have changed since the state `settled`.

        Returns what is left, with the fields of a rule that is broken, if one is.
        """
        cell_bits = self.cover.cell_bits
        cells = before = state & cell_bits
        changed = cells ^ (settled & cell_bits) if settled else -1
        for bits, answers, judge, fields in self.rules:
            if changed & bits:
                own = cells & bits
                lost = answers.get(own)
                if lost is None:
                    lost = answers[own] = judge(own)
                    self._answer_count += 1
                if lost:
                    if lost == BROKEN:
                        return state, fields
                    lost &= cells
                    cells ^= lost
                    changed |= lost
            elif not bits:
                return state, fields  # Cages that fill some houses exactly, with the wrong total.
        if self._answer_count > _MOST_ANSWERS:
            self._forget()
        return (state if cells == before else state & ~self.cover.bits_like(cells ^ before)), None

    def _forget(self) -> None:
        self._answer_count = 0
        for rule in self.rules:
            rule.answers.clear()


def _rule(layout: Layout, cover: Cover, equation: Equation) -> Rule:
    cells = cells_of(equation.plus | equation.minus)
    distinct = not equation.minus and all_differ(layout, equation.plus)
    judge = _distinct_sum(cover, cells, equation.total) if distinct else _any_sum(cover, equation)
    bits = sum(cover.all_digits << cell * cover.width for cell in cells)
    return Rule(bits, {}, judge, [(cell + 1) * cover.width for cell in cells])


def _distinct_sum(cover: Cover, cells: list[int], total: int) -> Callable[[int], int]:
    """The rule for cells that all differ: keep the digits of the fillings that are still possible.

    A digit that every such filling uses also goes from each cell that sees all of its places.
    """
    holding, lacking = _fillings(cover.size, len(cells), total)
    slots = [
        (cell * cover.width, row, cover.seen_from(cell)) for cell, row in zip(cells, holding, strict=True)
    ]
    all_digits = cover.all_digits

    def judge(own: int) -> int:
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
            return BROKEN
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


def _any_sum(cover: Cover, equation: Equation) -> Callable[[int], int]:
    """The rule for cells that may repeat a digit: follow the running totals forwards, then back."""
    slots = [(cell * cover.width, True) for cell in cells_of(equation.plus)]
    slots += [(cell * cover.width, False) for cell in cells_of(equation.minus)]
    zero = equation.minus.bit_count() * cover.size  # Totals are bits, so they must stay positive.
    target = 1 << (zero + equation.total) if zero + equation.total >= 0 else 0

    def judge(own: int) -> int:
        totals = 1 << zero
        steps = []
        for shift, adds in slots:
            digits = digits_of(own >> shift & cover.all_digits)
            steps.append((shift - 1, adds, digits, totals))
            before, totals = totals, 0
            for digit in digits:
                totals |= before << digit if adds else before >> digit
        if not totals & target:
            return BROKEN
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


@lru_cache(maxsize=160)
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


@cache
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
