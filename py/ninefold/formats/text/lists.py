"""Grids as nested lists, in JSON or a programming language."""

import re

from ninefold.formats.outcome import Line

_NAME = r"[\w.<>\[\] ]{1,60}[=:] ?[\w.\[\] ]{0,30}?\(?|[\w.]{1,30}\(|\s*"
"""What code puts before a list: `int[][] grid =`, `np.array(`, or nothing."""
_OPENING = r"""[\[{(]\s*(?:$|[\[{(]\s*(?:$|[-0-9"'.\[{(Nn])|["'].*,)"""
"""A bracket, then the end of the line, a second bracket and a cell, or a string and a comma."""

START = re.compile(f"(?:{_NAME})(?={_OPENING})")
"""Matches up to the first bracket of a list."""

_ITEM = re.compile(r"""[\[\]{}()]|"[^"\n]*"|'[^'\n]*'|(?://|#)[^\n]*|[^\s,\[\]{}()]+|\n""")
_NOTHING = ("none", "null", "nil", "nan", "", " ")


def rows_of(lists: Line) -> list[Line]:
    """The same cells as lines of text: a line for each innermost list, or for each longer string."""
    number = lists.number
    lines: list[Line] = []
    cells: list[str] = []
    for item in _ITEM.findall(lists.text):
        if item == "\n":
            number += 1
        elif item in "[]{}()":
            # A bracket that closes no row ends a grid, as a blank line would.
            if cells or item in "]})":
                lines.append(Line(number, " ".join(cells)))
            cells = []
        elif item[0] in "\"'" and len(item) > 5:
            lines.append(Line(number, item[1:-1]))
        elif not item.startswith(("#", "//", "dtype=")):
            cell = re.sub(r"(?<=[0-9])\.0*$", "", item.strip("\"'"))
            cells.append("." if cell.lower() in _NOTHING else cell)
    return [*lines, Line(number, " ".join(cells))]
