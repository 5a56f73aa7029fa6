"""KSudoku's saved games: XML with the grid's groups, its givens, and every move."""

import re
from collections.abc import Iterable, Iterator

from ninefold.basics.digits import SYMBOLS
from ninefold.basics.inputs import InputError, quoted
from ninefold.basics.words import cell_name, counted
from ninefold.formats import unsupported
from ninefold.formats.accounts import Account, Fields, accounted
from ninefold.formats.outcome import Assumed, Fault, Outcome
from ninefold.formats.xml_text import Element
from ninefold.model.puzzle import Position, check_size

from .payloads import assemble, cage_of, number, run_of
from .shapes import regions_and_rules

_HARMLESS = {
    "ksudoku": (),
    "game": ("had-help", "msecs-elapsed"),
    "puzzle": (),
    "graph": ("name", "ncliques"),
    "sudokugroups": (),
    "clique": ("size",),
    "cage": ("size",),
    "values": (),
    "solution": (),
    "history": (),
    "complex-event": (),
    "simple-event": (),
}
"""Each element that is known, with the attributes that are not read."""

_ADDING = ("0", "4")
"""The operators of a cage of one cell, and of one that adds."""

_Parts = dict[str, list[tuple[Fields, str]]]
"""The attributes and the text of each element, by its name."""


def read_games(elements: Iterable[Element | Fault], assumed: Assumed) -> Iterator[Outcome]:
    """A file holds one game."""
    held: list[Element] = []
    for element in elements:
        if isinstance(element, Fault):
            yield element
            return
        held.append(element)
        if element.name == "game" and any(each.name == "game" for each in held[:-1]):
            raise InputError("This KSudoku file has more than one game.")
    yield accounted(held[-1].line, _read_game, held, assumed)


def _read_game(elements: list[Element], account: Account) -> Position:
    parts: _Parts = {name: [] for name in _HARMLESS}
    for element in elements:
        if element.name in parts:
            fields = account.open(element.attributes, "An element", is_strict=False)
            fields.ignore(*_HARMLESS[element.name])
            parts[element.name].append((fields, element.text))
        else:
            account.lacking.append(unsupported.name_of(element.name))
    if len(parts["graph"]) != 1 or len(parts["values"]) != 1:
        raise InputError("This KSudoku file should have one graph and one list of values.")
    [(graph, _)], [(_, values)] = parts["graph"], parts["values"]
    variant, is_custom = graph.get("specific-type", "Plain"), graph.get("type") == "custom"
    size = _size(graph, parts, account)
    has_boxes = not is_custom or any(each.get("withblocks", "1") == "1" for each, _ in parts["sudokugroups"])
    regions, rules = regions_and_rules(size, [_cells(text) for _, text in parts["clique"]], has_boxes)
    cages = [cage_of(cage.get("value"), _cells(text)) for cage, text in parts["cage"]]
    # The groups say all that there is to say, unless the name promises some that are missing.
    promised = {"XSudoku": rules["diagonals"], "Jigsaw": regions, "Aztec": regions, "KillerSudoku": cages}
    if not promised.get(variant, is_custom or variant == "Plain"):
        raise InputError(
            f"This KSudoku file is of the type {quoted(variant)}, but lacks the groups for that."
        )

    givens = _givens(re.sub(r"\s", "", values), size)
    entries, marks = [0] * size**2, [""] * size**2
    for move, _ in parts["simple-event"]:
        cell = number(move.get("index"), "The cell of a move")
        if cell is None or cell >= size**2:
            raise InputError("A move in this KSudoku file is not on the grid.")
        layer = givens if move.get("given") == "true" else entries
        layer[cell] = number(move.get("value"), "The digit of a move") or 0
        marks[cell] = run_of([digit for digit, flag in enumerate(move.get("markers", ""), 1) if flag != "0"])
    return assemble(
        size,
        regions,
        cages,
        givens=givens,
        **rules,
        entries=entries,
        centre_marks=",".join(marks),
    )


def _size(graph: Fields, parts: _Parts, account: Account) -> int:
    """The size of a grid that is flat and square, with no cage that does more than add."""
    order, kind = graph.get("order"), graph.get("type")
    sides = graph.get("sizeX", order), graph.get("sizeY", order), graph.get("sizeZ", "1")
    is_shifted = any(groups.get("at", "0") != "0" for groups, _ in parts["sudokugroups"])
    if kind not in ("sudoku", "custom"):
        account.lacking.append(quoted(kind))
    elif sides != (order, order, "1") or is_shifted:
        account.lacking.append(
            f"a grid of the shape {quoted(graph.get('specific-type') or graph.get('name'))}"
        )
    if any(cage.get("operator", "0") not in _ADDING for cage, _ in parts["cage"]):
        account.lacking.append("cages that subtract, multiply or divide")
    account.refuse_lacking()
    size = number(order, "The order of the grid") or 0
    check_size(size)
    return size


def _cells(text: str) -> list[int]:
    return [number(cell, "A cell of a group") or 0 for cell in text.split()]


def _givens(values: str, size: int) -> list[int]:
    """`_` is a blank, and `b` is 1."""
    if len(values) != size**2:
        raise InputError(f"This KSudoku file has {counted(len(values), 'cell')}, but needs {size**2}.")
    letters = "_bcdefghijklmnopq"[: size + 1]
    for cell, letter in enumerate(values):
        if letter not in letters:
            raise InputError(
                f"{cell_name(size, cell)} holds {quoted(letter)}, but KSudoku writes 1 to {SYMBOLS[size]}"
                f" as b to {letters[-1]}."
            )
    return [letters.index(letter) for letter in values]
