"""A colouring in words and pictures. Its two colours are drawn as circles and squares."""

from typing import NamedTuple

from ninefold.basics.bits import Candidate, set_of
from ninefold.basics.digits import SYMBOLS
from ninefold.basics.words import capital, cell_names, listing
from ninefold.logic.candidates import Candidates
from ninefold.logic.step import CellFact, HouseFact, Link, LinkArrow, Picture, Step
from ninefold.model.layout import Layout

SIMPLE_RATING = 5.1
MEDUSA_RATING = 6.0
LONG_MEDUSA_RATING = 7.2
SHORT_MEDUSA = 7
"""The most links in a Medusa that is as easy to follow as a short chain."""

_MOST_LISTED = 10


class Edge(NamedTuple):
    """A strong link, from a candidate that is already coloured."""

    start: Candidate
    end: Candidate
    fact: CellFact | HouseFact
    cited: bool
    """False where the proof needs only that its ends are not both true."""


class Colouring(NamedTuple):
    kind: str
    """What ends it: a trap for other candidates, a clash within one colour, or an empty cell."""
    edges: list[Edge]
    """The first one starts from a circle. Unless it is a trap, circles are the false colour."""
    struck: tuple[Candidate, ...]
    culprits: tuple[Candidate, ...] = ()
    """The circles that clash, or that empty the cell."""
    emptied: int | None = None

    @property
    def is_medusa(self) -> bool:
        return any(isinstance(edge.fact, CellFact) for edge in self.edges)


def step_of(candidates: Candidates, colouring: Colouring) -> Step:
    layout, edges = candidates.layout, colouring.edges
    first = edges[0].start
    circled = {first: True}
    links = [Link(f"Circle {_the(layout, first)}.", Picture(on=(first,)))]
    for edge in edges:
        circled[edge.end] = not circled[edge.start]
        links.append(_link(layout, edge, circled[edge.end]))
    ending, fault = _ending(layout, colouring)
    links.append(Link(f"Either all the circled ones are true, or all the squared ones. {ending}", fault))

    facts = [edge.fact for edge in edges if edge.cited]
    facts += [] if colouring.emptied is None else [CellFact(colouring.emptied)]
    symbol = SYMBOLS[first[1]]
    if colouring.is_medusa:
        technique, rating = "3d-medusa", MEDUSA_RATING if len(edges) <= SHORT_MEDUSA else LONG_MEDUSA_RATING
        opening = "Each arrow joins two candidates of which exactly one is true."
        look = f"Start at {_the(layout, first)}, and colour along strong links, in cells and in houses."
    else:
        technique, rating = "simple-colouring", SIMPLE_RATING
        opening = f"Each arrow joins the only two places for {symbol} in a house."
        if len(circled) <= _MOST_LISTED:
            cells = cell_names(layout.size, [cell for cell, _ in circled])
            opening = f"The arrows through {cells} each join a house's only two places for {symbol}."
        look = f"Start at {layout.cell_names[first[0]]}, and colour the {symbol}s where a house has only two."
    return Step(
        technique,
        rating,
        f"{opening} So either all the circled ones are true, or all the squared ones. {ending}",
        tuple(facts),
        eliminate=colouring.struck,
        look=look,
        picture=fault._replace(
            on=tuple(each for each in circled if circled[each]),
            off=tuple(each for each in circled if not circled[each]),
            arrows=tuple(arrow for link in links for arrow in link.picture.arrows),
        ),
        chain=tuple(links),
    )


def _the(layout: Layout, candidate: Candidate, colour: str = "") -> str:
    return f"the {colour}{SYMBOLS[candidate[1]]} in {layout.cell_names[candidate[0]]}"


def _link(layout: Layout, edge: Edge, circled: bool) -> Link:
    (cell, digit), verb = edge.end, "circle" if circled else "square"
    picture = Picture(
        on=(edge.end,) if circled else (),
        off=() if circled else (edge.end,),
        arrows=(LinkArrow((edge.start,), (edge.end,), True),),
    )
    if isinstance(edge.fact, CellFact):
        text = f"{layout.cell_names[cell]} is {SYMBOLS[edge.start[1]]} or {SYMBOLS[digit]}"
        return Link(f"{text}, so {verb} its {SYMBOLS[digit]}.", picture._replace(cells=(cell,)))
    house = next(house for house in layout.houses_of[cell] if house.cells == edge.fact.house)
    where = cell_names(layout.size, (edge.start[0], cell), "or")
    text = f"In {house.name}, {SYMBOLS[digit]} is in {where}, so {verb} {_the(layout, edge.end)}."
    return Link(text, picture._replace(areas=(house.cells,)))


def _ending(layout: Layout, colouring: Colouring) -> tuple[str, Picture]:
    """Why the conclusion follows from the colours, and the lines that show it."""
    culprits, emptied = colouring.culprits, colouring.emptied
    if colouring.kind == "trap":
        ends = colouring.edges[0].start, colouring.edges[-1].end
        text = f"{_the(layout, ends[0], 'circled ')} and {_the(layout, ends[1], 'squared ')}"
        them = "it" if len(colouring.struck) == 1 else "them"
        return f"{capital(text)} each rule {them} out.", Picture()
    if emptied is not None:
        arrows = tuple(LinkArrow((each,), ((emptied, each[1]),), False) for each in culprits)
        where = cell_names(layout.size, [cell for cell, _ in culprits])
        text = f"The circles fail: those in {where} would leave no digit for {layout.cell_names[emptied]}."
        return text, Picture(cells=(emptied,), arrows=arrows)
    (cell, digit), (other_cell, other_digit) = culprits
    picture = Picture(
        cells=tuple({cell: None, other_cell: None}), arrows=(LinkArrow(culprits[:1], culprits[1:], False),)
    )
    if cell == other_cell:
        both = listing((SYMBOLS[digit], SYMBOLS[other_digit]))
        return f"The circles fail: they would make {layout.cell_names[cell]} both {both}.", picture
    group = layout.groups_holding(set_of((cell, other_cell)))[0]
    where, cells = group.apart or f"in {group.name}", cell_names(layout.size, (cell, other_cell))
    return f"The circles fail: they would put two {SYMBOLS[digit]}s {where}, at {cells}.", picture
