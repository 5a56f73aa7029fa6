"""What the readers refuse, so that no input can exhaust time or memory. docs/formats.md lists these."""

from ninefold.basics.inputs import InputError

MEGABYTE = 1_000_000

MAX_BYTES = 250 * MEGABYTE
MAX_PUZZLES = 2_000_000

MAX_PAGE_BYTES = 10 * MEGABYTE
MAX_PAGE_PUZZLES = 50_000
"""The page holds a whole list in memory, so it takes less than the command line."""

MAX_PICTURE_BYTES = 30 * MEGABYTE
MAX_PICTURE_PIXELS = 60_000_000

MAX_RECORD = MEGABYTE
"""Characters in one line, JSON object, nested list or XML element."""

MAX_UNPACKED = 200_000
"""Characters that a compressed link may unpack to."""

MAX_IDLE_LINES = 10_000
MAX_IDLE_CHARACTERS = 2 * MEGABYTE
"""How much text in a row may hold no puzzle."""

MAX_NESTING = 32


class OverLimit(InputError):
    """Input that is past a limit, after which nothing more of it is read."""


def check_bytes(count: int, limit: int = MAX_BYTES, name: str = "The input") -> None:
    if count > limit:
        raise InputError(f"{name} is too large: the limit is {limit // MEGABYTE} MB.")


def check_record(length: int, name: str) -> None:
    if length > MAX_RECORD:
        raise OverLimit(f"This {name} is too long: the limit is {MAX_RECORD:,} characters.")


def check_idle(lines: int, characters: int) -> None:
    if lines > MAX_IDLE_LINES or characters > MAX_IDLE_CHARACTERS:
        limit = f"{MAX_IDLE_LINES:,} lines or {MAX_IDLE_CHARACTERS:,} characters"
        raise OverLimit(f"No puzzle was found within the limit of {limit}.")


def check_unpacked(length: int) -> None:
    if length > MAX_UNPACKED:
        raise InputError(f"This link is too large once unpacked: the limit is {MAX_UNPACKED:,} characters.")


def check_nesting(depth: int) -> None:
    if depth > MAX_NESTING:
        raise InputError(f"This is nested too deeply: the limit is {MAX_NESTING} levels.")
