import json
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import ninefold
from ninefold import Cage, InputError, Position, Puzzle
from tests.support import oracle

LINE = "...8..2595.8.4....93.......6.7584312.........3152768.4.......87....6.9.1764..8..."


def rows(line):
    return "\n".join(line[start : start + 9] for start in range(0, 81, 9))


def test_lists_serve_wherever_tuples_do():
    puzzle = Puzzle(4, [0] * 16, box=[2, 2], cages=[Cage(3, [0, 1])])
    assert puzzle == Puzzle(4, (0,) * 16, cages=(Cage(3, (0, 1)),))
    assert ninefold.check(Position(puzzle, [1] + [0] * 15, removed=[[5, 1]])).mistakes == ()


def test_text_is_not_taken_for_digits():
    with pytest.raises(InputError, match="givens must be whole numbers"):
        Puzzle(9, LINE)


def test_a_puzzle_and_a_position_read_back_from_their_json():
    puzzle = ninefold.generate("killer", 4, seed=1)
    position = Position(puzzle, centre_marks=[3] * 16, removed=[(1, 2)])
    assert ninefold.read(json.dumps(puzzle.to_json())) == [Position(puzzle)]
    assert ninefold.read(json.dumps(position.to_json())) == [position]


def test_a_doubt_about_the_text_is_a_warning():
    with pytest.warns(UserWarning, match="(?i)knight"):
        ninefold.solve(f"Anti-knight Sudoku\n{rows(LINE)}")


def test_a_grid_that_adds_to_the_last_can_be_kept_apart():
    text = f"Easy\n{rows(LINE)}\n\nEasier\n{rows('4' + LINE[1:])}"
    with pytest.warns(UserWarning, match="read as progress"):
        assert len(ninefold.read(text)) == 1
    assert len(ninefold.read(text, assume=["separate-grids"])) == 2


def test_a_full_grid_is_rated_as_the_easiest():
    rating = ninefold.rate(Puzzle(9, ninefold.solve(LINE).solutions[0]))
    assert (rating.rating, rating.level, rating.hardest) == (1.0, "easy", None)


@pytest.mark.skipif(sys.platform == "emscripten", reason="Pyodide has no threads")
def test_threads_can_ask_about_one_puzzle_at_once():
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            verdicts = list(pool.map(ninefold.solve, [oracle.sample("killer", 9, 77)] * 4))
    finally:
        sys.setswitchinterval(interval)
    assert [verdict.kind for verdict in verdicts] == ["proper"] * 4


def test_the_public_names_all_exist():
    assert [getattr(ninefold, name).__name__ for name in ninefold.__all__] == ninefold.__all__
    with pytest.raises(AttributeError):
        _ = ninefold.finish
    assert set(dir(ninefold)) >= {*ninefold.__all__, "__version__"}
