"""Text as people save and type it reads the same as clean text, and never as something else."""

import json

import pytest

import ninefold
from ninefold.basics.inputs import InputError
from ninefold.formats.decoding import decode
from ninefold.formats.outcome import Found, Question
from ninefold.formats.reader import read_all, read_stream
from tests.support.positions import CLASSIC, EXPECTED, FORMATS, KILLER, LINE, OTHER_CLASSIC, SOLUTION
from tests.support.readings import read


def rows_of(cells):
    return [cells[start : start + 9] for start in range(0, 81, 9)]


ZEROS = LINE.replace(".", "0")
OTHER = OTHER_CLASSIC["givens"]
ROWS, OTHER_ROWS = rows_of(LINE), rows_of(OTHER)
NUMBERS = [[int(cell) for cell in row.replace(".", "0")] for row in ROWS]
BORDER = "+-------+-------+-------+"


def table(separator, blank=".", edge="{}", rows=ROWS):
    return "\n".join(edge.format(separator.join(cell.replace(".", blank) for cell in row)) for row in rows)


def forum(blank=".", rows=ROWS, border=BORDER):
    lines = ["| " + " | ".join(" ".join(row[at : at + 3]) for at in (0, 3, 6)) + " |" for row in rows]
    lines = [line.replace(".", blank) for line in lines]
    return "\n".join([border, *lines[:3], border, *lines[3:6], border, *lines[6:], border])


def each_line(text, shape):
    return "\n".join(shape.format(line, number=number) for number, line in enumerate(text.split("\n"), 1))


TYPED = {
    **{f"line of {blank}": LINE.replace(".", blank) for blank in "0Xx*_-? \u00b7\u25a1~"},
    **{f"rows of {blank}": table("", blank) for blank in "0Xx*_-o\u00b7 "},
    **{f"spaced {blank}": table(" ", blank) for blank in "0x*_-?\u2013 "},
    **{f"forum {blank}": forum(blank) for blank in ".0x*_- \u2022"},
    **{
        f"fields {mark!r} {blank!r}": table(mark, blank)
        for mark in (",", ";", "\t", ", ")
        for blank in ("", "0", " ")
    },
    **{f"one line with {mark!r}": mark.join(ROWS) for mark in " /,|"},
    "line in a sentence": f"Stuck on this one: {ZEROS}. Any ideas?",
    "line in bold": f"**{LINE}**",
    "line in brackets": f"({LINE})",
    "line in ticks": f"`{LINE}`",
    "line with a rating": f"{LINE} 7.2",
    "line with a comment": f"{LINE}#42 of 100",
    "line after its number": f"#42 {ZEROS}",
    "line with an id": f"00015097c6c3 {ZEROS}  1.2",
    "line then its solution": f"Puzzle: {LINE}\nSolution: {SOLUTION}",
    "solution column first": f"solutions,quizzes\n{SOLUTION},{ZEROS}",
    "81 fields": ",".join(cell.strip(".") for cell in LINE),
    "81 words": " ".join(LINE),
    "three lines of 27": "\n".join(LINE[start : start + 27] for start in (0, 27, 54)),
    "full-width": table("\u3000").translate({code: code + 0xFEE0 for code in range(0x2E, 0x3A)}),
    "Arabic digits": table(" ").translate({code: code + 0x630 for code in range(0x31, 0x3A)}),
    "odd spaces": forum().replace(" ", "\u00a0").replace("|", "\u200b|"),
    "ellipses": table("").replace("...", "\u2026"),
    "box drawing": forum().translate(str.maketrans("+-|", "\u253c\u2500\u2502")),
    "box drawing round every cell": "\n\u255f\u2500\u2500\u253c\u2500\u2500\u2562\n".join(
        table(" \u2502 ", " ", "\u2551 {} \u2551").split("\n")
    ),
    "Markdown table": "|   " * 9 + "|\n" + "|:-:" * 9 + "|\n" + table(" | ", " ", "| {} |"),
    "tight Markdown table": table("|", "", "|{}|"),
    "brackets round cells": table("][", " ", "[{}]"),
    "quoted fields": table('","', "", '"{}"'),
    "whole rows in quotes": table(",", "", '"{}"'),
    "a quote that never closes": table(",", "", '"{}'),
    "a blank line longer than a CSV field": table(",", "").replace("\n", "\n" + " " * 200_000 + "\n", 1),
    "a web page's entities": each_line(forum(" ").replace(" ", "&nbsp;"), "&gt; {}"),
    "a link with parameters like entities": f"https://sudokuexchange.com/play/?d=1&para=2&copy&amp;s={ZEROS}",
    "trailing separators": table(",", "", "{},,"),
    "spreadsheet margins": ",,,,,,,,,\n" + table(",", "", ",{}") + "\n,,,,,,,,,\n,,,,,,,,,",
    "trimmed tabs": "\n".join(line.rstrip() for line in table("\t", "").split("\n")),
    "decimal points": table(",", "0").replace(",", ".0,"),
    "header": "A,B,C,D,E,F,G,H,I\n" + table(",", ""),
    "header and index": ",0,1,2,3,4,5,6,7,8\n"
    + "\n".join(f"{n},{','.join(map(str, row))}" for n, row in enumerate(NUMBERS)),
    "coordinates": "  A B C D E F G H I\n" + each_line(table(" "), "{number} {}"),
    "row names": each_line(table(""), "Row {number}: {}"),
    "remarks": each_line(table(" "), "{}  # row {number}"),
    "remark after a bar": forum().replace("|\n", "| stuck here\n", 1),
    "bands": "\n\n".join(table(" ", rows=ROWS[at : at + 3]) for at in (0, 3, 6)),
    "threes": "\n".join(f"{row[:3]} {row[3:6]} {row[6:]}" for row in ROWS),
    "double spacing": forum().replace("\n", "\n\n"),
    "a caption as wide as a row": "No. 123456\n" + table(""),
    "a date above spaces for blanks": "14/03/2026\n" + forum(" "),
    "a number above": "1234\n" + table(""),
    "a date as wide as a row": "2026.3.14\n" + table("") + "\n14.3.2026",
    "a grid then its solution": f"{forum()}\nSolution\n{forum(rows=rows_of(SOLUTION))}",
    "nested lists": json.dumps(NUMBERS),
    "indented lists": json.dumps(NUMBERS, indent=2),
    "a list a row": "[\n" + ",\n".join(map(str, NUMBERS)) + "\n]",
    "lists with nulls": json.dumps([[cell or None for cell in row] for row in NUMBERS]),
    "lists of text": json.dumps([list(row) for row in ROWS]),
    "a list of rows": json.dumps(ROWS),
    "a flat list": json.dumps([int(cell) for cell in ZEROS]),
    "an indented flat list": json.dumps([int(cell) for cell in ZEROS], indent=1),
    "Python": f"board = {[tuple(cell or None for cell in row) for row in NUMBERS]}",
    "NumPy": "np.array(" + str(NUMBERS).replace(",", "").replace("] ", "]\n ") + ")",
    "Java": "int[][] grid = " + str(NUMBERS).replace("[", "{").replace("]", "}").replace("}, ", "},\n") + ";",
    "indented JSON": json.dumps(CLASSIC, indent=2),
    "JSON in a list": json.dumps([CLASSIC], indent=2),
    "JSON with curly quotes": json.dumps(CLASSIC).replace('"', "\u201c"),
    "JSON with nulls": json.dumps(CLASSIC | {"cages": None, "solution": "wrong"}),
}

SAVED = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no last line end": lambda text: text.rstrip("\n"),
    "blank lines": lambda text: f"\n\n{text}\n \n",
    "byte-order mark": lambda text: ("\ufeff" + text).encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows code page": lambda text: b"Caf\xe9 puzzle\n\n" + text.encode(),
    "a post": lambda text: (
        f"Sudoku No. 1,234\n2026-03-14\n\nI have 3 left:\n{text}\nThanks, see you at 10:30\n"
    ),
    "a code fence": lambda text: f"```text\n{text}```\n",
    "forum tags": lambda text: f"[code]\n{text}[/code]",
}


@pytest.mark.parametrize("name", TYPED)
def test_typed_text_reads_as_clean_text(name):
    assert read(TYPED[name]) == [CLASSIC]


@pytest.mark.parametrize("change", SAVED)
def test_every_format_survives_being_saved(change):
    for name, expected in EXPECTED.items():
        assert read(SAVED[change]((FORMATS / name).read_text())) == expected, name


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("first", ["\u6570\u72ec", "\u250c\u2500\u2510", "\u2500" * 9, "\0", "a\0"])
def test_utf_16_with_no_mark_may_start_with_any_character(first, encoding):
    assert read(f"{first}\n{forum()}".encode(encoding)) == [CLASSIC]


@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
def test_an_author_keeps_windows_letters_and_unusual_entities(mark):
    [found] = read(mark + b"#ARen\xe9 &amp; Zo&euml;\n" + table("").encode())
    assert found["author"] == "Ren\xe9 & Zo&euml;"


def test_every_format_survives_being_quoted_in_a_reply():
    for name, expected in EXPECTED.items():
        assert read(each_line((FORMATS / name).read_text(), "> {}")) == expected, name


def test_where_the_stream_is_cut_makes_no_difference():
    for name, expected in EXPECTED.items():
        data = (FORMATS / name).read_text().replace("\n", "\r\n").encode("utf-16")
        outcomes = read_stream(decode(data[start : start + 3] for start in range(0, len(data), 3)))
        assert [outcome.position.to_json() for outcome in outcomes] == expected, name
    text = json.dumps([KILLER | {"title": 'a "[{" \\'}] * 2)
    assert [each.position.to_json() for each in read_stream(text)] == json.loads(text)


SHORT_ROW = [*ROWS[:3], ROWS[3][:8], *ROWS[4:]]
UNUSABLE = {
    "": "empty",
    "What a lovely day": "No puzzle was found",
    "https://example.org/sudoku": "not a link that can be read",
    LINE[:80]: "80 cells",
    LINE + "1": "82 cells",
    LINE[:64]: "64 cells",
    LINE[:20]: "20 cells",
    "Z" + LINE[1:]: 'r1c1 holds "Z"',
    "x" + LINE[1:]: 'r1c1 holds "x"',
    f"{ZEROS[:80]},{SOLUTION}": "80 cells",
    **{f"{field},{SOLUTION}": "has a solution" for field in ("", "NaN", "#DIV/0!", "#N/A")},
    f"8.00259508E+77,{SOLUTION}": "spreadsheet",
    json.dumps(KILLER)[1:]: "start is missing",
    **{table(mark, rows=SHORT_ROW): "row 4 has 8 cells" for mark in ("", " ")},
    **{table(mark, "", rows=SHORT_ROW): "row 4 has 8 cells" for mark in ",\t"},
    forum(" ", SHORT_ROW): "row 4 is out of line",
    forum(rows=SHORT_ROW): "row 4 has 8 cells",
    json.dumps([list(row) for row in SHORT_ROW]): "row 4 has 8 cells",
    table("", rows=[ROWS[0] + ".", *ROWS[1:]]): "row 1 has 10 cells",
    table("", rows=ROWS[:8]): "8 rows of 9 cells",
    table("", rows=[*ROWS, ROWS[0]]): "10 rows of 9 cells",
    table(" ", rows=[["12", *ROWS[0][1:]], *ROWS[1:]]): 'r1c1 holds "12"',
    table(" ", rows=[["10", *ROWS[0][1:]], *ROWS[1:]]): 'r1c1 holds "10"',
    table(",", "0", rows=[["-1", *ROWS[0][1:]], *ROWS[1:]]): 'r1c1 holds "-1"',
    table(",", "", rows=[["NaN", *ROWS[0][1:]], *ROWS[1:]]): 'r1c1 holds "NaN"',
    table(",", "", ",{},", rows=[row[:8] + "." for row in ROWS]): "not square",
    table(" ", rows=[row[:5] for row in ROWS[:5]]): "5x5 grid is not supported",
    "\n".join(f"{row[: at % 7 + 1]}|{row[at % 7 + 1 :]}" for at, row in enumerate(ROWS)): "do not make boxes",
    json.dumps(CLASSIC | {"thermometers": []}): '"thermometers"',
    json.dumps(CLASSIC | {"size": "9"}): '"size" must be a whole number',
    json.dumps(CLASSIC | {"diagonals": 1}): '"diagonals" must be true or false',
    json.dumps(CLASSIC | {"givens": LINE[:80]}): "80 characters",
    json.dumps(CLASSIC | {"entries": "A" * 81}): '"A" in r1c1',
    json.dumps({"givens": "." * 256, "colours": "A" + "," * 255}): "run from 1 to 9",
    json.dumps(CLASSIC | {"removed": [[81, 1]]}): "not on a 9x9 grid",
    json.dumps(CLASSIC | {"cages": [{"sum": 3, "cells": [0, 1], "product": 2}]}): '"product"',
    json.dumps(CLASSIC | {"cages": [{"sum": True, "cells": [0]}]}): "whole number",
    json.dumps(CLASSIC)[:-1] + ', "size": 4}': "two different values",
    json.dumps(CLASSIC)[:-30]: "cut short",
    b"\x89PNG\r\n\x1a\n": "picture",
    b"PK\x03\x04": "zip",
    b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0": "not a text file",
    b"\0\0\0\x18ftypheic\0\0\0\0mif1heic": "HEIC picture",
    b"\0\0\0\x18ftypmp42": "not a text file",
}


@pytest.mark.parametrize(("text", "cause"), UNUSABLE.items(), ids=range(len(UNUSABLE)))
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(InputError) as refusal:
        ninefold.read(text)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    "bad", ["not a puzzle", "12345", LINE[:50], LINE + "9", '{"size": 9, "givens": "1', "[1, 2]", "{oops}"]
)
@pytest.mark.parametrize("shape", [lambda puzzle: puzzle["givens"], json.dumps])
def test_a_bad_line_in_a_batch_has_its_number_and_spoils_no_other(bad, shape):
    first, fault, last = read("\n".join([shape(CLASSIC), bad, shape(OTHER_CLASSIC)]))
    assert (first, fault[:7], last) == (CLASSIC, "Line 2:", OTHER_CLASSIC)
    *answers, fault = read("\n".join([shape(CLASSIC), shape(OTHER_CLASSIC), bad]))
    assert (answers, fault[:7]) == ([CLASSIC, OTHER_CLASSIC], "Line 3:")


@pytest.mark.parametrize(
    "text",
    [
        f"Monday\n{LINE}\nTuesday\n{OTHER}",
        f"{LINE}\n# a comment\n\n{OTHER}",
        f"{LINE}\nand a harder one:\n{OTHER}",
        f"{LINE} {OTHER}",
        f"Grid 01\n{table('')}\nGrid 02\n{table('', rows=OTHER_ROWS)}",
        f"1.\n{table('')}\n2.\n{table('', rows=OTHER_ROWS)}",
        table("", rows=ROWS + OTHER_ROWS),
        f"{forum()}\n\n{forum(' ', OTHER_ROWS)}",
        f"{forum()}\n{OTHER}",
        json.dumps([LINE, OTHER]),
        json.dumps([CLASSIC, OTHER_CLASSIC]),
        json.dumps([[list(row) for row in rows] for rows in (ROWS, OTHER_ROWS)]),
        json.dumps(CLASSIC, indent=1) + json.dumps(OTHER_CLASSIC, indent=1),
    ],
    ids=range(13),
)
def test_several_puzzles_come_in_order(text):
    assert read(text) == [CLASSIC, OTHER_CLASSIC]


@pytest.mark.parametrize(
    "name", ["forum .", "rows of 0", "spaced -", "fields ',' ''", "nested lists", "line of *"]
)
def test_a_lost_or_doubled_character_never_moves_a_digit(name):
    text = TYPED[name]
    for place, letter in enumerate(text):
        for slip in (text[:place] + text[place + 1 :], text[:place] + letter + text[place:]):
            for found in read(slip):
                givens = LINE if isinstance(found, str) else found["givens"]
                assert all(digit in (".", own) for digit, own in zip(givens, LINE, strict=True)), slip


@pytest.mark.parametrize("text", [forum() + "\n", table(" ") + "\n", forum().replace("\n", "\n\n") + "\n\n"])
def test_a_long_run_of_grids_with_nothing_between_them_stays_in_step(text):
    assert read(text * 70) == [CLASSIC] * 70


def test_a_bad_grid_spoils_no_other():
    first, fault, last = read("\n\n".join([table(""), table("", rows=SHORT_ROW), table("", rows=OTHER_ROWS)]))
    assert (first, last) == (CLASSIC, OTHER_CLASSIC)
    assert fault.startswith("Line 14:")


def test_givens_progress_and_candidates_pasted_together_are_one_position():
    [marked] = EXPECTED["progress.sdx"]
    digits = [entry if given == "." else given for given, entry in zip(LINE, marked["entries"], strict=True)]
    progress = forum(rows=rows_of(digits))
    candidates = (FORMATS / "progress.sdx").read_text().replace("u", "")
    assert read("\n\n".join([forum(), progress, candidates])) == [marked]


@pytest.mark.parametrize("blank", ".-*_0 ")
def test_an_empty_row_is_not_taken_for_a_border(blank):
    rows = ["." * 9, *ROWS[1:4], "." * 9, *ROWS[5:]]
    expected = [CLASSIC | {"givens": "".join(rows)}]
    assert read(forum(blank, rows)) == expected
    assert read(table(",", blank.strip(), rows=rows)) == expected
    assert blank == " " or read(table("", blank, rows=rows)) == expected


def test_borders_say_which_way_the_boxes_of_a_6x6_lie():
    assert read("12|..|..\n" * 6)[0]["box"] == [3, 2]
    assert read("12.|...\n" * 6)[0]["box"] == read("12....\n" * 6)[0]["box"] == [2, 3]


def sixteen(symbols, blank="."):
    return [symbols[(cell + cell // 16) % 16] if cell % 3 else blank for cell in range(256)]


def test_large_grids_read_in_each_alphabet():
    expected = "".join(sixteen("123456789ABCDEFG"))
    for cells in (
        sixteen("123456789abcdefg", "0"),
        sixteen("ABCDEFGHIJKLMNOP"),
        sixteen("0123456789ABCDEF"),
        sixteen([str(digit) for digit in range(1, 17)], "0"),
    ):
        rows = [cells[start : start + 16] for start in range(0, 256, 16)]
        texts = [table(" ", rows=rows), table(",", rows=rows)]
        texts += ["".join(cells), table("", rows=rows)] if len("".join(cells)) == 256 else []
        for text in texts:
            assert read(text, "0-is-1")[0]["givens"] == expected, text


def test_an_alphabet_that_reads_two_ways_is_a_question():
    text = "".join(sixteen("0123456789ABCDEF"))
    [fault] = read_all(text)
    assert isinstance(fault.error, Question)
    assert fault.error.answers == ("0-is-1", "a-is-10")
    assert read(text, "a-is-10")[0]["givens"] == text.replace("0", ".")


@pytest.mark.parametrize("shape", ["Try this: {}", "[\n\n{}\n]", "puzzles = [{}]"])
def test_json_amid_other_text_keeps_its_cages(shape):
    for text in (json.dumps(KILLER), json.dumps(KILLER, indent=1).replace("\n", "\n  \n", 1)):
        assert read(shape.format(text)) == [KILLER]


def test_a_rule_named_beside_a_plain_grid_is_noted():
    [found] = read_all(f"Anti-knight Sudoku\n{forum()}")
    assert isinstance(found, Found)
    assert "anti-knight" in found.note


@pytest.mark.parametrize("style", ["{:.18e}", "{:.1E}", "{:.1f}"])
@pytest.mark.parametrize("size", [4, 9, 16])
def test_digits_saved_as_floats_are_digits(style, size):
    digits = tuple(cell * 7 % (size + 1) * (cell % 3 == 0) for cell in range(size**2))
    for separator in " ,":
        rows = (separator.join(map(style.format, digits[at : at + size])) for at in range(0, size**2, size))
        assert [position.digits for position in ninefold.read("\n".join(rows))] == [digits]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("heading", ["123456789", "012345678"])
@pytest.mark.parametrize("empty", [0, 4, 8])
def test_numbered_columns_never_take_the_place_of_an_empty_row(separator, heading, empty):
    rows = ["." * 9 if index == empty else row for index, row in enumerate(ROWS)]
    [position] = ninefold.read(table(separator, "", rows=[heading, *rows]))
    assert position.to_json()["givens"] == "".join(rows)


def test_a_first_row_that_counts_up_is_kept_with_a_note_only_if_it_could_be_a_heading():
    rows = ["123456789", "4........", *["........."] * 6, "9.......1"]
    assert ninefold.read(table(",", "", rows=rows))[0].to_json()["givens"] == "".join(rows)
    [found] = read_all(table(",", "", rows=[*rows[:2], *["..7......"] * 7, "." * 9]), frozenset())
    assert found.position.puzzle.givens[:10] == (1, 2, 3, 4, 5, 6, 7, 8, 9, 4)
    assert "numbers the columns" in found.note
