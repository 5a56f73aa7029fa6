"""A forcing chain in words: each branch of an argument by contradiction, read backwards, is a case."""

from ninefold.basics.bits import bits_of
from ninefold.basics.words import capital, listing
from ninefold.logic.step import Link, Picture
from ninefold.logic.telling import Reason, whole_or

from .clauses import ClauseTable
from .phrases import (
    areas_of,
    cell_of,
    cells_of_clause,
    digit_of,
    holds,
    in_brief,
    lacks,
    one,
    strong_link,
    weak_link,
)
from .supposition import Inference


def tell_by_cases(
    table: ClauseTable, number: int, contradiction: Inference
) -> tuple[Reason, str, list[Link]]:
    """The reason, look and links of an argument whose singles each have one cause."""
    clause = contradiction.source
    house, members = table.houses[clause], bits_of(table.members[clause])
    if house is None:
        subject = cell_of(table, members[0])
        cases = f"{subject} must be {listing((digit_of(table, member) for member in members), 'or')}."
        look = f"Follow each candidate of {subject}, and see what they all lead to."
    else:
        subject = f"the {digit_of(table, members[0])} in {house.name}"
        places = listing((cell_of(table, member) for member in members), "or")
        cases = f"{capital(subject)} must be in {places}."
        look = f"Follow each place for {subject}, and see what they all lead to."
    start = Picture(areas=areas_of(table, clause), cells=cells_of_clause(table, clause))
    links, sentences = [Link(f"{cases} Take each case in turn.", start)], [cases]
    for member in members:
        cause = next(cause for cause, blamed in contradiction.causes if blamed >> member & 1)
        case, forced = _case(table, member, cause)
        links += case
        route = "".join(f"{false}, so {true}, and then " for false, true in forced)
        sentences.append(f"If {holds(table, 1 << member)}, {route}{lacks(table, 1 << number)}.")
    ending = f"In every case, {lacks(table, 1 << number)}."
    summary = f"{cases} The chain follows each case link by link. {ending}"
    return whole_or(sentences, summary), look, [*links, Link(ending, Picture())]


def _case(table: ClauseTable, member: int, cause: Inference) -> tuple[list[Link], list[tuple[str, str]]]:
    """The links from a member of the clause back to the assumption, and the strong ones in brief."""
    true = 1 << member
    forced: list[tuple[str, str]] = []
    links = [Link(f"Take the case that {holds(table, true)}.", Picture(on=one(table, member)))]
    while True:
        links.append(weak_link(table, true, 1 << cause.number))
        if cause.kind == "assumed":
            return links, forced
        earlier, true = cause.causes[0]
        links.append(strong_link(table, 1 << cause.number, true, cause.source))
        forced.append(in_brief(table, 1 << cause.number, true, cause.source))
        cause = earlier
