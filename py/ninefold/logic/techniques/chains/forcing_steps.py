"""Turns a contradiction into a step: its name, its rating, and its words and pictures."""

from collections import Counter

from ninefold.basics.words import counted, listing
from ninefold.basics.work import Pausing
from ninefold.logic.step import Link, Picture, Step
from ninefold.logic.telling import Reason, whole_or

from .cases import tell_by_cases
from .clauses import ClauseTable
from .length import rated
from .links import links_of, outcome
from .phrases import cell_of, holds, one
from .premises import KnownClue
from .supposition import Inference
from .trimming import Argument

_HIGHEST_RATING = 11.9
"""That of the hardest puzzles known. A nested chain is not the shortest, so its length can overstate."""
_MOST_CLUES_NAMED = 2


def step_of(table: ClauseTable, argument: Argument, by_cases: bool = True) -> Pausing[Step]:
    """The step that eliminates a candidate. `by_cases` lets it be told as a forcing chain."""
    number = argument.number
    technique, rating = _classify(table, argument, by_cases)
    if technique == "forcing-chain":
        reason, look, links = tell_by_cases(table, number, argument.contradiction)
    else:
        links = yield from links_of(table, argument)
        reason = Reason(_summary(table, argument))
        if argument.depth == 1:
            reason = whole_or((link.text for link in links[:-1]), reason.text)
        look = f"Try each candidate of {cell_of(table, number)} in your head, and follow what it forces."
    known = [
        table.premises.all[inference.source].known for inference in argument.needs if inference.is_premise
    ]
    return Step(
        technique,
        rating,
        reason.text,
        table.cited(argument.facts),
        eliminate=one(table, number),
        look=look,
        picture=_overview(links),
        chain=tuple(links),
        in_full=reason.in_full,
        tallies=tuple(tally for each in dict.fromkeys(known) for tally in each.tallies),
    )


def _classify(table: ClauseTable, argument: Argument, by_cases: bool) -> tuple[str, float]:
    """The name of an argument's shape, and where the scale would put it."""
    needs, depth = argument.needs, argument.depth
    nodes = 1 + sum(inference.is_true + lost.bit_count() for inference, lost in needs.items())
    if depth > 1:
        return "nested-chain", min(rated(_nested_base(argument), nodes), _HIGHEST_RATING)
    if not any(inference.is_premise for inference in needs):
        digit = table.of_digit[table.candidates[argument.number][1]]
        clauses = [inference.source for inference in needs if inference.kind != "assumed"]
        if all(table.houses[clause] and not table.members[clause] & ~digit for clause in clauses):
            return "nishio", rated(7.5, nodes)
        cases = table.members[argument.contradiction.source].bit_count()
        if by_cases and cases > 1 and all(map(_is_linear, needs)):
            return "forcing-chain", rated(8.0, nodes)
    elif table.layout.other_clues:
        # One link of a clue can rule out a dozen candidates, so its length goes by its facts.
        return "dynamic-chain", rated(7.5, 2 * table.fact_count(argument.facts) + len(needs))
    return "dynamic-chain", rated(8.5, nodes)


def _nested_base(argument: Argument) -> float:
    """By what the side arguments are: basic patterns, plain chains, branching ones, or nested themselves."""
    if argument.depth > 2:
        return 11.0
    aside = [each for each in argument.needs if each.scope.depth > 1 and each.kind != "assumed"]
    # Pointing and claiming take one clause; a pair or an X-Wing takes two.
    if max(Counter(each.scope for each in aside).values(), default=0) <= 2:
        return 9.0
    return 9.5 if all(map(_is_linear, aside)) else 10.0


def _is_linear(inference: Inference) -> bool:
    """A single is linear when it needs just one candidate to go."""
    return inference.kind != "single" or sum(blamed.bit_count() for _, blamed in inference.causes) == 1


def _summary(table: ClauseTable, argument: Argument) -> str:
    """Where the assumption ends. The digits on the way are left to the links, which say why each follows."""
    main = [each for each in argument.needs if each.scope.depth == 1]
    digits, asides = (sum(each.kind == kind for each in main) for kind in ("single", "refuted"))
    forces = f"forces {counted(digits, 'more digit')}" if digits else "rules out other candidates"
    help_from = f", with the help of {counted(asides, 'side argument')}" if asides else ""
    known = [table.premises.all[each.source].known for each in main if each.is_premise]
    clues = list(dict.fromkeys(each.place for each in known if isinstance(each, KnownClue)))
    through = f" through {listing(clues)}," if 0 < len(clues) <= _MOST_CLUES_NAMED else ""
    return (
        f"Suppose that {holds(table, 1 << argument.number)}. Link by link,{through} that {forces}"
        f"{help_from}. In the end, {outcome(table, argument.contradiction)}."
    )


def _overview(links: list[Link]) -> Picture:
    """The main line of an argument, and the house in which it starts or fails."""
    pictures = [link.picture for link in links]
    return Picture(
        areas=pictures[0].areas or pictures[-2].areas,
        cells=tuple(dict.fromkeys(cell for picture in pictures for cell in picture.cells)),
        on=tuple(dict.fromkeys(each for picture in pictures for each in picture.on)),
        off=tuple(dict.fromkeys(each for picture in pictures for each in picture.off)),
        arrows=tuple(dict.fromkeys(arrow for picture in pictures for arrow in picture.arrows)),
    )
