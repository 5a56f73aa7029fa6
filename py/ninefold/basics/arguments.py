"""What a program passes, turned into plain values: no NumPy integer and no iterator gets any further.

The engine's own calls pass plain values already, and leave each function at its first test.
"""

import re
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, SupportsIndex

from .inputs import InputError, quoted
from .words import counted

Cell = SupportsIndex | str
"""A cell's number, or its name."""
Numbers = Iterable[SupportsIndex] | Iterable[Iterable[SupportsIndex]]
"""One for each cell: flat, or in rows."""

_CELL_NAME = r"\s*[rR]([0-9]{1,2})[cC]([0-9]{1,2})\s*"
_MOST_ITEMS = 1_000_000
_A_CELL = 'a number from 0, or a name such as "r4c7"'


class ArgumentError(InputError, TypeError):
    """Programs that were written for release 1.0 catch a TypeError."""


class ObjectError(ArgumentError, AttributeError):
    """They catch an AttributeError where a Puzzle or a Cage was needed."""


def wrong(name: str, wanted: str, value: object, kind: type[InputError] = ArgumentError) -> InputError:
    if isinstance(value, str):
        found = f"the text {quoted(value)}"
    elif value is None or isinstance(value, float) or (isinstance(value, int) and abs(value) < 10**20):
        found = str(value)
    else:
        found = f"a value of type {type(value).__name__}"
    return kind(f"{name} must be {wanted}, not {found}.")


def native(value: Any) -> Any:
    """An array as lists, or one of its items as Python's own type. NumPy need not be installed."""
    if not hasattr(type(value), "__array__"):
        return value
    return (value if hasattr(value, "tolist") else value.__array__()).tolist()


def whole(value: Any, name: str, wanted: str = "a whole number") -> int:
    if type(value) is not int:
        value = native(value)
        if isinstance(value, bool) or not hasattr(type(value), "__index__"):
            raise wrong(name, wanted, value)
        value = int(value)
    number: int = value
    return number


def flag(value: object, name: str) -> bool:
    """Text is refused, because "false" is true."""
    if type(value) is bool:
        return value
    value = native(value)
    if isinstance(value, int) or value in (None, "", 0, 1):
        return bool(value)
    raise wrong(name, "True or False", value)


def text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise wrong(name, "text", value)
    return str.__str__(value)


def is_list(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | Mapping)


def items(values: Any, name: str, wanted: str) -> tuple[Any, ...]:
    """Any iterable, gone through once."""
    if type(values) in (tuple, list):
        return tuple(values)
    values = native(values)
    if isinstance(values, str) and values:
        raise wrong(name, wanted, values)
    try:
        rest = iter(values)
    except TypeError:
        raise wrong(name, wanted, values) from None
    kept = tuple(islice(rest, _MOST_ITEMS))
    if len(kept) == _MOST_ITEMS:
        raise ArgumentError(f"{name} has too many items.")
    return kept


def are_ints(values: Iterable[object]) -> bool:
    return set(map(type, values)) <= {int}


def pair(value: object, name: str, wanted: str) -> tuple[Any, Any]:
    found = items(value, name, wanted)
    if len(found) != 2:
        raise ArgumentError(f"{name} must be {wanted}, but has {counted(len(found), 'item')}.")
    return found[0], found[1]


def flattened(values: tuple[Any, ...], name: str) -> tuple[Any, ...]:
    """The cells of a square of rows. What has no rows is flat already."""
    if not any(is_list(native(row)) for row in values):
        return values
    rows = [items(row, f"Row {number} of {name}", "a list") for number, row in enumerate(values, 1)]
    lengths = list(map(len, rows))
    width = max(lengths, key=lambda length: (lengths.count(length), length == len(rows)))
    for number, length in enumerate(lengths, 1):
        if length != width:
            raise ArgumentError(f"Row {number} of {name} has {counted(length, 'cell')}, not {width}.")
    if width != len(rows):
        shape = f"{counted(len(rows), 'row')} of {counted(width, 'cell')}"
        raise ArgumentError(f"A grid is square, but {name} has {shape}.")
    return tuple(value for row in rows for value in row)


def numbers(values: object, name: str) -> tuple[int, ...]:
    """One for each cell, as a tuple: puzzles are keys of caches."""
    if isinstance(values, str) and values:
        raise ArgumentError(f"The {name} must be whole numbers. To make a puzzle from text, use read().")
    found = items(values, name, "a list of whole numbers")
    if are_ints(found):
        return found
    if any(isinstance(value, set | frozenset) for value in found):
        raise ArgumentError(f"The {name} must be whole numbers, not sets. As a mark, digit d is bit d - 1.")
    return tuple(whole(value, f"Each item of {name}") for value in flattened(found, name))


def cell_or_name(value: object, name: str) -> int | str:
    if isinstance(value, str) and re.fullmatch(_CELL_NAME, value):
        return value.strip().lower()
    return whole(value, name, _A_CELL)


def cell_number(value: object, size: int, owner: str = "") -> int:
    """A name is checked against the grid. A number is left for its owner to check."""
    if not (isinstance(value, str) and (match := re.fullmatch(_CELL_NAME, value))):
        return whole(value, f"A cell of {owner}" if owner else "The cell", _A_CELL)
    row, column = int(match[1]), int(match[2])
    if not (0 < row <= size and 0 < column <= size):
        place = f", but {owner} names it" if owner else ""
        raise ArgumentError(f"There is no cell r{row}c{column} on a {size}x{size} grid{place}.")
    return (row - 1) * size + column - 1


def cell_on_grid(value: object, size: int) -> int:
    cell = cell_number(value, size)
    if not 0 <= cell < size**2:
        raise ArgumentError(f"There is no cell {cell}: cells run from 0 to {size**2 - 1}.")
    return cell


def as_json(value: Any, name: str, size: int = 0, depth: int = 0) -> Any:
    """JSON as a program builds it, with tuples and arrays. Given a size, it may name its cells."""
    value = native(value)
    if depth > 8:
        raise ArgumentError(f"{name} is nested too deeply.")
    if isinstance(value, Mapping):
        return {key: as_json(each, name, size, depth + 1) for key, each in value.items()}
    if is_list(value):
        return [as_json(each, name, size, depth + 1) for each in items(value, name, "a list")]
    if size and isinstance(value, str) and re.fullmatch(_CELL_NAME, value):
        return cell_number(value, size, name)
    return value
