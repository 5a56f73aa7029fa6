"""Sets Killers by cutting a solution into cages."""

from dataclasses import replace

from ninefold.basics.bits import CellSet, Digits, cells_of, set_of
from ninefold.basics.digits import combinations, mask_of
from ninefold.basics.work import Work
from ninefold.generator.chance import Chance
from ninefold.model.desk import Desk
from ninefold.model.puzzle import Puzzle
from ninefold.rules import Cage
from ninefold.search import Solver

from .shapes import beside, half_turn

CAGE_SIZES = {
    "easy": (2, 2, 2, 2, 3),
    "medium": (2, 2, 2, 3, 3, 4),
    "hard": (2, 2, 2, 3, 3, 3, 4),
    "expert": (2, 2, 3, 3, 3, 4, 4, 5),
    "master": (2, 2, 3, 3, 3, 4, 4, 5),
    "extreme": (2, 3, 3, 3, 4, 4, 5, 5),
}
"""The sizes that each level draws from."""

SHARPENING = {"easy": 4, "medium": 6, "hard": 12, "expert": 16, "master": 16, "extreme": 20}
"""The higher, the less that a large grid's cages are sharpened."""

LARGEST_CAGE = 5

BUDGET = 600
"""Guesses for each proof. Cages that need more are cut again."""

CUTS = 12
"""Tries at cutting an area without leaving a cell by itself."""


class CageSetter:
    """Cages are held as *shapes* (cell sets). When symmetric, each has its twin half a turn away."""

    def __init__(
        self,
        desk: Desk,
        blank: Puzzle,
        solution: Digits,
        level: str,
        chance: Chance,
        symmetric: bool,
    ) -> None:
        self.blank, self.solution, self.level, self.chance = blank, solution, level, chance
        self.desk, self.size, self.symmetric = desk, blank.size, symmetric
        self.largest = min(LARGEST_CAGE, self.size)

    def draft(self) -> Work[Puzzle | None]:
        shapes = yield from self._cut((1 << self.size**2) - 1, CAGE_SIZES[self.level])
        # A large grid has so many ways to make each sum that random cages give logic nowhere to start.
        for _ in range(self.size**2 * max(0, self.size - 9) // SHARPENING[self.level]):
            cell = self.chance.below(self.size**2)
            if shapes and (cut := (yield from self._recut(shapes, cell, CAGE_SIZES[self.level]))):
                shapes = min(shapes, cut, key=self._vagueness)
        return (yield from self._mend(shapes, self.blank.givens, self.size**2 // 4))

    def vary(self, puzzle: Puzzle) -> Work[Puzzle | None]:
        """A near neighbour, likely to be harder: one patch is cut into cages that say less."""
        cell = self.chance.below(self.size**2)
        cuts = yield from self._recuts(puzzle, cell, (3, 4, 4, 5))
        return (yield from self._mend(max(cuts, key=self._vagueness, default=None), self.blank.givens, 3))

    def ease(self, puzzle: Puzzle, stuck: CellSet) -> Work[Puzzle | None]:
        """Where logic stopped, cut cages that say more; or, at the level that needs them, give digits."""
        cell = self.chance.choice(cells_of(stuck))
        if self.level == "easy":
            given = cells_of(self._with_twin(1 << cell))
            givens = (self.solution[c] if c in given else digit for c, digit in enumerate(puzzle.givens))
            return replace(puzzle, givens=tuple(givens))
        cuts = yield from self._recuts(puzzle, cell, CAGE_SIZES[self.level])
        return (yield from self._mend(min(cuts, key=self._vagueness, default=None), puzzle.givens, 3))

    def _mend(self, shapes: list[CellSet] | None, givens: Digits, tries: int) -> Work[Puzzle | None]:
        """A proper puzzle, made by cutting again wherever a second solution differs."""
        for _ in range(tries):
            if shapes is None:
                break
            cages = (Cage(self._total(shape), tuple(cells_of(shape))) for shape in shapes)
            puzzle = replace(self.blank, givens=givens, cages=tuple(sorted(cages, key=lambda c: c.cells)))
            rival = yield from Solver(self.desk.layout(puzzle)).rival(givens, self.solution, budget=BUDGET)
            if rival is None:
                break
            if not rival:
                return puzzle
            shapes = yield from self._rule_out(shapes, rival)
        return None

    def _rule_out(self, shapes: list[CellSet], rival: Digits) -> Work[list[CellSet] | None]:
        doubtful = [cell for cell, digit in enumerate(rival) if digit != self.solution[cell]]
        for _ in range(CUTS):
            recut = yield from self._recut(shapes, self.chance.choice(doubtful), CAGE_SIZES[self.level])
            if recut and any(sum(rival[c] for c in cells_of(shape)) != self._total(shape) for shape in recut):
                return recut
        return None

    def _recuts(self, puzzle: Puzzle, cell: int, sizes: tuple[int, ...]) -> Work[list[list[CellSet]]]:
        """A few ways to cut one patch."""
        cuts = []
        for _ in range(4):
            if cut := (yield from self._recut([set_of(cage.cells) for cage in puzzle.cages], cell, sizes)):
                cuts.append(cut)
        return cuts

    def _recut(self, shapes: list[CellSet], cell: int, sizes: tuple[int, ...]) -> Work[list[CellSet] | None]:
        """Cut afresh a cell's cage and one or two of its neighbours."""
        own = next(shape for shape in shapes if shape >> cell & 1)
        around = self.chance.shuffled(cells_of(beside(self.size, own)))
        near = self._with_twin(own | set_of(around[: 1 + self.chance.below(2)]))
        fresh = yield from self._cut(sum(shape for shape in shapes if shape & near), sizes)
        if fresh is None or all(shape in shapes for shape in fresh):
            return None
        return [shape for shape in shapes if not shape & near] + fresh

    def _cut(self, area: CellSet, sizes: tuple[int, ...]) -> Work[list[CellSet] | None]:
        for _ in range(CUTS):
            yield None
            if shapes := self._try_cut(area, sizes):
                return shapes
        return None

    def _try_cut(self, area: CellSet, sizes: tuple[int, ...]) -> list[CellSet] | None:
        shapes: list[CellSet] = []
        while area:
            shape = self._grow(self._next_start(area), area, self.chance.choice(sizes))
            if shape.bit_count() == 1:
                shape = self._adopt(shape, shapes)
                if not shape:
                    return None
            both = self._with_twin(shape)
            shapes = [other for other in shapes if not other & both]
            shapes += [shape] if both == shape else [shape, both ^ shape]
            area &= ~both
        return shapes

    def _next_start(self, area: CellSet) -> CellSet:
        """The centre, whose cage must be its own twin; then the first free cell, so few get cut off."""
        centre = 1 << self.size**2 // 2
        return centre if self.symmetric and self.size % 2 and area & centre else area & -area

    def _grow(self, shape: CellSet, area: CellSet, target: int) -> CellSet:
        while shape.bit_count() < target:
            options = self.chance.shuffled(cells_of(beside(self.size, shape) & area))
            grown = next(filter(None, (self._join(shape, 1 << cell) for cell in options)), 0)
            if not grown:
                break
            shape = grown
        return shape

    def _adopt(self, lone: CellSet, shapes: list[CellSet]) -> CellSet:
        """A lone cell joined to the smallest cage beside it that can take it, or 0."""
        around = beside(self.size, lone)
        joined = (self._join(shape, lone) for shape in shapes if shape & around)
        return min(filter(None, joined), key=int.bit_count, default=0)

    def _join(self, shape: CellSet, more: CellSet) -> CellSet:
        """Two shapes as one cage, or 0 when it or its twin would be too large or repeat a digit."""
        shape |= more
        twin = half_turn(self.size, shape) if self.symmetric else shape
        if shape & twin:
            shape = twin = shape | twin
        count = shape.bit_count()
        distinct = (mask_of(self.solution[c] for c in cells_of(part)).bit_count() for part in (shape, twin))
        return shape if count <= self.largest and min(distinct) == count else 0

    def _with_twin(self, shape: CellSet) -> CellSet:
        return shape | half_turn(self.size, shape) if self.symmetric else shape

    def _total(self, shape: CellSet) -> int:
        return sum(self.solution[cell] for cell in cells_of(shape))

    def _vagueness(self, shapes: list[CellSet]) -> int:
        """How many ways there are to make all the sums."""
        return sum(len(combinations(self.size, s.bit_count(), self._total(s))) for s in shapes)
