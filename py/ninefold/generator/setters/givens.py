"""Sets puzzles by choosing which digits of a solution to give."""

from dataclasses import replace

from ninefold.basics.bits import CellSet, Digits, cells_of, set_of
from ninefold.basics.work import Work
from ninefold.generator.chance import Chance
from ninefold.model.layout import Layout
from ninefold.model.puzzle import Puzzle
from ninefold.search import Solver
from ninefold.search.singles import left_by_singles

from .shapes import half_turn

EASY_PERCENT = 42
"""An easy puzzle keeps about this share of its digits, so that there is always a choice of next step."""

LARGE = 12
"""From this size, a grid dug as far as it goes is slow to prove and far too hard. It is dug by stages."""

LEAPS = 3
"""How many removals beyond the reach of singles make one stage."""

LARGE_BUDGET = 150
"""Guesses for each proof on a large grid. A clue whose removal needs more stays."""


class ClueSetter:
    """Clues come and go by *orbits*: a cell with its opposite when symmetric, or else alone.

    The cell set `keep` is always given, and `omit` never is.
    """

    def __init__(
        self,
        layout: Layout,
        blank: Puzzle,
        solution: Digits,
        level: str,
        chance: Chance,
        symmetric: bool,
        keep: CellSet = 0,
        omit: CellSet = 0,
    ) -> None:
        self.blank, self.solution, self.level, self.chance = blank, solution, level, chance
        self.layout, self.solver = layout, Solver(layout)
        self.full = layout.all_cells & ~omit
        cells = (1 << cell for cell in cells_of(self.full & ~keep))
        orbits = (cell | half_turn(blank.size, cell) if symmetric else cell for cell in cells)
        self.orbits = [orbit for orbit in dict.fromkeys(orbits) if not orbit & (keep | omit)]
        self.budget = LARGE_BUDGET if blank.size >= LARGE else None
        self.unavoidable: list[CellSet] = []
        """Where each rival solution met so far differs from ours. The clues must touch every one."""

    def draft(self) -> Work[Puzzle | None]:
        clues = self.full
        if left_by_singles(self.layout, self._givens(clues)) and not (yield from self._is_proper(clues)):
            return None
        if self.blank.size >= LARGE:
            clues = yield from self._dig(clues, self.chance.shuffled(self.orbits), leaps=0)
        return self._puzzle((yield from self._dig(clues, self.chance.shuffled(self.orbits), self._leaps())))

    def vary(self, puzzle: Puzzle) -> Work[Puzzle | None]:
        """A near neighbour: a few clues are put back, so that others can go."""
        clues = _clues_of(puzzle)
        order = self.chance.shuffled(self.orbits)
        added = [orbit for orbit in order if not orbit & clues][: 2 + self.chance.below(2)]
        order = [orbit for orbit in order if orbit & clues] + added
        varied = yield from self._dig(clues | sum(added), order, self._leaps() + len(added))
        return None if varied == clues else self._puzzle(varied)

    def ease(self, puzzle: Puzzle, stuck: CellSet) -> Work[Puzzle | None]:
        """The puzzle with one more clue, among the cells that logic did not reach."""
        yield None
        useful = [orbit for orbit in self.orbits if orbit & stuck]
        return self._puzzle(_clues_of(puzzle) | self.chance.choice(useful)) if useful else None

    def _leaps(self) -> int:
        return LEAPS if self.blank.size >= LARGE else len(self.orbits)

    def _dig(self, clues: CellSet, order: list[CellSet], leaps: int) -> Work[CellSet]:
        """Take away each orbit that the puzzle can spare, at most `leaps` of them beyond singles."""
        easy = self.level == "easy"
        fewest = self.layout.cell_count * EASY_PERCENT // 100 if easy else 0
        if self.level in ("easy", "medium"):
            leaps = 0
        for orbit in order:
            rest = clues & ~orbit
            if rest == clues or rest.bit_count() < fewest or not all(rest & u for u in self.unavoidable):
                continue
            yield None
            if not orbit & left_by_singles(self.layout, self._givens(rest), easy):
                clues = rest
            elif leaps and (yield from self._is_proper(rest, cells_of(orbit))):
                clues, leaps = rest, leaps - 1
                if not leaps:
                    break
        return clues

    def _is_proper(self, clues: CellSet, dug: list[int] | None = None) -> Work[bool]:
        rival = yield from self.solver.rival(self._givens(clues), self.solution, dug, self.budget)
        if rival:
            self.unavoidable.append(set_of(c for c, digit in enumerate(rival) if digit != self.solution[c]))
        return rival == ()

    def _givens(self, clues: CellSet) -> Digits:
        return tuple([digit if clues >> cell & 1 else 0 for cell, digit in enumerate(self.solution)])

    def _puzzle(self, clues: CellSet) -> Puzzle:
        return replace(self.blank, givens=self._givens(clues))


def _clues_of(puzzle: Puzzle) -> CellSet:
    return set_of(cell for cell, digit in enumerate(puzzle.givens) if digit)
