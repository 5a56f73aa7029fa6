"""Puzzles drawn as rows of text: forum grids, pencil-mark grids, spreadsheets and small puzzle files."""

import re
from collections import Counter
from itertools import accumulate, groupby

from ninefold.basics.inputs import InputError
from ninefold.basics.words import counted, listing
from ninefold.formats.outcome import Assumed, Fault, Found, Line, Outcome, any_found, attempt, refusal
from ninefold.model.puzzle import BOXES, Position

from .cells import position_of
from .lines import CELL_COUNTS, read_cells, wrong_length
from .rows import Row, commonest_width, has_content, is_header, readings, words_of

DATE = re.compile(
    r"\W*(?:(?:19|20)[0-9]{2}[-./ ]?[01]?[0-9][-./ ]?[0-3]?[0-9]"
    r"|[0-3]?[0-9][-./ ][0-3]?[0-9][-./ ](?:19|20)?[0-9]{2})"
    r"(?:[ T]+[0-9]{1,2}:[0-9:]+)?\W*"
)

_LONGEST_ROW = 1000
_SMALL_LINE = re.compile(r"[0-4.*_xX-]{16}")
_SPACED_LINE = re.compile(r"[1-9 ]{81}")
_PROSE = re.compile(r"[^\W\d_]{3}|[^\x00-\x7f]{2}")
_ROW_WORD = re.compile(
    r"[0-9A-PXx.*_+{}#?-]+"  # Cells or candidates, with a forum post's markers.
    r"|[o1-9]+"  # The letter o for blanks.
    r"|(?=.*[0-9.])[0-9a-px.]{12,16}"  # A row of a large grid, in lower case,
    r"|[a-p0-9.]{1,4}\b(?<=[0-9.])"  # or one box's part of it.
)


def as_row(text: str) -> str | None:
    """The line without any remark after it, or None when it is prose and no part of a grid."""
    if len(text) > _LONGEST_ROW:
        return None
    text = re.sub(r"^(\s*)(?:row|line) ?(?=[0-9])", r"\1r", text, flags=re.IGNORECASE)
    text = re.sub(r"(?<=\S)\s+(?:# |//|<-).*", "", text)
    if text.lstrip().startswith("|") and text.count("|") > 2:
        text = re.sub(r"(?<=\|)[^|]*[a-z]{3}[^|]*$", "", text)
    words = words_of(text)
    prose = sum(bool(_PROSE.search(word)) and not _ROW_WORD.fullmatch(word) for word in words)
    # One spoiled cell leaves a row a row, so that the message can name the cell.
    cells = max(len(words), *(text.count(separator) + 1 for separator in ",;\t"))
    is_spoiled = prose == 1 and cells >= 9 and sum(len(word) == 1 for word in words) >= max(2, len(words) - 2)
    return text if is_spoiled or not prose else None


def read_block(block: list[Line], assumed: Assumed) -> list[Outcome]:
    """The grids in a block of rows and borders; none if it does not divide into squares."""
    if short := _one_line_puzzles(block):
        return [attempt(number, read_cells, text) for number, text in short]
    lines = _by_index(block)
    spoiled: list[Outcome] = []
    for rows in readings(lines):
        squares = _squares(rows, lines)
        outcomes = [
            attempt(block[square[0].number].number, _position, square, lines, assumed) for square in squares
        ]
        if any_found(outcomes):
            outcomes = [each._replace(form="grid") if isinstance(each, Found) else each for each in outcomes]
            top = squares[0][0].number
            return (
                _or_as_heading(outcomes, block[top + 1 :], assumed)
                if is_header(block[top].text)
                else outcomes
            )
        spoiled = spoiled or outcomes
    return spoiled


def _or_as_heading(outcomes: list[Outcome], below: list[Line], assumed: Assumed) -> list[Outcome]:
    """A first row that counts up may be the columns' headings, if an empty row completes the grid below."""
    first = outcomes[0]
    headed = read_block(below, assumed) if len(below) > 1 else []
    if not (isinstance(first, Found) and headed and isinstance(headed[0], Found)):
        return outcomes
    size, givens = first.position.puzzle.size, first.position.puzzle.givens
    if len(headed) != len(outcomes) or headed[0].position.puzzle.size != size:
        return outcomes
    if any(digit and digit in givens[size + column :: size] for column, digit in enumerate(givens[:size])):
        return headed
    note = "The first line was read as row 1. If it only numbers the columns, remove it."
    return [first._replace(note=note), *outcomes[1:]]


def _by_index(block: list[Line]) -> list[Line]:
    """Numbered from 0, since the rows of a nested list may all come from one line."""
    return [Line(index, text) for index, (_, text) in enumerate(block)]


def _one_line_puzzles(block: list[Line]) -> list[Line]:
    """Lines that only look like rows: 4x4 puzzles, and 9x9 ones whose blank is a space."""
    filled = [line for line in block if has_content(line.text) or "." in line.text]
    bare = [Line(number, text.strip(' ",')) for number, text in filled]
    small = sum(bool(_SMALL_LINE.fullmatch(text)) for _, text in bare)
    if small == 16 if len(filled) == 16 else small * 2 > len(filled):
        return bare
    spaced = [text for _, text in filled if _SPACED_LINE.fullmatch(text)]
    are_candidates = len(filled) >= 9 and all(len(text.split()) == 9 for text in spaced)
    return filled if len(spaced) * 2 > len(filled) and not are_candidates else []


def explain_block(block: list[Line]) -> tuple[Fault, bool]:
    """Why a block is no grid, and whether it was plainly meant as one."""
    rows = max(readings(_by_index(block)), key=_likeness)
    width = commonest_width(rows)
    odd = next((index for index, row in enumerate(rows) if len(row.cells) != width), None)
    line = rows[0].number if rows else 0
    if len(rows) < 2:
        message = wrong_length(len("".join(words_of(block[line].text))))
    elif crooked := _out_of_line(block):
        return crooked, True
    elif odd is not None:
        line, cells = rows[odd].number, counted(len(rows[odd].cells), "cell")
        message = f"The grid is uneven: row {odd + 1} has {cells}, but other rows have {width}."
    elif len(rows) == width:
        message = f"A {width}x{width} grid is not supported as plain text: sizes are {listing(BOXES)}."
    else:
        message = f"The grid is not square: it has {len(rows)} rows of {counted(width, 'cell')}."
        if any(not any(row.cells) for row in rows):
            message += " Remove any empty rows or columns that are not part of it."
    meant = sum(len(row.cells) >= 4 and any(row.cells) for row in rows) >= 4
    return refusal(block[line].number, message), meant


def _out_of_line(block: list[Line]) -> Fault | None:
    """What is wrong with a grid whose blanks are spaces, where counting the digits of a row says nothing."""
    rows = [line for line in block if "|" in line.text and not re.search("[-=+]", line.text)]
    if len(rows) < 4 or not all(re.fullmatch(r"(?:[\s|]|[1-9](?![0-9]))*", text) for _, text in rows):
        return None
    if len({len(words_of(text)) for _, text in rows}) < 3:
        return None
    usual = Counter(len(text.rstrip()) for _, text in rows).most_common(1)[0][0]
    odd = next((index for index, row in enumerate(rows) if len(row.text.rstrip()) != usual), None)
    cause = (
        f"its {len(rows)} rows do not line up as a square" if odd is None else f"row {odd + 1} is out of line"
    )
    return refusal(rows[odd or 0].number, f"The blanks of this grid are spaces, but {cause}.")


def _likeness(rows: list[Row]) -> tuple[float, bool, int]:
    """How near the rows come to a square, to choose the reading that a message speaks of."""
    width = commonest_width(rows)
    even = sum(len(row.cells) == width for row in rows)
    return min(even, width) ** 2 / max(len(rows), width, 1), width in BOXES, width


def _squares(rows: list[Row], lines: list[Line]) -> list[list[Row]]:
    """The rows in whole grids. A number or a date may stand before or after each grid, but not inside it."""
    size = commonest_width(rows)
    if size not in BOXES:
        return _wrapped(rows, size)
    texts = dict(lines)
    squares = []
    for fits, group in groupby(rows, key=lambda row: len(row.cells) == size):
        run = list(group)
        if len(run) % size or not fits:
            run = [row for row in run if not _is_caption(texts[row.number], size)]
        if not fits:
            if any(abs(len(row.cells) - size) < 2 < len(row.cells) - 2 and "." in row.cells for row in run):
                return []
        elif len(run) % size:
            return []
        else:
            squares += [run[start : start + size] for start in range(0, len(run), size)]
    return squares


def _is_caption(text: str, size: int) -> bool:
    return bool(DATE.fullmatch(text) or (size <= 9 and re.search(r"[A-Za-z][a-np-w]|No", text)))


def _wrapped(rows: list[Row], width: int) -> list[list[Row]]:
    """One puzzle's cells as a flat list, on lines of any one length."""
    cells = [cell for row in rows for cell in row.cells]
    is_even = all(len(row.cells) == width for row in rows[:-1]) and all(len(cell) <= 2 for cell in cells)
    if len(cells) not in CELL_COUNTS or not is_even or (len(cells) != 81 and len(rows) > 1):
        return []
    size = round(len(cells) ** 0.5)
    return [[Row(rows[0].number, cells[start : start + size]) for start in range(0, len(cells), size)]]


def _position(rows: list[Row], lines: list[Line], assumed: Assumed) -> Position:
    drawn = [line for line in lines if rows[0].number <= line.number <= rows[-1].number]
    return position_of([cell for row in rows for cell in row.cells], assumed, _box(rows, drawn))


def _box(rows: list[Row], lines: list[Line]) -> tuple[int, int] | None:
    """The box that the borders show. A 6x6 may have boxes two high or three high."""
    size, texts = len(rows), dict(lines)
    walls = Counter(_walls(texts[row.number], size) for row in rows)
    if len(walls) > size // 2 and all(walls):
        raise InputError(
            "The borders of this grid do not make boxes. Draw a jigsaw in the editor, or use JSON."
        )
    numbers = [row.number for row in rows]
    floors = {sum(number < line.number for number in numbers) for line in lines if line.number not in numbers}
    [(usual_walls, _)] = walls.most_common(1)
    heights = [height for height in range(2, size // 2 + 1) if size % height == 0]
    shown = [height for height in heights if usual_walls == tuple(range(0, size, size // height))[1:]]
    shown += [height for height in heights if height <= 4 and floors == set(range(height, size, height))]
    return (shown[0], size // shown[0]) if shown else None


def _walls(text: str, size: int) -> tuple[int, ...]:
    """How many cells come before each inner bar or gap of a row; none where that cannot be told."""
    parts = [words_of(part) for part in (text.split("|") if "|" in text else text.split())]
    for counts in ([len(words) for words in parts], [len("".join(words)) for words in parts]):
        if sum(counts) == size:
            return tuple(sorted(set(accumulate(counts)) - {0, size}))
    return ()
