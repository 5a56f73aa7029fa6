"""The sentence that heads a sum's step. Each is true, and covers all that the step removes."""

from collections.abc import Sequence

from ninefold.basics.bits import CellSet, Family, Mask, Masks, union
from ninefold.basics.digits import digits_of
from ninefold.basics.words import clauses, listing, sentence, some, valued, values, words_for
from ninefold.constraints import House

from .reading import Reading
from .speech import Speech

_MOST_DIGIT_WORDS = 12


def of_whole(reading: Reading, speech: Speech, lost: Masks, family: Family) -> str:
    """About the sum as one thing, if its cells all lose the same digits. `family` is what it can still be."""
    known, gone = reading.sum, union(lost)
    if any(mask & gone != each for mask, each in zip(reading.masks, lost, strict=True)):
        return ""
    subject, left = known.name(speech), union(reading.masks) & ~gone
    if family.bit_count() == 1 and not (way := family.bit_length() - 1) & gone:
        holds = "hold" if known.is_derived else "holds"
        return sentence(f"{subject} {holds} {listing(map(valued, digits_of(way)))}")
    if (
        known.is_derived
        or sum(map(bool, lost)) == 1
        or min(words_for(left), words_for(gone)) > _MOST_DIGIT_WORDS
    ):
        return ""
    if words_for(left) < words_for(gone) - 1:
        return sentence(f"{subject} can only use {values(left, 'and')}")
    return sentence(f"{subject} cannot hold {some(gone)}")


def of_cells(reading: Reading, speech: Speech, lost: Masks) -> str:
    """What each cell loses, or what it keeps if that is shorter."""
    losing: dict[Mask, CellSet] = {}
    by_fate: dict[tuple[str, Mask], CellSet] = {}
    for cell, mask, gone in sorted(zip(reading.sum.cells, reading.masks, lost, strict=True)):
        if gone:
            left = mask & ~gone
            fate = ("can only be", left) if left.bit_count() < gone.bit_count() else ("cannot be", gone)
            by_fate[fate] = by_fate.get(fate, 0) | 1 << cell
            losing[gone] = losing.get(gone, 0) | 1 << cell
    by_loss = {("cannot be", gone): cells for gone, cells in losing.items()}
    fates = min(by_loss, by_fate, key=_length)
    return sentence(
        clauses([f"{speech.cells(cells)} {verb} {values(mask)}" for (verb, mask), cells in fates.items()])
    )


def _length(fates: dict[tuple[str, Mask], CellSet]) -> int:
    return sum(4 + cells.bit_count() + words_for(mask) for (_, mask), cells in fates.items())


def of_digit(speech: Speech, digit: int) -> str:
    return sentence(f"{speech.cells(speech.marked)} is {valued(digit)}")


def of_targets(speech: Speech, parts: Sequence[tuple[Mask, Sequence[House], CellSet]]) -> str:
    """Each part is some digits, any houses whose rest loses them, and the cells that do."""
    said = []
    for digits, houses, cell_set in parts:
        pointed = speech.voice.plain and len(parts) == 1
        if houses and cell_set.bit_count() > 2 and not pointed:
            said.append(f"the rest of {listing(house.name for house in houses)} cannot hold {some(digits)}")
        else:
            said.append(f"{speech.cells(cell_set)} cannot be {values(digits)}")
    return sentence(clauses(said))
