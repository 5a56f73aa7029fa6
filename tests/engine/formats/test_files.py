"""Other programs' files, in the shapes that the plain fixtures do not show."""

import json

import pytest

from ninefold.basics.digits import SYMBOLS
from ninefold.formats.apps.shapes import groups_of
from tests.support.positions import CLASSIC, EXPECTED, FORMATS, LINE, OTHER_CLASSIC, SOLUTION
from tests.support.readings import read, refusal

SMALL = {"size": 4, "box": [2, 2], "givens": ".1..........2..."}
REGIONS = [0, 0, 0, 1, 0, 2, 1, 1, 2, 2, 1, 3, 2, 3, 3, 3]
JIGSAW = {"size": 4, "regions": REGIONS, "givens": SMALL["givens"]}
CROSS = [(0, 5, 10, 15), (3, 6, 9, 12)]
CAGES = [{"sum": 4, "cells": [0, 1]}, {"sum": 2, "cells": [12]}]
PROGRESS = {"entries": "3...............", "centre_marks": ",,24" + "," * 13}


def ipuz(*kinds, **keys):
    data = {
        "version": "http://ipuz.org/v2",
        "kind": [f"http://ipuz.org/sudoku{kind}#1" for kind in ("", *kinds)],
    }
    return json.dumps(data | {"puzzle": [[0, 1, 0, 0], [0] * 4, [None] * 4, ["2", "0", 0, 0]]} | keys)


def zones(groups, first=1):
    return [{"cells": [[cell % 4 + first, cell // 4 + first] for cell in cells]} for cells in groups]


def ksudoku(variant="Plain", groups=(), blocks=1, inside="", history="", side=4):
    cliques = "".join(f'<clique size="4">{" ".join(map(str, cells))} </clique>' for cells in groups)
    return (
        f'<!DOCTYPE ksudoku><ksudoku><game><puzzle><graph order="4" type="custom" specific-type="{variant}"'
        f' sizeX="{side}" sizeY="{side}" sizeZ="1"><sudokugroups at="0" withblocks="{blocks}"/>'
        f"{cliques}{inside}</graph><values>_b__________c___</values></puzzle>"
        f"<history>{history}</history></game></ksudoku>"
    )


KSUDOKU_CAGES = (
    '<cage operator="4" value="4" size="2"> 1 0 </cage><cage operator="0" value="2" size="1"> 12 </cage>'
)
KSUDOKU_MOVES = (
    '<simple-event index="0" markers="0011"/><simple-event index="0" value="3"/>'
    '<complex-event><simple-event index="2" value="4"/></complex-event>'
    '<simple-event index="2" markers="0101"/>'
)
SHAPES = {
    "ipuz in a script": (f"ipuz({ipuz(title='A', author='B')})", SMALL | {"title": "A", "author": "B"}),
    "ipuz in letters": (
        ipuz(charset="WXYZ", empty="-", puzzle=[list("-W--"), ["-"] * 4, ["-"] * 4, list("X---")]),
        SMALL,
    ),
    "ipuz with progress": (ipuz(saved=[[3, 1, [2, 4], 0], *[[0] * 4] * 3]), SMALL | PROGRESS),
    "ipuz X by its kind": (ipuz("/diagonalsudoku"), SMALL | {"diagonals": True}),
    "ipuz X by its zones": (ipuz(zones=zones(CROSS)), SMALL | {"diagonals": True}),
    "ipuz jigsaw": (ipuz(boxes=False, zones=zones(groups_of(REGIONS))), JIGSAW),
    "ipuz jigsaw from 0": (ipuz("/jigsawsudoku", zones=zones(groups_of(REGIONS), 0)), JIGSAW),
    "ipuz Killer": (
        ipuz("/killersudoku", cages=[{"rect": [1, 1, 2, 1], "value": 4}, {"cells": [[1, 4]], "value": 2}]),
        SMALL | {"cages": CAGES},
    ),
    "KSudoku X": (ksudoku("XSudoku", CROSS), SMALL | {"diagonals": True}),
    "KSudoku jigsaw": (ksudoku("Tetromino", groups_of(REGIONS), blocks=0), JIGSAW),
    "KSudoku Killer": (ksudoku("KillerSudoku", inside=KSUDOKU_CAGES), SMALL | {"cages": CAGES}),
    "KSudoku with moves": (ksudoku(history=KSUDOKU_MOVES), SMALL | PROGRESS),
}


@pytest.mark.parametrize("name", SHAPES)
def test_a_files_rules_and_progress_are_read(name):
    text, expected = SHAPES[name]
    assert read(text) == [expected]


def changed(name, old, new):
    text = (FORMATS / name).read_text()
    assert old in text
    return text.replace(old, new, 1)


REFUSED = {
    ipuz(boxes=False): "without boxes",
    ipuz("/hypersudoku"): "windoku",
    ipuz("/greaterthansudoku"): '"greaterthansudoku"',
    ipuz("/killersudoku"): "no cages",
    ipuz(zones=[{"rect": [1, 1, 9999, 9999]}]): "outside the grid",
    ipuz(cages=[{"rect": [1, 1, 2, 1], "value": 3, "operator": "*"}]): "multiply",
    ipuz(puzzle=[[{"style": {"shapebg": "circle"}}, 0, 0, 0]] * 4): "marked cells",
    ipuz(puzzle=[["#", 0, 0, 0]] * 4): '"#"',
    ipuz(notes="Anti-king rules apply."): "anti-king",
    ipuz(kind=["http://ipuz.org/crossword#1"]): "not a Sudoku",
    ksudoku("TinySamurai", side=10): '"TinySamurai"',
    ksudoku("Mathdoku", blocks=0, inside=KSUDOKU_CAGES): "without boxes",
    ksudoku(inside=KSUDOKU_CAGES.replace('operator="4"', 'operator="3"')): "multiply",
    changed("ksudoku.xml", '"sudoku"', '"roxdoku"'): '"roxdoku"',
    changed("ksudoku.xml", "Plain", "XSudoku"): '"XSudoku"',
    changed("ksudoku.xml", "__fi", "__zi"): 'r1c3 holds "z"',
    changed("gnome-sudoku.save", "0,\n        1", "0,\n        9"): "not on a 9x9 grid",
    changed("nyt-game-data.json", "[5, 0, 7", "[0, 7"): "80 cells",
    changed("sadman-sections.sdk", ".458..7..\n", ""): "[State] should have 9 rows",
    changed("sadman-sections.sdk", "378,,", "378,"): "[PencilMarks] should have 9 rows",
    f"[Puzzle]\n{LINE}\n[State]\n": "none comes before it",
    changed("hodoku-progress.ss", "I158", "I958"): '"I958"',
    changed("line-with-removed.txt", "424", "42"): '"42"',
}


@pytest.mark.parametrize(("text", "cause"), REFUSED.items(), ids=range(len(REFUSED)))
def test_a_file_that_cannot_be_read_whole_says_why(text, cause):
    assert cause in refusal(text)


@pytest.mark.parametrize("cells", [(5, 6, 9, 10), CROSS[0]])
def test_any_other_zone_is_an_extra_region(cells):
    assert read(ipuz(zones=zones([cells]))) == [
        SMALL | {"rules": [{"kind": "extra-region", "cells": [*cells]}]}
    ]


def test_the_new_york_times_data_reads_as_its_page_has_it():
    text = (FORMATS / "nyt-game-data.json").read_text().strip()
    page = f'<script type="text/javascript">window.gameData = {text}</script>'
    assert read(page) == read(f"window.gameData = {text};") == EXPECTED["nyt-game-data.json"]


def test_files_that_are_run_together_keep_their_own_progress():
    names = ["sadman-sections.sdk", "hodoku-progress.ss", "ksudoku.xml", "sadman-sections.sdk", "line.txt"]
    text = "".join((FORMATS / name).read_text() for name in names)
    assert read(text, "separate-grids") == [position for name in names for position in EXPECTED[name]]


def test_a_library_line_keeps_its_removed_candidates_whatever_its_technique():
    for code in ("0100", "03121", "0708-x"):
        assert read(f":{code}:9:{LINE}:411 412:") == [CLASSIC | {"removed": [[0, 4], [1, 4]]}]


def test_all_that_qqwing_prints_beside_a_puzzle_is_passed_over():
    remarks = [
        "1. Round: 1 - Mark given (Row: 1 - Column: 4 - Value: 8)",
        "The solution to the puzzle is unique.",
        "Time: 12.194 milliseconds",
        "Number of Pointing Pairs/Triples: 1",
    ]
    lines = [
        LINE,
        SOLUTION,
        *remarks,
        OTHER_CLASSIC["givens"],
        *remarks,
        "2 puzzles generated in 0.03 seconds.",
    ]
    assert read("\n".join(lines)) == [CLASSIC, OTHER_CLASSIC]


def base_36(number, width):
    return "".join(
        "0123456789abcdefghijklmnopqrstuvwxyz"[number // 36**place % 36] for place in range(width)
    )[::-1]


def test_sudokuwikis_jigsaws_are_read_with_their_cages():
    jigsaw = EXPECTED["sumocue.txt"][0]
    cells = [
        (region, SYMBOLS.index(given))
        for region, given in zip(jigsaw["regions"], jigsaw["givens"], strict=True)
    ]
    plain = "".join(base_36(region << 10 | given, 3) for region, given in cells)
    assert read(f"https://www.sudokuwiki.org/jigsaw.htm?bd=J9B{plain}") == [jigsaw]
    # Every cell but the first two is a patch of its own, with no sum.
    cages = [2 << 6 | 9, 2 << 6, *(cell % 2 << 6 for cell in range(2, 81))]
    killer = "".join(
        base_36((region << 9 | cage) << 10 | given, 5)
        for (region, given), cage in zip(cells, cages, strict=True)
    )
    assert read(f"M9B{killer}") == [jigsaw | {"cages": [{"sum": 9, "cells": [0, 1]}]}]
