"""The codes of sudoku.coach: base 32 of zlib-compressed JSON."""

import re
import zlib

from ninefold.basics.digits import digits_of, write_digits
from ninefold.basics.inputs import InputError, Json, typed
from ninefold.formats import unsupported
from ninefold.formats.json_text import parse_json
from ninefold.formats.limits import MAX_UNPACKED, check_unpacked
from ninefold.formats.outcome import Assumed
from ninefold.model.puzzle import Position, check_size

from .payloads import assemble, cage_of, items, regions_of

CODE = re.compile(r"SCv([0-9]{1,3})_(?:32_([0-9a-v]*))?")

_KNOWN = ("gridSize", "givenDigits", "userDigits", "userCellCandidates", "userBoxCandidates", "regions")
_LABELS = ("title", "author", "rules", "solution", "givenConstraints")
_DIAGONALS = ("diagonalNegative", "diagonalPositive")


def read_coach(match: re.Match[str], assumed: Assumed) -> Position:
    if match[1] != "7" or match[2] is None:
        raise InputError("Only sudoku.coach codes that start with SCv7_32_ can be read.")
    data = typed(parse_json(_inflate(match[2])), dict, "The data in this code")
    size = typed(data.get("gridSize", 9), int, '"gridSize"')
    check_size(size)
    constraints = items(data.get("givenConstraints") or [], "The constraints", dict, "Each constraint")
    kinds = [str(constraint.get("type")) for constraint in constraints]
    cages = [cage for each in constraints if each.get("type") == "cage" for cage in _cages(each)]
    # The player's colours and notes are no part of the puzzle.
    own = {key: value for key, value in data.items() if not key.startswith("user")}
    lacking = unsupported.other_keys(own, _KNOWN + _LABELS)
    lacking += [unsupported.name_of(kind) for kind in kinds if kind not in ("cage", *_DIAGONALS)]
    diagonals = [name in kinds for name in _DIAGONALS]
    unsupported.check_rules(lacking, data.get("rules"), assumed, bool(cages), any(diagonals))
    return assemble(
        size,
        _regions(data["regions"]) if data.get("regions") else None,
        cages,
        data,
        givens=data.get("givenDigits") or [0] * size**2,
        diagonals=unsupported.check_diagonals(*diagonals),
        entries=data.get("userDigits"),
        centre_marks=_marks(data.get("userCellCandidates")),
        corner_marks=_marks(data.get("userBoxCandidates")),
    )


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


def _cages(constraint: Json) -> list[Json]:
    settings = typed(constraint.get("settings") or {}, dict, "A constraint's settings")
    lacking = unsupported.other_keys(settings, ())
    cages = []
    for segment in typed(constraint.get("segments") or [], list, "A constraint's segments"):
        typed(segment, dict, "Each cage")
        parameters = typed(segment.get("parameters") or {}, dict, "A cage's parameters")
        lacking += unsupported.other_keys(parameters, ("sum",))
        cells = items(segment.get("cells"), "A cage's cells", int, "Each cell of a cage")
        cages.append(cage_of(parameters.get("sum"), cells))
    if lacking:
        unsupported.refuse([f"cages with {name}" for name in lacking])
    return cages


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
