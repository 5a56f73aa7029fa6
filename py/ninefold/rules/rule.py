"""What a kind of rule must say about itself."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar, Literal, Self

from ninefold.basics.bits import Cells, Masks
from ninefold.basics.grid import Grid
from ninefold.basics.inputs import InputError, Json
from ninefold.basics.words import cell_names, sentence_case
from ninefold.constraints import Constraint, Sum


class Rule(ABC):
    """A kind is a frozen dataclass. Its fields are its JSON: whole numbers, or tuples of those or words."""

    kind: ClassVar[str]
    title: ClassVar[str]
    """What a puzzle with such rules is said to have, such as "thermometers"."""
    group_noun: ClassVar[str] = ""
    """What its groups are called, if it has any: a cell sees the rest of its "cage"."""
    sees: ClassVar[str] = ""
    """Any other cells that it makes a cell see."""
    rating: ClassVar[float | None] = None
    """For a rule with limits: how hard a step is that uses one such rule alone."""
    mistake: ClassVar[Literal["rule", "sum"]] = "rule"
    cell_fields: ClassVar[tuple[str, ...]] = ("cells",)
    """Empty for a rule that covers the grid."""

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
        if not all(getattr(self, field) for field in self.cell_fields):
            raise InputError(f"{label} has no cells.")
        for cell in self.own_cells:
            if cell not in grid.cells:
                raise InputError(f"{label} has cell {cell}, but cells run from 0 to {grid.cells[-1]}.")

    def check_room(self, grid: Grid) -> None:
        """Raise InputError unless its cells can all hold different digits."""
        name, cells = sentence_case(self.name(grid)), [*getattr(self, self.cell_fields[0])]
        if len(cells) > grid.size:
            raise InputError(
                f"{name} has {len(cells)} cells, but there are only {grid.size} different digits."
            )
        if twice := [cell for cell in cells if cells.count(cell) > 1]:
            raise InputError(
                f"{name} passes through {grid.name(twice[0])} twice, so its digits cannot differ."
            )

    def name(self, grid: Grid) -> str:
        cells = self.own_cells
        return f"the {self.kind} at {grid.name(cells[0])}" if cells else f"the {self.kind} rule"

    # Below, `cells` are its own; or, for a rule that covers the grid, those of the limit in question.

    def claim(self, grid: Grid, cells: Cells) -> str:
        """A clause that says what it demands, for a chain to lean on."""
        return f"{cell_names(grid.size, cells)} must meet {self.name(grid)}"

    def reason(self, grid: Grid, cells: Cells, before: Masks, after: Masks, name: str) -> str:
        """Sentences that say why the cells' candidates go from these to those. `name` is what to call it."""
        return f"{self.statements(grid)[0]} With the candidates left, no digit ruled out can meet {name}."

    def faults(self, grid: Grid, cells: Cells, digits: Sequence[int]) -> Iterator[tuple[Cells, str]]:
        """Each way in which the cells' digits break it, repeats aside: the cells to mark, and a sentence."""
        if not self.holds(grid, [digit * (cell in cells) for cell, digit in enumerate(digits)]):
            yield cells, f"The digits at {cell_names(grid.size, cells)} break {self.name(grid)}."

    @property
    def own_cells(self) -> Cells:
        return tuple(dict.fromkeys(cell for field in self.cell_fields for cell in getattr(self, field)))

    def moved(self, targets: Mapping[int, int]) -> Self:
        """The rule on a grid that has been turned or flipped."""
        moved = {field: tuple(targets[cell] for cell in getattr(self, field)) for field in self.cell_fields}
        return type(self)(**self._fields | moved)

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
