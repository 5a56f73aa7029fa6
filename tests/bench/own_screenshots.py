"""Screenshots of our own page in the middle of a game, for the picture reader's benchmark."""

from random import Random

from ninefold.formats.link import write_link
from tests.bench.runtimes import built_site, chromium
from tests.browser.boards import follow, visit_without_python
from tests.browser.driving import DESKTOP, PHONE, cell
from tests.browser.hosting import Host
from tests.support.games import game_in_progress

SCREENS = [PHONE, DESKTOP, PHONE | {"viewport": {"width": 320, "height": 568}}]


def own_screenshots(count, seed):
    """Each as a PNG's bytes, with its position: `count` for each screen, light and dark."""
    rng = Random(seed)
    host = Host(built_site().files)
    try:
        with chromium() as browser:
            for screen in SCREENS:
                page = browser.new_page(base_url=host.url, **screen)
                for index in range(2 * count):
                    position = game_in_progress(rng)
                    if index:
                        follow(page, write_link(position))
                    else:
                        visit_without_python(page, host, write_link(position))
                    page.emulate_media(color_scheme="dark" if index % 2 else "light")
                    cell(page, rng.randrange(81)).click()
                    yield page.screenshot(), position
                page.close()
    finally:
        host.stop()
