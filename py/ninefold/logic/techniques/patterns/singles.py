"""A house with one place for a digit, and a cell with one digit left."""

from collections.abc import Sequence

from ninefold.basics.bits import CellSet, cells_of
from ninefold.basics.digits import SYMBOLS
from ninefold.basics.words import a_digit, listing, sentence_case
from ninefold.constraints import House
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps
from ninefold.logic.step import CellFact, HouseFact, Picture, Step

from .parts import cells_with, named


def full_houses(candidates: Candidates) -> Steps:
    layout, open_cells = candidates.layout, candidates.open
    for house in layout.houses:
        empty = open_cells & house.cell_set
        if empty.bit_count() != 1:
            continue
        cell = empty.bit_length() - 1
        if candidates.masks[cell].bit_count() != 1:
            continue
        digit, name = candidates.masks[cell].bit_length(), layout.cell_names[cell]
        yield Step(
            "full-house",
            1.0,
            f"The last empty cell of {house.name} is {name}, and the only digit missing there is "
            f"{SYMBOLS[digit]}. So {name} is {SYMBOLS[digit]}.",
            (HouseFact(house.cells, digit),),
            place=((cell, digit),),
            look=f"{sentence_case(house.name)} is nearly full.",
            picture=Picture(areas=(house.cells,)),
        )


def hidden_singles_in_boxes(candidates: Candidates) -> Steps:
    return _hidden_singles(candidates, candidates.layout.boxes, 1.2)


def hidden_singles_in_lines(candidates: Candidates) -> Steps:
    return _hidden_singles(candidates, candidates.layout.houses[candidates.layout.size :], 1.5)


def _hidden_singles(candidates: Candidates, houses: Sequence[House], rating: float) -> Steps:
    for digit, spots in enumerate(candidates.spots):
        if spots:
            for house in houses:
                if (spots & house.cell_set).bit_count() == 1:
                    yield _hidden_single(candidates, house, digit, rating)


def _hidden_single(candidates: Candidates, house: House, digit: int, rating: float) -> Step:
    layout, symbol = candidates.layout, SYMBOLS[digit]
    spot = candidates.spots[digit] & house.cell_set
    cell = spot.bit_length() - 1
    others = candidates.open & house.cell_set & ~spot
    blockers, unexplained = _blockers(candidates, digit, others)
    if not others:
        reason = "every other cell there is filled"
    elif not blockers:
        reason = f"{symbol} has been ruled out of its other empty cells"
    else:
        placed = f"the {symbol}{'s' if blockers.bit_count() > 1 else ''} in {named(layout, blockers)}"
        if unexplained:
            reason = f"its other empty cells see {placed}, or have already had {symbol} ruled out"
        elif others.bit_count() == 1:
            reason = f"its other empty cell sees {placed}"
        else:
            reason = f"each of its other empty cells sees {'one of ' * (blockers.bit_count() > 1)}{placed}"
    return Step(
        "hidden-single",
        rating,
        f"{sentence_case(house.name)} needs {a_digit(digit)}, and {reason}. "
        f"So the {symbol} goes in {layout.cell_names[cell]}.",
        (HouseFact(house.cells, digit),),
        place=((cell, digit),),
        look=f"Where can {a_digit(digit)} go in {house.name}?",
        picture=Picture(areas=(house.cells,), cells=tuple(cells_of(blockers))),
    )


def _blockers(candidates: Candidates, digit: int, cell_set: CellSet) -> tuple[int, int]:
    """A few placed copies of a digit that see into a cell set, and the cells that none of them sees."""
    peer_sets, digits = candidates.layout.peer_sets, candidates.digits
    ranked, cell = [], -1
    for _ in range(digits.count(digit)):
        cell = digits.index(digit, cell + 1)
        if seen := peer_sets[cell] & cell_set:
            ranked.append((-seen.bit_count(), cell))
    blockers = 0
    for _, cell in sorted(ranked):
        if peer_sets[cell] & cell_set:
            blockers |= 1 << cell
            cell_set &= ~peer_sets[cell]
    return blockers, cell_set


def naked_singles(candidates: Candidates) -> Steps:
    layout, digits = candidates.layout, candidates.digits
    for cell in cells_of(cells_with(candidates, 1)):
        digit, name = candidates.masks[cell].bit_length(), layout.cell_names[cell]
        witnesses = {digits[peer]: peer for peer in layout.peers[cell] if digits[peer]}
        struck = [SYMBOLS[d] for d in range(1, layout.size + 1) if d != digit and d not in witnesses]
        reasons = []
        if witnesses:
            reasons.append(f"it already sees {listing([SYMBOLS[seen] for seen in sorted(witnesses)])}")
        if struck:
            reasons.append(f"{listing(struck)} {'have' if len(struck) > 1 else 'has'} been ruled out")
        yield Step(
            "naked-single",
            2.3,
            f"Only one digit is left for {name}: {', and '.join(reasons)}. So {name} is {SYMBOLS[digit]}.",
            (CellFact(cell),),
            place=((cell, digit),),
            look=f"Which digits can still go in {name}?",
            picture=Picture(areas=((cell,),), cells=tuple(witnesses.values())),
        )
