"""The command that makes the positions for lessons."""

import json

import pytest

from sitebuild import exercises


def test_it_makes_a_position_that_combines_clues_and_says_when_it_cannot(tmp_path):
    path = tmp_path / "positions.json"
    exercises.main(["clue-clash", "--count=1", "--tries=10"], path)
    made = json.loads(path.read_text())
    assert [exercises.first_step(link).technique for link in made["clue-clash"]] == ["clue-clash"]
    with pytest.raises(SystemExit, match="Too few positions were found for clue-clash"):
        exercises.main(["clue-clash", "--tries=0"], path)
    assert json.loads(path.read_text()) == made
