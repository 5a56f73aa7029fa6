"""The rules that digits on a grid break as they stand. Nothing here searches."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from ninefold.basics.digits import SYMBOLS, combinations, digits_of, mask_of, sum_range
from ninefold.basics.inputs import Json
from ninefold.basics.words import a_digit, cell_names, counted, listing, sentence_case
from ninefold.model.layout import Layout, layout_of
from ninefold.model.puzzle import Position


@dataclass(frozen=True)
class Mistake:
    """Something wrong on a board. The text never gives away a right digit."""

    kind: Literal["repeat", "sum", "wrong", "given", "marks"]
    cells: tuple[int, ...]
    text: str

    def to_json(self) -> Json:
        return {"kind": self.kind, "cells": list(self.cells), "text": self.text}


def broken_rules(position: Position) -> list[Mistake]:
    """Changed givens, repeats and broken sums: all that can be seen without solving."""
    puzzle, digits = position.puzzle, position.digits
    layout = layout_of(puzzle)
    changed = [
        Mistake(
            "given",
            (cell,),
            f"{layout.cell_names[cell]} is given as {SYMBOLS[given]}, and a given cannot be changed"
            f" to {a_digit(entry)}.",
        )
        for cell, (given, entry) in enumerate(zip(puzzle.givens, position.entries, strict=True))
        if given and entry and entry != given
    ]
    return [*changed, *repeats(layout, digits), *broken_sums(layout, digits)]


def is_complete(position: Position) -> bool:
    """Whether the grid is full and breaks no rule. Any solution will do, if there are several."""
    return all(position.digits) and not broken_rules(position)


def open_digits(layout: Layout, digits: Sequence[int]) -> list[int]:
    """For each empty cell, the mask of the digits that none of its peers holds. A filled cell has none."""
    masks = [0 if digit else layout.all_digits for digit in digits]
    for digit, peers in zip(digits, layout.peers, strict=True):
        if digit:
            others = ~(1 << (digit - 1))
            for peer in peers:
                masks[peer] &= others
    return masks


def cage_digits(layout: Layout, digits: Sequence[int]) -> list[int]:
    """For each cell, the digits in some way to finish its cage. A broken cage rules nothing out."""
    masks = [layout.all_digits] * layout.cell_count
    for cage in layout.cages:
        if cage.sum is not None:
            held = mask_of(digits[cell] for cell in cage.cells if digits[cell])
            usable = 0
            for option in combinations(layout.size, len(cage.cells), cage.sum):
                usable |= option if option & held == held else 0
            for cell in cage.cells:
                masks[cell] = usable or layout.all_digits
    return masks


def repeats(layout: Layout, digits: Sequence[int]) -> Iterator[Mistake]:
    """Cells that repeat a digit in several houses at once make one mistake, which names them all."""
    groups = [(house.name, house.cells) for house in (*layout.houses[layout.size :], *layout.boxes)]
    groups += [(layout.cage_name(index), cage.cells) for index, cage in enumerate(layout.cages)]
    places: dict[tuple[int, ...], list[str]] = {}
    for name, cells in groups:
        held = [digits[cell] for cell in cells if digits[cell]]
        if len(set(held)) < len(held):
            for digit in sorted(set(held)):
                if held.count(digit) > 1:
                    clash = tuple(sorted(cell for cell in cells if digits[cell] == digit))
                    places.setdefault(clash, []).append(name)
    for clash, names in sorted(places.items()):
        times = "twice" if len(clash) == 2 else f"{len(clash)} times"
        where = listing(f"in {name}" for name in names)
        text = f"{SYMBOLS[digits[clash[0]]]} appears {times} {where}: at {cell_names(layout.size, clash)}."
        yield Mistake("repeat", clash, text)


def broken_sums(layout: Layout, digits: Sequence[int]) -> Iterator[Mistake]:
    for index, cage in enumerate(layout.cages):
        held = [digits[cell] for cell in cage.cells if digits[cell]]
        if cage.sum is None or not held:
            continue
        if fault := _sum_fault(layout.size, held, len(cage.cells) - len(held), cage.sum):
            text = f"{sentence_case(layout.cage_name(index))} {fault}."
            yield Mistake("sum", tuple(sorted(cage.cells)), text)


def _sum_fault(size: int, held: list[int], empty: int, total: int) -> str:
    so_far, used = sum(held), mask_of(held)
    needed = total - so_far
    if not empty:
        working = f": {' + '.join(map(str, held))} = {so_far}" if len(held) > 1 else ""
        return f"adds up to {so_far}, not {total}{working}" if needed else ""
    if any(not option & used for option in combinations(size, empty, needed)):
        return ""
    start = f"can no longer add up to {total}: it has {so_far} so far"
    if needed <= 0:
        return f"{start}, with {counted(empty, 'cell')} still to fill"
    rest = "its last cell" if empty == 1 else f"its other {empty} cells"
    if needed in sum_range(size, empty):
        return f"{start}, and {rest} cannot add {needed} without repeating a digit"
    free = digits_of(~used & (1 << size) - 1)
    least, most = sum(free[:empty]), sum(free[-empty:])
    return (
        f"{start}, and {rest} {f'must add at least {least}' if needed < least else f'can add at most {most}'}"
    )
