"""Difficulty, on the scale of Sudoku Explainer."""
