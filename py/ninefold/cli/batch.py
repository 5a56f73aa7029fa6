"""Reading the input as a stream, and answering each puzzle as it comes."""

import json
import os
import re
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain

from ninefold.basics.inputs import InputError, Json
from ninefold.formats.disk import chunks_of
from ninefold.formats.doubts import settled
from ninefold.formats.outcome import ANSWERS, Fault, Found, Outcome, Question
from ninefold.formats.reader import read_file, read_unsettled
from ninefold.model.puzzle import Position

from . import answers
from .answers import Answer
from .console import Status
from .labels import Label, looked_ahead
from .waiting import Waiter


def answer_all(options: Namespace) -> Status:
    answer = answers.for_command(options)
    name, outcomes, is_live = _open(options.input, frozenset(options.assume))
    is_batch, outcomes = looked_ahead(outcomes, is_live)
    status = Status.ANSWERED
    with Waiter(options.timeout) as waiter:
        for number, outcome in enumerate(outcomes, 1):
            label = Label.of(number, outcome) if is_batch and outcome.line else None
            complain = partial(_complain, waiter, name, outcome.line, label)
            try:
                answered = waiter.wait_for(partial(_answered, answer, outcome))
            except InputError as error:
                complain(_with_answers(error))
                status = Status.UNUSABLE
                if is_batch and (gap := answers.in_place_of_solution(options, error)) is not None:
                    waiter.say(gap)
                continue
            body, note = answered or (_in_place_of_answer(options, waiter), "")
            if body is not None:
                waiter.say(_labelled(options, body, label))
            if answered is None:
                complain(waiter.apology)
                status = status or Status.OUT_OF_TIME
            elif isinstance(outcome, Found):
                for each in filter(None, [outcome.note, note]):
                    complain(f"note: {each}")
    return status


def _answered(answer: Callable[[Position], Answer], outcome: Outcome) -> Answer:
    """A setter's rules text is settled by a search, so that too is within the time limit."""
    if isinstance(outcome, Found) and outcome.doubt:
        from ninefold.public.working import desk, finish

        outcome = finish(settled(desk, outcome))
    if isinstance(outcome, Fault):
        raise outcome.error
    return answer(outcome.position)


def _in_place_of_answer(options: Namespace, waiter: Waiter) -> str | Json | None:
    """When time runs out, so that the lines stay in step."""
    form = getattr(options, "to", None) or ("json" if options.json else None)
    if form == "json":
        return waiter.apology_json
    return answers.gap_in(form) if form else None


def _labelled(options: Namespace, body: str | Json, label: Label | None) -> str:
    """A puzzle that is written in some form must read back, so it gets a comment at most."""
    if not isinstance(body, str):
        return json.dumps(body | label.to_json() if label else body)
    if label is None or options.json or getattr(options, "to", None):
        return body
    if options.command == "convert":
        return f"# {label._replace(title='')}\n{body}"
    return f"{label}: {body}" if options.command == "rate" else f"{label}:\n{body}"


def _complain(waiter: Waiter, name: str, line: int, label: Label | None, message: str) -> None:
    place = ", ".join(filter(None, [name, f"line {line}" if line else ""]))
    ending = f" ({label._replace(line=0)})" if label else ""
    waiter.complain(": ".join(filter(None, [place, message])) + ending)


def _with_answers(error: InputError) -> str:
    if not isinstance(error, Question):
        return str(error)
    choices = " or ".join(f"--assume {name} ({ANSWERS[name]})" for name in error.answers)
    return f"{error} To read it, add {choices}."


def _open(argument: str | None, assumed: frozenset[str]) -> tuple[str, Iterator[Outcome], bool]:
    """The input's name, for messages; what it holds; and whether it is still being written."""
    if argument is None and (not sys.stdin or sys.stdin.isatty()):
        raise InputError("Give a file, a puzzle or a link, or - to read standard input.")
    if argument is None or argument == "-":
        return "standard input", read_file(chunks_of(0), assumed, is_live=True), True
    if os.path.exists(argument):
        is_live = not os.path.isfile(argument)
        return argument, read_file(chunks_of(argument), assumed, is_live), is_live
    outcomes = read_unsettled(argument, assumed)
    first = next(outcomes)
    if isinstance(first, Fault) and _could_be_path(argument, first):
        raise InputError(f"{argument[:200]}: There is no such file, and this is not a puzzle.")
    return "", chain([first], outcomes), False


def _could_be_path(argument: str, fault: Fault) -> bool:
    has_extension = re.search(r"\.[A-Za-z][A-Za-z0-9]{1,9}$", argument) and "://" not in argument
    return "\n" not in argument and bool(argument.strip()) and (not fault.line or bool(has_extension))
