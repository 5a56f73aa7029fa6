"""Puzzles pasted or saved as plain text: lines, drawn grids, spreadsheets and nested lists."""
