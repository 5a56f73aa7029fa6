"""Other programs' formats, the limits, and every way out."""

import base64
import json
import random
import tracemalloc
from dataclasses import replace
from itertools import islice, repeat

import pytest

from ninefold.basics.inputs import InputError
from ninefold.basics.work import finish
from ninefold.formats import caps, reader
from ninefold.formats.apps import lzstring
from ninefold.formats.apps.shapes import groups_of
from ninefold.formats.link import read_link, write_link
from ninefold.formats.outcome import Fault, Question
from ninefold.formats.reader import read_all, read_stream
from ninefold.formats.writers import FORMS, left_out, write
from ninefold.model.puzzle import Position
from ninefold.model.puzzle_json import position_from_json
from ninefold.worker import formats as api
from tests.support import corpus, oracle
from tests.support.engine import DESK
from tests.support.positions import (
    CLASSIC,
    EXPECTED,
    FIXTURES,
    FORMATS,
    KILLER,
    LINE,
    LINKS,
    SOLUTION,
    random_position,
)
from tests.support.readings import PAD, coach, fpuzzles, read, refusal


@pytest.mark.parametrize("name", EXPECTED)
def test_each_fixture_reads_as_expected(name):
    assert read((FORMATS / name).read_bytes()) == EXPECTED[name]


def test_solo_ids_are_the_proper_puzzles_that_solo_made():
    assert {len(oracle.solutions(puzzle)) for puzzle in EXPECTED["solo.txt"]} == {1}


@corpus.needs_shared
def test_each_published_sample_reads_as_expected():
    folder = corpus.SHARED / "samples"
    for name, expected in json.loads((folder / "expected.json").read_text()).items():
        data = (folder / name).read_bytes()
        if expected[0].get("unsupported") == "anti-knight":
            expected[0]["rules"] = [{"kind": expected[0].pop("unsupported")}]
        if rule := expected[0].get("unsupported"):
            assert rule.split(" (")[0] in refusal(data)
            continue
        # The list does not record these.
        found = [without(each, "title", "author", "rules_text", "removed") for each in read(data)]
        assert found == [without(each, "solution", "verdict") for each in expected], name


def without(data, *keys):
    return {key: value for key, value in data.items() if key not in keys}


@pytest.mark.parametrize(
    "shape", ["{}.", "({})", "<{}>,", "see [this]({}).", "[url={0}]{0}[/url]", '"{}"!', "{}\u3002"]
)
def test_a_link_opens_amid_a_sentence(shape):
    for name in ("sudokuwiki.txt", "exchange.txt", "coach.txt", "fpuzzles.txt", "sudokupad.txt", "solo.txt"):
        for link, expected in zip((FORMATS / name).read_text().split(), EXPECTED[name], strict=True):
            assert read(shape.format(link)) == [expected], link
    for case in LINKS["sound"]:
        assert read(shape.format("https://example.org/games/" + case["link"])) == [case["position"]]


@pytest.mark.parametrize(
    "name",
    ["sudokuwiki", "exchange", "coach", "fpuzzles", "sudokupad", "solo", "sumocue", "jsudoku", "arrows"],
)
def test_a_link_or_code_that_is_cut_short_is_refused(name):
    for link in (FORMATS / f"{name}.txt").read_text().split():
        assert refusal(link[: -min(16, len(link) // 3)]).startswith("Line 1:"), link


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (fpuzzles(lockout=[{"lines": []}]), "lockout lines"),
        (fpuzzles(clone=[{"cells": []}], brandnew=[1]), 'clones and "brandnew"'),
        (fpuzzles(thermometer=[{"lines": [["R1C1", "R1C2"]], "slow": True}]), 'thermometers with "slow"'),
        (fpuzzles(thermometer=[{"lines": [["R1C1", "R0C2"]]}]), 'thermometer has the cell "R0C2"'),
        (fpuzzles(ruleset="Thermo rules apply."), "does not support in this form: thermometers"),
        (fpuzzles(fogofwar=["R1C1"]), "fog of war"),
        (fpuzzles({"givenPencilMarks": [1]}), "givenPencilMarks"),
        (fpuzzles(killercage=[{"cells": ["R1C1"], "value": "<3"}]), "not a number"),
        (fpuzzles(killercage=[{"cells": ["R1C5"]}]), "not on the grid"),
        (coach(json.dumps({"givenConstraints": [{"type": "lockoutLine"}]})), "lockout"),
        (PAD + "scl" + lzstring.compress("{ce:[],o:[{ct:[1,1]}],ca:[{v:'rules: Kropki dots'}]}"), "Kropki"),
        (PAD + "scl" + lzstring.compress("{ce:[],l:[{wp:[[0,0],[1,2]]}]}"), "drawn lines"),
        ((FORMATS / "sudokupad.txt").read_text().split()[-1] + "k", 'the option "k"'),
        (f"https://www.sudokuwiki.org/windoku.htm?bd={SOLUTION}", "windoku"),
        (f"https://www.sudokuwiki.org/sudoku.htm?bd={'0m' * 81}", "older SudokuWiki form"),
        (PAD + "Ab3dE5gH7j", "needs SudokuPad's server"),
        ("https://app.crackingthecryptic.com/sudoku/Ab3dE5gH7j", "server"),
        ("https://f-puzzles.com/?id=y4abcdef", "server"),
        ("https://sudoku.coach/en/s/3xYz", "server"),
        ("3x3#1234567", "seed"),
        ('<?xml version="1.0"?><html/>', "only OpenSudoku"),
        ('<?xml version="1.0"?><opensudoku><game data="12', "cut short"),
    ],
    ids=range(22),
)
def test_what_cannot_be_read_is_refused_by_name(text, cause):
    assert cause in refusal(text)


@pytest.mark.parametrize(
    "rules",
    ["Digits a knight's move apart differ.", "Shaded cells are prime.", "Digits may repeat in a box."],
)
def test_rules_that_exist_only_as_prose_are_a_question(rules):
    link = fpuzzles(ruleset=f"Normal sudoku rules apply. {rules}")
    [fault], [found] = read_all(link), read_all(link, frozenset(["no-other-rules"]))
    assert isinstance(fault.error, Question)
    assert found.position.puzzle.size == 4


def test_a_doubled_slash_that_was_collapsed_is_put_back():
    title = "".join(random.Random(231).choices("abcdefghij", k=900))
    link = fpuzzles(title=title)
    assert link.count("//") > 1
    assert read(PAD + "fpuzzles" + link.split("load=")[1].replace("//", "/", 1))[0]["title"] == title


def test_only_the_digits_of_an_unknown_sites_link_are_read_and_it_says_so():
    [found] = read_all(f"https://example.org/play?grid={LINE}")
    assert found.position.to_json() == CLASSIC
    assert "Only the digits" in found.note


def _lz_bomb():
    """Each code is the phrase that is about to be defined, so the text grows as the square of the link."""
    bits = "00" + f"{ord('a'):08b}"[::-1] + "".join(f"{code:b}"[::-1] for code in range(4, 20_000))
    alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
    return "".join(alphabet[int(bits[at : at + 6], 2)] for at in range(0, len(bits), 6))


HOSTILE = {
    "an endless line": (lambda: repeat("1" * 65_536), "limit"),
    "endless prose": (lambda: repeat("nothing to see here, move along " * 30 + "\n"), "limit"),
    "endless blank lines": (lambda: repeat("\n" * 999), "limit"),
    "an endless string": (lambda: ('{"title": "' if n == 0 else "a" * 65_536 for n in range(10**9)), "limit"),
    "an endless attribute": (
        lambda: ('<opensudoku a="' if n == 0 else "a\n" * 9999 for n in range(10**9)),
        "limit",
    ),
    "deep lists": (lambda: ["[" * 100_000], "nested too deeply"),
    "deep objects": (lambda: ['{"a":' * 100_000], "nested too deeply"),
    "deep XML": (lambda: ["<opensudoku>" + "<a>" * 100_000], "nested too deeply"),
    "deep inside a link": (lambda: [coach("[" * 100_000)], "nested too deeply"),
    "a huge number": (lambda: ['{"size": ' + "9" * 9999 + "}"], "digits"),
    "zlib": (lambda: [coach(" " * 20_000_000)], "limit"),
    "lz-string": (lambda: [PAD + "fpuzzles" + _lz_bomb()], "limit"),
    "XML entities": (
        lambda: ['<!DOCTYPE opensudoku [<!ENTITY a "aaaa">]><opensudoku>&a;</opensudoku>'],
        "entities",
    ),
}


@pytest.mark.parametrize("name", HOSTILE)
def test_input_past_a_limit_is_refused_with_little_memory(name):
    make, cause = HOSTILE[name]
    chunks = make()
    tracemalloc.start()
    [fault] = read_stream(chunks)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert cause in fault.message
    assert peak < 12 * caps.MEGABYTE


def test_there_is_a_limit_on_puzzles(monkeypatch):
    monkeypatch.setattr(reader, "MAX_PUZZLES", 5)
    *found, fault = read_stream(repeat(LINE + "\n"))
    assert (len(found), "too many puzzles" in fault.message) == (5, True)


@pytest.mark.parametrize(
    ("head", "record"),
    [
        ("", LINE + "\n"),
        ("[", json.dumps(CLASSIC) + ","),
        ("", (FORMATS / "old.ss").read_text() + "\n"),
        ("", (FORMATS / "old.ss").read_text()),
        ("<opensudoku>", f'<game data="{LINE}"/>'),
    ],
    ids=["lines", "JSON", "grids", "grids with no gaps", "XML"],
)
def test_an_endless_batch_is_answered_as_it_comes(head, record):
    chunks = (record if number else head for number in range(10**9))
    assert [each.position.to_json() for each in islice(read_stream(chunks), 200)] == [CLASSIC] * 200


def test_links_made_by_version_1_still_open_and_are_still_written():
    for case in LINKS["sound"]:
        assert write_link(position_from_json(case["position"])) == case["link"]
        encoded = "".join(f"%{ord(letter):02X}" for letter in case["link"])
        for link in (case["link"], case["link"] + ").", case["link"] + "&from=chat", encoded):
            assert read_link(link).to_json() == case["position"]
    for case in LINKS["broken"]:
        # Its link from the future has version 2, which has since come.
        with pytest.raises(InputError, match=case["says"]):
            read_link(case["link"].replace("#g=2", "#g=z"))
    assert read_link("#section") is None


def test_links_made_by_version_2_still_open_and_are_still_written():
    for case in json.loads((FIXTURES / "links-v2.json").read_text()):
        assert write_link(position_from_json(case["position"])) == case["link"]
        assert read_link(case["link"] + ").").to_json() == case["position"]


def test_any_cut_or_changed_character_in_a_compact_link_is_noticed():
    link = write_link(position_from_json(KILLER))
    for place in range(3, len(link)):
        for broken in (link[:place], link[:place] + "01"[link[place] == "0"] + link[place + 1 :]):
            with pytest.raises(InputError):
                read_link(broken)


def test_a_killers_link_is_short_even_with_every_mark_and_holds_no_solution():
    marks = ",".join(["123456789"] * 81)
    assert len(write_link(position_from_json(KILLER | {"centre_marks": marks, "corner_marks": marks}))) < 420
    for form in FORMS:
        assert write(position_from_json(CLASSIC | {"solution": SOLUTION}), form) == write(
            position_from_json(CLASSIC), form
        )


PARTS = {
    "entries": lambda position: position.entries,
    "centre marks": lambda position: position.centre_marks,
    "corner marks": lambda position: position.corner_marks,
    "colours": lambda position: position.colours,
    "removed candidates": lambda position: position.removed,
    "the title": lambda position: position.puzzle.title,
    "the author": lambda position: position.puzzle.author,
}


def rules_of(puzzle):
    regions = puzzle.regions and groups_of(puzzle.regions)
    return puzzle.givens, puzzle.box, regions, puzzle.diagonals, puzzle.cages


@pytest.mark.parametrize("form", FORMS)
def test_every_export_reads_back_whole_or_says_what_it_cannot_hold(form):
    rng = random.Random(form)
    written = 0
    for position in [position_from_json(KILLER), *(random_position(rng) for _ in range(150))]:
        try:
            text = write(position, form)
        except InputError as error:
            assert "cannot hold" in str(error)
            continue
        written += 1
        [found] = read_all(text, frozenset(["a-is-10", "player-marks"]))
        assert not isinstance(found, Fault), text
        back = found.position
        assert rules_of(back.puzzle) == rules_of(position.puzzle), text
        if form in ("candidates", "sudokuwiki"):
            # These fill in the candidates of cells that had no marks.
            marks = zip(back.centre_marks, position.centre_marks, strict=True)
            back = replace(back, centre_marks=tuple(mask if own else 0 for mask, own in marks))
        lost = [name for name, part in PARTS.items() if part(back) != part(position)]
        assert lost == [name for name in PARTS if name in left_out(position, form)], text
    assert written > 20


def mutated(rng, text):
    for _ in range(rng.choice([1, 1, 2, 5])):
        start = rng.randrange(len(text) + 1)
        end = start + rng.choice([0, 1, 1, 3, 40, len(text)])
        noise = rng.choice(
            [
                *"\n\t ,;:|+-*#%\\\"'[]{}<>=.019aZ_\0\u00b2\u0663\ud800",
                "",
                "null",
                "99999",
                text[start:end] * 2,
            ]
        )
        text = text[:start] + noise + text[end:]
    return text


def with_one_value_changed(rng, data):
    if isinstance(data, dict | list) and data and rng.random() < 0.85:
        key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
        data[key] = with_one_value_changed(rng, data[key])
        return data
    return rng.choice([None, True, -1, 0, 17, 10**30, 1.5, "", "x", "\u00b2", [], [[]], [None], {}, {"a": 1}])


def fuzz_cases(rng, count):
    texts = [(FORMATS / name).read_text() for name in EXPECTED] + [case["link"] for case in LINKS["sound"]]
    texts += [json.dumps(case["position"]) for case in LINKS["sound"]] + [json.dumps([[0, 1, 2, 3]] * 4)]
    cage = {"cells": [0, 1], "parameters": {"sum": 3}}
    rows = [[[row, column] for column in range(4)] for row in range(4)]
    payloads = [
        (json.dumps, LINKS["sound"][4]["position"] | {"cages": KILLER["cages"][:2]}),
        (
            lambda data: coach(json.dumps(data)),
            {"gridSize": 4, "regions": [0, 1, 2, 3] * 4, "userCellCandidates": "2-" * 15 + "2"}
            | {"givenConstraints": [{"type": "cage", "segments": [cage], "settings": {}}]},
        ),
        (
            lambda data: PAD + "fpuz" + lzstring.compress(json.dumps(data)),
            {"size": 4, "grid": [[{"value": 1, "given": True, "centerPencilMarks": [1]}, {}, {}, {}]] * 4}
            | {"killercage": [{"cells": ["R1C1"], "value": "1"}], "title": "a", "ruleset": ""},
        ),
        (
            lambda data: PAD + "scl" + lzstring.compress(json.dumps(data)),
            {"cells": [[{"value": 1}, {}, {}, {}]] * 4, "regions": rows, "metadata": {"title": "a"}}
            | {"cages": [{"cells": [[0, 0]], "value": "1"}, {"value": "rules: a"}], "lines": []},
        ),
        (
            json.dumps,
            {"kind": ["http://ipuz.org/sudoku#1"], "puzzle": [[1, {"given": 2}, 0, 0]] * 4, "charset": "1234"}
            | {"saved": [[0, 0, 3, [3, 4]]] * 4, "zones": [{"rect": [1, 1, 2, 2]}], "empty": 0}
            | {"cages": [{"cells": [[1, 1]], "value": 1, "operator": "+"}]},
        ),
        (json.dumps, {"cells": [{"position": [0, 1], "value": 0, "fixed": False, "earmarks": [1]}]}),
        (json.dumps, {"easy": {"puzzle_data": {"puzzle": [0] * 81}}}),
    ]
    for _ in range(count):
        yield mutated(rng, rng.choice(texts))
        wrap, data = rng.choice(payloads)
        yield wrap(with_one_value_changed(rng, json.loads(json.dumps(data))))


def test_fuzzing_finds_nothing_but_puzzles_and_clear_refusals():
    kinds = set()
    for text in fuzz_cases(random.Random(1), 700):
        outcomes = list(read_all(text))
        assert outcomes, text
        for outcome in outcomes:
            kinds.add(type(outcome))
            if isinstance(outcome, Fault):
                assert outcome.message.isprintable() and outcome.message.endswith("."), text
                assert len(outcome.message) < 500, text
            else:
                assert isinstance(read_link(write_link(outcome.position)), Position)
    assert len(kinds) == 2


def test_the_page_gets_puzzles_faults_and_questions():
    text = f"{LINE}\n{LINE[:70]}\n{fpuzzles(ruleset='Shaded cells are prime.')}\n"
    reply = finish(api.read(DESK, base64=base64.b64encode(text.encode("utf-16")).decode()))
    assert reply["puzzles"] == [{"position": CLASSIC, "note": "", "number": 1}]
    assert reply["faults"] == ["Line 2: This line has 70 cells, but a 9x9 puzzle has 81."]
    [answer] = reply["question"]["answers"]
    answered = finish(api.read(DESK, f"Week three\n{text}", assume=[answer["name"]]))
    assert [each["number"] for each in answered["puzzles"]] == [1, 3]
    assert api.export(DESK, KILLER)["line"] == {
        "text": None,
        "note": "One line cannot hold cages. Use a link or JSON.",
    }
