"""An argument by contradiction, told link by link."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from ninefold.basics.bits import CandidateSet, bits_of, union
from ninefold.basics.digits import SYMBOLS
from ninefold.basics.words import cell_names, listing, sentence
from ninefold.basics.work import Pausing
from ninefold.logic.step import Link, LinkArrow, Picture
from ninefold.logic.techniques.sums.known import KnownSum

from .clauses import ClauseTable
from .effects import effects
from .phrases import areas_of, cell_of, cells_of_clause, dead_end, digit_of, holds, lacks, one
from .premises import KnownClue, Premise
from .supposition import Inference, Scope
from .trimming import Argument

# The hardest Killers can need tens of thousands, which nobody reads and a phone cannot hold.
_MOST_LINKS = 3000


def links_of(table: ClauseTable, argument: Argument) -> Pausing[list[Link]]:
    """Each inference comes just before the first that needs it, under its own assumption."""
    deepest = _deepest_told(argument)
    told: dict[Scope, list[Link]] = defaultdict(list)
    for count, inference in enumerate(_causes_first(argument.contradiction), 1):
        if inference.kind == "refuted" and inference.scope.depth <= deepest:
            contradiction = inference.causes[0][0]
            link = _side_argument(table, inference.number, contradiction, told.pop(contradiction.scope, []))
            told[inference.scope].append(link)
        elif inference.kind != "assumed" and inference.scope.depth <= deepest:
            lost = argument.needs[inference]
            told[inference.scope].append(
                _premise(table, inference, lost) if inference.is_premise else _clause(table, inference)
            )
        if not count % 30:
            yield None
    return _supposing(table, argument.number, told[argument.contradiction.scope], aside=False)


def outcome(table: ClauseTable, contradiction: Inference) -> str:
    if not contradiction.is_premise:
        return dead_end(table, contradiction.source)
    known = table.premises.all[contradiction.source].known
    if known.is_derived:
        return f"the totals cannot be met, since they show that {known.claim}"
    return f"{known.place} cannot {'make its sum' if isinstance(known, KnownSum) else 'be met'}"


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


def _supposing(table: ClauseTable, number: int, links: list[Link], aside: bool) -> list[Link]:
    return [
        Link(f"Suppose {'also ' * aside}that {holds(table, 1 << number)}.", Picture(on=one(table, number))),
        *links,
        Link(f"That is impossible, so {lacks(table, 1 << number)}.", Picture(off=one(table, number) * aside)),
    ]


def _side_argument(table: ClauseTable, number: int, contradiction: Inference, links: list[Link]) -> Link:
    text = f"Now {lacks(table, 1 << number)}, or it would follow that {outcome(table, contradiction)}"
    if not links:
        return Link(f"{text} (the cases are too many to list).", Picture(off=one(table, number)))
    return Link(
        f"{text}.", Picture(off=one(table, number)), tuple(_supposing(table, number, links, aside=True))
    )


def _clause(table: ClauseTable, inference: Inference) -> Link:
    clause, number = inference.source, inference.number
    house = table.houses[clause]
    arrows, off = _weak_arrows(table, inference)
    opening, reasons = ("Then", f": {_gone(table, inference)}") if off else ("As things stand,", "")
    picture = Picture(
        areas=areas_of(table, clause), cells=cells_of_clause(table, clause), off=table.named(off)
    )
    if inference.kind == "empty clause":
        return Link(f"{opening} {dead_end(table, clause)}{reasons}.", picture._replace(arrows=arrows))
    on = one(table, number)
    only = f"the last place for it in {house.name}" if house else "its last candidate"
    arrows += tuple(LinkArrow(one(table, gone), on, True) for gone in bits_of(off))
    text = f"{opening} {holds(table, 1 << number)}, {only}{reasons}."
    return Link(text, picture._replace(on=on, arrows=arrows))


def _gone(table: ClauseTable, inference: Inference) -> str:
    """Why a clause has lost its members: "r1c2 sees the 5 in r4c2, and r1c3 is 7"."""
    size, in_house = table.layout.size, table.houses[inference.source]
    parts, seen, above = [], [], 0
    for cause, blamed in inference.causes:
        if not cause.is_true:
            above |= blamed
            continue
        cell = table.candidates[cause.number][0]
        peers = [other for other, _ in table.named(blamed) if other != cell]
        if len(peers) < blamed.bit_count():
            parts.append(holds(table, 1 << cause.number))
        if peers and in_house:
            verb = "see" if len(peers) > 1 else "sees"
            parts.append(f"{cell_names(size, peers)} {verb} {_placed(table, cause)}")
        elif peers:
            seen.append(_placed(table, cause))
    parts += [f"it sees {listing(seen)}"] if seen else []
    parts += [f"{lacks(table, above)}, as shown above"] if above else []
    return "; ".join(parts)


def _placed(table: ClauseTable, cause: Inference) -> str:
    return f"the {digit_of(table, cause.number)} in {cell_of(table, cause.number)}"


def _premise(table: ClauseTable, inference: Inference, lost: CandidateSet) -> Link:
    premise = table.premises.all[inference.source]
    known = premise.known
    given, above = [], 0
    for cause, blamed in reversed(inference.causes):
        if not cause.is_true:
            above |= blamed
        elif premise.members >> cause.number & 1:
            given.append(holds(table, 1 << cause.number))
        else:
            given.append(f"{lacks(table, blamed)} (because of {_placed(table, cause)})")
    has_clues = bool(table.layout.other_clues)
    given += [lacks(table, above) + " (ruled out above)" * (not has_clues)] if above else []
    now = f"Now {'; '.join(given)}. " if given else ""
    if lost and has_clues:
        result = _clue_result(table, premise, union(blamed for _, blamed in inference.causes), lost)
    elif lost:
        result = _premise_result(table, premise, lost)
    elif known.is_derived:
        result = f"But the totals show that {known.claim}, and that no longer fits."
    elif isinstance(known, KnownClue):
        result = f"But {known.claim}, and that no longer fits."
    else:
        result = f"With what is left, {outcome(table, inference)}."
    arrows, off = _weak_arrows(table, inference)
    working = (Link(known.reason, known.picture),) if known.is_derived else ()
    areas = () if working else known.picture.areas
    picture = Picture(areas=areas, cells=known.cells, off=table.named(off | lost), arrows=arrows)
    return Link(now + result, picture, working)


def _premise_result(table: ClauseTable, premise: Premise, lost: CandidateSet) -> str:
    inside = lost & premise.members
    results = [lacks(table, inside)] if inside else []
    if outside := lost ^ inside:
        digits = listing(SYMBOLS[digit] for digit in sorted({digit for _, digit in table.named(outside)}))
        results.append(f"those cells must include {digits}, so {lacks(table, outside)}")
    return f"As {premise.known.claim}, it follows that {'. Also, '.join(results)}."


def _clue_result(table: ClauseTable, premise: Premise, gone: CandidateSet, lost: CandidateSet) -> str:
    """A digit that a line or a long sum must hold may lie in just some of its cells, so those are named."""
    left, cells = premise.members & ~gone, premise.known.cells
    outside = lost & ~premise.members
    shown = effects(table.layout, cells, left & ~premise.ruled_out(left), lost)
    return sentence(f"{premise.known.claim}, so {shown}") + (
        f" Then {lacks(table, outside)}." if outside else ""
    )


def _weak_arrows(table: ClauseTable, inference: Inference) -> tuple[tuple[LinkArrow, ...], int]:
    """Arrows from the causes that are true candidates, and the set of all that the causes rule out."""
    arrows, off = [], 0
    for cause, blamed in inference.causes:
        off |= blamed
        if cause.is_true:
            start = one(table, cause.number)
            # Several arrows within one cell would be a smudge.
            ends = [end for end in table.named(blamed) if end[0] != start[0][0] or blamed.bit_count() == 1]
            arrows += [LinkArrow(start, (end,), False) for end in ends]
    return tuple(arrows), off
