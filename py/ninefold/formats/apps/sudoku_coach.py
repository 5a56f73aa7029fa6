"""The codes of sudoku.coach: base 32 of zlib-compressed JSON."""

import re
import zlib

from ninefold.basics.digits import digits_of, write_digits
from ninefold.basics.grid import Grid
from ninefold.basics.inputs import InputError, quoted, typed
from ninefold.formats import unsupported
from ninefold.formats.accounts import Account
from ninefold.formats.caps import MAX_UNPACKED, check_unpacked
from ninefold.formats.json_text import parse_json
from ninefold.model.puzzle import Position, check_size

from .coach_rules import read_constraints
from .payloads import assemble, items, labels_of, prose_of
from .shapes import is_stray_shading, regions_of, usual_boxes

CODE = re.compile(r"SCv([0-9]{1,3})_(?:32_([0-9a-v]*))?")

_PROGRESS = ("userDigits", "userCellCandidates", "userBoxCandidates")


def read_coach(match: re.Match[str], account: Account) -> Position:
    if match[1] != "7" or match[2] is None:
        raise InputError("Only sudoku.coach codes that start with SCv7_32_ can be read.")
    raw = parse_json(_inflate(match[2]))
    data = account.open(raw, "The data in this code")
    data.ignore("colours", "acid")
    size = typed(data.get("gridSize", 9), int, '"gridSize"')
    check_size(size)
    if (regions := data.get("regions")) == []:
        account.lacking.append(unsupported.NO_BOXES)
    regions = _regions(regions) if regions else None
    areas = regions if regions and len(regions) == size**2 else usual_boxes(size)
    cages, rules = read_constraints(data, Grid(size, None, tuple(areas)), account)
    for key in raw:
        # What the player added is no part of the puzzle.
        if key.startswith("user") and key not in _PROGRESS and str(data.get(key) or "").strip(","):
            account.left_out.append("the player's colours" if "Colours" in key else quoted(key))
    fields = {
        **labels_of(data),
        "givens": data.get("givenDigits") or [0] * size**2,
        "entries": data.get("userDigits"),
        "centre_marks": _marks(data.get("userCellCandidates")),
        "corner_marks": _marks(data.get("userBoxCandidates")),
    }
    prose, shades = prose_of(data.get("rules")), prose_of(data.get("givenColours")).split(",")
    solution = data.get("solution")
    account.refuse_lacking(unsupported.named_in(prose, [rule["kind"] for rule in rules["rules"]]))
    position = assemble(size, regions, cages, **rules, **fields)
    if is_stray_shading(shades, position.puzzle):
        account.doubtful.append("shaded cells")
    return account.with_text(position, prose, solution)


def _inflate(letters: str) -> str:
    count, spare = divmod(len(letters) * 5, 8)
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress((int(letters or "0", 32) >> spare).to_bytes(count), MAX_UNPACKED + 1)
    except zlib.error:
        raise InputError("This sudoku.coach code is damaged, so it cannot be unpacked.") from None
    check_unpacked(len(data))
    if not inflater.eof:
        raise InputError("This sudoku.coach code was cut short.")
    return data.decode("utf-8", "replace")


def _regions(regions: object) -> list[int]:
    """A region for each cell, as numbers or as text; or the cells of each region."""
    if isinstance(regions, str):
        labels = regions.split("-") if "-" in regions else list(regions)
        ranks = {label: rank for rank, label in enumerate(sorted(set(labels)))}
        return [ranks[label] for label in labels]
    if not (isinstance(regions, list) and all(isinstance(cells, list) for cells in regions)):
        return items(regions, "The regions", int, "Each region")
    groups = [items(cells, "A region", int, "Each cell") for cells in regions]
    return regions_of(groups, sum(map(len, groups)))


def _marks(value: object) -> str:
    """Digit d is 2 to the power d."""
    masks = typed(value, str, "The candidates").split("-") if value else []
    if not all(re.fullmatch(r"[0-9]{1,6}", mask) and int(mask) < 1 << 17 for mask in masks):
        raise InputError("The candidates in this sudoku.coach code are damaged.")
    return ",".join(write_digits(digits_of(int(mask) >> 1)) for mask in masks)
