"""Importing and exporting, for the page."""

from binascii import a2b_base64
from typing import Any

from ninefold.basics.inputs import InputError, Json
from ninefold.basics.work import Work
from ninefold.formats import caps, writers
from ninefold.formats.outcome import ANSWERS, Fault, Question
from ninefold.model.desk import Desk
from ninefold.model.puzzle_json import position_from_json

__all__ = ["export", "read"]

_MOST_FAULTS = 100


def read(desk: Desk, text: str = "", base64: str = "", assume: list[str] | None = None) -> Work[Json]:
    """The puzzles in some text, or in a file's bytes, with any faults and the first question."""
    from ninefold.formats.doubts import settled
    from ninefold.formats.reader import read_unsettled

    data = a2b_base64(base64) if base64 else text
    caps.check_bytes(len(data), caps.MAX_PAGE_BYTES)
    lines = max(1, data.count("\n") if isinstance(data, str) else data.count(b"\n"))
    reply: dict[str, Any] = {"puzzles": [], "faults": [], "faultCount": 0, "question": None}
    for unsettled in read_unsettled(data, frozenset(assume or ())):
        outcome = yield from settled(desk, unsettled)
        if not isinstance(outcome, Fault):
            number = len(reply["puzzles"]) + reply["faultCount"] + 1
            found = {"position": outcome.position.to_json(), "note": outcome.note, "number": number}
            reply["puzzles"].append(found)
        elif isinstance(outcome.error, Question) and not reply["question"]:
            answers = [{"name": name, "label": ANSWERS[name]} for name in outcome.error.answers]
            reply["question"] = {"text": str(outcome.error), "answers": answers}
        else:
            reply["faultCount"] += 1
            if reply["faultCount"] <= _MOST_FAULTS:
                reply["faults"].append(outcome.message if lines > 1 else str(outcome.error))
        if len(reply["puzzles"]) > caps.MAX_PAGE_PUZZLES:
            raise InputError(f"There are too many puzzles: the limit is {caps.MAX_PAGE_PUZZLES:,}.")
        yield min(1.0, outcome.line / lines)
    return reply


def export(desk: Desk, position: Json) -> Json:
    """Each form, as `{text, note}`. The text is null, and the note says why, if it cannot hold the rules."""
    source = position_from_json(position)
    forms: Json = {}
    for form in writers.FORMS:
        try:
            forms[form] = {"text": writers.write(source, form), "note": writers.left_out(source, form)}
        except InputError as error:
            forms[form] = {"text": None, "note": str(error)}
    return forms
