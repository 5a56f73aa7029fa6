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
    verdict     Whether a puzzle has one solution, several or none.
    position    A puzzle with the player's entries and marks.

    step        One deduction: what it places or rules out, its facts, its words and its picture.
    technique   A named way to find steps.
    rung        A technique at one rating. The *ladder* lists them, the easiest first.
    path        Steps in order. *Pruning* drops those that the last does not need.
    voice       How a step names things. A *plain* one, for a beginner, points at the picture.
    scene       A clue's cells as they stand, which is all that its rule is shown.
    idea        What a rule makes of a scene: the digits that some cells keep, and why.
    tally       Houses, cages and sums, added and taken away to give the total of other cells.

    conflict    Clues that cannot all stand. (A player's digits that break a rule are a *mistake*.)
    mend        One change that gives a miscopied puzzle one solution.
    setter      A person who makes puzzles, or the part of the generator that chooses clues.
    disguise    The same puzzle turned, shuffled and relabelled.
    chance      Random choices that a seed fixes for good.
    outcome     What a reader makes of one puzzle's text: found, or a fault.
    account     A reader's record of the parts of its input that it did not use.
    doubt       A sign that a puzzle has a rule which was not read.

    work        A generator that yields now and then, and returns its result. `finish` runs one.
    budget      How much work a search may do, counted in guesses and never in time.
    desk        The owner of the caches: recent layouts, verdicts and ratings.

Sets are held as the bits of an int; `bits.py` names each kind.
"""
