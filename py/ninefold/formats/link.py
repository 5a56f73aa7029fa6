"""Our own links. docs/links.md defines them, and static/game/link.js is this file's twin."""

import re
from collections.abc import Sequence
from typing import Any

from ninefold.basics.digits import digits_of, write_digits
from ninefold.basics.inputs import MAX_LABEL, MAX_RULES_TEXT, InputError, Json, label
from ninefold.basics.words import counted
from ninefold.model.puzzle import COLOURS, MOST_RULES, SIZES, Position, Puzzle
from ninefold.rules import Cage

from .cleaning import unescape_url

VERSIONS = ("1", "2")
"""The second adds "rules", "colours" and "rules_text", and is written only for a position that has any."""
ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
"""No punctuation, which chat apps trim from a link or take for formatting."""

_BASE = len(ALPHABET)
_HEAD, _CHECK = 4, 4
_CHECK_PRIME = 14_776_331
_LONGEST_BODY = 12_000
_LEFT, _ABOVE, _OTHER = range(3)
_FAR = 8
_DAMAGED = "This link is damaged: some of its characters were changed. Ask for it to be sent again."


def write_link(position: Position) -> str:
    """The link from `#` onwards."""
    puzzle = position.puzzle
    if puzzle.is_classic and position == Position(Puzzle(9, puzzle.givens)):
        return "#p=" + write_digits(puzzle.givens).replace(".", "0")
    body = _spell(_pack(position))
    if len(body) > _LONGEST_BODY:
        raise InputError("A link cannot hold so many rules, or so much text. Use JSON.")
    is_extended = bool(puzzle.rules or puzzle.rules_text or any(position.colours))
    text = VERSIONS[is_extended] + _spell(len(body), _HEAD - 1) + body
    return f"#g={text}{_checksum(text)}"


def read_link(fragment: str) -> Position | None:
    """The position in a link's `#` part, or None when that names no puzzle."""
    text = unescape_url(fragment).removeprefix("#")
    if text.startswith("p="):
        return _read_classic(text[2:])
    if text.startswith("g="):
        run = re.sub(r"[ \t\r\n]", "", text[2:])
        return _unpack(_Reader(_body_of(run)), is_extended=run[0] != VERSIONS[0])
    return None


def _read_classic(text: str) -> Position:
    run = re.split(r"[^0-9A-Za-z._*-]", text, maxsplit=1)[0]
    # Punctuation at the end belongs to the sentence around the link, unless it is needed as blanks.
    bare = run.rstrip("._*-")
    cells = bare if "0" in run or len(bare) > 81 else run[:81]
    stray = re.search(r"[A-WYZa-wyz]", cells)
    if stray:
        raise InputError(f'This link is damaged: it has "{stray[0]}" where a digit should be.')
    if len(cells) != 81:
        fault = "was cut short" if len(cells) < 81 else "is too long"
        raise InputError(f"This link {fault}: it has {counted(len(cells), 'cell')}, but a puzzle has 81.")
    return Position(Puzzle(9, tuple(int(cell) if cell.isdigit() else 0 for cell in cells)))


def _body_of(text: str) -> int:
    run = re.split(r"[^0-9A-Za-z]", text, maxsplit=1)[0]
    if run[:1] > VERSIONS[-1]:
        raise InputError("This link was made by a newer version of Ninefold. Update Ninefold to open it.")
    if len(run) < _HEAD:
        raise InputError("This link was cut short: nearly all of it is missing.")
    length = _number(run[1:_HEAD])
    end = _HEAD + length
    if run[0] not in VERSIONS or length > _LONGEST_BODY:
        raise InputError(_DAMAGED)
    if len(run) < end + _CHECK:
        raise InputError(f"This link was cut short: it has {len(run)} of its {end + _CHECK} characters.")
    if run[end : end + _CHECK] != _checksum(run[:end]):
        raise InputError(_DAMAGED)
    return _number(run[_HEAD:end])


def _spell(number: int, width: int = 0) -> str:
    """A number in base 62, lowest place first."""
    letters = []
    while number:
        number, place = divmod(number, _BASE)
        letters.append(ALPHABET[place])
    return "".join(letters).ljust(width, "0")


def _number(letters: str) -> int:
    number = 0
    for letter in reversed(letters):
        number = number * _BASE + ALPHABET.index(letter)
    return number


def _checksum(text: str) -> str:
    total = 0
    for letter in text:
        total = (total * 131 + ord(letter)) % _CHECK_PRIME
    return _spell(total, _CHECK)


class _Writer:
    """Packs small numbers into one large one, each in just the room that its range needs."""

    def __init__(self) -> None:
        self.number, self._scale = 0, 1
        self._words: list[str] = []

    def put(self, value: int, limit: int) -> None:
        self.number += value * self._scale
        self._scale *= limit

    def layer(self, values: Sequence[int], limit: int) -> None:
        """A value for each cell, where most are 0."""
        self.put(any(values), 2)
        for value in values if any(values) else ():
            self.put(value > 0, 2)
            if value:
                self.put(value - 1, limit - 1)

    def areas(self, values: Sequence[int], limit: int, size: int) -> None:
        """A value for each cell, where most are the same as a neighbour's."""
        for cell, value in enumerate(values):
            if cell >= 1 and value == values[cell - 1]:
                self.put(_LEFT, 3)
            elif cell >= size and value == values[cell - size]:
                self.put(_ABOVE, 3)
            else:
                self.put(_OTHER, 3)
                self.put(value, limit)

    def text(self, text: str, most: int = MAX_LABEL) -> None:
        self.put(len(text), most + 1)
        for letter in text:
            self.put(not letter.isascii(), 2)
            self.put(ord(letter), 128 if letter.isascii() else 0x110000)

    def item(self, value: int | str, base: int) -> None:
        """A number of any size, a place at a time; or a word, which is spelt out only the first time."""
        if isinstance(value, int):
            self.put(value % base, base)
            self.put(value >= base, 2)
            if value >= base:
                self.item(value // base, base)
        elif value in self._words:
            self.put(self._words.index(value) + 1, len(self._words) + 1)
        else:
            self.put(0, len(self._words) + 1)
            self.text(value)
            self._words.append(value)

    def rule(self, rule: Json, size: int) -> None:
        """Any kind at all: one word for its kind and the shape of its fields, and then their values."""
        fields = sorted((name, value) for name, value in rule.items() if name != "kind")
        shapes = [name + _shape(value) for name, value in fields]
        self.item(" ".join([rule["kind"], *shapes]), size**2)
        steps = _steps(size)
        for _, value in fields:
            items = value if isinstance(value, list) else [value]
            if items is value:
                self.put(len(items), size**2 + 1)
            for place, item in enumerate(items):
                if place and isinstance(item, int):
                    step = item - items[place - 1]
                    self.put(steps.index(step) if step in steps else _FAR, _FAR + 1)
                    if step in steps:
                        continue
                self.item(item, size**2)


class _Reader:
    """Takes back what a _Writer packed."""

    def __init__(self, number: int) -> None:
        self.number = number
        self._words: list[str] = []

    def take(self, limit: int) -> int:
        self.number, value = divmod(self.number, limit)
        return value

    def layer(self, limit: int, size: int) -> tuple[int, ...]:
        used = self.take(2)
        return tuple(self.take(limit - 1) + 1 if used and self.take(2) else 0 for _ in range(size**2))

    def areas(self, limit: int, size: int) -> tuple[int, ...]:
        values: list[int] = []
        for cell in range(size**2):
            source = self.take(3)
            twin = cell - (1 if source == _LEFT else size)
            if source != _OTHER and twin < 0:
                raise InputError(_DAMAGED)
            values.append(self.take(limit) if source == _OTHER else values[twin])
        return tuple(values)

    def text(self, most: int = MAX_LABEL) -> str:
        length = self.take(most + 1)
        return "".join(chr(self.take(0x110000 if self.take(2) else 128)) for _ in range(length))

    def item(self, is_word: int, base: int) -> int | str:
        if is_word:
            if not (known := self.take(len(self._words) + 1)):
                self._words.append(self.text())
            return self._words[known - 1]
        value, scale = self.take(base), base
        while self.take(2):
            value, scale = value + self.take(base) * scale, scale * base
        return value

    def rule(self, size: int) -> Json:
        kind, *shapes = str(self.item(True, size**2)).split(" ")
        rule: Json = {"kind": kind}
        for name, shape in ((each[:-1], each[-1:]) for each in shapes):
            items: list[Any] = []
            for place in range(1 if shape == "#" else self.take(size**2 + 1)):
                step = self.take(_FAR + 1) if place and shape == "*" else _FAR
                items.append(
                    items[-1] + _steps(size)[step] if step < _FAR else self.item(shape == "$", size**2)
                )
            rule[name] = items[0] if shape == "#" else items
        return rule


def _shape(value: object) -> str:
    """A number, a list of numbers, or a list of words."""
    return "#" if not isinstance(value, list) else "$" if value and isinstance(value[0], str) else "*"


def _steps(size: int) -> list[int]:
    """From a cell to each of its neighbours. Most numbers in a list are a step from the one before."""
    return [-size - 1, -size, -size + 1, -1, 1, size - 1, size, size + 1]


def _pack(position: Position) -> int:
    puzzle, size = position.puzzle, position.puzzle.size
    out = _Writer()
    out.put(size, 17)
    out.put(puzzle.box[0] if puzzle.box else 0, 17)
    out.put(puzzle.diagonals, 2)
    if puzzle.regions:
        names = sorted(set(puzzle.regions))
        out.areas([names.index(region) for region in puzzle.regions], size, size)
    out.layer(puzzle.givens, size + 1)
    out.put(len(puzzle.cages), size**2 + 1)
    if puzzle.cages:
        numbers = {cell: number for number, cage in enumerate(puzzle.cages, 1) for cell in cage.cells}
        out.areas([numbers.get(cell, 0) for cell in range(size**2)], len(puzzle.cages) + 1, size)
    for cage in puzzle.cages:
        out.put(cage.sum or 0, size * (size + 1) // 2 + 1)
    out.layer(position.entries, size + 1)
    removed = [0] * size**2
    for cell, digit in position.removed:
        removed[cell] |= 1 << (digit - 1)
    for masks in (position.centre_marks, position.corner_marks, removed):
        out.layer(masks, 1 << size)
    out.text(label(puzzle.title, "title"))
    out.text(label(puzzle.author, "author"))
    # Zeros at the end add nothing to the number, so with none of what follows this is version 1.
    out.put(len(puzzle.rules), MOST_RULES + 1)
    for rule in puzzle.rules:
        out.rule(rule.to_json(), size)
    out.layer(position.colours, 1 << COLOURS)
    out.text(label(puzzle.rules_text, "rules text", MAX_RULES_TEXT), MAX_RULES_TEXT)
    return out.number


def _unpack(source: _Reader, is_extended: bool) -> Position:
    size, height, diagonals = source.take(17), source.take(17), source.take(2)
    if size not in SIZES or (height and size % height):
        raise InputError(_DAMAGED)
    regions = None if height else source.areas(size, size)
    givens = source.layer(size + 1, size)
    count = source.take(size**2 + 1)
    numbers = source.areas(count + 1, size) if count else ()
    cages = tuple(
        Cage(
            source.take(size * (size + 1) // 2 + 1) or None,
            tuple(cell for cell, owner in enumerate(numbers) if owner == number),
        )
        for number in range(1, count + 1)
    )
    entries = source.layer(size + 1, size)
    centre, corner, removed = (source.layer(1 << size, size) for _ in range(3))
    title, author = label(source.text(), "title"), label(source.text(), "author")
    rules: Any = [source.rule(size) for _ in range(is_extended and source.take(MOST_RULES + 1))]
    colours = source.layer(1 << COLOURS, size) if is_extended else ()
    prose = label(source.text(MAX_RULES_TEXT), "rules text", MAX_RULES_TEXT) if is_extended else ""
    if source.number or not all(cage.cells for cage in cages):
        raise InputError(_DAMAGED)
    box = (height, size // height) if height else None
    puzzle = Puzzle(size, givens, box, regions, bool(diagonals), cages, title, author, rules, prose)
    pairs = tuple((cell, digit) for cell, mask in enumerate(removed) for digit in digits_of(mask))
    return Position(puzzle, entries, pairs, centre, corner, colours)
