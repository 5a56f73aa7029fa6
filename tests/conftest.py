"""Settings for the whole suite."""

import gc

import pytest

pytest.register_assert_rewrite("tests.browser.driving")

# The engine makes many small objects and few cycles, so looking for cycles as often as usual is waste.
gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The site as it ships."""
    from sitebuild.site import build

    return build(tmp_path_factory.mktemp("site"))


def pytest_collection_modifyitems(items):
    # The longest tests go first, so that no core is left to finish one of them alone.
    items.sort(key=lambda item: item.path.parent.name != "wasm")
