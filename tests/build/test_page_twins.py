"""What the page must know before Python is ready is written twice. The two must agree."""

import json
import subprocess

import ninefold
from ninefold.formats.apps.fpuzzles_keys import KINDS
from ninefold.logic.rating.levels import LEVELS
from ninefold.model.puzzle import BOXES, SIZES
from tests.support.corpus import ROOT
from tests.support.readings import fpuzzles

CONSTANTS = """
import { LEVELS } from "./static/game/notation.js";
import { BOXES, SIZES } from "./static/game/puzzle.js";
console.log(JSON.stringify([SIZES, BOXES, LEVELS]));
"""
DRAW = """
import { clueKind } from "./static/features/editor/clue-kinds.js";
import { Draft } from "./static/features/editor/draft.js";
import { blank } from "./static/features/editor/edits.js";
const drawn = JSON.parse(process.argv[1]).map(([kind, [first, ...rest]]) => {
  const draft = Object.assign(new Draft(), { puzzle: blank(9) });
  const path = new (clueKind(kind).gesture)(draft, clueKind(kind));
  path.begin(first);
  for (const cell of rest) path.step(cell);
  return draft.puzzle.rules[0].cells;
});
console.log(JSON.stringify(drawn));
"""
# Within a box, and then from each cell of one that crosses a border.
RING = [1, 2, 3, 12, 11, 10]
LOOPS = [[0, 1, 10, 9, 0], *(RING[start:] + RING[: start + 1] for start in range(len(RING)))]


def in_node(script, value=None):
    command = ["node", "--input-type=module", "--eval", script, json.dumps(value)]
    return json.loads(subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout)


def test_the_page_has_pythons_sizes_boxes_and_levels():
    assert in_node(CONSTANTS) == json.loads(json.dumps([SIZES, BOXES, list(LEVELS)]))


def imported(kind, loop):
    key = next(key for key in KINDS if KINDS[key] == kind)
    line = [f"R{cell // 9 + 1}C{cell % 9 + 1}" for cell in loop]
    [position] = ninefold.read(fpuzzles(size=9, grid=[[{}] * 9] * 9, **{key: [{"lines": [line]}]}))
    return position.to_json()["rules"][0]["cells"]


def test_a_closed_line_is_the_same_drawn_in_the_editor_as_imported():
    kinds = ["renban", "whisper", "region-sum", "entropic", "modular"]
    cases = [(kind, loop) for kind in kinds for loop in LOOPS]
    assert in_node(DRAW, cases) == [imported(kind, loop) for kind, loop in cases]
