"""The one-line Killer strings of JSudoku and SumoCue, and the arrow form."""

import re
from contextlib import suppress

from ninefold.basics.inputs import InputError, quoted
from ninefold.basics.words import cell_name, counted
from ninefold.model.puzzle import Position, Puzzle, check_size
from ninefold.rules import Cage

from .outcome import Assumed, Question
from .shapes import groups_of

JSUDOKU = re.compile(r"([2-4])x([2-4]):(d?):k:")
SUMOCUE = re.compile(r"SumoCueV1(D?)")

_SUMS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij"
_ARROWS = {
    "<": (0, -1),
    ">": (0, 1),
    "^": (-1, 0),
    "v": (1, 0),
    "`": (-1, -1),
    "'": (-1, 1),
    ",": (1, -1),
    ".": (1, 1),
}
_SUMOCUE_ENTRY = re.compile(r"([=+])([0-9]{1,2})(?:J([0-8]))?")
_NO_GIVENS = (0,) * 81


def read_jsudoku(text: str) -> Position:
    """Each cell's number is its cage's sum times 256, plus the cage's id."""
    head = JSUDOKU.match(text)
    assert head
    size = int(head[1]) * int(head[2])
    check_size(size)
    if head[1] != head[2]:
        raise InputError("JSudoku strings are read only with square boxes.")
    fields = text[head.end() :].removesuffix(":").split(":")
    if len(fields) != size**2:
        raise InputError(f"This Killer string has {counted(len(fields), 'cell')}, but needs {size**2}.")
    for cell, field in enumerate(fields):
        if not re.fullmatch(r"[0-9]{1,5}", field):
            raise InputError(
                f"This Killer string has {quoted(field)} for {cell_name(size, cell)}, not a number."
            )
    numbers = [int(field) for field in fields]
    cages = tuple(
        Cage(numbers[cells[0]] >> 8, cells) for cells in groups_of(numbers) if numbers[cells[0]] >> 8
    )
    return Position(Puzzle(size, (0,) * size**2, diagonals=bool(head[3]), cages=cages))


def is_arrow_form(word: str) -> bool:
    return (
        bool(re.fullmatch(r"[0-9A-Za-j][0-9A-Za-j<>^v`',.]{40,120}", word))
        and len(re.findall("[<>^]", word)) > 8
    )


def read_arrows(text: str) -> Position:
    """One cell of a cage holds its sum, and the others point the way there."""
    if len(text) != 81:
        raise InputError(f"This Killer string has {counted(len(text), 'cell')}, but needs 81.")
    heads = [_head_of(text, cell) for cell in range(81)]
    cages = (Cage(_SUMS.index(text[heads[cells[0]]]) or None, cells) for cells in groups_of(heads))
    return Position(
        Puzzle(9, _NO_GIVENS, cages=tuple(cage for cage in cages if cage.sum or len(cage.cells) > 1))
    )


def _head_of(text: str, start: int) -> int:
    row, column = divmod(start, 9)
    for _ in range(81):
        if text[row * 9 + column] not in _ARROWS:
            return row * 9 + column
        down, right = _ARROWS[text[row * 9 + column]]
        row, column = row + down, column + right
        if not (0 <= row < 9 and 0 <= column < 9):
            break
    raise InputError(f"The arrows from {cell_name(9, start)} lead to no sum.")


def read_sumocue(text: str, assumed: Assumed) -> Position:
    """`=n` starts a cage with sum n, `+n` joins one, and `Jn` names a jigsaw region."""
    head = SUMOCUE.match(text)
    assert head
    entries = _SUMOCUE_ENTRY.findall(text)
    if stray := _SUMOCUE_ENTRY.sub("", text[head.end() :]):
        raise InputError(f"This SumoCue string has {quoted(stray)}, which is not part of a cell.")
    if len(entries) != 81:
        raise InputError(f"This SumoCue string has {counted(len(entries), 'cell')}, but needs 81.")
    regions = tuple(int(region) for _, _, region in entries if region) or None
    numbers = tuple(int(number) for _, number, _ in entries)
    heads = [cell for cell, entry in enumerate(entries) if entry[0] == "="]
    if len(heads) == 81:
        return Position(Puzzle(9, numbers, None, regions, bool(head[1])))

    # No description says whether an id counts cages or cells, so both are tried.
    puzzles = {}
    for answer, head_of in (
        ("ids-count-cages", dict(enumerate(heads))),
        ("ids-count-cells", {h: h for h in heads}),
    ):
        with suppress(KeyError, InputError):
            groups = groups_of([cell if cell in heads else head_of[numbers[cell]] for cell in range(81)])
            sums = [next(numbers[cell] for cell in cells if cell in heads) for cells in groups]
            cages = tuple(Cage(total, cells) for total, cells in zip(sums, groups, strict=True) if total)
            puzzles[answer] = Puzzle(9, _NO_GIVENS, None, regions, bool(head[1]), cages)
    chosen = [puzzles[answer] for answer in puzzles if answer in assumed] or list(puzzles.values())
    if not chosen:
        raise InputError("The cells of this SumoCue string do not join into cages that can make their sums.")
    if chosen[0] != chosen[-1]:
        raise Question("The cages of this SumoCue string can be read in two ways.", *puzzles)
    return Position(chosen[0])
