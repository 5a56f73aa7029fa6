"""The ways to find a step."""
