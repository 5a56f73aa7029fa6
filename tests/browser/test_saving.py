"""Nothing is lost."""

import json
import random

import pytest
from playwright.sync_api import expect

from tests.browser.boards import (
    BOARDS,
    FIXTURES,
    button,
    follow,
    from_menu,
    press,
    shown,
    status,
    visit_without_python,
)
from tests.browser.driving import assert_accessible, cell, digits, enter, visit, wait_until
from tests.browser.stored import kinds_met, store_games, store_value, stored_games, stored_value

CLASSIC = BOARDS["classic"]
SAVE = json.loads((FIXTURES / "save-v1.json").read_text())
BACKUP = FIXTURES / "backup-v1.json"

FILL_STORAGE = """{
  for (const [kind, name] of [[IDBObjectStore, "put"], [Storage, "setItem"]]) {
    const write = kind.prototype[name];
    kind.prototype[name] = function (...values) {
      if (!window.hasRoom) throw new DOMException("Full", "QuotaExceededError");
      return write.apply(this, values);
    };
  }
}"""

DENY_STORAGE = """for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError"); } });
}"""


@pytest.fixture
def start(page, host):
    return lambda link=CLASSIC.link: visit_without_python(page, host, link)


def tab(page, link=""):
    return visit(page.context.new_page(), link, engine=False)


def records(page):
    wait_until(page, "!Object.keys(localStorage).some((key) => key.includes('journal'))")
    return stored_games(page)


def reload(page):
    page.reload()
    page.get_by_role("grid").wait_for()


def as_file(text):
    return {"name": "backup.json", "mimeType": "application/json", "buffer": text.encode()}


def restore(page, file, message):
    page.locator("dialog input[type=file]").set_input_files(file)
    expect(page.get_by_role("dialog")).to_contain_text(message)


def listed(page):
    return page.get_by_role("dialog").get_by_role("listitem")


def test_a_tab_killed_just_after_a_move(start):
    page = start()
    other = tab(page, BOARDS["six"].link)
    page.evaluate("navigator.storage.persist = async () => { window.askedToPersist = true; }; 0")
    enter(page, 1, "Shift+Digit2")
    assert page.evaluate("window.askedToPersist")
    press(page, "Control+Digit8")
    page.close(run_before_unload=False)
    assert shown(tab(other), 1) == ("", "8", "2")


def test_a_move_that_never_reached_the_database_is_recovered(start):
    page = start()
    records(page)
    page.evaluate("IDBObjectStore.prototype.put = () => { throw new Error('Killed'); }; 0")
    enter(page, 0, 7)
    context = page.context
    page.close()
    page = visit(context.new_page(), engine=False)
    assert digits(page)[0] == "7"
    assert [record["entries"][0] for record in records(page).values()] == ["7"]


def test_two_tabs(start):
    first = start()
    second = tab(first, BOARDS["six"].link)
    enter(first, 0, 1)
    enter(second, 0, 2)
    for page in [first, second]:
        page.evaluate("history.replaceState(null, '', location.pathname)")
        reload(page)
    assert [(len(digits(page)), digits(page)[0]) for page in [first, second]] == [(81, "1"), (36, "2")]

    follow(second, CLASSIC)
    enter(second, 1, 3)
    expect(cell(first, 1)).to_have_attribute("data-digit", "3")
    enter(first, 2, 5)
    expect(cell(second, 2)).to_have_attribute("data-digit", "5")
    assert len(records(first)) == 2

    # A frozen tab hears nothing, and then plays on from an old board.
    first.evaluate("BroadcastChannel.prototype.postMessage = () => {}; 0")
    enter(first, 3, 6)
    records(first)
    enter(second, 4, 7)
    expect(status(second)).to_contain_text("also changed in another tab")
    assert {"1356.", "135.7"} <= {record["entries"][:5] for record in records(second).values()}


@pytest.mark.parametrize("fault", [FILL_STORAGE, DENY_STORAGE], ids=["full", "denied"])
def test_play_goes_on_without_storage(page, start, fault):
    page.add_init_script(fault)
    start()
    enter(page, 0, 1)
    expect(status(page)).to_contain_text("could not be saved")
    follow(page, BOARDS["six"])
    follow(page, CLASSIC)
    assert digits(page)[0] == "1"
    if fault == FILL_STORAGE:
        page.evaluate("window.hasRoom = true")
        enter(page, 1, 2)
        expect(status(page)).not_to_contain_text("could not be saved")
        reload(page)
        assert digits(page)[:2] == "12"


def test_damaged_and_newer_saves_are_left_as_they_are(start):
    page = start(BOARDS["six"].link)
    late = {"updated": 4e12}
    unreadable = [
        SAVE | late | {"id": "torn", "puzzle": None},
        SAVE | late | {"id": "garbled", "history": {"moves": "?"}},
        SAVE | late | {"id": "newer", "version": 2, "novelty": [1]},
    ]
    store_games(page, [*unreadable, SAVE | {"updated": 3e12}])
    page = tab(page)
    assert shown(page, 1) == ("", "28", "")
    enter(page, 2, 1)
    from_menu(page, "My games")
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("1 saved game cannot be read")
    expect(dialog).to_contain_text("1 game from a newer version")
    listed(page).first.get_by_role("button").first.click()
    expect(dialog).to_contain_text("That game is damaged")
    kept = records(page)
    assert [kept[record["id"]] for record in unreadable] == unreadable


def test_my_games_lists_sums_up_backs_up_and_merges(start, new_page, host):
    page = start(BOARDS["killer"].link)
    from_menu(page, "My games")
    dialog = page.get_by_role("dialog")
    restore(page, as_file(BACKUP.read_text()[:500]), "cut short")
    restore(page, as_file('{"format": "ninefold-backup", "version": 2}'), "newer version")
    restore(page, BACKUP, "Restored 2 games.")
    expect(listed(page)).to_have_count(2)
    assert_accessible(page)
    page.get_by_role("button", name="Delete Classic").click()
    button(page, "Delete").click()
    button(page, "Put it back").click()
    expect(page.get_by_role("button", name="Delete Classic")).to_be_focused()
    page.get_by_role("radio", name="Statistics").check()
    expect(dialog.get_by_role("row", name="Easy 1 1:01 1:01")).to_be_visible()
    expect(button(page, "Practise Pointing")).to_be_visible()
    assert_accessible(page)

    # Playing on from before the backup's last move makes two versions of one game.
    page.get_by_role("radio", name="In progress").check()
    page.get_by_role("button", name="Hard").click()
    expect(dialog).to_have_count(0)
    enter(page, 2, 1)
    from_menu(page, "My games")
    restore(page, BACKUP, "Restored 1 game. 1 was here already.")
    restore(page, BACKUP, "Restored 0 games. 2 were here already.")
    restore(page, FIXTURES / "backup-kinds-met.json", "Restored 0 games.")
    with page.expect_download() as download:
        button(page, "Back up").click()

    other = visit_without_python(new_page(), host)
    other.evaluate(
        "met => localStorage['ninefold.kinds-met'] = met", (FIXTURES / "kinds-met-v1.json").read_text()
    )
    from_menu(other, "My games")
    restore(other, download.value.path(), "Restored 4 games.")
    assert {*kinds_met(other)} >= {"anti-knight", "arrow", "thermometer"}
    merged = records(other)
    assert len(merged) == 5
    assert all(merged[key]["history"] == record["history"] for key, record in records(page).items())
    assert stored_value(other, "example") == [1, 2]

    store_games(other, [SAVE | {"id": str(number)} for number in range(40)])
    press(other, "Escape")
    from_menu(other, "My games")
    button(other, "Show more").click()
    expect(listed(other)).to_have_count(24)


def test_a_restore_keeps_checkpoints_and_lists(start):
    page = start(BOARDS["six"].link)
    earlier = SAVE["history"] | {"moves": [], "done": 0, "checkpoint": [[0, 3, 0, 9]]}
    store_games(page, [SAVE | {"history": earlier}])
    store_value(page, "example", [2, 3])
    from_menu(page, "My games")
    restore(page, BACKUP, "Restored 2 games.")
    assert stored_value(page, "example") == [2, 3, 1]
    histories = [record["history"] for record in records(page).values()]
    assert earlier in histories
    assert SAVE["history"] in histories


def test_a_restore_brings_back_a_game_that_was_restarted_since(start):
    page = start()
    enter(page, 0, 1)
    from_menu(page, "My games")
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    with page.expect_download() as download:
        button(page, "Back up").dblclick()
    press(page, "Escape")
    enter(page, 1, 2)
    from_menu(page, "My games")
    restore(page, download.value.path(), "Restored 0 games.")
    press(page, "Escape")
    from_menu(page, "Restart")
    enter(page, 2, 3)
    from_menu(page, "My games")
    restore(page, download.value.path(), "Restored 1 game.")
    restore(page, download.value.path(), "Restored 0 games.")
    assert sorted(record["entries"][:3] for record in records(page).values()) == ["..3", "1.."]
    assert len(downloads) == 1


def test_deleting_asks_first_and_can_be_undone_on_a_later_visit(start):
    page = start(BOARDS["six"].link)
    store_games(page, [SAVE])
    store_value(page, "deleted.game.old", {"at": 0, "item": SAVE | {"id": "old"}})
    from_menu(page, "My games")
    dialog, trash = page.get_by_role("dialog"), page.get_by_role("button", name="Delete Classic")
    trash.dblclick()
    button(page, "Keep").click()
    for put_back in (True, False):
        trash.click()
        button(page, "Delete").dblclick()
        expect(dialog).to_contain_text("Deleted.")
        if put_back:
            button(page, "Put it back").click()
    for view in ("Finished", "In progress"):
        page.get_by_role("radio", name=view).check()
    expect(dialog).to_contain_text("Deleted (1)")
    expect(listed(page)).to_have_count(1)
    assert (len(records(page)), stored_value(page, "deleted.game.old")) == (1, None)

    reload(page)
    from_menu(page, "My games")
    dialog.get_by_text("Deleted (1)").click()
    assert_accessible(page)
    button(page, "Put it back").click()
    expect(dialog).not_to_contain_text("Deleted")
    assert records(page)[SAVE["id"]] == SAVE

    # A list that another tab has made out of date.
    other = tab(page, BOARDS["six"].link)
    from_menu(other, "My games")
    other.get_by_role("button", name="Delete Classic").click()
    button(other, "Delete").click()
    expect(other.get_by_role("dialog")).to_contain_text("Deleted.")
    page.get_by_role("button", name="Hard").click()
    expect(dialog).to_contain_text("no longer here")


def test_two_tabs_share_the_time(page, start):
    page.clock.install()
    first = start()
    enter(first, 0, 1)
    second = tab(first, CLASSIC.link)

    def seconds():
        [record] = records(first).values()
        return record["seconds"]

    def pause(page):
        page.locator(".timer").click()

    pause(second)
    page.clock.run_for(65_000)
    pause(first)
    expect(second.get_by_role("timer")).to_have_text(first.get_by_role("timer").inner_text())
    pause(second)
    enter(second, 1, 2)
    assert seconds() >= 65
    pause(first)
    expect(cell(first, 1)).to_have_attribute("data-digit", "2")

    # A tab that has not heard of a Restart does not put the old time back.
    second.evaluate("BroadcastChannel.prototype.postMessage = () => {}; 0")
    from_menu(second, "Restart")
    restarted = seconds()
    from_menu(first, "My games")
    expect(listed(first)).to_have_count(1)
    assert restarted <= seconds() < 65


FAIL_TO_OPEN = """{
  const open = IDBFactory.prototype.open;
  window.failures = Number(window.name);
  IDBFactory.prototype.open = function (...values) {
    if (window.failures-- > 0) throw new DOMException("Internal error", "UnknownError");
    return open.apply(this, values);
  };
}"""


def test_a_database_that_fails_to_open_is_tried_again(page, start):
    page.add_init_script(FAIL_TO_OPEN)
    enter(start(), 0, 1)
    records(page)
    page.evaluate("window.name = 1")
    reload(page)
    assert digits(page)[0] == "1"

    page.evaluate("window.name = 1e6")
    reload(page)
    expect(status(page)).to_contain_text("could not be saved")
    page.evaluate("window.failures = 0")
    enter(page, digits(page).index("."), 2)
    expect(status(page)).not_to_contain_text("could not be saved")
    assert sorted(record["entries"].strip(".") for record in records(page).values()) == ["1", "2"]


def test_the_player_is_told_once_that_the_browser_may_delete_games(page, start):
    page.add_init_script("""navigator.storage.persisted = async () => "lasts" in sessionStorage;
      navigator.standalone = false;""")

    def assert_untold():
        from_menu(page, "My games")
        expect(listed(page)).to_have_count(1)
        assert "may delete" not in status(page).text_content()
        press(page, "Escape")

    start()
    for index in CLASSIC.empty[:6]:
        enter(page, index, CLASSIC.solution[index])
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert_untold()
    page.evaluate("sessionStorage.lasts = 1")
    reload(page)
    assert_untold()

    page.evaluate("delete sessionStorage.lasts")
    reload(page)
    expect(status(page)).to_contain_text("may delete your saved games")
    expect(page.get_by_role("dialog")).to_have_count(0)
    button(page, "Install").click()
    expect(page.get_by_role("dialog")).to_contain_text("storage of its own")
    assert_accessible(page)
    press(page, "Escape")
    with page.expect_download() as download:
        button(status(page), "Back up").click()
    assert len(json.loads(download.value.path().read_text())["games"]) == 1
    reload(page)
    assert_untold()


class Model:
    """A list of boards and a place in it. A board maps (layer, cell) to a string of digits."""

    def __init__(self, givens):
        self.givens, self.boards, self.place = givens, [{}], 0

    def press(self, index, action, digit):
        board = dict(self.boards[self.place])
        if action in ("undo", "redo"):
            self.place = max(0, min(len(self.boards) - 1, self.place + (1 if action == "redo" else -1)))
            return
        if self.givens[index] != ".":
            return
        if action == "erase":
            for layer in [layer for layer in ("digit", "centre", "corner") if (layer, index) in board][:1]:
                del board[layer, index]
        elif action == "digit":
            board[action, index] = "" if board.get((action, index)) == digit else digit
        elif ("digit", index) not in board:
            board[action, index] = "".join(sorted(set(board.get((action, index), "")) ^ {digit}))
        board = {key: value for key, value in board.items() if value}
        if board != self.boards[self.place]:
            self.place += 1
            self.boards[self.place :] = [board]

    def picture(self):
        board = self.boards[self.place]
        return " ".join(
            given.strip(".")
            or board.get(("digit", index))
            or f"{board.get(('centre', index), '')}/{board.get(('corner', index), '')}"
            for index, given in enumerate(self.givens)
        )


PLAY = """(presses) => {
  const cells = [...document.querySelectorAll("[role=gridcell]")];
  return presses.map(([index, action, digit]) => {
    const key = { erase: "Delete", undo: "z", redo: "y" }[action] ?? digit;
    const held = { shiftKey: action === "corner", ctrlKey: ["centre", "undo", "redo"].includes(action) };
    cells[index].click();
    cells[index].dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, key, ...held }));
    return cells.map(({ dataset }) => dataset.digit || `${dataset.centre}/${dataset.corner}`).join(" ");
  });
}"""


def test_thousands_of_moves_undos_and_reloads_match_a_model(start):
    board = BOARDS["six"]
    page, model, rng = start(board.link), Model(board.puzzle["givens"]), random.Random(6)
    actions = ["digit", "centre", "centre", "corner", "corner", "erase", "undo", "redo"]
    for _ in range(8):
        presses = [[0, "undo", "1"]] * rng.randrange(30)
        presses += [[rng.randrange(36), rng.choice(actions), rng.choice("123456")] for _ in range(250)]
        for each, picture in zip(presses, page.evaluate(PLAY, presses), strict=True):
            model.press(*each)
            assert picture == model.picture(), each
        reload(page)
    assert model.place > 200
    assert len(records(page)) == 1


HOLD_THE_DATABASE = """(mode) => new Promise((resolve) => {
  indexedDB.open("ninefold").onsuccess = ({ target }) => {
    const games = target.result.transaction(["games", "histories"], mode).objectStore("games");
    const hold = () => { games.count().onsuccess = hold; resolve(); };
    hold();
  };
})"""


@pytest.mark.parametrize("mode", ["readonly", "readwrite"])
def test_links_open_while_another_page_holds_the_database(page, host, mode):
    visit_without_python(page, host).evaluate(HOLD_THE_DATABASE, mode)
    other = visit(page.context.new_page(), "#p=123" + "0" * 78, engine=False)
    assert digits(other).startswith("123.")
    follow(other, "#p=456" + "0" * 78)
    assert digits(other).startswith("456.")
