"""For the kinds that pair cells: a cell's digits decide those of its partners."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from ninefold.basics.bits import Cells, Mask, union
from ninefold.basics.digits import digits_of, mask_of
from ninefold.basics.grid import Grid
from ninefold.basics.tables import tabled
from ninefold.constraints.limits import Test

from .phrases import ranged
from .rule import entered
from .scene import Idea, Scene

_FEW = 2


@tabled(256)
def _table(size: int, passes: Test) -> list[Mask]:
    return [mask_of(b for b in range(1, size + 1) if passes(a, b)) for a in range(size + 1)]


def partners(size: int, passes: Test, digits: Mask, differ: bool = True) -> Mask:
    """Those that may go with one or other of some digits."""
    table = _table(size, passes)
    return union(table[digit] & ~(differ << digit - 1) for digit in digits_of(digits))


def partnered(size: int, passes: Test) -> Mask:
    """The digits that can go with some other digit."""
    return partners(size, passes, (1 << size) - 1)


def beside(scene: Scene, passes: Test, source: int, others: Iterable[int]) -> Idea | None:
    size, mask = scene.grid.size, scene.masks[source]
    return scene.leaving({c: partners(size, passes, mask, scene.sees(source, c)) for c in others}, [source])


def why_beside(idea: Idea, passes: Test) -> str:
    """From the source's digits to those that suit them; or from those lost to what they need, if shorter."""
    scene, [source] = idea.scene, idea.shaded
    size, held, lost = scene.grid.size, scene.masks[source], idea.lost
    if held.bit_count() <= max(lost.bit_count(), _FEW):
        allowed = ranged(size, union(idea.keep.values()))
        return f"As {idea.are(source)} {ranged(size, held)}, {idea.are(*idea.marked)} {allowed}."
    needed = ranged(size, partners(size, passes, lost))
    return f"{idea.supposed} would need {idea.call(source)} to be {needed}, which it cannot be."


def broken(
    grid: Grid,
    digits: Sequence[int],
    links: Iterable[tuple[int, int]],
    passes: Test,
    clash: Callable[[int, int], str],
) -> Iterator[tuple[Cells, str]]:
    """Digits that do not go together, and any other that can go with none."""
    links = [*dict.fromkeys(links)]
    clashes = [(a, b) for a, b in links if digits[a] and digits[b] and not passes(digits[a], digits[b])]
    for a, b in clashes:
        yield (a, b), f"{entered(grid, digits, a, b)} {clash(digits[a], digits[b])}"
    for cell in dict.fromkeys(cell for link in links for cell in link):
        lonely = digits[cell] and not partners(grid.size, passes, 1 << digits[cell] - 1)
        if lonely and not any(cell in link for link in clashes):
            yield (cell,), f"{entered(grid, digits, cell)} has no such partner"
