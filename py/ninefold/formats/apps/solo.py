"""Game ids of Solo, from Simon Tatham's puzzle collection."""

import re

from ninefold.basics.inputs import InputError, quoted
from ninefold.basics.words import counted
from ninefold.model.puzzle import Position, Puzzle, check_size

from .shapes import cages_with_sums, connected, neighbours

GAME_ID = re.compile(r"(?:([1-5])x([2-8])|([0-9]{1,2})(?=[xk]*j))([a-z0-9]{0,12})([:#])(?=[0-9a-z_])")
"""A box's height and width, or a jigsaw's size; options; then `:` before a grid or `#` before a seed."""

_GENERATOR_OPTIONS = re.compile(r"d[a-z]|[rm]d?[0-9]|a")


def read_game_id(head: re.Match[str]) -> Position:
    if head[5] == "#":
        raise InputError("This is a random seed, which only Solo itself can use. Copy the game id instead.")
    options = _GENERATOR_OPTIONS.sub("", head[4])
    if unknown := re.sub("[xkj]", "", options):
        raise InputError(f"This Solo id has the option {quoted(unknown)}, which Ninefold does not know.")
    size = int(head[3]) if head[3] else int(head[1]) * int(head[2])
    check_size(size)
    parts = head.string[head.end() :].split(",")
    needed = 1 + ("j" in options) + 2 * ("k" in options)
    if len(parts) != needed:
        raise InputError(f"This Solo id has {counted(len(parts), 'part')}, but its kind needs {needed}.")
    regions = tuple(_areas(parts[1], size)) if "j" in options else None
    box = None if regions else (int(head[1]), int(head[2]))
    cages = (
        cages_with_sums(size, _areas(parts[-2], size), _numbers(parts[-1], size)) if "k" in options else ()
    )
    return Position(Puzzle(size, tuple(_numbers(parts[0], size)), box, regions, "x" in options, cages))


def _numbers(text: str, size: int) -> list[int]:
    """A letter is a run of blanks, and `_` parts two numbers."""
    _check(text, r"[^0-9a-z_]|[0-9]{4}", size)
    numbers = []
    for item in re.findall(r"[0-9]+|[a-z]", text):
        numbers += [int(item)] if item.isdigit() else [0] * (ord(item) - ord("a") + 1)
    if len(numbers) != size**2:
        raise InputError(f"This Solo id covers {counted(len(numbers), 'cell')}, but needs {size**2}.")
    return numbers


def _areas(text: str, size: int) -> list[int]:
    """A letter is a run of open edges and then a wall. One more wall ends the list."""
    _check(text, r"[^a-z_]", size)
    edges = neighbours(size)
    # Solo writes z for 25 open edges but reads it as 26; the count of edges shows which was meant.
    for run in (25, 26):
        walls = "".join(
            "." * run if item == "z" else "." * "_abcdefghijklmnopqrstuvwxy".index(item) + "|"
            for item in text
        )
        if len(walls) == len(edges) + 1 and walls.endswith("|"):
            return connected(size, (edge for edge, wall in zip(edges, walls, strict=False) if wall == "."))
    raise InputError(
        f"The walls in this Solo id do not fit a {size}x{size} grid. It may have been cut short."
    )


def _check(text: str, fault: str, size: int) -> None:
    if len(text) > 4 * size**2:
        raise InputError(f"This Solo id is too long for a {size}x{size} grid.")
    if stray := re.search(fault, text):
        raise InputError(f"This Solo id has {quoted(stray[0])} where that means nothing.")
