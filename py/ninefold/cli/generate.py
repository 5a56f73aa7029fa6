"""The `generate` command: batches, several processes and a progress bar."""

import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import ninefold
from ninefold.model.puzzle import Position, Puzzle

from .answers import convert
from .console import say

_SEED_STEP = 1 << 32
"""Between the seeds of a batch, so that batches from neighbouring seeds share no puzzle."""


def generate(options: Namespace) -> None:
    first = int.from_bytes(os.urandom(8)) if options.seed is None else options.seed
    seeds = range(first, first + options.count * _SEED_STEP, _SEED_STEP)
    jobs = min(options.jobs or os.cpu_count() or 1, options.count, 4 * (os.cpu_count() or 1))
    gap = ""
    with _puzzles(partial(_make, options), seeds, jobs) as puzzles, _progress(options.count) as show:
        for puzzle in puzzles:
            text = convert(options, Position(puzzle))
            show(gap + text)
            gap = "\n" if "\n" in text else ""


def _make(options: Namespace, seed: int) -> Puzzle:
    return ninefold.generate(
        options.variant,
        options.size,
        options.level,
        technique=options.technique,
        seed=seed,
        symmetric=not options.no_symmetry,
    )


@contextmanager
def _puzzles(make: Callable[[int], Puzzle], seeds: range, jobs: int) -> Iterator[Iterator[Puzzle]]:
    """The puzzles in the order of their seeds, however many processes make them."""
    if jobs == 1:
        yield map(make, seeds)
        return
    from multiprocessing import Pool

    # Ctrl-C reaches every process. Only this one acts on it, and ends the others.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield pool.imap(make, seeds)


@contextmanager
def _progress(count: int) -> Iterator[Callable[[str], None]]:
    """A way to print each puzzle, under which a bar grows if there is a terminal to show it."""
    if count == 1 or not (sys.stderr and sys.stderr.isatty()):
        yield say
        return
    try:
        from tqdm import tqdm
    except ImportError:  # Run from a source tree, with nothing installed.
        yield say
        return
    with tqdm(total=count, unit="puzzle", leave=False) as bar:

        def show(text: str) -> None:
            bar.update()
            with tqdm.external_write_mode():
                say(text)

        yield show
