"""The `generate` command: batches, several processes and a progress bar."""

import json
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial

import ninefold
from ninefold.model.puzzle import Position, Puzzle

from .answers import converted
from .console import Status
from .waiting import Waiter

_SEED_STEP = 1 << 32
"""Between the seeds of a batch, so that batches from neighbouring seeds share no puzzle."""


def generate(options: Namespace) -> Status:
    first = int.from_bytes(os.urandom(8)) if options.seed is None else options.seed
    seeds = range(first, first + options.count * _SEED_STEP, _SEED_STEP)
    jobs = min(options.jobs or os.cpu_count() or 1, options.count, 4 * (os.cpu_count() or 1))
    status = Status.ANSWERED
    # A batch has its bar instead.
    with (
        Waiter(options.timeout, is_shown=options.count == 1) as waiter,
        _puzzles(partial(_make, options, waiter), seeds, jobs) as puzzles,
        _progress(options.count) as advance,
    ):
        for number, puzzle in enumerate(puzzles, 1):
            with advance():
                if puzzle is None:
                    if options.json and options.to in (None, "json"):
                        waiter.say(json.dumps(waiter.apology_json))
                    waiter.complain(f"puzzle {number}: {waiter.apology}")
                    status = Status.OUT_OF_TIME
                else:
                    waiter.say(converted(options, Position(puzzle)))
    return status


def _make(options: Namespace, waiter: Waiter, seed: int) -> Puzzle | None:
    return waiter.wait_for(
        lambda: ninefold.generate(
            options.variant,
            options.size,
            options.level,
            technique=options.technique,
            seed=seed,
            symmetric=not options.no_symmetry,
        )
    )


@contextmanager
def _puzzles(
    make: Callable[[int], Puzzle | None], seeds: range, jobs: int
) -> Iterator[Iterator[Puzzle | None]]:
    """The puzzles in the order of their seeds, however many processes make them."""
    if jobs == 1:
        yield map(make, seeds)
        return
    from multiprocessing import Pool

    # Ctrl-C reaches every process. Only this one acts on it, and ends the others.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield pool.imap(make, seeds)


@contextmanager
def _progress(count: int) -> Iterator[Callable[[], AbstractContextManager[None]]]:
    """What each puzzle is printed within, so that on a terminal a bar grows under them."""
    if count == 1 or not (sys.stderr and sys.stderr.isatty()):
        yield nullcontext
        return
    try:
        from tqdm import tqdm
    except ImportError:  # Run from a source tree, with nothing installed.
        yield nullcontext
        return
    with tqdm(total=count, unit="puzzle", leave=False) as bar:

        def advance() -> AbstractContextManager[None]:
            bar.update()
            return tqdm.external_write_mode()

        yield advance
