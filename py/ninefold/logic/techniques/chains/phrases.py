"""The words that all chains share."""

from ninefold.basics.digits import SYMBOLS, set_of
from ninefold.basics.words import cell_names, listing
from ninefold.logic.step import Arrow, Candidate, Link, Picture

from .net import Net


def cell_of(net: Net, number: int) -> str:
    return net.layout.cell_names[net.candidates[number][0]]


def digit_of(net: Net, number: int) -> str:
    return SYMBOLS[net.candidates[number][1]]


def holds(net: Net, node: int) -> str:
    """A set of places for one digit, taken as true: "r1c1 is 5", "r1c1 or r1c2 is 5"."""
    named = net.named(node)
    return f"{cell_names(net.layout.size, [cell for cell, _ in named], 'or')} is {SYMBOLS[named[0][1]]}"


def in_turn(net: Net, nodes: list[int]) -> str:
    """True statements that each follow from the one before."""
    return ", so ".join(holds(net, node) for node in nodes)


def lacks(net: Net, candidate_set: int) -> str:
    """A set of candidates, taken as false: "r1c1 and r1c2 cannot be 5", "r1c1 cannot be 5 or 6"."""
    digits_in: dict[int, list[str]] = {}
    for cell, digit in net.named(candidate_set):
        digits_in.setdefault(cell, []).append(SYMBOLS[digit])
    cells_without: dict[str, list[int]] = {}
    for cell, digits in digits_in.items():
        cells_without.setdefault(listing(digits, "or"), []).append(cell)
    parts = [f"{cell_names(net.layout.size, cells)} cannot be {d}" for d, cells in cells_without.items()]
    return parts[0] if len(parts) == 1 else f"{', '.join(parts[:-1])}, and {parts[-1]}"


def dead_end(net: Net, clause: int) -> str:
    """What it means for a clause to have no member left."""
    house, number = net.houses[clause], net.members[clause].bit_length() - 1
    if number < 0:
        return "the grid is already impossible"
    if house is None:
        return f"no digit is left for {cell_of(net, number)}"
    return f"{house.name} has no place left for {digit_of(net, number)}"


def areas_of(net: Net, clause: int) -> tuple[tuple[int, ...], ...]:
    house = net.houses[clause]
    return (house.cells,) if house else ()


def cells_of_clause(net: Net, clause: int) -> tuple[int, ...]:
    return () if net.houses[clause] else tuple(cell for cell, _ in net.named(net.members[clause])[:1])


def one(net: Net, number: int) -> tuple[Candidate, ...]:
    return (net.candidates[number],)


def strong_link(net: Net, start: int, end: int, clause: int) -> Link:
    house, number = net.houses[clause], end.bit_length() - 1
    if house is None:
        why = "its only other candidate"
    else:
        places = "place" if end.bit_count() == 1 else "places"
        why = f"the only other {places} for {digit_of(net, number)} in {house.name}"
    picture = Picture(
        areas=areas_of(net, clause),
        cells=cells_of_clause(net, clause),
        on=net.named(end),
        arrows=(Arrow(net.named(start), net.named(end), True),),
    )
    return Link(f"Then {holds(net, end)}, {why}.", picture)


def weak_link(net: Net, true: int, false: int, ending: str = "") -> Link:
    start, end = net.named(true), net.named(false)
    if start[0][0] == end[0][0]:
        text = f"So {cell_of(net, false.bit_length() - 1)} cannot also be {SYMBOLS[end[0][1]]}"
    else:
        cells = set_of(cell for cell, _ in start + end)
        shared = [house.name for house in net.layout.houses_of[start[0][0]] if not cells & ~house.cell_set]
        where = shared[0] if shared else net.layout.shared_name(start[0][0], end[0][0])
        text = f"So {lacks(net, false)}, as {where} would have two"
    return Link(f"{text}{ending}.", Picture(off=end, arrows=(Arrow(start, end, False),)))
