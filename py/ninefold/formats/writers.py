"""Every way out. A form that cannot hold a puzzle's rules is refused, and one that drops less says so."""

import json

from ninefold.basics.digits import SYMBOLS, digits_of, write_digits
from ninefold.basics.inputs import InputError
from ninefold.basics.words import listing
from ninefold.model.layout import Layout
from ninefold.model.puzzle import BOXES, Position, Puzzle

from .link import write_link

FORMS = {
    "json": "JSON",
    "line": "One line",
    "grid": "A grid",
    "candidates": "A grid of candidates",
    "link": "A link",
    "sudokupad": "A SudokuPad link",
    "sudokuwiki": "A SudokuWiki link",
}


def write(position: Position, form: str) -> str:
    puzzle = position.puzzle
    if form == "json":
        return json.dumps(position.to_json(), separators=(",", ":"))
    if form == "link":
        return write_link(position)
    if form == "sudokupad":
        from ninefold.formats.apps.sudokupad import write_sudokupad

        return write_sudokupad(puzzle)
    if form == "sudokuwiki":
        from ninefold.formats.apps.sudokuwiki import write_sudokuwiki

        return write_sudokuwiki(position, _candidates(position))
    if rules := _unwritten_rules(puzzle, form):
        raise InputError(f"{FORMS[form]} cannot hold {listing(rules, 'or')}. Use a link or JSON.")
    if form == "line":
        return write_digits(puzzle.givens)
    return draw_grid(puzzle, _runs(position) if form == "candidates" else list(write_digits(puzzle.givens)))


def left_out(position: Position, form: str) -> str:
    """A sentence on what `write` drops in this form; empty when it drops nothing."""
    puzzle = position.puzzle
    has_progress = form == "candidates" or (form == "sudokuwiki" and not puzzle.cages)
    cells = list(zip(puzzle.givens, position.entries, position.centre_marks, strict=True))
    # A cell shows one thing, so marks under a digit, and an entry over a given, have nowhere to go.
    dropped = {
        "entries": any(entry and (given or not has_progress) for given, entry, _ in cells),
        "centre marks": any(marks and (given or entry or not has_progress) for given, entry, marks in cells),
        "corner marks": any(position.corner_marks),
        "colours": any(position.colours),
        "removed candidates": bool(position.removed),
        "the title": puzzle.title and form != "sudokupad",
        "the author": puzzle.author and form != "sudokupad",
        "the rules text": puzzle.rules_text and form != "sudokupad",
    }
    names = [name for name, applies in dropped.items() if applies and form not in ("json", "link")]
    return f"{FORMS[form]} cannot hold {listing(names, 'or')}." if names else ""


def draw_grid(puzzle: Puzzle, cells: list[str]) -> str:
    """Cells in rows, with borders round the boxes, as forums like them."""
    size = puzzle.size
    height, width = puzzle.box or (size, size)
    widths = [max(map(len, cells[column::size])) for column in range(size)]
    stacks = [range(start, start + width) for start in range(0, size, width)]
    border = "+" + "+".join("-" * (sum(widths[column] + 1 for column in stack) + 1) for stack in stacks) + "+"
    lines = [border]
    for row in range(size):
        parts = (
            " ".join(cells[row * size + column].ljust(widths[column]) for column in stack) for stack in stacks
        )
        lines.append(f"| {' | '.join(parts)} |")
        if (row + 1) % height == 0:
            lines.append(border)
    return "\n".join(lines)


def _unwritten_rules(puzzle: Puzzle, form: str) -> list[str]:
    rules: dict[str, object] = {
        **dict.fromkeys(sorted(rule.title for rule in puzzle.all_rules), True),
        "jigsaw regions": puzzle.regions,
        "boxes of this shape": form == "line" and puzzle.box and puzzle.box != BOXES[puzzle.size],
    }
    return [name for name, applies in rules.items() if applies]


def _candidates(position: Position) -> list[int]:
    """Each empty cell's centre marks, or else what its peers and the removed candidates leave."""
    digits = position.digits
    masks = Layout(position.puzzle).candidates(position)
    return [
        0 if digit else marks or mask
        for digit, marks, mask in zip(digits, position.centre_marks, masks, strict=True)
    ]


def _runs(position: Position) -> list[str]:
    runs = []
    for given, entry, mask in zip(
        position.puzzle.givens, position.entries, _candidates(position), strict=True
    ):
        run = write_digits(digits_of(mask))
        # Alone, it would read as a given; and on a large grid, 12 could be twelve.
        is_unclear = len(run) < 2 or (position.puzzle.size > 9 and run in ("12", "13", "14", "15", "16"))
        runs.append(
            SYMBOLS[given]
            if given
            else f"+{SYMBOLS[entry]}"
            if entry
            else f"{{{run}}}"
            if is_unclear
            else run
        )
    return runs
