"""The command line: a subcommand for each suite, and `plot`."""

import argparse
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from . import ROOT, options, plot, process, results, runner, table
from .case import Bench, UsageError, WrongAnswerError, with_released
from .suites import SUITES

DESCRIPTION = """\
Time queens and other programs side by side, and check every answer. A Markdown table goes to
standard output and the figures to a JSON file. The exit status is 1 after a wrong answer."""


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="python3 -m bench", description=DESCRIPTION)
    commands = top.add_subparsers(dest="name", required=True, metavar="SUITE")
    for name, suite in SUITES.items():
        about = suite.groups.__doc__ or ""
        command = commands.add_parser(name, help=about.splitlines()[0], description=about)
        options.add_common(command)
        suite.add_options(command)
    command = commands.add_parser("plot", help="Draw time against n from saved results.")
    command.add_argument("results", type=Path, nargs="+", help="JSON files that a suite wrote")
    command.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.svg")
    command.add_argument("--title", help="the heading (default: from the suite's name)")
    return top


def build() -> Path:
    target = ROOT / "target"
    cargo = ["cargo", "build", "--release", "--locked", "-p", "queens-cli", "--target-dir"]
    if subprocess.run([*cargo, str(target)], cwd=ROOT, check=False).returncode != 0:
        raise UsageError("the build failed")
    return target / "release" / "queens"


def measure(args: argparse.Namespace, command_line: str) -> int:
    queens = str(args.queens or build())
    version = process.run([queens, "--version"]).text.strip()
    report = results.Report(args.name, command_line, version, results.this_machine(), [])
    output = args.output or ROOT / "target" / "bench" / f"{args.name}.json"
    output.parent.mkdir(parents=True, exist_ok=True)
    if process.gnu_time() is None:
        print("bench: peak memory is not measured without GNU time", file=sys.stderr)
    with tempfile.TemporaryDirectory(prefix="queens-bench-") as scratch:
        groups = SUITES[args.name].groups(Bench(queens, Path(scratch), args))
        if args.released:
            (own := Path(scratch) / "released").mkdir()
            released = SUITES[args.name].groups(Bench(str(args.released), own, args))
            groups = map(with_released, groups, released)
        for rows in runner.run(groups, args.repeats, args.stop_after):
            report.rows.extend(rows)
            # Saved as it grows, so that an interrupted run keeps what it has measured.
            results.save(report, output)
    print(table.markdown(report))
    print(f"bench: the figures are in {output}", file=sys.stderr)
    return int(any(row.status == "wrong" for row in report.rows))


def main(arguments: list[str]) -> int:
    args = parser().parse_args(arguments)
    try:
        if args.name != "plot":
            return measure(args, f"python3 -m bench {shlex.join(arguments)}")
        svg = plot.svg([results.load(path) for path in args.results], args.title)
        args.output.write_text(svg, encoding="utf-8")
    except (UsageError, OSError, process.CannotRunError, WrongAnswerError) as error:
        print(f"bench: {error}", file=sys.stderr)
        return 1 if isinstance(error, WrongAnswerError) else 2
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
