"""The combinations of a sum, as a list to show and as sentences, with what rules out each that cannot be."""

from itertools import combinations
from typing import NamedTuple

from ninefold.basics.bits import Cells, Family, Mask, Masks, union
from ninefold.basics.digits import digits_of, mask_of
from ninefold.basics.words import capital, listing, sentence, some, spelt, values
from ninefold.constraints.families import avoiding, members
from ninefold.logic.step import Way, Ways
from ninefold.model.layout import Layout

from .reading import Reading, spots_of
from .speech import Speech, Told, choices

MOST_LISTED = 8
"""As many as a phone has room for."""
MOST_SPOKEN = 6
_FEW = 3


class Ban(NamedTuple):
    """Combinations that something outside the sum rules out."""

    family: Family
    why: str
    """A few words, for the list."""
    clause: str
    """The whole reason."""
    length: int
    """About how many words that takes."""


NO_BAN = Ban(0, "", "", 0)


def misfit(layout: Layout, cells: Cells, masks: Masks, way: Mask) -> str:
    """Why digits cannot be shared among cells: some have too few cells, or some cells too few digits."""
    names = layout.cell_names
    if lacking := way & ~union(masks):
        return f"{values(lacking, 'and')} {'has' if lacking.bit_count() == 1 else 'have'} no place"
    for count in range(1, len(cells) + 1):
        for places in combinations(range(len(cells)), count):
            if (usable := way & union(masks[place] for place in places)).bit_count() < count:
                these = listing(names[cells[place]] for place in places)
                if count == 1:
                    return f"{these} cannot be {values(way)}" if len(cells) < 3 else f"none fits {these}"
                return f"{these} {'both need the' if count == 2 else 'have only'} {values(usable, 'and')}"
        for digits in map(mask_of, combinations(digits_of(way), count)):
            if (spots := spots_of(cells, masks, digits)).bit_count() < count:
                if count == 2:
                    return f"{values(digits, 'and')} both need {names[spots.bit_length() - 1]}"
                return f"{values(digits, 'and')} have only {spelt(count - 1)} cells"
    return ""


def each_way(family: Family) -> str:
    """The subject of a sentence about all the combinations just listed."""
    count = family.bit_count()
    return "that" if count == 1 else "each" if count <= MOST_SPOKEN else "every combination that fits"


def tell_ways(reading: Reading, speech: Speech, ban: Ban) -> Told:
    """Why the total can be made only in the ways that are `listed`, and then in those that the ban spares."""
    known, every, family = reading.sum, reading.arithmetic, speech.listed
    missing = _missing(reading, every & ~family)
    spared, left = avoiding(reading.size, every, missing), family & ~ban.family
    opening = "" if known.is_given else known.working(speech)
    most = MOST_SPOKEN if not ban.family else _FEW if known.is_given else 0
    spoken = family.bit_count() <= most
    if not spoken:
        sentences, missing = [known.working(speech)], 0
    elif every == family or (every.bit_count() <= _FEW and not ban.family and known.is_given):
        sentences = [opening, sentence(f"{_can_only_be(reading, speech)} {choices(every)}")]
        causes = [_lacking(reading, speech, missing)] if missing else []
        causes += _misfits(reading, spared & ~family)
        if causes:
            sentences.append(f"But {', and '.join(causes)}, which leaves {choices(family)}.")
    else:
        subject = "they" if opening else "it" if speech.named else known.name(speech)
        made = "be" if opening or not (speech.voice.plain or speech.named) else f"make {known.total} as"
        missing = missing if spared == family and missing.bit_count() <= _FEW else 0
        cause = f"as {_lacking(reading, speech, missing)}" if missing else "with the candidates left"
        sentences = [opening, sentence(f"{cause}, {subject} can only {made} {choices(family)}")]
    if ban.family:
        sentences.append(sentence(f"{'but ' * spoken}{ban.clause}"))
        if left.bit_count() <= MOST_SPOKEN:
            leaves = "That leaves" if spoken or family == every else "The candidates then allow"
            sentences.append(f"{leaves} {choices(left)}.")
    absent = tuple((cell, digit) for digit in digits_of(missing) for cell in known.cells)
    # A list that had to be cut short was cut by the candidates.
    by_absence = family == avoiding(reading.size, every, missing) and every.bit_count() <= MOST_LISTED
    read = 0 if by_absence else known.cell_set
    return Told(" ".join(filter(None, sentences)), _ways_of(reading, speech, left, ban), absent, read)


def _ways_of(reading: Reading, speech: Speech, left: Family, ban: Ban) -> tuple[Ways, ...]:
    """The combinations that are `left`, among as many of the others as there is room for."""
    known, every = reading.sum, reading.arithmetic
    wider = every, every & reading.available, speech.listed, left
    shown = next((family for family in wider if family.bit_count() <= MOST_LISTED), 0)
    ways = []
    for way in members(shown):
        if left >> way & 1:
            why = ""
        elif ban.family >> way & 1:
            why = ban.why
        else:
            why = misfit(known.layout, known.cells, reading.masks, way)
        ways.append(Way(digits_of(way), why))
    label = capital(known.name(speech))
    if not known.is_given or speech.voice.plain:
        label += f", making {known.total}"
    if shown != every:
        label += ", with the candidates left"
    return (Ways(label, known.cells, tuple(ways)),) if ways else ()


def _missing(reading: Reading, gone: Family) -> Mask:
    """A few digits that no cell can take, which account for as much of `gone` as all such digits do."""
    size, missing = reading.size, 0
    absent = [1 << (digit - 1) for digit in digits_of(reading.sum.layout.all_digits & ~union(reading.masks))]
    while absent and gone:
        bit = min(absent, key=lambda bit: avoiding(size, gone, bit).bit_count())
        if avoiding(size, gone, bit) == gone:
            break
        missing, gone = missing | bit, avoiding(size, gone, bit)
    return missing


def _can_only_be(reading: Reading, speech: Speech) -> str:
    known = reading.sum
    if not known.is_given:
        return f"with no repeats{'' if known.is_derived else ' in the cage'}, they can only be"
    if speech.named:
        return f"{spelt(len(known.cells))} different digits can only make {known.total} as"
    if speech.voice.plain:
        return f"this cage can only make {known.total} as"
    return f"{known.place} can only be"


def _lacking(reading: Reading, speech: Speech, digits: Mask) -> str:
    cell_set = reading.sum.cell_set
    if speech.sees(cell_set, digits):
        return f"{speech.every(cell_set)} see {some(digits, 'and')}"
    return f"{'neither cell' if len(reading.masks) == 2 else 'none of the cells'} can be {values(digits)}"


def _misfits(reading: Reading, family: Family) -> list[str]:
    if family.bit_count() != 1:
        return [f"the candidates do not allow {choices(family)}"] if family else []
    why = misfit(reading.sum.layout, reading.sum.cells, reading.masks, family.bit_length() - 1)
    return [f"{choices(family)} fails ({why})" if len(reading.masks) > 2 else why]
