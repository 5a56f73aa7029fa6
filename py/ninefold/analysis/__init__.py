"""What is wrong with a puzzle or a position, and what a setter could do about it."""
