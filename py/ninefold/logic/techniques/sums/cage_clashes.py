"""A combination would take from another cage, or from a cell, a digit of each of its options."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ninefold.basics.bits import Family, Mask, cells_of, set_of, union
from ninefold.basics.digits import digits_of
from ninefold.constraints import House
from ninefold.constraints.families import avoiding, shared_digits, supported
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps
from ninefold.logic.step import Step
from ninefold.logic.voice import Voice

from .holders import Holder, go_together, holders_in
from .pointing import pointing_by
from .reading import Reading, pointed_at, spots_of
from .speech import Speech, choices
from .teller import Offer, Teller, cheapest_first
from .trimming import narrowing
from .ways import Ban

_MOST_DOOMED = 5
"""All but one of a short list. An expert's longer lists could lose more than a sentence can name."""


class _Clash:
    """The combinations of a sum that would starve a victim, and what it is left with."""

    def __init__(self, reading: Reading, victim: Holder, doomed: Family) -> None:
        self.victim, self.doomed = victim, doomed
        known, family = reading.sum, reading.family & ~doomed
        kept = supported(reading.size, reading.kept, family) or ()
        self.after, self.change = Reading(known, reading.masks, kept), Reading(known, reading.kept, kept)
        self.needed = shared_digits(reading.size, family) & ~known.limit.required(reading.masks)
        """The digits that it did not have to hold before."""


def clash(candidates: Candidates, rating: float, told: bool, expert: bool = False) -> Steps:
    clashes = _clashes(candidates, expert)
    if not told:
        return (_bare(candidates, each, rating) if each else None for each in clashes)
    teller = Teller.of(candidates, "cage-clash", rating)
    return cheapest_first(_offer(candidates, teller, each) if each else None for each in clashes)


def _clashes(candidates: Candidates, expert: bool) -> Iterator[_Clash | None]:
    holders = holders_in(candidates, expert)
    for holder in holders:
        if holder.reading is None or holder.family.bit_count() == 1:
            continue
        others = [other for other in holders if go_together(holder, other, expert)] if expert else holders
        starving: dict[Holder, Family] = {}
        for mask in cells_of(holder.family):
            for victim in _starved(candidates, holder, mask, others):
                starving[victim] = starving.get(victim, 0) | 1 << mask
        for victim, doomed in starving.items():
            if doomed != holder.family and doomed.bit_count() <= _MOST_DOOMED:
                yield _Clash(holder.reading, victim, doomed)
        yield None


def _starved(candidates: Candidates, holder: Holder, mask: Mask, others: list[Holder]) -> Iterator[Holder]:
    """Those that have no option left once the holder takes this combination."""
    layout = candidates.layout
    placed = supported(layout.size, holder.masks, 1 << mask) or ()
    reach = [
        (bit := 1 << (digit - 1), layout.seen_by_all(spots_of(holder.cells, placed, bit)))
        for digit in digits_of(mask)
    ]
    near = union(seen for _, seen in reach) & ~holder.cell_set
    for other in others:
        if other.cell_set & near and not avoiding(layout.size, other.family, mask):
            taken = sum(bit for bit, seen in reach if not spots_of(other.cells, other.masks, bit) & ~seen)
            if not avoiding(layout.size, other.family, taken):
                yield other


def _bare(candidates: Candidates, found: _Clash, rating: float) -> Step | None:
    known, kept = found.after.sum, found.after.kept
    struck = found.change.struck or tuple(
        target
        for digit in digits_of(found.needed)
        for target in pointed_at(candidates, spots_of(known.cells, kept, 1 << (digit - 1)), digit)
    )
    return (
        Step("cage-clash", rating, "", known.facts + found.victim.facts, eliminate=struck) if struck else None
    )


def _offer(candidates: Candidates, teller: Teller, found: _Clash) -> Offer | None:
    """What the sum's own cells lose; or if they lose nothing, what others do."""
    offer: Offer | None
    after, lost, ban = found.after, found.change.lost, _ban(found, teller.voice)
    facts = len({*after.sum.facts, *found.victim.facts})
    if any(lost):
        offer = Offer(False, 0, len(found.change.struck), lambda: [narrowing(teller, after, lost, ban)])
    elif not (offer := pointing_by(teller, candidates, after, found.needed, ban)):
        return None
    return offer._replace(facts=facts, steps=partial(_with_victim, teller.voice, found, offer.steps))


def _ban(found: _Clash, voice: Voice) -> Ban:
    victim, doomed = found.victim, found.doomed
    shared = voice.layout.groups_holding(set_of((*found.after.sum.cells, *victim.cells)))
    beside = "".join(f", also in {house.name}" for house in shared[:1] if isinstance(house, House))
    name = victim.subject(voice) + beside
    if options := victim.spoken:
        taken = "a digit from each" if victim.family.bit_count() > 1 else "one of those"
        taken = taken if victim.reading else "both"
        harm = f"{name}{',' * bool(beside)} needs {options}, and {choices(doomed)} would take {taken}"
    else:
        harm = f"using {choices(doomed)} would spoil every combination of {name}"
    other = "the other cells" if victim.is_hidden or found.after.sum.is_derived else "the other cage"
    why = f"clashes with {other if victim.reading else victim.name(voice)}"
    return Ban(doomed, why, harm, 22 + 12 * victim.is_hidden)


def _with_victim(voice: Voice, found: _Clash, steps: Callable[[], Sequence[Step]]) -> list[Step]:
    known, victim = found.after.sum, found.victim
    hidden = next((each.sum for each in (found.after, victim.reading) if each and each.sum.is_derived), None)
    look = hidden.look(voice) if hidden else f"Compare {known.name(Speech(voice))} with {victim.name(voice)}."
    # Unless the two see each other whole, it matters which of the sum's cells can take which digit.
    own = known.cells if known.cell_set & ~voice.layout.seen_by_all(victim.cell_set) else ()

    def told(step: Step) -> Step:
        picture = step.picture.pencilling(own)._replace(covers=(victim.cells,), off=victim.shown())
        return victim.cited_in(step._replace(look=look, picture=picture), voice)

    return [told(step) for step in steps()]
