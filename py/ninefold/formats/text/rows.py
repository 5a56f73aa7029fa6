"""The ways in which a block of text can be cut into rows of cells.

No one way is right for all: a space, a dash or a comma is a blank in one grid and a separator in the next.
So each is tried, and grids.py keeps the first that gives a square.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from ninefold.formats.outcome import Line
from ninefold.model.puzzle import BOXES

from .cells import BLANKS, CELL, fields_of


class Row(NamedTuple):
    number: int
    """Of its line in the block."""
    cells: list[str]


_WORD = re.compile(r"""[^\s|!:,;"'\[\]()/\\]+""")
_CONTENT = re.compile(r"[0-9A-Za-z]")
_SERIES = (
    "0123456789101112131415",
    "12345678910111213141516",
    "123456789ABCDEFG",
    "ABCDEFGHIJKLMNOP",
    "ABCDEFGHJ",
)
_LABEL = re.compile(r"""[\s|"]*(?:row ?|r)?([0-9]{1,2}|[a-p])(?:"? ?[,;\t]|[:.)]|(?=[ |]))""", re.IGNORECASE)
_BOX_WIDTHS = {4: (2,), 6: (3, 2), 8: (4, 2), 9: (3,), 12: (4, 3), 16: (4,)}


def readings(lines: list[Line]) -> Iterator[list[Row]]:
    """Each way to read the lines, the likeliest first."""
    for version in _versions(lines):
        yield from _by_separator(version)
        words = [Row(number, words_of(text)) for number, text in version]
        characters = [Row(number, CELL.findall("".join(cells))) for number, cells in words]
        for rows in (words, characters, *_by_bar(version)):
            yield from _without_borders(rows)
        yield from _by_column([line for line in version if line.text.strip()])
        if any(not line.text.strip() for line in version):
            yield from _by_column(version if version[-1].text.strip() else version[:-1])


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.replace("[ ]", " . ").replace("( )", " . "))


def has_content(text: str) -> bool:
    return bool(_CONTENT.search(text))


def commonest_width(rows: list[Row]) -> int:
    return Counter(len(row.cells) for row in rows).most_common(1)[0][0] if rows else 0


def _versions(lines: list[Line]) -> list[list[Line]]:
    """The lines as they are, and without any labels of columns and rows."""
    filled = [line for line in lines if has_content(line.text)]
    header = [line for line in filled[:1] if is_header(line.text)]
    footer = [line for line in filled[-1:] if header and words_of(line.text) == words_of(header[0].text)]
    # A Markdown table must have a heading, so a grid may be given an empty one.
    if len(lines) > 1 and not has_content(lines[0].text) and re.fullmatch(r"[ |:-]*-[ |:-]*", lines[1].text):
        header = header or lines[:1]
    headless = [line for line in lines if line not in header + footer]
    unlabelled = _without_labels(headless) or _without_labels(lines)
    if header and unlabelled:
        return [unlabelled, lines, headless]
    return [lines, *([headless] if header else []), *([unlabelled] if unlabelled else [])]


def is_header(text: str) -> bool:
    return _counts_up(re.sub(r"[cC](?=[0-9])", "", "".join(words_of(text))).upper())


def _counts_up(names: str) -> bool:
    return len(names) >= 4 and any(series.startswith(names) for series in _SERIES)


def _without_labels(lines: list[Line]) -> list[Line]:
    names, bare = "", []
    for number, text in lines:
        if has_content(text):
            label = _LABEL.match(text)
            if label is None:
                return []
            names += label[1].upper()
            text = re.sub(rf"(?<=\|) *{label[1]} *$", "", " " * label.end() + text[label.end() :])
        bare.append(Line(number, text))
    return bare if _counts_up(names) else []


def _by_bar(lines: list[Line]) -> list[list[Row]]:
    """A bar after every cell. Two bars together are a blank in one table, and a thick line in another."""
    if sum(text.count("|") >= 3 for _, text in lines) < 4:
        return []
    rows = [
        Row(number, text.strip().removeprefix("|").removesuffix("|").split("|")) for number, text in lines
    ]
    if any(len(cell.split()) > 1 for row in rows if has_content("".join(row.cells)) for cell in row.cells):
        return []
    return [
        [Row(number, [cell.strip() for cell in cells if cell or keeps_empty]) for number, cells in rows]
        for keeps_empty in (True, False)
    ]


def _without_borders(rows: list[Row]) -> Iterator[list[Row]]:
    """A line of the grid's own blank is an empty row; but where the blank is a dash, it may be a border."""
    filled = [row for row in rows if has_content("".join(row.cells))]
    blanks = {cell for row in filled for cell in row.cells if not has_content(cell)} | {"."}
    width = commonest_width(filled)
    uniform = [row for row in rows if len(set(row.cells)) == 1 and row.cells[0] in blanks]
    empty = [row for row in uniform if row.cells[0] == "." or len(row.cells) == width]
    yield sorted(filled + empty)
    if empty:
        yield sorted(filled + [row for row in empty if row.cells[0] == "." and len(row.cells) == width])


def _by_separator(lines: list[Line]) -> Iterator[list[Row]]:
    """Fields between tabs, semicolons or commas, where an empty field is a blank."""
    for separator in "\t;,":
        if sum(text.count(separator) >= 3 for _, text in lines) < 3:
            continue
        rows = [
            Row(number, [_field(field) for field in fields_of(text, separator)])
            for number, text in lines
            if separator in text or has_content(text) or not text.strip()
        ]
        trimmed = rows[:-1] if rows[-1].cells == [""] else rows
        rows = [row for row in rows if row.cells != [""]]
        yield rows
        filled = [row for row in rows if any(row.cells)]
        width = max(len(row.cells) for row in rows)
        # Editors trim tabs from the end of every line, and that moves nothing.
        if separator == "\t" and all(row.cells[-1] for row in rows) and _could_be_trimmed(rows, width):
            for kept in (rows, trimmed):
                size = max(width, len(kept))
                yield [Row(number, cells + [""] * (size - len(cells))) for number, cells in kept]
        elif filled and all(len(row.cells) == width for row in filled):
            yield from _cropped(rows, filled, width)


def _field(text: str) -> str:
    field = text.strip(" \"'[]()")
    whole = re.fullmatch(r"([0-9]+)[.,]0+", field)
    return whole[1] if whole else field


def _could_be_trimmed(rows: list[Row], width: int) -> bool:
    """Not when a short first row starts with a digit: it may have lost its leading tabs too."""
    first = rows[0].cells
    is_anchored = len(first) == width or not first[0]
    short = sum(len(row.cells) < width for row in rows)
    return is_anchored and short > 1 and any("" in row.cells for row in rows)


def _cropped(rows: list[Row], filled: list[Row], width: int) -> Iterator[list[Row]]:
    """The grid amid a spreadsheet's empty rows and columns."""
    numbers = [int(cell) for row in filled for cell in row.cells if re.fullmatch(r"[0-9]{1,2}", cell)]
    size = next((size for size in BOXES if size >= max([*numbers, min(width, 9)])), 0)
    columns = [column for column in range(width) if any(row.cells[column] for row in filled)]
    left = _only_start(columns[0], columns[-1], size, width)
    top = _only_start(rows.index(filled[0]), rows.index(filled[-1]), size, len(rows))
    if left is not None:
        kept = filled if len(filled) == size else rows if top is None else rows[top : top + size]
        yield [Row(number, (cells + [""] * width)[left : left + size]) for number, cells in kept]


def _only_start(first: int, last: int, size: int, total: int) -> int | None:
    """Where a run of `size` starts that covers first to last, if only one such run fits."""
    starts = range(max(0, last - size + 1), min(first, total - size) + 1)
    return starts[0] if len(starts) == 1 else None


def _by_column(lines: list[Line]) -> Iterator[list[Row]]:
    """Spaces for blanks, so that only its place on the line says which cell a digit is in."""
    lines = [
        Line(at, text.expandtabs()) for at, text in lines if has_content(text) or not re.search("[-=+]", text)
    ]
    barred = [line for line in lines if "|" in line.text]
    lines = barred if len(barred) >= 4 else lines
    size = len(lines)
    if size not in BOXES or any(re.search(r"[^0-9A-G |]", line.text) for line in lines):
        return
    pattern = r"[0-9A-G]" if size <= 9 else r"[0-9]{1,2}|[A-G]"
    rows = [{match.end() - 1: match[0] for match in re.finditer(pattern, text)} for _, text in lines]
    bars = {tuple(match.start() for match in re.finditer(r"\|", text)) for _, text in lines}
    if len(bars) > 1 or any(cell in BLANKS for row in rows for cell in row.values()):
        return
    used = {column for row in rows for column in row}
    layouts = {
        tuple(columns.index(column) for column in sorted(used)): columns
        for columns in _even_columns(size, list(min(bars)))
        if used <= set(columns)
    }
    if len(layouts) == 1:
        [columns] = layouts.values()
        yield [
            Row(line.number, [row.get(at, "") for at in columns])
            for line, row in zip(lines, rows, strict=True)
        ]


def _even_columns(size: int, bars: list[int]) -> Iterator[list[int]]:
    """Each evenly spaced set of columns that puts the bars, if any, between boxes and nowhere else."""
    for box, step, gap in product(_BOX_WIDTHS[size], range(1, 5), range(5) if bars else range(3)):
        for start in range(max(0, bars[0] - box * step - gap), bars[0] + step + 2) if bars else range(step):
            columns = [start + cell * step + cell // box * gap for cell in range(size)]
            before = {sum(column < bar for column in columns) for bar in bars} - {0, size}
            if not bars or (before == set(range(box, size, box)) and set(bars).isdisjoint(columns)):
                yield columns
