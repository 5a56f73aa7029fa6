"""The clues that each variant with rules may have."""

from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from math import inf, prod
from typing import NamedTuple

from ninefold.basics.bits import Cells, Digits
from ninefold.generator.chance import Chance
from ninefold.rules import Rule
from ninefold.rules.arrow import Arrow
from ninefold.rules.chess import AntiKnight
from ninefold.rules.marks import BlackDot, WhiteDot
from ninefold.rules.sandwich import Sandwich
from ninefold.rules.thermometer import Thermometer
from ninefold.rules.whisper import Whisper

_LABELLINGS = 60


class Drawn(NamedTuple):
    """Clues that lie along lines. The lines come first, and a grid is found for them."""

    kinds: tuple[str, ...]
    """A puzzle has some of each."""
    clues: Callable[[Cells, int], list[Rule]]
    """Those on one line, for a size of grid."""
    lengths: tuple[int, ...]
    """In cells, on a 9x9 grid."""
    slants: bool = True
    inked: Callable[[Rule, Digits], Rule] = lambda clue, _: clue
    """A clue's last form, once the solution is known."""


class ReadOff(NamedTuple):
    """Clues whose places are fixed. The grid comes first, and they are read off it."""

    kinds: tuple[str, ...] = ()
    clues: Callable[[Digits, int, Chance], tuple[Digits, list[Rule]]] = lambda solution, *_: (solution, [])
    """It may relabel the grid."""
    everywhere: tuple[Rule, ...] = ()
    ceiling: float = inf
    """The hardest step to set it by, on grids where harder ones take too long to look for."""


class _Dot(WhiteDot):
    """Of either colour, until there is a grid. Few drawings would suit one if colours were chosen first."""

    def passes(self, first: int, second: int) -> bool:
        return super().passes(first, second) or BlackDot(self.cells).passes(first, second)


def _coloured(dot: Rule, solution: Digits) -> Rule:
    black = BlackDot(dot.own_cells)
    return black if black.passes(*(solution[cell] for cell in black.cells)) else WhiteDot(black.cells)


def _sandwiches(solution: Digits, size: int, chance: Chance) -> tuple[Digits, list[Rule]]:
    """One for each row and column. Of many relabellings, the one with the rarest totals tells most."""
    lines = [tuple(range(row * size, (row + 1) * size)) for row in range(size)]
    lines += [tuple(range(column, size * size, size)) for column in range(size)]

    def totals(grid: Digits) -> list[int]:
        held = [[grid[cell] for cell in line] for line in lines]
        ends = [sorted((digits.index(1), digits.index(size))) for digits in held]
        return [sum(digits[start + 1 : end]) for digits, (start, end) in zip(held, ends, strict=True)]

    labellings = ([0, *chance.shuffled(range(1, size + 1))] for _ in range(_LABELLINGS))
    grids = {grid: totals(grid) for grid in (tuple(labels[d] for d in solution) for labels in labellings)}
    seen = Counter(total for each in grids.values() for total in each)
    best = min(grids, key=lambda grid: prod(seen[total] for total in grids[grid]))
    return best, [*map(Sandwich, lines, grids[best])]


DESIGNS: dict[str, Drawn | ReadOff] = {
    "thermo": Drawn(("thermometer",), lambda line, _: [Thermometer(line)], (4, 5, 5, 6, 6, 7)),
    "arrow": Drawn(("arrow",), lambda line, _: [Arrow(line[:1], line[1:])], (3, 4, 4)),
    "kropki": Drawn(
        ("white-dot", "black-dot"),
        lambda line, _: [*map(_Dot, pairwise(line))],
        (3, 4, 4, 5),
        slants=False,
        inked=_coloured,
    ),
    "whispers": Drawn(("whisper",), lambda line, size: [Whisper(line, (size + 1) // 2)], (4, 5, 6, 7, 8, 9)),
    "anti-knight": ReadOff(everywhere=(AntiKnight(),)),
    "sandwich": ReadOff(("sandwich",), _sandwiches, ceiling=3.2),
}
