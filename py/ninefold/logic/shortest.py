"""The least effort to a digit.

Taking the simplest step again and again reaches a digit, but often by a long way round. This search lists
every step on offer, takes all the cheap ones at once, and lists again, noting what each step rests on.
A digit is in reach when routes rule out all its rivals in a cell or a house. The cheapest of those routes are
then played for real, since only the checker can say that a path stands.
"""

from ninefold.basics.bits import CandidateSet, bits_of
from ninefold.basics.work import Work
from ninefold.model.layout import Layout, per_layout

from .candidates import Candidates
from .effort import effort_of, least_effort
from .ladder import HINT_RUNGS, TECHNIQUES, next_proved, that_apply
from .proof.checker import live_set, prove, scope
from .proof.packing import candidate_set
from .pruning import SINGLES, Path, leans_on, prune
from .routes import Route, Routes
from .rung import Rung
from .step import CellFact, HouseFact, Step

BUDGET = 8000
"""Steps listed, and pauses in listing them."""
MOST_OF_A_RUNG = 120
MOST_ROUNDS = 10
MOST_PLAYED = 4

_PLAIN_SINGLES = tuple(rung for rung in SINGLES if not rung.needs)
_SINGLE = least_effort(TECHNIQUES["hidden-single"])


def shortest(start: Candidates, simplest: Path) -> Work[list[Step]]:
    """The steps to a digit, with no more effort than the path of simplest steps that it is given."""
    best = yield from prune(start, simplest)
    # Beside a nested chain, which has its own search for a short argument, there is little to gain.
    if _total(best) <= 2 * _SINGLE or any(step.technique == "nested-chain" for step in best):
        return best
    search = _Search(start, _total(best), ceiling_over(max(step.rating for step in best)))
    search.follow(simplest)
    for route in (yield from search.run())[:MOST_PLAYED]:
        if route.effort < _total(best) and (path := (yield from search.play(route))):
            best = min(best, (yield from prune(start, path)), key=_total)
    return best


def ceiling_over(rating: float) -> float:
    """The hardest step that may stand in for simpler ones, of which the hardest has this rating."""
    return round(max(rating + 0.6, rating * 1.14, TECHNIQUES["naked-single"]), 1)


def _total(steps: list[Step]) -> int:
    return sum(map(effort_of, steps))


class _Search:
    """Looks only for routes that reach a digit for less than `limit`."""

    def __init__(self, start: Candidates, limit: int, ceiling: float) -> None:
        self.start, self.layout = start, start.layout
        self.limit, self.ceiling, self.budget = limit, ceiling, BUDGET
        # Forcing chains are slow to list, so only those of the simplest path take part.
        self.rungs = [
            rung
            for rung in that_apply(start, HINT_RUNGS)
            if rung.rating <= ceiling and rung.rating < TECHNIQUES["nishio"] and rung not in _PLAIN_SINGLES
        ]
        self.routes = Routes()
        self.waiting: list[Route] = []
        self.placing: list[Route] = []
        self.seen: set[object] = set()
        self.lost_to: dict[object, CandidateSet] = {}
        """What each technique has ruled out from each set of facts."""

    def follow(self, path: Path) -> None:
        gone = 0
        for rung, step in path:
            if rung not in _PLAIN_SINGLES:
                self._note(rung, step, gone)
            gone |= candidate_set(self.layout, step.eliminate)
        self.lost_to.clear()  # The rounds begin again from the start.

    def run(self) -> Work[list[Route]]:
        """The routes that lead to a digit, the cheapest first."""
        candidates, gone, spent = self.start.copy(), 0, 0
        for _ in range(MOST_ROUNDS):
            for rung in self.rungs:
                yield from self._list(candidates, rung, gone, self.limit - spent)
            if found := self._to_digits():
                self.limit = min(self.limit, found[0].effort + 1)
            room = self.limit - _SINGLE
            self.waiting = sorted(each for each in self.waiting if each.gone & ~gone and each.effort < room)
            if not self.waiting or self.budget <= 0:
                break
            # Long strides save rounds. Short ones keep a step from seeming to rest on more than it does.
            spent = self.waiting[0].effort
            for route in self.waiting:
                if route.effort <= 1.25 * spent + 2 * _SINGLE:
                    for number in bits_of(route.gone & ~gone):
                        digit, cell = divmod(number, self.layout.cell_count)
                        candidates.eliminate(cell, digit + 1)
                    gone |= route.gone
        return found

    def _list(self, candidates: Candidates, rung: Rung, gone: CandidateSet, room: int) -> Work[None]:
        """Note those of a rung's steps that may take less effort than `room`."""
        if self.budget <= 0 or least_effort(rung.rating) >= room:
            return
        count = 0
        for step in (rung.brief or rung.find)(candidates):
            # With clues, how often a rung pauses depends on what is remembered, which must not change a hint.
            self.budget -= step is not None or not self.layout.other_clues
            if step is None:
                yield None
            elif step.chain and effort_of(step) >= room:
                break  # Chains come the shortest first.
            elif step.rating <= self.ceiling:
                self._note(rung, step, gone)
                count += 1
            if count == MOST_OF_A_RUNG or self.budget <= 0:
                break
        yield None

    def _note(self, rung: Rung, step: Step, gone: CandidateSet) -> None:
        grounds = step.technique, frozenset(step.because)
        if (key := (grounds, step.place, step.eliminate)) in self.seen:
            return
        self.seen.add(key)
        lost = candidate_set(self.layout, step.eliminate)
        # What the same grounds ruled out in an earlier round, this step would rule out by itself.
        again = 0 if step.chain else self.lost_to.get(grounds, 0) & gone
        self.lost_to[grounds] = self.lost_to.get(grounds, 0) | lost
        effort = effort_of(step)
        room = self.limit - effort - (0 if step.place else _SINGLE)
        if before := self.routes.ruling_out(leans_on(self.layout, step) & gone & ~again, room):
            route = self.routes.extended(before, rung, step, effort, 0 if step.place else lost | again)
            (self.placing if step.place else self.waiting).append(route)

    def _to_digits(self) -> list[Route]:
        """Each counts the effort of placing its digit."""
        found, live = {route.steps: route for route in self.placing}, live_set(self.start)
        for clause, effort in _singles(self.layout):
            if (clause & live & ~self.routes.gone).bit_count() == 1 and (
                route := self.routes.ruling_out(clause & self.routes.gone, self.limit - effort)
            ):
                found.setdefault(route.steps, route._replace(effort=route.effort + effort))
        return sorted(found.values())

    def play(self, route: Route) -> Work[Path | None]:
        """A route's steps, each proved on the board that it meets, and then its digit."""
        candidates, path = self.start.copy(), []
        for index in bits_of(route.steps):
            rung, step = self.routes.steps[index]
            needed = candidate_set(self.layout, step.eliminate) & route.used
            # Grounds that were listed once may now take two steps to go as far.
            while step.place or needed & live_set(candidates):
                if (found := (yield from self._find_again(candidates, rung, step, needed))) is None:
                    return None
                path.append(found)
                if found[1].place:
                    return path
                candidates.apply(found[1])
        single = yield from next_proved(candidates, _PLAIN_SINGLES)
        return None if single is None else [*path, single]

    def _find_again(
        self, candidates: Candidates, rung: Rung, step: Step, needed: CandidateSet
    ) -> Work[tuple[Rung, Step] | None]:
        """A step on the same grounds: one that goes as far if there is one, and otherwise any."""
        if step.chain:
            step = step._replace(eliminate=candidates.still_there(step.eliminate))
            return (rung, step) if (yield from prove(candidates, step)) else None
        facts, needed = set(step.because), needed & live_set(candidates)

        def goes_as_far(other: Step) -> bool:
            enough = not step.place and not needed & ~candidate_set(self.layout, other.eliminate)
            return facts.issuperset(other.because) and (enough or bool(other.place))

        same = [each for each in self.rungs if step.technique in each.names] or [rung]
        simpler = [each for each in self.rungs if each.rating < step.rating and each not in same]
        return (yield from next_proved(candidates, same + simpler, goes_as_far)) or (
            yield from next_proved(candidates, same, lambda other: facts.issuperset(other.because))
        )


@per_layout()
def _singles(layout: Layout) -> list[tuple[CandidateSet, int]]:
    """The candidates of each digit in each house, and of each cell, with the effort of a single there."""
    hidden = [
        (scope(layout, HouseFact(house.cells, digit)), _SINGLE + (house not in layout.boxes))
        for house in layout.houses
        for digit in range(1, layout.size + 1)
    ]
    naked = least_effort(TECHNIQUES["naked-single"])
    return hidden + [(scope(layout, CellFact(cell)), naked) for cell in range(layout.cell_count)]
