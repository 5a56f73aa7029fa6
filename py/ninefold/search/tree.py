"""The search itself: fill in what is forced, guess, and come back for the other choice."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ninefold.basics.bits import Digits
from ninefold.basics.work import Work

from .blame import Blame
from .cover import Cover, Fields, State
from .limits import Limits
from .singles import Settle, Settled, singles_of

if TYPE_CHECKING:
    from random import Random

Branch = tuple[State, Fields, State, int, float]
"""A state, its open fields, the state that it came from, the field guessed in, and its share of the work."""

_FIRST_TURN = 200


class Tree:
    """Searches under one set of rules."""

    def __init__(self, cover: Cover, limits: Limits | None) -> None:
        self._cover = cover
        self.settle = _with_limits(singles_of(cover), limits) if limits else singles_of(cover)
        self._suspects = [each.fields for each in limits.tracked] if limits else []
        # Lines and long sums leave many candidates, and halving those is worth more than it is in a Killer.
        self._power = 1 if limits and limits.beyond_cages else 2
        self._pause_every = max(1, (8 if limits else 128) * 81**2 // max(81, cover.cell_count) ** 2)

    def search(
        self,
        starts: Sequence[tuple[State, Fields]],
        limit: int,
        budget: int | None,
        rng: "Random | None" = None,
    ) -> Work[list[Digits] | None]:
        """Up to `limit` solutions, from starts that have none in common. None after `budget` guesses."""
        settle, split = self.settle, self._split
        stack: list[Branch] = [(state, fields, 0, 0, 1 / len(starts)) for state, fields in starts]
        blame = Blame(self._cover, self._suspects, self._power)
        found: list[Digits] = []
        guesses, next_turn = 0, _FIRST_TURN
        while stack and len(found) < limit:
            state, open_fields, parent, guessed, share = stack.pop()
            state, open_fields, rest, culprits = settle(state, open_fields, parent)
            if culprits is not None:
                blame.add(guessed, culprits)
                if blame.dead_ends == next_turn and stack:
                    # One bad early guess can hide easy solutions for hours, so the oldest branch has a turn.
                    stack.append(stack.pop(0))
                    next_turn += next_turn // 2
            elif not open_fields:
                found.append(tuple(map(int.bit_length, self._cover.masks(state))))
            elif budget is not None and guesses >= budget:
                return None
            else:
                stack += split(state, open_fields, blame.choose(state, open_fields, rest), share / 2, rng)
                guesses += 1
                if guesses % self._pause_every == 0:
                    yield max(0.0, 1 - sum(branch[-1] for branch in stack))
        return found

    def _split(
        self, state: State, open_fields: Fields, field: int, share: float, rng: "Random | None"
    ) -> tuple[Branch, Branch]:
        """Two branches that divide a field's choices between them. The second is tried first."""
        cover = self._cover
        choices = state & cover.fields[field]
        count = choices.bit_count()
        if count > 3 and self._suspects and choices <= cover.cell_bits and not rng:
            # Limits learn more from "high or low" than from "this digit or any other".
            low = _without_highest(choices, count // 2)
            return (
                (state ^ cover.bits_like(low), open_fields, state, field, share),
                (state ^ cover.bits_like(choices ^ low), open_fields, state, field, share),
            )
        place = (_without_highest(choices, rng.randrange(count)) if rng else choices).bit_length()
        keep = cover.keeps[place] or cover.keep(place)
        guess = state & keep, open_fields & keep, state, field, share
        if count > 2:
            return (state ^ cover.bits(*cover.candidate_at(place)), open_fields, state, field, share), guess
        place = (choices ^ 1 << (place - 1)).bit_length()
        keep = cover.keeps[place] or cover.keep(place)
        return (state & keep, open_fields & keep, state, field, share), guess


def _without_highest(bits: int, count: int) -> int:
    for _ in range(count):
        bits ^= 1 << (bits.bit_length() - 1)
    return bits


def _with_limits(singles: Settle, limits: Limits) -> Settle:
    def settle(state: State, open_fields: Fields, parent: State) -> Settled:
        while True:
            state, open_fields, rest, culprits = singles(state, open_fields, parent)
            if culprits is not None:
                return 0, 0, 0, culprits
            narrowed, culprits = limits.narrow(state, parent)
            if narrowed == state:
                return state, open_fields, rest, culprits
            state, parent = narrowed, state

    return settle
