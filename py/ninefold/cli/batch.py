"""Reading the input as a stream, and answering each puzzle as it comes."""

import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from functools import partial
from itertools import chain

from ninefold.basics.inputs import InputError
from ninefold.formats.limits import check_bytes
from ninefold.formats.outcome import ANSWERS, Fault, Outcome, Question
from ninefold.formats.reader import read_all, read_file
from ninefold.formats.writers import left_out

from . import answers
from .console import Status
from .waiting import Waiter

_CHUNK = 65_536


def answer_all(options: Namespace) -> Status:
    answer = answers.for_command(options)
    name, outcomes = _open(options.input, frozenset(options.assume))
    status, gap = Status.ANSWERED, ""
    with Waiter(options.timeout) as waiter:
        for outcome in outcomes:
            place = ", ".join(filter(None, [name, f"line {outcome.line}" if outcome.line else ""]))
            try:
                if isinstance(outcome, Fault):
                    raise outcome.error
                text = waiter.wait_for(partial(answer, outcome.position))
            except InputError as error:
                waiter.complain(": ".join(filter(None, [place, _with_answers(error)])))
                status = Status.UNUSABLE
                continue
            if text is None:
                waiter.give_up(place, options.json)
                status = status or Status.OUT_OF_TIME
                continue
            waiter.say(gap + text)
            gap = "\n" if "\n" in text else ""
            form = getattr(options, "to", None)
            for note in filter(None, [outcome.note, form and left_out(outcome.position, form)]):
                waiter.complain(f"{place}: note: {note}")
    return status


def _with_answers(error: InputError) -> str:
    if not isinstance(error, Question):
        return str(error)
    choices = " or ".join(f"--assume {name} ({ANSWERS[name]})" for name in error.answers)
    return f"{error} To read it, add {choices}."


def _open(argument: str | None, assumed: frozenset[str]) -> tuple[str, Iterator[Outcome]]:
    """The input's name, for messages, and what it holds."""
    if argument is None and (not sys.stdin or sys.stdin.isatty()):
        raise InputError("Give a file, a puzzle or a link, or - to read standard input.")
    if argument is None or argument == "-":
        return "standard input", read_file(_chunks(0), assumed, is_live=True)
    if os.path.exists(argument):
        return argument, read_file(_chunks(argument), assumed, not os.path.isfile(argument))
    outcomes = read_all(argument, assumed)
    first = next(outcomes)
    if isinstance(first, Fault) and _could_be_path(argument, first):
        raise InputError(f"{argument[:200]}: There is no such file, and this is not a puzzle.")
    return "", chain([first], outcomes)


def _could_be_path(argument: str, fault: Fault) -> bool:
    has_extension = re.search(r"\.[A-Za-z][A-Za-z0-9]{1,9}$", argument) and "://" not in argument
    return "\n" not in argument and bool(argument.strip()) and (not fault.line or bool(has_extension))


def _chunks(file: str | int) -> Iterator[bytes]:
    try:
        with open(file, "rb", buffering=0, closefd=isinstance(file, str)) as stream:
            check_bytes(os.fstat(stream.fileno()).st_size)
            while chunk := stream.read(_CHUNK):
                yield chunk
    except OSError as error:
        raise InputError(f"This cannot be read: {(error.strerror or 'no reason given').lower()}.") from None
