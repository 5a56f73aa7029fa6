"""Tables of arithmetic and geometry. They belong to no puzzle, but a 16x16 grid's take megabytes."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])

_clears: list[Callable[[], None]] = []


def tabled(most: int | None = None) -> Callable[[Function], Function]:
    """As `lru_cache`, but `clear_tables` reaches it."""

    def decorate(function: Function) -> Function:
        cached = lru_cache(most)(function)
        _clears.append(cached.cache_clear)
        return cast(Function, cached)

    return decorate


def clear_tables() -> None:
    for clear in _clears:
        clear()
