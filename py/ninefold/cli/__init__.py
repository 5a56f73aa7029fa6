"""The `ninefold` command. Each part loads only when a command needs it, so that it starts quickly."""

import os
import sys
from collections.abc import Sequence
from io import TextIOWrapper

from ninefold.basics.inputs import InputError

from .console import complain

ANSWERED, BROKEN, UNUSABLE, INTERRUPTED = 0, 1, 2, 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        return _run(sys.argv[1:] if arguments is None else arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
    except InputError as error:
        complain(str(error))
        return UNUSABLE
    except OSError as error:
        # Python flushes again on its way out, and would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return ANSWERED
        complain(f"The output cannot be written: {error.strerror or error}.")
        return UNUSABLE
    except Exception as error:
        complain(f"Ninefold has a fault of its own. Please report it: {type(error).__name__}: {error}")
        return BROKEN


def _run(arguments: Sequence[str]) -> int:
    from .arguments import parse

    options = parse(arguments)
    if options.command == "generate":
        from .generate import generate

        generate(options)
        return ANSWERED
    from .batch import answer_all

    return ANSWERED if answer_all(options) else UNUSABLE
