"""What a step calls things: by name, or for a beginner, by pointing at its picture."""

from typing import NamedTuple

from ninefold.basics.bits import CellSet, cells_of
from ninefold.basics.words import listing
from ninefold.constraints import Distinct
from ninefold.model.layout import Clue, Layout


def claim_of(layout: Layout, clue: Clue) -> str:
    """A clause that says what a clue or a cage demands."""
    return f"{clue.name} adds up to {clue.total}" if clue.total else clue.rule.claim(layout.grid, clue.cells)


class Voice(NamedTuple):
    """The simple techniques speak through this. Harder ones have too many parts to point at."""

    layout: Layout
    plain: bool = False

    def group(self, group: Distinct) -> str:
        """A house or a cage that the picture outlines, as the only one of its kind."""
        return f"this {group.kind}" if self.plain else group.name

    def marked(self, cell_set: CellSet, joiner: str = "and") -> str:
        """The cells that the conclusion is about."""
        return self._cells(cell_set, "marked", joiner)

    def shaded(self, cell_set: CellSet, joiner: str = "and") -> str:
        """The picture's `cells`."""
        return self._cells(cell_set, "shaded", joiner)

    def _cells(self, cell_set: CellSet, look: str, joiner: str) -> str:
        if self.plain:
            return f"the {look} cell{'s' if cell_set & (cell_set - 1) else ''}"
        return listing([self.layout.cell_names[cell] for cell in cells_of(cell_set)], joiner)
