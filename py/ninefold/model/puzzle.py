"""Puzzles and positions, valid from the moment that they are made."""

from collections import Counter
from dataclasses import dataclass

from ninefold.basics.digits import digits_of, write_digits
from ninefold.basics.grid import Grid
from ninefold.basics.inputs import InputError, Json, freeze
from ninefold.basics.words import cell_name, counted, listing
from ninefold.rules import Cage, Diagonals, Rule, rule_from_json

BOXES = {4: (2, 2), 6: (2, 3), 8: (2, 4), 9: (3, 3), 12: (3, 4), 16: (4, 4)}
"""The usual box of each size, as (height, width)."""

SIZES = (4, 5, 6, 7, 8, 9, 12, 16)
"""Those without a box are for jigsaws."""

MOST_RULES = 1000

COLOURS = 9
"""How many colours a player has, whatever the size of the grid."""

_MASKS = ("centre_marks", "corner_marks", "colours")

_DIAGONALS = Diagonals()


@dataclass(frozen=True)
class Puzzle:
    """A grid's rules and givens. Cells count from 0, row by row; an empty cell holds 0.

    With neither `box` nor `regions`, the usual box of the size is taken. `rules` may be given as JSON.
    """

    size: int
    givens: tuple[int, ...]
    box: tuple[int, int] | None = None
    regions: tuple[int, ...] | None = None
    diagonals: bool = False
    cages: tuple[Cage, ...] = ()
    title: str = ""
    author: str = ""
    rules: tuple[Rule, ...] = ()
    rules_text: str = ""
    """The setter's own words for the rules. They are only shown, and enforce nothing."""

    def __post_init__(self) -> None:
        check_size(self.size)
        freeze(self, "givens", "box", "regions")
        object.__setattr__(self, "cages", tuple(self.cages))
        if self.box is None and self.regions is None:
            object.__setattr__(self, "box", BOXES.get(self.size))
        _check_grid(self.size, self.givens, "givens")
        _check_regions(self)
        _check_cages(self.grid, self.cages)
        object.__setattr__(self, "rules", _checked_rules(self.grid, tuple(self.rules)))

    @property
    def grid(self) -> Grid:
        return Grid(self.size, self.box, self.regions)

    @property
    def all_rules(self) -> tuple[Rule, ...]:
        """Cages and diagonals have fields of their own, but are rules like any other."""
        return (*[_DIAGONALS] * bool(self.diagonals), *self.cages, *self.rules)

    @property
    def statements(self) -> list[str]:
        """Each kind of rule that it has beyond its grid, in words."""
        return list(dict.fromkeys(text for rule in self.all_rules for text in rule.statements(self.grid)))

    @property
    def is_classic(self) -> bool:
        """Whether this is a 9x9 with rows, columns and boxes, and no other rule."""
        return self.box == (3, 3) and not self.all_rules

    def to_json(self) -> Json:
        data: Json = {"size": self.size}
        data |= {"box": list(self.box)} if self.box else {"regions": list(self.regions or ())}
        data["givens"] = write_digits(self.givens)
        optional = {
            "diagonals": self.diagonals,
            "cages": [{"sum": cage.sum, "cells": list(cage.cells)} for cage in self.cages],
            "rules": [rule.to_json() for rule in self.rules],
            "title": self.title,
            "author": self.author,
            "rules_text": self.rules_text,
        }
        return data | {key: value for key, value in optional.items() if value}


@dataclass(frozen=True)
class Position:
    """A puzzle with a player's progress. Marks and colours are one mask for each cell.

    Entries, marks and colours that are left out are filled in as empty.
    """

    puzzle: Puzzle
    entries: tuple[int, ...] = ()
    removed: tuple[tuple[int, int], ...] = ()
    centre_marks: tuple[int, ...] = ()
    corner_marks: tuple[int, ...] = ()
    colours: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        size = self.puzzle.size
        freeze(self, "entries", *_MASKS)
        object.__setattr__(self, "removed", tuple(map(tuple, self.removed)))
        for name in ("entries", *_MASKS):
            if not getattr(self, name):
                object.__setattr__(self, name, (0,) * size**2)
        _check_grid(size, self.entries, "entries")
        _check_masks(size, self.centre_marks, "centre marks", size)
        _check_masks(size, self.corner_marks, "corner marks", size)
        _check_masks(size, self.colours, "colours", COLOURS)
        for cell, digit in self.removed:
            if not (0 <= cell < size**2 and 1 <= digit <= size):
                raise InputError(f"The removed candidate [{cell}, {digit}] is not on a {size}x{size} grid.")

    @property
    def digits(self) -> tuple[int, ...]:
        """What each cell shows. A given wins over an entry."""
        return tuple(given or entry for given, entry in zip(self.puzzle.givens, self.entries, strict=True))

    def to_json(self) -> Json:
        """The puzzle, with whatever progress is not empty."""
        data = self.puzzle.to_json()
        if any(self.entries):
            data["entries"] = write_digits(self.entries)
        if self.removed:
            data["removed"] = [list(pair) for pair in self.removed]
        for key in _MASKS:
            if any(masks := getattr(self, key)):
                data[key] = ",".join(write_digits(digits_of(mask)) for mask in masks)
        return data


def check_size(size: int) -> None:
    if size not in SIZES:
        raise InputError(f"A grid of size {size} is not supported: sizes are {listing(SIZES)}.")


def _check_length(size: int, values: tuple[int, ...], name: str) -> None:
    if len(values) != size**2:
        found = counted(len(values), "cell")
        raise InputError(f"The {name} cover {found}, but a {size}x{size} grid has {size**2}.")


def _check_grid(size: int, digits: tuple[int, ...], name: str) -> None:
    _check_length(size, digits, name)
    for cell, digit in enumerate(digits):
        if not 0 <= digit <= size:
            place = cell_name(size, cell)
            raise InputError(f"The {name} have {digit} in {place}, but digits run from 1 to {size}.")


def _check_masks(size: int, masks: tuple[int, ...], name: str, highest: int) -> None:
    _check_length(size, masks, name)
    for cell, mask in enumerate(masks if any(masks) else ()):
        if mask >> highest:
            raise InputError(f"The {name} of {cell_name(size, cell)} have a digit above {highest}.")


def _check_regions(puzzle: Puzzle) -> None:
    size = puzzle.size
    if puzzle.regions is None:
        if puzzle.box is None:
            raise InputError(f"A {size}x{size} grid has no boxes, so it needs jigsaw regions.")
        height, width = puzzle.box
        if height * width != size or min(height, width) < 2:
            raise InputError(f"Boxes {height} high and {width} wide do not fit a {size}x{size} grid.")
        return
    if puzzle.box is not None:
        raise InputError("A puzzle has boxes or jigsaw regions, not both.")
    _check_length(size, puzzle.regions, "regions")
    for region, count in Counter(puzzle.regions).items():
        if count != size:
            place = cell_name(size, puzzle.regions.index(region))
            raise InputError(f"The region at {place} has {counted(count, 'cell')}, but needs {size}.")


def _check_cages(grid: Grid, cages: tuple[Cage, ...]) -> None:
    caged: set[int] = set()
    for number, cage in enumerate(cages, 1):
        for cell in cage.cells:
            if cell in caged and cell in grid.cells:
                fault = "listed twice in its cage" if cage.cells.count(cell) > 1 else "in two cages"
                raise InputError(f"Cell {grid.name(cell)} is {fault}.")
            caged.add(cell)
        cage.check(grid, f"Cage {number}")


def _checked_rules(grid: Grid, rules: tuple[object, ...]) -> tuple[Rule, ...]:
    if len(rules) > MOST_RULES:
        raise InputError(f"The puzzle has {len(rules):,} rules; the limit is {MOST_RULES:,}.")
    checked = []
    for number, each in enumerate(rules, 1):
        checked.append(rule_from_json(each.to_json() if isinstance(each, Rule) else each, f"Rule {number}"))
        checked[-1].check(grid, f"Rule {number}")
        lists = (value for value in checked[-1].to_json().values() if isinstance(value, list))
        if any(len(value) > len(grid.cells) for value in lists):
            raise InputError(f"Rule {number} has a list of more than {len(grid.cells)} items.")
    return tuple(rule.among(checked) for rule in checked)
