"""What a program could rely on in the first release. Later ones may add to it, and may take nothing away.

Only public names are used here. Saves, their keys, backups, drafts and dailies have fixtures of their own.
"""

import copy
import dataclasses
import inspect
import json
import pickle

import pytest

import ninefold
from ninefold import Cage, InputError, Position, Puzzle
from ninefold.cli import main
from tests.support.positions import FIXTURES, FORMATS, LINE, LINKS

RELEASED = json.loads((FIXTURES / "release-1.json").read_text(encoding="utf-8"))


def run(capsys, *arguments):
    assert main(arguments) == 0
    return capsys.readouterr().out


def key_paths(value, path=""):
    """Such as "steps.because.cage"."""
    for item in value if isinstance(value, list) else ():
        yield from key_paths(item, path)
    for key, item in value.items() if isinstance(value, dict) else ():
        yield path + key
        yield from key_paths(item, f"{path}{key}.")


@pytest.mark.parametrize("name", RELEASED["api"])
def test_each_public_name_takes_the_arguments_that_it_took(name):
    assert name in ninefold.__all__
    if released := RELEASED["api"][name]:
        parameters = list(inspect.signature(getattr(ninefold, name)).parameters.values())
        described = [
            [each.name, each.kind.name, *([] if each.default is each.empty else [repr(each.default)])]
            for each in parameters
        ]
        assert described[: len(released)] == released
        assert all(each.default is not each.empty for each in parameters[len(released) :])


def test_a_step_keeps_its_attributes():
    [step] = ninefold.hint(LINE).steps
    assert isinstance(step, ninefold.Step)
    assert (step.technique, step.rating, step.place, step.eliminate) == ("full-house", 1.0, ((28, 9),), ())
    assert (step.assumes_unique, step.known, type(step.text)) == (False, False, str)
    assert [fact.to_json() for fact in step.because] == [{"house": list(range(27, 36)), "digit": 9}]


def test_puzzles_are_still_plain_values():
    cages = (Cage(7, (15, 14)), Cage(None, (9, 5)))
    puzzle = Puzzle(4, (0,) * 16, None, None, True, cages, "Title", "Author")
    position = Position(puzzle, (1,) + (0,) * 15)
    ninefold.hint(position)
    assert (puzzle.box, puzzle.diagonals, puzzle.cages, puzzle.is_classic) == ((2, 2), True, cages, False)
    assert (cages[0].sum, cages[0].cells, position.digits[0]) == (7, (15, 14), 1)
    assert dataclasses.replace(puzzle, cages=(), diagonals=False).cages == ()
    assert dataclasses.asdict(cages[0]) == {"sum": 7, "cells": (15, 14)}
    for twin in (pickle.loads(pickle.dumps(position)), copy.deepcopy(position)):
        assert (twin, hash(twin)) == (position, hash(position))
    assert issubclass(InputError, ValueError)


def test_results_can_cross_between_processes():
    killer = ninefold.generate("killer", 4, seed=1)
    for ask in (ninefold.solve, ninefold.check, ninefold.hint, ninefold.explain, ninefold.rate):
        assert pickle.loads(pickle.dumps(ask(killer))) == ask(killer)


@pytest.mark.parametrize("command", RELEASED["commands"], ids=lambda command: command["arguments"][0])
def test_each_command_prints_the_json_that_it_printed(capsys, command):
    answer = json.loads(run(capsys, *command["arguments"], "--json"))
    assert set(key_paths(answer)) >= set(command["keys"])
    assert {key: answer[key] for key in command["values"]} == command["values"]
    assert [[each["kind"], each["cells"]] for each in answer.get("mistakes", [])] == command.get(
        "mistakes", []
    )
    assert run(capsys, *command["arguments"]).strip()


def test_each_form_is_written_as_it_was(capsys):
    for source, form, text in RELEASED["conversions"]:
        assert run(capsys, "convert", source, "--to", form) == text


def test_links_are_read_and_written_as_they_were(capsys):
    for each in LINKS["sound"]:
        assert [position.to_json() for position in ninefold.read(each["link"])] == [each["position"]]
        assert run(capsys, "convert", json.dumps(each["position"]), "--to", "link") == each["link"] + "\n"


@pytest.mark.parametrize("name", RELEASED["cage order"])
def test_cages_are_read_in_the_order_that_facts_and_saves_count_them_in(name):
    positions = ninefold.read((FORMATS / name).read_bytes())
    first_cells = [[min(cage.cells) for cage in position.puzzle.cages] for position in positions]
    assert first_cells == RELEASED["cage order"][name]


def test_a_fact_cites_a_cage_by_its_place_in_the_list():
    cages = (Cage(None, (9, 5)), Cage(7, (15, 14)), Cage(3, (1, 0)))
    [step] = ninefold.hint(Puzzle(4, (1,) + (0,) * 15, cages=cages)).steps
    assert (step.place, [fact.to_json() for fact in step.because]) == (((1, 2),), [{"cage": 2}])


def test_every_technique_can_still_be_asked_for():
    for technique in RELEASED["techniques"]:
        assert ninefold.hint("1..4.4..2..3.3.1", technique=technique).mistakes == ()


def test_ratings_stay_as_they_were():
    for link, rating in RELEASED["ratings"].items():
        assert ninefold.rate(link).to_json().items() >= rating.items(), link
