"""Short chains on one digit: skyscraper, two-string kite, turbot fish, empty rectangle and longer ones.

A *strong link* is a house whose places for the digit fall into two ends: if not one, then the other.
"""

from typing import NamedTuple

from ninefold.basics.bits import CellSet
from ninefold.basics.digits import SYMBOLS
from ninefold.basics.words import a_digit, is_not
from ninefold.constraints import House
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps
from ninefold.logic.step import HouseFact, Link, LinkArrow, Picture, Step
from ninefold.logic.techniques.eureka import eureka
from ninefold.logic.telling import Reason, whole_or
from ninefold.model.layout import Layout, per_layout

from .parts import both_or_all, digit_in, house_names, named, seen_by

RATINGS = {2: 4.0, 3: 5.4, 4: 5.8}
GROUPED = 0.3


class StrongLink(NamedTuple):
    house: House
    start: CellSet
    end: CellSet
    sees_start: CellSet
    """The digit's other places that see the whole of `start`."""
    sees_end: CellSet

    @property
    def grouped(self) -> bool:
        return (self.start | self.end).bit_count() > 2


Chain = tuple[StrongLink, ...]


def strong_link_chains(count: int, candidates: Candidates, groups: bool = True) -> Steps:
    """Chains of `count` links. With `groups`, an end may be several cells that share another house."""
    found = []
    for digit, spots in enumerate(candidates.spots):
        if spots.bit_count() > 2 * count:
            for chain in _chains(candidates.layout, spots, count, groups):
                targets = chain[0].sees_start & chain[-1].sees_end
                found.append((_rating(chain), -targets.bit_count(), digit, chain, targets))
            yield None
    for rating, _, digit, chain, targets in sorted(found, key=lambda each: each[:2]):
        yield _step(candidates, digit, chain, rating, targets)


def grouped_pairs(candidates: Candidates) -> Steps:
    """Two strong links, at least one of which has a group for an end."""
    plainest = round(RATINGS[2] + GROUPED, 1)
    return (step for step in strong_link_chains(2, candidates) if step is None or step.rating >= plainest)


@per_layout(32)
def _network(layout: Layout, spots: CellSet, groups: bool) -> tuple[list[StrongLink], list[list[int]]]:
    """A digit's strong links and, for each, the indexes of those that can follow it."""
    links = _strong_links(layout, spots, groups)
    by_start: dict[int, list[int]] = {}
    for index, link in enumerate(links):
        by_start.setdefault(link.start, []).append(index)
    following = {
        seen: [index for start in by_start if start & seen == start for index in by_start[start]]
        for seen in {link.sees_end for link in links}
    }
    return links, [following[link.sees_end] for link in links]


def _strong_links(layout: Layout, spots: CellSet, groups: bool) -> list[StrongLink]:
    """Each link, both ways round, whose ends are both seen from outside its house."""
    links = []
    for house in layout.houses:
        places = spots & house.cell_set
        count = places.bit_count()
        if count < 2 or (count > 2 and not groups):
            continue
        first = places & -places
        starts = [first]
        if count > 2:
            for other in layout.houses_of[first.bit_length() - 1]:
                if (start := places & other.cell_set) != places and start not in starts:
                    starts.append(start)
        outside = spots ^ places
        for start in starts:
            end = places ^ start
            sees_end = layout.seen_by_all(end, outside)
            if sees_end and (sees_start := layout.seen_by_all(start, outside)):
                links.append(StrongLink(house, start, end, sees_start, sees_end))
                links.append(StrongLink(house, end, start, sees_end, sees_start))
    return links


# A step changes the places of a digit or two, so most searches are the same as last time.
@per_layout(128)
def _chains(layout: Layout, spots: CellSet, count: int, groups: bool) -> list[Chain]:
    """Each chain of links with no cell in common whose two ends are seen by one place."""
    links, onward = _network(layout, spots, groups)
    # reach[k][n] is all that the far end can see, k links on from link n. It prunes nearly every start.
    reach = [[link.sees_end for link in links]]
    for _ in range(count - 1):
        nearer, further = reach[-1], []
        for following in onward:
            seen = 0
            for index in following:
                seen |= nearer[index]
            further.append(seen)
        reach.append(further)

    chains = []
    cells = [link.start | link.end for link in links]
    for first, link in enumerate(links):
        if not link.sees_start & reach[-1][first]:
            continue
        paths: list[tuple[Chain, int, int]] = [((link,), first, cells[first])]
        for seen_from in reach[-2::-1]:
            paths = [
                ((*chain, links[n]), n, used | cells[n])
                for chain, last, used in paths
                for n in onward[last]
                if link.sees_start & seen_from[n] & ~used and not used & cells[n]
            ]
        for chain, last, used in paths:
            targets = link.sees_start & chain[-1].sees_end
            if first < last and not targets & used and not _has_shortcut(chain, targets):
                chains.append(chain)
    return chains


def _has_shortcut(chain: Chain, targets: CellSet) -> bool:
    """Whether the chain would strike the same targets with some of its links left out."""
    for index, link in enumerate(chain[:-1]):
        if not targets & ~link.sees_end or not targets & ~chain[index + 1].sees_start:
            return True
        if any(not later.start & ~link.sees_end for later in chain[index + 2 :]):
            return True
    return False


def _rating(chain: Chain) -> float:
    kinds = {link.house.kind for link in chain}
    if any(link.grouped for link in chain):
        extra = GROUPED
    elif kinds <= {"row", "column"}:
        extra = 0.1 * (len(kinds) - 1)
    else:
        extra = 0.1 if len(chain) > 2 and len(kinds) < 3 else 0.2
    return round(RATINGS[len(chain)] + extra, 1)


def _name(candidates: Candidates, chain: Chain) -> str:
    if len(chain) > 2:
        return "x-chain"
    layout, kinds = candidates.layout, {link.house.kind for link in chain}
    if not any(link.grouped for link in chain):
        if kinds == {"row", "column"}:
            return "two-string-kite"
        feet = chain[0].end | chain[1].start
        level = any(not feet & ~line.cell_set for line in layout.rows + layout.columns)
        return "skyscraper" if level and kinds in ({"row"}, {"column"}) else "turbot-fish"
    for box, line in (chain, chain[::-1]):
        if box.house in layout.boxes and line.house.kind in ("row", "column") and not line.grouped:
            in_row = [any(not end & ~row.cell_set for row in layout.rows) for end in (box.start, box.end)]
            in_column = [any(not end & ~c.cell_set for c in layout.columns) for end in (box.start, box.end)]
            if (in_row[0] and in_column[1]) or (in_row[1] and in_column[0]):
                return "empty-rectangle"
    return "turbot-fish"


def _step(candidates: Candidates, digit: int, chain: Chain, rating: float, targets: CellSet) -> Step:
    layout, symbol = candidates.layout, SYMBOLS[digit]
    links = [
        _link(candidates, digit, before, link) for before, link in zip((None, *chain), chain, strict=False)
    ]
    ends = chain[0].start | chain[-1].end
    ending = f"So {named(layout, ends, 'or')} is {symbol}, and {seen_by(layout, targets, both_or_all(ends))}."
    sentences = [*(link.text for link in links), ending]
    summary = (
        "Link by link, "
        f"the chain shows that if there is no {symbol} in {named(layout, chain[0].start, 'or')}, "
        f"there is one in {named(layout, chain[-1].end, 'or')}. {ending}"
    )
    reason = whole_or(sentences, summary) if len(chain) > 2 else Reason(" ".join(sentences))
    houses, struck = [link.house for link in chain], digit_in(digit, targets)
    strong = [link.picture.arrows[-1] for link in links]
    return Step(
        _name(candidates, chain),
        rating,
        reason.text,
        tuple(HouseFact(house.cells, digit) for house in houses),
        eliminate=struck,
        look=f"Look at where {a_digit(digit)} can go in {house_names(houses)}.",
        picture=Picture(
            areas=tuple(house.cells for house in houses),
            on=tuple(each for link in links for each in link.picture.on),
            off=tuple(each for link in links for each in link.picture.off),
            arrows=tuple(arrow for link in links for arrow in link.picture.arrows),
        ),
        chain=(*links, Link(ending, Picture(on=digit_in(digit, ends)))) if len(chain) > 2 else (),
        in_full=reason.in_full,
        eureka=eureka(layout.size, strong, struck),
    )


def _link(candidates: Candidates, digit: int, before: StrongLink | None, link: StrongLink) -> Link:
    layout, symbol = candidates.layout, SYMBOLS[digit]
    start, end = digit_in(digit, link.start), digit_in(digit, link.end)
    arrows = [LinkArrow(start, end, True)]
    if before is None:
        cause = f"If {is_not(layout.size, start)}, "
    else:
        arrows.insert(0, LinkArrow(digit_in(digit, before.end), start, False))
        cause = f"Then {is_not(layout.size, start)}, so "
    return Link(
        f"{cause}{link.house.name} has its {symbol} in {named(layout, link.end, 'or')}.",
        Picture(areas=(link.house.cells,), on=end, off=start, arrows=tuple(arrows)),
    )
