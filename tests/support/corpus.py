"""Published puzzles for measuring. They belong to other people, so they live beside the project."""

import json
import random
from pathlib import Path

import pytest

from ninefold.formats.link import read_link
from ninefold.model.puzzle import Puzzle
from ninefold.model.puzzle_json import position_from_json

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
HERE = (SHARED / "puzzles").is_dir()

needs_shared = pytest.mark.skipif(not HERE, reason="the published puzzles in ../shared are not here")


def lines(name):
    text = (SHARED / "puzzles" / name).read_text()
    return [line for line in text.splitlines() if line.strip() and not line.startswith("#")]


def classic(line):
    return Puzzle(9, tuple(int(symbol) for symbol in line[:81].replace(".", "0")))


def puzzles(name):
    if name.endswith(".jsonl"):
        return [position_from_json(json.loads(line)).puzzle for line in lines(name)]
    return [classic(line) for line in lines(name)]


def stock(variant="classic", size=9, levels=None):
    """Puzzles of our own, for when the published ones are not here."""
    kinds = json.loads((ROOT / "static/stock/puzzles.json").read_text())["kinds"]
    return [
        read_link(link).puzzle
        for kind, links in kinds.items()
        if kind.startswith(f"{variant} {size} ") and (levels is None or kind.split()[-1] in levels)
        for link in links
    ]


def rated():
    return [(classic(line), float(line.split()[1])) for line in lines("rated.txt")]


def some(items, count):
    """The same sample every time; all of them when `count` is None."""
    return items if count is None or count >= len(items) else random.Random(0).sample(items, count)
