"""Where to guess: in a field with few choices, and above all in one that dead ends keep coming back to."""

from collections.abc import Sequence

from .cover import Cover, Fields, State

_GUESS_SHARE = 0.3
_MOST_RANKED = 32


class Blame:
    """A weight for each field, which grows with every dead end that it has a part in.

    This is what keeps a contradiction in one corner from being rediscovered under every filling of the rest.
    `suspects` are groups of fields that start with some blame: the smaller the group, the more.
    A field's blame is divided by its number of choices, to the `power`.
    """

    def __init__(self, cover: Cover, suspects: Sequence[Sequence[int]], power: int) -> None:
        self._cover, self._power = cover, power
        self._weights: dict[int, float] = {}
        self._ranking: list[tuple[int, int, int, float]] = []
        self._most_ranked = cover.field_count if suspects else _MOST_RANKED
        self.dead_ends = 0
        self._next_ranking = 4
        if suspects:
            for group in suspects:
                for field in group:
                    self._weights[field] = self._weights.get(field, 1) + 1 / len(group) ** 2
            self._rank()

    def add(self, guessed: int, culprits: Sequence[int]) -> None:
        """Record a dead end: the field last guessed in, and those that could not be filled."""
        weights = self._weights
        if guessed:
            weights[guessed] = weights.get(guessed, 1) + _GUESS_SHARE
        for field in culprits:
            weights[field] = weights.get(field, 1) + 1 / len(culprits)
        self.dead_ends += 1
        if self.dead_ends >= self._next_ranking:
            self._next_ranking += min(32, 4 + self.dead_ends // 8)
            self._rank()

    def choose(self, state: State, open_fields: Fields, rest: State) -> int:
        """The open field with the most blame for the fewest choices. `rest` lacks each field's lowest bit."""
        chosen, best, power = 0, 0.0, self._power
        for field, guard, bits, weight in self._ranking:
            if open_fields & guard:
                if weight <= 2**power * best:
                    break  # No later field can win, even with only two choices.
                if (score := weight / (state & bits).bit_count() ** power) > best:
                    chosen, best = field, score
        # A field that has had no blame weighs 1, and can still win by having fewer choices.
        cover, choices = self._cover, 2
        while best * choices**2 < 1:
            rest &= rest + cover.full
            if fewest := (cover.guards - rest) & open_fields:
                return (fewest & cover.cell_guards or fewest).bit_length()
            choices += 1
        return chosen

    def _rank(self) -> None:
        weights, fields = self._weights, self._cover.fields
        ranked = sorted(weights, key=weights.__getitem__, reverse=True)[: self._most_ranked]
        self._ranking = [(field, 1 << (field - 1), fields[field], weights[field]) for field in ranked]
