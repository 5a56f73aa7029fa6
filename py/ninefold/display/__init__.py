"""How puzzles and results look to a person at a terminal or a notebook. The page has no use for it."""
