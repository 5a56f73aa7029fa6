"""The built site, served under a sub-path, in Chromium.

Any page that these fixtures open fails its test on an uncaught error, a breach of the content security policy
or a request to another host.
"""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driving import DESKTOP, NOTE_ENGINE, PATIENCE_SECONDS, PHONE, launch_light_chromium
from tests.browser.hosting import Host

_REPORT_POLICY_BREACHES = """addEventListener("securitypolicyviolation", (event) => {
  reportError(new Error(`${event.violatedDirective} blocked ${event.blockedURI} in ${event.sourceFile}`));
});"""


@pytest.fixture
def host(site):
    host = Host(site.files)
    yield host
    host.stop()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    browser = launch_light_chromium(playwright)
    yield browser
    browser.close()


@pytest.fixture
def faults():
    """What has gone wrong in the test's pages. A test that causes a fault on purpose takes it out."""
    found = []
    yield found
    assert not found, "\n".join(found)


@pytest.fixture
def new_page(browser, host, faults):
    """Open a page with storage of its own. Takes Playwright's context options; the default is a desktop."""
    contexts = []

    def note_request(request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.port != host.port:
            faults.append(f"A request went to another host: {request.url}")

    def open_page(browser=browser, **options):
        context = browser.new_context(**{"base_url": host.url, "locale": "en-GB", **DESKTOP, **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_SECONDS * 1000)
        context.add_init_script(_REPORT_POLICY_BREACHES)
        context.add_init_script(NOTE_ENGINE)
        context.on("weberror", lambda fault: faults.append(fault.error.stack or fault.error.message))
        context.on("request", note_request)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def phone(new_page):
    return new_page(**PHONE)
