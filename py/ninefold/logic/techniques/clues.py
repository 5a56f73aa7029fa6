"""What one clue shows by itself. The ideas and their words are the rule's; this makes steps of them."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from ninefold.basics.bits import Candidate, Cells, CellSet, Digits, Mask, Masks, set_of, union
from ninefold.basics.digits import digits_of
from ninefold.basics.wording import sentence, values
from ninefold.basics.words import counted, losses
from ninefold.constraints import Limit
from ninefold.constraints.families import supported
from ninefold.constraints.limits import Together
from ninefold.constraints.sums import all_differ
from ninefold.logic.candidates import Candidates
from ninefold.logic.rung import Rung, Steps
from ninefold.logic.step import Picture, Step, Way, Ways
from ninefold.logic.telling import MOST_IN_CONCLUSION, PLAIN_BELOW
from ninefold.model.layout import Clue, Layout, per_layout
from ninefold.rules import Rule, kinds
from ninefold.rules.scene import Idea, Ideas, Scene, unpencilled

PLACED, PENCILLED, TRICK, LISTED = 0.0, 0.6, 1.1, 1.6
"""The stages at which a rule is asked, as what each adds to its rating."""

_MOST_FOR_SUBSETS = 9
"""In a house of up to this many cells, subsets of up to four find all there is."""
_MOST_WORDS = 60


class Patch:
    """Cells taken together: a clue's; or under a rule of the whole grid, a cell and its neighbours."""

    def __init__(self, clues: list[Clue], centre: int | None = None) -> None:
        self.clues, self.centre, self.rule = clues, centre, clues[0].rule
        self.cells: Cells = clues[0].cells
        self.limit: Limit = clues[0].limit
        if centre is not None:
            self.cells = tuple(dict.fromkeys((centre, *(cell for clue in clues for cell in clue.cells))))
            self.limit = Together(self.cells, [clue.limit for clue in clues])
        self.cell_set: CellSet = set_of(self.cells)


class View(NamedTuple):
    """A patch as it stands: all that its ideas depend on, but for tricks."""

    patch: Patch
    digits: Digits
    masks: Masks
    plain: bool


def rule_rungs() -> list[Rung]:
    """A rung for each stage of each kind that has limits, under its technique's name."""
    rungs = [
        Rung(
            round(kind.rating + stage, 1), partial(_steps, name, stage), (kind.technique or name,), needs=name
        )
        for name, kind in sorted(kinds().items())
        if kind.rating
        for stage in (PLACED, PENCILLED, TRICK, LISTED)
        if stage != TRICK or kind.tricks is not Rule.tricks
    ]
    return sorted(rungs, key=lambda rung: rung.rating)


def _steps(kind: str, stage: float, candidates: Candidates) -> Steps:
    """Those that place a digit come first, then those that remove most."""
    layout, digits, steps = candidates.layout, candidates.digits, list[Step]()
    for patch in _patches(layout, kind, stage != LISTED):
        if patch.cell_set & candidates.open:
            held = tuple([digits[cell] for cell in patch.cells])
            view = View(patch, held, candidates.shown(patch.cells), candidates.voice.plain)
            steps += _tricks(candidates, view) if stage == TRICK else _own_steps(layout, view, stage)
            if stage != PLACED:
                yield None
    yield from sorted(steps, key=lambda step: (not step.place, -len(step.eliminate)))


@per_layout(64)
def _patches(layout: Layout, kind: str, gathered: bool) -> list[Patch]:
    clues = [clue for clue in layout.other_clues if clue.rule.kind == kind]
    if not gathered or kinds()[kind].cell_fields:
        return [Patch([clue]) for clue in clues]
    around: dict[tuple[int, int], list[Clue]] = {}
    for clue in clues:
        for cell in clue.cells:
            around.setdefault((clue.fact.number, cell), []).append(clue)
    return [Patch(near, cell) for (_, cell), near in sorted(around.items())]


@per_layout(2048)
def _own_steps(layout: Layout, view: View, stage: float) -> list[Step]:
    """A stage offers only what those before it leave."""
    scene, rule = _scene(layout, view, stage), view.patch.rule
    if scene is None or not scene.leaving(scene.kept):
        return []
    if stage == PLACED:
        possible = _narrowed(layout, view.patch, view.masks)
        return _new_steps(view.patch, stage, scene, rule.ideas) if possible else []
    earlier = _own_steps(layout, view, PLACED)
    if stage == PENCILLED:
        return _new_steps(view.patch, stage, scene, rule.ideas, earlier)
    if earlier or _own_steps(layout, view, PENCILLED):
        return []
    steps = _new_steps(view.patch, stage, scene, rule.listings)
    return steps or _new_steps(view.patch, stage, scene, partial(_trials, rule))


def _tricks(candidates: Candidates, view: View) -> list[Step]:
    if scene := _scene(candidates.layout, view, TRICK):
        scene = scene._replace(live=dict(enumerate(candidates.masks)))
        return _new_steps(view.patch, TRICK, scene, view.patch.rule.tricks)
    return []


def _trials(rule: Rule, scene: Scene) -> Ideas:
    """The last resort, so that nothing that a limit finds is lost."""
    for idea in scene.cell_by_cell(scene.kept):
        yield idea.because(
            rule.opening(scene),
            f"With {idea.supposed}, no choice from the other cells' candidates does that.",
        )


@per_layout(2048)
def _narrowed(layout: Layout, patch: Patch, masks: Masks) -> Masks | None:
    return patch.limit.narrow(masks) if all(masks) else None


@per_layout(1024)
def _unpencilled(layout: Layout, patch: Patch, digits: Digits) -> Masks:
    return tuple(
        unpencilled(layout.grid, dict(zip(patch.cells, digits, strict=True)), layout.peer_sets).values()
    )


def _scene(layout: Layout, view: View, stage: float) -> Scene | None:
    """None if the clue cannot be met, or must wait."""
    patch, digits, candidates, plain = view
    masks = _unpencilled(layout, patch, digits) if stage == PLACED else candidates
    # Words would call a cell with one candidate filled, so it is filled first.
    if stage != PLACED and any(mask.bit_count() == 1 for mask, d in zip(masks, digits, strict=True) if not d):
        return None
    if (kept := _narrowed(layout, patch, masks)) is None:
        return None
    cells, plain = patch.cells, plain and _rating(patch, stage) < PLAIN_BELOW

    def by_cell(numbers: Iterable[int]) -> dict[int, int]:
        return dict(zip(cells, numbers, strict=True))

    held = by_cell(digits)
    live = {
        cell: mask for cell, mask in by_cell(candidates).items() if not held[cell] and cell != patch.centre
    }
    name = patch.rule.short_name if plain else patch.clues[0].name
    return Scene(
        layout.grid,
        cells,
        held,
        by_cell(masks),
        layout.peer_sets,
        live,
        by_cell(kept),
        name,
        stage != PLACED,
        plain,
    )


def _rating(patch: Patch, stage: float) -> float:
    return round((patch.rule.rating or 0) + stage, 1)


def _new_steps(
    patch: Patch, stage: float, scene: Scene, ask: Callable[[Scene], Ideas], earlier: Iterable[Step] = ()
) -> list[Step]:
    """A step for each idea that concludes something that no simpler one does."""
    steps, known = [], set[tuple[bool, Candidate]]()
    for step in earlier:
        known |= _conclusions(step)
    housed = _housed(scene) if scene.pencilled else {}
    for idea in ask(scene):
        left = {cell: scene.live[cell] & mask for cell, mask in idea.keep.items()}
        if not all(left.values()) or all(not housed.get(c, -1) & scene.live[c] & ~left[c] for c in left):
            continue
        if settled := [cell for cell in patch.cells if left.get(cell, 0).bit_count() == 1]:
            # The reason need speak only of the cell that is filled.
            cell = settled[0]
            retold = ask(scene._replace(live={cell: scene.live[cell]})) if len(left) > 1 else ()
            idea = next((each for each in retold if each.keep[cell] & scene.live[cell] == left[cell]), idea)
            left = {cell: left[cell]}
        step = _step(patch, _rating(patch, stage), idea, left, bool(settled))
        if not _conclusions(step) <= known:
            known |= _conclusions(step)
            steps.append(step)
    return steps


def _housed(scene: Scene) -> dict[int, Mask]:
    """If a clue fills a house, what that house's singles and subsets leave. They tell it better."""
    size = scene.grid.size
    if len(scene.cells) == size <= _MOST_FOR_SUBSETS and all_differ(scene.peer_sets, scene.cells):
        kept = supported(size, tuple(scene.masks.values()), 1 << (1 << size) - 1)
        return dict(zip(scene.cells, kept or (), strict=False))
    return {}


def _conclusions(step: Step) -> set[tuple[bool, Candidate]]:
    return {(bool(step.place), each) for each in step.place or step.eliminate}


def _step(patch: Patch, rating: float, idea: Idea, left: dict[int, Mask], places: bool) -> Step:
    scene, marked = idea.scene, set_of(left)
    clues = [clue for clue in patch.clues if clue.cell_set & marked] or patch.clues
    step = Step(
        patch.rule.technique or patch.rule.kind,
        rating,
        idea.why,
        tuple(clue.fact for clue in clues),
        look=f"What does {scene.name} rule out{_near(patch, scene)}?",
        picture=Picture(areas=(patch.cells,) * bool(patch.rule.cell_fields), cells=idea.shaded),
        combinations=tuple(Ways(label, cells, tuple(map(Way, ways))) for label, cells, ways in idea.tables),
    )
    if not places:
        struck = tuple((cell, d) for cell in left for d in digits_of(scene.live[cell] ^ left[cell]))
        return step._replace(eliminate=struck, conclusion=_conclusion(idea, left, len(struck)))
    [(cell, mask)] = left.items()
    allowed = idea.keep[cell] & (1 << scene.grid.size) - 1
    last = f" Of {idea.call(cell)}'s candidates, only the {values(mask)} fits." * (allowed != mask)
    return step._replace(place=((cell, mask.bit_length()),), text=idea.why + last)


def _near(patch: Patch, scene: Scene) -> str:
    if patch.rule.cell_fields:
        return ""
    return f" next to {'the shaded cell' if scene.plain else scene.grid.name(patch.cells[0])}"


def _conclusion(idea: Idea, left: dict[int, Mask], count: int) -> str:
    """Empty where `tell` words it as well."""
    scene, lost, kept = idea.scene, idea.lost, union(left.values())
    if len(set(left.values())) == 1 and kept.bit_count() < lost.bit_count():
        named = sentence(f"{idea.call(*left)} can only be {values(kept)}")
    elif not kept & lost:
        named = sentence(f"{idea.call(*left)} cannot be {values(lost)}")
    elif scene.plain:
        return ""
    else:
        named = f"{losses(scene.grid.size, ((cell, scene.live[cell], left[cell]) for cell in left))}."
    room = min(MOST_IN_CONCLUSION, _MOST_WORDS - len(idea.why.split()))
    if len(named.split()) <= (room if len(left) > 2 else MOST_IN_CONCLUSION):
        return named
    return f"{count} candidates can go from {counted(len(left), 'cell')}."
