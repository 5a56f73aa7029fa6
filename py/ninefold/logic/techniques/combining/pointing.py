"""A clue cannot do without a digit in some of its cells, so a cell that sees all of those cannot have it."""

from collections.abc import Iterator

from ninefold.basics.bits import CellSet, Mask, union
from ninefold.basics.digits import SYMBOLS, digits_of, mask_of
from ninefold.basics.words import a_digit, cell_names, digit_names, listing, sentence
from ninefold.basics.work import Pausing
from ninefold.constraints.watch import IMPOSSIBLE
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Steps
from ninefold.logic.step import Picture, Step
from ninefold.logic.techniques.chains.numbering import packed
from ninefold.logic.techniques.patterns.parts import digit_in, named, seen_by

from .trials import Trial, kept, sights, trials_of

Need = tuple[int, CellSet, CellSet]
"""A digit, some places of which one must hold it, and the cells that therefore lose it."""

_MOST_TRIES = 40
_MOST_DIGITS_LISTED = 9


def pointing(candidates: Candidates, rating: float) -> Steps:
    found: list[tuple[Trial, list[Need]]] = []
    for trial in trials_of(candidates)[1]:
        if not trial.clue.total:
            found += [(trial, needs) for needs in _findings(candidates, trial, (yield from _needed(trial)))]
    found.sort(key=lambda each: -sum(targets.bit_count() for _, _, targets in each[1]))
    for trial, needs in sorted(found, key=lambda each: each[1][0][1].bit_count() > 1):
        yield _step(trial, needs, (yield from _options(trial)), rating)


def _findings(candidates: Candidates, trial: Trial, needed: Mask) -> Iterator[list[Need]]:
    """Digits whose every place is seen are told together."""
    layout, plain = trial.layout, []
    for digit in digits_of(needed):
        spots, open_to_it = trial.spots(digit), candidates.spots[digit]
        if spots.bit_count() == 1:
            yield [(digit, spots, 0)]
            continue
        for places, seeing in sights(trial, digit).items():
            if places == spots and seeing & open_to_it:
                plain.append((digit, spots, seeing & open_to_it))
            elif seeing & open_to_it and trial.without(packed(layout, places, digit)) == IMPOSSIBLE:
                yield [(digit, places, layout.seen_by_all(places, open_to_it & ~trial.clue.cell_set))]
    if plain:
        yield plain


@kept
def _needed(trial: Trial) -> Pausing[Mask]:
    layout, needed = trial.layout, 0
    # A house that the clue fills needs every digit anyway.
    if any(not house.cell_set & ~trial.clue.cell_set for house in layout.houses_of[trial.clue.cells[0]]):
        return 0
    for digit in range(1, layout.size + 1):
        needed |= (trial.without(packed(layout, trial.spots(digit), digit)) == IMPOSSIBLE) << digit - 1
        yield None
    return needed


def _step(trial: Trial, needs: list[Need], options: str, rating: float) -> Step:
    layout, (digit, places, targets) = trial.layout, needs[0]
    if len(needs) > 1:
        uses = f"uses {digit_names(mask_of(digit for digit, _, _ in needs))}"
        ending = " Each cell that loses one of those digits sees every place for it there."
    else:
        uses = f"puts {a_digit(digit)} in {named(layout, places, 'or')}"
        seen = seen_by(layout, targets, f"that {SYMBOLS[digit]}")
        ending = f" Whichever it is, {seen}." if places.bit_count() > 1 else ""
    ways = (
        f"{options} That always {uses}"
        if options
        else f"With the candidates left, every way to fill its cells {uses}"
    )
    placed = digit_in(digit, places) if places.bit_count() == 1 else ()
    return Step(
        "clue-pointing",
        rating,
        f"{sentence(trial.claim)} {ways}.{ending}",
        (trial.clue.fact,),
        place=placed,
        eliminate=() if placed else tuple(each for d, _, lose in needs for each in digit_in(d, lose)),
        look=f"Which digits are sure to be in {named(layout, union(p for _, p, _ in needs), 'or')}?",
        picture=Picture(
            areas=(trial.clue.cells,),
            on=tuple(each for d, spots, _ in needs for each in digit_in(d, spots)),
            pencilled=trial.cells,
        ),
    )


def _options(trial: Trial) -> Pausing[str]:
    """The sets of digits that its empty cells can hold, if they are few."""
    cells = trial.cells
    ways = yield from trial.ways(cells, _MOST_TRIES)
    sets = sorted({tuple(sorted(way)) for way in ways})
    if not 0 < len(sets) * len(cells) <= _MOST_DIGITS_LISTED:
        return ""
    told = (", or " if len(cells) == 2 else "; or ").join(listing(SYMBOLS[d] for d in each) for each in sets)
    return f"With the candidates left, {cell_names(trial.layout.size, sorted(cells))} can only hold {told}."
