"""Chains of inference, from the alternating kind to those nested as deep as a puzzle needs."""
