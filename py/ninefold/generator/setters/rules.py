"""Sets puzzles with rules as a person would: draw clues, find a grid, and give digits where logic sticks."""

from dataclasses import replace
from typing import TYPE_CHECKING, cast

from ninefold.basics.bits import Cells, CellSet, Digits, cells_of, set_of
from ninefold.basics.work import Work, quietly
from ninefold.generator.chance import Chance
from ninefold.generator.kinds import Kind
from ninefold.logic.candidates import Candidates
from ninefold.logic.ladder import RATING_RUNGS
from ninefold.logic.rating.levels import LEVELS, Walk, walk
from ninefold.model.desk import Desk
from ninefold.model.puzzle import Position, Puzzle
from ninefold.rules import Rule
from ninefold.search import Solver

from .designs import DESIGNS, Drawn, ReadOff
from .grids import fill_grid
from .lines import have_room, patterns, stroke
from .shapes import half_turn

if TYPE_CHECKING:
    from random import Random

Twins = tuple[Rule, ...]
"""A clue and any that lies opposite it. They come and go together, so that the symmetry lasts."""

STROKES = 600
"""How many lines to try on one drawing."""
MISFITS = 4
"""How many of those may suit no grid before the drawing is left as it is."""
GUESSES = 200
"""For each search for a grid that suits a drawing."""
CHOICES = 8
"""How many cells to compare, for the given that tells most."""
FEWEST_GIVENS = 3
"""A draft that is too easy is given other digits. With so few, it loses a clue instead."""
REVISIONS = 16
"""How many times to solve a draft, adding givens or dropping idle clues."""

SMALL = 6
"""Up to this size steps are quick to look for, and hard puzzles are rare."""

COVER = {"easy": (25, 52), "medium": (40, 56)}
"""The least share of the grid that lines may cover, and the share at which drawing stops, in per cent."""
HARD_COVER = (44, 62)


class RuleSetter:
    """One try at a puzzle that a level's steps can finish, using every clue."""

    def __init__(self, desk: Desk, kind: Kind, chance: Chance, symmetric: bool) -> None:
        self.desk, self.kind, self.chance, self.symmetric = desk, kind, chance, symmetric
        self.design = DESIGNS[kind.variant]
        self.blank = Puzzle(kind.size, (0,) * kind.size**2)
        self.least, self.enough = (kind.size**2 * n // 100 for n in COVER.get(kind.level, HARD_COVER))
        self.ceiling = LEVELS[kind.level][1]
        self.solution: Digits = ()
        self.clues: list[Twins] = []

    def draft(self) -> Work[Puzzle | None]:
        design, givens = self.design, 0
        yield from self._draw(design) if isinstance(design, Drawn) else self._read_off(design)
        for _ in range(REVISIONS):
            if not self.solution or self._is_bare():
                break
            candidates = Candidates.on(self.desk, Position(self._puzzle(self.clues, givens)))
            path = yield from self._walk(candidates)
            cited = {fact for _, step in path for fact in step.because}
            idle = {clue.rule for fact, clue in candidates.layout.clues.items() if fact not in cited}
            if candidates.open:
                givens |= yield from self._give(candidates)
            elif max(step.rating for _, step in path) < LEVELS[self.kind.level][0] - 0.01:
                if self.clues and givens.bit_count() <= FEWEST_GIVENS:
                    self.clues.remove(self.chance.choice(self.clues))
                else:
                    givens = 0
            elif idle:
                self.clues = [twins for twins in self.clues if idle.isdisjoint(twins)]
            else:
                # No step has been checked, so search has the last word.
                puzzle = candidates.puzzle
                is_proper = (yield from self._rival(puzzle)) == ()
                return puzzle if is_proper and (yield from self._rival(replace(puzzle, rules=()))) else None
        return None

    def _draw(self, design: Drawn) -> Work[None]:
        """Add a line and its images for as long as there is room, and some grid suits them all."""
        grid, chance = self.blank.grid, self.chance
        pairs = chance.choice(patterns(grid.size))
        pairs = pairs if self.symmetric else [pairs[0][:1]]
        lines, taken, misfits = list[Cells](), 0, 0
        for _ in range(STROKES):
            if misfits == MISFITS or taken.bit_count() >= self.enough:
                break
            yield None
            length = max(3, (chance.choice(design.lengths) * grid.size + 3) // 9)
            line = stroke(grid, length, design.slants, taken, chance)
            drawn = lines + [tuple(image[cell] for cell in line) for pair in pairs for image in pair]
            if not line or not have_room(grid.size, drawn):
                continue
            added = design.clues(line, grid.size)
            clues = self.clues + [tuple(map(clue.moved, pair)) for clue in added for pair in pairs]
            solver = Solver(self.desk.layout(self._puzzle(clues)))
            search = solver.solutions(self.blank.givens, 1, budget=GUESSES, rng=cast("Random", chance))
            if found := (yield from quietly(search)):
                lines, self.clues, self.solution = drawn, clues, found[0]
                taken = set_of(cell for line in lines for cell in line)
            else:
                misfits += 1
        self.clues = [tuple(design.inked(clue, self.solution) for clue in twins) for twins in self.clues]

    def _read_off(self, design: ReadOff) -> Work[None]:
        self.blank = replace(self.blank, rules=design.everywhere)
        if self.kind.size > SMALL:
            self.ceiling = min(self.ceiling, design.ceiling)
        if solution := (yield from fill_grid(self.desk.layout(self.blank), self.chance)):
            self.solution, clues = design.clues(solution, self.kind.size, self.chance)
            # With every clue, a puzzle is seldom harder than medium.
            shown = self.chance.shuffled(clues)[0 if self.kind.level in COVER else len(clues) // 3 :]
            self.clues = [(clue,) for clue in clues if clue in shown]

    def _is_bare(self) -> bool:
        clues = [clue for twins in self.clues for clue in twins]
        covered = {cell for clue in clues for cell in clue.own_cells}
        return {clue.kind for clue in clues} != set(self.design.kinds) or 0 < len(covered) < self.least

    def _give(self, candidates: Candidates) -> Work[CellSet]:
        """Give a digit each time that logic sticks. Then take back those that later ones made needless."""
        solver, stops = Solver(candidates.layout), []
        while candidates.open:
            given = yield from self._telling(solver, candidates.open)
            stops.append((candidates, given))
            candidates = yield from self._after(candidates, given)
        kept = stops.pop()[1]
        for before, given in reversed(stops):
            if (yield from self._after(before, kept)).open:
                kept |= given
        return kept

    def _telling(self, solver: Solver, empty: CellSet) -> Work[CellSet]:
        """The given that leaves the fewest candidates. A hard puzzle avoids one that leaves nothing to do."""
        size, is_gentle = self.kind.size, self.kind.level in COVER
        # A few givens among many clues make no pattern, so there is none to keep.
        paired = self.symmetric and (is_gentle or (not self.clues and size > SMALL))
        doubts = {}
        for cell in self.chance.shuffled(cells_of(empty))[:CHOICES]:
            given = 1 << cell | half_turn(size, paired << cell)
            left = sum(mask.bit_count() - 1 for mask in solver.candidates(self._digits(given | ~empty)) or ())
            doubts[given] = left if left or is_gentle else size**3
            yield None
        return min(doubts, key=doubts.__getitem__)

    def _after(self, candidates: Candidates, given: CellSet) -> Work[Candidates]:
        candidates = candidates.copy()
        for cell in cells_of(given & candidates.open):
            candidates.place(cell, self.solution[cell])
        yield from self._walk(candidates)
        return candidates

    def _walk(self, candidates: Candidates) -> Work[Walk]:
        return quietly(walk(candidates, RATING_RUNGS, self.ceiling))

    def _rival(self, puzzle: Puzzle) -> Work[Digits | None]:
        return quietly(Solver(self.desk.layout(puzzle)).rival(puzzle.givens, self.solution))

    def _digits(self, given: CellSet) -> Digits:
        return tuple([self.solution[cell] if given >> cell & 1 else 0 for cell in self.blank.grid.cells])

    def _puzzle(self, clues: list[Twins], given: CellSet = 0) -> Puzzle:
        rules = (*self.blank.rules, *(clue for twins in clues for clue in twins))
        return replace(self.blank, givens=self._digits(given), rules=rules)
