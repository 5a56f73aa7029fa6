"""Puts a sum's arguments together as a step, with its lists, tables and picture."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ninefold.basics.bits import Candidate, CellSet, Digits, Family, cells_of, set_of, union
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps
from ninefold.logic.step import Step
from ninefold.logic.telling import PLAIN_BELOW
from ninefold.logic.voice import Voice

from .derived import sums_in
from .known import KnownSum
from .reading import Reading
from .speech import Argument, Speech, Told
from .ways import Ban, tell_ways

_MOST_SIGHTS = 6
_OFFERS_PER_PAUSE = 16
MOST_WORDS = 56
"""What a step aims at, going by estimates."""


class Teller(NamedTuple):
    """Makes the steps of one rung, for one set of placed digits."""

    technique: str
    rating: float
    voice: Voice
    digits: Digits

    @classmethod
    def of(cls, candidates: Candidates, technique: str, rating: float) -> "Teller":
        voice = candidates.voice if rating < PLAIN_BELOW else Voice(candidates.layout)
        return cls(technique, rating, voice, tuple(candidates.digits))

    def speech(self, known: KnownSum, marked: CellSet, listed: Family = 0) -> Speech:
        # The sides of a difference are too easily confused to be pointed at.
        own = 0 if known.minus else known.cell_set
        return Speech(self.voice, marked, own, known.is_derived, listed, self.digits)

    def facts(self, known: KnownSum) -> int:
        """How many a step from this sum will cite."""
        return len(sums_in(known.layout, self.digits).shortest(known).facts) if known.is_derived else 1

    def shortest(self, reading: Reading) -> Reading:
        """The same reading, of the sum as it is most easily worked out."""
        known = reading.sum
        if not known.is_derived:
            return reading
        best = sums_in(known.layout, self.digits).shortest(known)
        order = [known.cells.index(cell) for cell in best.cells]
        masks, kept = (tuple([each[place] for place in order]) for each in (reading.masks, reading.kept))
        return Reading(best, masks, kept)

    def step(
        self,
        reading: Reading,
        speech: Speech,
        arguments: Sequence[Argument],
        ban: Ban,
        length: int,
        *closing: Told,
    ) -> Step:
        """The total, the combinations that are `speech.listed`, then the arguments; but no conclusion.

        `length` is about how many words the whole step takes, beside those for the total.
        """
        known = reading.sum
        speech = speech._replace(brief=length + known.length_in_words(False) > MOST_WORDS)
        first = tell_ways(reading, speech, ban) if speech.listed else Told(known.working(speech))
        speech = speech._replace(listed=speech.listed & ~ban.family)
        in_order = sorted(arguments, key=lambda each: not each.family)
        parts = [first, *(each.tell(speech) for each in in_order if each.tell), *closing]
        absent = [each for part in parts for each in part.absent]
        sights = self._sights(absent)
        # A line from a placed digit says why a candidate is gone. Otherwise the cell must show what it has.
        blocked = {(cell, self.digits[source]) for source, cell in sights}
        read = union(part.read for part in parts) | set_of(cell for cell, _ in {*absent} - blocked)
        return Step(
            self.technique,
            self.rating,
            " ".join([part.text for part in parts if part.text]),
            known.facts,
            look=known.look(self.voice),
            picture=known.picture._replace(sights=sights, pencilled=tuple(cells_of(read))),
            tallies=known.tallies,
            combinations=tuple([ways for part in parts for ways in part.ways]),
            sums=known.tables(speech),
        )

    def _sights(self, absent: list[Candidate]) -> tuple[tuple[int, int], ...]:
        """Lines from the placed digits that removed these candidates; none if they would crowd the board."""
        peer_sets, sights = self.voice.layout.peer_sets, []
        for digit in dict.fromkeys(digit for _, digit in absent):
            left = set_of(cell for cell, other in absent if other == digit)
            placed = [cell for cell, other in enumerate(self.digits) if other == digit]
            for source in sorted(placed, key=lambda cell: -(peer_sets[cell] & left).bit_count()):
                sights += [(source, cell) for cell in cells_of(peer_sets[source] & left)]
                left &= ~peer_sets[source]
        return tuple(sights) if len(sights) <= _MOST_SIGHTS else ()


class Offer(NamedTuple):
    """Steps from one set of facts. They are put into words only when their turn comes."""

    places: bool
    facts: int
    removes: int
    steps: Callable[[], Sequence[Step]]

    @classmethod
    def of(cls, step: Step) -> "Offer":
        return cls(bool(step.place), len(step.because), len(step.eliminate), lambda: (step,))


def cheapest_first(offers: Iterable[Offer | None]) -> Steps:
    """Those that place a digit lead. Then come the fewest facts, and then the most removed."""
    found = []
    for count, offer in enumerate(offers, 1):
        if offer:
            found.append(offer)
        if count % _OFFERS_PER_PAUSE == 0:
            yield None
    for offer in sorted(found, key=lambda offer: (not offer.places, offer.facts, -offer.removes)):
        yield from offer.steps()
