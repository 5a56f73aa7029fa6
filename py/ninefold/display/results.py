"""Results in words, for `print` and the command line alike."""

from __future__ import annotations

from collections.abc import Sequence
from textwrap import fill
from typing import TYPE_CHECKING

from ninefold.basics.words import counted, listing

if TYPE_CHECKING:
    from ninefold.analysis.broken_rules import Mistake
    from ninefold.analysis.verdict import Verdict
    from ninefold.logic.rating.levels import Rating
    from ninefold.logic.step import Link, Step
    from ninefold.teaching.coach import Explanation, Hint

_WIDTH = 88


def wrapped(text: str) -> str:
    return fill(text, _WIDTH)


def tell_verdict(verdict: Verdict) -> str:
    return "\n".join([wrapped(verdict.message), *map(str, verdict.solutions)])


def tell_mistakes(mistakes: Sequence[Mistake]) -> str:
    return "\n".join([f"{counted(len(mistakes), 'mistake')}:", *_listed(mistakes)])


def tell_rating(rating: Rating) -> str:
    estimate = " (an estimate)" if rating.estimate else ""
    needs = f"needs {listing(rating.techniques)}" if rating.techniques else "nothing is left to fill"
    return f"{rating.rating:.1f} {rating.level}{estimate}: {needs}"


def tell_step(step: Step, number: str = "") -> str:
    heading = f"{number}{step.technique} ({step.rating:.1f}): {step.conclusion}"
    lines = [fill(heading, _WIDTH, subsequent_indent="    "), _indented(step.why, "    ")]
    return "\n".join([*lines, *_chain(step.chain, "    ")])


def tell_steps(result: Hint | Explanation) -> str:
    lines = [tell_step(step, f"{number:>2}. ") for number, step in enumerate(result.steps, 1)]
    if result.message:
        lines.append(wrapped(result.message))
    return "\n".join([*lines, *_listed(result.mistakes)])


def _chain(links: Sequence[Link], margin: str) -> list[str]:
    return [
        line
        for link in links
        for line in [*_chain(link.nested, margin + "  "), _indented(link.text, margin + "- ")]
    ]


def _listed(mistakes: Sequence[Mistake]) -> list[str]:
    return [_indented(mistake.text, "- ") for mistake in mistakes]


def _indented(text: str, margin: str) -> str:
    return fill(
        text, _WIDTH, initial_indent=margin, subsequent_indent=" " * len(margin), break_on_hyphens=False
    )
