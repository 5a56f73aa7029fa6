"""What the cells of a Killer are known to add up to, and what follows for their candidates."""
