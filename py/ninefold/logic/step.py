"""A step of reasoning as data: its conclusions, the facts behind them, and how to show it."""

from typing import NamedTuple

from ninefold.basics.bits import Candidate, Cells
from ninefold.basics.inputs import Json, quoted
from ninefold.constraints import Sum
from ninefold.model.layout import Layout, RuleFact, per_layout


class CellFact(NamedTuple):
    """This cell holds one of its candidates."""

    cell: int

    def to_json(self) -> Json:
        return {"cell": self.cell}


class HouseFact(NamedTuple):
    """This house has the digit somewhere. With digit 0: it has every digit, so its total is known."""

    house: Cells
    digit: int = 0

    def to_json(self) -> Json:
        return {"house": list(self.house)} | ({"digit": self.digit} if self.digit else {})


Fact = CellFact | HouseFact | RuleFact


class RuleSum(NamedTuple):
    """A sum that follows from a rule: some cells, each with its weight, make a total."""

    fact: RuleFact
    terms: tuple[tuple[int, int], ...]
    total: int

    @classmethod
    def of(cls, fact: RuleFact, limit: Sum) -> "RuleSum":
        return cls(fact, tuple(zip(limit.cells, limit.weights, strict=True)), limit.total)


@per_layout(512)
def sums_of(layout: Layout, fact: RuleFact) -> tuple[RuleSum, ...]:
    """Those that a clue has whatever its digits."""
    sums = layout.clues[fact].rule.sums(layout.grid) if not fact.cells else ()
    return tuple(RuleSum.of(fact, each) for each in sums if each.cells)


Tally = tuple[tuple[HouseFact | RuleFact | RuleSum, int], ...]
"""Whole houses, cages and other sums, each with the times that it is added (negative: taken away)."""


class LinkArrow(NamedTuple):
    """A link between two candidates, or groups of them.

    A strong link says "if not the start, then the end"; a weak one, "if the start, then not the end".
    """

    start: tuple[Candidate, ...]
    end: tuple[Candidate, ...]
    strong: bool

    def to_json(self) -> Json:
        return {"start": _pairs(self.start), "end": _pairs(self.end), "strong": self.strong}


class Picture(NamedTuple):
    """What the board draws, beside the step's own placements and eliminations."""

    areas: tuple[Cells, ...] = ()
    """The cells of each group that the reasoning starts from."""
    covers: tuple[Cells, ...] = ()
    """The cells of each group that it acts on."""
    cells: Cells = ()
    """The pattern's own cells, filled ones included."""
    on: tuple[Candidate, ...] = ()
    """The pattern's candidates; in a chain, those taken as true."""
    off: tuple[Candidate, ...] = ()
    """A second kind, such as fins; in a chain, those taken as false."""
    arrows: tuple[LinkArrow, ...] = ()
    sights: tuple[tuple[int, int], ...] = ()
    """Lines from a filled cell to an empty one that its digit is kept out of."""
    pencilled: Cells = ()
    """Empty cells whose candidates the reason reads, so that they must all be shown."""

    def pencilling(self, cells: Cells) -> "Picture":
        return self._replace(pencilled=tuple(sorted({*self.pencilled, *cells})))

    def to_json(self) -> Json:
        parts = {
            "areas": [list(area) for area in self.areas],
            "covers": [list(cover) for cover in self.covers],
            "cells": list(self.cells),
            "on": _pairs(self.on),
            "off": _pairs(self.off),
            "arrows": [arrow.to_json() for arrow in self.arrows],
            "sights": [list(sight) for sight in self.sights],
            "pencilled": list(self.pencilled),
        }
        return {name: part for name, part in parts.items() if part}


class Link(NamedTuple):
    """One sentence of a chain, with what it adds to the board. `nested` is the side argument for it."""

    text: str
    picture: Picture
    nested: tuple["Link", ...] = ()

    def to_json(self) -> Json:
        nested = {"nested": [link.to_json() for link in self.nested]} if self.nested else {}
        return {"text": self.text, "picture": self.picture.to_json()} | nested


class Way(NamedTuple):
    """Digits that make a total, and what rules them out, if anything does."""

    digits: tuple[int, ...]
    struck: str = ""

    def to_json(self) -> Json:
        return {"digits": list(self.digits)} | ({"struck": self.struck} if self.struck else {})


class Ways(NamedTuple):
    """The combinations of some cells, as a list to show."""

    label: str
    cells: Cells
    ways: tuple[Way, ...]

    def to_json(self) -> Json:
        return {"label": self.label, "cells": list(self.cells), "ways": [way.to_json() for way in self.ways]}


class Term(NamedTuple):
    """A row of a table of sums. The last row is the total of those above it."""

    label: str
    cells: Cells
    amount: int

    def to_json(self) -> Json:
        return {"label": self.label, "cells": list(self.cells), "amount": self.amount}


class SideCase(NamedTuple):
    """A side argument for the checker to try: a digit in a cell, and the cases within that."""

    cell: int
    digit: int
    inner: tuple["SideCase", ...] = ()


class Step(NamedTuple):
    technique: str
    rating: float
    text: str
    """The whole argument. A technique writes the reason, and `tell` puts the conclusion before it."""
    because: tuple[Fact, ...]
    place: tuple[Candidate, ...] = ()
    eliminate: tuple[Candidate, ...] = ()
    look: str = ""
    """Where to look, without giving the step away."""
    picture: Picture = Picture()
    chain: tuple[Link, ...] = ()
    deadly: tuple[Candidate, ...] = ()
    """For a step that assumes one solution: two digits in each of some cells, which could be swapped."""
    tallies: tuple[Tally, ...] = ()
    """The sums of cited facts that it works out. They only spare the checker a search: it redoes each."""
    cases: tuple[SideCase, ...] = ()
    """Its side arguments, in order. These too only spare the checker a search."""
    known: bool = False
    """Whether the player's centre marks already show all that it concludes."""
    conclusion: str = ""
    """One sentence. `tell` words it from the digits, unless the technique has, and keeps it short."""
    combinations: tuple[Ways, ...] = ()
    sums: tuple[tuple[Term, ...], ...] = ()
    """Its arithmetic, as small tables."""
    eureka: str = ""
    """A chain in the notation of the forums."""
    in_full: bool = False
    """Whether a chain's reason gives every link, so that `chain` adds nothing to read."""

    def __repr__(self) -> str:
        return f"<Step {self.technique} {quoted(self.conclusion or self.text, 60)}>"

    def __str__(self) -> str:
        from ninefold.display.results import tell_step

        return tell_step(self)

    @property
    def why(self) -> str:
        """The argument, for showing under its conclusion."""
        return self.text.removeprefix(self.conclusion).lstrip()

    @property
    def assumes_unique(self) -> bool:
        return bool(self.deadly)

    def to_json(self) -> Json:
        step: Json = {
            "technique": self.technique,
            "rating": self.rating,
            "conclusion": self.conclusion,
            "text": self.text,
            "why": self.why,
            "place": _pairs(self.place),
            "eliminate": _pairs(self.eliminate),
            "because": [fact.to_json() for fact in self.because],
            "look": self.look,
            "picture": self.picture.to_json(),
        }
        if self.chain:
            step["chain"] = [link.to_json() for link in self.chain]
        if self.in_full:
            step["in_full"] = True
        if self.eureka:
            step["eureka"] = self.eureka
        if self.combinations:
            step["combinations"] = [ways.to_json() for ways in self.combinations]
        if self.sums:
            step["sums"] = [[term.to_json() for term in table] for table in self.sums]
        if self.deadly:
            step |= {"assumes_unique": True, "deadly": _pairs(self.deadly)}
        if self.known:
            step["known"] = True
        return step


def _pairs(candidates: tuple[Candidate, ...]) -> list[list[int]]:
    return [list(candidate) for candidate in candidates]
