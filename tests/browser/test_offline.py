"""The service worker: working offline, taking updates, and getting over damage."""

import re

import pytest
from playwright.sync_api import expect

from sitebuild.site import assemble, is_extra
from tests.browser.driving import (
    assert_accessible,
    launch_light_chromium,
    visit,
    wait_for_engine,
    wait_for_offline,
    wait_until,
)
from tests.browser.journey import assert_move_kept, assert_python_answers, game, make_a_move

MARK = b"(globalThis.fromNextBuild ??= []).push(import.meta.url.split('/').pop());\n"
LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const arriving = registration.installing;
  while (arriving && !["activated", "redundant"].includes(arriving.state)) {
    await new Promise((resolve) => arriving.addEventListener("statechange", resolve));
  }
  return arriving?.state;
}"""
NO_TAB_RUNS = "async (id) => !(await navigator.locks.query()).held.some(({ name }) => name.endsWith(id))"
DAMAGE = """async (damage) => {
  const cache = await caches.open((await caches.keys())[0]);
  for (const [ending, text] of Object.entries(damage)) {
    const request = (await cache.keys()).find(({ url }) => url.endsWith(ending));
    await (text === null ? cache.delete(request) : cache.put(request, new Response(text)));
  }
}"""


@pytest.fixture(scope="module")
def next_build(site):
    """A later build, in which the first module and one that loads late both leave a mark."""
    static = dict(site.static)
    for name in ("main.js", "lazy.js"):
        static[name] = MARK + static[name]
    return assemble(static, site.packed)


def build_of(files):
    return re.search(r'"static/(\w+)/', files["index.html"].decode())[1]


def assert_runs_next_build(page):
    """The lazy features load by themselves once Python is ready."""
    wait_until(page, "globalThis.fromNextBuild?.length > 1")
    assert page.evaluate("fromNextBuild") == ["main.js", "lazy.js"]


def cached_builds(page):
    return [name.split()[-1] for name in page.evaluate("caches.keys()")]


def begin_game(page):
    visit(page, game().link)
    make_a_move(page)
    wait_for_offline(page)


def reload(page):
    page.reload()
    wait_for_engine(page)
    assert_move_kept(page)


def open_share(page):
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_role("textbox", name="Link")).to_be_visible()
    page.keyboard.press("Escape")


def test_one_visit_saves_every_file_and_the_site_can_be_installed(page, host, site):
    begin_game(page)
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    problems = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}

    host.stop()
    names = [name for name in site.files if name != "sw.js" and not is_extra(name)]
    sizes = "(names) => Promise.all(names.map(async (name) => (await (await fetch(name)).blob()).size))"
    assert page.evaluate(sizes, names) == [len(site.files[name]) for name in names]


def test_a_new_build_is_offered_and_two_tabs_never_mix_builds(page, host, site, next_build):
    begin_game(page)
    host.deploy(next_build)
    host.requests.clear()
    other = visit(page.context.new_page())
    for tab in (page, other):
        expect(tab.get_by_role("button", name="Update")).to_be_visible()
        expect(tab.get_by_role("dialog")).to_have_count(0)
    assert_accessible(other)
    assert not any(path.endswith((".wasm", ".bin")) for path in host.requests)

    host.stop()
    with other.expect_event("load"):
        other.get_by_role("button", name="Update").click()
    wait_for_offline(other)
    assert_move_kept(other)
    for tab in (page, other):
        open_share(tab)
    assert page.evaluate("globalThis.fromNextBuild") is None
    assert other.evaluate("globalThis.fromNextBuild") == ["main.js", "lazy.js"]
    assert cached_builds(page) == [build_of(site.files), build_of(next_build)]
    assert_python_answers(page)

    page.close()
    wait_until(other, NO_TAB_RUNS, build_of(site.files))
    reload(other)
    wait_for_offline(other)
    assert cached_builds(other) == [build_of(next_build)]


def test_a_host_that_caches_costs_no_second_download_and_hides_no_update(page, host, next_build):
    host.headers = {"Cache-Control": "max-age=600"}  # As GitHub Pages does.
    begin_game(page)
    assert sum(path.endswith("engine.bin") for path in host.requests) == 1
    host.deploy(next_build)
    assert page.evaluate(LOOK_FOR_UPDATE) == "activated"
    reload(page)
    assert_runs_next_build(page)


def test_a_half_deployed_site_leaves_the_old_one_working(page, host, site, next_build):
    begin_game(page)
    [lazy] = [name for name in next_build if name.endswith("lazy.js")]
    half_deployed = [
        {name: contents for name, contents in next_build.items() if name != lazy},
        next_build | {lazy: next_build[lazy][:100]},
        next_build | {"index.html": site.files["index.html"]},
    ]
    for files in half_deployed:
        host.deploy(files)
        assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
        # Or the sound halves of two attempts would make one whole build, as they are meant to.
        page.evaluate("async () => caches.delete((await caches.keys())[1])")
    reload(page)
    open_share(page)
    assert page.evaluate("globalThis.fromNextBuild") is None
    expect(page.get_by_role("button", name="Update")).to_have_count(0)

    host.deploy(next_build)
    page.evaluate(LOOK_FOR_UPDATE)
    expect(page.get_by_role("button", name="Update")).to_be_visible()


def test_a_first_visit_that_is_cut_off_finishes_when_the_connection_returns(page, host):
    host.faults = {"pyodide.asm.wasm": "cut", "lazy.js": "cut"}
    visit(page, game().link, engine=False)
    make_a_move(page)
    wait_for_engine(page, "failed")
    wait_for_offline(page, "unavailable")

    host.mend()
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_for_offline(page)
    host.stop()
    reload(page)
    open_share(page)


def test_a_damaged_cache_is_mended(page, host):
    begin_game(page)
    damage = {
        "index.html": "<!doctype html>",
        "main.js": "",
        ".wasm": "junk",
        "engine.bin": None,
        "lazy.js": None,
    }
    page.evaluate(DAMAGE, damage)
    reload(page)
    wait_for_offline(page)
    host.stop()
    reload(page)
    open_share(page)
    assert_python_answers(page)


def test_a_damaged_cache_of_a_build_that_has_gone_gives_way_to_the_new_build(page, host, next_build):
    begin_game(page)
    page.evaluate(DAMAGE, {"main.js": None})
    host.deploy(next_build)
    reload(page)
    assert_runs_next_build(page)
    wait_for_offline(page)


def test_two_copies_on_one_host_leave_each_other_alone(page, host, site, next_build):
    inner = host.path + "beta/"
    host.deploy(site.files, inner)
    for path in (host.path, inner):
        page.goto(host.origin + path)
        wait_for_offline(page)
    page.goto(host.url)
    host.deploy(next_build)
    page.evaluate(LOOK_FOR_UPDATE)
    page.reload()
    wait_for_offline(page)

    host.stop()
    assert_runs_next_build(page)
    page.goto(host.origin + inner)
    wait_for_engine(page)
    assert page.evaluate("globalThis.fromNextBuild") is None


def test_over_plain_http_it_plays_and_says_that_it_will_not_offline(playwright, host):
    # Browsers trust loopback by its name, so the same server gets a name that they do not trust.
    rules = ["--host-resolver-rules=MAP ninefold.test 127.0.0.1", "--no-proxy-server"]
    with launch_light_chromium(playwright, *rules) as browser:
        page = browser.new_page(base_url=host.url.replace("127.0.0.1", "ninefold.test"))
        visit(page, game().link)
        assert not page.evaluate("isSecureContext")
        expect(page.get_by_text("won't work offline").first).to_be_visible()
        make_a_move(page)
        assert_python_answers(page)
        reload(page)


def test_where_service_workers_are_refused_it_plays_and_says_so(page):
    page.add_init_script(
        "navigator.serviceWorker.register = () => Promise.reject(new DOMException('', 'SecurityError'))"
    )
    visit(page, game().link)
    expect(page.get_by_text("won't work offline").first).to_be_visible()
    wait_for_offline(page, "unavailable")
    assert_python_answers(page)
