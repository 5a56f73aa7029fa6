"""The puzzles that ship, and the command that makes them."""

import gzip
import json
from itertools import product

from ninefold.formats.link import read_link
from ninefold.generator import VARIANTS
from ninefold.generator.setters.designs import DESIGNS
from ninefold.logic.rating.levels import LEVELS
from sitebuild import stock
from tests.support import oracle


def test_the_stock_is_small_and_has_every_kind_in_full_with_no_repeats():
    shelves = stock.read_stock()
    counts = {stock.name_of(kind): stock.wanted(kind) for kind in stock.kinds_on_offer()}
    assert {name: len(set(links)) for name, links in shelves.items()} == counts
    assert len(gzip.compress(stock.STOCK.read_bytes())) <= 200_000


def test_every_9x9_variant_without_rules_has_at_least_three_puzzles_at_every_level():
    shelves = stock.read_stock()
    older = [variant for variant in VARIANTS if variant not in DESIGNS]
    assert all(len(shelves[f"{variant} 9 {level}"]) >= 3 for variant in older for level in LEVELS)


def test_one_game_of_a_variant_with_rules_leaves_enough_that_the_page_makes_no_more():
    shelves = stock.read_stock()
    kinds = product(DESIGNS, (6, 9), ("easy", "medium", "hard"))
    assert all(len(shelves[f"{variant} {size} {level}"]) > 3 for variant, size, level in kinds)


def test_a_sample_of_the_stock_is_proper_and_at_its_level():
    """When a change to the ladder fails this, run `python build.py stock --rerate`."""
    shelves = stock.read_stock()
    for kind in stock.kinds_on_offer():
        if kind.size <= 9 and kind.level in ("easy", "medium", "hard"):
            link = shelves[stock.name_of(kind)][-1]
            assert stock.is_at_level(link, kind.level), kind
            assert len(oracle.solutions(read_link(link).puzzle)) == 1, kind


def test_the_command_keeps_what_is_good_and_replaces_what_has_moved_level(tmp_path):
    path = tmp_path / "puzzles.json"
    shipped = stock.read_stock()
    good, moved = shipped["classic 6 easy"][:2], shipped["classic 6 medium"][0]
    path.write_text(json.dumps({"kinds": {"classic 6 easy": [*good, moved], "x 6 easy": ["left alone"]}}))

    stock.main(["classic 6 easy"], path)
    filled = stock.read_stock(path)["classic 6 easy"]
    assert filled[:3] == [*good, moved]
    assert len(filled) == len(shipped["classic 6 easy"])

    stock.main(["classic 6 easy", "--rerate"], path)
    *kept, new = stock.read_stock(path)["classic 6 easy"]
    assert kept == [link for link in filled if link != moved]
    assert stock.is_at_level(new, "easy")
    assert stock.read_stock(path)["x 6 easy"] == ["left alone"]
