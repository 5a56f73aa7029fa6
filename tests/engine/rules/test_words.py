"""What each kind of rule says, word for word."""

import pytest

import ninefold
from ninefold.logic.candidates import Candidates
from ninefold.logic.techniques.clues import rule_rungs
from ninefold.logic.telling import tell
from ninefold.rules import kinds
from tests.support import grids
from tests.support.grids import rule

ROW = list(range(9))


def position(rule, held):
    """`held` gives some cells a digit, or a string of the candidates left."""
    entries = tuple(held[cell] if isinstance(held.get(cell), int) else 0 for cell in range(81))
    marks = {cell: left for cell, left in held.items() if isinstance(left, str)}
    removed = [
        (cell, digit) for cell, left in marks.items() for digit in range(1, 10) if str(digit) not in left
    ]
    return ninefold.Position(grids.empty(rules=[rule]), entries, removed)


def first_step(rule, held, plain=False):
    candidates = Candidates(position(rule, held), plain=plain)
    rungs = [rung for rung in rule_rungs() if rung.needs == rule["kind"]]
    return tell(candidates.voice, next(step for rung in rungs for step in rung.find(candidates) if step))


STEPS = [
    (rule("odd", 0), {}, "r1c1 cannot be 2, 4, 6 or 8. r1c1 has a grey circle, which means an odd digit."),
    (
        rule("even", 0, 40),
        {0: "123"},
        "r1c1 is 2. r1c1 has a grey square, which means an even digit. Of r1c1's candidates, only the 2 "
        "fits.",
    ),
    (
        rule("thermometer", 0, 1, 2),
        {0: 6},
        "r1c2 can only be 7 or 8; r1c3 can only be 8 or 9. Digits rise along the thermometer from r1c1 to "
        "r1c3. As the bulb is 6, the cells after it are at least 7 and 8 in turn. As the tip is at most 9, "
        "the second cell is at most 8.",
    ),
    (
        rule("thermometer", 0, 1, 2),
        {0: "3456", 1: "2345678", 2: "56789"},
        "r1c2 cannot be 2 or 3. Digits rise along the thermometer from r1c1 to r1c3. As the bulb is at "
        "least 3, the second cell is at least 4.",
    ),
    (
        rule("white-dot", 0, 1),
        {0: 4},
        "r1c2 can only be 3 or 5. The digits beside the white dot between r1c1 and r1c2 differ by 1. As "
        "r1c1 is 4, r1c2 is 3 or 5.",
    ),
    (
        rule("black-dot", 0, 1),
        {},
        "r1c1 and r1c2 cannot be 5, 7 or 9. One digit beside the black dot between r1c1 and r1c2 is twice "
        "the other. The two can only be 1 with 2, 2 with 4, 3 with 6 or 4 with 8, so neither is 5, 7 or 9.",
    ),
    (
        rule("black-dot", 0, 1, value=3),
        {0: "126", 1: "369"},
        "r1c2 cannot be 9. One digit beside the black dot between r1c1 and r1c2 is three times the other. A"
        " 9 at r1c2 would need r1c1 to be 3, which it cannot be.",
    ),
    (
        rule("x", 0, 1),
        {},
        "r1c1 and r1c2 cannot be 5. The digits beside the X between r1c1 and r1c2 add up to 10. The two can"
        " only be 1+9, 2+8, 3+7 or 4+6, so neither is 5.",
    ),
    (
        rule("v", 0, 1),
        {0: 2},
        "r1c2 is 3. The digits beside the V between r1c1 and r1c2 add up to 5. As r1c1 is 2, r1c2 is 3.",
    ),
    (
        rule("greater-than", 0, 1),
        {0: "2345", 1: "12378"},
        "r1c2 cannot be 7 or 8. The sign shows that r1c1 is greater than r1c2. As r1c1 is at most 5, r1c2 "
        "is at most 4.",
    ),
    (
        rule("whisper", 0, 1, 2, gap=5),
        {},
        "r1c1, r1c2 and r1c3 cannot be 5. Neighbours on the whisper line from r1c1 to r1c3 differ by at "
        "least 5. No digit is that far from 5, so a 5 cannot be on the line.",
    ),
    (
        rule("whisper", 0, 1, 2, gap=5),
        {0: 2, 1: "789"},
        "r1c3 can only be 1, 3 or 4. Neighbours on the whisper line from r1c1 to r1c3 differ by at least 5,"
        " so they are low (at most 4) and high (at least 6) by turns. As r1c1 is low, r1c3 is low.",
    ),
    (
        rule("whisper", 0, 1, 2, gap=5),
        dict.fromkeys((0, 1, 2), "12346789"),
        "r1c2 cannot be 4 or 6. Neighbours on the whisper line from r1c1 to r1c3 differ by at least 5, so a"
        " 4 can only be next to a 9, and a 6 can only be next to a 1. The cells on either side of r1c2 see "
        "each other, so they cannot both be that digit.",
    ),
    (
        rule("palindrome", 2, 3, 13),
        {2: 7},
        "r2c5 is 7. The palindrome from r1c3 to r2c5 reads the same from either end, so r1c3 and r2c5 hold "
        "the same digit. r1c3 is 7.",
    ),
    (
        rule("renban", 0, 1, 2),
        {0: 1},
        "r1c2 and r1c3 can only be 2 or 3. The renban line from r1c1 to r1c3 holds a run of "
        "three consecutive digits. To include the 1, the run must be 1\u20133.",
    ),
    (
        rule("renban", 0, 1, 2, 3, 4),
        {},
        "r1c6, r1c7, r1c8 and r1c9 cannot be 5. The renban line from r1c1 to r1c5 holds a run of five "
        "consecutive digits. Every such run has a 5. The 5 must be in r1c1, r1c2, r1c3, r1c4 or r1c5, and "
        "the cells that lose a candidate see all of those.",
    ),
    (
        rule("between", 0, 1, 2),
        {0: 3, 2: 6},
        "r1c2 can only be 4 or 5. The digits on the between line from r1c1 to r1c3 lie between those in its"
        " two circles. The circles are 3 and 6, so each digit on the line is 4 or 5.",
    ),
    (
        rule("entropic", 0, 1, 2, 3),
        {0: 2},
        "r1c2 and r1c3 cannot be 1 or 3; r1c4 can only be 1 or 3. Any three successive cells"
        " on the entropic line from r1c1 to r1c4 hold one low digit (1\u20133), one middle (4\u20136) "
        "and one high (7\u20139). As r1c1 is a low digit, so is every third cell from it, and no "
        "other cell is.",
    ),
    (
        rule("modular", 0, 1, 2),
        {0: 4},
        "r1c2 and r1c3 cannot be 1 or 7. Any three successive cells on the modular line from r1c1 to r1c3 "
        "hold one digit from each of 1/4/7, 2/5/8 and 3/6/9. As r1c1 is 1, 4 or 7, no other cell on the "
        "line is.",
    ),
    (
        rule("arrow", 1, 2, 3, circle=[0]),
        {},
        "r1c2, r1c3 and r1c4 cannot be 7, 8 or 9. The digits along the arrow from r1c1 to r1c4 add up to "
        "its circle, which is at most 9. Any two of those cells add up to at least 1+2 = 3 without a "
        "repeat, so each is at most 6.",
    ),
    (
        rule("arrow", 2, 3, circle=[0, 1]),
        {},
        "r1c1 is 1. The digits along the arrow from r1c1 to r1c4 add up to its pill. They add up to at "
        "least 1+2 = 3 and at most 8+9 = 17 without a repeat. So the pill is from 11 to 17.",
    ),
    (
        rule("arrow", 1, 2, circle=[0]),
        {0: 9, 1: 4},
        "r1c3 is 5. The digits along the arrow from r1c1 to r1c3 add up to its circle, which is 9. The "
        "other cell is 4, so r1c3 is 5.",
    ),
    (
        rule("little-killer", 2, 10, 18, sum=7),
        {},
        "r1c3, r2c2 and r3c1 can only be 1, 2 or 4. The digits on the 7 little killer from r1c3 to r3c1 add"
        " up to 7. Without a repeat, the three cells can only be 1+2+4.",
    ),
    (
        rule("region-sum", 1, 2, 3),
        {3: 4},
        "r1c2 and r1c3 can only be 1 or 3. The parts of the region-sum line from r1c2 to r1c4 have equal "
        "totals. r1c4 is 4, so r1c2 and r1c3 add up to 4. Without a repeat, r1c2 and r1c3 can only be 1+3.",
    ),
    (
        rule("sandwich", *ROW, sum=0),
        {0: 1},
        "r1c2 is 9. The 0 sandwich in row 1 puts the 1 and 9 side by side. As r1c1 is 1, the 9 can only be "
        "in r1c2.",
    ),
    (
        rule("sandwich", *ROW, sum=30),
        {},
        "r1c1 and r1c9 cannot be 4, 6, 7 or 8. The 30 sandwich in row 1 totals 30 in the cells between its "
        "1 and 9. That can only be 2+3+4+6+7+8 or 4+5+6+7+8. So it needs the 4, 6, 7 and 8. Wherever the 1 "
        "and 9 go, r1c1 and r1c9 are not between them.",
    ),
    (
        rule("x-sum", *ROW, sum=12),
        {},
        "r1c1 can only be 3 or 4. The first digit of the 12 X-sum left of row 1 says how many cells add up "
        "to 12. With a 1 or 2 first, the total is at most 2+9 = 11. With 5 to 9 first, the total is at "
        "least 5+1+2+3+4 = 15.",
    ),
    (
        rule("skyscraper", *ROW, count=3),
        {},
        "r1c1 cannot be 8 or 9; r1c2 cannot be 9. The 3 skyscraper clue left of row 1 sees exactly three "
        "digits, and a digit hides all lower ones behind it. To leave enough higher digits behind, r1c1 and"
        " r1c2 are at most 7 and 8 in turn.",
    ),
    (
        rule("between", *range(7)),
        dict.fromkeys(range(1, 6), "2345678"),
        "r1c7 cannot be 4, 5 or 6. The digits on the between line from r1c1 to r1c7 lie between those in its "
        "two circles. The line needs five different digits, so the circles differ by at least 6. Whatever "
        "r1c1 is, a 4, 5 or 6 at r1c7 would be too close to it.",
    ),
    (
        rule("x-sum", *ROW, sum=8),
        {0: "23", 1: "146", 2: "1346"},
        "r1c3 cannot be 6. The first digit of the 8 X-sum left of row 1 says how many cells add up to 8. "
        "That digit is 2 or 3. With a 2 first, the sum is 2+6, which needs the 6 elsewhere. With a 3 first, "
        "r1c3 is part of 1+3+4.",
    ),
    (
        rule("skyscraper", *ROW, count=3),
        {0: 5, 1: "1267", 2: "1234", 3: 9},
        "r1c2 cannot be 1 or 2. The 3 skyscraper clue left of row 1 sees exactly three digits, and a digit "
        "hides all lower ones behind it. With a 1 or 2 at r1c2, it could see only r1c1 and r1c4.",
    ),
    (
        rule("quadruple", 2, 3, 11, 12, digits=[1, 2, 2, 5]),
        {},
        "r1c3, r1c4, r2c3 and r2c4 can only be 1, 2 or 5. The four cells round the quadruple between r1c3 "
        "and r2c4 include a 1, two 2s and a 5. That leaves no room for others.",
    ),
    (
        rule("non-consecutive"),
        {40: 5},
        "r4c5, r5c4, r5c6 and r6c5 cannot be 4 or 6. Two cells that share an edge never hold digits that "
        "differ by 1. r5c5 is 5, and a 4 or 6 next to it would differ from it by 1.",
    ),
    (
        rule("non-consecutive"),
        {0: "45"},
        "r1c2 and r2c1 cannot be 4 or 5. Two cells that share an edge never hold digits that differ by 1. "
        "r1c1 is 4 or 5. Whichever it is, a 4 or 5 next to it would repeat it or differ from it by 1.",
    ),
    (
        rule("all-given", of=["x", "v"]),
        {0: 1},
        "r1c2 and r2c1 cannot be 4 or 9. All X marks and V marks are given, and there is none between r1c1 "
        "and r1c2 or r2c1. r1c1 is 1, and a 4 or 9 next to it would need an X or a V.",
    ),
]

FAULTS = [
    (
        rule("odd", 0, 1),
        {0: 3, 1: 4},
        (1,),
        "A cell with a grey circle must be odd, but the 4 at r1c2 is not.",
    ),
    (rule("even", 0), {0: 3}, (0,), "A cell with a grey square must be even, but the 3 at r1c1 is not."),
    (
        rule("white-dot", 0, 1),
        {0: 4, 1: 7},
        (0, 1),
        "The digits beside the white dot between r1c1 and r1c2 must differ by 1, but the 4 at r1c1 and the "
        "7 at r1c2 differ by 3.",
    ),
    (
        rule("black-dot", 0, 1),
        {0: 7},
        (0,),
        "One digit beside the black dot between r1c1 and r1c2 must be twice the other, but the 7 at r1c1 "
        "has no such partner.",
    ),
    (
        rule("x", 0, 1),
        {0: 5},
        (0,),
        "The digits beside the X between r1c1 and r1c2 must add up to 10, but the 5 at r1c1 has no such "
        "partner.",
    ),
    (
        rule("v", 0, 1),
        {0: 1, 1: 2},
        (0, 1),
        "The digits beside the V between r1c1 and r1c2 must add up to 5, but the 1 at r1c1 and the 2 at "
        "r1c2 add up to 3.",
    ),
    (
        rule("greater-than", 0, 1),
        {1: 9},
        (1,),
        "The sign between r1c1 and r1c2 must point at the smaller digit, but no digit is greater than the 9"
        " at r1c2.",
    ),
    (
        rule("thermometer", 0, 1, 2),
        {0: 8},
        (0,),
        "Digits must rise along the thermometer from r1c1 to r1c3, but the 8 at r1c1 is too high to have "
        "two cells after it.",
    ),
    (
        rule("whisper", 0, 1, 2, gap=5),
        {0: 1, 2: 8},
        (0, 2),
        "Digits must be low and high by turns along the whisper line from r1c1 to r1c3, but the 1 at r1c1 "
        "and the 8 at r1c3 do not fit that.",
    ),
    (
        rule("palindrome", 2, 3, 13),
        {2: 7, 3: 1, 13: 6},
        (2, 13),
        "The palindrome from r1c3 to r2c5 must read the same from either end, but the 7 at r1c3 is opposite"
        " the 6 at r2c5.",
    ),
    (
        rule("renban", 0, 1, 2),
        {0: 1, 1: 2, 2: 5},
        (0, 2),
        "The renban line from r1c1 to r1c3 must hold a run of three consecutive digits, but the 1 at r1c1 "
        "and the 5 at r1c3 are too far apart.",
    ),
    (
        rule("between", 0, 1, 2, 3),
        {0: 3, 1: 4, 2: 8, 3: 6},
        (0, 2, 3),
        "The digits on the between line from r1c1 to r1c4 must lie between those in its two circles, but "
        "the 8 at r1c3 is not between the 3 at r1c1 and the 6 at r1c4.",
    ),
    (
        rule("entropic", 0, 1, 2, 3),
        {0: 2, 1: 5, 2: 3},
        (0, 2),
        "Any three successive cells on the entropic line from r1c1 to r1c4 must hold one low"
        " digit (1\u20133), one middle (4\u20136) and one high (7\u20139), but the 2 at r1c1 and the 3 at "
        "r1c3 are from the same set.",
    ),
    (
        rule("modular", 0, 1, 2, 3),
        {0: 4, 3: 2},
        (0, 3),
        "Any three successive cells on the modular line from r1c1 to r1c4 must hold one digit from each of "
        "1/4/7, 2/5/8 and 3/6/9, but the 4 at r1c1 and the 2 at r1c4 do not fit a pattern that repeats "
        "every three cells.",
    ),
    (
        rule("arrow", 1, 2, 3, circle=[0]),
        {0: 5},
        (0,),
        "The digits along the arrow from r1c1 to r1c4 must add up to its circle, but the circle is 5 and "
        "they add up to at least 1+2+3 = 6 without a repeat.",
    ),
    (
        rule("arrow", 1, 2, circle=[0]),
        {0: 8, 1: 4},
        (0, 1),
        "The digits along the arrow from r1c1 to r1c3 must add up to its circle, but the circle is 8 and "
        "they cannot make 8 without a repeat.",
    ),
    (
        rule("little-killer", 2, 10, 18, sum=7),
        {2: 5},
        (2,),
        "The digits on the 7 little killer from r1c3 to r3c1 must add up to 7, but they add up to at least "
        "5+1+2 = 8 without a repeat.",
    ),
    (
        rule("region-sum", 1, 2, 3),
        {1: 6, 3: 4},
        (1, 3),
        "The parts of the region-sum line from r1c2 to r1c4 must have equal totals, but r1c2 and r1c3 add "
        "up to at least 6+1 = 7, while r1c4 is 4.",
    ),
    (
        rule("sandwich", *ROW, sum=30),
        {0: 4, 4: 1},
        (0,),
        "The 30 sandwich in row 1 must total 30 in the cells between its 1 and 9, but that cannot be done "
        "with the 4 at r1c1.",
    ),
    (
        rule("sandwich", *ROW, sum=5),
        {0: 1, 1: 6, 2: 9, 8: 2},
        (0, 1, 2),
        "The 5 sandwich in row 1 must total 5 in the cells between its 1 and 9, but the cell between them "
        "is 6.",
    ),
    (
        rule("x-sum", *ROW, sum=12),
        {0: 5, 8: 1},
        (0,),
        "The first digit of the 12 X-sum left of row 1 says how many cells must add up to 12, but the first"
        " five cells add up to at least 5+2+3+4+6 = 20 without a repeat.",
    ),
    (
        rule("skyscraper", *ROW, count=3),
        {0: 8, 5: 2},
        (0,),
        "The 3 skyscraper clue left of row 1 must see exactly three digits, but with the 8 at r1c1 it would"
        " see two.",
    ),
    (
        rule("quadruple", 0, 1, 9, 10, digits=[1, 2, 5]),
        {0: 1, 1: 3, 9: 4},
        (1, 9),
        "The four cells round the quadruple between r1c1 and r2c2 must include a 1, a 2 and a 5, but they "
        "have only one cell left for a 2 and a 5.",
    ),
    (
        rule("non-consecutive"),
        {0: 4, 1: 5},
        (0, 1),
        "Cells that share an edge must not differ by 1, but the 4 at r1c1 and the 5 at r1c2 do.",
    ),
    (
        rule("all-given", of=["x", "v"]),
        {0: 1, 1: 4},
        (0, 1),
        "All X marks and V marks are given, but the 1 at r1c1 and the 4 at r1c2 would need a V between them.",
    ),
]


@pytest.mark.parametrize(("rule", "held", "text"), STEPS)
def test_its_simplest_idea(rule, held, text):
    assert first_step(rule, held).text == text


@pytest.mark.parametrize(("rule", "held", "cells", "text"), FAULTS)
def test_its_fault(rule, held, cells, text):
    mistake = ninefold.check(position(rule, held)).mistakes[0]
    assert (mistake.kind, mistake.cells, mistake.text) == ("rule", cells, text)


def test_every_kind_with_limits_is_here():
    rated = {name for name, kind in kinds().items() if kind.rating}
    assert {case[0]["kind"] for case in STEPS} == {case[0]["kind"] for case in FAULTS} == rated


def test_a_beginner_is_pointed_at_the_picture():
    step = first_step(rule("white-dot", 0, 1), {0: 4}, plain=True)
    assert step.text == (
        "The marked cell can only be 3 or 5. The digits beside this white dot differ by 1. As the shaded "
        "cell is 4, the marked cell is 3 or 5."
    )
    assert (step.look, step.picture.cells) == ("What does this white dot rule out?", (0,))


def test_one_step_clears_all_round_a_digit_and_cites_only_the_edges_that_it_uses():
    step = first_step(rule("non-consecutive"), {40: 5, 31: 1})
    assert {cell for cell, _ in step.eliminate} == {39, 41, 49}
    assert {cell for fact in step.because for cell in fact.cells} == {39, 40, 41, 49}
