"""What rules are lowered to. Search and logic reason from these alone, so they serve every kind of rule."""

from .distinct import Distinct, House
from .limits import Allowed, Limit, Pair
from .sums import Sum

Constraint = Distinct | Limit

__all__ = ["Allowed", "Constraint", "Distinct", "House", "Limit", "Pair", "Sum"]
