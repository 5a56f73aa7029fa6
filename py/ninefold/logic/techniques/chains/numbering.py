"""How a puzzle with clues numbers its candidates: alike in every position, so that answers can be kept."""

from ninefold.basics.bits import Candidate, CandidateSet, CellSet, Mask, bits_of, set_of
from ninefold.model.layout import Layout


def number_of(layout: Layout, cell: int, digit: int) -> int:
    """Each cell has a number for every digit, and one to spare."""
    return cell * (layout.size + 1) + digit - 1


def slot_of(layout: Layout, cell: int) -> CandidateSet:
    return layout.all_digits << number_of(layout, cell, 1)


def mask_at(layout: Layout, candidate_set: CandidateSet, cell: int) -> Mask:
    return candidate_set >> number_of(layout, cell, 1) & layout.all_digits


def packed(layout: Layout, cell_set: CellSet, digit: int) -> CandidateSet:
    return set_of(number_of(layout, cell, digit) for cell in bits_of(cell_set))


def unpacked(layout: Layout, candidate_set: CandidateSet) -> tuple[Candidate, ...]:
    places = (divmod(number, layout.size + 1) for number in bits_of(candidate_set))
    return tuple((cell, index + 1) for cell, index in places)
