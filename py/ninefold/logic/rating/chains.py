"""Chains as Sudoku Explainer counts them, for the rating alone.

Each finder gives one bare step, which holds every conclusion that has the lowest rating: taking them
one by one would cost a search each, and lead to the same rating.
"""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from ninefold.basics.bits import CandidateSet, FactSet, bits_of
from ninefold.basics.words import listing
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps
from ninefold.logic.step import Step
from ninefold.logic.techniques.chains.alternating import Chain, Graph, is_loop, kind_of, rivals_of
from ninefold.logic.techniques.chains.clauses import ClauseTable, table_of
from ninefold.logic.techniques.chains.length import rated
from ninefold.logic.techniques.chains.phrases import holds, lacks


class _Lowest:
    """Gathers the conclusions with the lowest rating."""

    def __init__(self, table: ClauseTable) -> None:
        self.table = table
        self.rating = float("inf")
        self.technique = ""
        self.true = self.false = self.facts = 0

    def add(
        self, technique: str, rating: float, true: CandidateSet, false: CandidateSet, facts: FactSet
    ) -> None:
        if rating < self.rating:
            self.rating, self.technique = rating, technique
            self.true = self.false = self.facts = 0
        if rating == self.rating and (true & ~self.true or false & ~self.false):
            self.true |= true
            self.false |= false
            self.facts |= facts

    def steps(self) -> Steps:
        table = self.table
        if self.technique:
            results = [holds(table, 1 << number) for number in bits_of(self.true)]
            results += [lacks(table, self.false)] if self.false else []
            text = f"Chains show that {listing(results)}."
            yield Step(
                self.technique,
                self.rating,
                text,
                table.cited(self.facts),
                table.named(self.true),
                table.named(self.false),
            )


def rate_alternating(candidates: Candidates) -> Steps:
    table = table_of(candidates)
    lowest = _Lowest(table)
    for kind, least in (("x-chain", 6.5), ("xy-chain", 6.5), ("aic", 7.0)):
        links = 2
        if least > lowest.rating:
            break
        for chains in Graph(table, kind).chains():
            for chain in chains or ():
                _rate_chain(lowest, chain, kind, least)
            links += chains is not None
            if rated(least, 2 * links) > lowest.rating:
                break
            yield None
    yield from lowest.steps()


def _rate_chain(lowest: _Lowest, chain: Chain, kind: str, loop_rating: float) -> None:
    table, nodes = lowest.table, 2 * len(chain)
    first, last = chain[0].start, chain[-1].end
    facts = sum({1 << link.clause for link in chain})
    if is_loop(table, chain) and (lost := _lost_to_loop(table, chain)):
        lowest.add(kind_of(table, chain), rated(loop_rating, nodes), 0, lost, facts)
    if kind == "xy-chain":  # Unless it is a loop, the scale counts it among the mixed chains.
        return
    base = 6.6 if kind == "x-chain" else 7.0
    if first == last:
        lowest.add(kind_of(table, chain), rated(base, nodes), first, 0, facts)
    elif lost := rivals_of(table, first) & rivals_of(table, last):
        lowest.add(kind_of(table, chain), rated(base, nodes + 2), 0, lost, facts)


def _lost_to_loop(table: ClauseTable, chain: Chain) -> int:
    """The scale credits a loop only with candidates outside its own cells."""
    one_way = other_way = own = 0
    for link in chain:
        one_way |= rivals_of(table, link.start)
        other_way |= rivals_of(table, link.end)
        for node in (link.start, link.end):
            own |= table.members[table.clauses_of[node.bit_length() - 1][0]]
    return one_way & other_way & ~own


class _Implications(NamedTuple):
    """What follows from one statement. Statement n says that candidate n is true; ~n, that it is false."""

    nodes: dict[int, int]
    """For each statement that follows, the set of the statements behind it, itself included."""
    facts: dict[int, int]
    true: CandidateSet
    false: CandidateSet
    clash: int | None
    """A candidate that was found both true and false, at which the search stopped."""


class _Follower:
    """Follows statements breadth first, so that each is reached by the shortest path.

    The scale counts statements where hints count facts, and the `twins` benchmark shows that ratings differ.
    """

    def __init__(self, table: ClauseTable, dynamic: bool, one_digit: bool) -> None:
        self.table = table
        self.dynamic = dynamic
        self.false_shift = len(table.candidates)
        self.clauses: dict[int, list[tuple[int, int]]] = {}
        self.ordered_rivals: dict[int, list[int]] = {}
        for number in bits_of(table.all_candidates):
            clauses = table.clauses_of[number][one_digit:]
            digit = table.of_digit[table.candidates[number][1]]
            rivals = table.rivals[number] & digit if one_digit else table.rivals[number]
            ordered = [rival for clause in clauses for rival in bits_of(table.members[clause] & rivals)]
            self.ordered_rivals[number] = list(dict.fromkeys(ordered + bits_of(rivals)))
            self.clauses[number] = [
                (1 << clause, table.members[clause] ^ 1 << number)
                for clause in clauses
                if dynamic or table.members[clause].bit_count() == 2
            ]

    def follow(self, statement: int) -> _Implications:
        shift, left = self.false_shift, self.table.all_candidates
        number = max(statement, ~statement)
        nodes, facts = {statement: 1 << (number if statement >= 0 else number + shift)}, {statement: 0}
        true, false = _as_sets(statement)
        trues, falses = deque(bits_of(true)), deque(bits_of(false))
        while trues or falses:
            if trues:
                number = trues.popleft()
                behind, cited = nodes[number], facts[number]
                for rival in self.ordered_rivals[number]:
                    if ~rival not in nodes:
                        nodes[~rival], facts[~rival] = behind | 1 << (rival + shift), cited
                        if rival in nodes:
                            return _Implications(nodes, facts, true, false, rival)
                        false |= 1 << rival
                        falses.append(rival)
                continue
            number = falses.popleft()
            for fact, others in self.clauses[number]:
                rest = others & left
                if rest.bit_count() != 1 or (forced := rest.bit_length() - 1) in nodes:
                    continue
                nodes[forced], facts[forced] = nodes[~number] | rest, facts[~number] | fact
                for gone in bits_of(others ^ rest):
                    nodes[forced] |= nodes[~gone]
                    facts[forced] |= facts[~gone]
                if ~forced in nodes:
                    return _Implications(nodes, facts, true, false, forced)
                true |= rest
                trues.append(forced)
            if self.dynamic:
                left ^= 1 << number
        return _Implications(nodes, facts, true, false, None)


def rate_nishio(candidates: Candidates) -> Steps:
    return _rate_forcing(candidates, "nishio", 7.5)


def rate_forcing(candidates: Candidates) -> Steps:
    return _rate_forcing(candidates, "forcing-chain", 8.0)


def rate_dynamic(candidates: Candidates) -> Steps:
    return _rate_forcing(candidates, "dynamic-chain", 8.5)


def _rate_forcing(candidates: Candidates, technique: str, base: float) -> Steps:
    table = table_of(candidates)
    # The scale knows no clues, and the chains that do are shorter and quicker to find.
    if table.premises.have_sums or (table.premises.all and technique != "nishio"):
        return
    dynamic, one_digit = technique != "forcing-chain", technique == "nishio"
    follower = _Follower(table, dynamic, one_digit)
    lowest = _Lowest(table)
    implied: dict[int, _Implications] = {}
    for count, number in enumerate(bits_of(table.all_candidates)):
        statements = (
            (number, ~number)
            if dynamic and table.smallest_clause(number, table.all_candidates) == 2
            else (number,)
        )
        for statement in statements:
            nodes, facts, _, _, clash = implied[statement] = follower.follow(statement)
            if clash is not None and dynamic:
                rating = rated(base, nodes[clash].bit_count() + nodes[~clash].bit_count())
                lowest.add(technique, rating, *_as_sets(~statement), facts[clash] | facts[~clash])
        if not count % 10:
            yield None
    if not one_digit:
        for count, (cases, fact) in enumerate(_cases(table, implied, dynamic)):
            _rate_cases(lowest, technique, base, cases, fact)
            if not count % 50:
                yield None
    yield from lowest.steps()


def _cases(
    table: ClauseTable, implied: dict[int, _Implications], dynamic: bool
) -> Iterator[tuple[list[_Implications], int]]:
    """Sets of statements of which one is true, each with the set of the facts that say so."""
    for clause, members in enumerate(table.members):
        numbers = bits_of(members)
        # The scale seeks no plain forcing chain from a clause whose first cell has two candidates.
        if len(numbers) > 1 and (dynamic or table.members[table.clauses_of[numbers[0]][0]].bit_count() > 2):
            yield [implied[number] for number in numbers], 1 << clause
    for statement, implications in implied.items():
        if statement < 0:
            yield [implied[~statement], implications], 0


def _rate_cases(
    lowest: _Lowest, technique: str, base: float, cases: list[_Implications], fact: FactSet
) -> None:
    true = false = -1
    for case in cases:
        true &= case.true
        false &= case.false
    for statement in bits_of(true) + [~number for number in bits_of(false)]:
        rating = rated(base, sum([case.nodes[statement].bit_count() for case in cases]))
        if rating <= lowest.rating:
            facts = fact
            for case in cases:
                facts |= case.facts[statement]
            lowest.add(technique, rating, *_as_sets(statement), facts)


def _as_sets(statement: int) -> tuple[CandidateSet, CandidateSet]:
    """What a statement makes true, and what it makes false."""
    return (1 << statement, 0) if statement >= 0 else (0, 1 << ~statement)
