"""Two almost locked sets, tied by a digit that only one of them can hold: ALS-XZ and the larger wings.

An *almost locked set* is N cells of one group with N + 1 candidates between them: take one digit away
and the cells need all the rest. A wing is such a set tied to a single cell with two candidates.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ninefold.basics.bits import Candidate, CellSet, Mask, cells_of, set_of
from ninefold.basics.digits import SYMBOLS, digits_of, mask_of
from ninefold.basics.words import a_digit, digit_names
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps
from ninefold.logic.step import CellFact, LinkArrow, Picture, Step

from .parts import both_or_all, candidates_in, cells_with, confined, digit_in, named, seen_by

XZ_RATING = 7.1
XZ_LARGEST = 5


class AlmostLocked(NamedTuple):
    cell_set: CellSet
    mask: Mask
    seers: dict[int, int]
    """For each of its digits, the other places for that digit that see all of the set's own."""


def wings(size: int, candidates: Candidates) -> Steps:
    """Wings of `size` cells."""
    masks, spots = candidates.masks, candidates.spots
    bivalue = cells_with(candidates, 2)
    found = []
    for group in _almost_locked(candidates, [size - 1]):
        for cell_set, mask in group:
            tips = bivalue & ~cell_set
            for digit in digits_of(candidates.layout.all_digits ^ mask):
                tips &= ~spots[digit]
            if not tips:
                continue
            body = _measured(candidates, cell_set, mask)
            tied = 0
            for seers in body.seers.values():
                tied |= seers
            for cell in cells_of(tips & tied):
                tip = _measured(candidates, 1 << cell, masks[cell])
                if (struck := _struck(candidates, tip, body)) and not _is_subset(candidates, tip, body):
                    rating = _wing_rating(size, max(masks[each].bit_count() for each in cells_of(cell_set)))
                    found.append((rating, -len(struck), tip, body, struck))
        yield None
    for rating, _, tip, body, struck in sorted(found, key=lambda each: each[:2]):
        yield _step(candidates, "wxyz-wing" if size == 4 else "als-xz", rating, tip, body, struck)


def _wing_rating(size: int, most_candidates: int) -> float:
    """On the scale, a wing is hardest to see when its fullest cell is neither nearly empty nor complete."""
    if size == 4:
        return 5.6 if most_candidates == 3 else 5.5
    if size == 5:
        return round(6.4 - 0.1 * abs(most_candidates - 3), 1)
    return 6.6 if size == 6 else 7.5


def als_xz(candidates: Candidates) -> Steps:
    sets = []
    for group in _almost_locked(candidates, range(1, XZ_LARGEST + 1)):
        sets += [_measured(candidates, cell_set, mask) for cell_set, mask in group]
        yield None
    # For each digit, the sets (as bits of their indexes) that have it in each cell, and in any cell.
    holding: list[dict[int, int]] = [{} for _ in candidates.spots]
    for index, each in enumerate(sets):
        for cell, digit in candidates_in(candidates, each.cell_set):
            holding[digit][cell] = holding[digit].get(cell, 0) | 1 << index
    pairs = []
    for index, first in enumerate(sets):
        partners = 0
        for digit, seers in first.seers.items():
            inside = outside = 0
            for cell, holders in holding[digit].items() if seers else ():
                if seers >> cell & 1:
                    inside |= holders
                else:
                    outside |= holders
            partners |= inside & ~outside
        for second in [sets[other] for other in cells_of(partners & (1 << index) - 1)]:
            if (first.mask & second.mask).bit_count() > 1 and not first.cell_set & second.cell_set:
                pairs.append((second, first))
        if index % 32 == 0:
            yield None
    pairs.sort(key=lambda pair: (pair[0].cell_set | pair[1].cell_set).bit_count())
    for index, (first, second) in enumerate(pairs):
        if (struck := _struck(candidates, first, second)) and not _is_subset(candidates, first, second):
            yield _step(candidates, "als-xz", XZ_RATING, first, second, struck)
        elif index % 256 == 0:
            yield None


def _is_subset(candidates: Candidates, first: AlmostLocked, second: AlmostLocked) -> bool:
    """Whether the cells all see each other, and are few enough to have a name as a naked subset."""
    few = (first.cell_set | second.cell_set).bit_count() <= 4
    return few and not second.cell_set & ~candidates.layout.seen_by_all(first.cell_set)


def _almost_locked(candidates: Candidates, sizes: Iterable[int]) -> Iterator[list[tuple[int, int]]]:
    """The cells and digits of each set, the smallest first, in one list for each group."""
    layout, masks = candidates.layout, candidates.masks
    met = set()
    for size in sizes:
        for group in layout.groups:
            options = [
                (cell, masks[cell]) for cell in group.cells if 2 <= masks[cell].bit_count() <= size + 1
            ]
            if len(options) >= size:
                sets = [(set_of(cells), mask) for cells, mask in confined(options, size, size + 1)]
                yield [each for each in sets if each[1].bit_count() > size and each not in met]
                met.update(sets)


def _measured(candidates: Candidates, cell_set: CellSet, mask: Mask) -> AlmostLocked:
    masks, peer_sets = candidates.masks, candidates.layout.peer_sets
    seers = {digit: candidates.spots[digit] for digit in digits_of(mask)}
    for cell in cells_of(cell_set):
        for digit in digits_of(masks[cell]):
            seers[digit] &= peer_sets[cell]
    return AlmostLocked(cell_set, mask, seers)


def _ties(candidates: Candidates, first: AlmostLocked, second: AlmostLocked) -> list[int]:
    """The digits that both sets have, but only one can hold."""
    shared, spots = digits_of(first.mask & second.mask), candidates.spots
    return [digit for digit in shared if not spots[digit] & second.cell_set & ~first.seers[digit]]


def _struck(candidates: Candidates, first: AlmostLocked, second: AlmostLocked) -> tuple[Candidate, ...]:
    ties = _ties(candidates, first, second)
    struck: tuple[Candidate, ...] = ()
    for digit in digits_of(first.mask | second.mask if len(ties) > 1 else first.mask & second.mask):
        one, other = first.seers.get(digit, 0), second.seers.get(digit, 0)
        if len(ties) > 1:
            # Each set loses one tie to the other, so each needs all the rest of its digits.
            targets = one & other if digit in ties else one | other
        else:
            targets = 0 if digit in ties else one & other
        if targets := targets & ~(first.cell_set | second.cell_set):
            struck += digit_in(digit, targets)
    return struck


def _step(
    candidates: Candidates,
    technique: str,
    rating: float,
    first: AlmostLocked,
    second: AlmostLocked,
    struck: tuple[Candidate, ...],
) -> Step:
    layout, spots = candidates.layout, candidates.spots
    ties, cell_set = _ties(candidates, first, second), first.cell_set | second.cell_set
    return Step(
        technique,
        rating,
        _one_tie(candidates, first, second, ties[0], struck)
        if len(ties) == 1
        else _two_ties(candidates, first, second, ties),
        tuple(CellFact(cell) for cell in cells_of(cell_set)),
        eliminate=struck,
        look=f"Compare the candidates of {named(layout, first.cell_set)} "
        f"with those of {named(layout, second.cell_set)}.",
        picture=Picture(
            cells=tuple(cells_of(cell_set)),
            on=candidates_in(candidates, first.cell_set),
            off=candidates_in(candidates, second.cell_set),
            arrows=tuple(
                LinkArrow(
                    digit_in(tie, spots[tie] & first.cell_set),
                    digit_in(tie, spots[tie] & second.cell_set),
                    False,
                )
                for tie in ties
            ),
        ),
    )


def _one_tie(
    candidates: Candidates, first: AlmostLocked, second: AlmostLocked, tie: int, struck: tuple[Candidate, ...]
) -> str:
    layout, symbol = candidates.layout, SYMBOLS[tie]
    one, losers = named(layout, first.cell_set), candidates.spots[tie] & second.cell_set
    loss = f"{named(layout, losers)} {'are' if losers & (losers - 1) else 'is'} not"
    other = f"{loss}, so {_without(candidates, second, tie)}"
    if first.cell_set.bit_count() == 1:
        text = f"{one} is {digit_names(first.mask, 'or')}. If it is {symbol}, {other}."
    else:
        text = f"Without {a_digit(tie)}, {_without(candidates, first, tie)}. If one is {symbol}, {other}."
    lost, targets = mask_of(digit for _, digit in struck), set_of(cell for cell, _ in struck)
    if lost.bit_count() > 1:
        return (
            f"{text} Either way these cells hold {digit_names(lost)}, "
            "so a cell that sees every place for one loses it."
        )
    holders = candidates.spots[lost.bit_length()] & (first.cell_set | second.cell_set)
    return (
        f"{text} Either way {named(layout, holders, 'or')} is {digit_names(lost)}, "
        f"and {seen_by(layout, targets, both_or_all(holders))}."
    )


def _without(candidates: Candidates, each: AlmostLocked, tie: int) -> str:
    """What a set must be once it loses a digit."""
    verb = "share" if each.cell_set & (each.cell_set - 1) else "be"
    return f"{named(candidates.layout, each.cell_set)} must {verb} {digit_names(each.mask & ~mask_of([tie]))}"


def _two_ties(candidates: Candidates, first: AlmostLocked, second: AlmostLocked, ties: list[int]) -> str:
    one, other = (named(candidates.layout, each.cell_set) for each in (first, second))
    return (
        f"Two groups each have one digit to spare: {one}; {other}. Their {SYMBOLS[ties[0]]}s see each other, "
        f"as do their {SYMBOLS[ties[1]]}s, so they take one each and need all their other digits. "
        "A cell that sees every place for one loses it."
    )
