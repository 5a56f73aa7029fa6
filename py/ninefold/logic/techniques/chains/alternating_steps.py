"""X-chains, XY-chains and alternating inference chains as steps."""

from collections.abc import Iterable
from typing import NamedTuple

from ninefold.basics.bits import CandidateSet, bits_of, set_of
from ninefold.basics.words import cell_names, digit_names, is_not
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps
from ninefold.logic.step import CellFact, Link, Picture, Step
from ninefold.logic.techniques.eureka import eureka
from ninefold.logic.techniques.patterns.parts import both_or_all, seen_by
from ninefold.logic.telling import Reason, whole_or
from ninefold.model.layout import Clue

from .alternating import Chain, Graph, is_loop, kind_of, rivals_of, weak_links
from .clauses import ClauseTable, table_of
from .clue_links import clues_between, linked_table
from .length import rated
from .phrases import cell_of, claims, digit_of, either, holds, in_brief, lacks, strong_link, weak_link

_ROUTES = 4
"""What a loop rules out depends on its route, so a full list needs more than one between two links."""


class Finding(NamedTuple):
    chain: Chain
    lost: CandidateSet
    """The set of the candidates that it rules out."""
    shape: str
    """One of open, loop, remote pair, and forcing: both ends are one candidate, which must be true."""
    clues: tuple[Clue, ...] = ()
    """Those that its weak links pass through."""


def find_shortest(candidates: Candidates) -> Steps:
    """Every chain without groups, the shortest first, under its narrowest name."""
    table = yield from linked_table(candidates)
    yield from _steps(table, Graph(table, "aic").chains(), set())


def find_alternating(candidates: Candidates) -> Steps:
    """As `find_shortest`, and then by other routes and under each name that fits."""
    table = yield from linked_table(candidates)
    seen: set[tuple[str, int, str]] = set()
    yield from _steps(table, Graph(table, "aic").chains(), seen)
    if seen:
        table = table_of(candidates)
        for kind in ("x-chain", "xy-chain", "aic"):
            yield from _steps(table, Graph(table, kind).chains(_ROUTES), seen, kind)


def find_grouped(candidates: Candidates) -> Steps:
    table = yield from linked_table(candidates)
    yield from _steps(table, Graph(table, "aic", grouped=True).chains(), set(), "aic")


def _steps(
    table: ClauseTable,
    by_length: Iterable[list[Chain] | None],
    seen: set[tuple[str, int, str]],
    name: str = "",
) -> Steps:
    for chains in by_length:
        findings = [finding for chain in chains or () for finding in _findings(table, chain) if finding.lost]
        if table.clue_links:
            findings = [_with_clues(table, finding) for finding in findings]
        findings.sort(key=lambda finding: _order(table, finding))
        for finding in findings:
            technique = name or _kind(table, finding)
            if (key := (technique, finding.lost, finding.shape)) not in seen:
                seen.add(key)
                yield _step(table, finding, technique)
        yield None


def _findings(table: ClauseTable, chain: Chain) -> Iterable[Finding]:
    first, last = chain[0].start, chain[-1].end
    forcing = first == last and first.bit_count() == 1
    yield Finding(chain, rivals_of(table, first) & rivals_of(table, last), "forcing" if forcing else "open")
    if is_loop(table, chain):
        lost = 0
        for link, following in zip(chain, (*chain[1:], chain[0]), strict=True):
            lost |= rivals_of(table, link.end) & rivals_of(table, following.start)
        yield Finding(chain, lost, "loop")
    elif len(chain) > 3 and not forcing and kind_of(table, chain) == "xy-chain" and not table.clue_links:
        cells = _cells(table, chain)
        if len({table.masks[cell] for cell in cells}) == 1:
            seeing = [0, 0]
            for index, link in enumerate(chain):
                for node in (link.start, link.end):
                    seeing[index % 2] |= rivals_of(table, node) & ~table.members[link.clause]
            yield Finding(chain, seeing[0] & seeing[1], "remote pair")


def _with_clues(table: ClauseTable, finding: Finding) -> Finding:
    """The same, with the clues that it needs. It rules out only the candidates that take fewest of them."""
    chain, lost, shape, _ = finding
    links = weak_links(chain, closed=shape == "loop")
    own = clues_between(table, links)
    ends = links if shape == "loop" else [(chain[0].start, chain[-1].end)]
    by_clues: dict[tuple[Clue, ...], CandidateSet] = {}
    for one, other in ends if shape != "forcing" else ():
        for number in bits_of(rivals_of(table, one) & rivals_of(table, other)):
            clues = tuple(dict.fromkeys(own + clues_between(table, [(one | other, 1 << number)])))
            by_clues[clues] = by_clues.get(clues, 0) | 1 << number
    clues = min(by_clues, key=lambda clues: (len(clues), -by_clues[clues].bit_count()), default=tuple(own))
    return Finding(chain, by_clues.get(clues, lost), shape, clues)


def _kind(table: ClauseTable, finding: Finding) -> str:
    return "aic" if finding.clues else kind_of(table, finding.chain)


def _order(table: ClauseTable, finding: Finding) -> tuple[float, bool, int]:
    """The lowest rated first, then one that leaves a single, then the one that rules out most."""
    leaves_single = bool(table.with_at_most(table.with_false(table.start, finding.lost)))
    return _rating(table, finding), not leaves_single, -finding.lost.bit_count()


def _rating(table: ClauseTable, finding: Finding) -> float:
    kind, nodes = _kind(table, finding), 2 * len(finding.chain) + len(finding.clues)
    if finding.shape == "loop":
        return rated(7.0 if kind == "aic" else 6.5, nodes)
    return rated(6.6 if kind == "x-chain" else 7.0, nodes if finding.shape == "forcing" else nodes + 2)


def _cells(table: ClauseTable, chain: Chain) -> list[int]:
    return [table.candidates[link.start.bit_length() - 1][0] for link in chain]


def _step(table: ClauseTable, finding: Finding, technique: str) -> Step:
    chain, lost, shape, clues = finding
    first, last = chain[0].start, chain[-1].end
    supposed = is_not(table.layout.size, table.named(first))
    links = [Link(f"Suppose that {supposed}.", Picture(off=table.named(first)))]
    for before, link in zip((None, *chain), chain, strict=False):
        if before:
            links.append(weak_link(table, before.end, link.start))
        links.append(strong_link(table, *link))
    if shape == "loop":
        links.append(weak_link(table, last, first, ", which closes the loop"))
    reason, endings = _ENDINGS[shape](table, finding)
    facts = dict.fromkeys(table.facts[link.clause] for link in chain)
    filled = {CellFact(cell) for clue in clues for cell in clue.cells}
    picture = Picture(
        areas=tuple(clue.cells for clue in clues),
        cells=tuple(cell for link in links for cell in link.picture.cells),
        on=tuple(each for link in chain for each in table.named(link.end)),
        off=tuple(each for link in chain for each in table.named(link.start) if link.start != last),
        arrows=tuple(arrow for link in links for arrow in link.picture.arrows),
    )
    placed, struck = (table.named(first), ()) if shape == "forcing" else ((), table.named(lost))
    return Step(
        technique,
        _rating(table, finding),
        reason.text,
        (*(fact for fact in facts if fact not in filled), *(clue.fact for clue in clues)),
        placed,
        struck,
        look=_look(table, finding),
        picture=picture,
        chain=(*links, *endings),
        in_full=reason.in_full,
        eureka=eureka(table.layout.size, (arrow for arrow in picture.arrows if arrow.strong), struck, placed),
    )


Told = tuple[Reason, list[Link]]
"""A step's reason, and the last links of its chain."""


def _open(table: ClauseTable, finding: Finding) -> Told:
    chain, lost = finding.chain, finding.lost
    first, last = chain[0].start, chain[-1].end
    struck = table.named(lost)
    targets, ends = set_of(cell for cell, _ in struck), table.named(first | last)
    if first == last:
        ending = f"That contradicts the start, so {holds(table, first)}."
    elif aside := _as(table, (first | last, lost)):
        ending = f"So {either(table, first, last)}. Either way{aside} {lacks(table, lost)}."
    elif len({digit for _, digit in ends + struck}) == 1:
        seen = seen_by(table.layout, targets, both_or_all(set_of(cell for cell, _ in ends)))
        ending = f"So {holds(table, first | last)}, and {seen}."
    else:
        ending = f"So {either(table, first, last)}, and either way {lacks(table, lost)}."
    halves = [in_brief(table, *link) for link in chain]
    sentences = ["If {}, {}.".format(*halves[0])]
    for (false, true), link in zip(halves[1:], weak_links(chain), strict=True):
        sentences.append(f"Then{_as(table, link)} {false}, so {true}.")
    summary = f"Link by link, the chain shows that if {halves[0][0]}, then {holds(table, last)}. {ending}"
    if first == last:
        summary = f"Suppose that {halves[0][0]}. Link by link, that leads round to a contradiction."
    return whole_or([*sentences, ending], summary), [Link(ending, Picture(on=ends))]


def _as(table: ClauseTable, link: tuple[CandidateSet, CandidateSet]) -> str:
    """An aside that gives any clues behind a weak link."""
    clues = clues_between(table, [link])
    return f", as {claims(table.layout, clues)}," if clues else ""


def _loop(table: ClauseTable, finding: Finding) -> Told:
    """Cut at any weak link, a loop is a chain whose ends are that link's two nodes."""
    chain, endings, pairs = finding.chain, [], []
    for link, following in zip(chain, (*chain[1:], chain[0]), strict=True):
        if lost := rivals_of(table, link.end) & rivals_of(table, following.start) & finding.lost:
            pairs.append(either(table, link.end, following.start))
            text = f"If {is_not(table.layout.size, table.named(following.start))}, the loop leads round to "
            aside = _as(table, (link.end | following.start, lost)) or ","
            text += f"show that {holds(table, link.end)}. Either way{aside} {lacks(table, lost)}."
            endings.append(Link(text, Picture(on=table.named(link.end | following.start))))
    opening = "The chain closes into a loop, whose candidates are true and false by turns."
    summary = f"{opening} Each candidate that goes clashes with two neighbours in it, of which one is true."
    return Reason(whole_or([opening, f"So {'; '.join(pairs)}."], summary).text), endings


def _remote_pair(table: ClauseTable, finding: Finding) -> Told:
    cells = _cells(table, finding.chain)
    pair = digit_names(table.masks[cells[0]])
    ending = f"A cell that sees an odd and an even one along the chain sees both {pair}."
    route = (
        f"Along {cell_names(table.layout.size, cells)}, each cell sees the next, "
        f"so they hold {pair} by turns."
    )
    return Reason(f"{route} {ending}", True), [Link(ending, Picture(cells=tuple(cells)))]


_ENDINGS = {"open": _open, "forcing": _open, "loop": _loop, "remote pair": _remote_pair}


def _look(table: ClauseTable, finding: Finding) -> str:
    number = finding.chain[0].start.bit_length() - 1
    what = {
        "x-chain": f"the {digit_of(table, number)}s through houses that have two places for one",
        "xy-chain": "the cells that have two candidates",
        "aic": "cells with two candidates and digits with two places",
    }
    through = f", through {finding.clues[0].name}" if finding.clues else ""
    return f"Start at {cell_of(table, number)}, and follow {what[_kind(table, finding)]}{through}."
