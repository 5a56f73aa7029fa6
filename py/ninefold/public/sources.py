"""Whatever a program may hand over as a puzzle, to positions. The readers load only if they are needed."""

import os
from collections.abc import Iterable, Iterator, Mapping
from io import IOBase
from math import isqrt
from mmap import mmap
from typing import Any
from warnings import warn

from ninefold.basics.arguments import ArgumentError, as_json, flattened, is_list, items, native, wrong
from ninefold.basics.inputs import InputError, Json, quoted
from ninefold.basics.words import listing
from ninefold.formats.outcome import ANSWERS, Assumed, Fault, Found, Outcome
from ninefold.model.puzzle import Position, Puzzle

from .grids import Solution, filled_in
from .rows import digits_in, read_rows

Source = Puzzle | Position | str | bytes | os.PathLike[str] | Mapping[str, Any] | Iterable[Any]

_SOURCES = "a Puzzle, a Position, a list of rows, a dict, a Path, bytes or text"


def positions_in(source: object, assume: object) -> list[Position]:
    return _positions(source, "text", _answers(assume))


def position_in(source: object) -> Position:
    if isinstance(source, Position):  # The way through the readers costs a tenth of a classic's verdict.
        return source
    positions = _positions(source, "source", frozenset())
    if len(positions) != 1:
        raise ArgumentError(
            f"The source holds {len(positions)} puzzles, but one is needed. Use read() for a list."
        )
    return positions[0]


def _answers(assume: object) -> Assumed:
    answers = [assume] if isinstance(assume, str) and assume else items(assume, "assume", "a list of answers")
    for answer in answers:
        if not (isinstance(answer, str) and answer in ANSWERS):
            raise wrong("Each item of assume", listing(ANSWERS, "or"), answer)
    return frozenset(answers)


def _positions(source: object, name: str, assumed: Assumed) -> list[Position]:
    """Raises at the first fault, and warns the caller of the public function of each doubt."""
    positions = []
    try:
        for outcome in _outcomes(source, name, assumed):
            if isinstance(outcome, Fault):
                raise InputError(outcome.message)
            if outcome.note:
                warn(outcome.note, stacklevel=4)
            positions.append(outcome.position)
    except InputError as error:
        if isinstance(source, str) and os.path.isfile(source):
            raise InputError(f"{error} To read the file of that name, pass a Path.") from None
        if isinstance(source, str | bytes):
            raise
        place = f"{os.fsdecode(source)}: " if isinstance(source, os.PathLike) else ""
        raise ArgumentError(f"{place}{error}") from None
    return positions


def _outcomes(source: Any, name: str, assumed: Assumed) -> Iterable[Outcome]:
    if isinstance(source, Solution):
        source = filled_in(source)
    if isinstance(source, Puzzle | Position):
        return [Found(0, Position(source) if isinstance(source, Puzzle) else source)]
    if isinstance(source, os.PathLike):
        return _in_file(os.fsdecode(source), assumed)
    if isinstance(source, str | bytes | bytearray | memoryview):
        return _in_text(source if isinstance(source, str) else bytes(source), assumed)
    if isinstance(source, Mapping):
        return _in_dict(source, name, assumed)
    if isinstance(source, IOBase | mmap):
        return _in_text(source.read(), assumed)
    if isinstance(source, set | frozenset):
        raise wrong(name, _SOURCES, source)
    listed = items(source, name, _SOURCES)
    if listed and all(map(_is_whole_puzzle, listed)):
        return (outcome for each in listed for outcome in _outcomes(each, name, assumed))
    read = read_rows(listed, f"the {name}")
    return _in_text(read, assumed) if isinstance(read, str) else [Found(0, Position(read))]


def _is_whole_puzzle(item: object) -> bool:
    """As opposed to a row or a cell. Data sets hold each 9x9 as 81 numbers, or as a square of rows."""
    item = native(item)
    if isinstance(item, list | tuple):
        return len(item) == 81 or (len(item) > 1 and all(is_list(native(row)) for row in item))
    return isinstance(item, Mapping | Puzzle | Position)


def _in_text(text: str | bytes, assumed: Assumed) -> Iterator[Outcome]:
    from ninefold.formats.reader import read_all

    return read_all(text, assumed)


def _in_file(path: str, assumed: Assumed) -> Iterator[Outcome]:
    from ninefold.formats.disk import chunks_of
    from ninefold.formats.reader import all_settled, read_file

    if "\0" in path:
        raise InputError(f"{quoted(path)} cannot be the name of a file.")
    return all_settled(read_file(chunks_of(path), assumed, is_live=False))


def _in_dict(source: Mapping[Any, Any], name: str, assumed: Assumed) -> Iterator[Outcome]:
    from ninefold.formats.apps.files import outcomes_in_json
    from ninefold.formats.reader import all_settled

    data: Json = as_json(source, f"The {name}")
    for key in ("givens", "entries", "regions"):
        if isinstance(data.get(key), list):
            cells = flattened(tuple(data[key]), f'"{key}"')
            data[key] = list(cells) if key == "regions" or not cells else digits_in(cells, f'"{key}"')
    size, givens = data.get("size"), data.get("givens")
    if size is None and isinstance(givens, str | list):
        size = isqrt(len(givens))
    for key in ("cages", "rules", "removed"):
        if key in data and type(size) is int:
            data[key] = as_json(data[key], f'"{key}"', size)
    return all_settled(outcomes_in_json(0, data, assumed))
