"""One sum read against the candidates: what it allows, and why."""

from collections.abc import Sequence

from ninefold.basics.bits import Candidate, Cells, CellSet, Family, Mask, Masks, cells_of, set_of, union
from ninefold.basics.digits import SYMBOLS, digits_of, mask_of
from ninefold.basics.words import cell_names, digit_names, losses, sentence_case
from ninefold.constraints.families import avoiding, making, members, shared_digits, totals
from ninefold.constraints.sums import all_differ, fitting
from ninefold.logic.candidates import Candidates

from .known import CageSum, KnownSum
from .wording import choices, equation

_MOST_LISTED = 6


def spots_of(cells: Cells, masks: Masks, digits: Mask) -> CellSet:
    """The cell set of those cells that could take one of the digits."""
    return set_of(cell for cell, mask in zip(cells, masks, strict=True) if mask & digits)


def pointed_at(candidates: Candidates, spots: CellSet, digit: int) -> tuple[Candidate, ...]:
    """The candidates that go if one of these cells must hold the digit."""
    targets = candidates.layout.seen_by_all(spots) & candidates.spots[digit]
    return tuple((cell, digit) for cell in cells_of(targets))


class Reading:
    """`masks` are the candidates of a sum's cells, and `kept` are those that can help to make its total."""

    __slots__ = ("kept", "masks", "size", "sum")

    def __init__(self, known: KnownSum, masks: Masks, kept: Masks) -> None:
        self.sum = known
        self.size = known.layout.size
        self.masks = masks
        self.kept = kept

    @property
    def family(self) -> Family:
        """The combinations that fit."""
        return fitting(self.size, self.sum.total, self.masks)

    @property
    def arithmetic(self) -> Family:
        """The combinations that make the total without repeating a digit that is already in the cage."""
        known = self.sum
        family = making(self.size, len(known.cells), known.total)
        if isinstance(known, CageSum):
            placed = (known.digits[cell] for cell in known.cage.cells)
            return avoiding(self.size, family, mask_of(digit for digit in placed if digit))
        return family

    @property
    def available(self) -> Family:
        """The combinations whose digits are each a candidate somewhere in the cells."""
        family = making(self.size, len(self.masks), self.sum.total)
        return avoiding(self.size, family, self.sum.layout.all_digits & ~union(self.masks))

    @property
    def is_listed(self) -> bool:
        """Whether few enough combinations fit for `combinations` to name them."""
        return self.family.bit_count() <= _MOST_LISTED

    @property
    def struck(self) -> tuple[Candidate, ...]:
        return tuple(
            (cell, digit)
            for cell, mask, keep in zip(self.sum.cells, self.masks, self.kept, strict=True)
            for digit in digits_of(mask & ~keep)
        )

    @property
    def settled(self) -> Candidate | None:
        """The first cell that the sum leaves with one digit. A cell that had only one is a naked single."""
        for cell, mask, keep in zip(self.sum.cells, self.masks, self.kept, strict=True):
            if keep.bit_count() == 1 and (keep != mask or len(self.masks) == 1):
                return cell, keep.bit_length()
        return None

    def shown(self, digits: Mask = -1) -> tuple[Candidate, ...]:
        """The kept candidates among some digits, for the picture."""
        pairs = zip(self.sum.cells, self.kept, strict=True)
        return tuple((cell, digit) for cell, keep in pairs for digit in digits_of(keep & digits))

    def combinations(self, needing: Mask = 0) -> str:
        """Sentences that give the total and its combinations. If arithmetic alone shows that all of them
        have the digits of `needing`, the candidates are left out of it."""
        known, every = self.sum, self.arithmetic
        fit = every if needing and not needing & ~shared_digits(self.size, every) else self.family
        subject = known.name if known.is_given else "they"
        if every.bit_count() <= _MOST_LISTED:
            repeat = "" if known.is_given else "As they must differ, "
            text = f"{repeat}{subject} can only be {choices(members(every))}.{self._narrowed(every, fit)}"
        elif fit.bit_count() <= _MOST_LISTED:
            text = f"With the candidates left, {subject} can only be {choices(members(fit))}."
        else:
            text = f"{subject} can still make {known.total} in {fit.bit_count()} ways."
        return f"{known.reason} {sentence_case(text)}".lstrip()

    def _narrowed(self, every: Family, fit: Family) -> str:
        if fit == every:
            return ""
        left = choices(members(fit))
        if fit == self.available:
            missing = union(members(every)) & ~union(self.masks)
            return f" None of these cells can take {digit_names(missing, 'or')}, which leaves {left}."
        return f" The candidates leave room only for {left}."

    def objection(self, cell: int, digit: int) -> str:
        """A sentence that says why a candidate cannot help to make the total."""
        known = self.sum
        plus, minus = known.plus & ~(1 << cell), known.minus & ~(1 << cell)
        total = known.total - digit if known.plus >> cell & 1 else known.total + digit
        if not plus:
            plus, minus, total = minus, 0, -total
        if not minus and total <= 0:
            others = cell_names(self.size, cells_of(plus))
            outcome = (
                f"{others} would have to be 0 or less"
                if known.minus
                else f"nothing would be left for {others}"
            )
        else:
            outcome = equation(self.size, plus, minus, total, supposed=True)
            outcome += ", which the candidates do not allow" if minus else self._obstacle(plus, total, digit)
        return f"If {known.layout.cell_names[cell]} were {SYMBOLS[digit]}, {outcome}."

    def _obstacle(self, cell_set: CellSet, total: int, digit: int) -> str:
        """What stops these cells from making the total, once another of the sum's has taken the digit."""
        cells = cells_of(cell_set)
        masks = tuple(self.masks[self.sum.cells.index(cell)] for cell in cells)
        if len(cells) == 1:
            if total > self.size:
                return ", which is too high"
            return " as well" if total == digit and masks[0] >> (digit - 1) & 1 else ", which is ruled out"
        if all_differ(self.sum.layout.peer_sets, cells):
            reach = totals(self.size, masks)
            least, most = reach[0], reach[-1]
        else:
            least = sum(digits_of(mask)[0] for mask in masks)
            most = sum(mask.bit_length() for mask in masks)
        if total < least:
            return f", but they make at least {least}"
        if total > most:
            return f", but they make at most {most}"
        return ", which cannot be done with their candidates and no repeat"

    def losses(self) -> str:
        """A clause saying what the cells lose, or what they keep if that is shorter."""
        gone = union(self.masks) & ~union(self.kept)
        if self.sum.limit.distinct and self.kept == tuple(mask & ~gone for mask in self.masks):
            if (left := union(self.kept)).bit_count() < gone.bit_count():
                return f"{cell_names(self.size, self.sum.cells)} can only be {digit_names(left, 'or')}"
            if len(self.masks) == 2:
                return (
                    f"neither {cell_names(self.size, self.sum.cells, 'nor')} can be {digit_names(gone, 'or')}"
                )
            return f"none of these cells can be {digit_names(gone, 'or')}"
        return losses(self.size, zip(self.sum.cells, self.masks, self.kept, strict=True))


def read(all_masks: Sequence[Mask], known: KnownSum) -> Reading | None:
    """None when the total cannot be made: the position is then broken, and there is nothing to deduce."""
    masks = tuple([all_masks[cell] for cell in known.cells])
    kept = known.limit.narrow(masks)
    return Reading(known, masks, kept) if kept else None
