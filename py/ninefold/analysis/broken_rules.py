"""The rules that digits on a grid break as they stand. Nothing here searches."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from ninefold.basics.bits import Cells
from ninefold.basics.digits import SYMBOLS
from ninefold.basics.inputs import Json, quoted
from ninefold.basics.words import a_digit, cell_names, listing
from ninefold.model.layout import Layout
from ninefold.model.puzzle import Position
from ninefold.rules import Rule


@dataclass(frozen=True)
class Mistake:
    """Something wrong on a board. The text never gives away a right digit."""

    kind: Literal["repeat", "sum", "rule", "wrong", "given", "marks"]
    cells: Cells
    text: str

    def __repr__(self) -> str:
        return f"<Mistake {self.kind} {quoted(self.text, 80)}>"

    def __str__(self) -> str:
        return self.text

    def to_json(self) -> Json:
        return {"kind": self.kind, "cells": list(self.cells), "text": self.text}


def broken_rules(layout: Layout, position: Position) -> list[Mistake]:
    """Changed givens, repeats and broken clues: all that can be seen without solving."""
    puzzle, digits = position.puzzle, position.digits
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
    return changed + faults(layout, digits)


def is_complete(layout: Layout, position: Position) -> bool:
    """Whether the grid is full and breaks no rule. Any solution will do, if there are several."""
    return all(position.digits) and not broken_rules(layout, position)


def faults(layout: Layout, digits: Sequence[int]) -> list[Mistake]:
    return [*_repeats(layout, digits), *(mistake for _, mistake in _broken_clues(layout, digits))]


def clues_broken_by(
    layout: Layout, position: Position, mistakes: Sequence[Mistake]
) -> list[list[tuple[int, Cells]]]:
    """For each mistake, the clues that it breaks: each one's place in `all_rules`, and the part at fault."""
    rules = position.puzzle.all_rules
    broken = [*_broken_clues(layout, position.digits)] if mistakes else []

    def part(mistake: Mistake, rule: Rule) -> Cells:
        if mistake.kind != "repeat":
            return mistake.cells if (rule, mistake) in broken else ()
        if not (rule.sees or rule.group_noun):
            return ()
        groups = (
            [rule.own_cells] if rule.cell_fields else (each.cells for each in rule.constraints(layout.grid))
        )
        return next((group for group in groups if {*mistake.cells} <= {*group}), ())

    return [
        [(place, cells) for place, rule in enumerate(rules) if (cells := part(mistake, rule))]
        for mistake in mistakes
    ]


def _broken_clues(layout: Layout, digits: Sequence[int]) -> Iterator[tuple[Rule, Mistake]]:
    for clue in layout.clues.values():
        for cells, text in clue.rule.faults(layout.grid, clue.cells, digits):
            yield clue.rule, Mistake(clue.rule.mistake, tuple(sorted(cells)), text)


def _repeats(layout: Layout, digits: Sequence[int]) -> Iterator[Mistake]:
    """Cells that repeat a digit in several groups at once make one mistake, which names them all."""
    places: dict[Cells, list[str]] = {}
    for group in (*layout.houses[layout.size :], *layout.boxes, *layout.partial_groups):
        cells = group.cells
        held = [digits[cell] for cell in cells if digits[cell]]
        if len(set(held)) < len(held):
            for digit in sorted(set(held)):
                if held.count(digit) > 1:
                    clash = tuple(sorted(cell for cell in cells if digits[cell] == digit))
                    if not (group.apart and clash in places):
                        places.setdefault(clash, []).append(group.apart or f"in {group.name}")
    for clash, names in sorted(places.items()):
        times = "twice" if len(clash) == 2 else f"{len(clash)} times"
        where = listing(dict.fromkeys(names))
        text = f"{SYMBOLS[digits[clash[0]]]} appears {times} {where}: at {cell_names(layout.size, clash)}."
        yield Mistake("repeat", clash, text)
