"""The digits that each cell takes in some solution, worked out a question at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from operator import and_, or_
from random import Random

from ninefold.basics.bits import Digits, Mask
from ninefold.basics.grid import symmetries
from ninefold.basics.work import Work, quietly
from ninefold.search import Solver

_FEW = 60
"""To list this many solutions is quicker than to refute the other digits one by one."""


@dataclass
class Survey:
    """All that is known so far. It is plain data, so that work can stop and carry on at any question."""

    seen: list[Mask]
    """Each cell's digits that some solution has shown."""
    open: list[Mask]
    """Those not yet shown or ruled out."""
    turn: int = 0
    """Each sweep has a turn for the whole grid, then one for each candidate, and twice the last's budget."""

    def note(self, grids: Iterable[Digits]) -> None:
        """A solution vouches for a digit in every cell."""
        for grid in grids:
            for cell, digit in enumerate(grid):
                self.seen[cell] |= 1 << digit - 1
                self.open[cell] &= ~self.seen[cell]

    def note_images(self, solver: Solver, size: int, solution: Digits) -> Work[None]:
        """Under rules that cover the grid, solutions are dear, but one turned or renamed is often another."""
        for image in _images(solution, size):
            bits = [1 << digit - 1 for digit in image]
            if any(map(and_, bits, self.open)) and all(map(and_, bits, map(or_, self.seen, self.open))):
                self.note([image] if solver.candidates(image) else ())
                yield None

    def ask(self, solver: Solver, size: int) -> Work[None]:
        """Take the next turn that has a question. Some digit must still be open."""
        empty = [0] * size**2
        while True:
            sweep, place = divmod(self.turn, size**3 + 1)
            self.turn += 1
            cell, index = divmod(place - 1, size)
            if not place or self.open[cell] >> index & 1:
                break
        masks = list(map(or_, self.seen, self.open))
        budget = size**2 << sweep
        if not place:
            grids = yield from quietly(solver.solutions(empty, _FEW, masks, 4 * budget))
            self.note(grids or ())
            if grids is not None and len(grids) < _FEW:
                self.open = empty
            return
        masks[cell] = 1 << index
        # Guesses at random find the solutions that show most, but plain ones are the quicker to refute.
        rng = None if sweep % 2 else Random(self.turn)
        grids = yield from quietly(solver.solutions(empty, 1, masks, budget, rng))
        self.note(grids or ())
        if grids == []:
            self.open[cell] &= ~masks[cell]
        elif grids and sweep:
            yield from self.note_images(solver, size, grids[0])


def _images(solution: Digits, size: int) -> Iterator[Digits]:
    """It turned and flipped, with its digits moved round in a ring, either way."""
    for cells, shift, way in product(symmetries(size), range(size), (1, -1)):
        yield tuple((way * solution[cell] + shift) % size + 1 for cell in cells)
