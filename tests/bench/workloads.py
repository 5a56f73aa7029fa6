"""Timed calls of the public API alone, so that any release can run them."""

import json

import ninefold
from tests.bench.timing import clock


def time_all(text):
    """For each of `[[name, function, puzzles or arguments]]`: the seconds, and any ratings."""
    for warm_up in (ninefold.explain, ninefold.rate):
        warm_up(ninefold.generate("killer", 4, seed=0))
    results = {}
    for name, function, inputs in json.loads(text):
        if function == "generate":
            calls = [lambda each=each: ninefold.generate(*each[:3], seed=each[3]) for each in inputs]
        else:
            puzzles = [ninefold.read(json.dumps(each))[0] for each in inputs]
            calls = [lambda each=each, ask=function: getattr(ninefold, ask)(each) for each in puzzles]
        start = clock()
        answers = [answer.to_json() if function == "rate" else None for answer in (call() for call in calls)]
        results[name] = clock() - start, answers
    return json.dumps(results)
