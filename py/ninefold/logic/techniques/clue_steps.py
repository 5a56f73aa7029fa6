"""Makes steps of a rule's ideas."""

from collections.abc import Callable, Iterable

from ninefold.basics.bits import Candidate, Cells, CellSet, Mask, set_of, union
from ninefold.basics.digits import digits_of
from ninefold.basics.words import losses, sentence, values
from ninefold.constraints import Limit
from ninefold.constraints.families import supported
from ninefold.constraints.limits import Together
from ninefold.logic.step import Picture, Step, Way, Ways
from ninefold.logic.telling import MOST_IN_CONCLUSION, in_numbers
from ninefold.model.layout import Clue, Layout
from ninefold.rules.scene import Idea, Ideas, Scene

_MOST_FOR_SUBSETS = 9
"""In a house of up to this many cells, subsets of up to four find all there is."""
_MOST_WORDS = 60


class Patch:
    """Cells taken together: a clue's; or under a rule of the whole grid, a cell and its neighbours."""

    def __init__(self, layout: Layout, clues: list[Clue], centre: int | None = None) -> None:
        self.clues, self.centre, self.rule = clues, centre, clues[0].rule
        self.cells: Cells = clues[0].cells
        self.limit: Limit = clues[0].limit
        if centre is not None:
            self.cells = tuple(dict.fromkeys((centre, *(cell for clue in clues for cell in clue.cells))))
            self.limit = Together(self.cells, [clue.limit for clue in clues])
        self.cell_set: CellSet = set_of(self.cells)
        self.is_house = any(house.cell_set == self.cell_set for house in layout.houses_of[self.cells[0]])

    def rating(self, stage: float) -> float:
        return round((self.rule.rating or 0) + stage, 1)


def steps_of(
    patch: Patch, stage: float, scene: Scene, ask: Callable[[Scene], Ideas], earlier: Iterable[Step] = ()
) -> list[Step]:
    """A step for each idea that concludes something that no simpler one does."""
    steps, known = [], set[tuple[bool, Candidate]]()
    for step in earlier:
        known |= _conclusions(step)
    housed = _housed(scene) if scene.pencilled and patch.is_house else {}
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
        step = _step(patch, patch.rating(stage), idea, left, bool(settled))
        if not _conclusions(step) <= known:
            known |= _conclusions(step)
            steps.append(step)
    return steps


def _housed(scene: Scene) -> dict[int, Mask]:
    """What a house's own singles and subsets leave of it. They tell that better than a clue would."""
    size = scene.grid.size
    if size <= _MOST_FOR_SUBSETS:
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
        picture=Picture(
            areas=(patch.cells,) * bool(patch.rule.cell_fields),
            cells=idea.shaded,
            pencilled=_pencilled(idea, left, places),
        ),
        combinations=tuple(Ways(label, cells, tuple(map(Way, ways))) for label, cells, ways in idea.tables),
    )
    if not places:
        struck = tuple((cell, d) for cell in left for d in digits_of(scene.live[cell] ^ left[cell]))
        return step._replace(eliminate=struck, conclusion=_conclusion(idea, left, struck))
    [(cell, mask)] = left.items()
    last = f" Of {idea.call(cell)}'s candidates, only the {values(mask)} fits." * _lacks_some(idea, cell)
    return step._replace(place=((cell, mask.bit_length()),), text=idea.why + last)


def _lacks_some(idea: Idea, cell: int) -> bool:
    """Whether a marked cell has already lost a digit that the idea would allow it."""
    return bool(idea.keep[cell] & ~idea.scene.live[cell] & (1 << idea.scene.grid.size) - 1)


def _keep_few(idea: Idea, left: dict[int, Mask]) -> bool:
    """Whether it is shorter to say what the marked cells keep than what they lose."""
    return len(set(left.values())) == 1 and union(left.values()).bit_count() < idea.lost.bit_count()


def _pencilled(idea: Idea, left: dict[int, Mask], places: bool) -> Cells:
    """Those that the reason reads, and those whose conclusion gives fewer digits than the reason leaves."""
    scene, few = idea.scene, [*left] * (places or _keep_few(idea, left))
    read = {*scene.empty(idea.read * scene.pencilled), *(cell for cell in few if _lacks_some(idea, cell))}
    return tuple(sorted(read))


def _near(patch: Patch, scene: Scene) -> str:
    if patch.rule.cell_fields:
        return ""
    return f" next to {'the shaded cell' if scene.plain else scene.grid.name(patch.cells[0])}"


def _conclusion(idea: Idea, left: dict[int, Mask], struck: tuple[Candidate, ...]) -> str:
    """Empty where `tell` words it as well. The reason says what each cell keeps, so a long one is dropped."""
    scene, lost, kept = idea.scene, idea.lost, union(left.values())
    room = MOST_IN_CONCLUSION
    if _keep_few(idea, left):
        named = sentence(f"{idea.call(*left)} can only be {values(kept)}")
    elif not kept & lost:
        named = sentence(f"{idea.call(*left)} cannot be {values(lost)}")
    elif scene.plain:
        return ""
    else:
        named = f"{losses(scene.grid.size, ((cell, scene.live[cell], left[cell]) for cell in left))}."
        if len(left) > 2:
            room = min(room, _MOST_WORDS - len(idea.why.split()))
    return named if len(named.split()) <= room else in_numbers(struck)
