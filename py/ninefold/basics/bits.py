"""Sets held as plain ints, and the names that tell one kind from another."""

from collections.abc import Iterable

Mask = int
"""A set of digits, with digit d at bit d - 1."""
CellSet = int
"""A set of cells, with cell c at bit c."""
Family = int
"""A set of masks, with mask m at bit m."""
CandidateSet = int
"""A set of candidates, numbered by whoever packed them."""
FactSet = int
"""A set of facts, likewise."""

Masks = tuple[Mask, ...]
Cells = tuple[int, ...]
Digits = tuple[int, ...]
Candidate = tuple[int, int]
"""A cell and a digit."""


def bits_of(bit_set: int) -> list[int]:
    """The members of a set, ascending."""
    members = []
    while bit_set:
        lowest = bit_set & -bit_set
        members.append(lowest.bit_length() - 1)
        bit_set ^= lowest
    return members


cells_of = bits_of


def set_of(members: Iterable[int]) -> int:
    bit_set = 0
    for member in members:
        bit_set |= 1 << member
    return bit_set


def union(bit_sets: Iterable[int]) -> int:
    together = 0
    for bit_set in bit_sets:
        together |= bit_set
    return together
