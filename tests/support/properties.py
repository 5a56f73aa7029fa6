"""Hypothesis, seeded and quick. It is a native package, so a test that imports this skips in Pyodide."""

import pytest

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
