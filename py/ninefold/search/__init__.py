"""The exact solver. It finds and counts solutions, and gives no reasons."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from ninefold.basics.bits import Digits, Mask
from ninefold.basics.work import Work
from ninefold.model.layout import Layout

from .cover import Fields, State, cover_of
from .limits import Limits
from .tree import Tree

if TYPE_CHECKING:
    from random import Random

__all__ = ["Solver"]


class Solver:
    """A layout, ready to be asked about many sets of givens. Budgets count guesses."""

    def __init__(self, layout: Layout) -> None:
        self._cover = cover_of(layout, True)
        self._tree = Tree(self._cover, Limits(layout, self._cover) if layout.clues else None)

    def solutions(
        self,
        givens: Sequence[int],
        limit: int = 2,
        masks: Sequence[Mask] | None = None,
        budget: int | None = None,
        rng: "Random | None" = None,
    ) -> Work[list[Digits] | None]:
        """Up to `limit` solutions, with each cell kept within its mask. None when the budget runs out."""
        return self._tree.search([self._cover.start(givens, masks or ())], limit, budget, rng)

    def candidates(self, givens: Sequence[int]) -> list[Mask] | None:
        """Each cell's mask once all that needs no guess is filled in, or None if that meets a dead end."""
        state, _, _, culprits = self._tree.settle(*self._cover.start(givens), 0)
        return self._cover.masks(state) if culprits is None else None

    def rival(
        self,
        givens: Sequence[int],
        solution: Sequence[int],
        dug: Iterable[int] | None = None,
        budget: int | None = None,
    ) -> Work[Digits | None]:
        """A solution other than the known one, or () if there is none. None when the budget runs out.

        With `dug`, only one that differs in some of those cells is looked for.
        """
        if dug is None:
            found = yield from self.solutions(givens, 2, budget=budget)
        else:
            found = yield from self._tree.search(self._departures(givens, solution, dug), 1, budget)
        return None if found is None else next((grid for grid in found if grid != tuple(solution)), ())

    def _departures(
        self, givens: Sequence[int], solution: Sequence[int], cells: Iterable[int]
    ) -> list[tuple[State, Fields]]:
        """A start for each cell, in which it is the first to differ from the solution."""
        cover = self._cover
        state, open_fields = cover.start(givens)
        starts = []
        for cell in cells:
            if not givens[cell]:
                starts.append((state & ~cover.bits(cell, solution[cell]), open_fields))
                state, open_fields = cover.placed(state, open_fields, cover.place_of(cell, solution[cell]))
        return starts
