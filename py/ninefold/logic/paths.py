"""Paths of proved steps from a position: to the next digit, to one cell, or to the end."""

from collections.abc import Callable

from ninefold.basics.bits import Masks
from ninefold.basics.work import Work

from .candidates import Candidates
from .ladder import HINT_RUNGS, next_proved
from .pruning import SINGLES, Path, prune
from .shortest import shortest
from .step import Step
from .telling import tell


def hint(start: Candidates, marks: Masks) -> Work[list[Step]]:
    """The steps that lead to the next digit; none if no digit is forced. `marks` are the centre marks."""
    path = yield from _climb(start, lambda step: bool(step.place))
    if not path or not path[-1][1].place:
        return []
    steps = [tell(start.voice, step) for step in (yield from shortest(start, path))]
    return [step._replace(known=True) if _is_marked(marks, step) else step for step in steps]


def explain(start: Candidates, cell: int | None = None, tidy: bool = False) -> Work[tuple[bool, list[Step]]]:
    """The steps to the end, or those that one cell needs, after whether they get there.

    `tidy` drops the eliminations that no digit needs.
    """
    if cell is None:
        path = yield from _climb(start, lambda _: False)
        steps = [step for _, step in path]
        solved = sum(len(step.place) for step in steps) == start.open.bit_count()
        if tidy and solved and steps:
            steps = yield from prune(start, path, keep_digits=True)
        return solved, [tell(start.voice, step) for step in steps]
    if start.digits[cell]:
        return True, []
    path = yield from _climb(start, lambda step: _fills(step, cell), cell)
    if not path or not _fills(path[-1][1], cell):
        return False, []
    return True, [tell(start.voice, step) for step in (yield from prune(start, path))]


def is_forced(start: Candidates, cell: int, digit: int, ceiling: float) -> Work[bool]:
    """Whether steps rated up to `ceiling` put the digit in the cell without filling any other.

    Singles always count: nobody who spots one has guessed.
    """
    ceiling = max(ceiling, SINGLES[-1].rating)
    rungs = [rung for rung in HINT_RUNGS if rung.rating <= ceiling]
    candidates = start.copy()

    def is_allowed(step: Step) -> bool:
        return step.rating <= ceiling and all(other == cell for other, _ in step.place)

    while candidates.spots[digit] >> cell & 1:
        found = yield from next_proved(candidates, rungs, is_allowed)
        if found is None:
            break
        candidates.apply(found[1])
    return candidates.digits[cell] == digit


def _climb(start: Candidates, is_last: Callable[[Step], bool], cell: int | None = None) -> Work[Path]:
    """Take the simplest step again and again, until the last one, a full grid or a dead end."""
    candidates = start.copy()
    empty = start.open.bit_count()
    path: Path = []
    while candidates.open:
        # A cell that is asked for goes first, or it would wait on every simpler single in the grid.
        found = None if cell is None else (yield from next_proved(candidates, SINGLES, is_last))
        found = found or (yield from next_proved(candidates, HINT_RUNGS))
        if found is None:
            break
        path.append(found)
        if is_last(found[1]):
            break
        candidates.apply(found[1])
        yield 1 - candidates.open.bit_count() / empty or None
    return path


def _fills(step: Step, cell: int) -> bool:
    return any(other == cell for other, _ in step.place)


def _is_marked(marks: Masks, step: Step) -> bool:
    return not step.place and all(
        marks[cell] and not marks[cell] >> (digit - 1) & 1 for cell, digit in step.eliminate
    )
