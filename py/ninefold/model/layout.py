"""A grid and its rules, compiled once to the groups and clues that the engines see."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache, partial
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from ninefold.basics.bits import Cells, CellSet, Mask, cells_of, set_of, union
from ninefold.basics.grid import Grid
from ninefold.basics.inputs import Json
from ninefold.constraints import Constraint, Distinct, House, Limit, Sum
from ninefold.constraints.limits import Together
from ninefold.rules import Rule

from .puzzle import Position, Puzzle

P = ParamSpec("P")
T = TypeVar("T")


class RuleFact(NamedTuple):
    """The cells of this rule are all filled, and meet it."""

    key: str
    """Which of the puzzle's lists it is in: "cage" or "rule"."""
    number: int
    cells: Cells = ()
    """For a rule that covers the grid, the part that is used."""

    def to_json(self) -> Json:
        return {self.key: self.number} | ({"cells": list(self.cells)} if self.cells else {})


class Clue(NamedTuple):
    """A rule, or a part of one that covers the grid, with all its limits as one."""

    rule: Rule
    fact: RuleFact
    name: str
    limit: Limit
    cells: Cells
    cell_set: CellSet
    total: int = 0
    """Its sum, if it is one of `Layout.cages`."""


class Layout:
    """It takes no notice of the givens, so puzzles that differ only in those can share one."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.grid = grid = puzzle.grid
        self.size = size = grid.size
        self.cell_count = size * size
        self.all_cells: CellSet = (1 << self.cell_count) - 1
        self.all_digits = (1 << size) - 1
        self.house_total = size * (size + 1) // 2
        self.remembered: dict[object, Any] = {}
        """See `per_layout`."""

        lowered = [(rule, list(rule.constraints(grid))) for rule in puzzle.all_rules]
        added = [each for _, constraints in lowered for each in constraints if isinstance(each, Distinct)]
        self.houses = (*_houses(grid), *(each for each in added if isinstance(each, House)))
        """Boxes or regions, then rows, columns and any that rules add."""
        self.boxes, self.rows, self.columns = (self.houses[n * size : n * size + size] for n in range(3))
        self.partial_groups = tuple(each for each in added if not isinstance(each, House))
        """Those that need not hold every digit."""
        self.groups = (*self.houses, *(each for each in self.partial_groups if not each.apart))
        """All that make a place, which two cells that are just `apart` do not."""
        self._meet_peers()

        facts = [RuleFact("cage", index) for index in range(len(puzzle.cages))]
        facts += [RuleFact("rule", index) for index in range(len(puzzle.rules))]
        self.clues: dict[RuleFact, Clue] = {}
        self.caged: CellSet = 0
        for fact, (rule, constraints) in zip(facts, lowered[len(lowered) - len(facts) :], strict=True):
            self._add_clues(rule, fact, constraints)
        self.cages = tuple(clue for clue in self.clues.values() if clue.total)
        """The clues that the rule of 45 can count: groups with a plain sum, no two of which overlap."""
        self.other_clues = tuple(clue for clue in self.clues.values() if not clue.total)
        self.clue_kinds = {"cage" if clue.total else clue.rule.kind for clue in self.clues.values()}

        tied = [clue.cell_set for clue in self.other_clues]
        tied += [group.cell_set for group in self.partial_groups if group.apart]
        self.swappable: CellSet = self.all_cells & ~union(tied)
        """The cells under no rule but those of `groups` and `cages`, which a swap within a group keeps."""

    # Search needs neither of these, and they would take longer than many a verdict.

    @cached_property
    def cell_names(self) -> tuple[str, ...]:
        return tuple(map(self.grid.name, self.grid.cells))

    @cached_property
    def peers(self) -> tuple[Cells, ...]:
        return tuple(tuple(cells_of(cell_set)) for cell_set in self.peer_sets)

    def _meet_peers(self) -> None:
        houses_of: list[list[House]] = [[] for _ in range(self.cell_count)]
        others_of: list[list[Distinct]] = [[] for _ in range(self.cell_count)]
        seen = [0] * self.cell_count
        for house in self.houses:
            for cell in house.cells:
                houses_of[cell].append(house)
                seen[cell] |= house.cell_set
        for group in self.partial_groups:
            for cell in group.cells:
                others_of[cell].append(group)
                seen[cell] |= group.cell_set
        self.houses_of = tuple(map(tuple, houses_of))
        self.partial_groups_of = tuple(map(tuple, others_of))
        self.peer_sets = tuple(cell_set & ~(1 << cell) for cell, cell_set in enumerate(seen))

    def _add_clues(self, rule: Rule, fact: RuleFact, constraints: list[Constraint]) -> None:
        limits = [each.among(self.peer_sets) for each in constraints if isinstance(each, Limit)]
        own = rule.own_cells
        parts: dict[Cells, list[Limit]] = {}
        for limit in limits:
            parts.setdefault(own or limit.cells, []).append(limit)
        for cells, (limit, *more) in parts.items():
            if more or limit.cells != cells:
                limit = Together(cells, [limit, *more])
            cited, cell_set = fact if own else fact._replace(cells=cells), set_of(cells)
            clue = Clue(rule, cited, rule.name(self.grid), limit, cells, cell_set)
            grouped = any(isinstance(each, Distinct) and each.cells == cells for each in constraints)
            if grouped and isinstance(limit, Sum) and limit.distinct and not cell_set & self.caged:
                clue = clue._replace(total=limit.total)
                self.caged |= cell_set
            self.clues[cited] = clue

    def groups_holding(self, cell_set: CellSet) -> list[Distinct]:
        """The groups that hold the whole of a cell set, houses first. Two cells may also be just `apart`."""
        cell = cell_set.bit_length() - 1
        groups = (*self.houses_of[cell], *self.partial_groups_of[cell])
        return [group for group in groups if not cell_set & ~group.cell_set]

    def open_digits(self, digits: Sequence[int]) -> list[Mask]:
        """For each empty cell, the digits that none of its peers holds. A filled cell has none."""
        masks = [0 if digit else self.all_digits for digit in digits]
        for digit, peers in zip(digits, self.peers, strict=True):
            for peer in peers if digit else ():
                masks[peer] &= ~(1 << (digit - 1))
        return masks

    def candidates(self, position: Position) -> list[Mask]:
        """The open digits, less those that have been removed."""
        masks = self.open_digits(position.digits)
        for cell, digit in position.removed:
            masks[cell] &= ~(1 << (digit - 1))
        return masks

    def seen_by_all(self, cell_set: CellSet, among: CellSet = -1) -> CellSet:
        """The cells, of those `among`, that see every cell of a cell set."""
        peer_sets = self.peer_sets
        while cell_set and among:
            cell = cell_set.bit_length() - 1
            among &= peer_sets[cell]
            cell_set ^= 1 << cell
        return among


def per_layout(
    most: int = 1,
) -> Callable[[Callable[Concatenate[Layout, P], T]], Callable[Concatenate[Layout, P], T]]:
    """As `lru_cache`, for a function whose first argument is a layout. The answers go when it does."""

    def decorate(function: Callable[Concatenate[Layout, P], T]) -> Callable[Concatenate[Layout, P], T]:
        def recall(layout: Layout, /, *args: P.args, **kwargs: P.kwargs) -> T:
            if function not in layout.remembered:
                layout.remembered[function] = lru_cache(most)(partial(function, layout))
            answer: T = layout.remembered[function](*args, **kwargs)
            return answer

        return recall

    return decorate


def _houses(grid: Grid) -> list[House]:
    size = grid.size
    members: dict[int, list[int]] = {}
    for cell in grid.cells:
        members.setdefault(grid.region_of(cell), []).append(cell)
    # Nobody can count jigsaw regions by eye, so each is named after its first cell.
    houses = [
        House(cells, "box", number) if grid.box else House(cells, "region", number, f"the region at {first}")
        for number, cells in enumerate(members.values(), 1)
        for first in [grid.name(cells[0])]
    ]
    houses += [House(range(row * size, (row + 1) * size), "row", row + 1) for row in range(size)]
    return houses + [House(range(column, size * size, size), "column", column + 1) for column in range(size)]
