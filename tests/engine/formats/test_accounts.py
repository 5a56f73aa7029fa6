"""No part of another program's data is dropped in silence."""

import copy
import json

import pytest

from ninefold.formats.apps import lzstring
from ninefold.formats.outcome import Question
from ninefold.formats.reader import read_all
from tests.support.positions import CLASSIC, EXPECTED, FORMATS, LINE, SOLUTION
from tests.support.readings import PAD, coach, fpuzzles, read, refusal

BOXES = [
    [[row + down, column + across] for down in (0, 1) for across in (0, 1)]
    for row in (0, 2)
    for column in (0, 2)
]
GRID = [[{"value": 1}, {}, {}, {}], *[[{}] * 4] * 3]
SCF = (FORMATS / "sudokupad-scf-x.txt").read_text().strip().removesuffix("*x")


def fixture(name):
    return (FORMATS / name).read_text()


def scl(data=None, **keys):
    return PAD + "scl" + lzstring.compress(json.dumps(data or {"cells": GRID, "regions": BOXES} | keys))


def shaded(cells, **keys):
    grid = [
        [{"c": "#A8A8A8"} if row * 4 + column in cells else {} for column in range(4)] for row in range(4)
    ]
    return fpuzzles(grid=grid, **keys)


SAMPLES = {
    "f-puzzles": (
        lambda data: fpuzzles(**data),
        {"grid": GRID, "killercage": [{"cells": ["R1C1"]}], "thermometer": [{"lines": [["R2C1", "R2C2"]]}]},
    ),
    "SudokuPad": (
        scl,
        {"cells": GRID, "regions": BOXES, "metadata": {"title": "a"}, "settings": {"conflictchecker": 1}}
        | {"cages": [{"cells": [[0, 0]], "value": 1, "sum": 1}, {"value": "author: b"}]},
    ),
    "sudoku.coach": (
        lambda data: coach(json.dumps(data)),
        {
            "gridSize": 4,
            "givenConstraints": [
                {"type": "cage", "segments": [{"cells": [0], "parameters": {"sum": 1}}], "settings": {}},
                {"type": "diagonalPositive", "settings": {}},
                {"type": "diagonalNegative", "segments": [{}]},
            ],
        },
    ),
    "ipuz": (
        json.dumps,
        {"kind": ["http://ipuz.org/sudoku#1"], "puzzle": [[{"given": 1}, 0, 0, 0], *[[0] * 4] * 3]}
        | {"zones": [{"rect": [1, 1, 2, 2]}], "cages": [{"cells": [[1, 1]], "value": 1}]},
    ),
    "GNOME Sudoku": (
        json.dumps,
        {"cells": [{"position": [0, 1], "value": 4, "fixed": True, "earmarks": []}]},
    ),
    "New York Times": (json.dumps, {"easy": {"puzzle_data": {"puzzle": [0] * 81}}}),
}


def objects_in(data):
    if isinstance(data, dict):
        yield data
    for each in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from objects_in(each)


@pytest.mark.parametrize("program", SAMPLES)
def test_an_unknown_key_is_named_wherever_it_is(program):
    wrap, sample = SAMPLES[program]
    assert "givens" in read(wrap(sample))[0]
    for index in range(len(list(objects_in(sample)))):
        data = copy.deepcopy(sample)
        list(objects_in(data))[index]["brandnew"] = [1]
        assert '"brandnew"' in refusal(wrap(data)), data


@pytest.mark.parametrize("name", ["ksudoku.xml", "v1.opensudoku", "opensudoku-data-v4.opensudoku"])
def test_an_unknown_element_is_named_wherever_it_is(name):
    text = fixture(name)
    root = text.rindex("sudoku", 0, text.index("<game"))
    ends = [place + 1 for place in range(root, len(text.rstrip()) - 1) if text[place] == ">"]
    assert len(ends) > 2
    for place in ends:
        assert '"brandnew"' in refusal(f"{text[:place]}<brandnew/>{text[place:]}"), text[:place]
    assert '"brandnew"' in refusal(text.replace("<game ", '<game brandnew="1" '))


REFUSED = {
    fixture("sudokupad-scl-picture.txt"): "a background picture",
    fixture("coach-no-boxes.txt"): "without boxes",
    fixture("sukaku-729.txt"): "Sukaku",
    "\n".join(fixture("sukaku-729.txt")[start : start + 81] for start in range(0, 729, 81)): "Sukaku",
    fpuzzles(killercage=[{"cells": ["R1C1"], "unique": False}]): "digits may repeat",
    SCF + "*tA%20title*k": 'the option "k"',
    SCF + "*xk": 'the option "k"',
    scl(cages=[{"value": "bgimage: clues.png"}]): "a background picture",
    scl(metadata={"norowcol": True}): "digits may repeat",
    scl(lines=[{"wayPoints": [[0, 0], [4, 4]], "d": "M0 0h9"}]): "drawn lines",
    f"https://www.sudokuwiki.org/sudoku.htm?bd=W9B{'00' * 81}": "windoku",
    f"https://www.sudokuwiki.org/jigsaw.htm?bd=S9B{'00' * 81}": "jigsaw",
}


@pytest.mark.parametrize(("text", "cause"), REFUSED.items(), ids=range(len(REFUSED)))
def test_a_rule_that_we_lack_is_refused_by_name_whatever_is_assumed(text, cause):
    [fault] = read_all(text, frozenset(["no-other-rules"]))
    assert cause in fault.message
    assert not isinstance(fault.error, Question)


NARROWED = "\n".join(["1 23 34 234", *["1234 1234 1234 1234"] * 3])
ASKED = {
    fixture("fpuzzles-shaded-regions.txt"): "shaded cells",
    shaded([0, 1, 4, 5]): "shaded cells",
    shaded([0, 1, 2], killercage=[{"cells": ["R1C1", "R1C2"]}]): "shaded cells",
    fpuzzles(grid=[[{"cArray": ["#f00"]}, {}, {}, {}]] * 4): "shaded cells",
    shaded([0], ruleset="Grey cells are prime."): "not support. This puzzle's text",
    coach(json.dumps({"gridSize": 4, "givenColours": "a" + "," * 15})): "shaded cells",
    scl(cages=[{"cells": [[0, 0]], "sum": 1}]): "not the one shown",
    scl(cells=[[{"value": 1}, {"centremarks": [2, 3]}, {}, {}], *GRID[1:]]): "Sukaku",
    fpuzzles(grid=[[{"value": 1, "given": True}, {"centerPencilMarks": [2]}, {}, {}], *GRID[1:]]): "Sukaku",
    NARROWED: "Sukaku",
    fixture("sadman-sections.sdk") + "[Regions]\n" + "111222333\n" * 9: '"Regions"',
    fixture("v1.opensudoku").replace("<game", "<comment>Anti-king</comment><game", 1): "anti-king",
}


@pytest.mark.parametrize(("text", "cause"), ASKED.items(), ids=range(len(ASKED)))
def test_what_may_be_a_rule_is_asked_about_by_name(text, cause):
    fault = next(read_all(text))
    assert cause in fault.message
    assert all("givens" in found for found in map(dict, read(text, *fault.error.answers)))


@pytest.mark.parametrize(
    "text",
    [
        shaded([0, 1], killercage=[{"cells": ["R1C1", "R1C2"], "outlineC": "#000"}]),
        shaded([0, 5, 10, 15, 3, 6, 9, 12], **{"diagonal+": True, "diagonal-": True}),
        fpuzzles({"c": "#FFFFFF"}),
        scl(metadata={"source": "a", "msgcorrect": "Well done", "rules": ["Normal sudoku", "rules apply."]}),
        scl(metadata={"title": 2026}),
        "\n".join(["1 234 234 234", "234 234 1234 1234", *["234 1234 1234 1234"] * 2]),
        f"https://sudokuexchange.com/play/?d=2&utm_source=chat&s={LINE}",
    ],
    ids=range(7),
)
def test_what_is_known_to_be_harmless_opens_with_no_remark(text):
    [found] = read_all(text)
    assert found.note == ""


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (fixture("sadman-sections.sdk"), "its colours"),
        (fpuzzles({"highlight": "#f00"}), "the player's colours"),
        (coach(json.dumps({"gridSize": 4, "colours": ["red"], "userColours": "0,"})), "the player's colours"),
        (f"https://sudokuexchange.com/play/?s={LINE}&mode=odd", '"mode"'),
        (f"{LINE}\n\nThe knight's move rule applies too.", "anti-knight"),
        (coach(json.dumps({"gridSize": 4, "userNotes": "a"})), '"userNotes"'),
        (f"A Killer:\n{LINE}", "Killer"),
    ],
    ids=range(7),
)
def test_what_is_left_out_gets_a_note(text, cause):
    [found] = read_all(text)
    assert cause in found.note


def test_a_packed_sudokupad_link_keeps_its_title_and_author():
    [plain] = EXPECTED["sudokupad-scf-x.txt"]
    for link in (f"{SCF}*xtTwo%20**%20stars*aAn%20author", f"**{SCF}*tTwo%20**%20stars*x*aAn%20author**"):
        assert read(link) == [plain | {"title": "Two * stars", "author": "An author"}]
    assert read(SCF.removeprefix(PAD) + "*x") == read(f"See {SCF}*x.") == [plain]


def test_a_full_line_is_left_out_only_if_it_solves_the_line_before():
    full = CLASSIC | {"givens": SOLUTION}
    assert read(f"{LINE}\n{SOLUTION}\n{SOLUTION}") == [CLASSIC, full]
    assert read(f"{LINE}\n{SOLUTION}", "separate-grids") == [CLASSIC, full]
    assert len(read(f"{LINE}\n{SOLUTION[1]}{SOLUTION[1:]}")) == 2
