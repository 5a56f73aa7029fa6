"""A grid's candidates as one big int, so that a few operations look at every cell and house at once.

The int, a *state*, is a row of *fields*, each of which must end with exactly one bit. First comes a field
for each cell, with a bit for each digit. Then, digit by digit, comes a field for each house, with a bit for
each of its cells. So a candidate has a bit in several fields. A bit's *place* is its bit length.

Above each field is a spare *guard* bit. Adding `full` to a state takes one from every field without a
borrow, so `state & (state + full)` drops the lowest bit of each. `guards - state` keeps just the guards of
empty fields. Together they find all naked and hidden singles.
"""

from collections.abc import Sequence

from ninefold.basics.bits import Cells, Mask
from ninefold.basics.digits import digits_of
from ninefold.basics.tables import tabled
from ninefold.model.layout import Layout, per_layout

from .leftovers import hidden_houses

State = int
Fields = int
"""A set of fields, held as their guards."""


class Cover:
    """The tables for one layout."""

    def __init__(self, size: int, houses: tuple[Cells, ...], partial_groups: Sequence[Cells]) -> None:
        self.size = size
        self.width = width = size + 1
        self.cell_count = size * size
        self.houses = houses
        self.field_count = self.cell_count + size * len(houses)
        self.all_digits = (1 << size) - 1
        self._cell_span = self.cell_count * width
        self._digit_span = len(houses) * width

        lows = _repeated(self.field_count, width)
        self.guards = lows << size
        self.full = self.guards - lows
        self.cell_guards = self.guards & ((1 << self._cell_span) - 1)
        self.cell_bits = self.full & ((1 << self._cell_span) - 1)
        self.fields = _fields(size, self.field_count)
        """The bits of a field, by the place of its guard."""
        self.keeps = [0] * (self.field_count * width)
        """What `keep` has worked out so far, by place."""

        self._places: list[list[int]] = [[] for _ in range(self.cell_count)]
        for index, house in enumerate(houses):
            for spot, cell in enumerate(house):
                self._places[cell].append(index * width + spot)
        self._in_houses = [sum(1 << place for place in places) for places in self._places]
        self._every_digit = _repeated(size, self._digit_span)
        self.box_bits = ((1 << size * width) - 1) * self._every_digit << self._cell_span
        """The fields of the boxes, which are the first houses."""
        self._groups = self._group_bits((*houses, *partial_groups))
        self._shifts = [self._cell_span + index * self._digit_span for index in range(size)]
        """Where each digit's house fields start."""
        self._rivals: dict[int, tuple[int, int, int]] = {}

    def place_of(self, cell: int, digit: int) -> int:
        return cell * self.width + digit

    def candidate_at(self, place: int) -> tuple[int, int]:
        """The cell and digit that a bit stands for."""
        if place <= self._cell_span:
            return divmod(place, self.width)
        digit, rest = divmod(place - 1 - self._cell_span, self._digit_span)
        house, spot = divmod(rest, self.width)
        return self.houses[house][spot], digit + 1

    def bits(self, cell: int, digit: int) -> int:
        """All the bits of one candidate."""
        return self._in_houses[cell] << self._shifts[digit - 1] | 1 << (cell * self.width + digit - 1)

    def bits_like(self, cell_bits: int) -> int:
        """All the bits of some candidates, given their bits in the cells' fields."""
        bits, in_houses, shifts, width = cell_bits, self._in_houses, self._shifts, self.width
        while cell_bits:
            below = cell_bits.bit_length() - 1
            cell_bits ^= 1 << below
            bits |= in_houses[below // width] << shifts[below % width]
        return bits

    def keep(self, place: int) -> int:
        """The bits that outlive placing a candidate, with the guards of the fields that it leaves open.

        Of its own bits, only its cell's stays, as the record of what was placed.
        """
        cell, digit = self.candidate_at(place)
        in_cells, in_houses, other_digits = self._rivals.get(cell) or self._find_rivals(cell)
        shift = self._shifts[digit - 1]
        lost = in_houses << shift | other_digits | in_cells << (digit - 1)
        home = self.place_of(cell, digit)
        keep = self.keeps[home] = (self.full | self.guards) ^ lost ^ 1 << (home - 1)
        for offset in self._places[cell]:
            self.keeps[shift + offset + 1] = keep
        return keep

    def placed(self, state: State, open_fields: Fields, place: int) -> tuple[State, Fields]:
        keep = self.keeps[place] or self.keep(place)
        return state & keep, open_fields & keep

    def seen_from(self, cell: int) -> int:
        """The lowest bit of the field of each of a cell's peers."""
        return (self._rivals.get(cell) or self._find_rivals(cell))[0] ^ 1 << cell * self.width

    def start(self, givens: Sequence[int], masks: Sequence[Mask] = ()) -> tuple[State, Fields]:
        """The state, and the open fields, once givens are placed. Givens that clash leave a cell empty."""
        keeps, width = self.keeps, self.width
        kept = self.full | self.guards
        for cell, digit in enumerate(givens):
            if digit:
                place = cell * width + digit
                kept &= keeps[place] or self.keep(place)
        for cell, mask in enumerate(masks):
            for digit in digits_of(self.all_digits & ~mask):
                kept &= ~self.bits(cell, digit)
        state = kept & self.full
        return state, kept & self.guards | (self.guards - state) & self.cell_guards

    def masks(self, state: State) -> list[Mask]:
        state &= self.cell_bits
        return [state >> shift & self.all_digits for shift in range(0, self._cell_span, self.width)]

    def _group_bits(self, groups: tuple[Cells, ...]) -> list[list[tuple[int, int]]]:
        """For each group of each cell, its cells' bits for digit 1: in cells, and in houses."""
        found: list[list[tuple[int, int]]] = [[] for _ in range(self.cell_count)]
        for group in groups:
            bits = sum(1 << cell * self.width for cell in group), sum(self._in_houses[cell] for cell in group)
            for cell in group:
                found[cell].append(bits)
        return found

    def _find_rivals(self, cell: int) -> tuple[int, int, int]:
        in_cells = in_houses = 0
        for group_in_cells, group_in_houses in self._groups[cell]:
            in_cells |= group_in_cells
            in_houses |= group_in_houses
        for offset in self._places[cell]:
            in_houses |= 1 << (offset // self.width * self.width + self.size)
        whole_field = ((1 << self.width) - 1) << cell * self.width
        other_digits = (self._in_houses[cell] * self._every_digit) << self._cell_span | whole_field
        rivals = self._rivals[cell] = in_cells, in_houses, other_digits
        return rivals


@per_layout(2)
def cover_of(layout: Layout, hidden: bool) -> Cover:
    """With `hidden`, a jigsaw gets the houses that it has but does not show."""
    if hidden and layout.grid.box:
        return cover_of(layout, False)
    houses = tuple(house.cells for house in layout.houses) + (hidden_houses(layout) if hidden else ())
    return Cover(layout.size, houses, [group.cells for group in layout.partial_groups])


def _repeated(count: int, span: int) -> int:
    """`count` bits, `span` apart."""
    return ((1 << count * span) - 1) // ((1 << span) - 1)


@tabled(2)
def _fields(size: int, count: int) -> list[int]:
    width = size + 1
    fields = [0] * (count * width + 1)
    fields[width::width] = [((1 << size) - 1) << shift for shift in range(0, count * width, width)]
    return fields
