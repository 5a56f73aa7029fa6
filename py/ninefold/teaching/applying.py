"""What a player who applies a step takes on with it: earlier steps, and marks for cells that have none."""

from collections.abc import Iterable, Sequence

from ninefold.basics.bits import Mask, bits_of, set_of, union
from ninefold.logic.candidates import Candidates
from ninefold.logic.proof.checker import live_set
from ninefold.logic.proof.packing import candidate_set
from ninefold.logic.pruning import spoken_of
from ninefold.logic.step import Step


def foundations(start: Candidates, steps: Sequence[Step]) -> list[list[int]]:
    """For each step of a path, the earlier ones that it rests on, directly or through others.

    A step rests on whatever took away a candidate that its facts speak of.
    """
    candidates, live = start.copy(), live_set(start)
    effects: list[int] = []
    below: list[int] = []
    for step in steps:
        wanted = spoken_of(start.layout, step)
        below.append(
            union(1 << index | below[index] for index, effect in enumerate(effects) if effect & wanted)
        )
        candidates.apply(step)
        before, live = live, live_set(candidates)
        effects.append(before ^ live | candidate_set(start.layout, step.place))
    return [bits_of(each) for each in below]


def marks_after(start: Candidates, steps: Iterable[Step]) -> dict[int, Mask]:
    """The marks that some steps leave in the cells that they rule digits out of."""
    candidates, cells = start.copy(), set()
    for step in steps:
        candidates.apply(step)
        cells |= {cell for cell, _ in step.eliminate}
    return marks_for(candidates, cells)


def marks_for(candidates: Candidates, cells: Iterable[int]) -> dict[int, Mask]:
    """The candidates of the empty ones among some cells, less any that a cage or other clue forbids."""
    marks = {cell: candidates.masks[cell] for cell in sorted(cells) if candidates.masks[cell]}
    cell_set = set_of(marks)
    for clue in candidates.layout.clues.values():
        if clue.cell_set & cell_set and (kept := clue.limit.narrow(candidates.shown(clue.cells))):
            for cell, mask in zip(clue.cells, kept, strict=True):
                if cell in marks:
                    marks[cell] &= mask
    return marks
