"""Each thread's desk, and running work on it to the end."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import local

from ninefold.basics import work
from ninefold.basics.work import T, Work
from ninefold.model.desk import Desk


class _DeskOfEachThread(Desk, local):
    """A desk holds searches that are under way, which two threads cannot share."""

    watch: Callable[[float | None], None] | None = None


desk = _DeskOfEachThread()


@contextmanager
def watched(watch: Callable[[float | None], None]) -> Iterator[None]:
    """For the command line: this thread's work tells `watch` its progress, and stops if that raises."""
    desk.watch = watch
    try:
        yield
    finally:
        desk.watch = None


def finish(job: Work[T]) -> T:
    if desk.watch is None:
        return work.finish(job)
    try:
        while True:
            desk.watch(next(job))
    except StopIteration as stop:
        result: T = stop.value
        return result
