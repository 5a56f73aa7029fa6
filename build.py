"""Build, serve, test and benchmark Ninefold. Each command first sets up whatever it needs."""

import argparse
import sys
from importlib import import_module
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Ninefold needs Python 3.11 or later.")
sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))

from sitebuild import benchmarks, checks, server, site
from sitebuild.project import ROOT, BuildError

DATA_MAKERS = {
    "stock": "the puzzles that ship",
    "exercises": "the positions that lessons use",
    "course": "the lessons' whole puzzles",
    "training": "the picture reader's model",
}


def build(options: argparse.Namespace) -> None:
    print(site.build(options.out, options.url))
    if not options.url:
        print("Before you publish it, build with --url ADDRESS, or some chat apps will show no picture.")


def serve(options: argparse.Namespace) -> None:
    print(site.build(options.out, options.url))
    server.serve(options.out, options.port)


def setup(options: argparse.Namespace) -> None:
    checks.set_up()


def test(options: argparse.Namespace) -> None:
    checks.run_all(strict=options.strict)


def bench(options: argparse.Namespace) -> None:
    benchmarks.run(options.names, full=options.full)


def make_data(options: argparse.Namespace) -> None:
    import_module(f"sitebuild.{options.maker}").main(options.rest)


def parser() -> argparse.ArgumentParser:
    main = argparse.ArgumentParser(description=__doc__)
    main.add_argument(
        "--out", type=Path, default=ROOT / "dist", metavar="DIR", help="where to write the site"
    )
    main.add_argument(
        "--url", default="", metavar="ADDRESS", help="where the site will be served, for link previews"
    )
    main.set_defaults(step=build)
    commands = main.add_subparsers(title="commands (with none, it builds the site)", metavar="COMMAND")

    command = commands.add_parser("serve", help="build the site and serve it on this computer")
    command.add_argument("--port", type=int, help="default: 8000, or the next that is free")
    command.add_argument("--out", type=Path, default=argparse.SUPPRESS, metavar="DIR")
    command.set_defaults(step=serve)

    command = commands.add_parser(
        "setup", help="only install the development tools, in .venv and node_modules"
    )
    command.set_defaults(step=setup)

    command = commands.add_parser("test", help="run every lint, type check and test")
    command.add_argument(
        "--strict", action="store_true", help="require all three browsers and a compiled build"
    )
    command.set_defaults(step=test)

    command = commands.add_parser("bench", help="measure speed, size and memory against their targets")
    command.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(benchmarks.names())}")
    command.add_argument("--full", action="store_true", help="use every puzzle, not a sample")
    command.set_defaults(step=bench)

    for maker, what in DATA_MAKERS.items():
        # Each reads its own options, so no character marks one here.
        command = commands.add_parser(maker, help=f"remake {what}", add_help=False, prefix_chars="\0")
        command.add_argument("rest", nargs="*")
        command.set_defaults(step=make_data, maker=maker)
    return main


if __name__ == "__main__":
    arguments = parser().parse_args()
    try:
        arguments.step(arguments)
    except BuildError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
