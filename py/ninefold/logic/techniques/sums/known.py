"""A known sum: empty cells whose total is known, with the facts and the arithmetic behind it."""

from abc import ABC, abstractmethod
from functools import cached_property

from ninefold.basics.bits import CellSet, Digits, cells_of
from ninefold.basics.words import MINUS, a_valued, added, listing, sentence, spelt, valued
from ninefold.constraints import Sum
from ninefold.logic.step import Fact, Picture, RuleSum, Tally, Term
from ninefold.logic.voice import Voice
from ninefold.model.layout import Clue, Layout

from .speech import Speech

Table = tuple[Term, ...]

_MOST_DIGITS_NAMED = 3


class KnownSum(ABC):
    """The cells of `plus`, less those of `minus`, make `total`. Filled cells are already allowed for."""

    def __init__(self, layout: Layout, digits: Digits, plus: CellSet, minus: CellSet = 0) -> None:
        self.layout = layout
        self.digits = digits
        self.plus = plus
        self.minus = minus
        self.cell_set = plus | minus
        self.cells = (*cells_of(plus), *cells_of(minus)) if minus else tuple(cells_of(plus))

    @abstractmethod
    def _total(self) -> int: ...

    @property
    def total(self) -> int:
        return self.limit.total

    @cached_property
    def limit(self) -> Sum:
        weights = [1] * self.plus.bit_count() + [-1] * self.minus.bit_count()
        return Sum(self.layout.size, self.cells, self._total(), weights, self.layout.peer_sets)

    def around(self, cell: int) -> tuple[CellSet, CellSet, int]:
        """The cells that are added to one of them, those that are taken from it, and what they then make."""
        if self.plus >> cell & 1:
            return self.plus ^ 1 << cell, self.minus, self.total
        return self.minus ^ 1 << cell, self.plus, -self.total

    @property
    @abstractmethod
    def tally(self) -> Tally:
        """The houses and cages that, added and subtracted, leave just these cells."""

    @abstractmethod
    def working(self, speech: Speech) -> str:
        """Sentences that give the total."""

    @abstractmethod
    def length_in_words(self, brief: bool) -> int:
        """About that of `working`."""

    @abstractmethod
    def look(self, voice: Voice) -> str:
        """Where to look for the total."""

    def tables(self, speech: Speech) -> tuple[Table, ...]:
        """The arithmetic that is too long for `working`."""
        return ()

    @property
    def reason(self) -> str:
        return self.working(Speech(Voice(self.layout)))

    @property
    @abstractmethod
    def picture(self) -> Picture: ...

    @property
    def is_given(self) -> bool:
        """Whether the board shows the total, as it does for a cage with no digit in it yet."""
        return False

    @property
    @abstractmethod
    def place(self) -> str:
        """Where a player should look."""

    def name(self, speech: Speech) -> str:
        """Its cells, as the subject of a sentence."""
        return speech.cells(self.cell_set)

    @property
    def claim(self) -> str:
        """The sum as a clause, such as "r1c1 and r2c1 add up to 9"."""
        return Speech(Voice(self.layout)).equation(self.plus, self.minus, self.total)

    @cached_property
    def facts(self) -> tuple[Fact, ...]:
        return tuple(
            dict.fromkeys(each.fact if isinstance(each, RuleSum) else each for each, _ in self.tally)
        )

    @property
    def tallies(self) -> tuple[Tally, ...]:
        """What a step that uses this sum must show the checker. A cage needs nothing."""
        return (self.tally,) if self.is_derived else ()

    @property
    def is_derived(self) -> bool:
        """Whether it takes more than one cage to see."""
        return True


class CageSum(KnownSum):
    """What is left of a cage."""

    def __init__(self, layout: Layout, digits: Digits, cage: Clue, empty: CellSet) -> None:
        super().__init__(layout, digits, empty)
        self.cage = cage

    def _total(self) -> int:
        return self.cage.total - sum(self.held)

    @cached_property
    def held(self) -> list[int]:
        return [self.digits[cell] for cell in sorted(self.cage.cells) if self.digits[cell]]

    @property
    def tally(self) -> Tally:
        return ((self.cage.fact, 1),)

    @property
    def is_given(self) -> bool:
        return len(self.cells) == len(self.cage.cells)

    @property
    def is_derived(self) -> bool:
        return False

    def called(self, voice: Voice) -> str:
        return "this cage" if voice.plain else self.place

    def working(self, speech: Speech) -> str:
        total, held, count, plain = self.cage.total, self.held, len(self.cells), speech.voice.plain
        if self.is_given:
            if count == 1:
                return f"It is a cage by itself, with a total of {total}."
            corner = self.layout.cell_names[self.cells[0]]
            subject = "it" if speech.named else "this cage" if plain else f"the cage at {corner}"
            return sentence(f"{subject} adds up to {total}")
        subject = "the cage" if speech.named else self.called(speech.voice)
        needs = f"adds up to {total} and already has" if plain else "already has"
        named = len(held) <= _MOST_DIGITS_NAMED
        has = listing(map(valued, held)) if named else f"{added(held)} = {sum(held)}"
        if len(held) == 1:
            has = a_valued(held[0])
        if count == 1:
            taken = "".join(f" {MINUS} {each}" for each in (held if named else [sum(held)]))
            return sentence(f"{subject} {needs} {has}, which leaves {total}{taken} = {self.total}")
        return sentence(f"{subject} {needs} {has}, which leaves {self.total} for {spelt(count)} cells")

    def length_in_words(self, brief: bool) -> int:
        return 6 if self.is_given else 17

    def look(self, voice: Voice) -> str:
        if len(self.cells) == 1:
            return sentence(f"{self.called(voice)} has just one empty cell")
        return f"Which digits can {'' if self.is_given else 'still '}go in {self.called(voice)}?"

    @property
    def picture(self) -> Picture:
        return Picture(areas=(self.cage.cells,))

    @property
    def place(self) -> str:
        return self.cage.name

    def name(self, speech: Speech) -> str:
        return self.called(speech.voice) if self.is_given else f"the rest of {self.called(speech.voice)}"

    @property
    def claim(self) -> str:
        return f"{self.place} adds up to {self.cage.total}"
