"""A house with one place for a digit, and a cell with one digit left."""

from collections.abc import Iterable, Sequence

from ninefold.basics.bits import cells_of
from ninefold.basics.digits import SYMBOLS
from ninefold.basics.words import a_digit, capital, listing
from ninefold.constraints import House
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps
from ninefold.logic.step import CellFact, HouseFact, Picture, Step
from ninefold.logic.voice import Voice

from .parts import blocking, cells_with, digit_in, named, sights_into


def full_houses(candidates: Candidates) -> Steps:
    open_cells = candidates.open
    for house in candidates.layout.houses:
        empty = open_cells & house.cell_set
        if empty.bit_count() != 1:
            continue
        cell = empty.bit_length() - 1
        if candidates.masks[cell].bit_count() != 1:
            continue
        digit, place = candidates.masks[cell].bit_length(), candidates.voice.group(house)
        yield Step(
            "full-house",
            1.0,
            f"It is the last empty cell of {place}, and {SYMBOLS[digit]} is the only digit missing there.",
            (HouseFact(house.cells, digit),),
            place=((cell, digit),),
            look=f"{capital(place)} is nearly full.",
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
    voice, symbol = candidates.voice, SYMBOLS[digit]
    spot = candidates.spots[digit] & house.cell_set
    others, place = candidates.open & house.cell_set & ~spot, voice.group(house)
    sights = sights_into(candidates, digit, others)
    blockers, struck = 0, others
    for blocker, blocked in sights:
        blockers |= 1 << blocker
        struck ^= 1 << blocked
    rest = "other empty cells" if others & (others - 1) else "other empty cell"
    if not others:
        reason = "its other cells are full"
    elif not blockers:
        reason = f"earlier steps ruled {symbol} out of its {rest}"
    elif struck:
        reason = (
            f"{blocking(voice, digit, blockers)} its {rest}, except {named(candidates.layout, struck)}, "
            f"where earlier steps ruled {symbol} out"
        )
    else:
        reason = f"{blocking(voice, digit, blockers)} its {rest}"
    return Step(
        "hidden-single",
        rating,
        f"{capital(place)} needs {a_digit(digit)}, and {reason}.",
        (HouseFact(house.cells, digit),),
        place=((spot.bit_length() - 1, digit),),
        look=f"Where can {a_digit(digit)} go in {place}?",
        picture=Picture(
            areas=(house.cells,), cells=tuple(cells_of(blockers)), off=digit_in(digit, struck), sights=sights
        ),
    )


def naked_singles(candidates: Candidates) -> Steps:
    layout, digits, voice = candidates.layout, candidates.digits, candidates.voice
    for cell in cells_of(cells_with(candidates, 1)):
        digit = candidates.masks[cell].bit_length()
        witnesses = {digits[peer]: peer for peer in layout.peers[cell] if digits[peer]}
        struck = [SYMBOLS[d] for d in range(1, layout.size + 1) if d != digit and d not in witnesses]
        reasons = []
        if witnesses:
            seen = listing([SYMBOLS[each] for each in sorted(witnesses)])
            reasons.append(f"{_holders(voice, cell, witnesses.values())} {seen}")
        if struck:
            reasons.append(f"earlier steps ruled out {listing(struck)}")
        yield Step(
            "naked-single",
            2.3,
            f"No other digit is left for it: {', and '.join(reasons)}.",
            (CellFact(cell),),
            place=((cell, digit),),
            look=f"Which digits can still go in {'this cell' if voice.plain else layout.cell_names[cell]}?",
            picture=Picture(
                areas=((cell,),),
                cells=tuple(witnesses.values()),
                sights=tuple([(peer, cell) for peer in witnesses.values()]),
            ),
        )


def _holders(voice: Voice, cell: int, witnesses: Iterable[int]) -> str:
    """A beginner has yet to learn what a cell sees."""
    if voice.plain:
        groups = [voice.layout.groups_holding(1 << cell | 1 << peer)[0] for peer in witnesses]
        if not any(group.apart for group in groups):
            kinds = dict.fromkeys(group.kind for group in groups)
            return f"its {listing(kinds)} already {'hold' if len(kinds) > 1 else 'holds'}"
    return "it already sees"
