"""The browser's Back, Forward and reload, among dialogs and links."""

from playwright.sync_api import expect

from tests.browser.boards import BOARDS, button, follow, from_menu, press, status, visit_without_python
from tests.browser.driving import cell, digits, enter, wait_until

CLASSIC, SIX = BOARDS["classic"], BOARDS["six"]
PLACE = "navigation.currentEntry.index"
# A page that is being reloaded cannot be driven from outside, so it clicks for itself.
CLICK_WHILE_RELOADING = """(button) => {
  addEventListener("beforeunload", () => setTimeout(() => button.click(), 200));
  navigation.addEventListener("currententrychange", (event) => console.log(event.navigationType));
}"""


def expect_place(page, place, dialog=None):
    """How many of the site's entries lie behind this one, and which dialog is open."""
    expect(page.get_by_role("dialog")).to_have_count(int(dialog is not None))
    if dialog:
        expect(page.get_by_role("dialog", name=dialog)).to_be_visible()
    wait_until(page, f"{PLACE} === {place}")


def expect_own_game(page):
    expect(page.get_by_role("gridcell")).to_have_count(81)
    expect(cell(page, 0)).to_have_attribute("data-digit", "1")


def test_back_closes_a_dialog_and_leaves_nothing_behind(page, host):
    visit_without_python(page, host, CLASSIC.link)
    enter(page, 0, 1)
    from_menu(page, "Settings")
    expect_place(page, 1, "Settings")
    page.go_back()
    expect_place(page, 0)
    page.go_forward()
    expect_place(page, 1, "Settings")
    page.reload()
    expect_own_game(page)
    expect_place(page, 0)
    for _ in range(3):
        from_menu(page, "Keys")
        expect_place(page, 1, "Keys")
        press(page, "Escape")
    expect_place(page, 0)

    # A game begun in a dialog outlives that dialog's entry, and the link that was in the address.
    button(page, "New game").click()
    button(page, "Start").click()
    expect_place(page, 0)
    begun = digits(page)
    assert begun[1:] != CLASSIC.puzzle["givens"][1:]
    page.reload()
    expect(page.get_by_role("gridcell")).to_have_count(81)
    assert (digits(page), page.url) == (begun, host.url)
    page.go_back()
    assert page.url == "about:blank"


def test_back_returns_from_a_link_to_the_game_in_hand(page, host):
    visit_without_python(page, host)
    mine = digits(page).index(".")
    enter(page, mine, 1)
    own = digits(page)

    def expect_board(board):
        expect(page.get_by_role("gridcell")).to_have_count(len(board))
        assert digits(page) == board

    follow(page, SIX)
    enter(page, SIX.empty[0], 2)
    friends = digits(page)
    page.go_back()
    expect_board(own)
    page.reload()
    expect_board(own)
    page.go_forward()
    expect_board(friends)
    page.go_back()
    expect_board(own)

    # A link that loads the page afresh, one that comes over a dialog, and one that cannot be read.
    page.goto(f"./?from=a-friend{SIX.link}")
    expect_board(friends)
    page.go_back()
    expect_board(own)
    button(page, "Menu").click()
    expect_place(page, 1, "Ninefold")
    follow(page, SIX)
    expect_place(page, 2)
    page.go_back()
    expect_place(page, 1, "Ninefold")
    page.go_back()
    expect_place(page, 0)
    expect_board(own)
    page.evaluate("location.hash = '#p=123'")
    expect(status(page)).to_contain_text("81")
    page.go_back()
    expect(status(page)).not_to_contain_text("81")
    expect_board(own)


def test_a_reload_never_rewinds_out_of_the_site(page, host):
    visit_without_python(page, host)
    page.evaluate("history.replaceState({ ...history.state, dialogs: ['menu'] }, '')")
    page.reload()
    wait_until(page, "history.state?.dialogs.length === 0")
    expect(page.get_by_role("grid")).to_be_visible()


def test_a_dialog_that_opens_during_a_reload_leaves_the_player_in_the_game(page, host):
    visit_without_python(page, host, CLASSIC.link)
    enter(page, 0, 1)
    host.faults["/index.html"] = "silent"
    button(page, "Menu").evaluate(CLICK_WHILE_RELOADING)
    with page.expect_console_message(lambda message: message.text == "push"):
        page.context.new_cdp_session(page).send("Page.reload")
    with page.expect_event("load"):
        host.mend()
    wait_until(page, "history.state?.dialogs.length === 0")
    expect_own_game(page)

    from_menu(page, "Settings")
    expect(page.get_by_role("dialog", name="Settings")).to_be_visible()
    wait_until(page, "history.state.dialogs.join() === 'settings'")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect_own_game(page)
