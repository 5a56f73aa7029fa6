"""Following singles with no reasons kept: for search, and for all who ask how far singles get."""

from collections.abc import Callable, Sequence

from ninefold.basics.bits import CellSet, bits_of, set_of, union
from ninefold.constraints import House
from ninefold.model.layout import Layout

from .cover import Cover, Fields, State, cover_of

Settled = tuple[State, Fields, State, Sequence[int] | None]
"""A state, its open fields, the state less each field's lowest bit, and the fields to blame at a dead end."""

Settle = Callable[[State, Fields, State], Settled]
"""Fills in what is forced. The last argument is the state that this one came from, or 0."""

DeadEnd = int | tuple[House, int]
"""A cell with no digit left, or a house and a digit that has no place in it."""


def singles_of(cover: Cover, among: State = -1) -> Settle:
    """The innermost loop, which places naked and hidden singles until none is left or a field is empty.

    It finds singles only in the fields that `among` covers.
    """
    full, guards, fields, keeps = cover.full & among, cover.guards, cover.fields, cover.keeps

    def settle(state: State, open_fields: Fields, _parent: State) -> Settled:
        while True:
            rest = state & (state + full)
            forced = (guards - rest) & open_fields
            if not forced:
                return state, open_fields, rest, None
            while forced:
                place = (state & fields[forced.bit_length()]).bit_length()
                if not place:
                    return 0, 0, 0, (forced.bit_length(),)
                keep = keeps[place] or cover.keep(place)
                state &= keep
                open_fields &= keep
                forced &= keep

    return settle


def dead_end(layout: Layout, digits: Sequence[int]) -> DeadEnd | None:
    """Where filling in singles comes to grief, if it does."""
    cover = cover_of(layout, False)
    culprits = singles_of(cover)(*cover.start(digits), 0)[3]
    if not culprits:
        return None
    field = culprits[0] // cover.width - 1
    digit, house = divmod(field - cover.cell_count, len(layout.houses))
    return field if field < cover.cell_count else (layout.houses[house], digit + 1)


def left_by_singles(layout: Layout, givens: Sequence[int], easy: bool = False) -> CellSet:
    """The cells that singles cannot fill. With `easy`, only those in boxes and a house's last cell count."""
    cover = cover_of(layout, False)
    state, open_fields = cover.start(givens)
    among = cover.box_bits if easy else -1
    while True:
        state, open_fields, _, _ = singles_of(cover, among)(state, open_fields, 0)
        empty = set_of([place // cover.width for place in bits_of(open_fields & cover.cell_guards)])
        last = [cell for house in layout.houses if easy and (cell := empty & house.cell_set).bit_count() == 1]
        if not last:
            return empty
        among |= union(cover.fields[cell.bit_length() * cover.width] for cell in last)
