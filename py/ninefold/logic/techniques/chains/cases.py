"""A forcing chain in words: each branch of an argument by contradiction, read backwards, is a case."""

from ninefold.basics.digits import cells_of as bits_of
from ninefold.basics.words import listing, sentence_case
from ninefold.logic.step import Link, Picture

from .net import Net
from .phrases import (
    areas_of,
    cell_of,
    cells_of_clause,
    digit_of,
    holds,
    in_turn,
    lacks,
    one,
    strong_link,
    weak_link,
)
from .trail import Inference


def tell_by_cases(net: Net, number: int, contradiction: Inference) -> tuple[str, str, list[Link]]:
    """The text, look and links of an argument whose singles each have one cause."""
    clause = contradiction.source
    house, members = net.houses[clause], bits_of(net.members[clause])
    if house is None:
        subject = cell_of(net, members[0])
        cases = f"{subject} must be {listing((digit_of(net, member) for member in members), 'or')}."
        look = f"Follow each candidate of {subject}, and see what they all lead to."
    else:
        subject = f"the {digit_of(net, members[0])} in {house.name}"
        places = listing((cell_of(net, member) for member in members), "or")
        cases = f"{sentence_case(subject)} must be in {places}."
        look = f"Follow each place for {subject}, and see what they all lead to."
    start = Picture(areas=areas_of(net, clause), cells=cells_of_clause(net, clause))
    links, sentences = [Link(f"{cases} Take each case in turn.", start)], [cases]
    result = lacks(net, 1 << number)
    for member in members:
        cause = next(cause for cause, blamed in contradiction.causes if blamed >> member & 1)
        case, forced = _case(net, member, cause)
        links += case
        sentences.append(
            f"If {holds(net, 1 << member)}, then {in_turn(net, forced) + ', so ' if forced else ''}{result}."
        )
    ending = f"In every case, {result}."
    return " ".join([*sentences, ending]), look, [*links, Link(ending, Picture())]


def _case(net: Net, member: int, cause: Inference) -> tuple[list[Link], list[int]]:
    """The links from a member of the clause back to the assumption, and what they make true."""
    true = 1 << member
    forced: list[int] = []
    links = [Link(f"Take the case that {holds(net, true)}.", Picture(on=one(net, member)))]
    while True:
        links.append(weak_link(net, true, 1 << cause.number))
        if cause.kind == "assumed":
            return links, forced
        earlier, true = cause.causes[0]
        links.append(strong_link(net, 1 << cause.number, true, cause.source))
        forced.append(true)
        cause = earlier
