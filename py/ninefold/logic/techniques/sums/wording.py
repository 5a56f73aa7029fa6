"""The words that only sums need. The rest are in `basics/wording.py`."""

from ninefold.basics.bits import Family
from ninefold.basics.wording import combination
from ninefold.basics.words import listing
from ninefold.constraints.families import members
from ninefold.model.layout import Layout


def titles(layout: Layout) -> dict[str, str]:
    """What to call each technique whose usual name would be false on this grid."""
    return {"rule-of-45": f"Rule of {layout.house_total}"}


def choices(family: Family, joiner: str = "or") -> str:
    return listing(map(combination, members(family)), joiner)
