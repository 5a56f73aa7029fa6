"""JSON text from outside, parsed within the limits."""

import json
import re
from typing import Any

from ninefold.basics.inputs import InputError, Json, quoted

from .caps import check_nesting


def parse_json(text: str) -> Any:
    # The parser recurses, and in the browser too deep a recursion ends the worker.
    depth = 0
    for token in re.findall(r'"[^"\\]*(?:\\.[^"\\]*)*"?|[\[\]{}]', text):
        depth += (token in "[{") - (token in "]}")
        check_nesting(depth)
    try:
        return json.loads(text, object_pairs_hook=_object, parse_int=_integer, strict=False)
    except json.JSONDecodeError as error:
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            raise InputError("This JSON is cut short: it ends before its brackets close.") from None
        cause, near = error.msg.removesuffix(" at").lower(), quoted(text[error.pos :], 20)
        raise InputError(f"This is not valid JSON: {cause} at {near}.") from None


def _object(pairs: list[tuple[str, Any]]) -> Json:
    fields: Json = {}
    for key, value in pairs:
        if key in fields and fields[key] != value:
            raise InputError(f"This JSON gives {quoted(key)} two different values.")
        fields[key] = value
    return fields


def _integer(text: str) -> int:
    if len(text) > 100:
        raise InputError(f"This JSON has a number with {len(text):,} digits.")
    return int(text)
