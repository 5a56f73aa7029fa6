"""WebAssembly's memory never shrinks, so what one game leaves behind must go before the next adds to it."""

import gc

from ninefold.model.desk import Desk

__all__ = ["forget"]


def forget(desk: Desk) -> None:
    desk.clear()
    gc.collect()
