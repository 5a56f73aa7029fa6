"""An argument by contradiction, told link by link."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from ninefold.basics.digits import SYMBOLS
from ninefold.basics.digits import cells_of as bits_of
from ninefold.basics.words import cell_names, listing
from ninefold.logic.step import Arrow, Link, Picture

from .net import Net, Pausing
from .phrases import areas_of, cell_of, cells_of_clause, dead_end, digit_of, holds, lacks, one
from .totals import Total
from .trail import Inference, Scope
from .trimming import Argument

# The hardest Killers can need tens of thousands, which nobody reads and a phone cannot hold.
_MOST_LINKS = 3000


def links_of(net: Net, argument: Argument) -> Pausing[list[Link]]:
    """Each inference comes just before the first that needs it, under its own assumption."""
    deepest = _deepest_told(argument)
    told: dict[Scope, list[Link]] = defaultdict(list)
    for count, inference in enumerate(_causes_first(argument.contradiction), 1):
        if inference.kind == "refuted" and inference.scope.depth <= deepest:
            contradiction = inference.causes[0][0]
            link = _side_argument(net, inference.number, contradiction, told.pop(contradiction.scope, []))
            told[inference.scope].append(link)
        elif inference.kind != "assumed" and inference.scope.depth <= deepest:
            lost = argument.needs[inference]
            told[inference.scope].append(
                _sum(net, inference, lost) if inference.is_sum else _clause(net, inference)
            )
        if not count % 30:
            yield None
    return _supposing(net, argument.number, told[argument.contradiction.scope], aside=False)


def outcome(net: Net, contradiction: Inference) -> str:
    if not contradiction.is_sum:
        return dead_end(net, contradiction.source)
    known = net.totals.all[contradiction.source].sum
    return (
        f"it can no longer be true that {known.claim}"
        if known.cost > 1
        else f"{known.place} cannot make its sum"
    )


def _deepest_told(argument: Argument) -> int:
    counts = Counter(inference.scope.depth for inference in argument.needs)
    depth, links = 1, counts[1]
    while counts[depth + 1] and links + counts[depth + 1] <= _MOST_LINKS:
        depth += 1
        links += counts[depth]
    return depth


def _causes_first(contradiction: Inference) -> Iterator[Inference]:
    seen = {contradiction}
    path = [(contradiction, iter(contradiction.causes))]
    while path:
        cause = next((cause for cause, _ in path[-1][1] if cause not in seen), None)
        if cause is None:
            yield path.pop()[0]
        else:
            seen.add(cause)
            path.append((cause, iter(cause.causes)))


def _supposing(net: Net, number: int, links: list[Link], aside: bool) -> list[Link]:
    return [
        Link(f"Suppose {'also ' * aside}that {holds(net, 1 << number)}.", Picture(on=one(net, number))),
        *links,
        Link(f"That is impossible, so {lacks(net, 1 << number)}.", Picture(off=one(net, number) * aside)),
    ]


def _side_argument(net: Net, number: int, contradiction: Inference, links: list[Link]) -> Link:
    text = f"Now {lacks(net, 1 << number)}, or it would follow that {outcome(net, contradiction)}"
    if not links:
        return Link(f"{text} (the cases are too many to list).", Picture(off=one(net, number)))
    return Link(f"{text}.", Picture(off=one(net, number)), tuple(_supposing(net, number, links, aside=True)))


def _clause(net: Net, inference: Inference) -> Link:
    clause, number = inference.source, inference.number
    house, subject = net.houses[clause], net.members[clause].bit_length() - 1
    arrows, off = _weak_arrows(net, inference)
    if not off:
        opening = "As things stand,"
    elif house:
        opening = (
            f"Then the {digit_of(net, subject)} in {house.name} cannot be in {_gone(net, inference)}, so"
        )
    else:
        opening = f"Then {cell_of(net, subject)} cannot be {_gone(net, inference)}, so"
    picture = Picture(areas=areas_of(net, clause), cells=cells_of_clause(net, clause), off=net.named(off))
    if inference.kind == "empty clause":
        return Link(f"{opening} {dead_end(net, clause)}.", picture._replace(arrows=arrows))
    cell, digit, on = cell_of(net, number), digit_of(net, number), one(net, number)
    if off:
        result = f"it must be in {cell}" if house else f"it must be {digit}"
    else:
        result = (
            f"the {digit} in {house.name} can only be in {cell}" if house else f"{cell} can only be {digit}"
        )
    arrows += tuple(Arrow(one(net, gone), on, True) for gone in bits_of(off))
    return Link(f"{opening} {result}.", picture._replace(on=on, arrows=arrows))


def _gone(net: Net, inference: Inference) -> str:
    """The members that a clause has lost, and why: "5 (because of the 5 in r1c1) or 7 (ruled out above)"."""
    by_reason: dict[str, int] = defaultdict(int)
    for cause, blamed in inference.causes:
        for number in bits_of(blamed):
            by_reason[_reason(net, cause, number)] |= 1 << number
    parts = []
    for reason, gone in by_reason.items():
        if net.houses[inference.source]:
            members = cell_names(net.layout.size, [cell for cell, _ in net.named(gone)], "or")
        else:
            members = listing((SYMBOLS[digit] for _, digit in net.named(gone)), "or")
        parts.append(f"{members} ({reason})")
    return listing(parts, "or")


def _reason(net: Net, cause: Inference, number: int) -> str:
    if not cause.is_true:
        return "ruled out above"
    cell, digit = cell_of(net, cause.number), digit_of(net, cause.number)
    return f"which is {digit}" if cell == cell_of(net, number) else f"because of the {digit} in {cell}"


def _sum(net: Net, inference: Inference, lost: int) -> Link:
    total = net.totals.all[inference.source]
    known = total.sum
    given, above = [], 0
    for cause, blamed in reversed(inference.causes):
        if not cause.is_true:
            above |= blamed
        elif total.members >> cause.number & 1:
            given.append(holds(net, 1 << cause.number))
        else:
            given.append(f"{lacks(net, blamed)} ({_reason(net, cause, blamed.bit_length() - 1)})")
    given += [f"{lacks(net, above)} (ruled out above)"] if above else []
    now = f"Now {'; '.join(given)}. " if given else ""
    result = _sum_result(net, total, lost) if lost else f"With what is left, {outcome(net, inference)}."
    arrows, off = _weak_arrows(net, inference)
    working = (Link(known.reason, known.picture),) if known.cost > 1 else ()
    areas = () if working else known.picture.areas
    picture = Picture(areas=areas, cells=known.cells, off=net.named(off | lost), arrows=arrows)
    return Link(now + result, picture, working)


def _sum_result(net: Net, total: Total, lost: int) -> str:
    inside = lost & total.members
    results = [lacks(net, inside)] if inside else []
    if outside := lost ^ inside:
        digits = listing(SYMBOLS[digit] for digit in sorted({digit for _, digit in net.named(outside)}))
        results.append(f"those cells must include {digits}, so {lacks(net, outside)}")
    return f"As {total.sum.claim}, it follows that {'. Also, '.join(results)}."


def _weak_arrows(net: Net, inference: Inference) -> tuple[tuple[Arrow, ...], int]:
    """Arrows from the causes that are true candidates, and the set of all that the causes rule out."""
    arrows, off = [], 0
    for cause, blamed in inference.causes:
        off |= blamed
        if cause.is_true:
            start = one(net, cause.number)
            # Several arrows within one cell would be a smudge.
            ends = [end for end in net.named(blamed) if end[0] != start[0][0] or blamed.bit_count() == 1]
            arrows += [Arrow(start, (end,), False) for end in ends]
    return tuple(arrows), off
