"""Clues set against houses, cells and each other. These know a clue only by its limit, so serve every kind.

| Technique | Sets a clue against | In |
|---|---|---|
| `clue-pointing` | The cells that see it | `pointing` |
| `clue-claiming` | A house's places for a digit | `claiming` |
| `clue-subset` | Others that need the same digits in a house | `subsets` |
| `clue-clash` | Its own cells that see each other, another cell, or another clue | `clashes` |
| `rule-of-45`, `clue-total` | The totals of houses, and of other clues | `totals`, from `sums/rule_sums` |
"""
