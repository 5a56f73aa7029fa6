"""Checking what comes from outside, and saying what is wrong with it."""

from typing import Any

from .words import listing

Json = dict[str, Any]

MAX_LABEL = 1000
"""The most characters in a title or an author."""
MAX_RULES_TEXT = 4000

_KINDS = {
    bool: "true or false",
    int: "a whole number",
    float: "a decimal number",
    str: "text",
    list: "a list",
    dict: "an object",
    type(None): "null",
}


class InputError(ValueError):
    """Input that cannot be used. The message names the cause, in words for a person."""


def typed(value: object, kind: type, name: str) -> Any:
    """The value, if it is of exactly this JSON type: true is not a number here."""
    if type(value) is not kind:
        raise InputError(f"{name} must be {_KINDS[kind]}, not {_KINDS.get(type(value), 'this')}.")
    return value


def whole_numbers(value: object, name: str) -> tuple[int, ...]:
    numbers = tuple(typed(item, int, f"Each item of {name}") for item in typed(value, list, name))
    if any(abs(number) > 10**9 for number in numbers):
        raise InputError(f"A number in {name} is far too large.")
    return numbers


def quoted(value: object, most: int = 40) -> str:
    """Something from the input, made short and printable for a message."""
    text = str(value)
    shown = "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text[:most])
    return f'"{shown}{"..." if len(text) > most else ""}"'


def refuse_other_keys(fields: Json, known: tuple[str, ...], owner: str) -> None:
    others = [quoted(key) for key in fields if key not in known]
    if others:
        rule = "may be a rule" if len(others) == 1 else "may be rules"
        raise InputError(f"{owner} has {listing(others[:8])}, which {rule} that Ninefold does not support.")


def label(value: object, name: str, most: int = MAX_LABEL) -> str:
    """A title, an author or a rules text, as text that can be written in UTF-8."""
    text: str = typed(value, str, f"The {name}")
    if len(text) > most:
        raise InputError(f"The {name} has {len(text):,} characters; the limit is {most:,}.")
    if text.isascii():
        return text
    return "".join("\ufffd" if "\ud800" <= letter <= "\udfff" else letter for letter in text)
