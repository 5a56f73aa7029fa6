"""Puzzles drawn in text, for a person at a terminal."""

from collections.abc import Mapping, Sequence

from ninefold.basics.digits import SYMBOLS, write_digits
from ninefold.formats.writers import draw_grid, left_out, write
from ninefold.model.puzzle import Position, Puzzle
from ninefold.rules import Rule


def show(position: Position) -> str:
    """A picture that also reads back as input.

    Where a plain grid cannot hold it all, the picture is a comment, and a link follows it.
    """
    puzzle = position.puzzle
    if puzzle.box and not (puzzle.all_rules or left_out(position, "grid")):
        return write(position, "grid")
    heading = " by ".join(filter(None, [puzzle.title, puzzle.author])) if puzzle.title else puzzle.author
    parts = [" ".join(heading.split()), "Each long diagonal also holds every digit once." * puzzle.diagonals]
    # The setter's words may hold anything, and must neither leave the comment nor steer the terminal.
    parts += ("".join(filter(str.isprintable, line)) for line in puzzle.rules_text.expandtabs().splitlines())
    parts += dict.fromkeys(text for rule in puzzle.rules for text in rule.statements(puzzle.grid))
    parts += (_listed(puzzle, rule) for rule in puzzle.rules if rule.own_cells)
    if puzzle.regions or not puzzle.cages:
        parts.append(draw_digits(puzzle, position.digits))
    if puzzle.cages:
        owners = {cell: index for index, cage in enumerate(puzzle.cages) for cell in cage.cells}
        sums = {min(cage.cells): str(cage.sum or "?") for cage in puzzle.cages}
        areas = [owners.get(cell, -1) for cell in range(puzzle.size**2)]
        parts.append(_walled(puzzle.size, areas, position.digits, sums))
    picture = "\n".join(filter(None, parts))
    return "\n".join([*(f"# {line}" for line in picture.split("\n")), write(position, "link")])


def _listed(puzzle: Puzzle, rule: Rule) -> str:
    """A clue in full, such as "arrow: circle r1c1; cells r1c2, r1c3"."""
    fields = []
    for name, value in list(rule.to_json().items())[1:]:
        words = map(
            puzzle.grid.name if name in rule.cell_fields else str,
            value if isinstance(value, list) else [value],
        )
        fields.append(f"{name} {', '.join(words)}")
    return f"{rule.kind}: {'; '.join(fields)}"


def draw_digits(puzzle: Puzzle, digits: Sequence[int]) -> str:
    if puzzle.regions:
        return _walled(puzzle.size, puzzle.regions, digits, {})
    return draw_grid(puzzle, list(write_digits(digits)))


def _walled(size: int, areas: Sequence[int], digits: Sequence[int], sums: Mapping[int, str]) -> str:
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
