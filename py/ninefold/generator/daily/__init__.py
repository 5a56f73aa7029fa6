"""The daily puzzles, which no release may change."""
