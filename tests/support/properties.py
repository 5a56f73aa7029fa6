"""Hypothesis, seeded and quick. It is a native package, so a test that imports this skips in Pyodide."""

from dataclasses import replace

import pytest

from tests.support.positions import random_position

st = pytest.importorskip("hypothesis.strategies")
hypothesis = pytest.importorskip("hypothesis")
hypothesis.settings.register_profile(
    "ninefold",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[hypothesis.HealthCheck.too_slow],
)
hypothesis.settings.load_profile("ninefold")

given = hypothesis.given


@st.composite
def positions(draw):
    """Valid, but not sound, with any text for a title and any rules."""
    position = random_position(draw(st.randoms(use_true_random=True)))
    size = position.puzzle.size
    cells = st.lists(st.integers(0, size**2 - 1), min_size=1, max_size=size, unique=True)
    thermometers = st.fixed_dictionaries({"kind": st.just("thermometer"), "cells": cells})
    rules = draw(st.lists(thermometers | st.just({"kind": "anti-knight"}), max_size=6))
    return replace(position, puzzle=replace(position.puzzle, title=draw(st.text(max_size=20)), rules=rules))
