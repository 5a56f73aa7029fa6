"""Killer sums, as chains use them: which candidates each one rules out in a state of the net."""

from ninefold.basics.digits import digits_of
from ninefold.logic.candidates import Candidates
from ninefold.logic.step import Candidate, Fact
from ninefold.logic.techniques.sums.derived import cage_sums, derived_sums
from ninefold.logic.techniques.sums.model import Sum

IMPOSSIBLE = -1
"""What a sum rules out when it cannot be made: as a set, everything."""

_MOST_CELLS = 6
_MOST_IN_DIFFERENCE = 3
_MOST_REMEMBERED = 1500


class _Cell(dict[int, int]):
    """Turns a cell's share of a state into its mask of digits."""

    def __init__(self, numbers: dict[int, int]) -> None:
        self.numbers = numbers
        self.members = sum(1 << number for number in numbers.values())

    def __missing__(self, left: int) -> int:
        self[left] = sum(1 << (digit - 1) for digit, number in self.numbers.items() if left >> number & 1)
        return self[left]


class Total:
    def __init__(self, index: int, known: Sum, cells: list[_Cell], rivals: list[int], facts: int) -> None:
        self.index = index
        self.sum = known
        self.facts = facts
        self.members = sum(cell.members for cell in cells)
        self._cells = cells
        self._rivals = rivals
        self._answers: dict[int, int] = {}

    def masks_in(self, state: int) -> tuple[int, ...]:
        return tuple([cell[state & cell.members] for cell in self._cells])

    def ruled_out(self, state: int) -> int:
        """A set of candidates, some of which may be gone already."""
        left = state & self.members
        answer = self._answers.get(left)
        if answer is None:
            if len(self._answers) > _MOST_REMEMBERED:
                self._answers.clear()
            answer = self._answers[left] = self._work_out(self.masks_in(left))
        return answer

    def _work_out(self, masks: tuple[int, ...]) -> int:
        kept = self.sum.narrow(masks)
        if kept is None:
            return IMPOSSIBLE
        lost = 0
        for cell, before, after in zip(self._cells, masks, kept, strict=True):
            for digit in digits_of(before ^ after):
                lost |= 1 << cell.numbers[digit]
        # A digit that the sum cannot do without is lost to all that see its every place.
        for digit in digits_of(self.sum.required(kept)):
            seeing = -1
            for cell, mask in zip(self._cells, kept, strict=True):
                if mask >> (digit - 1) & 1:
                    seeing &= self._rivals[cell.numbers[digit]]
            lost |= seeing
        return lost


class Totals:
    """The cages of a position, and the smaller sums that the rule of 45 adds. A set has a bit for each."""

    def __init__(
        self, candidates: Candidates, numbers: dict[Candidate, int], rivals: list[int], facts: list[Fact]
    ) -> None:
        """Adds the facts behind the sums to `facts`."""
        self.all: list[Total] = []
        self._tiers: tuple[list[Total], list[Total]] = ([], [])
        if not cage_sums(candidates):
            return
        cells = [
            _Cell({digit: numbers[cell, digit] for digit in digits_of(mask)})
            for cell, mask in enumerate(candidates.masks)
        ]
        places: dict[Fact, int] = {}
        for known in (*cage_sums(candidates), *derived_sums(candidates, _MOST_CELLS)):
            if not known.minus or len(known.cells) <= _MOST_IN_DIFFERENCE:
                cited = sum(1 << places.setdefault(fact, len(facts) + len(places)) for fact in known.facts)
                self.all.append(Total(len(self.all), known, [cells[c] for c in known.cells], rivals, cited))
        facts += places
        for total in self.all:
            self._tiers[not total.sum.distinct].append(total)

    def resting_on(self, fact_set: int) -> int:
        return sum(1 << total.index for total in self.all if total.facts & fact_set == total.facts)

    def touched(self, state: int, settled: int, in_force: int) -> list[Total]:
        """The sums in force whose cells differ between two states."""
        changed = state ^ settled
        return [total for total in self.all if total.members & changed and in_force >> total.index & 1]

    def ruled_out(self, state: int, settled: list[int], in_force: int) -> int:
        """What the quick sums rule out, or else the slow. `settled` has the state that each last saw."""
        for index, tier in enumerate(self._tiers):
            lost, changed = 0, state ^ settled[index]
            settled[index] = state
            for total in tier:
                if total.members & changed and in_force >> total.index & 1:
                    lost |= total.ruled_out(state)
                    if lost == IMPOSSIBLE:
                        return lost
            if lost & state:
                return lost & state
        return 0
