"""Puzzles of our own for the board's tests, and ways to read and work the main screen."""

import json
from pathlib import Path
from typing import NamedTuple

from ninefold.formats.link import write_link
from ninefold.model.puzzle_json import position_from_json
from tests.browser.driving import cell, visit

FIXTURES = Path(__file__).parent.parent / "fixtures"


def link_to(position):
    return write_link(position_from_json(position))


class Board(NamedTuple):
    puzzle: dict
    solution: str

    @property
    def link(self):
        return link_to(self.puzzle)

    @property
    def empty(self):
        return [index for index, symbol in enumerate(self.puzzle["givens"]) if symbol == "."]

    def all_but(self, *cells):
        """A link to the position with only these cells left to fill."""
        entries = "".join(
            symbol if index in self.empty and index not in cells else "."
            for index, symbol in enumerate(self.solution)
        )
        return link_to(self.puzzle | {"entries": entries})


BOARDS = {name: Board(**board) for name, board in json.loads((FIXTURES / "boards.json").read_text()).items()}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def status(page):
    return page.get_by_role("status")


def cells_where(page, selector):
    """The numbers of the cells that match a CSS selector."""
    return page.get_by_role("gridcell").evaluate_all(
        "(cells, selector) => cells.flatMap((cell, index) => cell.matches(selector) ? [index] : [])", selector
    )


def selected(page):
    return cells_where(page, "[aria-selected=true]")


def from_menu(page, item):
    button(page, "Menu").click()
    button(page.get_by_role("dialog"), item).click()


def switch(page, *settings):
    from_menu(page, "Settings")
    for setting in settings:
        page.get_by_role("switch", name=setting).click()
    button(page.get_by_role("dialog"), "Close").click()


def visit_without_python(page, host, link=""):
    """Open the board with Python held before its download, which is all that a test of the controls needs."""
    host.faults["/worker.js"] = "stall"
    return visit(page, link, engine=False)


def follow(page, board_or_link):
    """Open a link in a page that is already running, and wait for its game."""
    link = board_or_link if isinstance(board_or_link, str) else board_or_link.link
    grid = page.get_by_role("grid").element_handle()
    page.evaluate("link => { location.hash = link; }", link)
    grid.wait_for_element_state("hidden")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def shown(page, index):
    """A cell's digit, centre marks and corner marks."""
    return tuple(cell(page, index).evaluate("({dataset}) => [dataset.digit, dataset.centre, dataset.corner]"))


def label(page, index):
    return cell(page, index).get_attribute("aria-label")


def centre_of(page, index):
    box = cell(page, index).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
