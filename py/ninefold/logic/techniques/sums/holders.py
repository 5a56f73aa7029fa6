"""What must take its digits from a short list: a cage, a hidden cage, or a cell with two candidates."""

from typing import NamedTuple

from ninefold.basics.bits import Candidate, Cells, CellSet, Family, Mask, Masks, set_of
from ninefold.basics.digits import digits_of
from ninefold.basics.words import capital, values
from ninefold.constraints.families import members
from ninefold.logic.candidates import Candidates
from ninefold.logic.step import CellFact, Fact, Step, Way, Ways
from ninefold.logic.voice import Voice

from .cages import cage_readings
from .derived import sums_in
from .reading import Reading, read
from .speech import Speech, choices
from .ways import MOST_LISTED

_MOST_COMBINATIONS = 6
_MOST_FOR_EXPERTS = 12
_MOST_HIDDEN_CELLS = 4
_MOST_SPOKEN = 3


class Holder(NamedTuple):
    cells: Cells
    cell_set: CellSet
    masks: Masks
    family: Family
    reading: Reading | None
    """None for a cell."""

    @classmethod
    def of(cls, reading: Reading) -> "Holder":
        return cls(reading.sum.cells, reading.sum.cell_set, reading.kept, reading.family, reading)

    @property
    def facts(self) -> tuple[Fact, ...]:
        return self.reading.sum.facts if self.reading else (CellFact(self.cells[0]),)

    @property
    def is_hidden(self) -> bool:
        return self.reading is not None and self.reading.sum.is_derived

    @property
    def is_simple(self) -> bool:
        return not self.is_hidden and self.family.bit_count() <= _MOST_COMBINATIONS

    def name(self, voice: Voice) -> str:
        """Never by pointing, since a step has two of them."""
        speech = Speech(Voice(voice.layout))
        return self.reading.sum.name(speech) if self.reading else speech.cells(self.cell_set)

    def subject(self, voice: Voice) -> str:
        return f"the group {self.name(voice)}" if self.is_hidden else self.name(voice)

    @property
    def spoken(self) -> str:
        """Its options, if they are few."""
        if self.family.bit_count() > _MOST_SPOKEN:
            return ""
        return choices(self.family) if self.reading else values(self.masks[0])

    def options(self, voice: Voice) -> str:
        return f"{self.subject(voice)} ({self.spoken})" if self.spoken else self.subject(voice)

    def shown(self, digits: Mask = -1) -> tuple[Candidate, ...]:
        pairs = zip(self.cells, self.masks, strict=True)
        return tuple((cell, digit) for cell, mask in pairs for digit in digits_of(mask & digits))

    def cited_in(self, step: Step, voice: Voice) -> Step:
        """A step with its facts, cells and list, and for a hidden cage, with the working of its total."""
        step = step._replace(because=tuple(dict.fromkeys(step.because + self.facts)))
        if self.reading is None:
            return step
        known, speech = self.reading.sum, Speech(voice)
        step = step._replace(picture=step.picture.pencilling(self.cells))
        if self.family.bit_count() <= MOST_LISTED:
            ways = tuple(Way(digits_of(way)) for way in members(self.family))
            label = f"{capital(self.name(voice))}, with the candidates left"
            step = step._replace(combinations=(*step.combinations, Ways(label, self.cells, ways)))
        if not known.is_derived:
            return step
        return step._replace(
            text=f"{step.text} The cages of {known.place} give that group {known.total}.",
            tallies=step.tallies + known.tallies,
            sums=step.sums + known.tables(speech),
        )


def holders_in(candidates: Candidates, expert: bool) -> list[Holder]:
    """An expert also keeps longer lists in mind, and hidden cages: innies or outies that all differ."""
    readings = cage_readings(candidates)
    if expert:
        sums = sums_in(candidates.layout, candidates.digits).handy()
        hidden = (
            read(candidates.masks, each)
            for each in sums
            if len(each.cells) <= _MOST_HIDDEN_CELLS and each.limit.distinct
        )
        readings = [*readings, *filter(None, hidden)]
    most = _MOST_FOR_EXPERTS if expert else _MOST_COMBINATIONS
    holders = [holder for holder in map(Holder.of, readings) if holder.family.bit_count() <= most]
    if not holders:
        return []
    return holders + [
        Holder((cell,), 1 << cell, (mask,), set_of(1 << (digit - 1) for digit in digits_of(mask)), None)
        for cell, mask in enumerate(candidates.masks)
        if mask.bit_count() == 2
    ]


def go_together(first: Holder, second: Holder, expert: bool) -> bool:
    """An expert's rung leaves the simple pairs to the other. Two hidden cages are too much for one step."""
    return not expert or not (
        (first.is_simple and second.is_simple) or (first.is_hidden and second.is_hidden)
    )
