"""The weak links that clues make: a 5 beside a white dot keeps a 7 from the other side."""

from collections.abc import Iterable
from copy import copy
from itertools import product

from ninefold.basics.bits import CandidateSet, bits_of
from ninefold.basics.work import Pausing
from ninefold.constraints.watch import IMPOSSIBLE
from ninefold.logic.candidates import Candidates
from ninefold.logic.techniques.combining.trials import outcomes, trials_of
from ninefold.model.layout import Clue

from .clauses import ClauseTable, ready_table


def linked_table(candidates: Candidates) -> Pausing[ClauseTable]:
    """A table whose rivals include any two candidates of a clue that it cannot hold together."""
    plain = yield from ready_table(candidates)
    if not candidates.layout.other_clues:
        return plain
    table = copy(plain)
    table.rivals, table.clue_links = plain.rivals[:], {}
    for trial in sorted(trials_of(candidates)[1], key=lambda trial: len(trial.clue.cells)):
        for number, lost in ({} if trial.clue.total else (yield from outcomes(trial))).items():
            for other in bits_of(lost & trial.left & ~table.rivals[number]) if lost != IMPOSSIBLE else ():
                table.clue_links[number, other] = table.clue_links[other, number] = trial.clue
                table.rivals[number] |= 1 << other
                table.rivals[other] |= 1 << number
    return table


def clues_between(table: ClauseTable, links: Iterable[tuple[CandidateSet, CandidateSet]]) -> list[Clue]:
    """Those that some weak links rest on."""
    if not table.clue_links:
        return []
    pairs = (pair for one, other in links for pair in product(bits_of(one), bits_of(other)))
    return list(dict.fromkeys(table.clue_links[pair] for pair in pairs if pair in table.clue_links))
