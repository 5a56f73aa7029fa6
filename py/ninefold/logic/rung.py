"""What the ladder knows about a technique."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from .candidates import Candidates
from .step import Step

Steps = Iterator[Step | None]
"""Every instance of a technique, the simplest first. None is a pause in a long search."""

ANY_CLUE = "clue"
"""What a rung needs if any clue will do, other than a cage."""


class Rung(NamedTuple):
    rating: float
    """The least that its steps are rated."""
    find: Callable[[Candidates], Steps]
    names: tuple[str, ...]
    """The technique names that its steps can carry."""
    rates: bool = True
    """Whether it is on the rating scale."""
    hints: bool = True
    """Whether hints use it. One that exists only to match the scale is left out of them."""
    needs: str = ""
    """The kind of rule without which it finds nothing."""
    brief: Callable[[Candidates], Steps] | None = None
    """A quicker `find`, if that lists the same steps again under other names."""
