"""The commands and their options."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from typing import NoReturn

from ninefold import __version__
from ninefold.basics.inputs import InputError
from ninefold.formats.outcome import ANSWERS
from ninefold.formats.writers import FORMS

_COMMANDS = {
    "solve": "say whether a puzzle has one solution, and show it",
    "check": "find the mistakes in a position",
    "hint": "show the steps up to the next digit",
    "explain": "show every step to the solution",
    "rate": "give a puzzle's rating and level",
    "generate": "make new puzzles",
    "convert": "write a puzzle or position in another form",
}
_EXAMPLES = """examples:
  ninefold generate --level hard --to line > puzzle.txt
  ninefold hint puzzle.txt
  ninefold rate --json - < puzzles.sdm"""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message[:400]} (see {self.prog} --help)")


def parse(arguments: Sequence[str]) -> Namespace:
    # A puzzle whose first blank is a dash is no option. argparse takes anything with a space for a value.
    dashed = {f" {text}": text for text in arguments if re.match(r"-[-0-9*+|]{10}", text)}
    options = _parser().parse_args([f" {text}" if f" {text}" in dashed else text for text in arguments])
    if options.command != "generate":
        options.input = dashed.get(options.input, options.input)
    return options


def _parser() -> ArgumentParser:
    parser = _Parser(
        prog="ninefold",
        description="Solve, explain, rate and make Sudoku puzzles, without ever guessing.",
        epilog=_EXAMPLES,
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"ninefold {__version__}")
    chooser = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    commands = {
        name: chooser.add_parser(name, help=job, description=f"{job.capitalize()}.", allow_abbrev=False)
        for name, job in _COMMANDS.items()
    }
    for name, command in commands.items():
        command.add_argument("--json", action="store_true", help="print one JSON object a line")
        command.add_argument(
            "--timeout", type=_seconds, metavar="SECONDS", help="give up on a puzzle after so long"
        )
        if name != "generate":
            _add_input(command)
        if name in ("solve", "convert", "generate"):
            command.add_argument("--to", choices=FORMS, metavar="FORM", help=f"one of: {', '.join(FORMS)}")
    commands["hint"].add_argument("--technique", metavar="NAME", help="list every instance of one technique")
    commands["explain"].add_argument("--cell", type=_cell, metavar="r4c7", help="keep what one cell needs")
    commands["explain"].add_argument(
        "--no-uniqueness", action="store_true", help="leave out steps that assume one solution"
    )
    _add_generate(commands["generate"])
    return parser


def _add_input(command: ArgumentParser) -> None:
    command.add_argument(
        "input",
        nargs="?",
        metavar="INPUT",
        help="a file of text, a photo or screenshot, a puzzle or link written out, or - for standard input",
    )
    command.add_argument(
        "--assume",
        action="append",
        default=[],
        choices=ANSWERS,
        metavar="ANSWER",
        help="settle input that reads two ways; the message names the answers",
    )


def _add_generate(command: ArgumentParser) -> None:
    add = command.add_argument
    add(
        "--variant",
        default="classic",
        help="classic (the default), x, killer, killer-x, jigsaw, thermo, arrow, kropki, whispers, "
        "anti-knight or sandwich",
    )
    add("--size", type=int, default=9, metavar="N", help="cells along a side; 9 by default")
    add("--level", help="easy (the default), medium, hard, expert, master or extreme")
    add("--technique", metavar="NAME", help="make puzzles that need this technique")
    add("--seed", type=int, metavar="S", help="the same seed gives the same puzzles")
    add("--count", type=_count, default=1, metavar="K", help="how many; 1 by default")
    add(
        "--jobs",
        type=_jobs,
        nargs="?",
        const=0,
        default=1,
        metavar="N",
        help="processes; alone or 0, one a core",
    )
    add("--no-symmetry", action="store_true", help="let the clues fall anywhere")


def _cell(text: str) -> str:
    if not re.fullmatch(r"r[1-9][0-9]?c[1-9][0-9]?", text, re.IGNORECASE):
        raise ArgumentTypeError(f"{text!r} is not a cell such as r4c7")
    return text


def _count(text: str, least: int = 1) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text) or int(text) < least:
        raise ArgumentTypeError(f"{text!r} is not a whole number of {least} or more")
    return int(text)


def _seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]{0,9}\.?[0-9]{1,9}", text) or not float(text):
        raise ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return float(text)


def _jobs(text: str) -> int:
    return _count(text, least=0)
