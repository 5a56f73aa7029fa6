"""Parting a sum's cells into groups that cannot repeat a digit, which is what bounds it closely."""

from collections.abc import Iterator

from ninefold.basics.bits import CellSet, cells_of, set_of
from ninefold.model.layout import Layout, per_layout

Weights = dict[int, int]
"""How many times each cell is counted."""


def crowds(layout: Layout, weights: Weights) -> Iterator[tuple[int, list[int]]]:
    """The cells in groups of one weight that all see each other, the largest first, each after its weight."""
    by_weight: dict[int, CellSet] = {}
    for cell, weight in weights.items():
        by_weight[weight] = by_weight.get(weight, 0) | 1 << cell
    for weight, cell_set in by_weight.items():
        for crowd in _crowds(layout, cell_set):
            yield weight, crowd


@per_layout(4096)
def _crowds(layout: Layout, cell_set: CellSet) -> list[list[int]]:
    largest: list[int] = []
    for seed in cells_of(cell_set):
        crowd, joinable = [seed], cell_set & layout.peer_sets[seed]
        while joinable:
            crowd.append((joinable & -joinable).bit_length() - 1)
            joinable &= layout.peer_sets[crowd[-1]]
        largest = max(largest, crowd, key=len)
    return [largest, *_crowds(layout, cell_set ^ set_of(largest))] if cell_set else []
