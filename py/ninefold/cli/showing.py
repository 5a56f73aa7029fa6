"""A whole position in text: its grid, its cages and every clue."""

from ninefold.display.grids import draw_with_cages
from ninefold.formats.writers import left_out, write
from ninefold.model.puzzle import Position, Puzzle
from ninefold.rules import Rule


def show(position: Position) -> str:
    """A picture that also reads back as input.

    Where a plain grid cannot hold it all, the picture is a comment, and a link follows it.
    """
    puzzle = position.puzzle
    if puzzle.box and not (puzzle.all_rules or left_out(position, "grid")):
        return write(position, "grid")
    heading = " by ".join(filter(None, [puzzle.title, puzzle.author]))
    parts = [" ".join(heading.split()), "Each long diagonal also holds every digit once." * puzzle.diagonals]
    # The setter's words may hold anything, and must neither leave the comment nor steer the terminal.
    parts += ("".join(filter(str.isprintable, line)) for line in puzzle.rules_text.expandtabs().splitlines())
    parts += dict.fromkeys(text for rule in puzzle.rules for text in rule.statements(puzzle.grid))
    parts += (_listed(puzzle, rule) for rule in puzzle.rules if rule.own_cells)
    parts.append(draw_with_cages(position))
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
