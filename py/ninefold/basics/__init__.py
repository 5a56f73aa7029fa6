"""What every layer is written in. Nothing here knows what a puzzle is.

Glossary
    cell        Numbered from 0, row by row. People read "r4c7", counted from 1.
    digit       From 1 to the grid's size. An empty cell holds 0.
    given       A digit that comes with the puzzle. The player's own are *entries*.
    candidate   A cell, and a digit that it could still take.
    spots       The empty cells that could still take one digit.
    grid        The size, and the boxes or jigsaw regions.
    rule        What a puzzle asks beyond its grid: a cage, the diagonals, a thermometer.
    constraint  What a rule is lowered to for the engines: a group or a limit.
    group       Cells that never repeat a digit. They are *peers*, and *see* each other.
    house       A group that holds every digit: a row, column, box, region or diagonal.
    limit       Any other constraint. It *narrows* its cells to the candidates that can meet it.
    clue        A rule with its limit, which a step must cite. To a setter, givens are clues too.
    layout      A grid and its rules, compiled to groups and clues.
    rivals      Candidates that cannot both be true: they share a cell, or a digit and a group.
    fact        What a step cites: a cell is filled, a house has a digit, or a clue is met.
    proper      With exactly one solution.

Sets are held as the bits of an int; `bits.py` names each kind.
"""
