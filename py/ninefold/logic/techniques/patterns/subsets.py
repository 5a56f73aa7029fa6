"""Naked subsets (N cells with N digits between them) and hidden ones (N digits with N cells)."""

from collections.abc import Iterator

from ninefold.basics.bits import CellSet, Mask, cells_of, set_of, union
from ninefold.basics.digits import digits_of, mask_of
from ninefold.basics.words import a_digit, capital, digit_names, listing
from ninefold.constraints import House
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps
from ninefold.logic.step import CellFact, HouseFact, Picture, Step

from .parts import both_or_all, candidates_in, confined, places_holding, sights_into

NAMES = {2: "pair", 3: "triple", 4: "quad"}
NUMBERS = {2: "two", 3: "three", 4: "four"}
NAKED_RATINGS = {2: 3.0, 3: 3.6, 4: 5.0}
HIDDEN_RATINGS = {2: 3.4, 3: 4.0, 4: 5.4}
DIRECT_RATINGS = {2: 2.0, 3: 2.5}


def naked_subsets(count: int, candidates: Candidates) -> Steps:
    layout, masks, spots = candidates.layout, candidates.masks, candidates.spots
    small = set_of([cell for cell, mask in enumerate(masks) if 2 <= mask.bit_count() <= count])
    tried = set()
    for group in [each.cell_set for each in layout.groups]:
        if (small & group).bit_count() < count or (candidates.open & group).bit_count() == count:
            continue
        for cells, mask in confined([(cell, masks[cell]) for cell in cells_of(small & group)], count, count):
            if cells in tried or mask.bit_count() < count:
                continue
            tried.add(cells)
            cell_set = set_of(cells)
            holders = 0
            for digit in digits_of(mask):
                holders |= spots[digit]
            if targets := layout.seen_by_all(cell_set, holders):
                yield _naked_step(candidates, cell_set, mask, targets)


def _naked_step(candidates: Candidates, cell_set: CellSet, mask: Mask, targets: CellSet) -> Step:
    layout, voice, count = candidates.layout, candidates.voice, mask.bit_count()
    shared = places_holding(layout, cell_set)
    groups = [group for group in shared if group.cell_set & targets] or shared[:1]
    places = [voice.group(group) for group in groups]
    within = not targets & ~union(group.cell_set for group in groups)
    struck = candidates_in(candidates, targets, mask)
    lost = f"{capital(voice.marked(targets))} cannot be {digit_names(mask_of(d for _, d in struck), 'or')}."
    rest = f"the rest of {listing(places)}" if within else f"a cell that sees {both_or_all(cell_set)}"
    return Step(
        f"naked-{NAMES[count]}",
        NAKED_RATINGS[count],
        f"Only {digit_names(mask)} fit in {voice.shaded(cell_set)}. Those {NUMBERS[count]} cells use up "
        f"{_every(count)} digits, leaving none for {rest}.",
        tuple(CellFact(cell) for cell in cells_of(cell_set)),
        eliminate=struck,
        conclusion=lost if voice.plain else "",
        look=f"In {places[0]}, look for {NUMBERS[count]} cells that share only {NUMBERS[count]} digits.",
        picture=Picture(
            areas=tuple(group.cells for group in groups),
            cells=tuple(cells_of(cell_set)),
            on=candidates_in(candidates, cell_set),
        ),
    )


def hidden_subsets(count: int, candidates: Candidates) -> Steps:
    for house, mask, cell_set in _hidden(count, candidates):
        if candidates_in(candidates, cell_set, ~mask):
            yield _hidden_step(candidates, house, mask, cell_set)


def direct_hidden_subsets(count: int, candidates: Candidates) -> Steps:
    """Those that leave another digit one place in the same house, which is filled at once."""
    for house, mask, cell_set in _hidden(count, candidates):
        for digit, spots in enumerate(candidates.spots):
            left = spots & house.cell_set & ~cell_set
            if spots & cell_set and left.bit_count() == 1:
                step, cell = _hidden_step(candidates, house, mask, cell_set), left.bit_length() - 1
                yield step._replace(
                    rating=DIRECT_RATINGS[count],
                    text=f"{step.conclusion} {step.text} That leaves {candidates.layout.cell_names[cell]} "
                    "as the only place "
                    f"for {a_digit(digit)} in {house.name}.",
                    because=(*step.because, HouseFact(house.cells, digit)),
                    place=((cell, digit),),
                    conclusion="",
                    eliminate=(),
                )


def _hidden(count: int, candidates: Candidates) -> Iterator[tuple[House, int, int]]:
    """Each house, with the digits and the cells of a hidden subset in it."""
    live = [(digit, spots) for digit, spots in enumerate(candidates.spots) if spots]
    for house in candidates.layout.houses:
        house_set = house.cell_set
        if (candidates.open & house_set).bit_count() <= count:
            continue
        options = []
        for digit, spots in live:
            if 2 <= (spots & house_set).bit_count() <= count:
                options.append((digit, spots & house_set))
        if len(options) >= count:
            for digits, cell_set in confined(options, count, count):
                if cell_set.bit_count() == count:
                    yield house, mask_of(digits), cell_set


def _hidden_step(candidates: Candidates, house: House, mask: Mask, cell_set: CellSet) -> Step:
    voice, count = candidates.voice, mask.bit_count()
    place, cells, rest = (
        voice.group(house),
        voice.shaded(cell_set),
        candidates.open & house.cell_set & ~cell_set,
    )
    return Step(
        f"hidden-{NAMES[count]}",
        HIDDEN_RATINGS[count],
        f"{capital(place)} needs {digit_names(mask)}, and they fit nowhere else in it. "
        f"Those {NUMBERS[count]} digits fill {_every(count)} cells.",
        tuple(HouseFact(house.cells, digit) for digit in digits_of(mask)),
        eliminate=candidates_in(candidates, cell_set, ~mask),
        conclusion=f"Only {digit_names(mask)} can go in {cells}.",
        look=f"In {place}, look for {NUMBERS[count]} digits that fit in only {NUMBERS[count]} cells.",
        picture=Picture(
            areas=(house.cells,),
            cells=tuple(cells_of(cell_set)),
            on=candidates_in(candidates, cell_set, mask),
            # The lines of three digits or more would be a tangle.
            sights=tuple(
                sight
                for digit in digits_of(mask)
                if count == 2
                for sight in sights_into(candidates, digit, rest)
            ),
        ),
    )


def _every(count: int) -> str:
    return "both" if count == 2 else f"all {NUMBERS[count]}"
