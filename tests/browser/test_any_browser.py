"""The core journey in each browser engine. It leaves a screenshot in pytest's temporary folder."""

from base64 import b64encode

import pytest

from tests.browser import engines
from tests.browser.driving import launch_chromium
from tests.browser.journey import BRING, game, photo

CELLS = "[...document.querySelectorAll('[role=grid] [role=gridcell]')]"
DIGITS = f"{CELLS}.map((cell) => cell.dataset.digit || '.').join('')"
PAGE = "document.documentElement.dataset"
HINT = "(document.querySelector('[aria-label=Hint]:not(button, [hidden])')?.innerText ?? '')"


@pytest.fixture(params=["Chromium", "Firefox", "WebKit"])
def tab(request, tmp_path):
    if request.param == "Chromium":
        with launch_chromium(request.getfixturevalue("playwright")) as browser:
            yield engines.PlaywrightTab(request.getfixturevalue("new_page")(browser))
    elif request.param == "Firefox":
        with engines.firefox(request.getfixturevalue("playwright")) as tab:
            yield tab
    else:
        with engines.webkit(tmp_path) as tab:
            yield tab


def enter(tab, index, digit):
    tab.click(f"(//*[@role='gridcell'])[{index + 1}]")
    tab.press(digit)
    tab.wait_until(f"{CELLS}[{index}].dataset.digit === '{digit}'")


def ask_for_a_hint(tab):
    tab.click("//button[normalize-space()='Hint' or @aria-label='Hint']")
    tab.wait_until(f"/\\bthis (row|column|box)\\b/i.test({HINT})")


def open_menu(tab):
    tab.click("//button[normalize-space()='Menu']")
    tab.wait_until("!!document.querySelector('dialog[open]')")


def read_a_photo(tab):
    tab.evaluate(f"({BRING})(['{b64encode(photo()).decode()}', 'image/jpeg', 'drop'])")
    tab.wait_until(f"{DIGITS}.slice(81) === '{game().givens}'")
    tab.click("//dialog//button[normalize-space()='Close']")
    tab.wait_until("!history.state.dialogs.length")


def test_the_core_journey(tab, host, tmp_path, request):
    first, *others = game().empty_cells
    tab.goto(host.url + game().link)
    tab.wait_until(f"{DIGITS} === '{game().givens}'")

    enter(tab, first, game().clash(first))
    tab.wait_until(f"{CELLS}[{first}].getAttribute('aria-invalid') === 'true'")
    enter(tab, first, game().solution[first])
    tab.wait_until("!document.querySelector('[role=gridcell][aria-invalid=true]')")
    ask_for_a_hint(tab)
    tab.screenshot(str(tmp_path / "hint.png"))

    tab.wait_until(f"{PAGE}.offline === 'ready'")
    before = tab.evaluate(DIGITS)
    if request.node.callspec.id != "Chromium":  # Which has tests of its own for this.
        read_a_photo(tab)
    host.stop()
    open_menu(tab)
    tab.reload()
    tab.wait_until(f"{DIGITS} === '{before}' && {PAGE}.engine === 'ready' && !history.state.dialogs.length")
    for index in others:
        enter(tab, index, game().solution[index])
    tab.wait_until("document.querySelector('[role=grid]').dataset.solved === 'true'")

    unseen = game(seed=3)
    tab.goto(f"{host.url}?from=a-friend{unseen.link}")
    tab.wait_until(f"{DIGITS} === '{unseen.givens}'")
    ask_for_a_hint(tab)

    # Back closes a dialog, and then returns from a link.
    tab.evaluate(f"location.hash = '{game().link}'")
    tab.wait_until(f"{DIGITS} === '{game().solution}'")
    open_menu(tab)
    tab.evaluate("history.back()")
    tab.wait_until(f"!document.querySelector('dialog[open]') && {DIGITS} === '{game().solution}'")
    tab.evaluate("history.back()")
    tab.wait_until(f"{DIGITS} === '{unseen.givens}'")
