"""Grids drawn in text, for a terminal."""

from collections.abc import Iterable, Mapping, Sequence

from ninefold.basics.digits import SYMBOLS, write_digits
from ninefold.basics.words import listing
from ninefold.formats.writers import draw_grid
from ninefold.model.puzzle import Position, Puzzle
from ninefold.rules import Rule


def draw_position(position: Position) -> str:
    puzzle = position.puzzle
    others = [rule for rule in puzzle.all_rules if rule not in puzzle.cages]
    key = "The walls are cages, and each sum is above its first cell." if puzzle.cages else ""
    return "\n".join(filter(None, [draw_with_cages(position), key, not_shown(others)]))


def draw_with_cages(position: Position) -> str:
    """Walls can show regions or cages, so a puzzle with both gets a grid for each."""
    puzzle, grids = position.puzzle, []
    if puzzle.regions or not puzzle.cages:
        grids.append(draw_digits(puzzle, position.digits))
    if puzzle.cages:
        owners = {cell: index for index, cage in enumerate(puzzle.cages) for cell in cage.cells}
        sums = {min(cage.cells): str(cage.sum or "?") for cage in puzzle.cages}
        areas = [owners.get(cell, -1) for cell in range(puzzle.size**2)]
        grids.append(_draw_walled(puzzle.size, areas, position.digits, sums))
    return "\n".join(grids)


def not_shown(rules: Iterable[Rule]) -> str:
    titles = dict.fromkeys(rule.title for rule in rules)
    return f"Not shown: {listing(titles)}." if titles else ""


def draw_digits(puzzle: Puzzle, digits: Sequence[int]) -> str:
    if puzzle.regions:
        return _draw_walled(puzzle.size, puzzle.regions, digits, {})
    return draw_grid(puzzle, list(write_digits(digits)))


def _draw_walled(size: int, areas: Sequence[int], digits: Sequence[int], sums: Mapping[int, str]) -> str:
    """The grid with a wall between cells of different areas, and any sums above the digits."""
    width = 5 if sums else 3
    lines = []
    for start in range(0, size**2, size):
        row = range(start, start + size)
        roofs = ["-" if cell < size or areas[cell] != areas[cell - size] else " " for cell in row]
        walls = ["|" if cell == start or areas[cell] != areas[cell - 1] else " " for cell in row]
        lines.append("".join("+" + roof * width for roof in roofs) + "+")
        layers = [[sums.get(cell, "").ljust(width) for cell in row]] if sums else []
        for layer in [*layers, [SYMBOLS[digits[cell]].center(width) for cell in row]]:
            lines.append("".join(wall + text for wall, text in zip(walls, layer, strict=True)) + "|")
    return "\n".join([*lines, ("+" + "-" * width) * size + "+"])
