"""Making other programs' links, and seeing what the reader makes of them."""

import base64
import json
import zlib

import pytest

import ninefold
from ninefold.basics.inputs import InputError
from ninefold.formats.apps import lzstring
from ninefold.formats.outcome import Fault
from ninefold.formats.reader import read_all

PAD = "https://sudokupad.app/"


def read(text, *assumed):
    """The JSON of each position, and the message of each fault."""
    outcomes = read_all(text, frozenset(assumed))
    return [each.message if isinstance(each, Fault) else each.position.to_json() for each in outcomes]


def refusal(text):
    with pytest.raises(InputError) as caught:
        ninefold.read(text)
    return str(caught.value)


def fpuzzles(cell=None, **keys):
    data = {"size": 4, "grid": [[cell or {}] * 4] * 4} | keys
    return "https://f-puzzles.com/?load=" + lzstring.compress(json.dumps(data))


def coach(data):
    return "SCv7_32_" + base64.b32hexencode(zlib.compress(data.encode())).decode().lower().rstrip("=")
