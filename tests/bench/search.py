"""The exact solver: beside hodoku-py, in Pyodide, on variants, and on sparse and impossible grids."""

import json
from dataclasses import replace
from random import Random

from ninefold.analysis.verdict import verdict_of
from ninefold.basics.digits import write_digits
from ninefold.basics.work import finish
from tests.bench.timing import clock
from tests.support import corpus, grids
from tests.support.engine import DESK, find_solutions

CLASSICS = ("top95.txt", "top1465-sample.txt", "hardest.txt")
MOST_GUESSES = 100_000

# Each file's target, and how many of it a quick run takes.
VARIANTS = {
    "x": ("all right", None),
    "jigsaw": ("all right", None),
    "sizes": ("all right", None),
    "killer-everyday": ("all right; mean 100 ms", None),
    "killer-hard": ("all right; mean 3 s", 8),
    "killer-extreme": ("all right; mean 60 s", 0),
}


def run(full):
    from tests.bench.peers import hodoku
    from tests.bench.runtimes import in_pyodide

    count = None if full else 30
    for name in CLASSICS if corpus.HERE else ("our stock",):
        ours, theirs = proving_ms(name, count), _peer_ms(hodoku(), name, count)
        there = in_pyodide(proving_ms, name, count)
        measured = (
            f"{ours:.2f} ms ({there:.2f} in Pyodide); hodoku-py {theirs:.1f}: {theirs / ours:.0f} times"
        )
        yield f"Proving one solution: {name}", measured, "5 times hodoku-py"
    yield from _published_variants(full) if corpus.HERE else _stock_variants()
    rounds = 5000 if full else 500
    for kind in UNFINISHED:
        target = "1 s at worst" if kind.endswith("classic") else "quick enough for every key"
        yield f"Verdict: {kind}", unfinished(kind, rounds), target
    there = in_pyodide(unfinished, "impossible classic", rounds // 5)
    yield "Verdict in Pyodide: impossible classic", there, "1 s at worst"


def proving_ms(name, count):
    puzzles = _classics(name, count)
    start = clock()
    for puzzle in puzzles:
        assert len(finish(find_solutions(puzzle))) == 1
    return (clock() - start) / len(puzzles) * 1000


def _peer_ms(peer, name, count):
    lines = [write_digits(puzzle.givens) for puzzle in _classics(name, count)]
    generator = peer.Generator()
    start = clock()
    for line in lines:
        generator.validate(line)
    return (clock() - start) / len(lines) * 1000


def _classics(name, count):
    return corpus.some(corpus.puzzles(name) if corpus.HERE else corpus.stock(levels=["extreme"]), count)


def _published_variants(full):
    for name, (target, sample) in VARIANTS.items():
        pairs = zip(corpus.puzzles(f"{name}.jsonl"), corpus.lines(f"{name}.jsonl"), strict=True)
        chosen = corpus.some(list(pairs), None if full else sample)
        if not chosen:
            continue
        timed = [(*_timed(puzzle), puzzle, json.loads(line)["solution"]) for puzzle, line in chosen]
        right = sum(verdict.to_json()["solutions"] == [solution] for verdict, _, _, solution in timed)
        yield f"Verdict: {name}", f"{right} right; {_spread([ms for _, ms, _, _ in timed])}", target
        if largest := [ms for _, ms, puzzle, _ in timed if puzzle.size == 16]:
            yield "Verdict: 16x16", _spread(largest), "mean 1 s"


def _stock_variants():
    for variant, size in (("x", 9), ("jigsaw", 9), ("killer", 9), ("classic", 16)):
        timed = [_timed(puzzle) for puzzle in corpus.stock(variant, size)]
        proper = sum(verdict.kind == "proper" for verdict, _ in timed)
        yield (
            f"Verdict: our {variant} {size}x{size}",
            f"{proper} proper; {_spread([ms for _, ms in timed])}",
            "all",
        )


def _half_drawn_killer(chance):
    (solution,) = finish(find_solutions(grids.sprinkled(grids.empty(), 5, chance), 1))
    cages = grids.random_cages(solution, 9, chance, longest=4)
    return replace(grids.empty(), cages=cages[: chance.randint(1, len(cages))])


def _sparse_jigsaw(chance):
    blank = grids.empty(regions=grids.scattered_regions(9, chance.randint(5, 40), chance))
    return grids.sprinkled(blank, chance.randint(0, 10), chance)


# How to make each kind, and how many times fewer of it to make.
UNFINISHED = {
    "sparse classic": (lambda chance: grids.sprinkled(grids.empty(), chance.randint(0, 26), chance), 1),
    "impossible classic": (grids.hidden_contradiction, 2),
    "sparse X": (
        lambda chance: grids.sprinkled(grids.empty(diagonals=True), chance.randint(0, 20), chance),
        5,
    ),
    "sparse jigsaw": (_sparse_jigsaw, 10),
    "sparse 16x16": (lambda chance: grids.sprinkled(grids.empty(16), chance.randint(0, 110), chance), 25),
    "half-drawn Killer": (_half_drawn_killer, 10),
}


def unfinished(kind, rounds):
    make, rarer = UNFINISHED[kind]
    chance = Random(0)
    timed = [_timed(make(chance), MOST_GUESSES) for _ in range(rounds // rarer)]
    unknown = sum(verdict.kind == "unknown" for verdict, _ in timed)
    return f"{_spread([ms for _, ms in timed])}; {unknown} given up"


def _timed(puzzle, budget=None):
    start = clock()
    verdict = finish(verdict_of(DESK, puzzle, budget))
    return verdict, (clock() - start) * 1000


def _spread(times):
    return f"of {len(times)}, mean {sum(times) / len(times):.1f} ms, worst {max(times):.0f} ms"
