"""What a kind of rule must say about itself."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar, Literal, Self

from ninefold.basics.bits import Cells
from ninefold.basics.grid import Grid
from ninefold.basics.inputs import InputError, Json
from ninefold.basics.words import capital, listing, sentence, valued
from ninefold.constraints import Constraint, Sum

from .scene import Ideas, Scene

Fault = tuple[Cells, str]
"""The cells to mark, and a sentence."""
Faults = Iterator[Fault]


class Rule(ABC):
    """A kind is a frozen dataclass. Its fields are its JSON: whole numbers, or tuples of those or words."""

    kind: ClassVar[str]
    title: ClassVar[str]
    """What a puzzle with such rules is said to have, such as "thermometers"."""
    noun: ClassVar[str] = ""
    """What one such rule is called, if not by its kind."""
    technique: ClassVar[str] = ""
    """The name of its steps, if its kind's is taken."""
    group_noun: ClassVar[str] = ""
    """What its groups are called, if it has any: a cell sees the rest of its "cage"."""
    sees: ClassVar[str] = ""
    """Any other cells that it makes a cell see."""
    rating: ClassVar[float | None] = None
    """For a rule with limits: how hard its ideas are when they need only the digits on it."""
    mistake: ClassVar[Literal["rule", "sum"]] = "rule"
    cell_fields: ClassVar[tuple[str, ...]] = ("cells",)
    """Empty for a rule that covers the grid."""
    number_field: ClassVar[str] = "sum"
    """The field, if it has it, of the number written on it, which may have been copied wrongly."""
    is_blind: ClassVar[bool] = False
    """Whether it still holds however the digits are relabelled."""

    @abstractmethod
    def holds(self, grid: Grid, digits: Sequence[int]) -> bool:
        """The definition, for mistakes and the checker. An empty cell holds 0, and may yet put it right.

        The sooner that it sees that no digits can, the quicker the checker is.
        """

    @abstractmethod
    def constraints(self, grid: Grid) -> Iterator[Constraint]:
        """The same demand, for search and logic."""

    @abstractmethod
    def statements(self, grid: Grid) -> tuple[str, ...]:
        """The kind of rule, as a player is told it."""

    def sums(self, grid: Grid) -> Iterator[Sum]:
        """The sums that follow from it, to set against the totals of houses."""
        return (each for each in self.constraints(grid) if isinstance(each, Sum))

    def among(self, rules: Sequence["Rule"]) -> Self:
        """The same rule, told what others its puzzle has."""
        return self

    def check(self, grid: Grid, label: str) -> None:
        """Raise InputError unless it has a meaning on this grid. `label` is such as "Rule 3"."""
        label = label if label.lower().startswith(self.kind) else f"{label} ({self.kind})"
        for field in self.cell_fields:
            if not getattr(self, field):
                raise InputError(f"{label} has no cells{'' if field == 'cells' else f' in its {field}'}.")
        for cell in self.own_cells:
            if cell not in grid.cells:
                raise InputError(f"{label} has cell {cell}, but cells run from 0 to {grid.cells[-1]}.")

    def check_room(self, grid: Grid, cells: Cells) -> None:
        """Raise InputError unless these cells can all hold different digits."""
        name = capital(self.name(grid))
        if len(cells) > grid.size:
            raise InputError(
                f"{name} has {len(cells)} cells, but there are only {grid.size} different digits."
            )
        if twice := [cell for cell in cells if cells.count(cell) > 1]:
            raise InputError(
                f"{name} passes through {grid.name(twice[0])} twice, so its digits cannot differ."
            )

    def name(self, grid: Grid) -> str:
        """It tells this rule from the others on the board."""
        if not self.cell_fields:
            return f"the {self.noun or self.kind} rule"
        first, last = self.own_cells[0], getattr(self, self.cell_fields[-1])[-1]
        ends = (
            f"from {grid.name(first)} to {grid.name(last)}"
            if first != last
            else f"through {grid.name(first)}"
        )
        return f"the {self.noun or self.kind} {ends}"

    @property
    def short_name(self) -> str:
        """For a beginner, whose picture outlines it."""
        return f"this {self.noun or self.kind}" if self.cell_fields else f"the {self.kind} rule"

    def demand(self, grid: Grid, name: str, must: str = "") -> str:
        """A clause that says what it asks. `name` is what to call it, and `must` goes before the verb."""
        return f"the digits {must}meet {name}"

    def opening(self, scene: Scene) -> str:
        """The sentence that most of its reasons start with."""
        return sentence(self.demand(scene.grid, scene.name))

    def ideas(self, scene: Scene) -> Ideas:
        """Small deductions that its limits would make too, the simplest first.

        They are asked for twice: from the digits on its cells alone, and then from the candidates.
        """
        return iter(())

    def tricks(self, scene: Scene) -> Ideas:
        """Deductions that its limits miss, or that reach beyond its cells."""
        return iter(())

    def listings(self, scene: Scene) -> Ideas:
        """When no idea applies, but its limits still rule something out: the cases that are left."""
        return iter(())

    # Below, `cells` are its own; or, for a rule that covers the grid, those of the limit in question.

    def claim(self, grid: Grid, cells: Cells) -> str:
        """A clause that says what it demands, for a chain to lean on."""
        return self.demand(grid, self.name(grid))

    def faults(self, grid: Grid, cells: Cells, digits: Sequence[int]) -> Faults:
        """Each way in which the cells' digits break it, repeats aside. None gives away a right digit."""
        if filled(cells, digits) and not self.holds(grid, [d * (c in cells) for c, d in enumerate(digits)]):
            marked = self.culprits(grid, cells, digits)
            yield self.fault(grid, marked, f"that cannot be done with {entered(grid, digits, *marked)}")

    def culprits(self, grid: Grid, cells: Cells, digits: Sequence[int]) -> Cells:
        """Of digits that break it, some that still do so when the others are rubbed out."""
        left = [digit * (cell in cells) for cell, digit in enumerate(digits)]
        for cell in filled(cells, digits)[::-1]:
            left[cell] = 0
            if self.holds(grid, left):
                left[cell] = digits[cell]
        return filled(cells, left) or filled(cells, digits)

    def fault(self, grid: Grid, cells: Cells, why: str) -> Fault:
        return cells, sentence(f"{self.demand(grid, self.name(grid), 'must ')}, but {why}")

    # What advice, the generator and importers ask. The defaults suit most kinds.

    def as_clues(self) -> Sequence["Rule"]:
        """Its parts, if a setter could take each away by itself."""
        return (self,)

    def misreadings(self, grid: Grid) -> dict["Rule", str]:
        """What may have been meant instead, another number aside, each with the words that offer it."""
        return {}

    def moved(self, targets: Mapping[int, int]) -> Self:
        """The rule on a grid that has been turned or flipped."""
        return self.changed(
            **{key: tuple(targets[c] for c in getattr(self, key)) for key in self.cell_fields}
        )

    def counted_down(self, size: int) -> Self | None:
        """The rule when the digits are counted from the other end; None if no rule of its kind says that."""
        return self if self.is_blind else None

    @staticmethod
    def closed(grid: Grid, loop: list[int]) -> list[int]:
        """Its `cells`, for a line that is drawn round these and back to the first."""
        return [*loop, loop[0]]

    @property
    def own_cells(self) -> Cells:
        return tuple(dict.fromkeys(cell for field in self.cell_fields for cell in getattr(self, field)))

    def changed(self, **fields: object) -> Self:
        return type(self)(**self._fields | fields)

    def to_json(self) -> Json:
        data: Json = {"kind": self.kind}
        for name, value in self._fields.items():
            if value is not None:
                data[name] = list(value) if isinstance(value, tuple) else value
        return data

    @property
    def _fields(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}


def reach(grid: Grid, cells: Cells, digits: Sequence[int]) -> tuple[int, int]:
    """The least and the most that cells can add up to, if an empty one may take any digit."""
    held = [digits[cell] for cell in cells]
    return sum(held) + held.count(0), sum(held) + held.count(0) * grid.size


def filled(cells: Cells, digits: Sequence[int]) -> Cells:
    return tuple(cell for cell in dict.fromkeys(cells) if digits[cell])


def repeats(cells: Cells, digits: Sequence[int]) -> bool:
    held = [digits[cell] for cell in filled(cells, digits)]
    return len(set(held)) < len(held)


def entered(grid: Grid, digits: Sequence[int], *cells: int) -> str:
    """Such as "the 5 at r1c1 and the 7 at r1c2"."""
    return listing(f"the {valued(digits[cell])} at {grid.name(cell)}" for cell in cells)
