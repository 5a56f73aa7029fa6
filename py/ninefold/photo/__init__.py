"""Reads a classic 9x9 Sudoku from a photo or a screenshot. Only this folder needs numpy."""
