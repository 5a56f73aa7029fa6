"""Puzzles and positions, valid from the moment that they are made."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, SupportsIndex

from ninefold.basics import arguments
from ninefold.basics.arguments import Cell, Numbers
from ninefold.basics.digits import digits_of, write_digits
from ninefold.basics.grid import Grid
from ninefold.basics.inputs import InputError, Json, quoted
from ninefold.basics.words import cell_name, counted, listing
from ninefold.rules import Cage, Diagonals, Rule, rule_from_json

if TYPE_CHECKING:
    from ninefold.logic.step import Step

BOXES = {4: (2, 2), 6: (2, 3), 8: (2, 4), 9: (3, 3), 12: (3, 4), 16: (4, 4)}
"""The usual box of each size, as (height, width)."""

SIZES = (4, 5, 6, 7, 8, 9, 12, 16)
"""Those without a box are for jigsaws."""

MOST_RULES = 1000

COLOURS = 9
"""How many colours a player has, whatever the size of the grid."""

_MASKS = ("centre_marks", "corner_marks", "colours")

_DIAGONALS = Diagonals()

_keep = object.__setattr__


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

    if TYPE_CHECKING:

        def __init__(
            self,
            size: SupportsIndex,
            givens: Numbers,
            box: Iterable[SupportsIndex] | None = None,
            regions: Numbers | None = None,
            diagonals: bool = False,
            cages: Iterable[Cage] = (),
            title: str = "",
            author: str = "",
            rules: Iterable[Rule | Mapping[str, object]] = (),
            rules_text: str = "",
        ) -> None: ...

    def __post_init__(self) -> None:
        _keep(self, "size", size := arguments.whole(self.size, "size"))
        check_size(size)
        _keep(self, "givens", arguments.numbers(self.givens, "givens"))
        if self.regions is not None:
            _keep(self, "regions", arguments.numbers(self.regions, "regions"))
        if self.box is not None:
            sides = arguments.pair(self.box, "box", "(height, width)")
            _keep(self, "box", tuple([arguments.whole(side, "Each side of box") for side in sides]))
        elif self.regions is None:
            _keep(self, "box", BOXES.get(size))
        _keep(self, "diagonals", arguments.flag(self.diagonals, "diagonals"))
        for name in ("title", "author", "rules_text"):
            if type(words := getattr(self, name)) is not str:
                _keep(self, name, "" if words is None else arguments.text(words, name))
        _check_grid(size, self.givens, "givens")
        _check_regions(self)
        grid = self.grid
        _keep(self, "cages", _checked_cages(grid, self.cages))
        _keep(self, "rules", _checked_rules(grid, arguments.items(self.rules, "rules", "a list of rules")))

    def __getitem__(self, cell: Cell) -> int:
        """The given in a cell, such as "r4c7", or 0."""
        return self.givens[arguments.cell_on_grid(cell, self.size)]

    __iter__ = None  # Or Python would loop over it by `__getitem__`.

    def __repr__(self) -> str:
        return f"<Puzzle {_summary(self, self.givens)}>"

    def __str__(self) -> str:
        return str(Position(self))

    def _repr_svg_(self) -> str:
        return Position(self)._repr_svg_()

    def after(self, step: "Step | Json") -> "Position":
        """The position after a first step."""
        return Position(self).after(step)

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

    if TYPE_CHECKING:

        def __init__(
            self,
            puzzle: Puzzle,
            entries: Numbers = (),
            removed: Iterable[Iterable[Cell]] = (),
            centre_marks: Numbers = (),
            corner_marks: Numbers = (),
            colours: Numbers = (),
        ) -> None: ...

    def __post_init__(self) -> None:
        if not isinstance(self.puzzle, Puzzle):
            raise arguments.wrong("puzzle", "a Puzzle", self.puzzle, arguments.ObjectError)
        size = self.puzzle.size
        empty = (0,) * size**2
        for name in ("entries", *_MASKS):
            given = getattr(self, name)
            values = () if given is None else arguments.numbers(given, name)
            _keep(self, name, values or empty)
            if values and name == "entries":
                _check_grid(size, values, name)
            elif values:
                _check_masks(size, values, name, COLOURS if name == "colours" else size)
        _keep(self, "removed", checked_candidates(size, self.removed, "removed"))

    def __getitem__(self, cell: Cell) -> int:
        """The digit in a cell, such as "r4c7", or 0."""
        cell = arguments.cell_on_grid(cell, self.puzzle.size)
        return self.puzzle.givens[cell] or self.entries[cell]

    __iter__ = None

    def __repr__(self) -> str:
        entered = sum(map(bool, self.entries))
        return (
            f"<Position {_summary(self.puzzle, self.digits)}, {entered} entered, {len(self.removed)} removed>"
        )

    def __str__(self) -> str:
        from ninefold.display.grids import draw_position

        return draw_position(self)

    def _repr_svg_(self) -> str:
        from ninefold.display.svg import draw

        return draw(self)

    def after(self, step: "Step | Json") -> "Position":
        """The next position: the step's digits are entered, and its eliminations are `removed`."""
        from .stepping import after

        return after(self, step)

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


def _summary(puzzle: Puzzle, digits: tuple[int, ...]) -> str:
    count = sum(map(bool, digits))
    line = f' "{write_digits(digits)}"' if count and puzzle.size <= 9 else f", {counted(count, 'digit')}"
    parts = [
        f"{puzzle.size}x{puzzle.size}{line}",
        puzzle.regions and "jigsaw",
        puzzle.diagonals and "diagonals",
        puzzle.cages and counted(len(puzzle.cages), "cage"),
        puzzle.rules and counted(len(puzzle.rules), "rule"),
        puzzle.title and quoted(puzzle.title, 24),
    ]
    return ", ".join(map(str, filter(None, parts)))


def checked_candidates(size: int, pairs: object, name: str) -> tuple[tuple[int, int], ...]:
    checked = []
    for pair in arguments.items(pairs, name, "a list of (cell, digit)"):
        is_plain = type(pair) is tuple and len(pair) == 2
        cell, digit = pair if is_plain else arguments.pair(pair, f"Each item of {name}", "(cell, digit)")
        if not type(cell) is type(digit) is int:
            cell = arguments.cell_number(cell, size, name)
            digit = arguments.whole(digit, f"A digit of {name}")
        if not (0 <= cell < size * size and 1 <= digit <= size):
            raise InputError(f"The {name} candidate [{cell}, {digit}] is not on a {size}x{size} grid.")
        checked.append((cell, digit))
    return tuple(checked)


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
            marks = name.replace("_", " ")
            raise InputError(f"The {marks} of {cell_name(size, cell)} have a digit above {highest}.")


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


def _checked_cages(grid: Grid, cages: object) -> tuple[Cage, ...]:
    if isinstance(cages, str) and cages:
        raise arguments.wrong("cages", "a list of cages", cages, arguments.ObjectError)
    caged: set[int] = set()
    checked = []
    for number, cage in enumerate(arguments.items(cages, "cages", "a list of cages"), 1):
        if not isinstance(cage, Cage) or str in map(type, cage.cells):
            cage = _numbered(grid.size, cage, number)
        checked.append(cage)
        for cell in cage.cells:
            if cell in caged and cell in grid.cells:
                fault = "listed twice in its cage" if cage.cells.count(cell) > 1 else "in two cages"
                raise InputError(f"Cell {grid.name(cell)} is {fault}.")
            caged.add(cell)
        cage.check(grid, f"Cage {number}")
    return tuple(checked)


def _numbered(size: int, cage: Any, number: int) -> Cage:
    """Any object with a sum and cells will do."""
    if not (hasattr(cage, "sum") and hasattr(cage, "cells")):
        raise arguments.wrong("Each item of cages", "a Cage", cage, arguments.ObjectError)
    cells = Cage(cage.sum, cage.cells).cells
    return Cage(cage.sum, [arguments.cell_number(cell, size, f"cage {number}") for cell in cells])


def _checked_rules(grid: Grid, rules: tuple[object, ...]) -> tuple[Rule, ...]:
    if len(rules) > MOST_RULES:
        raise InputError(f"The puzzle has {len(rules):,} rules; the limit is {MOST_RULES:,}.")
    checked = []
    for number, each in enumerate(rules, 1):
        data = each.to_json() if isinstance(each, Rule) else arguments.as_json(each, "rules", grid.size)
        if not isinstance(data, dict):
            raise arguments.wrong(f"Rule {number}", "an object (rules is a list of dicts)", each)
        checked.append(rule_from_json(data, f"Rule {number}"))
        checked[-1].check(grid, f"Rule {number}")
        lists = (value for value in checked[-1].to_json().values() if isinstance(value, list))
        if any(len(value) > len(grid.cells) for value in lists):
            raise InputError(f"Rule {number} has a list of more than {len(grid.cells)} items.")
    return tuple(rule.among(checked) for rule in checked)
