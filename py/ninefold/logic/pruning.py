"""Cuts a path down to the steps that its last one needs."""

from collections import Counter

from ninefold.basics.bits import CandidateSet, union
from ninefold.basics.work import Work
from ninefold.model.layout import Layout, RuleFact

from .candidates import Candidates
from .ladder import HINT_RUNGS, TECHNIQUES, next_proved
from .proof.checker import live_set, prove, scope
from .proof.packing import candidate_set, rivals
from .rung import Rung
from .step import CellFact, HouseFact, RuleSum, Step

Path = list[tuple[Rung, Step]]

SINGLES = tuple(rung for rung in HINT_RUNGS if rung.rating <= TECHNIQUES["naked-single"])

# SideCase splits allowed when asking whether a step stands without another. Giving up only keeps a step.
PROOF_BUDGET = 12


def prune(start: Candidates, path: Path, keep_digits: bool = False) -> Work[list[Step]]:
    """The steps behind the last one (or behind every digit), each retold for the shorter path."""
    whole: set[int] = set()
    while True:
        goals = {index for index, (_, step) in enumerate(path) if keep_digits and step.place}
        kept = yield from _needed(start, path, goals | {len(path) - 1}, whole)
        retold = yield from _retell(start, path, kept, whole)
        if isinstance(retold, int):
            whole.add(retold)
        elif len(retold) == len(kept):
            return [step for _, step in retold]
        else:  # A step fell away in the retelling, so those that it needed may go too.
            path, whole = retold, set()


def _needed(start: Candidates, path: Path, goals: set[int], whole: set[int]) -> Work[list[int]]:
    """Work backwards: a step needs whatever removed a candidate that its facts speak of.

    Steps in `whole` also keep every digit placed among those candidates.
    """
    layout = start.layout
    live = live_set(start)
    effects = [_effect(layout, step) & live for _, step in path]
    kept = set(goals)
    for index in range(len(path) - 1, 0, -1):
        if index not in kept:
            continue
        step = path[index][1]
        wanted = spoken_of(layout, step)
        if index in whole:
            kept.update(i for i in range(index) if candidate_set(layout, path[i][1].place) & wanted)
        for earlier in kept:
            if earlier < index:
                wanted &= ~effects[earlier]
        suppliers = _cover(wanted, effects[:index])
        if _is_wide(step) and index not in whole and not step.chain:
            # A clue or a sum speaks of many candidates and leans on few, so ask the checker which.
            for supplier in suppliers[::-1]:
                without = start.copy()
                for earlier in sorted({*kept, *suppliers} - {supplier}):
                    if earlier < index:
                        without.apply(path[earlier][1])
                if (yield from prove(without, step, PROOF_BUDGET)):
                    suppliers.remove(supplier)
        kept.update(suppliers)
        yield None
    return sorted(kept)


def _cover(wanted: CandidateSet, effects: list[CandidateSet]) -> list[int]:
    """The earliest steps that between them remove all that can be removed of `wanted`, with none to spare."""
    chosen, left = [], wanted
    for index, effect in enumerate(effects):
        if effect & left:
            chosen.append(index)
            left &= ~effect
    for index in chosen[::-1]:
        own = effects[index] & wanted
        for other in chosen:
            if other != index:
                own &= ~effects[other]
        if not own:
            chosen.remove(index)
    return chosen


def _retell(start: Candidates, path: Path, kept: list[int], whole: set[int]) -> Work[Path | int]:
    """Find each kept step again, so that its words fit the board that it now meets.

    Gives the index of a step instead if it needs more of its past to be found.
    """
    candidates = start.copy()
    retold: Path = []
    for count, index in enumerate(kept):
        rung, step = path[index]
        step = step._replace(eliminate=candidates.still_there(step.eliminate))
        if not step.place and not step.eliminate:
            continue
        if count != index and not step.chain:
            found = yield from _find_again(candidates, rung, step)
            if found is None and index not in whole:
                return index
            rung, step = found or (rung, step)
        retold.append((rung, step))
        candidates.apply(step)
    return retold


def _find_again(candidates: Candidates, rung: Rung, step: Step) -> Work[tuple[Rung, Step] | None]:
    def is_same(other: Step) -> bool:
        same_facts = bool(step.place) or set(other.because) <= set(step.because)
        return same_facts and other.place == step.place and set(other.eliminate) >= set(step.eliminate)

    return next_proved(candidates, (*SINGLES, rung) if step.place else (rung,), is_same)


def _effect(layout: Layout, step: Step) -> CandidateSet:
    removed = candidate_set(layout, step.eliminate)
    for placed in step.place:
        removed |= rivals(layout, candidate_set(layout, [placed]))
    return removed


def spoken_of(layout: Layout, step: Step) -> CandidateSet:
    """Every candidate that a step's facts or words speak of."""
    facts = [*step.because, *(CellFact(cell) for cell, _ in step.deadly)]
    # A colouring calls all its links strong, though its proof needs only some of them to be.
    for link in step.chain:
        if len(link.picture.arrows) == 1 and (arrow := link.picture.arrows[0]).strong:
            facts += [HouseFact(area, arrow.end[0][1]) for area in link.picture.areas]
            facts += map(CellFact, link.picture.cells)
    return union(scope(layout, fact) for fact in facts)


def leans_on(layout: Layout, step: Step) -> CandidateSet:
    """The candidates that may have to be gone for a step to stand. Cells that cancel out of a sum do not."""
    if step.chain or not step.tallies:
        return spoken_of(layout, step)
    tallied = {
        fact.fact if isinstance(fact, RuleSum) else fact for tally in step.tallies for fact, _ in tally
    }
    facts = [fact for fact in step.because if fact not in tallied]
    for tally in step.tallies:
        counts: Counter[int] = Counter()
        for fact, times in tally:
            if isinstance(fact, RuleSum):
                counts.update({cell: times * weight for cell, weight in fact.terms})
                continue
            cells = layout.clues[fact].cells if isinstance(fact, RuleFact) else fact.house
            counts.update(dict.fromkeys(cells, times))
        facts += [CellFact(cell) for cell, times in counts.items() if times]
    return union(scope(layout, fact) for fact in facts)


def _is_wide(step: Step) -> bool:
    return any(
        isinstance(fact, RuleFact) or (isinstance(fact, HouseFact) and not fact.digit)
        for fact in step.because
    )
