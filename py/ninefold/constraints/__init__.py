"""What rules are lowered to. Search and logic reason from these alone, so they serve every kind of rule."""

from .cases import Case, Cases
from .distinct import Distinct, House
from .limits import Allowed, Combination, Limit, Pair, pairs
from .sums import Sum

Constraint = Distinct | Limit

__all__ = [
    "Allowed",
    "Case",
    "Cases",
    "Combination",
    "Constraint",
    "Distinct",
    "House",
    "Limit",
    "Pair",
    "Sum",
    "pairs",
]
