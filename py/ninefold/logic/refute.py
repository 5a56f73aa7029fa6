"""Why is this wrong? A short path from a wrong digit to a contradiction."""

from ninefold.basics.work import Work

from .candidates import Candidates
from .step import Step
from .techniques.chains.arguments import Arguer
from .techniques.chains.net import net_of
from .techniques.chains.telling import step_of
from .techniques.chains.trail import Trail


def refute(candidates: Candidates, cell: int, digit: int) -> Work[Step | None]:
    """A step that eliminates a candidate. None if it is not a candidate, or a full grid can hold it."""
    net = net_of(candidates)
    number = net.numbers.get((cell, digit))
    if number is None:
        return None
    contradiction = yield from Arguer(net).contradict(Trail(net, net.start).suppose(number), deep=True)
    if contradiction is None:
        return None
    return (yield from step_of(net, number, contradiction, by_cases=False))
