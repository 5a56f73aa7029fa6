"""Alternating chains: strong links (one end or the other is true) joined by weak ones (not both).

If the first node of such a chain is false, its last is true, so whatever clashes with both is false.
A *node* is a set of candidates: one, or a group of a digit's places where two houses cross.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ninefold.basics.bits import CandidateSet, bits_of

from .clauses import ClauseTable
from .clue_links import clues_between


class Strong(NamedTuple):
    """If `start` is false, `end` is true, as they are all that a clause has."""

    start: CandidateSet
    end: CandidateSet
    clause: int


Chain = tuple[Strong, ...]


def rivals_of(table: ClauseTable, node: CandidateSet) -> int:
    """The candidates that are false when a node is true."""
    rivals = table.rivals[node.bit_length() - 1]
    if node & (node - 1):
        for number in bits_of(node):
            rivals &= table.rivals[number]
    return rivals


def is_loop(table: ClauseTable, chain: Chain) -> bool:
    first = chain[0].start
    return rivals_of(table, chain[-1].end) & first == first


def weak_links(chain: Chain, closed: bool = False) -> list[tuple[CandidateSet, CandidateSet]]:
    return [(link.end, following.start) for link, following in pairwise(chain + chain[:closed])]


def kind_of(table: ClauseTable, chain: Chain) -> str:
    """The narrowest name that fits."""
    if table.clue_links and clues_between(table, weak_links(chain)):
        return "aic"
    if all(table.houses[link.clause] is None for link in chain):
        return "xy-chain"
    digit = table.of_digit[table.candidates[chain[0].start.bit_length() - 1][1]]
    return "x-chain" if all((link.start | link.end) & ~digit == 0 for link in chain) else "aic"


class Graph:
    """The strong links of a position that one kind of chain may use. Link i ^ 1 is link i reversed."""

    def __init__(self, table: ClauseTable, kind: str, grouped: bool = False) -> None:
        self.table = table
        self.links: list[Strong] = []
        seen = set()
        for clause, members in enumerate(table.members):
            in_cell = table.houses[clause] is None
            if kind == ("x-chain" if in_cell else "xy-chain") or members in seen:
                continue
            count = members.bit_count()
            if count == 2 or (grouped and count > 2 and not in_cell):
                seen.add(members)
                for start in [members & -members] if count == 2 else _splits(table, clause):
                    self.links += (
                        Strong(start, members ^ start, clause),
                        Strong(members ^ start, start, clause),
                    )
        self._rivals = [rivals_of(table, link.end) for link in self.links]
        self._next = self._join(one_digit=kind == "x-chain")

    def _join(self, one_digit: bool) -> list[int]:
        """For each link, the set of those that can follow it."""
        table = self.table
        starting: dict[int, list[tuple[int, int]]] = {}
        for index, link in enumerate(self.links):
            starting.setdefault(link.start.bit_length() - 1, []).append((link.start, 1 << index))
        starts = sum(1 << number for number in starting)
        after: dict[int, int] = {}
        for link, rivals in zip(self.links, self._rivals, strict=True):
            if link.end not in after:
                if one_digit:
                    rivals &= table.of_digit[table.candidates[link.end.bit_length() - 1][1]]
                after[link.end] = sum(
                    bit
                    for number in bits_of(rivals & starts)
                    for start, bit in starting[number]
                    if start & rivals == start
                )
        return [after[link.end] for link in self.links]

    def chains(self, routes: int = 1) -> Iterator[list[Chain] | None]:
        """The chains of two links, then three, and so on, whose ends have a rival in common or are rivals.

        Between any two links there are up to `routes` of the shortest, in one direction. None is a pause.
        """
        following, rivals = self._next, self._rivals
        # From each link: the links first reached at each distance, and all that have been reached.
        searches = [(first, [[first]], 1 << first) for first in range(len(self.links))]
        work = 0
        while searches:
            chains, alive = [], []
            for first, layers, seen in searches:
                reached = 0
                for index in layers[-1]:
                    reached |= following[index]
                layer = bits_of(reached & ~seen)
                if not layer:
                    continue
                alive.append((first, [*layers, layer], seen | reached))
                clashing, closing = rivals[first ^ 1], 1 << first
                for last in layer:
                    if last ^ 1 >= first and (rivals[last] & clashing or following[last] & closing):
                        chains += self._trace(layers, last, routes)
                        work += 30
                work += len(layer)
                if work > 5000:
                    work = 0
                    yield None
            searches = alive
            yield [chain for chain in chains if _is_simple(chain)]

    def _trace(self, layers: list[list[int]], last: int, routes: int) -> list[Chain]:
        following, paths = self._next, [[last]]
        for layer in reversed(layers):
            paths = [[index, *path] for path in paths for index in layer if following[index] >> path[0] & 1]
            del paths[routes:]
        return [tuple([self.links[index] for index in path]) for path in paths]


def _is_simple(chain: Chain) -> bool:
    """Whether no candidate comes twice, except as both ends. Otherwise a part of the chain says more."""
    used = 0 if chain[0].start == chain[-1].end else chain[0].start
    for index, link in enumerate(chain):
        nodes = link.end if index == 0 else link.start | link.end
        if used & nodes:
            return False
        used |= nodes
    return True


def _splits(table: ClauseTable, clause: int) -> list[int]:
    """One side of each way to part a digit's places in a house into two nodes."""

    def groups(node: CandidateSet) -> list[int]:
        """The parts of a node that its last candidate shares with some other clause."""
        return [
            node & table.members[other]
            for other in table.clauses_of[node.bit_length() - 1]
            if other != clause
        ]

    members = table.members[clause]
    sides = dict.fromkeys(groups(members))
    return [side for side in sides if (rest := members ^ side) and rest in groups(rest)]
