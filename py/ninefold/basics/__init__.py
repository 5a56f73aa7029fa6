"""What every layer is written in: digits, cells, words and work. Nothing here knows what a puzzle is."""
