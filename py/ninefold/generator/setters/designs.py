"""The clues that each variant with rules may have."""

from collections.abc import Callable
from itertools import combinations, pairwise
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


class Drawn(NamedTuple):
    """Clues that lie along lines. The lines come first, and a grid is found for them."""

    clues: Callable[[Cells, int, Chance], list[Rule]]
    """Those on one line, for a size of grid."""
    lengths: tuple[int, ...]
    """In cells, on a 9x9 grid."""
    slants: bool = True


class ReadOff(NamedTuple):
    """Clues whose places are fixed. The grid comes first, and they are read off it."""

    clues: Callable[[Digits, int], tuple[Digits, list[Rule]]] = lambda solution, _: (solution, [])
    """It may relabel the grid."""
    everywhere: tuple[Rule, ...] = ()


def _dots(line: Cells, size: int, chance: Chance) -> list[Rule]:
    black = chance.choice(line[1:])
    return [(BlackDot if pair[1] == black else WhiteDot)(pair) for pair in pairwise(line)]


def _sandwiches(solution: Digits, size: int) -> tuple[Digits, list[Rule]]:
    """The crusts are the two digits that most often lie far apart or touch, since such clues tell most."""
    lines = [range(row * size, (row + 1) * size) for row in range(size)]
    lines += [range(column, size * size, size) for column in range(size)]

    def fillings(grid: Digits, crusts: tuple[int, int]) -> list[Digits]:
        held = [grid[line.start : line.stop : line.step] for line in lines]
        ends = (sorted(map(digits.index, crusts)) for digits in held)
        return [digits[start + 1 : end] for digits, (start, end) in zip(held, ends, strict=True)]

    def worth(crusts: tuple[int, int]) -> int:
        return sum(len(each) ** 2 if each else size for each in fillings(solution, crusts))

    low, high = max(combinations(range(1, size + 1), 2), key=worth)
    order = [0, low, *(digit for digit in range(1, size + 1) if digit not in (low, high)), high]
    grid = tuple(map(order.index, solution))
    sums = map(sum, fillings(grid, (1, size)))
    return grid, [Sandwich(tuple(line), total) for line, total in zip(lines, sums, strict=True)]


DESIGNS: dict[str, Drawn | ReadOff] = {
    "thermo": Drawn(lambda line, *_: [Thermometer(line)], (4, 5, 5, 6, 6, 7)),
    "arrow": Drawn(lambda line, *_: [Arrow(line[:1], line[1:])], (3, 4, 4)),
    "kropki": Drawn(_dots, (3, 4, 4, 5), slants=False),
    "whispers": Drawn(lambda line, size, _: [Whisper(line, (size + 1) // 2)], (4, 5, 6, 7, 8, 9)),
    "anti-knight": ReadOff(everywhere=(AntiKnight(),)),
    "sandwich": ReadOff(_sandwiches),
}
