import gzip
import io
import json
import re
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest
from PIL import Image

import ninefold
from ninefold.formats import caps
from sitebuild import page, reader, tools
from sitebuild.project import ROOT, BuildError, read_tree
from sitebuild.site import assemble, build, is_extra


def test_a_second_build_replaces_the_first_with_the_same_bytes(site, tmp_path):
    folder = shutil.copytree(site.folder, tmp_path / "dist")
    (folder / "static" / "stale.js").write_text("")
    (folder / ".nojekyll").write_text("")
    subprocess.run([sys.executable, ROOT / "build.py", "--out", "dist"], cwd=tmp_path, check=True)
    assert read_tree(folder) == site.files
    assert (folder / ".nojekyll").exists()


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("Someone's own page")
    with pytest.raises(BuildError, match="a build did not put there"):
        build(tmp_path)
    assert read_tree(tmp_path) == {"index.html": b"Someone's own page"}


def test_a_first_visit_is_within_its_size(site):
    assert site.gzipped_size() <= 5_600_000


def test_the_picture_reader_is_within_its_size_and_apart(site):
    assert site.gzipped_size(extras=True) <= 2_500_000
    first = [gzip.decompress(archive) for archive in (site.packed.engine, site.packed.library)]
    assert not any(
        name in archive
        for name in (b"ninefold/photo/", b"numpy/", b"ctypes/", b"urllib/", b"lzma.py")
        for archive in first
    )


def test_a_numpy_with_another_hash_stops_the_build(monkeypatch):
    monkeypatch.setattr(reader, "run", lambda *command: Path(command[-1], "numpy.whl").write_text("another"))
    with pytest.raises(BuildError, match="does not have the pinned hash"):
        reader.download_numpy()


def test_the_page_has_the_command_lines_limits_for_pictures():
    source = (page.STATIC / "features" / "photo" / "limits.js").read_text()
    stated = [int(millions) * 10**6 for millions in re.findall(r"MAX_PICTURE_\w+ = (\d+)", source)]
    assert stated == [caps.MAX_PICTURE_BYTES, caps.MAX_PICTURE_PIXELS]


def test_the_first_puzzle_is_proper_and_easy(site):
    written = re.search(r'id="first-puzzle">(.+?)</script>', site.files["index.html"].decode())[1]
    [position] = ninefold.read(written)
    assert ninefold.solve(position).kind == "proper"
    assert ninefold.rate(position).level == "easy"


def test_the_page_names_only_files_that_ship(site):
    addresses = re.findall(r'(?:href|src)="([^"#]+)"', site.files["index.html"].decode())
    icons = [icon["src"] for icon in json.loads(site.files["manifest.webmanifest"])["icons"]]
    assert set(addresses + icons) - {"./"} <= site.files.keys()


def card_of(files):
    return dict(
        re.findall(r'<meta \w+="((?:og|twitter):[^"]+)" content="([^"]+)"', files["index.html"].decode())
    )


def test_a_link_has_a_card_whose_picture_no_player_downloads(site):
    card = card_of(site.files)
    picture = site.files[card["og:image"]]
    assert Image.open(io.BytesIO(picture)).size == (1200, 630)
    assert (card["og:image:width"], card["og:image:height"]) == ("1200", "630")
    assert len(picture) < 60_000
    assert "Ninefold" in card["og:title"]
    assert card["twitter:card"] == "summary_large_image"
    assert "og:url" not in card
    assert is_extra(card["og:image"])
    assert card["og:image"].encode() not in site.files["sw.js"]

    placed = assemble(site.static, site.packed, "https://example.org/a/")
    assert b"script-src 'self' https://example.org/a/ " in placed["index.html"]
    card = card_of(placed)
    assert card["og:image"] == card["twitter:image"] == "https://example.org/a/icons/preview.png"


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("https://example.org", "https://example.org/"),
        (" https://example.org/sudoku ", "https://example.org/sudoku/"),
        ("http://example.org:8080/a%20b/index.html", "http://example.org:8080/a%20b/"),
        ('https://example.org/my "é"/', "https://example.org/my%20%22%C3%A9%22/"),
    ],
)
def test_the_sites_address_is_read_as_people_type_it(typed, url):
    assert page.site_url(typed) == url


@pytest.mark.parametrize(
    "typed", ["example.org", "/sudoku/", "https://", "https://example.org/#p=1", "https://[x"]
)
def test_an_address_that_cannot_be_the_sites_stops_the_build(typed, tmp_path):
    with pytest.raises(BuildError, match="--url needs the address of the site"):
        build(tmp_path, typed)


def test_everything_borrowed_has_its_notice(site):
    notices = site.files["licences.txt"].decode()
    for package in json.loads((ROOT / "package.json").read_text())["dependencies"]:
        assert re.search(rf"{package} \d+\.\d+", notices, re.IGNORECASE)
    assert "Mozilla Public License Version 2.0" in notices
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in notices
    assert "NumPy Developers" in notices
    assert "University of Tennessee" in site.files["licences-numpy.txt"].decode()  # For LAPACK.


def test_the_page_preloads_all_that_the_first_board_needs_and_no_more(site):
    named = set(re.findall(r'"static/\w+/([^"]+)"', site.files["index.html"].decode()))
    scripts = b"".join(site.static[name] for name in named if name.endswith(".js")).decode()
    assert set(re.findall(r'(?:from|import)"\./([^"]+)"', scripts)) <= named
    assert len(named) <= 8
    assert not named & {"lazy.js", "lazy.css", "stock.js"}
    assert "Puzzle editor" in site.static["lazy.js"].decode()
    assert "Puzzle editor" not in scripts


def test_an_import_of_nothing_stops_the_build(tmp_path):
    (tmp_path / "main.js").write_text('import "./b.js";')
    with pytest.raises(BuildError, match=r'Could not resolve "\./b\.js"'):
        page.bundle([tmp_path / "main.js"])


def test_the_lock_file_names_no_registry():
    packages = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    assert not [name for name, package in packages.items() if "resolved" in package]


def test_a_missing_npm_gets_one_line(monkeypatch, tmp_path):
    monkeypatch.setattr(tools, "NODE_MODULES", tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match=r"^npm was not found on PATH\. Install Node\.js .*$"):
        tools.install_node_modules()


def test_serve_gives_the_site_on_loopback(tmp_path):
    command = [sys.executable, ROOT / "build.py", "serve", "--port", "0", "--out", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(found[0] for line in server.stdout if (found := re.search(r"http://\S+", line)))
            [wasm] = tmp_path.rglob("*.wasm")
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert url.startswith("http://127.0.0.1:")
            assert direct.open(url).read() == (tmp_path / "index.html").read_bytes()
            with direct.open(url + wasm.relative_to(tmp_path).as_posix()) as response:
                assert response.headers["Content-Type"] == "application/wasm"
                assert response.headers["Access-Control-Allow-Origin"] == "*"
        finally:
            server.terminate()
