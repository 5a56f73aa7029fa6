"""Chains in Eureka notation, as the forums write them: (5=3)r7c2 - (3)r4c2 = (3)r4c7 => r7c7<>5."""

from collections.abc import Iterable, Sequence

from ninefold.basics.bits import Candidate
from ninefold.basics.digits import SYMBOLS
from ninefold.basics.words import cell_name
from ninefold.logic.step import LinkArrow


def eureka(
    size: int, strong: Iterable[LinkArrow], struck: Iterable[Candidate], placed: Iterable[Candidate] = ()
) -> str:
    """Each strong link is joined to the next by a weak one."""
    results = [f"{cell_name(size, cell)}={SYMBOLS[digit]}" for cell, digit in placed]
    results += [f"{cell_name(size, cell)}<>{SYMBOLS[digit]}" for cell, digit in struck]
    return f"{' - '.join(_link(size, link) for link in strong)} => {', '.join(results)}"


def _link(size: int, link: LinkArrow) -> str:
    first, second = SYMBOLS[link.start[0][1]], SYMBOLS[link.end[0][1]]
    if first != second:
        return f"({first}={second}){_cells(size, link.start)}"
    return f"({first}){_cells(size, link.start)} = ({first}){_cells(size, link.end)}"


def _cells(size: int, node: Sequence[Candidate]) -> str:
    """Cells in one line run together, as r4c12, where that cannot be read as a row or column past 9."""
    rows = dict.fromkeys(str(cell // size + 1) for cell, _ in node)
    columns = dict.fromkeys(str(cell % size + 1) for cell, _ in node)
    if size <= 9 and min(len(rows), len(columns)) == 1:
        return f"r{''.join(rows)}c{''.join(columns)}"
    return ",".join(cell_name(size, cell) for cell, _ in node)
