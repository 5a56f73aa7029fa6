"""What a clue makes of its cells under a supposition, in words."""

from ninefold.basics.bits import CandidateSet, Cells, CellSet, Mask, cells_of, set_of
from ninefold.basics.words import cell_names, clauses, digit_names
from ninefold.model.layout import Layout

from .numbering import mask_at, unpacked


def effects(layout: Layout, cells: Cells, left: CandidateSet, wanted: CandidateSet) -> str:
    """A clause for as much as rules out `wanted`, when the clue's cells are down to `left`."""
    fates: dict[tuple[str, Mask], CellSet] = {}
    holding: dict[CellSet, Mask] = {}
    for cell, digit in unpacked(layout, wanted):
        bit, keeps, loses = 1 << digit - 1, mask_at(layout, left, cell), mask_at(layout, wanted, cell)
        if cell not in cells:
            spots = [c for c in cells if mask_at(layout, left, c) & bit and layout.peer_sets[cell] >> c & 1]
            if not (sure := [c for c in spots if mask_at(layout, left, c) == bit]):
                holding[set_of(spots)] = holding.get(set_of(spots), 0) | bit
                continue
            cell, keeps = sure[0], bit
        fate = ("be", keeps) if 0 < keeps.bit_count() <= loses.bit_count() else ("not", loses)
        fates[fate] = fates.get(fate, 0) | 1 << cell
    said = [_fate(layout, cell_set, *fate) for fate, cell_set in fates.items()]
    for cell_set, digits in holding.items():
        said.append(f"{cell_names(layout.size, cells_of(cell_set))} must include {digit_names(digits)}")
    return clauses(said) if len(said) < 3 else "; ".join(said)


def _fate(layout: Layout, cell_set: CellSet, fate: str, digits: Mask) -> str:
    verb = "cannot be" if fate == "not" else "must be" if digits.bit_count() == 1 else "can only be"
    return f"{cell_names(layout.size, cells_of(cell_set))} {verb} {digit_names(digits, 'or')}"
