"""What a kind of rule must say about itself."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar, Literal, Self

from ninefold.basics.bits import Cells, Masks
from ninefold.basics.grid import Grid
from ninefold.basics.inputs import InputError, Json
from ninefold.basics.words import sentence_case
from ninefold.constraints import Constraint


class Rule(ABC):
    """A kind is a frozen dataclass. Its fields are its JSON: whole numbers, or tuples of those or words."""

    kind: ClassVar[str]
    title: ClassVar[str]
    """What a puzzle with such rules is said to have, such as "thermometers"."""
    place: ClassVar[str] = ""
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
        """The definition, for mistakes and the checker. An empty cell holds 0, and may yet put it right."""

    @abstractmethod
    def constraints(self, grid: Grid) -> Iterator[Constraint]:
        """The same demand, for search and logic."""

    @abstractmethod
    def statements(self, grid: Grid) -> tuple[str, ...]:
        """The kind of rule, as a player is told it."""

    def check(self, grid: Grid, label: str) -> None:
        """Raise InputError unless it has a meaning on this grid. `label` is such as "Rule 3"."""
        if not all(getattr(self, field) for field in self.cell_fields):
            raise InputError(f"{label} has no cells.")
        if any(isinstance(each, tuple) and len(each) > len(grid.cells) for each in vars(self).values()):
            raise InputError(f"{label} has a list of more than {len(grid.cells)} items.")
        for cell in self.own_cells:
            if cell not in grid.cells:
                raise InputError(f"{label} has cell {cell}, but cells run from 0 to {grid.cells[-1]}.")

    def name(self, grid: Grid) -> str:
        cells = self.own_cells
        return f"the {self.kind} at {grid.name(cells[0])}" if cells else f"the {self.kind} rule"

    def claim(self, grid: Grid) -> str:
        """A clause that says what it demands, for a chain to lean on."""
        return f"{self.name(grid)} must be met"

    def reason(self, grid: Grid, before: Masks, after: Masks) -> str:
        """Sentences that say why its cells' candidates go from these to those."""
        return f"{sentence_case(self.claim(grid))}."

    def fault(self, grid: Grid, digits: Sequence[int]) -> tuple[Cells, str] | None:
        """The cells to mark and a sentence, if the digits break it by more than a repeat."""
        if self.holds(grid, digits):
            return None
        return self.own_cells, f"{sentence_case(self.name(grid))} is broken. {self.statements(grid)[0]}"

    @property
    def own_cells(self) -> Cells:
        return tuple(dict.fromkeys(cell for field in self.cell_fields for cell in getattr(self, field)))

    def moved(self, targets: Mapping[int, int]) -> Self:
        """The rule on a grid that has been turned or flipped."""
        moved = {field: tuple(targets[cell] for cell in getattr(self, field)) for field in self.cell_fields}
        return type(self)(**vars(self) | moved)

    def to_json(self) -> Json:
        fields = {name: list(each) if isinstance(each, tuple) else each for name, each in vars(self).items()}
        return {"kind": self.kind} | fields
