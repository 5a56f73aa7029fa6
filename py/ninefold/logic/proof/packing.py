"""The checker's sets of candidates: ints, with a run of cells for each digit."""

from collections.abc import Iterable

from ninefold.basics.bits import Candidate, CandidateSet, set_of
from ninefold.basics.tables import tabled
from ninefold.model.layout import Layout


def candidate_set(layout: Layout, candidates: Iterable[Candidate]) -> CandidateSet:
    return set_of((digit - 1) * layout.cell_count + cell for cell, digit in candidates)


def rivals(layout: Layout, candidate: CandidateSet) -> CandidateSet:
    """What cannot hold beside one candidate: the rest of its cell, and its digit among its peers."""
    index = candidate.bit_length() - 1
    cell = index % layout.cell_count
    return layout.peer_sets[cell] << (index - cell) | (first_cell(layout.size) << cell) ^ candidate


@tabled()
def first_cell(size: int) -> CandidateSet:
    return set_of(range(0, size**3, size**2))
