"""Python and the page each have their own code for links. They must agree, faults included."""

import json
import random
import subprocess
from dataclasses import replace

from ninefold.basics.inputs import InputError
from ninefold.formats.link import read_link, write_link
from tests.support.corpus import ROOT
from tests.support.positions import LINKS, random_position
from tests.support.true_rules import random_rule

SCRIPT = """
import { readFileSync } from "node:fs";
import { readLink, writeLink } from "./static/game/link.js";
const { positions, links } = JSON.parse(readFileSync(0, "utf8"));
const read = (link) => { try { return readLink(link); } catch (error) { return error.message; } };
console.log(JSON.stringify({ written: positions.map(writeLink), read: links.map(read) }));
"""


def read_in_python(link):
    try:
        position = read_link(link)
    except InputError as error:
        return str(error)
    return position and position.to_json()


def test_python_and_javascript_write_and_read_links_alike():
    rng = random.Random(7)
    positions = [random_position(rng) for _ in range(80)]
    for index, each in enumerate(positions[:30]):
        size = each.puzzle.size
        lines = [rng.sample(range(size**2), rng.randint(1, size)) for _ in range(index % 5)]
        rules = [{"kind": "thermometer", "cells": line} for line in lines] + [{"kind": "anti-knight"}] * (
            index % 2
        )
        rules += [
            random_rule(size, kind, rng)
            for kind in ("arrow", "quadruple", "sandwich", "whisper")[: index % 5]
        ]
        rules += [{"kind": "all-given", "of": ["x", "v"]}] * (index % 2)
        text = "Two lines,\nand a \U0001f321." * (index % 3 * 40)
        positions[index] = replace(each, puzzle=replace(each.puzzle, rules=rules, rules_text=text))
    written = [write_link(position) for position in positions]
    links = list(written)
    for link in [case["link"] for case in LINKS["sound"][:3]] * 100:
        cut = rng.randrange(len(link) + 1)
        links.append(
            link[:cut] + rng.choice([*"0.xZ) %\u00e9", "%2e", ""]) + link[cut + rng.choice([0, 1, 99]) :]
        )
    request = json.dumps({"positions": [each.to_json() for each in positions], "links": links})
    command = ["node", "--input-type=module", "--eval", SCRIPT]
    reply = json.loads(
        subprocess.run(command, input=request.encode(), cwd=ROOT, capture_output=True, check=True).stdout
    )
    assert reply == {"written": written, "read": [read_in_python(link) for link in links]}
