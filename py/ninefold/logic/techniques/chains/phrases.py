"""The words that all chains share."""

from ninefold.basics.bits import Candidate, CandidateSet, set_of
from ninefold.basics.digits import SYMBOLS
from ninefold.basics.words import cell_names, is_not, listing, ruled_out
from ninefold.logic.step import Link, LinkArrow, Picture
from ninefold.model.layout import Clue, Layout

from .clauses import ClauseTable
from .clue_links import clues_between


def cell_of(table: ClauseTable, number: int) -> str:
    return table.layout.cell_names[table.candidates[number][0]]


def digit_of(table: ClauseTable, number: int) -> str:
    return SYMBOLS[table.candidates[number][1]]


def holds(table: ClauseTable, node: CandidateSet) -> str:
    """A set of places for one digit, taken as true: "r1c1 is 5", "r1c1 or r1c2 is 5"."""
    named = table.named(node)
    return f"{cell_names(table.layout.size, [cell for cell, _ in named], 'or')} is {SYMBOLS[named[0][1]]}"


def either(table: ClauseTable, one_node: CandidateSet, other: CandidateSet) -> str:
    """Two nodes, of which one at least is true."""
    named = table.named(one_node) + table.named(other)
    if len({digit for _, digit in named}) == 1:
        return holds(table, one_node | other)
    if len({cell for cell, _ in named}) == 1:
        return f"{holds(table, one_node)} or {SYMBOLS[named[1][1]]}"
    return f"{holds(table, one_node)} or {holds(table, other)}"


def lacks(table: ClauseTable, candidate_set: CandidateSet) -> str:
    """A set of candidates, taken as false: "r1c1 and r1c2 cannot be 5", "r1c1 cannot be 5 or 6"."""
    return ruled_out(table.layout.size, table.named(candidate_set))


def dead_end(table: ClauseTable, clause: int) -> str:
    """What it means for a clause to have no member left."""
    house, number = table.houses[clause], table.members[clause].bit_length() - 1
    if number < 0:
        return "the grid is already impossible"
    if house is None:
        return f"no digit is left for {cell_of(table, number)}"
    return f"{house.name} has no place left for {digit_of(table, number)}"


def areas_of(table: ClauseTable, clause: int) -> tuple[tuple[int, ...], ...]:
    house = table.houses[clause]
    return (house.cells,) if house else ()


def cells_of_clause(table: ClauseTable, clause: int) -> tuple[int, ...]:
    return () if table.houses[clause] else tuple(cell for cell, _ in table.named(table.members[clause])[:1])


def one(table: ClauseTable, number: int) -> tuple[Candidate, ...]:
    return (table.candidates[number],)


def strong_link(table: ClauseTable, start: CandidateSet, end: CandidateSet, clause: int) -> Link:
    house, number = table.houses[clause], end.bit_length() - 1
    if house is None:
        why = "its only other candidate"
    else:
        places = "place" if end.bit_count() == 1 else "places"
        why = f"the only other {places} for {digit_of(table, number)} in {house.name}"
    picture = Picture(
        areas=areas_of(table, clause),
        cells=cells_of_clause(table, clause),
        on=table.named(end),
        arrows=(LinkArrow(table.named(start), table.named(end), True),),
    )
    return Link(f"Then {holds(table, end)}, {why}.", picture)


def weak_link(table: ClauseTable, true: CandidateSet, false: CandidateSet, ending: str = "") -> Link:
    start, end = table.named(true), table.named(false)
    if clues := clues_between(table, [(true, false)]):
        # Beyond its two ends, the link holds because of what the clue's other cells have left.
        others = {cell for clue in clues for cell in clue.cells} - {cell for cell, _ in (*start, *end)}
        picture = Picture(
            areas=tuple(c.cells for c in clues),
            off=end,
            arrows=(LinkArrow(start, end, False),),
            pencilled=tuple(cell for cell in sorted(others) if not table.digits[cell]),
        )
        return Link(f"So {lacks(table, false)}, as {claims(table.layout, clues)}{ending}.", picture)
    if start[0][1] != end[0][1]:
        text = f"So {cell_of(table, false.bit_length() - 1)} cannot also be {SYMBOLS[end[0][1]]}"
    else:
        text = f"So {lacks(table, false)}, as {_clash(table.layout, start, end)}"
    return Link(f"{text}{ending}.", Picture(off=end, arrows=(LinkArrow(start, end, False),)))


def claims(layout: Layout, clues: list[Clue]) -> str:
    return listing(clue.rule.claim(layout.grid, clue.cells) for clue in clues)


def _clash(layout: Layout, start: tuple[Candidate, ...], end: tuple[Candidate, ...]) -> str:
    """A group is named only if it holds every cell. Each cell may see the others through a different one."""
    for group in layout.groups_holding(set_of(cell for cell, _ in start + end)):
        return f"two would be {group.apart}" if group.apart else f"{group.name} would have two"
    seen = cell_names(layout.size, (cell for cell, _ in start))
    return f"{'each' if len(end) > 1 else 'it'} sees {seen}"


def in_brief(table: ClauseTable, start: CandidateSet, end: CandidateSet, clause: int) -> tuple[str, str]:
    """A strong link as two halves of a sentence: what is false, and what then holds."""
    house, places = table.houses[clause], table.named(end)
    false, symbol = is_not(table.layout.size, table.named(start)), SYMBOLS[places[0][1]]
    if house is None:
        return false, f"it is {symbol}"
    cells = cell_names(table.layout.size, (cell for cell, _ in places), "or")
    return false, f"{house.name} has its {symbol} in {cells}"
