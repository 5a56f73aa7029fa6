"""WebAssembly's memory never shrinks, so what one game leaves behind must go before the next adds to it."""

import gc
import sys

__all__ = ["forget"]


def forget() -> None:
    """Empty every cached function of the engine, and collect what only they were holding."""
    for name, module in list(sys.modules.items()):
        if name.startswith("ninefold."):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()
    gc.collect()
