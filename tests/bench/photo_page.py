"""Reading pictures in Chromium, and what the reader costs to download."""

import gzip
from base64 import b64encode
from collections.abc import Iterator
from statistics import median

from sitebuild.site import is_extra
from tests.bench.runtimes import built_site, in_page
from tests.browser.journey import BRING, photo
from tests.support.corpus import SHARED

STOPWATCH = f"""(file) => new Promise((resolve) => {{
  const start = performance.now();
  const old = document.querySelector(".photo-checking, .photo-handle");
  new MutationObserver((_, observer) => {{
    const shown = document.querySelector(".photo-checking, .photo-handle");
    if (!shown || shown === old) return;
    observer.disconnect();
    resolve((performance.now() - start) / 1000);
  }}).observe(document, {{ childList: true, subtree: true }});
  ({BRING})([file, "image/jpeg", "drop"]);
}})"""


def run(full: bool) -> Iterator[tuple[str, str, str]]:
    site = built_site()
    real = sorted((SHARED / "photos").glob("*.jpg"))[:: 1 if full else 12]
    files = [photo(), *([path.read_bytes() for path in real] or [photo()])]
    with in_page(files=site.files) as page:
        early = page.evaluate(
            "async () => (await (await caches.open((await caches.keys())[0])).keys()).map((r) => r.url)"
        )
        first, *times = [page.evaluate(STOPWATCH, b64encode(file).decode()) for file in files]
    gained = sum(
        len(gzip.compress(site.files[name]))
        for name in site.files
        if is_extra(name) and any(url.endswith(name) for url in early)
    )

    yield (
        f"From a drop to the checking screen, median of {len(times)} photos",
        f"{median(times):.2f} s",
        "1.5 s",
    )
    yield "... the slowest", f"{max(times):.2f} s", ""
    yield "... the first, with the reader loaded from loopback", f"{first:.2f} s", ""
    yield "The extra download, gzipped", f"{site.gzipped_size(extras=True) / 1e6:.2f} MB", "2.5 MB"
    yield "... of which a first visit saves", f"{gained} bytes", "nothing"
