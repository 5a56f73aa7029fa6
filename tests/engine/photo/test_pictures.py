"""Pictures that the tests draw, read through the public API, the worker and the command line."""

import json
import struct
import subprocess
import sys
import warnings
import zlib
from base64 import b64decode, b64encode
from dataclasses import replace
from random import Random

import pytest

import ninefold
from ninefold.basics.work import finish
from ninefold.formats.caps import MAX_PICTURE_BYTES
from ninefold.model.puzzle import Position
from ninefold.worker import photo
from tests.support import corpus
from tests.support.games import game_in_progress

Image = pytest.importorskip("PIL.Image")
pictures = pytest.importorskip("tests.support.pictures")
STYLES, NEWSPAPER, saved, screenshot = (
    pictures.STYLES,
    pictures.NEWSPAPER,
    pictures.saved,
    pictures.screenshot,
)

GAME = game_in_progress(Random(3), 0.3)
BLANK = Position(GAME.puzzle)


def digits(position):
    return position.puzzle.givens, position.entries


def read(file):
    """The digits, and the note if there is one."""
    with warnings.catch_warnings(record=True, action="always") as notes:
        [position] = ninefold.read(file if isinstance(file, bytes) else saved(file, compress_level=0))
    return digits(position), " ".join(str(note.message) for note in notes)


def plain(position=GAME, style=STYLES["plain"]):
    return screenshot(position, style, Random(0), 44)


def in_worker(image, **more):
    pixels = b64encode(image.convert("RGBA").tobytes()).decode()
    return finish(photo.read(None, image.width, image.height, pixels, **more))


@pytest.mark.parametrize("name", STYLES)
def test_a_screenshot_gives_its_givens_and_entries_but_no_marks(name):
    game = game_in_progress(Random(name), 0.3)
    chosen = next(cell for cell in range(81) if not game.puzzle.givens[cell] + game.entries[cell])
    assert read(screenshot(game, STYLES[name], Random(1), 50, chosen))[0] == digits(game)


def test_a_given_whose_shading_the_selection_hides_is_doubtful():
    _, note = read(screenshot(GAME, STYLES["shaded givens"], Random(1), 50, chosen=0))
    assert GAME.puzzle.givens[0] and "picture: r1c1." in note


@pytest.mark.parametrize("turn", [8, 100, 185, 300])
def test_a_photo_is_read_whichever_way_up(turn):
    assert read(pictures.photograph(plain(BLANK, NEWSPAPER), Random(turn), turn))[0] == digits(BLANK)


def test_pen_is_told_from_print():
    game = replace(BLANK, entries=GAME.entries)
    (givens, entries), _ = read(pictures.photograph(pictures.filled_in(game, Random(1)), Random(1)))
    assert givens == game.puzzle.givens
    assert sum(seen != written for seen, written in zip(entries, game.entries, strict=True)) <= 1


def test_a_lone_centre_mark_is_not_a_digit():
    marked = replace(BLANK, centre_marks=[1 << cell % 9 for cell in range(81)])
    assert read(plain(marked, replace(STYLES["slate"], mark_size=0.42)))[0] == digits(BLANK)


def test_a_wrong_entry_is_kept():
    solution = ninefold.solve(BLANK).solutions[0]
    entries = [
        0 if given else right % 9 + 1 for given, right in zip(GAME.puzzle.givens, solution, strict=True)
    ]
    wrong = replace(BLANK, entries=entries[:40] + [0] * 41)
    assert read(plain(wrong)) == (digits(wrong), "")


def test_an_inverted_cell_is_read_and_doubted():
    image, box = plain(), (31, 66, 75, 110)
    image.paste(image.crop(box).point(lambda shade: 255 - shade), box)
    found, note = read(image)
    assert found == digits(GAME) and "picture: r1c1." in note


def test_the_larger_of_two_grids_is_read():
    page = Image.new("RGB", (800, 620), "white")
    page.paste(screenshot(game_in_progress(Random(9)), STYLES["plain"], Random(0), 26), (500, 50))
    page.paste(plain())
    assert read(page)[0] == digits(GAME)


def test_a_given_that_could_be_two_digits_is_repaired_and_named():
    givens = GAME.puzzle.givens
    cell = next(cell for cell in range(81) if givens[cell] == 6)
    other = next(digit for digit in (8, 5, 9, 3) if digit in givens[cell // 9 * 9 :][:9])
    misprint = Position(replace(GAME.puzzle, givens=(*givens[:cell], other, *givens[cell + 1 :])))
    found, note = read(Image.blend(plain(BLANK), plain(misprint), 0.6))
    assert found == digits(BLANK)
    assert f"repair r{cell // 9 + 1}c{cell % 9 + 1}." in note


def test_givens_that_clash_are_named():
    givens = list(GAME.puzzle.givens)
    empty, filled = givens.index(0), next(cell for cell in range(9) if givens[cell])
    givens[empty] = givens[filled]
    found, note = read(plain(Position(replace(GAME.puzzle, givens=givens))))
    assert found[0] == tuple(givens)
    assert "no solution" in note and f"r1c{empty + 1}" in note and f"r1c{filled + 1}" in note


def tagged(orientation):
    exif = Image.Exif()
    exif[0x112] = orientation
    return saved(plain(), "JPEG", exif=exif, quality=90)


FILES = {
    "a lying EXIF tag": lambda: tagged(6),
    "mirrored": lambda: saved(plain().transpose(Image.Transpose.FLIP_LEFT_RIGHT)),
    "WebP": lambda: saved(plain(), "WEBP", quality=90),
    "GIF": lambda: saved(plain(), "GIF"),
    "BMP": lambda: saved(plain(), "BMP"),
    "CMYK": lambda: saved(plain().convert("CMYK"), "TIFF"),
    "transparent": lambda: saved(plain().quantize(), transparency=plain().quantize().getpixel((0, 0))),
    "16-bit grey": lambda: saved(plain().convert("L").convert("I").point(lambda v: v * 257).convert("I;16")),
    "large": lambda: saved(plain().resize((2420, 3080)), "JPEG"),
}


@pytest.mark.parametrize("name", FILES)
def test_each_kind_of_file_is_read(name):
    assert read(FILES[name]())[0] == digits(GAME)


@pytest.mark.parametrize(
    ("variant", "size", "words"),
    [
        ("killer", 9, "Killer"),
        ("x", 9, "lines, circles or dots"),
        ("jigsaw", 9, "jigsaw"),
        ("classic", 6, "6x6"),
        ("classic", 16, "16x16"),
    ],
)
def test_a_variant_is_named(variant, size, words):
    with pytest.raises(ninefold.InputError, match=words):
        read(plain(Position(corpus.stock(variant, size)[0])))


def claiming(width, height):
    """A PNG that says it is this large."""
    file = saved(Image.new("L", (1, 1)))
    header = b"IHDR" + struct.pack(">II", width, height) + file[24:29]
    return file[:12] + header + struct.pack(">I", zlib.crc32(header)) + file[33:]


REFUSED = {
    "No Sudoku grid": lambda: saved(Image.radial_gradient("L")),
    "too small": lambda: saved(Image.new("L", (1, 1))),
    "Too few givens": lambda: saved(plain(Position(replace(GAME.puzzle, givens=(0,) * 81)))),
    "damaged": lambda: saved(plain(), "JPEG")[:5000],
    "HEIC": lambda: b"\0\0\0\x18ftypheic" + bytes(100),
    "limit is 30 MB": lambda: b"\x89PNG" + bytes(MAX_PICTURE_BYTES),
}


@pytest.mark.parametrize("words", REFUSED)
def test_a_refusal_names_its_cause(words):
    with pytest.raises(ninefold.InputError, match=words):
        read(REFUSED[words]())


@pytest.mark.parametrize("side", [8000, 12_000, 60_000])
def test_too_many_pixels_are_refused_from_the_header_alone(side):
    with pytest.raises(ninefold.InputError, match="60 million pixels"):
        read(claiming(side, side))


def test_the_page_gets_the_upright_grid_and_may_point_out_its_corners():
    image = plain().rotate(90, expand=True)
    reply = in_worker(image)
    assert (reply["problem"], reply["givens"]) == (None, GAME.to_json()["givens"])
    assert reply["corners"][0] == pytest.approx([66, 453], abs=3)
    assert len(b64decode(reply["straightened"])) == 4 * reply["side"] ** 2
    rough = [[x + 7, y - 6] for x, y in reply["corners"]]
    for corners in (rough[1:] + rough[:1], rough[::-1]):
        assert in_worker(image, corners=corners)["entries"] == GAME.to_json()["entries"]


@pytest.mark.parametrize("corners", [[[9, 9]] * 4, [[0, 0], [400, 400], [400, 0], [0, 400]]])
def test_corners_that_enclose_nothing_find_no_grid(corners):
    reply = in_worker(plain(), corners=corners)
    assert reply["problem"] == "no-grid"
    json.dumps(reply, allow_nan=False)


def command(*arguments, before="pass", **options):
    code = f"import sys; {before}; from ninefold.cli import main; sys.exit(main())"
    return subprocess.run(
        [sys.executable, "-c", code, *arguments], cwd=corpus.ROOT / "py", capture_output=True, **options
    )


def test_a_command_takes_a_picture_from_a_file_or_a_pipe(tmp_path):
    plain().save(path := tmp_path / "puzzle.png")
    for done in (command("convert", "--json", path), command("convert", "--json", input=path.read_bytes())):
        assert (done.returncode, json.loads(done.stdout)["entries"]) == (0, GAME.to_json()["entries"])


def test_a_path_may_be_a_picture(tmp_path):
    file = tmp_path / "screenshot.png"
    file.write_bytes(saved(plain(), compress_level=0))
    assert ninefold.read(file)[0].digits == GAME.digits


def test_without_pillow_the_command_says_what_to_install():
    done = command("solve", before="sys.modules['PIL'] = None", input=saved(plain()))
    assert done.returncode == 2
    assert done.stderr.startswith(b"ninefold: standard input: ")
    assert b'pip install ".[photo]"' in done.stderr
