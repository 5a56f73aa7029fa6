"""Prepares index.html and the files under static/."""

import json
import re
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote, urlsplit

from .project import NODE_MODULES, ROOT, BuildError, Files, read_tree, run

STATIC = ROOT / "static"

PAGE = ("app/main.js", "app/main.css", "features/lazy.js", "features/lazy.css", "stock/stock.js")
"""Each becomes a bundle of the same name. What several of them share goes into chunks."""

WORKERS = ("engine/worker.js", "offline/service-worker.js")
"""Each becomes one file that stands alone."""

COPIES = ("app/browser-check.js", "stock/*.json", "features/*/*.json")
"""These go beside the bundles as they are: the first because it must stay in old syntax."""

BROWSERS = "chrome123,firefox120,safari17.5"
"""The oldest that browser-check.js lets in."""

CONTENT_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; "
    "worker-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'none'"
)
FIRST_PUZZLE_SEED = 1

PREVIEW = "icons/preview.png"
"""The picture that chat apps show with a link. The page itself never loads it."""

_CHARSET = '<meta charset="utf-8">'
_FIRST_PUZZLE = '<script type="application/json" id="first-puzzle">'


def static_files() -> Files:
    """The page's scripts, styles and data, all for one folder."""
    # site.py writes build.js, once Python's addresses are known.
    later = "--external:./build.js"
    files = bundle(PAGE, "--splitting", later) | bundle(WORKERS, later)
    for path in sorted(path for pattern in COPIES for path in STATIC.glob(pattern)):
        if path.name in files:
            raise BuildError(f"Two files under static/ are named {path.name}, and they ship in one folder.")
        files[path.name] = path.read_bytes()
    return files


def bundle(entries: Iterable[str | Path], *options: str) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        run(
            _esbuild(),
            *(STATIC / entry for entry in entries),
            *options,
            "--bundle",
            "--minify",
            "--format=esm",
            f"--target={BROWSERS}",
            "--entry-names=[name]",
            "--log-level=warning",
            f"--outdir={folder}",
        )
        return read_tree(Path(folder))


def _esbuild() -> Path:
    """The program for this platform, which npm installs as a package of its own, with no script to run."""
    for path in sorted(NODE_MODULES.glob("@esbuild/*/**/esbuild*")):
        return path
    raise BuildError("npm installed no esbuild for this platform. Delete node_modules, and build again.")


def app_files() -> Files:
    """What makes the page an app that can be installed. These keep their addresses, beside index.html."""
    icons = {f"icons/{name}": contents for name, contents in read_tree(STATIC / "app" / "icons").items()}
    return icons | {"manifest.webmanifest": (STATIC / "app" / "manifest.webmanifest").read_bytes()}


def site_url(typed: str) -> str:
    """The site's folder, ending in a slash, with nothing that HTML or a policy would misread."""
    with suppress(ValueError):
        parts = urlsplit(typed.strip())
        host = parts.netloc.encode("idna").decode()
        is_plain = re.fullmatch(r"[\w.-]+(:\d+)?", host) and not (parts.query or parts.fragment)
        if parts.scheme in ("http", "https") and is_plain:
            folder = quote(parts.path.removesuffix("/index.html").rstrip("/"), safe="/%")
            return f"{parts.scheme}://{host}{folder}/"
    raise BuildError(
        f'--url needs the address of the site, such as https://example.org/sudoku/, not "{typed}".'
    )


def index_page(static: Files, url: str = "") -> str:
    """index.html with its policy, its first puzzle, and a head start on the chunks that main.js needs."""
    # In a sandboxed frame, WebKit takes 'self' to mean nowhere.
    policy = CONTENT_POLICY.replace("'self'", f"'self' {url}".strip())
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        '<link rel="manifest" href="manifest.webmanifest">',
        '<link rel="icon" href="icons/icon.svg" type="image/svg+xml">',
        '<link rel="apple-touch-icon" href="icons/icon-180.png">',
        '<script defer src="static/browser-check.js"></script>',
    ]
    chunks = [name for name in static if name.startswith("chunk-") and name.encode() in static["main.js"]]
    preloads = [f'<link rel="modulepreload" href="static/{name}">' for name in chunks]
    page = (ROOT / "index.html").read_text(encoding="utf-8")
    page = page.replace(f'"{PREVIEW}"', f'"{url}{PREVIEW}"')
    page = _replace(page, _CHARSET, "\n    ".join([_CHARSET, *head]))
    page = _replace(page, "</head>", "".join(f"  {link}\n  " for link in preloads) + "</head>")
    return _replace(page, _FIRST_PUZZLE, _FIRST_PUZZLE + first_puzzle())


def first_puzzle() -> str:
    import ninefold

    puzzle = ninefold.generate(level="easy", seed=FIRST_PUZZLE_SEED)
    return json.dumps(puzzle.to_json(), separators=(",", ":")).replace("<", "\\u003c")


def _replace(page: str, marker: str, text: str) -> str:
    if page.count(marker) != 1:
        raise BuildError(f"index.html must contain {marker} exactly once.")
    return page.replace(marker, text)
