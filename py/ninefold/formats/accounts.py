"""Accounting for every part of another program's data.

A reader takes the keys that it uses, and ignores those that it knows to be harmless. Whatever is left may be
a rule, so it is refused or asked about by name.
"""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from ninefold.basics.inputs import MAX_RULES_TEXT, InputError, Json, label, typed
from ninefold.basics.words import listing
from ninefold.model.puzzle import Position

from . import unsupported
from .outcome import Assumed, Doubt, Fault, Found, Outcome, Question, amended

_MOST_NAMED = 4

_T = TypeVar("_T")


class Fields:
    """One object of the data, which remembers the keys that have not been asked for."""

    def __init__(self, account: "Account", data: Json, owner: str, is_strict: bool) -> None:
        self._account, self._data, self._owner, self.is_strict = account, data, owner, is_strict
        self._unread = dict.fromkeys(key for key, value in data.items() if value)
        """A key with nothing in it adds no rule."""

    def get(self, key: str, default: object = None) -> Any:
        self._unread.pop(key, None)
        return self._data.get(key, default)

    def filled(self) -> list[str]:
        """The keys that have not been asked for, in order."""
        return list(self._unread)

    def ignore(self, *keys: str) -> None:
        for key in keys:
            self._unread.pop(key, None)

    def part(self, key: str, owner: str = "") -> "Fields":
        """The object under a key, to be accounted for in its turn."""
        return self._account.open(self.get(key) or {}, f'"{key}"', owner, self.is_strict)

    def parts(self, key: str, owner: str = "") -> list["Fields"]:
        values = typed(self.get(key) or [], list, f'"{key}"')
        return [
            self._account.open(each or {}, f'Each item of "{key}"', owner, self.is_strict) for each in values
        ]

    def unread(self) -> list[str]:
        """The names of the rules that the other keys may stand for."""
        prefix = self._owner and f"{self._owner} with "
        return [prefix + unsupported.name_of(key) for key in self._unread]


class Account:
    """All that the reading of one puzzle has met and not used."""

    def __init__(self, assumed: Assumed) -> None:
        self.assumed = assumed
        self.lacking: list[str] = []
        """Rules that we lack. They are refused."""
        self.doubtful: list[str] = []
        """What may or may not be a rule. It is asked about."""
        self.spare: list[str] = []
        """What is unlikely to be a rule. It is asked about, but only gets a note if there is one solution."""
        self.left_out: list[str] = []
        """What is no rule, but a person might miss. It gets a note."""
        self.doubt_of_text = ""
        """A sentence on prose that may state a rule."""
        self._solution: object = None
        self._opened: list[Fields] = []

    def open(self, value: object, name: str, owner: str = "", is_strict: bool = True) -> Fields:
        """Start on an object. Its other keys are refused if it is strict, and otherwise asked about."""
        self._opened.append(Fields(self, typed(value, dict, name), owner, is_strict))
        return self._opened[-1]

    def refuse_lacking(self, named: Iterable[str] = ()) -> None:
        """Refuse any rule that we lack, along with those that the puzzle's text has `named`."""
        if lacking := self.lacking + self._unread(is_strict=True):
            unsupported.refuse([*named, *lacking])

    def with_text(self, position: Position, prose: str, solution: object) -> Position:
        """The position with its setter's own rules, which may state one that was not read."""
        self.doubt_of_text, self._solution = unsupported.doubt_of_rules(prose, position.puzzle), solution
        self.left_out += ["the end of its rules text"] * (len(prose) > MAX_RULES_TEXT)
        kept = label(prose[:MAX_RULES_TEXT], "rules text", MAX_RULES_TEXT)
        return amended(position, rules_text=kept) if kept.strip() else position

    def close(self, line: int, position: Position) -> Found:
        """The puzzle, if all is accounted for, or if one solution would account for the rest."""
        self.refuse_lacking()
        doubtful = self.doubtful + self._unread(is_strict=False)
        doubts = _few(doubtful + self.spare)
        doubt = doubts and f"This puzzle has {doubts}, which may be a rule that Ninefold does not support."
        left_out = _few(self.spare + self.left_out)
        found = Found(line, position, left_out and f"The puzzle was read without {left_out}.")
        if not (doubt or self.doubt_of_text) or "no-other-rules" in self.assumed:
            return found
        question = Question(f"{doubt} {self.doubt_of_text}".strip(), "no-other-rules")
        # Text that is not kept could not warn the player later.
        if doubtful or (self.doubt_of_text and not position.puzzle.rules_text):
            raise question
        return found._replace(doubt=Doubt(question, self._solution))

    def _unread(self, is_strict: bool) -> list[str]:
        return [name for fields in self._opened if fields.is_strict == is_strict for name in fields.unread()]


def accounted(line: int, read: Callable[[_T, Account], Position], data: _T, assumed: Assumed) -> Outcome:
    """What a reader makes of some data, once its account is closed."""
    account = Account(assumed)
    try:
        return account.close(line, read(data, account))
    except InputError as error:
        return Fault(line, error)


def _few(names: list[str]) -> str:
    names = list(dict.fromkeys(names))
    return listing(names if len(names) <= _MOST_NAMED else [*names[: _MOST_NAMED - 1], "more"])
