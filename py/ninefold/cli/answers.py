"""What each command says about one position: an object for `--json`, or text."""

import json
from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import ninefold
from ninefold.basics.inputs import InputError, Json
from ninefold.basics.words import counted
from ninefold.display.grids import draw_digits
from ninefold.display.results import wrapped
from ninefold.formats.writers import left_out, write
from ninefold.model.puzzle import Position

from .showing import show


class Answer(NamedTuple):
    body: str | Json | None
    """None when there is nothing to print."""
    note: str = ""


def for_command(options: Namespace) -> Callable[[Position], Answer]:
    if options.command == "hint" and options.technique is not None:
        from ninefold.logic.ladder import check_technique

        check_technique(options.technique)
    commands = {
        "solve": _solve,
        "check": _check,
        "hint": _hint,
        "explain": _explain,
        "rate": _rate,
        "convert": _convert,
    }
    return partial(commands[options.command], options)


def converted(options: Namespace, position: Position) -> str:
    return write(position, options.to or "json") if options.to or options.json else show(position)


def gap_in(form: str) -> str | None:
    """What holds the place of a missing solution, so that a form of one line stays in step with the input."""
    return None if form in ("grid", "candidates") else ""


def in_place_of_solution(options: Namespace, error: InputError) -> str | None:
    """For a bad line of `solve --to`, whose answers have no label to pair them by."""
    if options.command != "solve" or not options.to:
        return None
    return json.dumps({"error": str(error)}) if options.to == "json" else gap_in(options.to)


def _convert(options: Namespace, position: Position) -> Answer:
    return Answer(converted(options, position), left_out(position, options.to) if options.to else "")


def _solve(options: Namespace, position: Position) -> Answer:
    verdict = ninefold.solve(position)
    if not options.to:
        return Answer(verdict.to_json() if options.json else str(verdict))
    if verdict.kind == "proper":
        return Answer(ninefold.convert(verdict.solutions[0], options.to))
    # One of several would pass down the pipe as the solution.
    return Answer(verdict.to_json() if options.to == "json" else gap_in(options.to), verdict.message)


def _check(options: Namespace, position: Position) -> Answer:
    report = ninefold.check(position)
    if options.json:
        return Answer(report.to_json())
    if report.mistakes or report.complete:
        return Answer(str(report))
    verdict = ninefold.solve(position)
    flaw = "" if verdict.kind == "proper" else f" {verdict.message}"
    return Answer(
        wrapped(f"No mistakes so far, and {counted(position.digits.count(0), 'cell')} to fill.{flaw}")
    )


def _hint(options: Namespace, position: Position) -> Answer:
    hint = ninefold.hint(position, technique=options.technique)
    if options.json:
        return Answer(hint.to_json())
    steps = tuple(step for step in hint.steps if options.technique or not step.known)
    return Answer(str(replace(hint, steps=steps)))


def _explain(options: Namespace, position: Position) -> Answer:
    explanation = ninefold.explain(position, cell=options.cell, uniqueness=not options.no_uniqueness)
    if options.json:
        return Answer(explanation.to_json())
    lines = [str(explanation)]
    if explanation.solved and options.cell is None:
        placed = dict(pair for step in explanation.steps for pair in step.place)
        digits = [placed.get(each, digit) for each, digit in enumerate(position.digits)]
        lines += [
            f"Solved in {counted(len(explanation.steps), 'step')}.",
            draw_digits(position.puzzle, digits),
        ]
    return Answer("\n".join(filter(None, lines)))


def _rate(options: Namespace, position: Position) -> Answer:
    if rating := ninefold.rate(position):
        return Answer(rating.to_json() if options.json else str(rating))
    verdict = ninefold.solve(position)
    unrated = dict.fromkeys(("rating", "level", "hardest")) | {
        "verdict": verdict.kind,
        "message": verdict.message,
    }
    return Answer(unrated if options.json else f"Not rated. {verdict.message}")
