"""Makes the puzzles that ship with the site. It saves as it goes, and makes only what is missing."""

import json
import sys
from argparse import ArgumentParser
from fnmatch import fnmatch
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from zlib import crc32

from ninefold.basics.inputs import InputError
from ninefold.basics.work import finish
from ninefold.formats.link import read_link, write_link
from ninefold.generator import VARIANTS, make_puzzle
from ninefold.generator.kinds import HARDEST_POSSIBLE, Kind, levels_of, sizes_of
from ninefold.generator.setters.designs import DESIGNS
from ninefold.logic.rating.levels import LEVELS, rate
from ninefold.model.desk import Desk
from ninefold.model.layout import Layout
from ninefold.model.puzzle import Position

STOCK = Path(__file__).resolve().parents[2] / "static" / "stock" / "puzzles.json"

COUNTS = {
    ("classic", 9): (60, 60, 60, 40, 30, 12),
    ("other", 8): (12, 12, 6, 6, 3, 2),
    ("other", 9): (24, 24, 12, 12, 6, 3),
    ("other", 12): (6, 6, 4, 4, 2, 1),
    ("other", 16): (4, 4, 2, 2, 1, 0),
    ("killer", 8): (12, 8, 6, 3, 1, 1),
    ("killer", 9): (24, 24, 12, 6, 3, 3),
    ("killer", 12): (4, 3, 2, 1, 0, 0),
    ("killer", 16): (2, 1, 1, 0, 0, 0),
    ("rules", 6): (4, 4, 4, 0, 0, 0),
    ("rules", 9): (5, 5, 5, 0, 0, 0),
}
"""How many ship at each level: most of what is most played, and few of what is slow to make.

Smaller grids count as size 8, but for the variants with rules, which ship only at the sizes named.
"""

Shelves = dict[str, list[str]]
"""Links to puzzles, by the name of their kind."""


def wanted(kind: Kind) -> int:
    step = list(LEVELS).index(kind.level)
    if kind.variant in DESIGNS:
        return COUNTS.get(("rules", kind.size), (0,) * len(LEVELS))[step]
    group = "killer" if kind.caged else "classic" if kind[:2] == ("classic", 9) else "other"
    return COUNTS[group, max(kind.size, 8)][step]


def kinds_on_offer() -> list[Kind]:
    grids = [(variant, size) for variant in VARIANTS for size in sizes_of(variant)]
    kinds = [Kind(variant, size, level) for variant, size in grids for level in levels_of(variant, size)]
    return [kind for kind in kinds if wanted(kind)]


def name_of(kind: Kind) -> str:
    return f"{kind.variant} {kind.size} {kind.level}"


def read_stock(path: Path = STOCK) -> Shelves:
    shelves: Shelves = json.loads(path.read_text(encoding="utf-8"))["kinds"] if path.exists() else {}
    return shelves


def is_at_level(link: str, level: str) -> bool:
    position = read_link(link)
    rating = finish(rate(Layout(position.puzzle), position.puzzle)) if position else None
    return rating is not None and rating.level == level


def restock(shelves: Shelves, rerate: bool, kind: Kind) -> tuple[str, list[str]]:
    name = name_of(kind)
    links = shelves.get(name, [])[: wanted(kind)]
    links = [link for link in links if not rerate or is_at_level(link, kind.level)]
    # The seed follows from what is kept, so that a replacement is not a copy of it.
    seed = crc32(" ".join([name, *links]).encode())
    while len(links) < wanted(kind):
        seed += 1
        try:
            link = write_link(
                Position(finish(make_puzzle(Desk(), kind.variant, kind.size, kind.level, seed=seed)))
            )
        except InputError as error:
            print(f"{name} is left short. {error}", file=sys.stderr)
            break
        if link not in links:
            links.append(link)
    return name, links


def main(argv: list[str], path: Path = STOCK) -> None:
    parser = ArgumentParser(prog="build.py stock", description=__doc__)
    parser.add_argument(
        "kinds", nargs="*", default=["*"], help='which kinds, such as "killer 9 *" (default: all)'
    )
    parser.add_argument("--rerate", action="store_true", help="replace the puzzles whose level has moved")
    parser.add_argument("--jobs", type=int, default=1, help="how many cores to use")
    options = parser.parse_args(argv)
    offered = kinds_on_offer()
    kinds = [kind for kind in offered if any(fnmatch(name_of(kind), pattern) for pattern in options.kinds)]
    if not kinds or options.jobs < 1:
        parser.error("--jobs must be at least 1" if kinds else "no kind on offer matches")
    shelves = read_stock(path)
    with Pool(options.jobs) as pool:
        for name, links in pool.imap_unordered(partial(restock, dict(shelves), options.rerate), kinds):
            if new := sum(link not in shelves.get(name, []) for link in links):
                print(f"{name}: {new} new of {len(links)}", flush=True)
            shelves[name] = links
            _save(path, {name: shelves[name] for name in map(name_of, offered) if shelves.get(name)})


def _save(path: Path, shelves: Shelves) -> None:
    """An interrupted run leaves the last whole file."""
    draft = path.with_suffix(".draft")
    hardest = {f"{variant} {size}": level for (variant, size), level in HARDEST_POSSIBLE.items()}
    draft.write_text(
        json.dumps({"version": 1, "hardest_possible": hardest, "kinds": shelves}, indent=2) + "\n",
        encoding="utf-8",
    )
    draft.replace(path)


if __name__ == "__main__":
    main(sys.argv[1:])
