"""A puzzle for tests of the platform, and the moves that show that a page really works."""

from dataclasses import dataclass
from functools import cache
from random import Random

from playwright.sync_api import expect

import ninefold
from tests.browser.driving import cell, enter
from tests.support import pictures

BRING = """([base64, type, how]) => {
  const data = new DataTransfer();
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  data.items.add(new File([bytes], "picture", { type }));
  const event = new Event(how, { bubbles: true, cancelable: true });
  document.activeElement.dispatchEvent(Object.assign(event, { clipboardData: data, dataTransfer: data }));
}"""
"""Pastes or drops a file."""


@dataclass(frozen=True)
class Game:
    givens: str
    solution: str

    @property
    def link(self):
        return f"#p={self.givens}"

    @property
    def empty_cells(self):
        return [index for index, given in enumerate(self.givens) if given == "."]

    def clash(self, index):
        """A digit that is already given in this cell's row."""
        row = index // 9 * 9
        return next(given for given in self.givens[row : row + 9] if given != ".")


@cache
def game(seed=2):
    puzzle = ninefold.generate(level="easy", seed=seed)
    lines = puzzle.givens, ninefold.solve(puzzle).solutions[0]
    return Game(*("".join(".123456789"[digit] for digit in line) for line in lines))


@cache
def photo():
    """The game, in a newspaper on a table, as a JPEG."""
    [position], rng = ninefold.read(game().givens), Random(1)
    printed = pictures.screenshot(position, pictures.NEWSPAPER, rng)
    return pictures.saved(pictures.photograph(printed, rng, turn=8), "JPEG")


def make_a_move(page):
    first = game().empty_cells[0]
    enter(page, first, game().solution[first])
    assert_move_kept(page)


def assert_move_kept(page):
    first = game().empty_cells[0]
    expect(cell(page, first)).to_have_attribute("data-digit", game().solution[first])


def assert_python_answers(page):
    """Type a repeat, see Python mark it, and take it back."""
    last = game().empty_cells[-1]
    enter(page, last, game().clash(last))
    expect(cell(page, last)).to_have_attribute("aria-invalid", "true")
    page.get_by_role("button", name="Undo").click()
    expect(cell(page, last)).to_have_attribute("data-digit", "")
