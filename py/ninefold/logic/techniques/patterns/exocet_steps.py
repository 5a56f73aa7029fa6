"""What a Junior Exocet rules out, each kind of conclusion as a step of its own.

A target's *mirror* is where its digit can go in the other target's box.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from ninefold.basics.bits import Candidate, CellSet, Mask, cells_of, set_of, union
from ninefold.basics.digits import SYMBOLS, digits_of, mask_of
from ninefold.basics.words import a_digit, capital, digit_names
from ninefold.constraints import House
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps
from ninefold.logic.step import CellFact, Fact, HouseFact, Link, Picture, Step

from .exocet import Exocet, Squeeze, find_exocets
from .parts import candidates_in, digit_in, house_names, named

RATING = 7.4

_COUNTS = ("none", "one", "two")


class _Finding(NamedTuple):
    struck: tuple[Candidate, ...]
    reason: str
    """It follows the sentence that sends the base's digits to the targets."""
    spared: Mask = 0
    """A digit for which that need not be shown, as the reason itself has it in a target."""
    facts: tuple[HouseFact, ...] = ()
    picture: Picture = Picture()


def junior_exocets(candidates: Candidates) -> Steps:
    """A double comes first, since it rules out so much more. The mirrors, which cite most, come last."""
    exocets = []
    for exocet in find_exocets(candidates):
        if exocet is None:
            yield None
        elif stranded := [digit for digit, squeeze in exocet.squeezes.items() if not squeeze.reach]:
            yield from (_stranded(candidates, exocet, digit) for digit in stranded)
        else:
            exocets.append(exocet)
    for one, other in combinations(exocets, 2):
        yield _double(candidates, one, other)
    for finder in _strangers, _taken, _bound, _mirrored:
        for exocet in exocets:
            for finding in finder(candidates, exocet):
                yield _single(candidates, exocet, finding) if finding.struck else None


def _strangers(candidates: Candidates, exocet: Exocet) -> Iterator[_Finding]:
    struck = candidates_in(candidates, set_of(exocet.targets), ~exocet.mask)
    yield _Finding(struck, "The base holds two different digits, so the targets have room for no other.")


def _taken(candidates: Candidates, exocet: Exocet) -> Iterator[_Finding]:
    """A target is filled, so the base has its digit."""
    layout, names = candidates.layout, candidates.layout.cell_names
    for target, other in exocet.targets, exocet.targets[::-1]:
        if digit := candidates.digits[target]:
            spots = candidates.spots[digit]
            lost = spots & (layout.seen_by_all(exocet.base & spots) | 1 << other)
            reason = f"As {names[target]} is {SYMBOLS[digit]}, the base must hold {a_digit(digit)}"
            reason += f", and {names[other]} its other digit." if lost >> other & 1 else "."
            yield _Finding(digit_in(digit, lost), reason, mask_of([digit]))


def _bound(candidates: Candidates, exocet: Exocet) -> Iterator[_Finding]:
    """A digit that the cross-lines send to one target cannot be in the other."""
    names = candidates.layout.cell_names
    for target, other in exocet.targets, exocet.targets[::-1]:
        bound = mask_of(digit for digit, squeeze in exocet.squeezes.items() if squeeze.reach == 1 << other)
        if (lost := bound & candidates.masks[target]) and not candidates.digits[other]:
            reason = f"They take one each, and any {digit_names(lost, 'or')} is forced into {names[other]}."
            yield _Finding(candidates_in(candidates, 1 << target, lost), reason)


def _mirrored(candidates: Candidates, exocet: Exocet) -> Iterator[_Finding]:
    yield from _in_mirror(candidates, exocet, *exocet.targets)
    yield from _in_mirror(candidates, exocet, *exocet.targets[::-1])


def _in_mirror(candidates: Candidates, exocet: Exocet, target: int, other: int) -> Iterator[_Finding]:
    """A target's digit needs a place in its mirror, and may leave no room there for others."""
    layout, own = candidates.layout, candidates.masks[target] & exocet.mask
    box, opening = layout.houses_of[other][0], f"So {layout.cell_names[target]} repeats a base digit"
    mirror = box.cell_set & ~layout.seen_by_all(exocet.base) & ~layout.peer_sets[target] & ~(1 << other)
    held = mask_of(candidates.digits[cell] for cell in box.cells if candidates.digits[cell])
    room = mirror & union(candidates.spots[digit] for digit in digits_of(own))

    def finding(struck: tuple[Candidate, ...], reason: str, mask: Mask, *more: HouseFact) -> _Finding:
        facts = (*(HouseFact(box.cells, digit) for digit in digits_of(mask)), *more)
        picture = Picture(covers=(box.cells,), off=candidates_in(candidates, mirror, mask))
        return _Finding(struck, reason, mask if mask.bit_count() == 1 else 0, facts, picture)

    if lost := mask_of(digit for digit in digits_of(own & ~held) if not candidates.spots[digit] & mirror):
        reason = f"{opening}. If that were {digit_names(lost, 'or')}, {box.name} would have no place for it."
        yield finding(candidates_in(candidates, 1 << target, lost), reason, lost)
    elif not own or own & held or own != candidates.masks[target]:
        return
    elif room.bit_count() == 1:
        reason = (
            f"{opening}, which in {box.name} can only go in {named(layout, room)}. So the two cells match."
        )
        yield finding(candidates_in(candidates, room, ~own), reason, own)
    elif room.bit_count() == 2:
        for digit in digits_of(layout.all_digits & ~own):
            houses = layout.houses_of[room.bit_length() - 1]
            if house := next((h for h in houses if candidates.spots[digit] & h.cell_set == room), None):
                reason = (
                    f"{opening}, which in {box.name} must take {named(layout, room, 'or')}. "
                    f"The {SYMBOLS[digit]} of {house.name} needs the other."
                )
                struck = candidates_in(candidates, room, ~own & ~mask_of([digit]))
                yield finding(struck, reason, own, HouseFact(house.cells, digit))


def _single(candidates: Candidates, exocet: Exocet, finding: _Finding) -> Step:
    layout, mask = candidates.layout, exocet.mask & ~finding.spared
    base, targets = named(layout, exocet.base), named(layout, set_of(exocet.targets))
    lines = _lines(exocet.squeezes[digit] for digit in digits_of(mask))
    but = f" but {digit_names(finding.spared)}" if finding.spared else ""
    need = f"{_force(lines)} any digit{but} in the base, {base}, into the targets, {targets}."
    last = Link(f"So any digit{but} in the base needs a target. {finding.reason}", finding.picture)
    links = [*_walk(candidates, exocet, mask), last]
    facts = [*_facts(exocet, mask), *finding.facts]
    look = f"Look at {base}, and at where their digits can go in {house_names(lines)}."
    step = _step(f"{need} {finding.reason}", facts, finding.struck, look, lines, links)
    return step._replace(picture=step.picture._replace(covers=finding.picture.covers))


def _double(candidates: Candidates, one: Exocet, other: Exocet) -> Step | None:
    """Two bases with the same four digits, none of which can be in both. So each is in one or the other."""
    layout = candidates.layout
    if one.mask != other.mask or one.mask.bit_count() != 4 or one.base & other.base:
        return None
    struck: list[Candidate] = []
    for digit in digits_of(one.mask):
        first = one.squeezes[digit].reach & ~layout.seen_by_all(other.base)
        second = other.squeezes[digit].reach & ~layout.seen_by_all(one.base)
        if any(second & ~layout.peer_sets[target] for target in cells_of(first)):
            return None
        struck += digit_in(digit, _barred(candidates, one, digit) & _barred(candidates, other, digit))
    if not struck:
        return None
    lines = _lines((*one.squeezes.values(), *other.squeezes.values()))
    bases = f"one at {named(layout, one.base)} and one at {named(layout, other.base)}"
    sharing = f"so between them they hold {digit_names(one.mask)}"
    ending = "Whichever base has a digit, it rules out these candidates."
    links = [
        *_walk(candidates, one, one.mask),
        *_walk(candidates, other, one.mask),
        Link(
            f"A digit in both bases could not take a target of each without a repeat, {sharing}.", Picture()
        ),
        Link(
            "Each digit fills a base cell and one target, and uses up the houses that serve its other lines. "
            f"{ending}",
            Picture(),
        ),
    ]
    return _step(
        f"{_force(lines)} the digits of two bases, {bases}, into targets. "
        f"None can do that for both, {sharing}. Whichever base has each, these go.",
        [*_facts(one, one.mask), *_facts(other, one.mask)],
        tuple(sorted(struck)),
        f"Look at {named(layout, one.base | other.base)}, and at their digits in {house_names(lines)}.",
        lines,
        links,
    )


def _barred(candidates: Candidates, exocet: Exocet, digit: int) -> CellSet:
    """The places that a digit loses by being in the base: it takes one target, and all its cover."""
    layout, spots, squeeze = candidates.layout, candidates.spots[digit], exocet.squeezes[digit]
    barred = layout.seen_by_all(exocet.base & spots) | layout.seen_by_all(squeeze.reach)
    return spots & (barred | union(house.cell_set for house in squeeze.cover) & ~squeeze.spots)


def _stranded(candidates: Candidates, exocet: Exocet, digit: int) -> Step:
    """A digit that no target can take is not in the base. That needs no other digit."""
    link, lines = _squeezed(candidates, exocet, digit), exocet.squeezes[digit].lines
    return Step(
        "junior-exocet",
        RATING,
        link.text,
        tuple(HouseFact(line.cells, digit) for line in lines),
        eliminate=digit_in(digit, exocet.base & candidates.spots[digit]),
        look=f"Look at where {SYMBOLS[digit]} can go in {house_names(lines)}.",
        picture=link.picture._replace(cells=tuple(cells_of(exocet.base))),
    )


def _step(
    text: str,
    facts: list[Fact],
    struck: tuple[Candidate, ...],
    look: str,
    lines: list[House],
    links: list[Link],
) -> Step:
    picture = Picture(
        areas=tuple(line.cells for line in lines),
        cells=tuple(dict.fromkeys(cell for link in links for cell in link.picture.cells)),
        on=tuple(dict.fromkeys(each for link in links for each in link.picture.on)),
        off=tuple(dict.fromkeys(each for link in links for each in link.picture.off)),
    )
    because = tuple(dict.fromkeys(facts))
    return Step("junior-exocet", RATING, text, because, (), struck, look, picture, tuple(links))


def _facts(exocet: Exocet, mask: Mask) -> Iterator[Fact]:
    yield from map(CellFact, cells_of(exocet.base))
    for digit in digits_of(mask):
        yield from (HouseFact(line.cells, digit) for line in exocet.squeezes[digit].lines)


def _lines(squeezes: Iterable[Squeeze]) -> list[House]:
    return sorted(
        {line for each in squeezes for line in each.lines}, key=lambda line: (line.kind, line.number)
    )


def _force(lines: list[House]) -> str:
    return f"{capital(house_names(lines))} {'forces' if len(lines) == 1 else 'force'}"


def _walk(candidates: Candidates, exocet: Exocet, mask: Mask) -> Iterator[Link]:
    """The pattern, and then why each of some digits needs a target."""
    layout, targets = candidates.layout, set_of(exocet.targets)
    own = exocet.base | targets
    yield Link(
        f"The base, {named(layout, exocet.base)}, holds two of {digit_names(exocet.mask)}. "
        f"Its targets are {named(layout, targets)}.",
        Picture(cells=tuple(cells_of(own)), on=candidates_in(candidates, own, exocet.mask)),
    )
    yield from (
        _squeezed(candidates, exocet, digit) for digit in digits_of(mask) if exocet.squeezes[digit].lines
    )


def _squeezed(candidates: Candidates, exocet: Exocet, digit: int) -> Link:
    layout, (lines, spots, cover, reach) = candidates.layout, exocet.squeezes[digit]
    text = f"Suppose that {named(layout, exocet.base & candidates.spots[digit], 'or')} is {SYMBOLS[digit]}. "
    apart = ", targets apart," if reach else ""
    if cover:
        houses = house_names(sorted(cover, key=layout.houses.index))
        text += (
            f"{capital(house_names(lines))} each need {a_digit(digit)}, but the places left{apart} "
            f"lie in {houses}, which can give only {_COUNTS[len(cover)]}."
        )
    else:
        text += f"Then {house_names(lines)}{apart} has no place for {a_digit(digit)}."
    if reach:
        text += f" So {named(layout, reach, 'or')} is {SYMBOLS[digit]}."
    picture = Picture(
        areas=tuple(line.cells for line in lines),
        covers=tuple(house.cells for house in cover),
        off=digit_in(digit, spots),
    )
    return Link(text, picture)
