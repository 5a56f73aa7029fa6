"""A puzzle, its JSON, and its layout: the rules compiled for the engines."""
