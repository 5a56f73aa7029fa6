"""The command line, in this process where that will do, and as a real one for pipes and signals."""

import ast
import json
import os
import re
import shlex
import signal
import subprocess
import sys
from contextlib import contextmanager
from itertools import count

import pytest

from tests.support.corpus import ROOT
from tests.support.positions import (
    CLASSIC,
    EXPECTED,
    FIXTURES,
    FORMATS,
    KILLER,
    LINE,
    OTHER_CLASSIC,
    SOLUTION,
)

main = pytest.importorskip("ninefold.cli", reason="the command line is not shipped to the browser").main

COMMAND = [sys.executable, "-m", "ninefold"]
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT / "py")}
MULTIPLE, NONE = "12" + "." * 79, "11" + "." * 79
WRONG = json.dumps(CLASSIC | {"entries": "1" + "." * 80})
SLOW = FIXTURES / "faults" / "slow-killer-16.json"
READERS = ["solve", "check", "hint", "explain", "rate", "convert"]


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def answers(run):
    def answers(*arguments):
        status, out, err = run(*arguments, "--json")
        assert (status, err) == (0, "")
        return [json.loads(line) for line in out.splitlines()]

    return answers


@contextmanager
def start(*arguments, **options):
    """The real command, which never outlives its test."""
    usual = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | {"env": ENVIRONMENT, "text": True}
    with subprocess.Popen([*COMMAND, *arguments], **usual | options) as process:
        try:
            yield process
        finally:
            process.kill()


def test_each_command_prints_its_json(answers):
    verdicts = answers("solve", "\n".join([LINE, MULTIPLE, NONE]))
    assert [(each["verdict"], len(each["solutions"])) for each in verdicts] == [
        ("proper", 1),
        ("multiple", 2),
        ("none", 0),
    ]
    assert verdicts[0]["solutions"] == [SOLUTION]
    assert answers("check", SOLUTION) == [{"complete": True, "mistakes": []}]
    assert [(each["kind"], each["cells"]) for each in answers("check", WRONG)[0]["mistakes"]] == [
        ("wrong", [0])
    ]
    [[cell, digit]] = answers("hint", LINE)[0]["steps"][-1]["place"]
    assert SOLUTION[cell] == str(digit)
    assert {
        step["technique"] for step in answers("hint", LINE, "--technique", "naked-single")[0]["steps"]
    } == {"naked-single"}
    [whole], [part] = answers("explain", LINE, "--no-uniqueness"), answers("explain", LINE, "--cell", "R1C2")
    assert whole["solved"] and len(part["steps"]) < len(whole["steps"])
    assert part["steps"][-1]["place"] == [[1, int(SOLUTION[1])]]
    assert [each["level"] for each in answers("rate", f"{LINE}\n{MULTIPLE}")] == ["easy", None]
    assert answers("convert", FORMATS / "solo.txt") == EXPECTED["solo.txt"]


@pytest.mark.parametrize("command", READERS)
def test_a_flawed_puzzle_or_a_mistake_is_an_answer(run, command):
    for text, says in ((NONE, "no solution|twice|mistake"), (WRONG, "")):
        status, out, err = run(command, text)
        assert (status, err) == (0, "")
        assert out.strip() and (command == "convert" or re.search(says, out))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "COMMAND"),
        (["sovle"], "sovle"),
        (["solve", LINE, "--loud"], "--loud"),
        (["solve", "missing.txt"], "no such file"),
        (["solve", FORMATS], "directory"),
        (["solve", ""], "empty"),
        (["solve", LINE[:80]], "line 1: This line has 80 cells"),
        (["hint", LINE, "--technique", "guess"], "'guess'"),
        (["explain", LINE, "--cell", "47"], "r4c7"),
        (["explain", LINE, "--cell", "r10c1"], "no cell r10c1"),
        (["convert", json.dumps(KILLER), "--to", "line"], "cannot hold cages"),
        (["convert", "A" + "." * 255], "--assume a-is-1"),
        (["solve", LINE, "--timeout", "0"], "seconds above 0"),
        (["generate", "--count", "0"], "--count"),
        (["generate", "--size", "10"], "10"),
        (["generate", "--level", "fiendish"], "fiendish"),
        (["generate", "--variant", "samurai", "--count", "2", "--jobs", "2"], "samurai"),
    ],
    ids=range(17),
)
def test_what_cannot_be_used_gets_one_line_and_status_2(run, arguments, cause):
    status, out, err = run(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_a_bad_line_is_reported_with_its_number_and_the_rest_are_answered(run, tmp_path):
    file = tmp_path / "batch.txt"
    file.write_text(f"{LINE}\noops\n{OTHER_CLASSIC['givens']}\n", encoding="utf-16")
    status, out, err = run("convert", file, "--to", "line")
    assert (status, out.split()) == (2, [LINE, OTHER_CLASSIC["givens"]])
    assert err == f'ninefold: {file}, line 2: "oops" is not a puzzle. (Puzzle 2)\n'


@pytest.mark.parametrize("command", ["solve", "check", "hint", "explain", "rate"])
def test_the_answers_of_a_batch_say_whose_they_are_and_are_otherwise_the_same(run, answers, command):
    titled = json.dumps(CLASSIC | {"title": "Mon\nday"})
    batch = f"{LINE}\n\n{titled}"
    [alone], text = answers(command, LINE), run(command, LINE)[1]
    assert not alone.keys() & {"puzzle", "line", "title"}
    assert answers(command, batch) == [
        alone | {"puzzle": 1, "line": 1},
        alone | {"puzzle": 2, "line": 3, "title": "Mon\nday"},
    ]
    space, gap = (" ", "") if command == "rate" else ("\n", "\n")
    assert run(command, batch)[1] == (
        f'Puzzle 1, line 1:{space}{text}{gap}Puzzle 2, line 3, "Mon\\nday":{space}{text}'
    )


def test_solutions_stay_in_step_with_a_batch_that_has_a_bad_line(run):
    batch = f"{LINE}\n12345\n{NONE}\n{LINE}"
    assert run("solve", batch, "--to", "line")[:2] == (2, f"{SOLUTION}\n\n\n{SOLUTION}\n")
    lines = [json.loads(line) for line in run("solve", batch, "--to", "json")[1].splitlines()]
    assert [next(iter(line)) for line in lines] == ["size", "error", "verdict", "size"]


def test_a_pipe_is_labelled_only_if_it_is_a_batch():
    for text, labels in ((LINE, []), (f"{LINE}\n{LINE}\n", ["Puzzle 1, line 1", "Puzzle 2, line 2"])):
        with start("rate") as process:
            assert re.findall("Puzzle[^:]*", process.communicate(text)[0]) == labels
    with start("rate", "--json") as process:
        for number in (1, 2):
            print(LINE, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["puzzle"] == number


@pytest.mark.parametrize("form", ["json", "line", "grid", "link"])
def test_a_solution_is_written_in_any_form_and_reads_back(run, answers, form):
    for puzzle in (CLASSIC, KILLER):
        [solution] = answers("solve", json.dumps(puzzle))[0]["solutions"]
        status, out, err = run("solve", json.dumps(puzzle), "--to", form)
        rules = puzzle if form in ("json", "link") else CLASSIC
        assert (status, err, answers("convert", out)) == (0, "", [rules | {"givens": solution}])


def test_a_puzzle_without_one_solution_keeps_its_place_in_a_pipe(run):
    batch = "\n".join([MULTIPLE, LINE, NONE])
    status, out, err = run("solve", batch, "--to", "line")
    assert (status, out) == (0, f"\n{SOLUTION}\n\n")
    assert re.fullmatch(r".*line 1: .*more than one .*\(Puzzle 1\)\n.*no solution.*\(Puzzle 3\)\n", err)
    lines = run("solve", batch, "--to", "json")[1].splitlines()
    assert [json.loads(line).get("verdict") for line in lines] == ["multiple", None, "none"]
    assert run("solve", NONE, "--to", "grid")[:2] == (0, "")


def test_a_puzzle_that_starts_with_dashes_is_not_an_option(answers):
    assert answers("convert", LINE.replace(".", "-")) == [CLASSIC]


def test_convert_says_what_a_form_leaves_out(run):
    assert run("convert", WRONG, "--to", "line") == (
        0,
        LINE + "\n",
        "ninefold: line 1: note: One line cannot hold entries.\n",
    )


def test_output_for_people_reads_back_and_holds_no_control_codes(run, answers):
    puzzles = [*EXPECTED["solo.txt"], CLASSIC | {"title": "a\nb\x1b[2J"}, json.loads(WRONG)]
    out = run("convert", json.dumps(puzzles))[1]
    assert "\x1b" not in out
    assert answers("convert", out) == puzzles


def test_generated_puzzles_follow_the_seed_however_many_jobs_make_them(answers):
    options = ["generate", "--variant", "killer", "--size", "4", "--seed", "5", "--count", "3"]
    puzzles = answers(*options)
    assert answers(*options, "--jobs", "2") == puzzles
    assert len({json.dumps(puzzle) for puzzle in puzzles}) == 3
    assert {each["verdict"] for each in answers("solve", "\n".join(map(json.dumps, puzzles)))} == {"proper"}


def test_a_pipe_is_answered_line_by_line_and_ctrl_c_is_quiet():
    # A script's background job ignores Ctrl-C, and hands that on to all that it starts.
    with start(
        "convert", "--json", "-", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as process:
        for line in (LINE, json.dumps(CLASSIC)):
            print(line, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline()) == CLASSIC
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, "")


def test_a_reader_that_leaves_early_is_no_error():
    with start("generate", "--size", "4", "--count", "1000000", "--to", "line") as process:
        assert len(process.stdout.readline()) == 17
        process.stdout.close()
        assert (process.wait(), process.stderr.read()) == (0, "")


def test_a_batch_shows_progress_on_a_terminal():
    pty, termios = pytest.importorskip("pty"), pytest.importorskip("termios")
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    with start("generate", "--size", "4", "--count", "3", "--to", "line", stderr=terminal) as process:
        assert len(process.stdout.read().split()) == 3
    assert b"0/3" in os.read(screen, 10_000)
    os.close(screen)
    os.close(terminal)


@pytest.fixture
def slow_clock(monkeypatch):
    """A second passes at each look at the clock, so time is counted in pauses of the work."""
    monkeypatch.setattr("ninefold.cli.waiting.monotonic", count().__next__)


def test_running_out_of_time_is_no_verdict_and_spoils_no_other_answer(run, slow_clock):
    batch = "\n".join([SLOW.read_text().strip(), json.dumps(CLASSIC)])
    for command in ("solve", "hint", "rate"):
        status, out, err = run(command, batch, "--json", "--timeout", 100)
        late, answer = map(json.loads, out.splitlines())
        assert (status, set(late), "timeout" in answer) == (
            3,
            {"timeout", "message", "puzzle", "line"},
            False,
        )
        assert err == "ninefold: line 1: No answer was found within the time limit of 100 s. (Puzzle 1)\n"
    assert run("solve", SLOW, "--timeout", 1)[:2] == (3, "")
    assert run("solve", f"{batch}\noops", "--timeout", 1)[0] == 2
    status, out, err = run("generate", "--size", 16, "--count", 2, "--timeout", 1, "--json")
    assert (status, out.count('"timeout"'), "puzzle 2: No answer" in err) == (3, 2, True)


def test_the_time_limit_covers_the_search_that_settles_a_rules_text(run, slow_clock):
    worded = json.loads(SLOW.read_text()) | {"rules_text": "The owl knows what the moon adds."}
    link = run("convert", json.dumps(worded), "--to", "sudokupad")[1]
    status, out, err = run("convert", link, "--timeout", 3)
    assert (status, out, "time limit" in err) == (3, "", True)


def test_a_slow_answer_shows_progress_on_a_terminal_and_then_rubs_it_out(run, slow_clock, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, out, err = run("solve", SLOW, "--timeout", 20)
    *_, progress, blank, complaint = err.split("\r")
    assert (out, blank) == ("", " " * len(progress.rstrip()))
    assert progress.startswith("Working on puzzle 1: ") and complaint.startswith("ninefold: ")


def test_output_in_a_small_encoding_says_the_same():
    titled = json.dumps(KILLER | {"title": "\u6570 \u2013 caf\u00e9"})
    options = {"env": ENVIRONMENT | {"PYTHONIOENCODING": "cp1252"}, "encoding": "cp1252"}
    with start("convert", titled, **options) as process:
        assert process.stdout.readline() == "# \\u6570 \u2013 caf\u00e9\n"
    with start("explain", FIXTURES / "faults" / "minus-sign.json", **options) as process:
        out = process.stdout.read()
    assert re.search(r"[0-9]\s-\s[0-9]", out) and not re.search(r"[?\\]", out)


def test_every_sign_in_the_engines_words_has_a_plain_spelling():
    from ninefold.cli.console import PLAIN_SIGNS

    files = [path for path in (ROOT / "py" / "ninefold").rglob("*.py") if "formats" not in path.parts[-3:]]
    nodes = (node for path in files for node in ast.walk(ast.parse(path.read_bytes())))
    texts = [node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)]
    signs = {letter for text in texts for letter in text if letter.isprintable() and not letter.isascii()}
    assert signs - {"\ufffd"} <= set(PLAIN_SIGNS)


def test_a_file_past_the_limit_is_refused_unread(run, tmp_path):
    file = tmp_path / "huge.txt"
    file.write_text(LINE + "\n")
    os.truncate(file, 300_000_000)
    assert run("solve", file) == (2, "", f"ninefold: {file}: The input is too large: the limit is 250 MB.\n")


def test_the_examples_in_the_manual_are_true(run, tmp_path, monkeypatch):
    """Each `$ ninefold` line is run. In what it prints, an ellipsis stands for any text."""
    monkeypatch.chdir(tmp_path)
    manual = (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8")
    examples = re.findall(r"^\$ (.*)\n((?:[^$`].*\n)*)", manual, re.MULTILINE)
    assert len(examples) > 10
    for command, shown in examples:
        command, _, file = command.partition(" > ")
        program, *arguments = shlex.split(command)
        _, out, err = run(*arguments) if program == "ninefold" else (0, arguments[0] + "\n", "")
        if file:
            (tmp_path / file).write_text(out)
        pattern = re.escape(shown).replace("\u2026", ".*")
        assert re.fullmatch(pattern, err if file else out + err, re.DOTALL), (command, out + err)
